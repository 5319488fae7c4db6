import assert from "node:assert/strict";
import { test } from "node:test";
import { type Hexagon, hexagonName, score } from "../src/rules/board";
import { movesOf, play, type Position, seatToMove, threats, winners } from "../src/rules/game";
import { surroundings } from "../src/rules/hexes";
import { type Colour, FACES, type Tile } from "../src/rules/tiles";
import { cases } from "./cases";

interface Case {
  position: Omit<Position, "board"> & { board: Tile[] };
  mover: Colour | null;
  moves: Tile[];
  scores: { hexagons: number; bonus: number }[];
  winners: Colour[];
  threats: (Hexagon & { blocks: Tile[] })[];
}

const CASES = cases<Case[]>("rules").map((each) => ({
  ...each,
  position: { ...each.position, board: new Map(each.position.board) },
}));

const sorted = (tiles: readonly Tile[]) => tiles.map(String).sort();

test("the cases hold passes, bonuses, blocks and finished games", () => {
  assert.ok(
    CASES.some(({ mover, position }) => mover && mover !== position.players[position.turn]),
  );
  assert.ok(CASES.some(({ scores }) => scores.some(({ bonus }) => bonus)));
  assert.ok(CASES.some(({ threats }) => threats.some(({ blocks }) => blocks.length)));
  assert.ok(CASES.some(({ mover }) => !mover));
});

test("the mover and the legal moves are Python's", () => {
  for (const { position, mover, moves } of CASES) {
    const seat = seatToMove(position);
    assert.equal(seat === undefined ? null : position.players[seat], mover);
    if (seat !== undefined) assert.deepEqual(sorted(movesOf(position, seat)), sorted(moves));
  }
});

test("no other tile can be played", () => {
  for (const { position, moves } of CASES.filter(({ position }) => position.board.size === 3)) {
    const cells = [...position.board.keys(), ...surroundings(position.board.keys(), 2)];
    const tiles = cells.flatMap((cell) => FACES.map((face): Tile => [cell, face]));
    assert.deepEqual(sorted(tiles.filter((tile) => play(position, tile))), sorted(moves));
  }
});

test("the scores and the winners are Python's", () => {
  for (const { position, ...expected } of CASES) {
    const scores = position.players.map((colour) => score(position.board, colour));
    assert.deepEqual(scores, expected.scores);
    if (!expected.mover) assert.deepEqual(winners(position), expected.winners);
  }
});

test("the threats and their blocks are Python's", () => {
  const named = (threats: Case["threats"]) =>
    threats.map((threat) => `${hexagonName(threat)}: ${sorted(threat.blocks)}`).sort();
  for (const each of CASES) assert.deepEqual(named(threats(each.position)), named(each.threats));
});
