// The tray, and the buttons under the thumbs.

import { type Hand, kindOf } from "../../rules/tiles";
import { Button, Icon } from "../../ui/button";
import { Tray } from "../../ui/tray";
import { phrase, phraseIn } from "../../ui/words";
import {
  askHint,
  type Attempt,
  heldKind,
  inTray,
  lay,
  pick,
  redo,
  removable,
  remove,
  restart,
  shownHint,
  turn,
  undo,
} from "../state/attempt";
import { isDone } from "../state/visit";
import type { Controls } from "./controls";

const RESTART_ICON = { path: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5" };

/** The tray that a hint speaks of: without the tiles that it tries, and with those set aside. */
function trayOfHint(attempt: Attempt): Partial<Hand> {
  const shown = { ...inTray(attempt) };
  const hint = attempt.puzzle.game ? undefined : shownHint(attempt);
  for (const face of hint?.frame?.supposed ?? []) shown[kindOf(face)]!--;
  for (const [, face] of hint?.aside ?? []) shown[kindOf(face)]!++;
  return shown;
}

export function Tools(controls: Controls) {
  const { visit, act } = controls;
  const { attempt, isSolved } = visit;
  const { puzzle, stage } = attempt;
  const stages = shownHint(attempt)?.stages ?? 0;
  return (
    <section class="tools">
      <div class="shelf">{isSolved ? <Onward {...controls} /> : <Shelf {...controls} />}</div>
      <div class="buttons">
        <Button
          id="undo"
          icon="undo"
          keys="Z Control+Z"
          enabled={!isSolved && attempt.past.length > 0}
          onPress={() => act(undo)}
        >
          {phrase("Undo")}
        </Button>
        <Button
          id="redo"
          icon="redo"
          keys="Y Control+Y Control+Shift+Z"
          enabled={!isSolved && attempt.future.length > 0}
          onPress={() => act(redo)}
        >
          {phrase("Redo")}
        </Button>
        <Button
          id="remove"
          icon="erase"
          keys="Delete Backspace"
          enabled={!isSolved && removable(attempt) !== null}
          onPress={() => act((now) => remove(now))}
        >
          {phrase("Remove")}
        </Button>
        <Button
          id="restart"
          icon={RESTART_ICON}
          enabled={attempt.tiles.length > 0}
          onPress={() => act(restart)}
        >
          {phraseIn("puzzle", "Restart")}
        </Button>
        {puzzle.lessons.length > 0 && (
          <Button id="hint" icon="hint" keys="H" enabled={!isSolved} onPress={() => act(askHint)}>
            {phrase("Hint")}
            {stages > 1 && <small id="stage">{`${stage}/${stages}`}</small>}
          </Button>
        )}
        {(attempt.isTest || (puzzle.game && !puzzle.rulings)) && <Onward {...controls} />}
      </div>
    </section>
  );
}

function Shelf({ visit: { attempt }, act }: Controls) {
  return (
    <>
      <Button
        id="turn-left"
        icon="turn-left"
        label={phrase("Turn anticlockwise")}
        keys="Shift+R"
        onPress={() => act((now) => turn(now, -1))}
      >
        {phrase("Turn")}
      </Button>
      <Tray
        counts={inTray(attempt)}
        shown={trayOfHint(attempt)}
        faces={attempt.faces}
        held={heldKind(attempt)}
        active={!attempt.selected}
        onPick={(kind) => act((now) => pick(now, kind))}
        onDrop={(kind, cell) => act((now) => lay(now, cell, now.faces[kind]))}
      />
      <Button
        id="turn-right"
        icon="turn-right"
        label={phrase("Turn clockwise")}
        keys="R"
        onPress={() => act((now) => turn(now, 1))}
      >
        {phrase("Turn")}
      </Button>
    </>
  );
}

function Onward({ visit, update, show }: Controls) {
  const next = visit.nextToDo();
  const isOver = isDone(visit.progress(visit.attempt.puzzle));
  const go = () => (next === undefined ? show("result") : update(() => visit.open(next)));
  return (
    <Button id="onward" primary={isOver} enabled={isOver || next !== undefined} onPress={go}>
      {next === undefined ? phrase("Finish") : phrase("Next")}
      <Icon name="right" />
    </Button>
  );
}
