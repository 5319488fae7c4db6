// Try again: the position before a mistake, in which the player looks for a better move.
// Attempts are drawn on the table but stay out of the study, unless the player takes one up.

/** @type {Retry | undefined} */
let lastRetry;

/** Any step away from its position ends a retry. */
function retryOnShow() {
  if (state.mode !== "review" || lastRetry?.key !== shownKey() || !shownReview())
    lastRetry = undefined;
  return lastRetry;
}

/** @param {number} number */
function startRetry(number) {
  stepTo(number - 1);
  lastRetry = { key: shownKey(), number };
  laying.picked = false;
  render();
}

/** @param {number} number */
const betterMoves = (number) =>
  reviewedMove(number)?.remarks.flatMap((remark) => remark.better) ?? [];

/** What the review already tells of a move is not asked again. @param {Tile} tile */
function attempt(tile) {
  const retry = retryOnShow();
  const move = reviewedMove(retry?.number);
  if (!retry || !move) return;
  /** @type {Verdict | undefined} */
  let verdict;
  if (alike(tile, state.line[state.ply])) verdict = { kind: "same" };
  else if (betterMoves(retry.number).some((good) => alike(good, tile))) verdict = { kind: "good" };
  else if (!DATA.live)
    verdict = { kind: move.remarks.some((remark) => remark.allBetter) ? "worse" : "unknown" };
  lastRetry = { key: retry.key, number: retry.number, tile, verdict };
  render();
}

/** @returns {Wish | undefined} */
function verdictWish() {
  const retry = retryOnShow();
  if (!retry?.tile || retry.verdict) return undefined;
  /** @param {Verdict} verdict */
  const take = (verdict) => {
    retry.verdict = verdict;
    render();
  };
  return { route: "verdict", body: { ...shownRequest(), move: tileJson(retry.tile) }, take };
}

/** @param {Retry} retry */
function retryMarks({ tile, verdict, revealed, number }) {
  const answer = revealed ? betterMoves(number).slice(0, 1) : [];
  return [
    ...(tile ? [trial(tile, verdict?.kind)] : []),
    ...answer.map((good) => ghost(good, "better")),
  ];
}

/** @param {Retry} retry @param {Review} review @returns {Child[]} */
function retryCard(retry, review) {
  const { number, tile, verdict, revealed } = retry;
  const { colour } = review.moves[number - 1];
  const mistakes = review.moves.filter((move) => move.colour === colour && move.mark);
  const next = mistakes.find((move) => move.number > number) ?? mistakes[0];
  const phrase = revealed ? "shown" : (verdict?.kind ?? (tile ? "wait" : "task"));
  const reveal = () => {
    lastRetry = { key: retry.key, number, revealed: true };
    render();
  };
  /** @param {Tile} found */
  const takeUp = (found) => {
    state.mode = "analysis";
    addMove(found);
  };
  const solved = verdict?.kind === "good";
  const buttons = [
    tile && solved
      ? action("board.retry.explore", () => takeUp(tile), { id: "explore" })
      : action("board.retry.reveal", reveal, { id: "reveal" }),
    next.number === number
      ? action("board.retry.end", () => showMove(number), { id: "retry-next" })
      : action("board.retry.next", () => startRetry(next.number), {
          id: "retry-next",
          class: solved ? "primary" : "",
        }),
  ];
  return [
    make(
      "p",
      { id: "verdict", class: phrase },
      say(`board.retry.${phrase}`, { n: number, player: playerName(colour) }),
      " ",
      ...(verdict?.outlook ? valueParts(verdict.outlook) : []),
    ),
    make("div", { class: "buttons" }, ...buttons),
  ];
}
