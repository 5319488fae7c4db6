// Signs that are drawn on the table.

/** From the units of a label to those of the table: the least, and the most for small cells. */
const LABEL_SCALES = [0.04, 0.07];

/** How wide a cell is on the screen. */
const cellPixels = () => table.buttons.get(table.cursor)?.getBoundingClientRect().width || Infinity;

/** @param {Point} at @param {string} text @param {string} className */
function label([x, y], text, className, scale = LABEL_SCALES[0]) {
  const width = 7 * text.length + 7;
  return make(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})`, class: `label ${className}` },
    make("rect", { x: -width / 2, y: -7.5, width, height: 15, rx: 7.5 }),
    make("text", { y: 4 }, text),
  );
}

/** @param {Cell} cell */
const coordinates = (cell) => label(centre(cell), cell, "coordinates");

/**
 * A tile that could be laid. If its cell is taken, it leans out so that both can be seen.
 * @param {Tile} tile @param {string} className @param {Cell} [towards] The neighbour that it leans to.
 */
function ghost([cell, face], className, towards) {
  const at = towards ? centre(cell, cell, towards, towards, towards) : centre(cell);
  const scale = towards ? 0.8 : 1;
  return make(
    "g",
    { class: `ghost ${className}`, "data-tile": `${cell} ${face}` },
    // The green ring is advice, which a move that a remark merely mentions is not.
    piece(className === "instead" ? "legal" : "block", at, undefined, scale),
    piece(face, at, undefined, 0.74 * scale),
  );
}

/** A tile in full, where it would lie, in a ring that tells how it was judged. @param {Tile} tile */
function trial([cell, face], verdict = "") {
  const ring = { good: "block", worse: "reply", same: "reply" }[verdict] ?? "shaded";
  const pieces = [piece(ring, centre(cell), undefined, 1.4), piece(face, centre(cell))];
  return make("g", { class: "trial", "data-tile": `${cell} ${face}` }, ...pieces);
}

/** The first of each cell's moves, with its value. @param {Advice[]} moves The best first. */
function adviceMarks(moves) {
  const shown = moves.filter((move) => move === moves.find(({ tile }) => tile[0] === move.tile[0]));
  if (!shown.length) return [];
  const scale = Math.min(Math.max(LABEL_SCALES[0], 1.6 / cellPixels()), LABEL_SCALES[1]);
  const values = shown.map((move) => {
    const [x, y] = centre(move.tile[0]);
    return label(
      [x, y + 0.52 + 7.5 * scale],
      leadText(move),
      move.exact ? "proved" : "estimated",
      scale,
    );
  });
  return [
    ...shown.map((move) => ghost(move.tile, move === moves[0] ? "best" : "other")),
    ...values.reverse(), // the best on top
  ];
}

/** @param {Valued} value */
function leadText({ lead, bonus, exact }) {
  const signed = lead > 0 ? `+${lead}` : String(lead).replace("-", "−");
  if (!exact) return `≈${signed}`;
  return lead || !bonus ? signed : `${bonus > 0 ? "+" : "−"}${say("board.bonus")}`;
}

/** @type {WeakMap<Position, Threat[]>} */
const knownThreats = new WeakMap();

/** @param {Position} game */
function threatsIn(game) {
  const found = knownThreats.get(game) ?? threats(game);
  knownThreats.set(game, found);
  return found;
}

/** The empty cells next to the table that no tile left fits. @param {Position} game */
function deadCells({ board, hands }) {
  /** @param {Face} face */
  const left = (face) => hands.some((hand) => hand[kindOf(face)] > 0);
  return frontier(board.keys()).filter((cell) => !fitting(board, cell).some(left));
}
