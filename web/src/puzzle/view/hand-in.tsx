// Handing in: as a code to copy or share, or as a file.

import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { phrase, plural } from "../../ui/words";
import { answersFile, answersFileName } from "../state/answers";
import { type HandIn, toCode } from "../state/code";
import type { Controls } from "./controls";
import { NameForm } from "./pupils";

export function HandInSheet(controls: Controls) {
  const { visit, show } = controls;
  const handIn = useSteady(visit.handIn());
  const { name, answers } = handIn;
  const hasWork = answers.length > 0;
  return (
    <Dialog id="handing-in" title={phrase("Hand in")} onClose={() => show()}>
      {!hasWork && <p>{phrase("There is nothing to hand in yet: lay some tiles first.")}</p>}
      {hasWork && !name && <NameForm {...controls} onDone={() => {}} />}
      {hasWork && <Summary {...handIn} />}
      {hasWork && name && <Delivery handIn={handIn} />}
      {(hasWork || name) && (
        <div class="actions lesser">
          <Button id="not-me" icon="person" onPress={() => show("pupils")}>
            {name ? phrase("I am not {name}", { name }) : phrase("This is not my work")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

function Summary({ name, answers }: HandIn) {
  const n = answers.filter(({ finished }) => finished).length;
  const unfinished = answers.filter(({ finished, tiles }) => !finished && tiles.length).length;
  if (!name) {
    return <p>{plural("There is {n} answer here.", "There are {n} answers here.", n)}</p>;
  }
  const sentences = [
    unfinished > 0 &&
      plural(
        "{n} puzzle still has tiles to lay, and does not count yet.",
        "{n} puzzles still have tiles to lay, and do not count yet.",
        unfinished,
      ),
    phrase("Send this code to your teacher. Keep a copy: it also brings your work back."),
  ];
  return (
    <p>
      <b>{plural("{name} has {n} answer.", "{name} has {n} answers.", n, { name })}</b>{" "}
      {sentences.filter(Boolean).join(" ")}
    </p>
  );
}

export function EarlierSheet(controls: Controls) {
  const { visit, show } = controls;
  const handIn = useSteady(visit.handIn(visit.book.earlierAnswers()));
  const [isSaving, setSaving] = useState(false);
  const close = () => {
    visit.manage((book) => book.seat({ ...book.pupil, informed: visit.pack.version }));
    show();
  };
  return (
    <Dialog id="earlier" title={phrase("The puzzles have changed")} onClose={close}>
      {isSaving && !handIn.name ? (
        <NameForm {...controls} onDone={() => {}} />
      ) : (
        <p>
          {plural(
            "You answered {n} puzzle that this page no longer has. That answer is safe: you can save it now, or later from the list of puzzles.",
            "You answered {n} puzzles that this page no longer has. Those answers are safe: you can save them now, or later from the list of puzzles.",
            handIn.answers.length,
          )}
        </p>
      )}
      {isSaving && handIn.name && <Delivery handIn={handIn} />}
      {!isSaving && (
        <div class="actions">
          <Button onPress={close}>{phrase("Later")}</Button>
          <Button id="save-earlier" primary icon="save" onPress={() => setSaving(true)}>
            {phrase("Save my earlier answers")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

/** A hand-in keeps its time while its work stays the same, so the code does not change in view. */
function useSteady(handIn: HandIn): HandIn {
  return useMemo(() => handIn, [JSON.stringify({ ...handIn, saved: 0 })]);
}

function Delivery({ handIn }: { handIn: HandIn }) {
  const code = toCode(handIn);
  const field = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState("");

  // Unlike the newer clipboard interface, this works on a page served without HTTPS.
  function copy() {
    field.current!.select();
    field.current!.setSelectionRange(0, code.length); // which is what selects it on an iPad
    const isCopied = document.execCommand("copy");
    setNews(
      isCopied
        ? phrase("Copied. Now paste it into your message.")
        : phrase("Copy the selected code."),
    );
  }

  function save() {
    const file = answersFileName(handIn.name);
    download(file, answersFile(handIn));
    setNews(phrase("Saved as {file}.", { file }));
  }

  // Closing the share sheet is reported as a failure, and needs no word.
  const share = () => navigator.share({ text: `${handIn.name}\n${code}` }).catch(() => {});
  return (
    <>
      <textarea id="code" ref={field} readonly value={code} aria-label={phrase("Hand-in code")} />
      <div class="actions ways">
        <Button id="copy" primary icon="copy" onPress={copy}>
          {phrase("Copy")}
        </Button>
        {"share" in navigator && (
          <Button id="share" icon="share" onPress={share}>
            {phrase("Share")}
          </Button>
        )}
        <Button id="save" icon="save" keys="Control+S" onPress={save}>
          {phrase("Save a file")}
        </Button>
      </div>
      <p id="news" role="status">
        {news}
      </p>
    </>
  );
}
