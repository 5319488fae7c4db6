// Tiles, faces and colours. The twin of hexsolve/game/tiles.py.

import { axial, type Cell } from "./hexes";

export type Colour = "red" | "white" | "blue";
/** A pattern, or the letter of a solid. */
export type Kind = "RWB" | "RBW" | "R" | "W" | "B";
/** The letters of a tile's six sides, clockwise from the north-east. */
export type Face = string;
export type Tile = readonly [cell: Cell, face: Face];
export type Hand = Record<Kind, number>;

export const COLOURS: readonly Colour[] = ["red", "white", "blue"];
export const KINDS: readonly Kind[] = ["RWB", "RBW", "R", "W", "B"];
export const LETTER = { red: "R", white: "W", blue: "B" } as const;

/** The face after so many sixths of a turn clockwise. */
export function turned(face: Face, steps: number): Face {
  const cut = (6 - (steps % 6)) % 6;
  return face.slice(cut) + face.slice(0, cut);
}

const turnsOf = (face: Face) => [0, 1, 2, 3, 4, 5].map((steps) => turned(face, steps));

export const FACES_OF: Record<Kind, readonly Face[]> = {
  RWB: turnsOf("RRWWBB"),
  RBW: turnsOf("RRBBWW"),
  R: ["RRRRRR"],
  W: ["WWWWWW"],
  B: ["BBBBBB"],
};
export const FACES: readonly Face[] = KINDS.flatMap((kind) => FACES_OF[kind]);

/** Each kind as a tray shows it, with red at the top. */
export const UPRIGHT: Readonly<Record<Kind, Face>> = {
  RWB: "RWWBBR",
  RBW: "RBBWWR",
  R: "RRRRRR",
  W: "WWWWWW",
  B: "BBBBBB",
};

export const kindOf = (face: Face): Kind => KINDS.find((kind) => FACES_OF[kind].includes(face))!;
export const isSolid = (face: Face): boolean => face[0] === face[3];
export const colourOf = (letter: string): Colour => COLOURS.find((c) => LETTER[c] === letter)!;

/** The colour in which a face covers a corner: that of both sides there, if they have the same. */
export function covers(face: Face, corner: number): Colour | undefined {
  const letter = face.charAt(corner % 6);
  return letter === face.charAt((corner + 5) % 6) ? colourOf(letter) : undefined;
}

export const sameTile = (a: Tile, b: Tile): boolean => a[0] === b[0] && a[1] === b[1];

/** Whether a value that was stored or received is a tile. */
export function isTile(value: unknown): value is Tile {
  if (!Array.isArray(value)) return false;
  const [cell, face] = value;
  return typeof cell === "string" && /^-?\d+,-?\d+$/.test(cell) && FACES.includes(face);
}

/** A tile as hexsolve's files hold it. */
export const tileJson = ([cell, face]: Tile) => ({ at: axial(cell), face });

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
