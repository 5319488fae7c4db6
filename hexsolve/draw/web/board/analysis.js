// Analysis: every seat is the user's. Threats, blocks and dead cells come from the rules on the page,
// and the best moves and the two maxima from the engine, if there is one.

const MOST_ANALYSES_KEPT = 300;

/** What the engine has said of each position, by its request. @type {Map<string, Analysis>} */
const analyses = new Map();
/** The rank of the move under the mouse or the keyboard, which is drawn above the others. */
let pointedRank = 0;

const analysisKey = () => JSON.stringify(shownRequest());
const engineIsOn = () => Boolean(DATA.live) && field("show-best").checked;
/** @returns {Analysis} */
const shownAnalysis = () => (engineIsOn() && analyses.get(analysisKey())) || {};
const bestMoves = () => shownAnalysis().moves ?? [];
/** @param {Position} game */
const shownThreats = (game) => (field("show-threats").checked ? threatsIn(game) : []);
/** @param {Position} game */
const shownDeadCells = (game) =>
  field("show-dead").checked && game.mover !== undefined ? deadCells(game) : [];

/** @param {Position} game @returns {Wish | undefined} */
function analysisWish(game) {
  if (!engineIsOn() || game.mover === undefined || shownAnalysis().done) return undefined;
  const key = analysisKey();
  /** @param {Analysis} news */
  const take = (news) => {
    const known = analyses.get(key) ?? {};
    // A search that starts over must first catch up with what the last one found.
    const proved = news.moves?.every((move) => move.exact);
    if (!proved && (news.nodes ?? Infinity) < (known.nodes ?? 0)) return;
    analyses.set(key, { ...known, ...news });
    for (const old of [...analyses.keys()].slice(0, -MOST_ANALYSES_KEPT)) analyses.delete(old);
    renderSoon();
  };
  return { route: "analysis", body: shownRequest(), take, finish: () => take({ done: true }) };
}

/** The lead, the chance of winning unless the result is proved, and which it is. @param {Valued} move */
function valueParts(move) {
  const proved = move.outcome !== "unknown";
  return [
    make("b", { class: "lead" }, leadText(move)),
    " ",
    make("span", { class: "chance" }, proved ? "" : percent(move.chance)),
    " ",
    certainty(proved, proved ? say(`board.proved.${move.outcome}`) : ""),
  ];
}

/** @param {Advice} move @param {number} rank */
function adviceRow(move, rank) {
  /** @param {number} pointed */
  const pointAt = (pointed) => () => {
    pointedRank = pointed;
    renderSoon();
  };
  const attributes = {
    class: "advice",
    "aria-keyshortcuts": rank ? undefined : "B",
    onclick: () => lay(move.tile),
    onpointerenter: pointAt(rank),
    onpointerleave: pointAt(0),
    onfocus: pointAt(rank),
    onblur: pointAt(0),
  };
  return make("button", attributes, tileIcon(move.tile), ...valueParts(move));
}

/** @param {Position} game @returns {Child[]} */
function engineParts(game) {
  if (game.mover === undefined) return [DATA.live && state.ply > 0 && reviewButton()];
  if (!DATA.live)
    return [make("p", { class: "quiet" }, say("board.help.lay"), " ", say("board.offline"))];
  if (!engineIsOn()) return [make("p", { class: "quiet" }, say("board.help.lay"))];
  const { moves = [], depth, done } = shownAnalysis();
  const player = moverName(game);
  const searching = !done && !engine.trouble;
  const reach = depth && !moves.every((move) => move.exact) ? say("board.depth", { n: depth }) : "";
  const bar = make("span", {
    class: game.players[game.mover],
    style: `width: ${100 * (moves[0]?.chance ?? 0)}%`,
  });
  return [
    make(
      "p",
      { class: "caption" },
      make(
        "span",
        {},
        say(game.scoring === "points" ? "board.best.points" : "board.best", { player }),
      ),
      make("span", { class: searching ? "thinking" : "" }, reach),
    ),
    make("div", { class: "gauge", "aria-hidden": true }, bar),
    make("div", { id: "best", "aria-busy": searching }, ...moves.map(adviceRow)),
  ];
}

/** @param {Threat} threat @param {Position} game */
function threatItem({ colour, at, blocks }, game) {
  const values = { rival: playerName(colour), at: `[${at}]`, n: blocks.length };
  const text = say(blocks.length ? "legend.threat" : "legend.unstoppable", values);
  const name = say("board.block", { player: moverName(game) });
  const buttons = blocks.map((tile) =>
    make(
      "button",
      { title: name, onclick: () => lay(tile) },
      tileIcon(tile),
      make("small", { "aria-hidden": true }, tile[0]),
    ),
  );
  return make("li", {}, make("p", {}, text), ...buttons);
}

/** @param {Position} game */
function maximaTable({ players }) {
  const { maxima } = shownAnalysis();
  if (!maxima) return undefined;
  /** @param {Bounds} [bounds] */
  const cell = (bounds) => make("td", {}, bounds ? [...new Set(bounds)].join("–") : "…");
  const rows = /** @type {const} */ (["max", "ceiling"]).map((name) => {
    const heading = make(
      "th",
      { scope: "row" },
      say(`board.${name}`),
      make("small", {}, say(`board.${name}.text`)),
    );
    return make("tr", {}, heading, ...players.map((colour) => cell(maxima[name][colour])));
  });
  const names = players.map((colour) => make("th", { scope: "col" }, playerName(colour)));
  return make("table", { id: "maxima" }, make("tr", {}, make("td"), ...names), ...rows);
}

/** A game that ends with tiles in hand may have been recorded with the wrong deal. @param {Position} game */
function stuckText({ mover, hands }) {
  const stuck = mover === undefined && hands.some((hand) => multicolour(hand));
  return stuck && say(movesOnOffer().length ? "board.stuck.assumed" : "board.stuck");
}

/** What the numbers rest on. @param {Position} game */
function caveats(game) {
  const { assumed } = state.study;
  return [
    stuckText(game),
    assumed && `${say("board.deal.assumed")} ${dealText()}`,
    shownAnalysis().deals,
    engineIsOn() && game.mover !== undefined && game.players.length > 2 && say("board.three"),
  ].flatMap((text) => (text ? [make("p", {}, text)] : []));
}

/** @type {Mode} */
const analysisMode = {
  moves: () => movesOnOffer(),
  lay: (tile) => addMove(tile),
  advice: bestMoves,
  wish: analysisWish,
  marks(game) {
    const moves = bestMoves();
    const ranked = [...moves.slice(pointedRank, pointedRank + 1), ...moves];
    const dangers = shownThreats(game);
    const blocks = dangers
      .flatMap((threat) => threat.blocks)
      .filter(([cell]) => !moves.some(({ tile }) => tile[0] === cell));
    return [
      ...shownDeadCells(game).map((cell) => piece("dead", centre(cell), "dead")),
      ...suggestions(blocks),
      ...dangers.flatMap((threat) => [signAt("threat", threat, "threat"), coordinates(threat.at)]),
      ...adviceMarks([...new Set(ranked)]),
    ];
  },
  draw(game) {
    fill("engine", ...engineParts(game));
    fill("threats", ...shownThreats(game).map((threat) => threatItem(threat, game)));
    fill("outlook", maximaTable(game));
    fill("caveats", ...caveats(game));
  },
};
