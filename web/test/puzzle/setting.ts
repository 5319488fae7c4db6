// What the puzzle page's tests share: Python's cases, a browser's storage, and a pupil's hands.

import { beforeEach } from "node:test";
import { kindOf, KINDS, type Tile } from "../../src/rules/tiles";
import * as attempt from "../../src/puzzle/state/attempt";
import { type Mode, type PackJson, readPack } from "../../src/puzzle/state/data";
import { Visit } from "../../src/puzzle/state/visit";
import { cases } from "../cases";

interface Cases extends Record<Mode | "frozen" | "edition", PackJson> {
  judged: string[];
  storage: Record<"0.1" | "0.2", Record<string, string>>;
  laid: Record<string, Tile[]>;
  trials: { index: number; tiles: Tile[]; ok: boolean }[];
  handIns: { code: string; file: { name: string } }[];
}

export const CASES = cases<Cases>("puzzles");
export const PACK = readPack(CASES.practice);
export const solution = (index: number): Tile[] => PACK.puzzles[index]!.lessons.map((l) => l.tile);

/** Like a browser's, it has its items as its own properties. */
class FakeStorage {
  getItem(key: string) {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, value: string) {
    Reflect.set(this, key, value);
  }
  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
}

export function newBrowser(stored = {}): void {
  const value = Object.assign(new FakeStorage(), stored);
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

beforeEach(() => newBrowser());

let seconds = 1_800_000_000;

export function visit(json = CASES.practice, address = `/${json.version}-${json.mode}`): Visit {
  return new Visit(readPack(json), address, () => seconds++);
}

export function layAll(tab: Visit, index: number, tiles = solution(index)): void {
  tab.open(index);
  for (const tile of tiles) tab.act((now) => attempt.lay(now, ...tile));
}

export function seeded(seed: number) {
  return <T>(items: readonly T[]): T => items[(seed = (seed * 48271) % 2147483647) % items.length]!;
}

/** Anything that a hand may do at the table. */
export function anyGesture(now: attempt.Attempt, pick: ReturnType<typeof seeded>): attempt.Attempt {
  const cell = () => pick(pick([now.puzzle.cells, [...now.puzzle.board.keys()], laid]));
  const laid = [...now.tiles.map(([at]) => at), now.puzzle.cells[0]!];
  const kinds = KINDS.filter((kind) => attempt.inTray(now)[kind]);
  const right = PACK.puzzles.find(({ id }) => id === now.puzzle.id)!.lessons.map((l) => l.tile);
  const held = right.filter(([, face]) => kinds.includes(kindOf(face)));
  return pick([
    () => attempt.press(now, cell()),
    () => attempt.press(now, cell()),
    () => (held.length ? attempt.lay(now, ...pick(held)) : now),
    () => (kinds.length ? attempt.pick(now, pick(kinds)) : now),
    () => attempt.move(now, pick(laid), pick([cell(), null])),
    () => attempt.turn(now, pick([1, -1])),
    () => attempt.point(now, cell()),
    () => attempt.remove(now),
    () => attempt.pageHint(attempt.askHint(now), pick([1, -1])),
    () => pick([attempt.undo, attempt.redo])(now),
  ])();
}
