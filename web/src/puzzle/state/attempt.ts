// One go at one puzzle: the tiles on the table and in the hand, and what each gesture does to them.

import type { Cell } from "../../rules/hexes";
import {
  type Face,
  type Hand,
  type Kind,
  kindOf,
  KINDS,
  type Tile,
  turned,
  UPRIGHT,
} from "../../rules/tiles";
import type { Puzzle } from "./data";
import { hintFor, REASON, TILE } from "./hints";
import { clashing, trayAfter } from "./judges";

export interface Attempt {
  puzzle: Puzzle;
  /** In a test, nothing that the page does may depend on whether a tile is right. */
  isTest: boolean;
  tiles: readonly Tile[];
  past: readonly (readonly Tile[])[];
  future: readonly (readonly Tile[])[];
  /** Which way round each kind lies in the tray. */
  faces: Readonly<Record<Kind, Face>>;
  /** The kind that was chosen last. */
  chosen: Kind | null;
  /** Whether a press in the tray chose it, so that another press turns it. */
  pressed: boolean;
  /** The cell of the laid tile that Turn acts on; null for the tile in the tray. */
  selected: Cell | null;
  cursor: Cell | null;
  /** The stage of the hint on show, or 0, and the step of its reason. */
  stage: number;
  step: number;
  hintsTaken: number;
  /** Why the last gesture did nothing. */
  refusal?: "given" | "no tiles" | "solved";
}

export type Gesture = (attempt: Attempt) => Attempt;

export function begin(puzzle: Puzzle, tiles: readonly Tile[], isTest: boolean): Attempt {
  const blank = { past: [], future: [], faces: UPRIGHT, chosen: null, pressed: false };
  const unhinted = { stage: 0, step: 0, hintsTaken: 0 };
  const cursor = tiles.at(-1)?.[0] ?? null;
  return showing({ puzzle, isTest, tiles, selected: null, cursor, ...blank, ...unhinted }, tiles);
}

export const laidAt = ({ tiles }: Attempt, cell: Cell | null): Face | undefined =>
  tiles.find((tile) => tile[0] === cell)?.[1];

/** What can be laid. A move in a game replaces the one before, so the whole hand stays there. */
export const inTray = ({ puzzle, tiles }: Attempt): Partial<Hand> =>
  puzzle.game ? puzzle.tray : trayAfter(puzzle, tiles);

export function heldKind(attempt: Attempt): Kind | undefined {
  const counts = inTray(attempt);
  return [attempt.chosen ?? [], KINDS].flat().find((kind) => counts[kind]);
}

export function heldFace(attempt: Attempt): Face | undefined {
  const kind = heldKind(attempt);
  return kind && attempt.faces[kind];
}

export const shownHint = ({ puzzle, tiles, stage, step }: Attempt) =>
  hintFor(puzzle, tiles, stage, step);

/** The cell that Remove empties. */
export const removable = (attempt: Attempt): Cell | null =>
  attempt.selected ?? (laidAt(attempt, attempt.cursor) ? attempt.cursor : null);

/** Put tiles on the table. Turn then acts on `selected`, or else on a tile that is marked wrong. */
function showing(attempt: Attempt, tiles: readonly Tile[], selected?: Cell): Attempt {
  const { puzzle, isTest } = attempt;
  const wrong = isTest ? [] : clashing(puzzle, tiles);
  const candidates = wrong.length || tiles.length < puzzle.size ? wrong : tiles;
  selected ??= candidates.at(-1)?.[0];
  return { ...attempt, tiles, selected: selected ?? null, pressed: false, stage: 0, step: 0 };
}

function changed(attempt: Attempt, tiles: readonly Tile[], selected?: Cell): Attempt {
  const past = [...attempt.past, attempt.tiles];
  return { ...showing(attempt, tiles, selected), past, future: [] };
}

const without = ({ tiles }: Attempt, ...cells: Cell[]) =>
  tiles.filter(([cell]) => !cells.includes(cell));

function holding(attempt: Attempt, face: Face): Attempt {
  const chosen = kindOf(face);
  return { ...attempt, chosen, faces: { ...attempt.faces, [chosen]: face } };
}

/** Hold a tile from the tray. A reason stays on show, but not what it says to do with a tile. */
function takeUp(attempt: Attempt, face: Face): Attempt {
  const hint = shownHint(attempt);
  const isStale = hint?.cell && hint.tile?.[1] !== face;
  const stage = !isStale ? attempt.stage : hint.stages === TILE ? REASON : 0;
  return { ...holding(attempt, face), selected: null, stage };
}

export function lay(attempt: Attempt, cell: Cell, face = heldFace(attempt)): Attempt {
  if (attempt.puzzle.board.has(cell)) return { ...attempt, refusal: "given" };
  if (!face) return { ...attempt, refusal: "no tiles" };
  const others = attempt.puzzle.game ? [] : without(attempt, cell);
  const next = { ...holding(attempt, face), cursor: cell };
  return changed(next, [...others, [cell, face]], attempt.isTest ? cell : undefined);
}

export function remove(attempt: Attempt, cell = removable(attempt)): Attempt {
  const face = laidAt(attempt, cell);
  if (!cell || !face) return attempt;
  return { ...changed(holding(attempt, face), without(attempt, cell)), selected: null };
}

function turnLaid(attempt: Attempt, cell: Cell, steps: number): Attempt {
  const tiles = attempt.tiles.map(([at, face]): Tile => [
    at,
    turned(face, at === cell ? steps : 0),
  ]);
  return changed({ ...attempt, cursor: cell }, tiles, cell);
}

export function turn(attempt: Attempt, steps: number): Attempt {
  if (attempt.selected) return turnLaid(attempt, attempt.selected, steps);
  const face = heldFace(attempt);
  return face ? takeUp(attempt, turned(face, steps)) : attempt;
}

/** A press in the tray. */
export function pick(attempt: Attempt, kind: Kind): Attempt {
  const again = attempt.pressed && !attempt.selected && kind === heldKind(attempt);
  return { ...takeUp(attempt, turned(attempt.faces[kind], again ? 1 : 0)), pressed: true };
}

/** A press on the table. */
export function press(attempt: Attempt, cell: Cell): Attempt {
  const hint = shownHint(attempt);
  if (hint?.cell === cell && hint.tile) return lay(attempt, ...hint.tile);
  if (hint?.cell === cell && hint.tile === null) return remove(attempt, cell);
  return laidAt(attempt, cell) ? turnLaid(attempt, cell, 1) : lay(attempt, cell);
}

/** A drag. Off the table a tile goes back to the tray, and on another the two change places. */
export function move(attempt: Attempt, from: Cell, to: Cell | null): Attempt {
  const [face, other] = [laidAt(attempt, from), laidAt(attempt, to)];
  if (!face || from === to) return attempt;
  if (!to) return remove(attempt, from);
  if (attempt.puzzle.board.has(to)) return { ...attempt, refusal: "given" };
  const swapped: Tile[] = other ? [[from, other]] : [];
  const tiles: Tile[] = [...without(attempt, from, to), ...swapped, [to, face]];
  return changed({ ...attempt, cursor: to }, tiles, to);
}

/** The keyboard's cursor has moved. */
export function point(attempt: Attempt, cell: Cell): Attempt {
  return { ...attempt, cursor: cell, selected: laidAt(attempt, cell) ? cell : null };
}

export function undo(attempt: Attempt): Attempt {
  const { tiles, past, future } = attempt;
  if (!past.length) return attempt;
  return { ...showing(attempt, past.at(-1)!), past: past.slice(0, -1), future: [tiles, ...future] };
}

export function redo(attempt: Attempt): Attempt {
  const { tiles, past, future } = attempt;
  if (!future.length) return attempt;
  return { ...showing(attempt, future[0]!), past: [...past, tiles], future: future.slice(1) };
}

export const restart: Gesture = (attempt) =>
  attempt.tiles.length ? changed(attempt, []) : attempt;

/** Show the next stage of the hint. */
export function askHint(attempt: Attempt): Attempt {
  const stage = attempt.stage + 1;
  const hint = hintFor(attempt.puzzle, attempt.tiles, stage);
  if (!hint || stage > hint.stages) return attempt;
  const cell = hint.cell ?? null;
  return {
    ...(hint.tile ? holding(attempt, hint.tile[1]) : attempt),
    stage,
    step: 0,
    hintsTaken: attempt.hintsTaken + 1,
    pressed: false,
    selected: laidAt(attempt, cell) ? cell : null,
    cursor: cell ?? attempt.cursor,
  };
}

export function pageHint(attempt: Attempt, by: number): Attempt {
  const paging = shownHint(attempt)?.paging;
  if (!paging || paging.at + by < 0 || paging.at + by > paging.last) return attempt;
  return { ...attempt, step: attempt.step + by };
}
