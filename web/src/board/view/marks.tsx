// What is drawn over the table. Each mark has one meaning, which "How to play" lists.

import type { ComponentChildren } from "preact";
import { type Board, type Hexagon, hexagonName, hexagons } from "../../rules/board";
import { type Cell, frontier, neighbours } from "../../rules/hexes";
import type { Tile } from "../../rules/tiles";
import { centre, Piece } from "../../ui/art";
import type { Reason } from "../state/data";

const OUTLINE = "M0 -.9L.78 -.45V.45L0 .9L-.78 .45V-.45Z";
const SHIELD = "M0 -.36L.3 -.25V.03Q.3 .28 0 .42Q-.3 .28 -.3 .03V-.25Z";
const STAR =
  "M0 -.24L.07 -.08L.24 -.07L.11 .04L.15 .21L0 .12L-.15 .21L-.11 .04L-.24 -.07L-.07 -.08Z";
/** On a side, as the signs of hexagons stand on the corners. */
const BADGE_PLACE = "translate(.38 -.66) scale(.92)";

interface MarkProps {
  at: Cell;
  kind: string;
  children?: ComponentChildren;
}

function Mark({ at, kind, children }: MarkProps) {
  return (
    <g class={`mark ${kind}`} data-at={at} transform={`translate(${centre(at).join(" ")})`}>
      {children}
    </g>
  );
}

const Ring = () => (
  <>
    <path class="casing" d={OUTLINE} />
    <path class="ring" d={OUTLINE} />
  </>
);

function Badge({ text }: { text?: string | number }) {
  return (
    <g class="badge" transform={BADGE_PLACE}>
      <circle r="0.36" />
      {text === undefined ? (
        <path d={STAR} />
      ) : (
        <text transform={`scale(${String(text).length > 1 ? 0.019 : 0.025})`} dy="7">
          {text}
        </text>
      )}
    </g>
  );
}

/** A move that the engine recommends: the best has a green ring and a star, the others a number. */
export function Advised({ tile: [cell, face], rank = 0 }: { tile: Tile; rank?: number }) {
  return (
    <Mark at={cell} kind={rank ? "runner-up" : "best"}>
      <Ring />
      <Piece name={face} scale={rank ? 0.6 : 0.8} />
      <Badge text={rank ? rank + 1 : undefined} />
    </Mark>
  );
}

/** A cell in which a threat can be blocked, with the tile if only one does it. */
export function Block({ at, face }: { at: Cell; face?: string }) {
  return (
    <Mark at={at} kind="shield">
      {face && <Piece name={face} scale={0.55} />}
      <path d={SHIELD} transform="translate(-.5 .52)" />
    </Mark>
  );
}

/** A tile that is not laid yet. It hovers over its cell, with a sign of what is thought of it. */
export function Trial({
  tile: [cell, face],
  kind = "",
  sign,
}: {
  tile: Tile;
  kind?: string;
  sign?: string;
}) {
  return (
    <Mark at={cell} kind={`trial ${kind}`}>
      <Ring />
      <Piece name={face} scale={0.7} class="hovering" />
      {sign && <Badge text={sign} />}
    </Mark>
  );
}

export function Latest({ at }: { at: Cell }) {
  return (
    <Mark at={at} kind="latest">
      <Ring />
    </Mark>
  );
}

/** A laid tile with a ring of the `kind` and a sign, such as its number in a line. */
export function Signed({ at, kind, sign }: MarkProps & { sign?: string | number }) {
  return (
    <Mark at={at} kind={kind}>
      <Ring />
      <Badge text={sign} />
    </Mark>
  );
}

export function Coordinates({ at }: { at: Cell }) {
  return (
    <Mark at={at} kind="coordinates">
      <text transform="scale(.025)" dy="7">
        {at}
      </text>
    </Mark>
  );
}

interface SubjectsProps {
  of: { hexagons: Hexagon[]; cells?: Cell[] };
  /** Cells that have a mark already. */
  taken?: Cell[];
  board: Board;
}

/** Hexagons that the words speak of, and the empty cells that they point at. */
export function Subjects({ of, board, taken = [] }: SubjectsProps) {
  const made = hexagons(board).map(hexagonName);
  const cells = of.cells?.filter(
    (cell) => frontier(board.keys()).includes(cell) && !taken.includes(cell),
  );
  return (
    <>
      {cells?.map((cell) => (
        <Mark at={cell} kind="subject">
          <circle r="0.5" />
        </Mark>
      ))}
      {of.hexagons.map((hexagon) => (
        <Piece
          name={`wanted-${hexagon.colour}`}
          at={hexagon.cells}
          class={made.includes(hexagonName(hexagon)) ? "wanted done" : "wanted"}
        />
      ))}
    </>
  );
}

/** The tiles of a line by their numbers, the first with a ring of the `kind`. */
export function Numbered({ tiles, kind }: { tiles: readonly Tile[]; kind: string }) {
  return (
    <>
      {tiles.map(([cell], index) => (
        <Signed at={cell} kind={index ? "numbered" : kind} sign={index + 1} />
      ))}
    </>
  );
}

/** Where a reason's better move is drawn while the mistake is on the table: beside it, if on it. */
export function placeOfBetter({ better: [tile] }: Reason, board: Board): Cell | undefined {
  if (!tile || !board.has(tile[0])) return tile?.[0];
  return neighbours(tile[0]).find((near) => !board.has(near));
}

export function Better({ why, board }: { why: Reason; board: Board }) {
  const place = placeOfBetter(why, board);
  if (!place) return null;
  const [cell, face] = why.better[0]!;
  const [from, to] = [centre(place), centre(cell, cell, cell, place)];
  return (
    <>
      {place !== cell && (
        <g class="mark best">
          <path class="casing" d={`M${from}L${to}`} />
          <path class="ring" d={`M${from}L${to}`} />
          <circle class="ring" cx={to[0]} cy={to[1]} r="0.08" />
        </g>
      )}
      <Advised tile={[place, face]} />
    </>
  );
}
