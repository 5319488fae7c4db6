// The positions along a line of moves.
//
// Where nobody counted the hands, every deal is followed side by side, and a line is shown under the
// most even one that makes all of it legal, as formats/json/deal.py does for a file without hands.

const PATTERNS = KINDS.filter((kind) => kind.length > 1);
const ONE_OF_EACH = Object.fromEntries(KINDS.map((kind) => [kind, 1]));
const MOST_DEALS = 500;
const MOST_STARTS_KEPT = 20;

/** @type {Map<string, Step>} */
const firstSteps = new Map();

/** @param {Hand} hand */
const multicolour = (hand) => sum(PATTERNS.map((kind) => hand[kind]));
/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];
/** Equality of plain data. @param {unknown} one @param {unknown} other */
const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Every way to share out the patterns of `hands` among hands of the same sizes, the nearest first.
 * @param {Hand[]} hands
 */
function otherDeals(hands) {
  const sizes = hands.map(multicolour);
  const plain = sum(hands.map((hand) => hand.RWB));
  /** @type {number[][]} */
  let splits = [[]];
  for (const size of sizes.slice(0, -1)) {
    splits = splits.flatMap((split) => upTo(size + 1).map((count) => [...split, count]));
  }
  /** @param {number[]} split */
  const distance = (split) => sum(split.map((count, seat) => (count - hands[seat].RWB) ** 2));
  return splits
    .map((split) => [...split, plain - sum(split)])
    .filter((split) => split.every((count, seat) => count >= 0 && count <= sizes[seat]))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_DEALS)
    .map((split) => split.map((RWB, seat) => ({ ...hands[seat], RWB, RBW: sizes[seat] - RWB })));
}

/**
 * @param {Study} study
 * @param {Board} board
 * @param {{deal: number, hands: Hand[], turn: number}[]} dealt
 * @returns {Step}
 */
function stepOn({ start: { players }, scoring }, board, dealt) {
  const fits = players.map((colour) => legalTiles(board, colour, ONE_OF_EACH));
  const kinds = fits.map((tiles) => [...new Set(tiles.map(([, face]) => kindOf(face)))]);
  const games = dealt.map(({ deal, hands, turn }) => {
    const seats = players.map((_, later) => (turn + later) % players.length);
    const mover = seats.find((seat) => kinds[seat].some((kind) => hands[seat][kind] > 0));
    return { players, scoring, board, hands, turn, deal, mover };
  });
  return { board, fits, games, next: new Map() };
}

/**
 * The moves of `game`, which is one of the games of `step`.
 * @param {Step} step @param {Position} game
 */
function movesIn(step, { mover, hands }) {
  return mover === undefined
    ? []
    : step.fits[mover].filter(([, face]) => hands[mover][kindOf(face)] > 0);
}

/**
 * The step after a tile. It has no games if no deal allows the tile.
 * @param {Study} study @param {Step} step @param {Tile} tile
 */
function stepAfter(study, step, [cell, face]) {
  const known = step.next.get(`${cell} ${face}`);
  if (known) return known;
  const kind = kindOf(face);
  // The first tile may lie anywhere.
  const allowed = step.fits.map((tiles) =>
    tiles.some((tile) => tile[1] === face && (tile[0] === cell || !step.board.size)),
  );
  const dealt = step.games.flatMap(({ deal, hands, mover }) => {
    if (mover === undefined || !allowed[mover] || !hands[mover][kind]) return [];
    const left = [...hands];
    left[mover] = { ...hands[mover], [kind]: hands[mover][kind] - 1 };
    return [{ deal, hands: left, turn: (mover + 1) % hands.length }];
  });
  const next = stepOn(study, withTiles(step.board, [[cell, face]]), dealt);
  step.next.set(`${cell} ${face}`, next);
  return next;
}

/**
 * The step before each move of `line`, and the one after the last.
 * @param {Study} study @param {Line} line
 */
function stepsAlong(study, line) {
  const { start, assumed, scoring } = study;
  const key = JSON.stringify([start, assumed, scoring]);
  let step = firstSteps.get(key);
  if (!step) {
    const deals = assumed ? otherDeals(start.hands) : [start.hands];
    const dealt = deals.map((hands, deal) => ({ deal, hands, turn: start.turn }));
    if (firstSteps.size >= MOST_STARTS_KEPT) firstSteps.clear();
    firstSteps.set(key, (step = stepOn(study, new Map(start.board), dealt)));
  }
  const steps = [step];
  for (const tile of line) steps.push((step = stepAfter(study, step, tile)));
  return steps;
}

/**
 * The position before each move of `line` and after the last; none if the line is illegal.
 * @param {Study} study @param {Line} line
 */
function positionsAlong(study, line) {
  const steps = stepsAlong(study, line);
  const deal = steps[line.length].games[0]?.deal;
  return steps.flatMap((step) => step.games.find((game) => game.deal === deal) ?? []);
}

/** @param {Study} study */
const isLegal = (study) => study.lines.every((line) => positionsAlong(study, line).length);
