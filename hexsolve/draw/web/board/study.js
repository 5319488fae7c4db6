// A study: a starting position and a tree of moves, kept as the lines from its root to its leaves.
// The first is the main line. Studies are plain data and never change, so undo just keeps old ones.

/** How many moves two lines have in common. @param {Line} one @param {Line} other */
function sharedMoves(one, other) {
  const index = one.findIndex((tile, ply) => !alike(tile, other[ply]));
  return index < 0 ? one.length : index;
}

/** @param {Line} line @param {Line} path */
const passesThrough = (line, path) => sharedMoves(path, line) === path.length;

/**
 * The study with `path` in its tree. A new line comes last, or just ahead of `overtaken`.
 * @param {Study} study @param {Line} path @param {Line} [overtaken]
 * @returns {Study}
 */
function withPath(study, path, overtaken) {
  if (study.lines.some((line) => passesThrough(line, path))) return study;
  const lines = [...study.lines];
  const extended = lines.findIndex((line) => passesThrough(path, line));
  if (extended >= 0) lines[extended] = path;
  else lines.splice(overtaken ? lines.indexOf(overtaken) : lines.length, 0, path);
  return { ...study, lines };
}

/**
 * The study without the last move of `path`, or anything that follows it.
 * @param {Study} study @param {Line} path
 * @returns {Study}
 */
function withoutBranch(study, path) {
  const stump = path.slice(0, -1);
  const first = study.lines.findIndex((line) => passesThrough(line, path));
  const lines = study.lines.filter((line) => !passesThrough(line, path));
  const heir = lines.findIndex((line) => passesThrough(line, stump));
  if (heir < 0) lines.splice(first, 0, stump);
  else if (heir > first) lines.splice(first, 0, ...lines.splice(heir, 1));
  return { ...study, lines };
}

/** @param {Study} study @param {Line} main @returns {Study} */
function withMainLine(study, main) {
  return { ...study, lines: [main, ...study.lines.filter((line) => line !== main)] };
}

/**
 * What a game file of one line would hold, as text to compare.
 * @param {Study} study @param {Line} line
 */
function fingerprint({ title, box, scoring, assumed, start }, line) {
  return JSON.stringify([title, box, scoring, assumed, start, line]);
}

/** @param {Study} study */
const tileCount = ({ start, lines }) => start.board.length + lines[0].length;

/**
 * Each seat's share of the box, as even as can be, with its solid.
 * @param {Colour[]} players @param {Hand} box
 * @returns {Hand[]}
 */
function evenDeal(players, box) {
  /** @param {number} total @param {number} seat */
  const share = (total, seat) => Math.floor((total + players.length - 1 - seat) / players.length);
  return players.map((colour, seat) => {
    const RWB = share(box.RWB, seat);
    return handOf(colour, RWB, share(multicolour(box), seat) - RWB, 1);
  });
}

/** @param {Colour[]} players @param {Hand} box @returns {Hand[]} */
function shuffledDeal(players, box) {
  let [plain, left] = [box.RWB, multicolour(box)];
  return evenDeal(players, box).map((hand) => {
    const size = multicolour(hand);
    let RWB = 0;
    for (let drawn = 0; drawn < size; drawn++) {
      if (Math.random() * left-- < plain - RWB) RWB++;
    }
    plain -= RWB;
    return { ...hand, RWB, RBW: size - RWB };
  });
}

/** @param {Colour} colour @param {number} RWB @param {number} RBW @param {number} solid */
function handOf(colour, RWB, RBW, solid) {
  return { RWB, RBW, R: 0, W: 0, B: 0, [LETTER[colour]]: solid };
}

/**
 * What keeps a study from being a game, in words.
 * @param {Study} study
 */
function faultsOf({ box, start: { board, hands, players } }) {
  const tiles = new Map(board);
  /** @param {string} kind */
  const total = (kind) =>
    board.filter(([, face]) => kindOf(face) === kind).length + sum(hands.map((hand) => hand[kind]));
  const extra = sum(PATTERNS.map(total)) - multicolour(box);
  const spareSolid = Object.entries(LETTER).some(
    ([colour, kind]) => total(kind) > Number(players.includes(colour)),
  );
  return [
    board.some((tile) => mismatchedSides(tiles, tile).length) ? say("board.wrong.sides") : "",
    inOnePiece(tiles) ? "" : say("wrong.pieces"),
    extra > 0 ? say("board.wrong.box", { n: extra }) : "",
    spareSolid ? say("board.wrong.solids") : "",
  ].filter(Boolean);
}
