// What a hint says and points at. Python has worked out a lesson for each tile of one solution.
//
// A hint depends only on the tiles laid: it names one that is not in the solution, or else one that
// is missing. A press on its ringed cell mends that, so obeying hints solves any puzzle.

import type { Cell } from "../../rules/hexes";
import { kindOf, sameTile, type Tile } from "../../rules/tiles";
import { phrase, plural } from "../../ui/words";
import type { Frame, Puzzle } from "./data";

export const [LOOK, REASON, TILE] = [1, 2, 3];

export interface Hint {
  text: string;
  /** How many stages this hint has. */
  stages: number;
  /** The ringed cell. */
  cell?: Cell;
  /** What a press on that cell lays there; null empties it. */
  tile?: Tile | null;
  frame?: Frame;
  /** Right tiles that the frame does without. */
  aside?: Tile[];
  /** Which of the puzzle's steps is shown, and which make up this reason. */
  paging?: { at: number; first: number; last: number };
}

/**
 * The hint about the first tile that has to go, or else about the first one missing. `step` counts
 * from the start of the reason: below 0 are the steps of earlier tiles, on which it may rest.
 */
export function hintFor(
  puzzle: Puzzle,
  laid: readonly Tile[],
  stage: number,
  step = 0,
): Hint | undefined {
  if (!stage || !puzzle.lessons.length) return undefined;
  const turnOf = (tile: Tile) => puzzle.lessons.findIndex((each) => sameTile(each.tile, tile));
  const stray = laid.find((tile) => turnOf(tile) < 0);
  if (stray) return correction(puzzle, stray, stage);
  const lesson = puzzle.lessons.find(({ tile }) => !laid.some((there) => sameTile(there, tile)));
  if (!lesson) return undefined;
  const { tile, look, first, last } = lesson;
  if (stage >= TILE) return giveAway(tile, TILE);
  const frame = stage === LOOK ? look : puzzle.steps[first + step]!;
  const aside = laid.filter((there) => turnOf(there) >= frame.laid);
  const paging = stage === REASON && last > 0 ? { at: first + step, first, last } : undefined;
  const text = aside.length && stage === LOOK ? `${frame.text} ${setAside(aside)}` : frame.text;
  return { text, stages: TILE, frame, aside, paging };
}

function setAside(tiles: readonly Tile[]): string {
  return plural(
    "Your see-through tile is right, but this hint does without it.",
    "Your see-through tiles are right, but this hint does without them.",
    tiles.length,
  );
}

function correction({ lessons, unique }: Puzzle, [cell, face]: Tile, stage: number): Hint {
  const removal = (text: string) => ({ text, stages: 1, cell, tile: null });
  if (!unique) {
    return removal(
      phrase("These hints follow a solution without the ringed tile. Tap it to remove it."),
    );
  }
  const right = lessons.find(({ tile }) => tile[0] === cell)?.tile;
  if (!right || kindOf(right[1]) !== kindOf(face)) {
    return removal(
      phrase("The puzzle cannot be finished with the ringed tile there. Tap it to remove it."),
    );
  }
  if (stage > 1) return giveAway(right, 2);
  const text = phrase(
    "The ringed tile is in the right cell, but turned the wrong way. Tap it to turn it.",
  );
  return { text, stages: 2, cell };
}

function giveAway(tile: Tile, stages: number): Hint {
  const text = phrase("Here is the tile, turned the right way. Tap the ringed cell to lay it.");
  return { text, stages, cell: tile[0], tile };
}
