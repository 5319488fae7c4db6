// Whether some tiles solve a puzzle. Each kind has a judge; `JUDGED_KINDS` in Python lists them.

import { hexagonName, hexagons, inOnePiece, mismatchedSides, withTiles } from "../../rules/board";
import { play, seatToMove } from "../../rules/game";
import { type Hand, kindOf, type Tile } from "../../rules/tiles";
import { colourName } from "../../ui/names";
import { listing, phrase, plural } from "../../ui/words";
import type { GoalPart, Puzzle, Verdict } from "./data";

/** A judge is given all the tiles of an answer, which match on every side. */
type Judge = (puzzle: Puzzle, tiles: readonly Tile[]) => Verdict;

const wrong = (text: string): Verdict => ({ tone: "bad", text });
const right = (): Verdict => ({ tone: "good", text: phrase("Well done, you solved it!") });

/** An answer about which the page says nothing. */
export const unjudged = (): Verdict => ({
  tone: "plain",
  text: phrase("This is your answer. You can still change it."),
});

/** For each part of the goal, how many of its hexagons the tiles make. */
export function goalCounts({ goal = [], board }: Puzzle, tiles: readonly Tile[]): number[] {
  const made = hexagons(withTiles(board, tiles), tiles);
  return goal.map(([colour]) => made.filter((each) => !colour || each.colour === colour).length);
}

export function missedMarks({ marks = [], board }: Puzzle, tiles: readonly Tile[]) {
  const made = hexagons(withTiles(board, tiles)).map(hexagonName);
  return marks.filter((mark) => !made.includes(hexagonName(mark)));
}

export function clashing(puzzle: Puzzle, tiles: readonly Tile[]): Tile[] {
  const board = withTiles(puzzle.board, tiles);
  return tiles.filter((tile) => mismatchedSides(board, tile).length);
}

function moreHexagons([colour, n]: GoalPart): string {
  if (colour === "red") return plural("{n} more red hexagon", "{n} more red hexagons", n);
  if (colour === "white") return plural("{n} more white hexagon", "{n} more white hexagons", n);
  if (colour === "blue") return plural("{n} more blue hexagon", "{n} more blue hexagons", n);
  return plural("{n} more hexagon", "{n} more hexagons", n);
}

function judgeComplete(puzzle: Puzzle, tiles: readonly Tile[]): Verdict {
  if (!inOnePiece(withTiles(puzzle.board, tiles))) {
    return wrong(phrase("All the tiles must join up in one piece."));
  }
  const made = goalCounts(puzzle, tiles);
  const lacking = puzzle
    .goal!.map(([colour, count], part): GoalPart => [colour, count - made[part]!])
    .filter(([, count]) => count > 0);
  if (!lacking.length) return right();
  const more = listing(lacking.map(moreHexagons));
  return wrong(phrase("Everything matches, but you need {more}.", { more }));
}

function judgeFill(puzzle: Puzzle, tiles: readonly Tile[]): Verdict {
  if (!tiles.every(([cell]) => puzzle.cells.includes(cell))) {
    return wrong(phrase("Every tile must lie inside the outline."));
  }
  const missed = missedMarks(puzzle, tiles).length;
  if (!missed) return right();
  return wrong(
    plural(
      "Everything matches, but a marked hexagon is not made.",
      "Everything matches, but {n} marked hexagons are not made.",
      missed,
    ),
  );
}

/** The page knows whether a move is legal. Whether it is good takes a search, which Python did. */
function judgeMove({ game, board, rulings }: Puzzle, [move]: readonly Tile[]): Verdict {
  const position = { ...game!, board };
  if (play(position, move!)) return rulings?.[move!.join(" ")] ?? unjudged();
  if (!board.size) return wrong(phrase("The first tile must have three colours."));
  const colour = colourName(position.players[seatToMove(position)!]!);
  return wrong(
    phrase("Your tile must touch the others with at least one {colour} side.", { colour }),
  );
}

export const JUDGES: Readonly<Record<string, Judge>> = {
  complete: judgeComplete,
  fill: judgeFill,
  block: judgeMove,
  duel: judgeMove,
  best: judgeMove,
};

export function trayAfter({ tray }: Puzzle, tiles: readonly Tile[]): Partial<Hand> {
  const left = { ...tray };
  for (const [, face] of tiles) left[kindOf(face)] = (left[kindOf(face)] ?? 0) - 1;
  return left;
}

/** Whether the tiles could have been laid here: out of the tray, each in an empty cell. */
export function belong(puzzle: Puzzle, tiles: readonly Tile[]): boolean {
  return (
    tiles.length <= puzzle.size &&
    withTiles(puzzle.board, tiles).size === puzzle.board.size + tiles.length &&
    Object.values(trayAfter(puzzle, tiles)).every((count) => count >= 0)
  );
}

/** The verdict on tiles that `belong`; undefined while they match and more are to come. */
export function verdict(puzzle: Puzzle, tiles: readonly Tile[]): Verdict | undefined {
  if (clashing(puzzle, tiles).length) {
    return wrong(phrase("The sides marked ✗ do not match. Turn the tile or remove it."));
  }
  return tiles.length === puzzle.size ? JUDGES[puzzle.kind]!(puzzle, tiles) : undefined;
}
