// Tiles on a table: which sides match, and which hexagons they make.

import { type Cell, neighbours } from "./hexes";
import { type Colour, covers, type Face, FACES, LETTER, type Tile } from "./tiles";

export type Board = ReadonlyMap<Cell, Face>;

export interface Hexagon {
  colour: Colour;
  cells: readonly Cell[];
}

export const withTiles = (board: Board, tiles: Iterable<Tile>): Board =>
  new Map([...board, ...tiles]);

/** For each side of a cell, the letter of the side that touches it, if a tile lies there. */
export function needs(board: Board, cell: Cell): (string | undefined)[] {
  return neighbours(cell).map((near, side) => board.get(near)?.[(side + 3) % 6]);
}

export function mismatchedSides(board: Board, [cell, face]: Tile): number[] {
  return needs(board, cell).flatMap((need, side) => (need && need !== face[side] ? [side] : []));
}

/** The faces that match every tile around a cell. */
export function fitting(board: Board, cell: Cell): Face[] {
  const wanted = needs(board, cell);
  return FACES.filter((face) => wanted.every((need, side) => !need || need === face[side]));
}

export function inOnePiece(board: Board): boolean {
  const reached = new Set([...board.keys()].slice(0, 1));
  for (const cell of reached) {
    for (const near of neighbours(cell)) if (board.has(near)) reached.add(near);
  }
  return reached.size === board.size;
}

/** The same text for the same hexagon, whatever the order of its cells. */
export const hexagonName = ({ colour, cells }: Hexagon): string =>
  `${colour} ${[...cells].sort().join(" ")}`;

/** The hexagons that a tile completes. It may be on the board already. */
export function completedBy(board: Board, [cell, face]: Tile): Hexagon[] {
  const near = neighbours(cell);
  return near.flatMap((right, corner) => {
    const left = near[(corner + 5) % 6]!;
    const colour = covers(face, corner);
    const joins = (other: Cell, itsCorner: number) =>
      board.has(other) && covers(board.get(other)!, itsCorner) === colour;
    const made = colour && joins(left, corner + 2) && joins(right, corner + 4);
    return made ? [{ colour, cells: [cell, left, right] }] : [];
  });
}

/** The hexagons that any of `tiles` is part of, each once. */
export function hexagons(board: Board, tiles: Iterable<Tile> = board): Hexagon[] {
  const made = [...tiles].flatMap((tile) => completedBy(board, tile));
  return [...new Map(made.map((hexagon) => [hexagonName(hexagon), hexagon])).values()];
}

export function score(board: Board, colour: Colour): { hexagons: number; bonus: number } {
  const isRingedSolid = ([cell, face]: Tile) =>
    face === LETTER[colour].repeat(6) && needs(board, cell).every(Boolean);
  return {
    hexagons: hexagons(board).filter((hexagon) => hexagon.colour === colour).length,
    bonus: [...board].filter(isRingedSolid).length,
  };
}
