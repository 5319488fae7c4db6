// Sessions as they are stored, by this release and by earlier ones.

import { COLOURS, isSolid, isTile, KINDS, sum } from "../../rules/tiles";
import type { BoardData } from "./data";
import { multicolour, USUAL_BOX } from "./deals";
import { isLegal } from "./replay";
import { MODES, PERSON, type Session, sessionOf } from "./session";
import { alike, type Line, type Start, type Study } from "./study";

export const VERSION = 2;
const MOST_TILES = 500;

export interface Kept {
  version: typeof VERSION;
  /** It starts with the time, so that ids sort by age. */
  id: string;
  time: number;
  /** The key of the board, and the state of its file, that the session goes on from. */
  board: string;
  basis: string | null;
  session: Session;
}

/** hexsolve 0.2.0 kept unsaved work under "board/ID". */
interface Draft extends Pick<Session, "study" | "line" | "ply" | "mode"> {
  version: 1;
  file: string;
  time: number;
  seats?: Partial<Session["seats"]>;
}

/** hexsolve 0.1.0 kept one record under the key of the game that its page was made from. */
type GameRecord = Start & { title: string; moves: Line };

const isCount = (value: number) => Number.isInteger(value) && value >= 0 && value <= MOST_TILES;

/** It may throw on what is not even shaped like a study. */
export function isStudy(study: Study | undefined): study is Study {
  if (!study) return false;
  const { players, hands, board, turn } = study.start;
  return (
    typeof study.title === "string" &&
    ["hexagons", "points"].includes(study.scoring) &&
    players.length > 1 &&
    COLOURS.filter((colour) => players.includes(colour)).length === players.length &&
    players.every((_, seat) => KINDS.every((kind) => isCount(hands[seat]![kind]))) &&
    [study.box.RWB, study.box.RBW].every(isCount) &&
    turn in players &&
    study.lines.length > 0 &&
    [board, ...study.lines].every((tiles) => tiles.every(isTile)) &&
    isLegal(study)
  );
}

/** The record held no box, so that of another game than the page's is guessed. */
function draftOf(file: string, record: GameRecord, data: BoardData): Draft {
  const { title, players, hands, board, turn, moves } = record;
  const start = { players, hands, board, turn };
  const tiles = board.filter(([, face]) => !isSolid(face)).length + sum(hands.map(multicolour));
  const box = { ...USUAL_BOX, RWB: Math.max(USUAL_BOX.RWB, tiles - USUAL_BOX.RBW) };
  const rules =
    file === data.key
      ? { ...data.study, assumed: data.study.assumed && alike(start, data.study.start) }
      : { box, scoring: "hexagons" as const, assumed: false };
  const study = { ...rules, title, start, lines: [moves] };
  return { version: 1, file, time: 0, study, line: 0, ply: moves.length, mode: "analysis" };
}

function keptOf(id: string, { file, time, study, line, ply, mode, seats }: Draft, data: BoardData) {
  const usual = sessionOf(study, mode, data.live?.level ?? PERSON);
  const session = { ...usual, line, ply, seats: { ...usual.seats, ...seats }, saved: [] };
  return { version: VERSION, id, time, board: file, basis: null, session } satisfies Kept;
}

/** The session in a stored value, whichever release wrote it, or undefined if there is none. */
export function readKept(id: string, value: unknown, data: BoardData): Kept | undefined {
  try {
    const stored = value as Kept | Draft | GameRecord;
    const later = "version" in stored ? stored : draftOf(id.replace(/^0-/, ""), stored, data);
    const kept = later.version === 1 ? keptOf(id, later, data) : later;
    const { study, line, ply, mode } = kept.session;
    const isSound = isStudy(study) && MODES.includes(mode) && ply <= study.lines[line]!.length;
    return kept.version === VERSION && isSound ? kept : undefined;
  } catch {
    return undefined;
  }
}
