// From a press on a cell to a move. If the player has picked a tile, or only one fits, it is laid at
// once. Otherwise the ways that fit are offered beside the cell.

import { fitting, needs } from "../../rules/board";
import type { Cell } from "../../rules/hexes";
import { type Face, type Kind, kindOf, LETTER, type Tile, turned } from "../../rules/tiles";
import { colourName, playerName } from "../../ui/names";
import { phrase } from "../../ui/words";
import { type Game, moverOf } from "./replay";

/** Sixths of a turn, from the least to the most. */
const TURNS = [0, 1, 5, 2, 4, 3];

export interface Holding {
  /** Which way round each kind lies in the tray, and the one that was picked for this move. */
  faces: Readonly<Record<Kind, Face>>;
  held: Kind | undefined;
}

export interface Ways {
  cell: Cell;
  faces: Face[];
  index: number;
}

/** Those of `faces` that the held tile can be turned to, the nearest first. */
export function turnsOfHeld({ faces: tray, held }: Holding, faces: readonly Face[]): Face[] {
  const turns = held ? TURNS.map((steps) => turned(tray[held], steps)) : [];
  return [...new Set(turns)].filter((face) => faces.includes(face));
}

/**
 * The faces that a press on `cell` may mean, the likeliest first; only one if there is no doubt.
 * `advised` are the moves that are drawn on the table, the best first.
 */
export function facesMeant(
  game: Game,
  moves: readonly Tile[],
  cell: Cell,
  holding: Holding,
  advised: readonly Tile[],
): Face[] {
  const facesIn = (tiles: readonly Tile[]) => tiles.flatMap(([at, f]) => (at === cell ? [f] : []));
  const faces = facesIn(moves);
  const ofHeld = turnsOfHeld(holding, faces);
  const liesSo = (face: Face) => face === holding.faces[kindOf(face)];
  if (ofHeld.length) return liesSo(ofHeld[0]!) ? ofHeld.slice(0, 1) : ofHeld;
  if (!holding.held && advised[0]?.[0] === cell) return [advised[0][1]];
  // On an empty table every turn fits, and the tray's stand for them all.
  if (!game.board.size) return faces.filter(liesSo);
  return [...new Set([...facesIn(advised), ...faces])];
}

/** Why the mover cannot play in an empty cell. */
export function whyNoMove(game: Game, cell: Cell): string {
  if (game.mover === undefined) return phrase("The game is over.");
  if (!fitting(game.board, cell).length) return phrase("No tile can match all the sides there.");
  const colour = moverOf(game);
  if (needs(game.board, cell).includes(LETTER[colour])) {
    return phrase("{player} holds no tile that fits there.", { player: playerName(colour) });
  }
  return phrase("Your tile must touch a {colour} side.", { colour: colourName(colour) });
}
