// Review: the outlook of a whole line as a graph, and its turning points.

/** For each player. */
const MOST_TURNING_POINTS = 3;

/** By the key of the line. @type {Map<string, Review>} */
const reviews = new Map();
const reviewing = {
  /** The line that was last reviewed or asked about. @type {Line | undefined} */
  line: undefined,
  /** How many of its moves the engine has been through. */
  done: 0,
};

/** @param {Line} line */
const reviewKey = (line) => fingerprint({ ...state.study, title: "" }, line);
const shownReview = () => reviews.get(reviewKey(state.line));
/** The line of the study that has a review, when the one on show has none. */
const otherReviewedLine = () => state.study.lines.find((line) => reviews.has(reviewKey(line)));
/** @returns {ReviewedMove | undefined} */
const reviewedMove = (number = state.ply) => shownReview()?.moves[number - 1];

/** The sign of a mistake, for the tree of moves. @param {Line} line @param {number} number */
function reviewMark(line, number) {
  return reviews.size ? (reviews.get(reviewKey(line))?.moves[number - 1].mark ?? "") : "";
}

/** A variation is not worth the engine's time unless it is asked for. */
function isReviewWanted() {
  const wanted = !otherReviewedLine() || reviewing.line === state.line;
  return Boolean(DATA.live) && state.line.length > 0 && !shownReview() && wanted;
}

/**
 * Each player's costliest moves. Those who played the engine come first, and then those who lost.
 * @param {Review} review
 */
function turningPoints({ worst }) {
  const end = positionsAlong(state.study, state.line)[state.line.length];
  /** @param {Colour} colour */
  const rank = (colour) =>
    2 * Number(![undefined, PERSON].includes(state.seats[colour])) +
    Number(winners(end).includes(colour));
  return [...end.players]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((colour) => worst[colour]?.slice(0, MOST_TURNING_POINTS) ?? []);
}

/** @returns {Wish | undefined} */
function reviewWish() {
  if (!isReviewWanted()) return verdictWish();
  const { line } = state;
  if (reviewing.line !== line) Object.assign(reviewing, { line, done: 0 });
  /** @param {{done?: number, review?: Review}} answer */
  const take = ({ done = 0, review }) => {
    reviewing.done = done;
    if (!review) return renderSoon();
    reviews.set(reviewKey(line), review);
    openReview();
  };
  return { route: "review", body: gameRequest(line), take };
}

/** Begin with the first turning point, unless the user has stepped to another move. */
function openReview() {
  const review = shownReview();
  const [first] = review ? turningPoints(review) : [];
  if (first && state.ply === state.line.length) showMove(first);
  else render();
}

/** @param {number} number */
function showMove(number) {
  stepTo(number);
  table.survey(
    [state.line[number - 1], ...betterMoves(number).slice(0, MOST_BETTER_SHOWN)].map(
      ([cell]) => cell,
    ),
  );
  scrollSheetUp();
  $("card").querySelector(".remark")?.scrollIntoView({ block: "nearest" });
}

const reviewButton = () =>
  action("board.review.start", () => switchTo("review"), { class: "primary" });

/** @param {Review} review */
function turningButtons(review) {
  const buttons = turningPoints(review).map((number) => {
    const { colour, mark } = review.moves[number - 1];
    const name = say("board.move", { n: number, player: playerName(colour) });
    const attributes = {
      "aria-label": `${name} ${mark}`,
      "aria-current": number === (retryOnShow()?.number ?? state.ply),
    };
    return make(
      "button",
      { ...attributes, onclick: () => showMove(number) },
      icon(colour),
      String(number),
      make("i", {}, mark),
    );
  });
  return [
    make("span", {}, say(buttons.length ? "board.turning" : "board.review.none")),
    ...buttons,
  ];
}

/** What stands in for a review that there is not. @returns {Child[]} */
function noReview() {
  if (isReviewWanted()) {
    const value = reviewing.line === state.line ? reviewing.done : 0;
    const bar = make("progress", { max: state.line.length, value });
    return [make("label", {}, say("board.review.wait"), bar)];
  }
  const other = otherReviewedLine();
  const start = () => {
    Object.assign(reviewing, { line: state.line, done: 0 });
    render();
  };
  // Offline, moves added to the reviewed line have left only the file with a review.
  const back = other
    ? () => stepTo(sharedMoves(state.line, other) + 1, other)
    : DATA.review && restart;
  const buttons = [
    back && action("board.review.back", back, { id: "to-reviewed" }),
    other && DATA.live && action("board.review.line", start),
  ];
  return [
    make("p", {}, say(state.line.length ? "board.review.missing" : "board.review.empty")),
    make("div", { class: "buttons" }, ...buttons.flatMap((button) => button ?? [])),
  ];
}

/** @type {Mode} */
const reviewMode = {
  moves: () => movesOnOffer(!retryOnShow()),
  lay(tile) {
    if (retryOnShow()) return attempt(tile);
    if (!alike(tile, state.line[state.ply])) state.mode = "analysis";
    addMove(tile);
  },
  wish: reviewWish,
  marks(game) {
    const [retry, move] = [retryOnShow(), reviewedMove()];
    if (retry) return retryMarks(retry);
    return move ? remarkMarks(move, game) : [];
  },
  draw() {
    const [review, retry] = [shownReview(), retryOnShow()];
    $("reviewed").hidden = !review;
    fill("no-review", ...(review ? [] : noReview()));
    if (!review) return;
    drawGraph(review);
    fill("turning", ...turningButtons(review));
    fill("card", ...(retry ? retryCard(retry, review) : moveCard(reviewedMove())));
    fill("remarks", ...remarkButtons(review));
    const deal = state.study.assumed && `${say("board.deal.assumed")} ${dealText()}`;
    fill("review-caveats", ...[deal, ...review.caveats].map((text) => text && make("p", {}, text)));
  },
};
