// One line of a study as a game file, and back.

import type { Scoring } from "../../rules/game";
import { type Colour, LETTER, type Tile, tileJson } from "../../rules/tiles";
import { phrase } from "../../ui/words";
import { evenDeal, handOf, sharedOut, USUAL_BOX } from "./deals";
import { gamesAlong } from "./replay";
import { faultsOf } from "./setup";
import { isStudy } from "./stored";
import { alike, type Box, type Line, mainLine, sharedMoves, type Study } from "./study";

const FORMAT = "hexsolve-game/1";
const MOST_LETTERS_IN_A_NAME = 60;

type TileJson = ReturnType<typeof tileJson>;

export interface GameFile {
  format: string;
  title?: string;
  box?: Box;
  scoring?: Scoring;
  hands_assumed?: boolean;
  players: { colour: Colour; hand?: Box & { solid: number } }[];
  board?: TileJson[];
  to_move?: Colour;
  moves?: (TileJson | "pass")[];
}

/** Whether a file without hands stands for the same deals as the study. */
const needsNoHands = ({ assumed, counted, start, box }: Study) =>
  assumed &&
  !counted?.length &&
  !start.board.length &&
  alike(start.hands, evenDeal(start.players, box));

/** A request to the engine is `withHands`, so that it searches the deal that is on show. */
export function gameFile(study: Study, line: Line, withHands = !needsNoHands(study)): GameFile {
  const { title, box, scoring, assumed, start } = study;
  const { hands } = gamesAlong(study, line)[0]!;
  const players = start.players.map((colour, seat) => {
    const { RWB, RBW, [LETTER[colour]]: solid } = hands[seat]!;
    return withHands ? { colour, hand: { RWB, RBW, solid } } : { colour };
  });
  return {
    format: FORMAT,
    ...(title && { title }),
    ...(!alike(box, USUAL_BOX) && { box }),
    ...(scoring === "points" && { scoring }),
    ...(assumed && withHands && { hands_assumed: true }),
    players,
    board: start.board.map(tileJson),
    to_move: start.players[start.turn],
    moves: line.map(tileJson),
  };
}

/** The game in a file as the board writes them. The other forms take the server's readers. */
export function readGameFile(text: string): Study | undefined {
  try {
    const study = studyOf(JSON.parse(text));
    return isStudy(study) && !faultsOf(study).length ? study : undefined;
  } catch {
    return undefined;
  }
}

function studyOf(file: GameFile): Study | undefined {
  const { title = "", box = USUAL_BOX, scoring = "hexagons" } = file;
  const tiles = (given: GameFile["moves"] = []) =>
    given.flatMap((move): Tile[] => (move === "pass" ? [] : [[move.at.join(), move.face]]));
  const players = file.players.map(({ colour }) => colour);
  const stated = file.players.flatMap(({ colour, hand }) =>
    hand ? [handOf(colour, hand.RWB, hand.RBW, hand.solid)] : [],
  );
  if (file.format !== FORMAT || (stated.length && stated.length < players.length)) return undefined;
  const board = tiles(file.board);
  const turn = file.to_move ? players.indexOf(file.to_move) : board.length % players.length;
  const start = stated.length
    ? { players, hands: stated, board, turn }
    : sharedOut({ players, hands: evenDeal(players, box), board, turn }, box, []);
  const assumed = !stated.length || file.hands_assumed === true;
  return { title, box, scoring, assumed, start, lines: [tiles(file.moves)] };
}

/** After the title, or else the file, or else the hour. A variation tells where it branches off. */
export function downloadName(study: Study, line: Line, file: string | null | undefined): string {
  const named = study.title || file?.replace(/\.[^.]*$/, "") || "";
  const words = named.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const now = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const name =
    [...words.join("-")].slice(0, MOST_LETTERS_IN_A_NAME).join("") ||
    phrase("game-{date}", { date: now.slice(0, 16).replace("T", "-").replace(":", "") });
  if (line === mainLine(study)) return `${name}.json`;
  const move = sharedMoves(line, mainLine(study)) + 1;
  return `${phrase("{name}-variation-{move}", { name, move })}.json`;
}
