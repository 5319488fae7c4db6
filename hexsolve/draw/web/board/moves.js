// The tree of moves: the main line, with each variation set in after the move that it replaces.

/** For a screen reader. @param {Line} line @param {number} ply The number of the move. */
function moveName(line, ply) {
  const game = positionsAlong(state.study, line)[ply - 1];
  return `${ply}. ${moverName(game)}, ${tileName(line[ply - 1])}`;
}

/** Whether a move is on the line that the arrows follow. @param {Line} line @param {number} ply */
const isFollowed = (line, ply) => sharedMoves(line, state.line) >= ply;

/** @param {Line} line @param {number} ply */
function moveButton(line, ply) {
  const game = positionsAlong(state.study, line)[ply - 1];
  const tile = line[ply - 1];
  const mark = reviewMark(line, ply);
  const attributes = {
    class: `move ${game.players[game.mover ?? 0]}`,
    "aria-label": `${moveName(line, ply)} ${mark}`,
    "data-line": state.study.lines.indexOf(line),
    "data-ply": ply,
    onclick: () => stepTo(ply, isFollowed(line, ply) ? state.line : line),
  };
  return make("button", attributes, String(ply), icon(tile[1]), make("i", {}, mark));
}

/**
 * The moves of `lines` after the first `from`, which they all share.
 * @param {Line[]} lines @param {number} from
 * @returns {Element[]}
 */
function branch([main, ...others], from) {
  return upTo(main.length - from).flatMap((index) => {
    const ply = from + index;
    /** @type {Map<string, Line[]>} */
    const forks = new Map();
    for (const line of others.filter((other) => sharedMoves(other, main) === ply)) {
      forks.set(String(line[ply]), [...(forks.get(String(line[ply])) ?? []), line]);
    }
    const attributes = { class: "variation", role: "group", "aria-label": say("board.variation") };
    const variations = [...forks.values()].map((fork) =>
      make("div", attributes, ...branch(fork, ply)),
    );
    return [moveButton(main, ply + 1), ...variations];
  });
}

/** What the tree was last drawn from, and the move that was marked in it. @type {unknown[]} */
let drawnTree = [];

function drawMoves() {
  const { study, line, ply, past, future } = state;
  fill("step", say("board.step", { n: ply, total: line.length }));
  enable("undo", past.length);
  enable("redo", future.length);
  enable("promote", line !== study.lines[0]);
  enable("prune", ply > 0);
  const drawn = [study, reviews.size, line, ply];
  const firstChange = drawn.findIndex((part, index) => part !== drawnTree[index]);
  drawnTree = drawn;
  if (firstChange < 0) return;
  const focused = $("moves").contains(document.activeElement);
  if (firstChange < drawn.indexOf(line)) fill("moves", ...branch(study.lines, 0));
  markCurrentMove(focused);
}

/** Tab stops at it, and at the first move of each variation. The arrows reach the rest. @param {boolean} focus */
function markCurrentMove(focus) {
  const list = $("moves");
  for (const button of list.querySelectorAll("button")) {
    const { line, ply } = button.dataset;
    const current =
      Number(ply) === state.ply && isFollowed(state.study.lines[Number(line)], state.ply);
    button.setAttribute("aria-current", String(current));
    button.tabIndex = current || !button.previousSibling ? 0 : -1;
    if (!current) continue;
    if (focus) button.focus({ preventScroll: true });
    requestAnimationFrame(() => {
      const hidden = button.offsetTop + button.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, hidden), button.offsetTop);
    });
  }
}

/** Remove the move on show and all that follows. More than the one move takes a question. */
async function prune() {
  const path = shownPath();
  const lines = state.study.lines.filter((line) => passesThrough(line, path));
  const later = lines.flatMap((line) =>
    upTo(line.length + 1)
      .slice(path.length)
      .map((ply) => String(line.slice(0, ply))),
  );
  const n = new Set(later).size;
  state.playing = false;
  if (n === 1 || (await ask(say("board.prune.sure", { n }), "board.prune"))) {
    goTo(path.slice(0, -1), withoutBranch(state.study, path));
  }
}
