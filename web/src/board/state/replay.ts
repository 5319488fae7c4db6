// The positions along a line of moves.
//
// Where the hands are a guess, every deal is followed side by side, and a line is shown under the
// nearest one that makes all of it legal, as hexsolve/game/assumed_deal.py does.

import { type Board, withTiles } from "../../rules/board";
import { legalTiles, type Position } from "../../rules/game";
import { type Colour, type Hand, kindOf, type Tile } from "../../rules/tiles";
import { possibleDeals } from "./deals";
import type { Line, Study } from "./study";

const ONE_OF_EACH: Hand = { RWB: 1, RBW: 1, R: 1, W: 1, B: 1 };
const MOST_STARTS_KEPT = 20;

export interface Game extends Position {
  /** The seat that lays the next tile, after any passes; undefined when the game is over. */
  mover: number | undefined;
  /** Which of the study's possible deals this is. */
  deal: number;
}

/** A table, with what each seat could lay there and a game for each deal that leads to it. */
interface Step {
  board: Board;
  fits: Tile[][];
  games: Game[];
  next: Map<string, Step>;
}

const firstSteps = new Map<string, Step>();

function stepOn(study: Study, board: Board, dealt: Pick<Game, "deal" | "hands" | "turn">[]): Step {
  const { players } = study.start;
  const fits = players.map((colour) => legalTiles(board, colour, ONE_OF_EACH));
  const kinds = fits.map((tiles) => [...new Set(tiles.map(([, face]) => kindOf(face)))]);
  const games = dealt.map(({ deal, hands, turn }) => {
    const seats = players.map((_, later) => (turn + later) % players.length);
    const mover = seats.find((seat) => kinds[seat]!.some((kind) => hands[seat]![kind] > 0));
    return { players, scoring: study.scoring, board, hands, turn, deal, mover };
  });
  return { board, fits, games, next: new Map() };
}

/** The step after a tile. It has no games if no deal allows the tile. */
function stepAfter(study: Study, step: Step, tile: Tile): Step {
  const known = step.next.get(String(tile));
  if (known) return known;
  const [cell, face] = tile;
  const kind = kindOf(face);
  // The first tile may lie anywhere.
  const allowed = step.fits.map((tiles) =>
    tiles.some((fit) => fit[1] === face && (fit[0] === cell || !step.board.size)),
  );
  const dealt = step.games.flatMap(({ deal, hands, mover }) => {
    if (mover === undefined || !allowed[mover] || !hands[mover]![kind]) return [];
    const left = hands.map((h, seat) => (seat === mover ? { ...h, [kind]: h[kind] - 1 } : h));
    return [{ deal, hands: left, turn: (mover + 1) % hands.length }];
  });
  const next = stepOn(study, withTiles(step.board, [tile]), dealt);
  step.next.set(String(tile), next);
  return next;
}

function stepsAlong(study: Study, line: Line): Step[] {
  const { start, assumed, counted, scoring } = study;
  const key = JSON.stringify([start, assumed, counted, scoring]);
  if (!firstSteps.has(key)) {
    if (firstSteps.size >= MOST_STARTS_KEPT) firstSteps.clear();
    const dealt = possibleDeals(study).map((hands, deal) => ({ deal, hands, turn: start.turn }));
    firstSteps.set(key, stepOn(study, new Map(start.board), dealt));
  }
  const steps = [firstSteps.get(key)!];
  for (const tile of line) steps.push(stepAfter(study, steps.at(-1)!, tile));
  return steps;
}

/**
 * The position before each move of `line` and after the last; none if the line is illegal.
 * They are those of the `preferred` deal, if that allows the line.
 */
export function gamesAlong(study: Study, line: Line, preferred?: number): Game[] {
  const steps = stepsAlong(study, line);
  const ends = steps.at(-1)!.games;
  const deal = (ends.find((game) => game.deal === preferred) ?? ends[0])?.deal;
  if (deal === undefined) return [];
  return steps.map((step) => step.games.find((game) => game.deal === deal)!);
}

/** The moves after `path`: those of one `deal`, or else those that any deal allows. */
export function movesAfter(study: Study, path: Line, deal?: number): Tile[] {
  const { games, fits } = stepsAlong(study, path).at(-1)!;
  const moves = games.flatMap(({ mover, hands, deal: its }) =>
    mover === undefined || (deal ?? its) !== its
      ? []
      : fits[mover]!.filter(([, face]) => hands[mover]![kindOf(face)] > 0),
  );
  return [...new Map(moves.map((move) => [String(move), move])).values()];
}

/** As much of the beginning of `line` as is legal. */
export function legalPart(study: Study, line: Line): Line {
  const illegal = stepsAlong(study, line).findIndex((step) => !step.games.length);
  return illegal < 0 ? line : line.slice(0, illegal - 1);
}

export const isLegal = (study: Study): boolean =>
  study.lines.every((line) => legalPart(study, line) === line);

export const moverOf = (game: Game): Colour => game.players[game.mover ?? game.turn]!;

/** The players who have to pass before the next tile is laid. */
export function passing({ players, turn, mover = turn }: Game): Colour[] {
  const count = (mover - turn + players.length) % players.length;
  return [...players, ...players].slice(turn, turn + count);
}
