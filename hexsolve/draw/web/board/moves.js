// The tree of moves: the main line, with each variation set in after the move that it replaces.

/** @param {Line} line @param {number} ply The number of the move. @param {boolean} opening */
function moveButton(line, ply, opening) {
  const game = positionsAlong(state.study, line)[ply - 1];
  const followed = sharedMoves(line, state.line) >= ply;
  const current = followed && ply === state.ply;
  const tile = line[ply - 1];
  const mark = reviewMark(line, ply);
  const attributes = {
    class: `move ${game.players[game.mover ?? 0]}`,
    "aria-label": `${ply}${mark}. ${moverName(game)}, ${tileName(tile)}`,
    "aria-current": current,
    // The arrows reach the rest.
    tabindex: current || opening ? 0 : -1,
    onclick: () => stepTo(ply, followed ? state.line : line),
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
    return [moveButton(main, ply + 1, index === 0), ...variations];
  });
}

/** What the tree was last drawn from. The engine's answers leave it as it is. @type {unknown[]} */
let drawnTree = [];

function drawMoves() {
  const { study, line, ply, past, future } = state;
  fill("step", say("board.step", { n: ply, total: line.length }));
  enable("undo", past.length);
  enable("redo", future.length);
  enable("promote", line !== study.lines[0]);
  enable("prune", ply > 0);
  const drawn = [study, line, ply, reviews.size];
  if (drawn.every((part, index) => part === drawnTree[index])) return;
  drawnTree = drawn;
  const list = $("moves");
  const focused = list.contains(document.activeElement);
  fill("moves", ...branch(study.lines, 0));
  const current = list.querySelector('[aria-current="true"]');
  if (!(current instanceof HTMLElement)) return;
  if (focused) current.focus({ preventScroll: true });
  const hidden = current.offsetTop + current.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, hidden), current.offsetTop);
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
