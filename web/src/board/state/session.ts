// A session is all that the board keeps between visits. These functions give the one after a change.

import type { Scoring } from "../../rules/game";
import type { Colour, Tile } from "../../rules/tiles";
import type { Review } from "./data";
import { evenDeal, shuffledDeal } from "./deals";
import { type Game, gamesAlong, legalPart, moverOf } from "./replay";
import {
  type Box,
  fingerprint,
  type Line,
  mainLine,
  passesThrough,
  type Study,
  tileCount,
  withMainLine,
  withoutBranch,
  withPath,
} from "./study";

export const MODES = ["play", "analysis", "review", "setup"] as const;
export type Mode = (typeof MODES)[number];

export const PERSON = "person";
/** For each colour, PERSON or the name of a level. */
export type Seats = Record<Colour, string>;
export const PEOPLE: Seats = { red: PERSON, white: PERSON, blue: PERSON };

export interface Session {
  study: Study;
  /** The line that the arrows follow, and how many of its moves are on the table. */
  line: number;
  ply: number;
  mode: Mode;
  seats: Seats;
  /** Whether the engine makes its moves. Looking back through a game pauses it. */
  playing: boolean;
  /** Whether the tiles were dealt on the screen, and not at a real table. */
  dealt: boolean;
  /** The fingerprints of the lines that a file holds. */
  saved: readonly string[];
  reviews: Readonly<Record<string, Review>>;
  show: { engine: boolean; threats: boolean; dead: boolean; coordinates: boolean };
}

/** A session at the end of a game. Whoever has the move there is a person. */
export function sessionOf(study: Study, mode: Mode, rivals: string): Session {
  const line = mainLine(study);
  const end = gamesAlong(study, line).at(-1)!;
  const person = end.mover === undefined ? end.players[0]! : moverOf(end);
  return {
    study,
    line: 0,
    ply: line.length,
    mode,
    seats: { red: rivals, white: rivals, blue: rivals, [person]: PERSON },
    playing: false,
    dealt: false,
    saved: [fingerprint(study, line)],
    reviews: {},
    show: { engine: true, threats: true, dead: true, coordinates: false },
  };
}

export interface NewGame {
  players: readonly Colour[];
  seats: Seats;
  box: Box;
  scoring: Scoring;
  deal: "shuffled" | "even" | "real";
}

export function newGame({ players, seats, box, scoring, deal }: NewGame): Session {
  const hands = (deal === "shuffled" ? shuffledDeal : evenDeal)(players, box);
  const start = { players, hands, board: [], turn: 0 };
  const isReal = deal === "real";
  const study = { title: "", box, scoring, assumed: isReal, start, lines: [[]] };
  const session = sessionOf(study, "play", PERSON);
  return { ...session, seats: isReal ? PEOPLE : seats, playing: true, dealt: !isReal };
}

/** The choices for another game like this one. */
export function sameAgain(session: Session): NewGame {
  const { box, scoring, start } = session.study;
  const deal = isRecording(session) ? "real" : "shuffled";
  return { players: start.players, seats: session.seats, box, scoring, deal };
}

/** Another game between the same players, which the next of them starts. */
export function rematch(session: Session): Session {
  const choices = sameAgain(session);
  return newGame({ ...choices, players: [...choices.players.slice(1), choices.players[0]!] });
}

export const lineOf = (session: Session): Line => session.study.lines[session.line]!;
export const pathOf = (session: Session): Line => lineOf(session).slice(0, session.ply);
export const gamesOf = (session: Session): Game[] => gamesAlong(session.study, lineOf(session));

export const peopleIn = ({ study, seats }: Session): Colour[] =>
  study.start.players.filter((colour) => seats[colour] === PERSON);
export const isPeopleOnly = (session: Session): boolean =>
  peopleIn(session).length === session.study.start.players.length;
/** Whether Play follows a game at a real table. */
export const isRecording = (session: Session): boolean => isPeopleOnly(session) && !session.dealt;

export const personMoves = ({ seats }: Session, game: Game): boolean =>
  game.mover !== undefined && seats[moverOf(game)] === PERSON;
export const engineMoves = ({ seats }: Session, game: Game): boolean =>
  game.mover !== undefined && seats[moverOf(game)] !== PERSON;

export const isBlank = ({ study }: Session): boolean => !tileCount(study) && !study.title;
/** Whether no file holds one of the `lines`. */
export const isUnsaved = (session: Session, lines = session.study.lines): boolean =>
  !isBlank(session) &&
  lines.some((line) => !session.saved.includes(fingerprint(session.study, line)));

/** Show the position after `path`, staying on the present line if that leads through it. */
export function goTo(session: Session, path: Line, study = session.study): Session {
  const present = study.lines.indexOf(lineOf(session));
  const stays = present >= 0 && passesThrough(lineOf(session), path);
  const line = stays ? present : study.lines.findIndex((each) => passesThrough(each, path));
  return { ...session, study, line, ply: path.length };
}

export function stepTo(session: Session, ply: number, line = session.line): Session {
  const last = session.study.lines[line]!.length;
  return { ...session, line, ply: Math.max(0, Math.min(ply, last)), playing: false };
}

/** Go along `path`, which becomes a variation if it leaves the lines that there are. */
export const explore = (session: Session, path: Line): Session =>
  goTo(session, path, withPath(session.study, path));

/**
 * Correct a slip in the main line: `path` replaces its beginning, and the later moves follow for
 * as long as they are legal. The old line is kept only if some of its moves could not.
 */
export function mend(session: Session, path: Line): Session {
  const old = mainLine(session.study);
  const mended = legalPart(session.study, [...path, ...old.slice(path.length)]);
  const lines = withMainLine(withPath(session.study, mended), mended).lines.filter(
    (line) => line !== old || mended.length < old.length || passesThrough(old, mended),
  );
  return { ...session, study: { ...session.study, lines }, line: 0, ply: mended.length };
}

/** A game against the engine from an empty table is played with the hands on show. */
export const isAboutToDeal = (session: Session): boolean =>
  session.mode === "play" && !isPeopleOnly(session) && !tileCount(session.study);

/** A move under Play, where the line that is played is the game. */
export function playMove(session: Session, tile: Tile): Session {
  const path = [...pathOf(session), tile];
  const isSlip = session.line === 0 && !passesThrough(lineOf(session), path);
  if (isRecording(session) && isSlip) return mend(session, path);
  const deals = isAboutToDeal(session);
  const study = withPath(deals ? { ...session.study, assumed: false } : session.study, path);
  const next = { ...session, playing: true, dealt: session.dealt || deals };
  return { ...next, study: withMainLine(study, path), line: 0, ply: path.length };
}

/** The number of moves after which a person last had the choice, or -1. */
export const lastChoice = (session: Session): number =>
  gamesOf(session)
    .slice(0, session.ply)
    .map((game) => personMoves(session, game))
    .lastIndexOf(true);

/** Moves that other moves follow or branch from are only stepped back over. */
export function takeBack(session: Session): Session {
  const { study } = session;
  const path = lineOf(session).slice(0, lastChoice(session) + 1);
  const lines = study.lines.filter((line) => passesThrough(line, path));
  const isLoose = session.ply === lineOf(session).length && lines.length === 1;
  return goTo(session, path.slice(0, -1), isLoose ? withoutBranch(study, path) : study);
}

/** Seat people everywhere, with tiles that are `dealt` here or else lie on a real table. */
export function seatPeople(session: Session, dealt: boolean): Session {
  const { study } = session;
  const { players } = study.start;
  const isNew = !tileCount(study);
  const hands = isNew
    ? (dealt ? shuffledDeal : evenDeal)(players, study.box)
    : gamesOf(session)[0]!.hands;
  // Hands that a file states, or that were counted, hold at a real table too.
  const assumed = dealt ? study.assumed && !isNew : study.assumed || session.dealt || isNew;
  const [start, counted] = [{ ...study.start, hands }, isNew ? undefined : study.counted];
  return { ...session, seats: PEOPLE, dealt, study: { ...study, assumed, counted, start } };
}
