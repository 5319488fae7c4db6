// Setting up: a real table is copied with its tiles in any order, and the hands are stated.

import { inOnePiece, mismatchedSides } from "../../rules/board";
import type { Cell } from "../../rules/hexes";
import { type Colour, COLOURS, type Face, type Kind, LETTER } from "../../rules/tiles";
import { phrase, plural } from "../../ui/words";
import { evenDeal, handOf, inPlay, multicolour, PATTERNS, sharedOut } from "./deals";
import { type Game, gamesAlong, isLegal } from "./replay";
import type { Box, Line, Start, Study } from "./study";

const tilesInPlay = (start: Start) => inPlay(start, "RWB") + inPlay(start, "RBW");

/** What keeps a study from being a game, in words. */
export function faultsOf({ box, start, counted }: Study): string[] {
  const board = new Map(start.board);
  const faults = [];
  if (start.board.some((tile) => mismatchedSides(board, tile).length)) {
    faults.push(phrase("The sides marked ✗ do not match. Turn a tile or erase it."));
  }
  if (!inOnePiece(board)) faults.push(phrase("The table must be in one piece."));
  // A file may have another split than its box, but under Set up that is a slip.
  const extra = counted
    ? Math.max(...PATTERNS.map((kind) => inPlay(start, kind) - box[kind]))
    : tilesInPlay(start) - multicolour(box);
  if (extra > 0) {
    faults.push(
      plural(
        "The table and the hands have {n} tile too many for the box. Correct a hand, or the box.",
        "The table and the hands have {n} tiles too many for the box. Correct a hand, or the box.",
        extra,
      ),
    );
  }
  if (COLOURS.some((c) => inPlay(start, LETTER[c]) > Number(start.players.includes(c)))) {
    faults.push(phrase("Each player has one solid tile, in their own colour."));
  }
  return faults;
}

/** The players whose hands are known. */
export const countedIn = (study: Study): readonly Colour[] =>
  study.assumed ? (study.counted ?? []) : study.start.players;

function withGuesses(study: Study, start: Start, counted: readonly Colour[]): Study {
  const assumed = counted.length < start.players.length;
  return { ...study, assumed, counted, start: sharedOut(start, study.box, counted) };
}

/** Hands that were dealt from a full box cannot stay right when the table changes. */
function stillCounted(study: Study): readonly Colour[] {
  const isFull = tilesInPlay(study.start) === multicolour(study.box);
  return study.counted ?? (isFull ? [] : countedIn(study));
}

const startOf = ({ players, hands, board, turn }: Game): Start => ({
  players,
  hands,
  board: [...board],
  turn,
});

/** A study without moves, from the position of `game` with a tile laid, turned or removed. */
export function withTile(study: Study, game: Game, cell: Cell, face: Face | undefined): Study {
  const tiles = new Map(game.board);
  if (face) tiles.set(cell, face);
  else tiles.delete(cell);
  const added = tiles.size - game.board.size;
  const turn = (game.turn + added + game.players.length) % game.players.length;
  const start = { ...startOf(game), board: [...tiles], turn };
  const bare = { ...study, start, lines: [[]] };
  return added ? withGuesses(bare, start, stillCounted(study)) : bare;
}

export function withTurn(study: Study, game: Game, turn: number): Study {
  return { ...study, start: { ...startOf(game), turn }, lines: [[]] };
}

/** Each colour keeps its hand and its turn. A newcomer takes over those of the one who left. */
export function withPlayers(study: Study, game: Game, players: readonly Colour[]): Study {
  const leaver = game.players.findIndex((colour) => !players.includes(colour));
  const seats = players.map((c) => (game.players.includes(c) ? game.players.indexOf(c) : leaver));
  const start = { ...startOf(game), players, turn: Math.max(0, seats.indexOf(game.turn)) };
  const bare = { ...study, lines: [[]] };
  if (players.length !== game.players.length) {
    return withGuesses(bare, { ...start, hands: evenDeal(players, study.box) }, []);
  }
  const hands = seats.map((seat, index) => {
    const hand = game.hands[seat]!;
    return seat === leaver ? handOf(players[index]!, hand.RWB, hand.RBW, 1) : hand;
  });
  const counted = study.counted?.map((c) => players[seats.indexOf(game.players.indexOf(c))]!);
  return { ...bare, counted, start: { ...start, hands } };
}

// The changes below keep the moves, and give undefined if the moves contradict them.

/** The start under the deal that `line` is shown with. */
const dealtFor = (study: Study, line: Line) => startOf(gamesAlong(study, line)[0]!);
const ifLegal = (study: Study) => (isLegal(study) ? study : undefined);

/** Add to the count of a kind in a hand, which is then a counted one. */
export function withCount(study: Study, line: Line, colour: Colour, kind: Kind, more: number) {
  const start = dealtFor(study, line);
  const hands = start.hands.map((hand, seat) =>
    start.players[seat] === colour ? { ...hand, [kind]: hand[kind] + more } : hand,
  );
  const counted = [...new Set([...countedIn(study), colour])];
  return ifLegal(withGuesses(study, { ...start, hands }, counted));
}

export function withCounted(study: Study, line: Line, colour: Colour, isCounted: boolean) {
  const others = countedIn(study).filter((each) => each !== colour);
  const counted = isCounted ? [...others, colour] : others;
  return ifLegal(withGuesses(study, dealtFor(study, line), counted));
}

export function withBox(study: Study, line: Line, box: Box) {
  return ifLegal(withGuesses({ ...study, box }, dealtFor(study, line), countedIn(study)));
}
