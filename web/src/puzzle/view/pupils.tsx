// Who is playing. Each pupil has work of their own, so a name is never typed over another's.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { ask, Dialog } from "../../ui/dialog";
import { phrase } from "../../ui/words";
import { fromCode } from "../state/code";
import { isDone } from "../state/visit";
import { type Pupil, sameName, tidyName } from "../state/workbook";
import type { Controls } from "./controls";
import { tallyText } from "./list";

interface FieldProps {
  label: string;
  button: string;
  start?: string;
  isLong?: boolean;
  /** Returns what is wrong with the text, if anything. */
  onSubmit: (text: string) => string | undefined;
}

/** A form with one field, at the top of a dialog, where a phone's keyboard cannot cover it. */
function Field({ label, button, start = "", isLong, onSubmit }: FieldProps) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<string | undefined>(undefined);
  useLayoutEffect(() => field.current!.focus(), []);
  const Input = isLong ? "textarea" : "input";
  const submit = (event: Event) => {
    event.preventDefault();
    setFault(onSubmit(field.current!.value));
  };
  return (
    <form onSubmit={submit}>
      <label>
        {label}
        <Input
          id="field"
          ref={field}
          defaultValue={start}
          autofocus
          autocomplete="off"
          spellcheck={false}
        />
      </label>
      <p class="fault" role="alert">
        {fault}
      </p>
      <button id="submit" class="primary">
        {button}
      </button>
    </form>
  );
}

type NameFormProps = Controls & { isNew?: boolean; onDone: () => void };

/** Ask for the name of the pupil who is playing, or of a new one. */
export function NameForm({ visit, update, isNew, onDone }: NameFormProps) {
  const { book } = visit;
  const submit = (typed: string) => {
    const name = tidyName(typed);
    if (!name) return phrase("Type your name first.");
    const pupil = isNew && !book.isBlank(book.pupil) ? book.newPupil() : book.pupil;
    if (book.pupils.some((other) => other.slot !== pupil.slot && sameName(other.name, name))) {
      return phrase(
        "Somebody here has that name. If it is you, choose it in the list. If not, add your surname.",
      );
    }
    update(() => visit.manage(() => book.seat({ ...pupil, name })));
    onDone();
  };
  return (
    <Field
      label={phrase("What is your name?")}
      button={phrase("OK")}
      start={isNew ? "" : book.pupil.name}
      onSubmit={submit}
    />
  );
}

function RestoreForm({ visit, update, show }: Controls) {
  const submit = (typed: string) => {
    const code = fromCode(typed);
    if (!code) return phrase("That code is mistyped or cut short. Copy all of it, from HEX1 on.");
    if (!visit.accepts(code)) return phrase("That code is from another page of puzzles.");
    update(() => visit.restore(code));
    show("list");
  };
  return (
    <Field
      isLong
      label={phrase("Paste your hand-in code to get your work back.")}
      button={phrase("Get my work back")}
      onSubmit={submit}
    />
  );
}

/** Whoever types another name may be another pupil, whose answers these are not. */
function Rename(controls: Controls) {
  const { visit, show } = controls;
  const { name } = visit.book.pupil;
  return (
    <>
      <p>{phrase("This keeps the work of {name}, under the corrected name.", { name })}</p>
      <NameForm {...controls} onDone={() => show()} />
    </>
  );
}

type Task = "new" | "name" | "rename" | "restore";

export function PupilsSheet(controls: Controls) {
  const { visit, show } = controls;
  const [task, setTask] = useState<Task | undefined>(undefined);
  const close = () => show();
  return (
    <Dialog id="pupils" title={phrase("Who is playing?")} onClose={close}>
      {!task && <Register {...controls} setTask={setTask} />}
      {(task === "new" || task === "name") && (
        <NameForm {...controls} isNew={task === "new"} onDone={close} />
      )}
      {task === "rename" && <Rename {...controls} />}
      {task === "restore" && <RestoreForm {...controls} />}
      {task && visit.book.pupils.length > 1 && (
        <Button icon="left" onPress={() => setTask(undefined)}>
          {phrase("Back to the list")}
        </Button>
      )}
    </Dialog>
  );
}

function Register({ visit, update, show, setTask }: Controls & { setTask: (task: Task) => void }) {
  const { book, pack } = visit;
  const listed = book.pupils.filter((pupil) => !book.isBlank(pupil));
  const isListed = listed.includes(book.pupil);
  const nameOf = (pupil: Pupil) => pupil.name || phrase("No name yet");
  const done = (pupil: Pupil) =>
    pack.puzzles.filter((puzzle) => isDone(visit.progressOf(pupil, puzzle))).length;

  function choose(pupil: Pupil) {
    show();
    update(() => visit.manage(() => book.seat(pupil)));
  }

  async function erase() {
    const playing = { label: nameOf(book.pupil), value: [book.pupil] };
    const everybody = { label: phrase("Everybody"), value: listed };
    const gone = await ask(
      phrase("Erase whose work?"),
      phrase("Their name and their work on these puzzles are erased. Other pages keep theirs."),
      [
        { label: phrase("Cancel"), value: [], primary: true },
        ...(isListed ? [playing] : []),
        ...(listed.length > 1 || !isListed ? [everybody] : []),
      ],
    );
    if (gone?.length) update(() => visit.manage(() => book.erase(gone)));
  }

  return (
    <>
      <div id="register">
        {[...listed]
          .sort((a, b) => a.name.localeCompare(b.name))
          .map((pupil) => (
            <button aria-current={pupil === book.pupil} onClick={() => choose(pupil)}>
              <span>{nameOf(pupil)}</span>
              <small>{tallyText(pack, done(pupil))}</small>
            </button>
          ))}
      </div>
      {!book.pupil.name && (
        <Button id="give-name" primary icon="person" onPress={() => setTask("name")}>
          {isListed ? phrase("Put my name on this work") : phrase("Type my name")}
        </Button>
      )}
      {isListed && (
        <Button
          id="new-pupil"
          primary={Boolean(book.pupil.name)}
          icon="plus"
          onPress={() => setTask("new")}
        >
          {phrase("Somebody new")}
        </Button>
      )}
      <div class="actions lesser">
        <Button id="restore" onPress={() => setTask("restore")}>
          {phrase("I have a code")}
        </Button>
        {book.pupil.name && (
          <Button id="rename" onPress={() => setTask("rename")}>
            {phrase("Correct my name")}
          </Button>
        )}
        {listed.length > 0 && (
          <Button id="erase" onPress={erase}>
            {phrase("Erase work")}
          </Button>
        )}
      </div>
    </>
  );
}
