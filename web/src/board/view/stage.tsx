// The table, with the ways to lay a tile in a cell and the messages that float over it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { completedBy } from "../../rules/board";
import { winners } from "../../rules/game";
import { type Cell, surroundings } from "../../rules/hexes";
import { Confetti, Picture, Piece } from "../../ui/art";
import { faceName } from "../../ui/names";
import { Table } from "../../ui/table";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import type { Ways } from "../state/laying";
import { gamesOf, peopleIn } from "../state/session";
import { Coordinates, placeOfBetter, Trial } from "./marks";
import { lookOf, Overlay } from "./overlay";

/** In pixels: a cell that is too narrow for a finger, and how far off a finger may land. */
const [NARROW_CELL, FINGER_REACH] = [32, 28];
/** In cell heights, from a cell's centre to the ways that are offered for it. */
const WAYS_GAP = 1.2;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const cellElement = (cell: Cell) =>
  document.querySelector<SVGElement>(`#cells [data-cell="${cell}"]`);

export const playableCells = (board: Controller): Cell[] => [
  ...new Set(board.moves.map(([cell]) => cell)),
];

/** Where cells are too small for a finger, a tap is for the nearest playable cell that it covers. */
function forgiveTap(board: Controller, tap: MouseEvent): void {
  const distance = (cell: Cell) => {
    const { x, y, width, height } = cellElement(cell)!.getBoundingClientRect();
    if (width >= NARROW_CELL) return Infinity;
    return Math.hypot(x + width / 2 - tap.clientX, y + height / 2 - tap.clientY);
  };
  const cells = playableCells(board).filter((cell) => distance(cell) < FINGER_REACH);
  const [nearest] = cells.sort((a, b) => distance(a) - distance(b));
  if (!nearest) return;
  tap.stopPropagation();
  const isSquare = cellElement(nearest)!.contains(tap.target as Node);
  press(
    board,
    nearest,
    !(isSquare && (board.holding.held || board.advice[0]?.tile[0] === nearest)),
  );
}

/** In a review, a press on the better move puts it in the place of the mistake. */
function press(board: Controller, cell: Cell, guessed = false): void {
  const { why, number = 0 } = board.reviewed ?? {};
  const { preview, retry } = board.screen;
  const isOnBetter =
    why && [placeOfBetter(why, board.game.board), why.better[0]?.[0]].includes(cell);
  if (!isOnBetter || preview || retry) return board.press(cell, guessed);
  board.preview({ name: "better", from: number - 1, tiles: why.better, step: 1 });
}

function WaysOnOffer({ board, ways }: { board: Controller; ways: Ways }) {
  const element = useRef<HTMLDivElement>(null);
  // Above or below the cell, whichever has more room, and clear of its neighbours.
  useLayoutEffect(() => {
    const { offsetWidth: width, offsetHeight: height, style, parentElement } = element.current!;
    const stage = parentElement!.getBoundingClientRect();
    const box = cellElement(ways.cell)!.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2 - stage.x, box.y + box.height / 2 - stage.y];
    const top =
      y > stage.height / 2 ? y - WAYS_GAP * box.height - height : y + WAYS_GAP * box.height;
    style.left = `${Math.max(0, Math.min(x - width / 2, stage.width - width))}px`;
    style.top = `${Math.max(0, Math.min(top, stage.height - height))}px`;
  });
  useLayoutEffect(() => {
    (element.current!.children[ways.index] as HTMLElement).focus({ preventScroll: true });
  }, [ways.cell, ways.index]);
  useLayoutEffect(() => () => cellElement(ways.cell)?.focus({ preventScroll: true }), [ways.cell]);

  function onKeyDown(event: KeyboardEvent) {
    const steps = ARROWS[event.key];
    if (!steps) return;
    event.preventDefault();
    board.turn(steps);
  }
  const label = phrase("Which tile, and which way round?");
  return (
    <div id="ways" ref={element} role="group" aria-label={label} onKeyDown={onKeyDown}>
      {ways.faces.map((face, index) => {
        const point = () => index === ways.index || board.show({ ways: { ...ways, index } });
        return (
          <button
            key={face}
            data-face={face}
            aria-label={faceName(face)}
            aria-current={index === ways.index}
            onClick={() => board.lay([ways.cell, face])}
            onPointerMove={point}
          >
            <Picture name={face} />
          </button>
        );
      })}
    </div>
  );
}

/** The view keeps room for these, so that it holds still while a line is stepped through. */
function cellsToCome({ session, reviewed }: Controller): Cell[] {
  if (session.mode !== "review") return [...gamesOf(session).at(-1)!.board.keys()];
  const { played = [], better = [] } = reviewed?.why ?? {};
  return [...played, ...better].map(([cell]) => cell);
}

export function Stage({ board }: { board: Controller }) {
  const { game, session, screen } = board;
  const { ways, message } = screen;
  const isSetup = session.mode === "setup";
  const isReview = session.mode === "review";
  const { why, number } = board.reviewed ?? {};
  const playable = playableCells(board);
  const cells = [...new Set([...surroundings(game.board.keys(), isSetup ? 2 : 1), ...playable])];
  const latest = board.path.at(-1);
  const byFinger = useRef(false);
  const cheers =
    screen.isFresh &&
    session.mode === "play" &&
    game.mover === undefined &&
    winners(game).some((colour) => peopleIn(session).includes(colour));
  return (
    <div
      id="stage"
      onPointerDown={(event) => (byFinger.current = event.pointerType === "touch")}
      onClickCapture={(event) => {
        const isOnTable = (event.target as Element).closest("#table");
        if (byFinger.current && isOnTable && (screen.retry || !isReview)) forgiveTap(board, event);
      }}
    >
      <Table
        board={game.board}
        cells={cells}
        frame={surroundings(cellsToCome(board))}
        viewKey={`${board.games} ${isSetup} ${isReview} ${why ? number : ""}`}
        look={lookOf(board)}
        cursor={screen.cursor}
        onCursor={(cursor) => board.show({ cursor })}
        under={cells.map((cell) => {
          const name = playable.includes(cell) ? "legal" : "faint";
          return <Piece key={cell} name={name} at={cell} class={name} />;
        })}
        over={
          <>
            {session.show.coordinates && cells.map((cell) => <Coordinates at={cell} />)}
            <Overlay board={board} />
            {ways && <Trial tile={[ways.cell, ways.faces[ways.index]!]} sign="?" />}
          </>
        }
        fresh={
          (latest && (screen.isFresh || screen.preview) && completedBy(game.board, latest)) || []
        }
        onPress={(cell) => press(board, cell)}
        onErase={(cell) => board.setTile(cell, undefined)}
        preview={(cell) => (ways || (why && !screen.retry) ? undefined : board.facesAt(cell)[0])}
        describe={(cell) => (playable.includes(cell) ? phrase("A move can be played here") : "")}
      />
      {ways && <WaysOnOffer board={board} ways={ways} />}
      <div id="message" role="status">
        {message && (
          <p key={message} class={message.tone}>
            {message.text}
          </p>
        )}
      </div>
      {cheers && <Confetti />}
    </div>
  );
}
