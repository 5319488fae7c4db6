// What colours, players, tiles and cells are called.

import { type Board, needs, score } from "../rules/board";
import type { Scoring } from "../rules/game";
import type { Cell } from "../rules/hexes";
import {
  type Colour,
  colourOf,
  covers,
  type Face,
  isSolid,
  type Kind,
  kindOf,
} from "../rules/tiles";
import { phrase, plural } from "./words";

export const colourName = (colour: Colour): string =>
  ({ red: phrase("red"), white: phrase("white"), blue: phrase("blue") })[colour];

export const playerName = (colour: Colour): string =>
  ({ red: phrase("Red"), white: phrase("White"), blue: phrase("Blue") })[colour];

export const kindName = (kind: Kind): string =>
  ({
    RWB: phrase("plain tile"),
    RBW: phrase("tile with a dot"),
    R: phrase("solid red tile"),
    W: phrase("solid white tile"),
    B: phrase("solid blue tile"),
  })[kind];

function atCorner(shade: Colour, corner: number): string {
  const colour = colourName(shade);
  return [
    phrase("{colour} at the top", { colour }),
    phrase("{colour} at the top right", { colour }),
    phrase("{colour} at the bottom right", { colour }),
    phrase("{colour} at the bottom", { colour }),
    phrase("{colour} at the bottom left", { colour }),
    phrase("{colour} at the top left", { colour }),
  ][corner]!;
}

function atSide(shade: Colour, side: number): string {
  if (side === 1) return phrase("{colour} on the right", { colour: colourName(shade) });
  if (side === 4) return phrase("{colour} on the left", { colour: colourName(shade) });
  return atCorner(shade, side === 0 || side === 3 ? side + 1 : side);
}

/** A tile as it lies, for somebody who cannot see it. */
export function faceName(face: Face): string {
  if (isSolid(face)) return kindName(kindOf(face));
  const corners = [0, 1, 2, 3, 4, 5].flatMap((corner) => {
    const colour = covers(face, corner);
    return colour ? [atCorner(colour, corner)] : [];
  });
  return [kindName(kindOf(face)), ...corners].join(", ");
}

/** The tile in a cell, or the colours that a tile would need there. */
export function cellContents(board: Board, cell: Cell): string {
  const face = board.get(cell);
  if (face) return faceName(face);
  const sides = needs(board, cell).flatMap((need, side) =>
    need ? [atSide(colourOf(need), side)] : [],
  );
  if (!sides.length) return phrase("Empty");
  return phrase("Empty, needs {sides}", { sides: sides.join(", ") });
}

export function scoreText(board: Board, colour: Colour, scoring: Scoring = "hexagons"): string {
  const { hexagons, bonus } = score(board, colour);
  if (scoring === "points") return plural("{n} point", "{n} points", hexagons + bonus);
  if (bonus) return plural("{n} hexagon + bonus", "{n} hexagons + bonus", hexagons);
  return plural("{n} hexagon", "{n} hexagons", hexagons);
}
