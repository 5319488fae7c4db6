// What a review says of one move, in the panel and on the table.

const MOST_BETTER_SHOWN = 3;

/** @param {string} key @param {Tile[]} tiles @returns {Child[]} */
function tilesNamed(key, tiles) {
  const icons = tiles.slice(0, MOST_BETTER_SHOWN).map(tileIcon);
  return [tiles.length > 0 && make("span", { class: key }, ` ${say(`review.${key}`)} `, ...icons)];
}

/** @param {Remark} remark */
function remarkItem({ text, proved, better, instead }, withMoves = true) {
  const moves = withMoves
    ? [...tilesNamed("better", better), ...tilesNamed("instead", instead)]
    : [];
  // A fact of the rules needs no badge: no search stands behind it.
  const badge = better.length ? [certainty(proved), " "] : [];
  return make("p", { class: "remark" }, ...badge, text, ...moves.flatMap((part) => part || []));
}

/** @param {ReviewedMove} move */
const moveHeading = ({ number, mark, colour }) => [
  icon(colour),
  make("b", {}, say("board.move", { n: number, player: playerName(colour) }), make("i", {}, mark)),
];

/** @param {ReviewedMove | undefined} move @returns {Child[]} */
function moveCard(move) {
  if (!move) return [make("p", { class: "quiet" }, say("board.review.before"))];
  const chance =
    move.proved || move.chance === null
      ? ""
      : say("board.chance", { chance: percent(move.chance) });
  const again = action("board.retry", () => startRetry(move.number), {
    id: "retry",
    class: "primary",
    "aria-keyshortcuts": "A",
  });
  return [
    make("p", { class: "title" }, ...moveHeading(move), ...(move.mark ? [again] : [])),
    ...move.remarks.map((remark) => remarkItem(remark)),
    make("p", { class: "outlook" }, certainty(move.proved), " ", move.outlook, " ", chance),
  ];
}

/** @param {Review} review */
function remarkButtons({ moves }) {
  return moves
    .filter((move) => move.remarks.length)
    .map((move) =>
      make(
        "button",
        { "aria-current": move.number === state.ply, onclick: () => showMove(move.number) },
        make("p", { class: "title" }, ...moveHeading(move)),
        ...move.remarks.map((remark) => remarkItem(remark, false)),
      ),
    );
}

/** @param {ReviewedMove} move @param {Position} game */
function remarkMarks({ remarks }, { board }) {
  const better = remarks.flatMap((remark) => remark.better.slice(0, MOST_BETTER_SHOWN));
  const instead = remarks.flatMap((remark) => remark.instead.slice(0, MOST_BETTER_SHOWN));
  const tiles = [...better, ...instead];
  const firsts = tiles.filter((tile) => tile === tiles.find(([cell]) => cell === tile[0]));
  /** @param {Cell} cell */
  const room = (cell) =>
    neighbours(cell).find((near) => !board.has(near) && !tiles.some(([at]) => at === near)) ??
    neighbours(cell)[0];
  return [
    ...remarks
      .flatMap((remark) => remark.hexagons)
      .map((hexagon) => signAt(`wanted-${hexagon.colour}`, hexagon)),
    ...firsts
      .reverse()
      .map((tile) =>
        ghost(
          tile,
          better.includes(tile) ? "better" : "instead",
          board.has(tile[0]) ? room(tile[0]) : undefined,
        ),
      ),
  ];
}
