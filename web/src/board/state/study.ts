// A study: a starting position and a tree of moves, kept as the lines from its root to its leaves.
// The first is the main line. Studies are plain data and never change, so undo just keeps old ones.

import type { Scoring } from "../../rules/game";
import { type Colour, type Hand, sameTile, type Tile } from "../../rules/tiles";

export type Line = readonly Tile[];
export type Box = Pick<Hand, "RWB" | "RBW">;

export interface Start {
  players: readonly Colour[];
  hands: readonly Hand[];
  board: readonly Tile[];
  turn: number;
}

export interface Study {
  title: string;
  box: Box;
  scoring: Scoring;
  /** Whether any hand is a guess. */
  assumed: boolean;
  /** The players whose hands were entered under Set up, if the study has been there. */
  counted?: readonly Colour[];
  start: Start;
  lines: readonly Line[];
}

/** Equality of plain data. */
export const alike = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export const mainLine = (study: Study): Line => study.lines[0]!;

export const tileCount = (study: Study): number =>
  study.start.board.length + mainLine(study).length;

/** How many moves two lines have in common. */
export function sharedMoves(one: Line, other: Line): number {
  const index = one.findIndex((tile, ply) => !other[ply] || !sameTile(tile, other[ply]));
  return index < 0 ? one.length : index;
}

export const passesThrough = (line: Line, path: Line): boolean =>
  sharedMoves(path, line) === path.length;

/** The study with `path` in its tree. A new line comes last. */
export function withPath(study: Study, path: Line): Study {
  if (study.lines.some((line) => passesThrough(line, path))) return study;
  const lines = [...study.lines];
  const extended = lines.findIndex((line) => passesThrough(path, line));
  lines[extended < 0 ? lines.length : extended] = path;
  return { ...study, lines };
}

/** The study without the last move of `path`, or anything that follows it. */
export function withoutBranch(study: Study, path: Line): Study {
  const stump = path.slice(0, -1);
  const first = study.lines.findIndex((line) => passesThrough(line, path));
  const lines = study.lines.filter((line) => !passesThrough(line, path));
  const heir = lines.findIndex((line) => passesThrough(line, stump));
  if (heir < 0) lines.splice(first, 0, stump);
  else if (heir > first) lines.splice(first, 0, ...lines.splice(heir, 1));
  return { ...study, lines };
}

/** The study in which the first line through `path` is the main one. */
export function withMainLine(study: Study, path: Line): Study {
  const main = study.lines.find((line) => passesThrough(line, path))!;
  if (main === mainLine(study)) return study;
  return { ...study, lines: [main, ...study.lines.filter((line) => line !== main)] };
}

/** The same text for the same position and record, whatever the title. */
export const positionKey = ({ box, scoring, assumed, start }: Study, line: Line): string =>
  JSON.stringify([box, scoring, assumed, start, line]);

/** What a game file of one line would hold, as text to compare. */
export const fingerprint = (study: Study, line: Line): string =>
  study.title + positionKey(study, line);

/** Whether all of `other` is also in `study`. */
export const contains = (study: Study, other: Study): boolean =>
  fingerprint(study, []) === fingerprint(other, []) &&
  other.lines.every((path) => study.lines.some((line) => passesThrough(line, path)));
