// The state of one tab: who is playing, at which puzzle, and what of that is stored.

import type { Tile } from "../../rules/tiles";
import { type Attempt, begin, type Gesture, restart } from "./attempt";
import type { HandIn } from "./code";
import type { Pack, Puzzle, Verdict } from "./data";
import { belong, unjudged, verdict } from "./judges";
import { isTestKey, type Pupil, sameName, tidyName, type Work, Workbook } from "./workbook";

/** How far a puzzle has come, the least first. "answered" is for one that is not judged. */
const STANDINGS = ["new", "started", "wrong", "answered", "solved"] as const;
export type Standing = (typeof STANDINGS)[number];

export interface Progress {
  work?: Work;
  standing: Standing;
}

export const isDone = ({ standing }: Progress): boolean =>
  standing === "solved" || standing === "answered";

export class Visit {
  readonly book: Workbook;
  attempt!: Attempt;
  /** How many times a puzzle has been laid out afresh. */
  openings = 0;
  /** The tiles that were stored for this puzzle when this tab last looked. */
  private seen = "";
  private known = new Map<Puzzle, Progress>();
  /** In a second round, the solved puzzles that have not been solved again. */
  private toReplay = new Set<Puzzle>();
  /** Whose work is on the table. */
  private slot: string;
  private judged?: { tiles: readonly Tile[]; verdict?: Verdict };

  constructor(
    readonly pack: Pack,
    address: string,
    private clock = () => Math.floor(Date.now() / 1000),
  ) {
    this.book = new Workbook(pack, address);
    this.slot = this.book.pupil.slot;
    this.open(this.nextToDo(-1) ?? 0);
  }

  get index(): number {
    return this.pack.puzzles.indexOf(this.attempt.puzzle);
  }

  /** What the page says of the tiles on the table. */
  get verdict(): Verdict | undefined {
    const { puzzle, tiles } = this.attempt;
    if (this.judged?.tiles !== tiles) this.judged = { tiles, verdict: this.judge(puzzle, tiles) };
    return this.judged.verdict;
  }

  get isSolved(): boolean {
    return this.verdict?.tone === "good";
  }

  progress(puzzle: Puzzle): Progress {
    if (!this.known.has(puzzle)) this.known.set(puzzle, this.progressOf(this.book.pupil, puzzle));
    return this.known.get(puzzle)!;
  }

  progressOf(pupil: Pupil, puzzle: Puzzle): Progress {
    const work = this.book.work(puzzle, pupil);
    return { work, standing: this.standing(puzzle, work?.tiles ?? []) };
  }

  /** The next puzzle that is not done, going round from the one `after`. */
  nextToDo(after = this.index): number | undefined {
    const { puzzles } = this.pack;
    const isToDo = (puzzle: Puzzle) => this.toReplay.has(puzzle) || !isDone(this.progress(puzzle));
    const order = puzzles.map((_, step) => (after + 1 + step) % puzzles.length);
    return order.find((index) => index !== after && isToDo(puzzles[index]!));
  }

  open(index: number): void {
    const puzzle = this.pack.puzzles[index]!;
    this.known.delete(puzzle);
    const tiles = this.toReplay.has(puzzle) ? [] : (this.progress(puzzle).work?.tiles ?? []);
    this.attempt = begin(puzzle, tiles, this.pack.mode === "test");
    this.seen = this.storedTiles();
    this.openings++;
  }

  /** Play every puzzle again from an empty table. They all stay solved. */
  playAgain(): void {
    const solved = this.pack.puzzles.filter((each) => this.progress(each).standing === "solved");
    this.toReplay = new Set(solved);
    this.open(0);
  }

  /** Take over what other tabs have stored. */
  sync(): void {
    this.known.clear();
    this.catchUp();
  }

  /** A solved puzzle takes no gesture but `restart`, and its solution stays the answer. */
  act(gesture: Gesture): void {
    // A gesture that was meant for a table which another tab has changed would undo that work.
    if (this.catchUp()) return;
    const before = { ...this.attempt, refusal: undefined };
    const isLocked = this.isSolved && gesture !== restart;
    this.attempt = isLocked ? { ...before, refusal: "solved" } : gesture(before);
    const { puzzle, tiles, hintsTaken } = this.attempt;
    if (tiles === before.tiles && hintsTaken === before.hintsTaken) return;
    if (this.isSolved) this.toReplay.delete(puzzle);
    const { work, standing } = this.progressOf(this.book.pupil, puzzle);
    if (standing === "solved") return;
    this.keep(puzzle, tiles, (work?.hints ?? 0) + hintsTaken - before.hintsTaken, this.clock());
    this.seen = this.storedTiles();
  }

  /** Change the pupils as `change` says, and show the work of whoever is then playing. */
  manage(change: (book: Workbook) => void): void {
    this.book.refresh();
    change(this.book);
    this.sync();
  }

  /** All the work of the pupil who is playing; or some `earlier` answers of theirs. */
  handIn(earlier?: Work[]): HandIn {
    const { name, key } = this.book.pupil;
    const works = this.pack.puzzles.flatMap((puzzle) => this.book.work(puzzle) ?? []);
    const answers = earlier ?? works.filter(({ tiles, hints }) => tiles.length || hints);
    const packs = new Set(earlier?.map(({ pack }) => pack) ?? [this.pack.key]);
    const pack = (packs.size === 1 && [...packs][0]) || "";
    return { name, pupil: key, pack, saved: this.clock(), answers };
  }

  /** Whether a code is from this page: of its pack, and of a test only if this is one. */
  accepts({ pack, pupil, answers }: HandIn): boolean {
    const ids = new Set(this.pack.puzzles.map(({ id }) => id));
    const isOurs = pack ? pack === this.pack.key : answers.some(({ id }) => ids.has(id));
    return isOurs && isTestKey(pupil) === (this.pack.mode === "test");
  }

  /** Seat the pupil whose code this is. At each puzzle, the work that has come further is kept. */
  restore(code: HandIn): void {
    this.manage((book) => book.seat(this.owner(code)));
    for (const puzzle of this.pack.puzzles) {
      const theirs = code.answers.find(({ id }) => id === puzzle.id);
      if (!theirs || !belong(puzzle, theirs.tiles)) continue;
      const { work, standing } = this.progress(puzzle);
      const lead = rank(this.standing(puzzle, theirs.tiles)) - rank(standing);
      const isBetter = !work || lead > 0 || (lead === 0 && code.saved > (work.time ?? 0));
      const hints = Math.max(theirs.hints, work?.hints ?? 0);
      if (isBetter) this.keep(puzzle, theirs.tiles, hints, code.saved);
      else this.keep(puzzle, work.tiles, hints, work.time ?? 0);
    }
    this.open(this.nextToDo(-1) ?? 0);
  }

  private owner(code: HandIn): Pupil {
    const { book } = this;
    const [name, key] = [tidyName(code.name), code.pupil || undefined];
    const known = book.pupils.find((pupil) => pupil.key === key);
    if (known) return known;
    const isPlaying = book.isBlank(book.pupil) || sameName(book.pupil.name, name);
    if (isPlaying) return { ...book.pupil, name, key: key ?? book.pupil.key };
    return book.newPupil(name, key);
  }

  private judge(puzzle: Puzzle, tiles: readonly Tile[]): Verdict | undefined {
    if (this.pack.mode !== "test") return verdict(puzzle, tiles);
    return tiles.length === puzzle.size ? unjudged() : undefined;
  }

  private standing(puzzle: Puzzle, tiles: readonly Tile[]): Standing {
    if (tiles.length < puzzle.size) return tiles.length ? "started" : "new";
    const { tone } = this.judge(puzzle, tiles)!;
    return tone === "good" ? "solved" : tone === "bad" ? "wrong" : "answered";
  }

  private keep(puzzle: Puzzle, tiles: readonly Tile[], hints: number, time: number): void {
    this.book.keep(puzzle, tiles, hints, time);
    this.known.delete(puzzle);
  }

  private storedTiles(): string {
    return String(this.book.work(this.attempt.puzzle)?.tiles ?? "");
  }

  /** Lay the table again if it is no longer what is stored, and say whether that was so. */
  private catchUp(): boolean {
    this.book.refresh();
    if (this.slot !== this.book.pupil.slot) {
      this.slot = this.book.pupil.slot;
      this.known.clear();
      this.toReplay.clear();
      this.open(this.nextToDo(-1) ?? 0);
    } else if (this.seen !== this.storedTiles()) this.open(this.index);
    else return false;
    return true;
  }
}

const rank = (standing: Standing) => STANDINGS.indexOf(standing);
