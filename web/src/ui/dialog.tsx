import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { phrase } from "./words";

interface DialogProps {
  title: string;
  onClose: () => void;
  id?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, id, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close(); // which gives the focus back
  }, []);
  return (
    // A browser may close a dialog without asking, so "close" is the one event to rely on.
    <dialog ref={dialog} id={id} aria-label={title} onClose={() => dialog.current && onClose()}>
      <header>
        <h2>{title}</h2>
        <Button icon="close" class="close" label={phrase("Close")} onPress={onClose} />
      </header>
      <div class="contents">{children}</div>
    </dialog>
  );
}

export interface Choice<T> {
  label: string;
  value: T;
  primary?: boolean;
}

/** Put a question. The answer is undefined if the dialog is closed without one. */
export function ask<T>(title: string, text: string, choices: Choice<T>[]): Promise<T | undefined> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (value?: T) => {
      render(null, host);
      host.remove();
      resolve(value);
    };
    render(
      <Dialog id="question" title={title} onClose={answer}>
        <p>{text}</p>
        <div class="actions">
          {choices.map(({ label, value, primary }) => (
            <Button primary={primary} onPress={() => answer(value)}>
              {label}
            </Button>
          ))}
        </div>
      </Dialog>,
      host,
    );
  });
}
