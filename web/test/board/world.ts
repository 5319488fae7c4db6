// A browser's storage and a server's shelf, in memory, and boards that open in them.

import { Controller } from "../../src/board/state/controller";
import type { BoardData } from "../../src/board/state/data";
import type { GameFile } from "../../src/board/state/gamefile";
import type { Kept } from "../../src/board/state/stored";
import type { Study } from "../../src/board/state/study";
import type { Hand, Tile } from "../../src/rules/tiles";
import { cases } from "../cases";

export const CASES = cases<{
  blank: BoardData;
  middle: BoardData;
  files: { file: GameFile; study: Study }[];
  stored: { page: BoardData; storage: Record<string, string>; saved: Study }[];
  assumed: { study: Study; stages: { ply: number; hands: Hand[]; moves: Tile[] }[] }[];
}>("board");

class MemoryStorage {
  [key: string]: unknown;
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, value: string) {
    if (world.isFull) throw new Error("the storage is full");
    this[key] = value;
  }
  removeItem(key: string) {
    delete this[key];
  }
}

export const world = {
  shelf: new Map<string, Kept>(),
  isFull: false,
  isServerUp: true,
};

// Each look at the clock finds it later, as it is when a person presses the buttons.
let clock = 1_700_000_000_000;
Date.now = () => (clock += 10);

export function newTab(): void {
  Object.assign(globalThis, { sessionStorage: new MemoryStorage() });
}

/** Another port, or another browser. */
export function newOrigin(): void {
  Object.assign(globalThis, { localStorage: new MemoryStorage() });
  newTab();
}

export function newWorld(): void {
  Object.assign(world, { shelf: new Map(), isFull: false, isServerUp: true });
  newOrigin();
}

const shelved = () =>
  [...world.shelf.keys()]
    .sort()
    .reverse()
    .map((id) => world.shelf.get(id));

/** The engine of this server never answers. */
globalThis.fetch = async (route, options) => {
  if (!world.isServerUp) throw new Error("the server is down");
  if (route !== "sessions") return new Promise(() => {});
  const { put = [], drop = [] } = JSON.parse(String(options?.body ?? "{}"));
  for (const kept of put) world.shelf.set(kept.id, kept);
  for (const id of drop) world.shelf.delete(id);
  return { ok: true, json: async () => ({ sessions: shelved() }) } as Response;
};

/** Let the requests that are under way finish. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

export function served(page: BoardData, revision: string | null = null): BoardData {
  const levels = ["beginner", "medium"];
  const live = { name: null, revision, deaths: 0, levels, level: "medium", box: null };
  return { ...page, live: { ...live, latest: shelved()[0] } };
}

export const visit = (page: BoardData) => new Controller(page, false);
export const reload = (page: BoardData) => new Controller(page, true);

/** Lay so many tiles, each time the first that is on offer. */
export function layFirst(board: Controller, count: number): void {
  for (let laid = 0; laid < count; laid++) board.lay(board.moves[0]!);
}

/** Data as it comes back from storage. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));
