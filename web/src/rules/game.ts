// Turns, legal moves, threats and the winner. The twin of hexsolve/game/rules.py.

import {
  type Board,
  fitting,
  type Hexagon,
  hexagonName,
  hexagons,
  needs,
  score,
  withTiles,
} from "./board";
import { type Cell, frontier, neighbours, ORIGIN } from "./hexes";
import {
  type Colour,
  type Face,
  FACES,
  type Hand,
  isSolid,
  kindOf,
  LETTER,
  type Tile,
} from "./tiles";

export type Scoring = "hexagons" | "points";

export interface Position {
  players: readonly Colour[];
  hands: readonly Hand[];
  board: Board;
  /** The seat whose turn it is, before any forced passes. */
  turn: number;
  scoring?: Scoring;
}

export interface Threat extends Hexagon {
  /** The cell that would complete it. */
  at: Cell;
  blocks: Tile[];
}

/** What a player could lay in `cells`. On an empty table, the first tile is given at the origin. */
export function legalTiles(
  board: Board,
  colour: Colour,
  hand: Hand,
  cells: readonly Cell[] = frontier(board.keys()),
): Tile[] {
  const held = (cell: Cell, faces: Face[]) =>
    faces.filter((face) => hand[kindOf(face)] > 0).map((face): Tile => [cell, face]);
  const multicolour = FACES.filter((face) => !isSolid(face));
  if (!board.size) return held(ORIGIN, multicolour);
  return cells
    .filter((cell) => !board.has(cell) && needs(board, cell).includes(LETTER[colour]))
    .flatMap((cell) => held(cell, fitting(board, cell)));
}

export const movesOf = (position: Position, seat: number): Tile[] =>
  legalTiles(position.board, position.players[seat]!, position.hands[seat]!);

/** The seat that lays the next tile, after any forced passes; undefined when the game is over. */
export function seatToMove(position: Position): number | undefined {
  const seats = position.players.map((_, i) => (position.turn + i) % position.players.length);
  return seats.find((seat) => movesOf(position, seat).length);
}

/** The position after a tile, or null if the rules forbid it. The first tile may lie anywhere. */
export function play(position: Position, [cell, face]: Tile): Position | null {
  const seat = seatToMove(position);
  const same = (move: Tile) => move[1] === face && (move[0] === cell || !position.board.size);
  if (seat === undefined || !movesOf(position, seat).some(same)) return null;
  const kind = kindOf(face);
  return {
    ...position,
    hands: position.hands.map((hand, i) =>
      i === seat ? { ...hand, [kind]: hand[kind] - 1 } : hand,
    ),
    board: withTiles(position.board, [[cell, face]]),
    turn: (seat + 1) % position.players.length,
  };
}

export function winners(position: Position): Colour[] {
  // A bonus is at most 1, so with hexagons counted double it only breaks ties.
  const weight = position.scoring === "points" ? 1 : 2;
  const scores = position.players.map((colour) => score(position.board, colour));
  const ranks = scores.map(({ hexagons, bonus }) => weight * hexagons + bonus);
  return position.players.filter((_, seat) => ranks[seat] === Math.max(...ranks));
}

/** Each hexagon that a rival of the mover could complete at once, with the moves that block it. */
export function threats(position: Position): Threat[] {
  const mover = seatToMove(position);
  if (mover === undefined) return [];
  const moves = movesOf(position, mover);
  return position.players.flatMap((colour, seat) => {
    if (seat === mover) return [];
    const inReach = (board: Board, cells?: Cell[]) =>
      hexagons(board, legalTiles(board, colour, position.hands[seat]!, cells)).filter(
        (hexagon) => hexagon.colour === colour,
      );
    return inReach(position.board).map((hexagon) => {
      const at = hexagon.cells[0]!;
      const survives = (move: Tile) =>
        inReach(withTiles(position.board, [move]), [at])
          .map(hexagonName)
          .includes(hexagonName(hexagon));
      const blocks = moves.filter((move) => neighbours(at).includes(move[0]) && !survives(move));
      return { ...hexagon, at, blocks };
    });
  });
}
