// The board's state, and every way to change it. A change is kept, put to the engine, and drawn.

import { completedBy, fitting } from "../../rules/board";
import type { Cell } from "../../rules/hexes";
import { type Face, type Hand, type Kind, KINDS, LETTER } from "../../rules/tiles";
import { type Tile, turned, UPRIGHT } from "../../rules/tiles";
import { playerName } from "../../ui/names";
import { listing, phrase, plural } from "../../ui/words";
import type { Advice, Analysis, BoardData, Review, ReviewedMove, Sentence } from "./data";
import { Engine } from "./engine";
import { Keeper } from "./keeper";
import { facesMeant, type Holding, turnsOfHeld, type Ways, whyNoMove } from "./laying";
import { type Game, gamesAlong, movesAfter } from "./replay";
import { type Retry, reviewOf, type Verdict, verdictOn } from "./reviewing";
import * as sessions from "./session";
import { lineOf, type Mode, pathOf, PEOPLE, PERSON, type Session } from "./session";
import { faultsOf, withTile } from "./setup";
import type { Kept } from "./stored";
import { contains, type Line, mainLine, passesThrough, type Study, tileCount } from "./study";
import { positionRequest, wishOf } from "./wishes";

/** A line that is stepped through on the table without joining the study. */
export interface Preview {
  name: string;
  /** How many moves of the line on show come before it, and how many of its own are laid. */
  from: number;
  tiles: Line;
  step: number;
}

export interface Message {
  text: string;
  tone: "plain" | "good" | "bad";
}

/** What belongs to the position on show, and goes when that does. */
export interface Screen {
  ways?: Ways;
  hint?: Advice | "wanted";
  preview?: Preview;
  retry?: Retry;
  message?: Message;
  /** The rank of the advised move that the panel tells of, and the sentence that is pointed at. */
  pointed?: number;
  sentence?: Sentence;
  cursor?: Cell;
  /** Whether the latest tile has only just been laid. */
  isFresh?: boolean;
}

export class Controller {
  session: Session;
  screen: Screen = {};
  holding: Holding = { faces: UPRIGHT, held: undefined };
  erasing = false;
  dialog: "menu" | "new" | "help" | { idea: string } | undefined;
  /** How many presses have laid a tile, or tried one. */
  layings = 0;
  /** The game as its file has it, and which content of the file that is. */
  file: { study: Study; revision: string | null };
  /** Work that goes on from an earlier state of the file; or that the board has resumed some. */
  notice: Kept | "resumed" | undefined;
  /** It grows with each game that is put on the board. */
  games = 0;
  past: Session[] = [];
  future: Session[] = [];
  reviewProgress = 0;
  /** A variation is not worth the engine's time unless it is asked for. */
  lineToReview: Line | undefined;
  readonly analyses = new Map<string, Analysis>();
  readonly keeper: Keeper;
  readonly engine: Engine;
  onChange = () => {};

  constructor(
    readonly data: BoardData,
    isReload: boolean,
  ) {
    this.file = { study: data.study, revision: data.live?.revision ?? null };
    this.keeper = new Keeper(data, () => this.onChange());
    this.engine = new Engine(data.live?.deaths ?? 0, () => this.show({}));
    this.session = this.sessionOf(data.study);
    const kept = this.keeper.start(isReload);
    if (kept) this.resume(kept, isReload);
    else this.openReview();
    this.show({});
  }

  /** Go on from kept work. If the file has changed since, show the file and offer the work. */
  private resume(kept: Kept, isReload: boolean): void {
    const { study, review } = this.data;
    const holdsFile = contains(kept.session.study, study);
    // Somebody who opens a review wants to see it, whatever they last did with the game.
    const seeksReview = review && !isReload && kept.session.mode !== "review";
    if (kept.basis !== this.basis || (seeksReview && !holdsFile)) {
      this.session = this.fitted({ ...this.session, seats: kept.session.seats });
      const addsToFile = !sessions.isBlank(kept.session) && !contains(study, kept.session.study);
      if (addsToFile) this.notice = kept;
      return this.openReview();
    }
    this.keeper.follow(kept);
    this.session = this.fitted(kept.session);
    if (!holdsFile && tileCount(study)) this.notice = "resumed";
    if (!seeksReview) return;
    this.session = { ...sessions.goTo(this.session, mainLine(study)), mode: "review" };
    this.openReview();
  }

  /** It changes with the file, and with the options that override it. */
  private get basis(): string {
    const { scoring, box } = this.file.study;
    return [this.file.revision, scoring, box.RWB, box.RBW].join();
  }

  get modes(): readonly Mode[] {
    return sessions.MODES.filter((mode) => mode !== "review" || this.data.live || this.data.review);
  }

  /** A session for a game that comes from a file. */
  sessionOf(study: Study): Session {
    const { review, live } = this.data;
    const usual = tileCount(study) ? "analysis" : "play";
    const mode = review && study === this.data.study ? "review" : usual;
    return sessions.sessionOf(study, mode, live?.level ?? PERSON);
  }

  /** The session, which may come from another page, with a mode and seats that this one has. */
  private fitted(session: Session): Session {
    const { live } = this.data;
    const seats = { ...PEOPLE };
    for (const colour of ["red", "white", "blue"] as const) {
      const seat = session.seats[colour];
      if (live && seat !== PERSON) seats[colour] = live.levels.includes(seat) ? seat : live.level;
    }
    const mode = this.modes.includes(session.mode) ? session.mode : "analysis";
    return { ...session, seats, mode: faultsOf(session.study).length ? "setup" : mode };
  }

  // What is on show.

  /** The position at the session's move, whatever a preview lays over it. */
  get sessionGame(): Game {
    return sessions.gamesOf(this.session)[this.session.ply]!;
  }

  /** The moves that are on the table. */
  get path(): Line {
    const { preview } = this.screen;
    if (!preview) return pathOf(this.session);
    const before = lineOf(this.session).slice(0, preview.from);
    return [...before, ...preview.tiles.slice(0, preview.step)];
  }

  /** The position before each of those moves, and the one on the table. */
  get history(): Game[] {
    return gamesAlong(this.session.study, this.path, this.sessionGame.deal);
  }

  get game(): Game {
    return this.history.at(-1)!;
  }

  /** The moves that a press can make. Where a real table is followed, any deal will do. */
  get moves(): Tile[] {
    const { session, game } = this;
    const isPlay = session.mode === "play";
    if (session.mode === "setup" || (isPlay && sessions.engineMoves(session, game))) return [];
    const anyDeal = isPlay ? sessions.isRecording(session) : !this.screen.retry;
    return movesAfter(session.study, this.path, anyDeal ? undefined : game.deal);
  }

  /** While the engine thinks, the tray stays a person's, so that the next tile can be picked. */
  get tray(): Partial<Hand> {
    const { game, session } = this;
    if (session.mode === "setup") {
      const kinds = ["RWB", "RBW", ...game.players.map((colour) => LETTER[colour])];
      return Object.fromEntries(kinds.map((kind) => [kind, Infinity]));
    }
    const people = session.mode === "play" ? sessions.peopleIn(session) : [];
    const seat = people.length === 1 ? game.players.indexOf(people[0]!) : (game.mover ?? game.turn);
    const { RWB, RBW, ...solids } = game.hands[seat]!;
    const solid = LETTER[game.players[seat]!];
    return { RWB, RBW, [solid]: solids[solid] };
  }

  get analysis(): Analysis {
    const isOn = this.session.mode === "analysis" && this.session.show.engine;
    return (isOn && this.analyses.get(JSON.stringify(positionRequest(this.session)))) || {};
  }

  /** The moves that the engine recommends on the table, the best first. */
  get advice(): Advice[] {
    const { hint, preview } = this.screen;
    if (typeof hint === "object") return [hint];
    return preview ? [] : (this.analysis.moves ?? []);
  }

  /** Those moves' tiles. A hint is one move, but its reason may compare it with the second best. */
  get advisedTiles(): Tile[] {
    const { hint } = this.screen;
    const other = typeof hint === "object" ? (hint.why?.played.slice(0, 1) ?? []) : [];
    return [...this.advice.map((move) => move.tile), ...other];
  }

  get review(): Review | undefined {
    return reviewOf(this.data, this.session, lineOf(this.session));
  }

  get awaitsReview(): boolean {
    const line = lineOf(this.session);
    const isWanted = this.session.line === 0 || line === this.lineToReview;
    return Boolean(this.data.live) && line.length > 0 && isWanted && !this.review?.verdicts;
  }

  /** The move that the review tells of. */
  get reviewed(): ReviewedMove | undefined {
    if (this.session.mode !== "review") return undefined;
    return this.review?.moves[(this.screen.retry?.number ?? this.session.ply) - 1];
  }

  get verdict(): Verdict | undefined {
    const { number = 0, tile } = this.screen.retry ?? {};
    return tile && verdictOn(this.review!, number, lineOf(this.session)[number - 1]!, tile);
  }

  // Changes to the session.

  show(change: Screen): void {
    this.screen = { ...this.screen, ...change };
    if (this.data.live) this.engine.want(wishOf(this));
    this.onChange();
  }

  /** Open a dialog, or close the one that is open. */
  open(dialog?: Controller["dialog"]): void {
    this.dialog = dialog;
    this.onChange();
  }

  preview(preview: Preview | undefined): void {
    this.show({ preview, ways: undefined, message: undefined, sentence: undefined });
  }

  tell(text: string, tone: Message["tone"] = "plain"): void {
    this.show({ message: { text, tone } });
  }

  /** Change something that Undo leaves alone, and that leaves the screen as it is. */
  set(change: Partial<Session>): void {
    this.session = { ...this.session, ...change };
    this.keeper.keep(this.session, this.basis);
    this.show({});
  }

  /** Go to another position or mode. A change to the study can be undone. */
  go(session: Session, screen: Screen = {}): void {
    if (session.study !== this.session.study) {
      this.past.push(this.session);
      this.future = [];
    }
    this.arrive(session, screen);
  }

  private arrive(session: Session, screen: Screen = {}): void {
    if (session.mode !== this.session.mode) {
      this.holding = { ...this.holding, held: session.mode === "setup" ? "RWB" : undefined };
      this.erasing = false;
    }
    this.screen = screen;
    this.set(session);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Undo and Redo are for tiles, and leave the title alone. */
  private travel(from: Session[], to: Session[]): void {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.session);
    const { line, ply, dealt } = moment;
    const study = { ...moment.study, title: this.session.study.title };
    this.arrive(this.fitted({ ...this.session, study, line, ply, dealt, playing: false }));
  }

  /** Leave the session behind in a copy of its own, as another tab may replace the one it shares. */
  private setAside(): void {
    this.keeper.keep(this.session, this.basis);
    this.keeper.follow();
  }

  /** Put another game on the board. The present one stays among the kept games. */
  replace(session: Session, kept?: Kept): void {
    if (!sessions.isBlank(this.session)) this.setAside();
    if (kept) this.keeper.follow(kept);
    const text = phrase("The game before is kept in the menu.");
    const saysSo = sessions.isUnsaved(this.session) && !this.keeper.isAtRisk;
    [this.past, this.future, this.notice] = [[], [], undefined];
    this.games += 1;
    this.arrive(this.fitted(session), saysSo ? { message: { text, tone: "plain" } } : {});
    if (!kept) this.openReview();
  }

  switchTo(mode: Mode): void {
    const [fault] = faultsOf(this.session.study);
    if (fault && mode !== "setup") return this.tell(fault, "bad");
    if (mode === this.session.mode) return;
    // A review is left for the end of the game, and the engine goes on only with the game itself.
    const last = lineOf(this.session).length;
    const ply = mode === "play" && this.session.mode === "review" ? last : this.session.ply;
    const playing = mode === "play" && this.session.dealt && !this.session.line && ply === last;
    this.go({ ...this.session, mode, ply, playing });
    this.openReview();
  }

  /** Step along the preview if there is one, and else along the line. */
  step(by: number): void {
    const { preview } = this.screen;
    if (!preview) return this.go(sessions.stepTo(this.session, this.session.ply + by));
    const step = Math.max(0, Math.min(preview.step + by, preview.tiles.length));
    this.preview({ ...preview, step });
  }

  /** Begin with the first turning point, unless the user has stepped to another move. */
  openReview(): void {
    const [first] = this.review?.turningPoints ?? [];
    const isAtEnd = this.session.ply === this.review?.moves.length;
    if (this.session.mode !== "review" || !first || !isAtEnd) return;
    this.go(sessions.stepTo(this.session, first));
  }

  retry(number: number): void {
    this.go(sessions.stepTo(this.session, number - 1), { retry: { number } });
  }

  /** Take up `path` under Analyse, as a variation if it leaves the game. */
  explore(path: Line): void {
    const before = this.game;
    const session = sessions.explore(this.session, path);
    const staysOn = session.mode === "review" && passesThrough(lineOf(this.session), path);
    this.go(staysOn ? session : { ...session, mode: "analysis" }, { isFresh: true });
    this.announce(before);
  }

  play(tile: Tile): void {
    const [before, later] = [this.game, lineOf(this.session).length - this.session.ply - 1];
    const { study, ply } = this.session;
    this.go(sessions.playMove(this.session, tile), { isFresh: true });
    const mends = later > 0 && sessions.isRecording(this.session) && study !== this.session.study;
    if (mends) this.tellMended(ply + 1 + later - this.session.ply);
    else this.announce(before);
  }

  /** Make the line on show the game, with the later moves of the game that can still follow. */
  mend(): void {
    const { length } = mainLine(this.session.study);
    this.go(sessions.mend(this.session, lineOf(this.session)));
    this.tellMended(length - this.session.ply);
  }

  private tellMended(dropped: number): void {
    if (dropped <= 0) return this.tell(phrase("Corrected. The later moves are kept."), "good");
    this.tell(
      plural(
        "Corrected. The last move no longer fits: lay it again.",
        "Corrected. The last {n} moves no longer fit: lay them again.",
        dropped,
      ),
    );
  }

  private announce(before: Game): void {
    const made = completedBy(this.game.board, this.path.at(-1)!)
      .map((hexagon) => hexagon.colour)
      .filter((colour) => before.players.includes(colour));
    const players = listing([...new Set(made)].map(playerName));
    if (this.game.deal !== before.deal && this.session.study.assumed) {
      this.tell(phrase("That tile tells of another deal, so the guess at the hands has changed."));
    } else if (made.length) {
      const cheer = plural("A hexagon for {players}!", "{n} hexagons for {players}!", made.length, {
        players,
      });
      this.tell(cheer, "good");
    }
  }

  /** Under Set up, start afresh from another table. Moves stay behind as a game of their own. */
  startFrom(study: Study): void {
    const dropsMoves = mainLine(this.session.study).length > 0;
    if (dropsMoves) this.setAside();
    this.go({ ...this.session, study, line: 0, ply: 0, dealt: false });
    if (dropsMoves) this.tell(phrase("The game now starts here. Undo brings the moves back."));
  }

  // From a press to a move.

  pick(kind: Kind, keepsHold = false): void {
    const letsGo = kind === this.holding.held && !keepsHold && this.session.mode !== "setup";
    this.holding = { ...this.holding, held: letsGo ? undefined : kind };
    this.erasing = false;
    this.show({ ways: undefined });
  }

  /** Turn the held tile, or go on to the next of the ways on offer. */
  turn(steps: number): void {
    const { ways } = this.screen;
    if (ways) {
      const index = (ways.index + steps + ways.faces.length) % ways.faces.length;
      return this.show({ ways: { ...ways, index } });
    }
    const { faces, held = KINDS.find((kind) => this.tray[kind]) } = this.holding;
    if (held) this.holding = { held, faces: { ...faces, [held]: turned(faces[held], steps) } };
    this.show({});
  }

  /** The faces that a press on an empty cell may mean, the likeliest first. */
  facesAt(cell: Cell): Face[] {
    const { game, holding } = this;
    if (this.session.mode !== "setup") {
      const advised = this.advice.map((move) => move.tile);
      const { retry } = this.screen;
      const answer = retry?.revealed ? this.reviewed?.why?.better.slice(0, 1) : undefined;
      return facesMeant(game, this.moves, cell, holding, answer ?? advised);
    }
    if (this.erasing || game.board.has(cell)) return [];
    const held = holding.held ?? "RWB";
    return [turnsOfHeld({ ...holding, held }, fitting(game.board, cell))[0] ?? holding.faces[held]];
  }

  /** A cell that was only `guessed` from a tap near it takes a second press. */
  press(cell: Cell, guessed = false): void {
    const { game, screen } = this;
    if (this.session.mode === "setup") {
      const laid = this.erasing ? undefined : game.board.get(cell);
      return this.setTile(cell, laid ? turned(laid, 1) : this.facesAt(cell)[0]);
    }
    if (screen.ways?.cell === cell) return this.lay([cell, screen.ways.faces[screen.ways.index]!]);
    const faces = this.facesAt(cell);
    const { held } = this.holding;
    const isOtherTile = held && !turnsOfHeld(this.holding, faces).length;
    if (faces.length === 1 && !guessed && !isOtherTile) return this.lay([cell, faces[0]!]);
    this.show({ ways: faces.length ? { cell, faces, index: 0 } : undefined, message: undefined });
    if (faces.length || game.board.has(cell)) return;
    const isWaiting = game.mover !== undefined && !this.moves.length;
    this.tell(isWaiting ? phrase("It is the engine’s turn.") : whyNoMove(game, cell), "bad");
  }

  lay(tile: Tile): void {
    const { retry } = this.screen;
    this.layings += 1;
    this.holding = { ...this.holding, held: undefined };
    if (retry) this.show({ retry: { number: retry.number, tile }, ways: undefined });
    else if (this.session.mode === "play") this.play(tile);
    else this.explore([...this.path, tile]);
  }

  setTile(cell: Cell, face: Face | undefined): void {
    if (this.session.mode !== "setup" || face === this.game.board.get(cell)) return;
    this.startFrom(withTile(this.session.study, this.game, cell, face));
  }
}
