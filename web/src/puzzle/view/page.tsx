// The puzzle page: its bar, the puzzle in play, and the dialog that is open.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { onOtherTab } from "../../ui/storage";
import { phrase } from "../../ui/words";
import { isDone, type Visit } from "../state/visit";
import { Brief } from "./brief";
import type { Controls, Sheet } from "./controls";
import { EarlierSheet, HandInSheet } from "./hand-in";
import { ListSheet, ResultSheet, tallyText } from "./list";
import { PupilsSheet } from "./pupils";
import { RulesSheet } from "./rules";
import { Scene } from "./scene";
import { Speech } from "./speech";
import { Tools } from "./tools";

const SHEETS = {
  list: ListSheet,
  rules: RulesSheet,
  pupils: PupilsSheet,
  "hand in": HandInSheet,
  earlier: EarlierSheet,
  result: ResultSheet,
};

/** Open the puzzle that the address names, as "#3" does the third. */
function followAddress(visit: Visit): void {
  const index = Number(location.hash.slice(1)) - 1;
  if (visit.pack.puzzles[index] && index !== visit.index) visit.open(index);
}

function openingSheet({ book, pack }: Visit): Sheet | undefined {
  const isNews = book.pupil.informed !== pack.version && book.earlierAnswers().length > 0;
  return isNews ? "earlier" : undefined;
}

export function Page({ visit }: { visit: Visit }) {
  const [, redraw] = useState(() => {
    followAddress(visit);
    return {};
  });
  const [sheet, show] = useState(() => openingSheet(visit));
  const update = (change: () => void) => {
    change();
    redraw({});
  };
  const act: Controls["act"] = (gesture) => update(() => visit.act(gesture));
  const controls: Controls = { visit, update, act, show: (next) => show(next) };

  useLayoutEffect(() => {
    addEventListener("hashchange", () => update(() => followAddress(visit)));
    onOtherTab(() => update(() => visit.sync()));
  }, []);
  useLayoutEffect(() => {
    if (location.hash !== `#${visit.index + 1}`) location.replace(`#${visit.index + 1}`);
  }, [visit.index]);
  useLayoutEffect(() => show((open) => openingSheet(visit) ?? open), [visit.book.pupil.slot]);

  // The button that had the keyboard's focus may have gone.
  const hadFocus = document.activeElement?.matches("main :focus:not(dialog *)");
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    const heir = visit.isSolved ? "#onward" : '#cells [tabindex="0"]';
    document.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
  });

  const OpenSheet = sheet && SHEETS[sheet];
  return (
    <main class={visit.isSolved ? "solved" : visit.attempt.stage ? "hinting" : undefined}>
      <Bar {...controls} />
      <Brief {...controls} />
      <Scene {...controls} />
      <Speech {...controls} />
      <Tools {...controls} />
      {OpenSheet && <OpenSheet {...controls} />}
    </main>
  );
}

function Bar({ visit, update, show }: Controls) {
  const { pack, index, book, attempt } = visit;
  const done = pack.puzzles.filter((puzzle) => isDone(visit.progress(puzzle))).length;
  const go = (by: number) => () => update(() => visit.open(index + by));
  return (
    <header>
      <nav aria-label={phrase("Puzzles")}>
        <Button
          id="previous"
          icon="left"
          label={phrase("Previous puzzle")}
          keys="P"
          enabled={index > 0}
          onPress={go(-1)}
        />
        <Button id="all" label={phrase("All puzzles")} onPress={() => show("list")}>
          <span id="number">{attempt.puzzle.number}</span>
        </Button>
        <Button
          id="next"
          icon="right"
          label={phrase("Next puzzle")}
          keys="N"
          enabled={index < pack.puzzles.length - 1}
          onPress={go(1)}
        />
      </nav>
      <h1>{pack.title}</h1>
      <Button id="pupil" icon="person" onPress={() => show("pupils")}>
        <span>{book.pupil.name || phrase("Name")}</span>
      </Button>
      <Button
        id="rules"
        icon="help"
        label={phrase("How to play")}
        keys="?"
        onPress={() => show("rules")}
      >
        <span>{phrase("Rules")}</span>
      </Button>
      <Button
        id="hand-in"
        icon="share"
        label={phrase("Hand in")}
        keys="Control+S"
        onPress={() => show("hand in")}
      >
        <span>{phrase("Hand in")}</span>
      </Button>
      <div id="tally" role="img" title={tallyText(pack, done)} aria-label={tallyText(pack, done)}>
        <i style={{ width: `${(100 * done) / pack.puzzles.length}%` }} />
      </div>
    </header>
  );
}
