// What the browser keeps for one pack: its pupils, and the work of each.
//
//   packs/BOOK              the register
//   work/BOOK/SLOT/PUZZLE   one pupil's work on one puzzle
//   PUZZLE, and VERSION     the tiles, and the name, as releases 0.1 and 0.2 stored them
//
// Those releases knew no pack and no pupil. Their work belongs to the first pupil of any pack that
// has the puzzle, and is only ever read.

import { isTile, type Tile } from "../../rules/tiles";
import { forget, recall, remember, storedKeys } from "../../ui/storage";
import type { Mode, Pack, Puzzle } from "./data";
import { belong } from "./judges";

const FIRST_SLOT = "first";
const TEST_KEY = "t-";
const LONGEST_NAME = 80;

export interface Pupil {
  /** Where their work is stored. */
  slot: string;
  /** What tells the teacher's program two pupils of one name apart. */
  key: string;
  name: string;
  /** The version of the pack in which they were told about their earlier answers. */
  informed?: string;
}

export interface Work {
  id: string;
  tiles: readonly Tile[];
  hints: number;
  /** Whether every tile is laid, which makes it an answer. */
  finished: boolean;
  /** The key of the pack, and when it was last changed, in seconds since 1970. */
  pack?: string;
  time?: number;
}

interface Register {
  mode: Mode;
  address: string;
  /** Every version of the pack that has used this book, and the puzzles of the last one. */
  versions: string[];
  puzzles: string[];
  /** The one who is playing comes first. */
  pupils: [Pupil, ...Pupil[]];
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTiles = (value: unknown): value is Tile[] => Array.isArray(value) && value.every(isTile);

function isWork(value: unknown): value is Work {
  const { id, tiles, hints } = Object(value);
  return isText(id) && isTiles(tiles) && Number.isInteger(hints) && hints >= 0;
}

function isRegister(value: unknown): value is Register {
  const { versions, puzzles, pupils } = Object(value);
  const isPupil = (pupil?: Pupil) => [pupil?.slot, pupil?.key, pupil?.name].every(isText);
  return [versions, puzzles, pupils].every(Array.isArray) && [pupils[0], ...pupils].every(isPupil);
}

/** A name as it is kept: on one line, and not too long. */
export function tidyName(typed: string): string {
  const line = typed.normalize("NFC").replace(/[\s\p{Cc}\p{Cs}]+/gu, " ");
  return [...line.trim()].slice(0, LONGEST_NAME).join("").trim();
}

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A key shows whether it is from a test, so that practice is never restored or marked as one. */
export const isTestKey = (key: string): boolean => key.startsWith(TEST_KEY);

export class Workbook {
  private book: string;
  private register: Register;

  constructor(
    private pack: Pack,
    private address: string,
  ) {
    this.book = `${pack.version}-${pack.mode}`;
    const first = { ...this.newPupil(), slot: FIRST_SLOT };
    if (this.inherits(first)) first.name = tidyName(recall(pack.version, isText) ?? "");
    this.register = { mode: pack.mode, address, versions: [], puzzles: [], pupils: [first] };
    this.refresh();
  }

  get pupils(): readonly Pupil[] {
    return this.register.pupils;
  }

  /** Who is playing. */
  get pupil(): Pupil {
    return this.register.pupils[0];
  }

  /**
   * Find this pack's register, which another tab may have changed. A pack that takes the address
   * of one with which it shares a puzzle is a new version of that, and goes on with its book.
   */
  refresh(): void {
    const { version, mode, puzzles, retired } = this.pack;
    const books = storedKeys().flatMap((key) => {
      const register = key.startsWith("packs/") && recall(key, isRegister);
      return register && register.mode === mode ? [{ book: key.split("/")[1]!, register }] : [];
    });
    const ours = new Set([...puzzles, ...retired].map(({ key }) => key));
    const isEarlierVersion = (register: Register) =>
      register.address === this.address && register.puzzles.some((key) => ours.has(key));
    const found =
      books.find(({ register }) => register.versions.includes(version)) ??
      books.find(({ register }) => isEarlierVersion(register));
    if (found) ({ book: this.book, register: this.register } = found);
  }

  newPupil(name = "", key?: string): Pupil {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const slot = random!.toString(16).padStart(8, "0");
    return { slot, name, key: key ?? (this.pack.mode === "test" ? TEST_KEY + slot : slot) };
  }

  /** Make this the pupil who is playing. They may be new, or have a new name. */
  seat(pupil: Pupil): void {
    this.store([pupil, ...this.pupils.filter(({ slot }) => slot !== pupil.slot)]);
  }

  /** Forget these pupils and their work on this pack. */
  erase(pupils: readonly Pupil[]): void {
    for (const pupil of pupils) {
      this.workKeys(pupil).forEach(forget);
      if (this.inherits(pupil)) forget(this.pack.version);
    }
    const others = this.pupils.filter(({ slot }) => !pupils.some((gone) => gone.slot === slot));
    // Whoever picks up the tablet next must not find themselves in somebody else's work.
    const nobody = others.find((pupil) => this.isBlank(pupil)) ?? this.newPupil();
    this.store([nobody, ...others.filter((pupil) => pupil !== nobody)]);
  }

  /** Whether a pupil has neither a name nor any work. */
  isBlank(pupil: Pupil): boolean {
    const hasWork = () => this.pack.puzzles.some((puzzle) => this.work(puzzle, pupil));
    return !pupil.name && !hasWork() && !this.earlierAnswers(pupil).length;
  }

  work(puzzle: Puzzle, pupil = this.pupil): Work | undefined {
    const work = this.stored(puzzle, pupil);
    return work && belong(puzzle, work.tiles) ? work : undefined;
  }

  keep(puzzle: Puzzle, tiles: readonly Tile[], hints: number, time: number): void {
    const finished = tiles.length === puzzle.size;
    const work: Work = { id: puzzle.id, tiles, hints, finished, pack: this.pack.key, time };
    this.seat(this.pupil);
    remember(this.prefix(this.pupil) + puzzle.key, work);
  }

  /** A pupil's answers to puzzles that only earlier versions of the pack had. */
  earlierAnswers(pupil = this.pupil): Work[] {
    const { puzzles, retired } = this.pack;
    const known = new Set([...puzzles, ...retired].map(({ key }) => this.prefix(pupil) + key));
    const dropped = this.workKeys(pupil).filter((key) => !known.has(key));
    return [
      ...retired.map((puzzle) => this.stored(puzzle, pupil)),
      ...dropped.map((key) => recall(key, isWork)),
    ].flatMap((work) => (work?.finished ? [work] : []));
  }

  private stored({ key, id, size }: Pack["retired"][number], pupil: Pupil): Work | undefined {
    const work = recall(this.prefix(pupil) + key, isWork);
    if (work || !this.inherits(pupil)) return work;
    const tiles = recall(key, isTiles);
    return tiles?.length ? { id, tiles, hints: 0, finished: tiles.length === size } : undefined;
  }

  private inherits(pupil: Pupil): boolean {
    return pupil.slot === FIRST_SLOT && this.pack.mode !== "test";
  }

  private prefix(pupil: Pupil): string {
    return `work/${this.book}/${pupil.slot}/`;
  }

  private workKeys(pupil: Pupil): string[] {
    return storedKeys().filter((key) => key.startsWith(this.prefix(pupil)));
  }

  private store(pupils: Register["pupils"]): void {
    const { mode, version } = this.pack;
    const versions = [...new Set([...this.register.versions, version])];
    const puzzles = this.pack.puzzles.map(({ key }) => key);
    this.register = { mode, address: this.address, versions, puzzles, pupils };
    remember(`packs/${this.book}`, this.register);
  }
}
