// The judges, the hints and the gestures.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as attempt from "../../src/puzzle/state/attempt";
import { belong, JUDGES, verdict } from "../../src/puzzle/state/judges";
import { type Tile, turned } from "../../src/rules/tiles";
import { anyGesture, CASES, layAll, PACK, seeded, solution, visit } from "./setting";

const [COMPLETE, FILL, BLOCK, BY_COLOURS] = [0, 1, 2, 6];
const begin = (index: number, tiles: Tile[] = []) =>
  attempt.begin(PACK.puzzles[index]!, tiles, false);

test("every kind that Python renders has a judge, and is among the cases", () => {
  assert.deepEqual(Object.keys(JUDGES), CASES.judged);
  assert.deepEqual(new Set(PACK.puzzles.map(({ kind }) => kind)), new Set(CASES.judged));
});

test("the judges agree with the checker", () => {
  const said = new Set<string>();
  for (const { index, tiles, ok } of CASES.trials) {
    const { tone, text } = verdict(PACK.puzzles[index]!, tiles)!;
    assert.equal(tone, ok ? "good" : "bad", `${index}: ${tiles}`);
    said.add(text);
  }
  for (const words of ["one piece", "do not match", "must touch", "more blue hexagon", "outline"]) {
    assert.match([...said].join(), new RegExp(words));
  }
});

test("a goal by colours is not met by as many hexagons in other colours", () => {
  const puzzle = PACK.puzzles[BY_COLOURS]!;
  assert.deepEqual(puzzle.goal, [
    ["red", 1],
    ["blue", 2],
  ]);
  assert.deepEqual(
    verdict(
      {
        ...puzzle,
        goal: [
          ["red", 2],
          ["blue", 1],
        ],
      },
      solution(BY_COLOURS),
    ),
    {
      tone: "bad",
      text: "Everything matches, but you need 1 more red hexagon.",
    },
  );
});

test("a legal move is never called solved without Python's verdict", () => {
  const puzzle = { ...PACK.puzzles[BLOCK]!, rulings: undefined };
  assert.equal(verdict(puzzle, solution(BLOCK))!.tone, "plain");
});

test("obeying the hints solves every puzzle, whatever was done before", () => {
  const pick = seeded(7);
  for (const puzzle of PACK.puzzles) {
    for (let round = 0; round < 20; round++) {
      let now = attempt.begin(puzzle, [], false);
      for (let n = 0; n < 3 * round; n++) {
        now = anyGesture(now, pick);
        assert.ok(belong(puzzle, now.tiles));
      }
      for (let n = 0; n < 100 && verdict(puzzle, now.tiles)?.tone !== "good"; n++) {
        now = attempt.askHint(now);
        const { cell } = attempt.shownHint(now)!;
        if (cell) now = attempt.press(now, cell);
      }
      assert.equal(verdict(puzzle, now.tiles)?.tone, "good", puzzle.id);
    }
  }
});

test("Turn acts on the tile that is marked wrong, and else on the tray", () => {
  const [cell, face] = solution(COMPLETE)[0]!;
  const wrong = attempt.lay(begin(COMPLETE), cell, turned(face, 5));
  assert.deepEqual(attempt.turn(wrong, 1).tiles, [[cell, face]]);
  assert.deepEqual(attempt.turn(begin(COMPLETE, [...wrong.tiles]), 1).tiles, [[cell, face]]);
  assert.deepEqual(attempt.turn(attempt.pick(wrong, "RBW"), 1).tiles, wrong.tiles);
  const right = attempt.turn(attempt.lay(begin(COMPLETE), cell, face), 1);
  assert.deepEqual([right.tiles, attempt.heldFace(right)], [[[cell, face]], turned(face, 1)]);
});

test("a dragged tile moves, swaps with another, or goes back to the tray", () => {
  const [[a, first], [b, second], [c]] = solution(FILL) as [Tile, Tile, Tile];
  const start = begin(FILL, solution(FILL).slice(0, 2));
  const after = (to: string | null) => Object.fromEntries(attempt.move(start, a, to).tiles);
  assert.deepEqual(after(c), { [c]: first, [b]: second });
  assert.deepEqual(after(b), { [a]: second, [b]: first });
  assert.deepEqual(after(null), { [b]: second });
  assert.equal(attempt.move(start, a, [...start.puzzle.board.keys()][0]!).refusal, "given");
});

test("a hint has three stages, and never tells to lay a tile that is no longer held", () => {
  const third = attempt.askHint(attempt.askHint(attempt.askHint(begin(FILL))));
  assert.deepEqual([attempt.shownHint(third)!.tile, third.hintsTaken], [solution(FILL)[0], 3]);
  assert.equal(attempt.askHint(third).hintsTaken, 3);
  const hint = attempt.shownHint(attempt.turn(third, 1))!;
  assert.ok(hint.frame && !hint.tile);
  const ahead = attempt.askHint(begin(FILL, solution(FILL).slice(-1)));
  assert.deepEqual(attempt.shownHint(ahead)!.aside, solution(FILL).slice(-1));
});

test("a test treats a right answer exactly as a wrong one", () => {
  const seen = (index: number, tiles: Tile[]) => {
    const tab = visit(CASES.test);
    tab.open(index);
    tab.act(attempt.restart);
    layAll(tab, index, tiles);
    const { standing } = tab.progress(tab.attempt.puzzle);
    return [tab.verdict, standing, tab.attempt.selected === tiles.at(-1)![0]];
  };
  for (const { index, tiles } of CASES.trials.filter((_, n) => n % 5 === 0)) {
    assert.deepEqual(seen(index, tiles), seen(index, solution(index)));
  }
});
