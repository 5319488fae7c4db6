// What is kept, for whom, and how it is handed in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answersFile, answersFileName } from "../../src/puzzle/state/answers";
import { askHint, remove, restart } from "../../src/puzzle/state/attempt";
import { fromCode, toCode } from "../../src/puzzle/state/code";
import type { PackJson } from "../../src/puzzle/state/data";
import type { Visit } from "../../src/puzzle/state/visit";
import { anyGesture, CASES, layAll, newBrowser, PACK, seeded, solution, visit } from "./setting";

const standings = (tab: Visit) => tab.pack.puzzles.map((puzzle) => tab.progress(puzzle).standing);
const solved = (tab: Visit) => standings(tab).flatMap((each, n) => (each === "solved" ? [n] : []));
const codeOf = (tab: Visit) => fromCode(toCode(tab.handIn()))!;
const rename = (tab: Visit, name: string) =>
  tab.manage((book) => book.seat({ ...book.pupil, name }));
const arrive = (tab: Visit, name: string) => tab.manage((book) => book.seat(book.newPupil(name)));

function part(from: number, to: number, json: PackJson = CASES.practice): PackJson {
  return {
    ...json,
    key: `k${from}${to}`,
    version: `v${from}${to}`,
    puzzles: json.puzzles.slice(from, to),
  };
}

test("codes and files are Python's, to the letter", () => {
  for (const { code, file } of CASES.handIns) {
    const read = fromCode(
      `Bonjour, le hex 1 !\n> ${code.toLowerCase().replace(/.{17}/g, "$&\n> ")}`,
    )!;
    assert.deepEqual([answersFile(read), toCode(read)], [file, code]);
    for (let place = 0; place < code.length; place++) {
      const slip = code.slice(0, place) + (code[place] === "7" ? "8" : "7") + code.slice(place + 1);
      assert.equal(fromCode(slip), undefined);
    }
  }
  assert.equal(answersFileName("Zoé d’Arc/../=1"), "answers-Zoé-d-Arc-1.json");
});

test("each pupil has their own work, hints and key", () => {
  const tab = visit();
  rename(tab, "Ann");
  tab.act(askHint);
  layAll(tab, 0);
  const ann = tab.handIn();
  arrive(tab, "Bob");
  assert.deepEqual([solved(tab), tab.attempt.tiles], [[], []]);
  layAll(tab, 2);
  const bob = visit().handIn();
  const brief = ({ name, answers }: typeof ann) => [name, answers.map((a) => [a.id, a.hints])];
  assert.deepEqual(
    [brief(ann), brief(bob)],
    [
      ["Ann", [["s2", 1]]],
      ["Bob", [["s12", 0]]],
    ],
  );
  assert.notEqual(ann.pupil, bob.pupil);
});

test("a solution stays the answer, and hints after it are not counted", () => {
  const tab = visit();
  layAll(tab, 0);
  tab.act((now) => remove(now));
  assert.deepEqual(tab.attempt.tiles, solution(0));
  tab.act(restart);
  tab.act(askHint);
  layAll(tab, 1, solution(1).slice(0, 1));
  tab.playAgain();
  assert.deepEqual([tab.attempt.tiles, solved(tab)], [[], [0]]);
  const { answers } = answersFile(visit().handIn());
  assert.deepEqual(
    answers.map(({ tiles, hints }) => [tiles.length, hints]),
    [[2, undefined]],
  );
});

test("other packs, and other kinds of page, keep their work apart and are erased apart", () => {
  const pages = [CASES.practice, CASES.unaided, CASES.test, part(0, 3)];
  for (const page of pages) {
    const tab = visit(page);
    assert.equal(standings(tab)[0], "new");
    layAll(tab, 0);
  }
  visit().manage((book) => book.erase(book.pupils));
  const left = pages.map((page) => standings(visit(page))[0]);
  assert.deepEqual(left, ["new", "solved", "answered", "solved"]);
});

test("erasing one pupil leaves the others, and seats none of them", () => {
  const tab = visit();
  for (const name of ["Ann", "Bob"]) {
    arrive(tab, name);
    layAll(tab, 0);
  }
  tab.manage((book) => book.erase([book.pupil]));
  assert.deepEqual([tab.book.pupil.name, solved(tab)], ["", []]);
  assert.ok(!JSON.stringify(localStorage).includes("Bob"));
  tab.manage((book) => book.seat(book.pupils.find(({ name }) => name === "Ann")!));
  assert.deepEqual(solved(tab), [0]);
});

test("a pack that is edited in place keeps its pupils and their work", () => {
  const before = visit(part(0, 3), "/class/");
  rename(before, "Ann");
  layAll(before, 0);
  layAll(before, 2);
  const after = visit(part(2, 5), "/class/");
  assert.deepEqual([after.book.pupil.name, solved(after)], ["Ann", [0]]);
  const { pack, answers } = after.handIn(after.book.earlierAnswers());
  assert.deepEqual([pack, answers.map(({ id }) => id)], ["k03", ["s2"]]);
  assert.equal(visit(part(5, 7), "/class/").book.pupil.name, "");
});

test("what both releases stored is loaded, for the first pupil and never in a test", () => {
  newBrowser(CASES.storage["0.1"]);
  const first = visit(CASES.frozen);
  const laid = first.pack.puzzles.map((puzzle) => [puzzle.id, first.progress(puzzle).work?.tiles]);
  assert.deepEqual([Object.fromEntries(laid), solved(first)], [CASES.laid, [0, 2, 3]]);
  assert.deepEqual(solved(visit(CASES.unaided)), [0, 2, 3]);
  assert.deepEqual(new Set(standings(visit(CASES.test))), new Set(["new"]));
  first.manage((book) => book.erase(book.pupils));
  assert.deepEqual([solved(visit(CASES.frozen)), solved(visit())], [[], [0, 2, 3]]);

  newBrowser(CASES.storage["0.2"]);
  const second = visit(CASES.frozen);
  assert.deepEqual([second.book.pupil.name, solved(second)], ["Zoé", [0, 2]]);
  arrive(second, "Bob");
  assert.deepEqual(solved(second), []);
});

test("answers to an earlier edition are found", () => {
  newBrowser(CASES.storage["0.1"]);
  const answers = visit(CASES.edition).book.earlierAnswers();
  const expected = ["s2", "s12", "s14"].map((id) => [id, CASES.laid[id]]);
  assert.deepEqual(
    answers.map(({ id, tiles }) => [id, tiles]),
    expected,
  );
});

test("storage that is spoilt is passed over", () => {
  layAll(visit(), 0);
  const keys = [...Object.keys(localStorage), `hexsolve/${PACK.puzzles[0]!.key}`];
  const twice = JSON.stringify([solution(0)[0], solution(0)[0]]);
  const work = `{"id": "", "hints": 0, "tiles": ${twice}}`;
  const register = '{"versions": [], "puzzles": [], "pupils": []}';
  for (const junk of ["", "null", "7", "[[1, 2]]", "{}", twice, work, register]) {
    newBrowser(Object.fromEntries(keys.map((key) => [key, junk])));
    const tab = visit();
    assert.equal(standings(tab)[0], "new");
    layAll(tab, 0);
    assert.deepEqual(solved(visit()), [0]);
  }
});

test("a code brings back the pupil and all their work, and undoes nothing", () => {
  const tab = visit();
  rename(tab, "Ann");
  tab.act(askHint);
  layAll(tab, 0);
  layAll(tab, 1, solution(1).slice(0, 2));
  layAll(tab, 4, solution(4).slice(0, 1));
  const code = codeOf(tab);

  newBrowser();
  const later = visit();
  rename(later, "ann");
  layAll(later, 4);
  later.restore(code);
  assert.deepEqual(
    later.book.pupils.map(({ name, key }) => [name, key]),
    [["Ann", code.pupil]],
  );
  assert.deepEqual(codeOf(later).answers.slice(0, 2), code.answers.slice(0, 2));
  assert.deepEqual(solved(later), [0, 4]);

  arrive(later, "Bob");
  layAll(later, 2);
  later.restore(code);
  assert.deepEqual([later.book.pupils.length, solved(later)], [2, [0, 4]]);
});

test("a code is for its own pack, and practice is never restored into a test", () => {
  const tabs = [CASES.practice, CASES.test, part(0, 3)].map((page) => visit(page));
  for (const tab of tabs) layAll(tab, 0);
  for (const from of tabs) {
    for (const to of tabs) assert.equal(to.accepts(codeOf(from)), from === to);
  }
});

test("a random walk through gestures, pupils, reloads and sleeping tabs loses no work", () => {
  for (const seed of [1, 2, 3]) {
    newBrowser();
    const pick = seeded(seed);
    const tabs = [visit(), visit()];
    /** By pupil and puzzle: the last tiles that were laid, or the first solution. */
    const expected = new Map<string, { tiles: string; isSolved: boolean }>();
    const gesture = (tab: Visit) => {
      const { openings, attempt: before } = tab;
      tab.act(pick([0, 1, 2, 3, 4, 5, 6]) ? (now) => anyGesture(now, pick) : restart);
      const key = `${tab.book.pupil.slot} ${tab.index}`;
      const isLaid = tab.openings === openings && tab.attempt.tiles !== before.tiles;
      if (!isLaid || expected.get(key)?.isSolved) return;
      expected.set(key, { tiles: String(tab.attempt.tiles), isSolved: tab.isSolved });
    };
    for (let step = 0; step < 1500; step++) {
      const n = pick([0, 0, 0, 1]);
      const tab = tabs[n]!;
      if (step % 11) gesture(tab);
      else {
        pick([
          () => tab.open(pick([...PACK.puzzles.keys()])),
          () => tab.open(tabs[1 - n]!.index),
          () => (tabs[n] = visit()),
          () => tab.sync(),
          () => tab.restore(codeOf(visit())),
          () =>
            tab.manage((book) => book.seat(pick([book.newPupil(), ...book.pupils, book.pupil]))),
        ])();
      }
    }
    const { book, pack } = visit();
    assert.ok([...expected.values()].some(({ isSolved }) => isSolved) && book.pupils.length > 1);
    for (const pupil of book.pupils) {
      pack.puzzles.forEach((puzzle, index) => {
        const tiles = expected.get(`${pupil.slot} ${index}`)?.tiles ?? "";
        assert.equal(String(book.work(puzzle, pupil)?.tiles ?? ""), tiles);
      });
    }
  }
});
