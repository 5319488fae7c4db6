// The table, with the puzzle's signs and those of the hint on show.

import { useRef } from "preact/hooks";
import { hexagons, withTiles } from "../../rules/board";
import type { Cell } from "../../rules/hexes";
import { Confetti, Piece } from "../../ui/art";
import { colourName } from "../../ui/names";
import { Table } from "../../ui/table";
import { phrase } from "../../ui/words";
import type { Look } from "../../ui/zoom";
import { heldFace, laidAt, move, point, press, remove, shownHint } from "../state/attempt";
import type { Puzzle, Sign } from "../state/data";
import type { Hint } from "../state/hints";
import { missedMarks } from "../state/judges";
import type { Visit } from "../state/visit";
import type { Controls } from "./controls";

const SMALL_TILE = 0.66;

export function Scene({ visit, act }: Controls) {
  const { attempt, isSolved, openings } = visit;
  const { puzzle, tiles, selected, isTest } = attempt;
  const hint = shownHint(attempt);
  const aside = hint?.aside ?? [];
  const laid = tiles.filter((tile) => !aside.includes(tile));
  const board = withTiles(puzzle.board, laid);
  const cells = [...new Set([...puzzle.cells, ...tiles.map(([cell]) => cell)])];
  const beyond = hint?.frame?.cells.filter((cell) => !cells.includes(cell) && !board.has(cell));
  const wanted = missedMarks(puzzle, isTest ? [] : laid);
  const reply = !hint && visit.verdict?.reply;

  const under = (
    <>
      {[...cells, ...(beyond ?? [])].map((cell) => (
        <Piece name={puzzle.marks && cells.includes(cell) ? "empty" : "faint"} at={cell} />
      ))}
      {puzzle.holes?.map((cell) => (
        <Piece name="hole" at={cell} />
      ))}
      {wanted.map((mark) => (
        <Piece name={`tint-${mark.colour}`} at={mark.cells} class="tint" />
      ))}
      {aside.map(([cell, face]) => (
        <Piece name={face} at={cell} class="aside" />
      ))}
      <Signs signs={hint?.frame?.under} />
    </>
  );
  const edges = laid.map(([cell]) => (
    <Piece name={cell === selected && !isSolved ? "active" : "laid"} at={cell} />
  ));
  const over = (
    <>
      {wanted.map((mark) => (
        <Piece name={`wanted-${mark.colour}`} at={mark.cells} />
      ))}
      {puzzle.threat && !isSolved && <Piece name="threat" at={puzzle.threat.cells} />}
      <Signs signs={hint?.frame?.over} />
      {hint?.cell && <Piece name="ring" at={hint.cell} class="hinted" />}
      {hint?.tile && (
        <Piece name={hint.tile[1]} at={hint.cell} scale={SMALL_TILE} class="suggested" />
      )}
      {reply && <Piece name="reply" at={reply[0]} />}
      {reply && <Piece name={reply[1]} at={reply[0]} scale={SMALL_TILE} class="reply" />}
    </>
  );
  return (
    <section class="scene">
      <Table
        board={board}
        cells={cells}
        frame={spokenOf(puzzle)}
        viewKey={openings}
        look={useLook(visit, hint)}
        magnifies
        under={under}
        edges={edges}
        over={over}
        made={isTest ? hexagons(puzzle.board) : undefined}
        fresh={hexagons(board, laid)}
        clashes={!isTest}
        cursor={attempt.cursor}
        onCursor={(cell, byKeys) => byKeys && !isSolved && act((now) => point(now, cell))}
        onPress={(cell) => act((now) => press(now, cell))}
        onErase={(cell) => act((now) => remove(now, cell))}
        onMove={(from, to) => act((now) => move(now, from, to))}
        lift={(cell) => (isSolved ? null : laidAt(attempt, cell))}
        preview={(cell) => (isSolved || board.has(cell) ? null : heldFace(attempt))}
        describe={(cell) => describe(puzzle, cell, hint)}
      />
      {isSolved && attempt.past.length > 0 && <Confetti />}
    </section>
  );
}

function Signs({ signs = [] }: { signs?: Sign[] }) {
  return (
    <>
      {signs.map(([name, x, y, scale]) => (
        <use href={`#art-${name}`} transform={`translate(${x} ${y}) scale(${scale})`} />
      ))}
    </>
  );
}

/** The cells on which a hint or a reply may draw. The view holds them, so it never has to grow. */
function spokenOf({ steps, lessons, rulings = {} }: Puzzle): Cell[] {
  const frames = [...steps, ...lessons.map(({ look }) => look)];
  const replies = Object.values(rulings).flatMap(({ reply }) => (reply ? [reply[0]] : []));
  return [...new Set([...frames.flatMap(({ cells }) => cells), ...replies])];
}

/** What the view has to show. It stays where it is until there is something else to show. */
function useLook({ attempt, verdict, openings }: Visit, hint?: Hint): Look {
  const { puzzle, tiles } = attempt;
  const last = useRef<{ openings: number; look: Look } | null>(null);
  let look: Look = { cells: puzzle.threat?.cells ?? [], close: true };
  if (last.current?.openings === openings) look = last.current.look;
  if (hint?.cell) look = { cells: [hint.cell], close: true };
  else if (hint?.frame) look = { cells: hint.frame.cells, enlarge: true };
  else if (verdict?.reply) look = { cells: [tiles[0]![0], verdict.reply[0]], enlarge: true };
  last.current = { openings, look };
  return look;
}

function describe({ marks = [], threat, board }: Puzzle, cell: Cell, hint?: Hint): string {
  const parts = marks
    .filter((mark) => mark.cells.includes(cell))
    .map(({ colour, cells }) =>
      phrase("Part of the marked {colour} hexagon {cells}", {
        colour: colourName(colour),
        cells: cells.join(" ; "),
      }),
    );
  if (threat?.cells.includes(cell)) parts.push(phrase("Part of the threatened hexagon"));
  if (board.has(cell)) parts.push(phrase("Given tile"));
  if (hint?.aside?.some(([at]) => at === cell)) {
    parts.push(phrase("Your tile here is right, and is set aside for this hint"));
  }
  if (hint?.cell === cell || hint?.frame?.cells.includes(cell)) {
    parts.push(phrase("The hint is about this cell"));
  }
  return parts.join(". ");
}
