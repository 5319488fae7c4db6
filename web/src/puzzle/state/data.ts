// What hexsolve/draw/web/puzzle/page.py writes into the page.

import type { Board, Hexagon } from "../../rules/board";
import type { Position } from "../../rules/game";
import type { Cell } from "../../rules/hexes";
import type { Colour, Face, Hand, Tile } from "../../rules/tiles";

/** A page with hints, one with verdicts alone, or one that says nothing of the answers. */
export type Mode = "practice" | "unaided" | "test";

/** What the page says of some tiles. They are a solution only if the tone is "good". */
export interface Verdict {
  tone: "good" | "bad" | "hint" | "plain";
  text: string;
  /** The move that beats the one laid. */
  reply?: Tile | null;
}

/** One of the page's drawings, with its place and its size. */
export type Sign = [name: string, x: number, y: number, scale: number];

/** One step of a reason. */
export interface Frame {
  number: string;
  text: string;
  /** The tiles of the solution that are on the table at this step. */
  laid: number;
  /** The faces of the tiles that it only tries. */
  supposed: Face[];
  /** The cells that it draws on. */
  cells: Cell[];
  under: Sign[];
  over: Sign[];
}

/** The way to one tile. Its reason is the puzzle's `steps` from `first` to `last`. */
export interface Lesson {
  tile: Tile;
  look: Frame;
  first: number;
  last: number;
}

/** So many new hexagons of a colour, or of any colours if that is null. */
export type GoalPart = [colour: Colour | null, count: number];

export interface Puzzle {
  id: string;
  /** Stands for all that the puzzle gives. Work is stored under it. */
  key: string;
  kind: string;
  number: number;
  name: string;
  grade: string;
  caption: string;
  task: string;
  note: string;
  /** The name of what it turns on, to be told once it is solved. */
  idea: string;
  board: Board;
  tray: Partial<Hand>;
  /** How many tiles an answer has. */
  size: number;
  /** The empty cells that are drawn. */
  cells: Cell[];
  holes?: Cell[];
  goal?: GoalPart[];
  marks?: Hexagon[];
  game?: Omit<Position, "board">;
  threat?: Hexagon;
  /** The verdict on each legal move, by its cell and face with a space between. */
  rulings?: Record<string, Verdict>;
  /** Whether it is proved that no tile but those of the lessons leads to a solution. */
  unique: boolean;
  lessons: Lesson[];
  steps: Frame[];
}

export interface Pack {
  title: string;
  mode: Mode;
  /** What answers state as their pack. */
  key: string;
  /** Stands for the puzzles on this page, in their order. */
  version: string;
  puzzles: Puzzle[];
  /** The puzzles that only earlier editions have. */
  retired: Pick<Puzzle, "key" | "id" | "size">[];
  /** The rules that only some kinds have. */
  rules: [heading: string, text: string][];
}

export type PackJson = Omit<Pack, "puzzles"> & {
  puzzles: (Omit<Puzzle, "board"> & { board: Tile[] })[];
};

export function readPack(json: PackJson): Pack {
  const puzzles = json.puzzles.map((puzzle) => ({ ...puzzle, board: new Map(puzzle.board) }));
  return { ...json, puzzles };
}
