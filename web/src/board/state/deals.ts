// Sharing out the box.

import { type Colour, type Hand, kindOf, LETTER, sum } from "../../rules/tiles";
import type { Box, Start, Study } from "./study";

export const PATTERNS = ["RWB", "RBW"] as const;
export const USUAL_BOX: Box = { RWB: 24, RBW: 24 };
const MOST_DEALS = 500;

export const multicolour = (tiles: Box): number => tiles.RWB + tiles.RBW;

export function handOf(colour: Colour, RWB: number, RBW: number, solid: number): Hand {
  return { RWB, RBW, R: 0, W: 0, B: 0, [LETTER[colour]]: solid };
}

/** Each seat's share of the box, as even as can be, with its solid. */
export function evenDeal(players: readonly Colour[], box: Box): Hand[] {
  return players.map((colour, seat) => {
    const share = (total: number) => Math.ceil((total - seat) / players.length) || 0;
    return handOf(colour, share(box.RWB), share(multicolour(box)) - share(box.RWB), 1);
  });
}

export function shuffledDeal(players: readonly Colour[], box: Box): Hand[] {
  let [plain, left] = [box.RWB, multicolour(box)];
  return evenDeal(players, box).map((hand) => {
    let RWB = 0;
    for (let drawn = 0; drawn < multicolour(hand); drawn++) {
      if (Math.random() * left-- < plain - RWB) RWB++;
    }
    plain -= RWB;
    return { ...hand, RWB, RBW: multicolour(hand) - RWB };
  });
}

/** The deals that a study stands for: its own first, and then the others from the nearest on. */
export function possibleDeals({ assumed, counted = [], start }: Study): (readonly Hand[])[] {
  const { hands, players } = start;
  if (!assumed) return [hands];
  const choices = hands.map((hand, seat) =>
    counted.includes(players[seat]!) ? [hand.RWB] : [...Array(multicolour(hand) + 1).keys()],
  );
  let splits: number[][] = [[]];
  for (const counts of choices.slice(0, -1)) {
    splits = splits.flatMap((split) => counts.map((count) => [...split, count]));
  }
  const plain = sum(hands.map((hand) => hand.RWB));
  const distance = (split: number[]) => sum(split.map((n, seat) => (n - hands[seat]!.RWB) ** 2));
  return splits
    .filter((split) => choices.at(-1)!.includes(plain - sum(split)))
    .map((split) => [...split, plain - sum(split)])
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_DEALS)
    .map((split) =>
      hands.map((hand, seat) => ({
        ...hand,
        RWB: split[seat]!,
        RBW: multicolour(hand) - split[seat]!,
      })),
    );
}

/** How many tiles of a kind the table and the hands have together. */
export function inPlay({ board, hands }: Start, kind: keyof Hand): number {
  return board.filter(([, face]) => kindOf(face) === kind).length + sum(hands.map((h) => h[kind]));
}

/**
 * Let the hands that nobody has `counted` share what is left of the box, changing them little.
 * A tile leaves the fullest hand and joins the emptiest; the next to move keeps the most.
 */
export function sharedOut(start: Start, box: Box, counted: readonly Colour[]): Start {
  const { players, board, turn } = start;
  const hands = start.hands.map((hand) => ({ ...hand }));
  const guesses: Hand[] = [];
  for (const seat of players.map((_, later) => (turn + later) % players.length)) {
    const [colour, hand] = [players[seat]!, hands[seat]!];
    if (counted.includes(colour)) continue;
    hand[LETTER[colour]] = Number(!board.some(([, face]) => kindOf(face) === LETTER[colour]));
    guesses.push(hand);
  }
  const bySize = () => [...guesses].sort((a, b) => multicolour(a) - multicolour(b));
  for (const kind of PATTERNS) {
    const missing = box[kind] - inPlay(start, kind);
    for (let count = 0; count < Math.abs(missing); count++) {
      const hand =
        missing > 0
          ? bySize()[0]
          : bySize()
              .filter((each) => each[kind])
              .at(-1);
      if (hand) hand[kind] += Math.sign(missing);
    }
  }
  return { ...start, hands };
}
