// The record: the moves of every line, and the buttons that step through and edit them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Picture } from "../../ui/art";
import { Button } from "../../ui/button";
import { playerName } from "../../ui/names";
import { phrase, plural } from "../../ui/words";
import type { Controller } from "../state/controller";
import { gamesAlong, moverOf, passing } from "../state/replay";
import { reviewOf } from "../state/reviewing";
import { goTo, lineOf, pathOf, stepTo } from "../state/session";
import { type Line, mainLine, passesThrough, sharedMoves } from "../state/study";
import { withMainLine, withoutBranch } from "../state/study";
import { confirmed } from "./files";
import { moveName } from "./words";

export function Arrows({ board }: { board: Controller }) {
  const { session, screen } = board;
  const at = screen.preview?.step ?? session.ply;
  const last = (screen.preview?.tiles ?? lineOf(session)).length;
  const arrows = [
    ["first", "first", phrase("Go to the start"), "Home", -at],
    ["back", "left", phrase("One move back"), "P ArrowLeft", -Math.sign(at)],
    ["forward", "right", phrase("One move on"), "N ArrowRight", Math.sign(last - at)],
    ["last", "last", phrase("Go to the end"), "End", last - at],
  ] as const;
  return (
    <div class="arrows">
      {arrows.map(([id, icon, label, keys, by]) => (
        <Button {...{ id, icon, label, keys }} enabled={by !== 0} onPress={() => board.step(by)} />
      ))}
    </div>
  );
}

/** What stands between a variation and the game. */
export function VariationBar({ board }: { board: Controller }) {
  const { session } = board;
  if (session.line === 0 || board.screen.preview) return null;
  const back = () => board.go(stepTo(session, Infinity, 0));
  return (
    <div id="variation" class="bar">
      <span>{phrase("This is a variation.")}</span>
      <Button id="to-game" onPress={back}>
        {phrase("Back to the game")}
      </Button>
      <Button id="mend" onPress={() => board.mend()}>
        {phrase("Correct the game with it")}
      </Button>
    </div>
  );
}

async function prune(board: Controller): Promise<void> {
  const [{ study }, path] = [board.session, pathOf(board.session)];
  const doomed = study.lines.filter((line) => passesThrough(line, path));
  const count = doomed.reduce(
    (sum, line, index) => sum + line.length - forkOf(line, doomed.slice(0, index), path.length - 1),
    0,
  );
  const text = plural(
    "This deletes {n} move. Undo brings it back.",
    "This deletes {n} moves. Undo brings them back.",
    count,
  );
  if (count > 1 && !(await confirmed(phrase("Delete from here?"), text, phrase("Delete")))) return;
  board.go({
    ...goTo(board.session, path.slice(0, -1), withoutBranch(study, path)),
    playing: false,
  });
}

/** How many of a line's moves the `earlier` lines already have. */
const forkOf = (line: Line, earlier: readonly Line[], least = 0) =>
  Math.max(least, ...earlier.map((other) => sharedMoves(line, other)));

function LineOfMoves({ board, index }: { board: Controller; index: number }) {
  const { session } = board;
  const { study } = session;
  const line = study.lines[index]!;
  const fork = forkOf(line, study.lines.slice(0, index));
  const games = gamesAlong(study, line);
  const shown = passesThrough(line, pathOf(session)) ? session.ply : 0;
  const review = reviewOf(board.data, session, line);
  const chips = line.slice(fork).flatMap(([, face], later) => {
    const number = fork + later + 1;
    const [game, mark] = [games[number - 1]!, review?.moves[number - 1]?.mark];
    const passes = passing(game).map((colour) => (
      <span class={`pass ${colour}`}>
        {phrase("{player} passes", { player: playerName(colour) })}
      </span>
    ));
    return [
      ...passes,
      <button
        key={number}
        class={moverOf(game)}
        data-move={number}
        tabIndex={-1}
        aria-label={`${moveName(number, moverOf(game))} ${mark ?? ""}`}
        aria-current={number === shown}
        onClick={() => board.go(stepTo(session, number, index))}
      >
        {number}
        <Picture name={face} />
        {mark && <i>{mark}</i>}
      </button>,
    ];
  });
  const open = () => board.go(stepTo(session, fork + 1, index));
  return (
    <div class={index ? "line variation" : "line"}>
      {index > 0 && <Button onPress={open}>{phrase("Variation")}</Button>}
      {chips}
    </div>
  );
}

export function UndoButtons({ board }: { board: Controller }) {
  const { past, future } = board;
  return (
    <>
      <Button
        id="undo"
        icon="undo"
        label={phrase("Undo")}
        keys="Z Control+Z"
        enabled={past.length > 0}
        onPress={() => board.undo()}
      />
      <Button
        id="redo"
        icon="redo"
        label={phrase("Redo")}
        keys="Y Control+Y Control+Shift+Z"
        enabled={future.length > 0}
        onPress={() => board.redo()}
      />
    </>
  );
}

export function Moves({ board }: { board: Controller }) {
  const { session } = board;
  const { study, ply } = session;
  const list = useRef<HTMLDivElement>(null);
  // The list scrolls to the move on show, and the panel around it stays where it is.
  useLayoutEffect(() => {
    const chip = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo(0, chip ? chip.offsetTop - list.current.clientHeight / 2 : 0);
  }, [study, session.line, ply]);
  const promote = () =>
    board.go(goTo(session, pathOf(session), withMainLine(study, lineOf(session))));
  return (
    <section class="record">
      <h3 id="step">{phrase("Move {n} of {total}", { n: ply, total: lineOf(session).length })}</h3>
      {mainLine(study).length > 0 && (
        <div id="moves" ref={list} role="group" aria-labelledby="step">
          {study.lines.map((_, index) => (
            <LineOfMoves board={board} index={index} />
          ))}
        </div>
      )}
      <div class="buttons">
        <UndoButtons board={board} />
        {session.line > 0 && (
          <Button id="promote" onPress={promote}>
            {phrase("Make main line")}
          </Button>
        )}
        <Button id="prune" keys="X" enabled={ply > 0} onPress={() => prune(board)}>
          {phrase("Delete from here")}
        </Button>
      </div>
    </section>
  );
}
