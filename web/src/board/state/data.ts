// What Python tells the page. hexsolve/draw/web/board/ writes these shapes.

import type { Hexagon } from "../../rules/board";
import type { Cell } from "../../rules/hexes";
import type { Colour, Hand, Tile } from "../../rules/tiles";
import type { Box, Line, Study } from "./study";

export interface BoardData {
  /** Tells this board's sessions from those of other files. */
  key: string;
  lang: string;
  study: Study;
  primer: Idea[];
  review?: Review;
  live?: Live;
}

/** What only a page with a server behind it has. */
export interface Live {
  /** The file that Save writes, and a digest of its bytes if it exists. */
  name: string | null;
  revision: string | null;
  /** How often the engine's process has died. */
  deaths: number;
  levels: string[];
  /** The engine's level and the box, where nothing else is chosen. */
  level: string;
  box: Box | null;
  /** The last session that the server kept. */
  latest: unknown;
}

/** A page of the primer. */
export interface Idea {
  name: string;
  title: string;
  text: string;
  /** The share of games that it decides. */
  share: number;
  tiles: Tile[];
  /** Only where they are part of the idea. */
  hands: [Colour, Hand][];
  reason: Reason;
}

export interface Reason {
  idea: string | null;
  text: string;
  hexagons: Hexagon[];
  cells: Cell[];
  played: Line;
  better: Line;
}

export type Outcome = "win" | "draw" | "loss" | "unknown";

export interface Advice {
  tile: Tile;
  /** The mover's lead at the end, which is proved if it is `exact`. */
  lead: number;
  bonus: number;
  exact: boolean;
  outcome: Outcome;
  chance: number | null;
  why: Reason | null;
  /** The hexagons that it makes for the mover and for rivals, and the threats it ends and opens. */
  effects: { scores: number; gives: number; blocks: number; allows: number };
}

export type Range = [low: number, high: number];

export interface Prospects {
  result?: { outcome: Outcome; line: Line };
  max?: { range: Range; line: Line };
  ceiling?: Range;
}

/** A line of the terminal's report, with what it points at. */
export interface Sentence {
  topic: string;
  text: string;
  hexagons: Hexagon[];
  tiles: Tile[];
}

/** Each answer is fuller than the one before. */
export interface Analysis {
  moves?: Advice[];
  depth?: number;
  sentences?: Sentence[];
  players?: Partial<Record<Colour, Prospects>>;
  done?: boolean;
}

export interface ReviewedMove {
  number: number;
  colour: Colour;
  /** "??", "?" or "?~" for a mistake. */
  mark: string;
  outlook: string;
  remarks: { text: string; hexagons: Hexagon[] }[];
  why: Reason | null;
}

export type Judgement = "good" | "worse" | "seems-good" | "seems-worse";

export type CurvePoint = [number: number, chance: number, proved: boolean];

export interface Review {
  moves: ReviewedMove[];
  /** Move numbers: those to see first, and each player's mistakes in the order to study them. */
  turningPoints: number[];
  worst: Partial<Record<Colour, number[]>>;
  curves: Partial<Record<Colour, CurvePoint[]>>;
  caveats: string[];
  key: [mark: string, meaning: string][];
  /** For each mistake, the moves that could replace it, as "q,r,FACE". They come after the rest. */
  verdicts: Record<number, Record<string, Judgement>> | null;
}
