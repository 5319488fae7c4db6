// What a hint says and points at. Python has worked out a lesson for each tile of one solution.

/**
 * @typedef {[name: string, x: number, y: number, scale: number]} Sign One of the page's drawings.
 *
 * @typedef {object} Frame One step of a reason.
 * @property {string} number
 * @property {string} text
 * @property {number} laid How many tiles of the solution are on the table at this step.
 * @property {string[]} supposed The faces of the tiles that it only tries.
 * @property {string[]} cells Those that it draws on.
 * @property {Sign[]} under
 * @property {Sign[]} over
 *
 * @typedef {object} Lesson Its reasons are the steps from `first` to `last`.
 * @property {LaidTile} tile
 * @property {Frame} look
 * @property {number} first
 * @property {number} last
 *
 * @typedef {{hints: Lesson[], steps: Frame[], unique?: boolean}} Taught
 *
 * @typedef {object} Hint
 * @property {string} text
 * @property {number} stages How many this hint has.
 * @property {string} [cell] The ringed cell.
 * @property {LaidTile | null} [tile] What a press on that cell lays there; null empties it.
 * @property {Frame} [frame]
 * @property {LaidTile[]} [aside] Right tiles that the frame does without.
 * @property {{at: number, first: number, last: number}} [paging]
 */

const HINT_STAGES = 3;

/** @type {(a: LaidTile, b: LaidTile) => boolean} */
const sameTile = (a, b) => String(a) === String(b);

/**
 * The hint about the first tile that has to go, or else about the first one missing.
 * @param {Taught} puzzle
 * @param {LaidTile[]} laid
 * @param {number} stage From 1: where to look, the reason, the tile.
 * @param {number} step Of the reason. Below 0 are the steps of earlier tiles, on which it may rest.
 * @returns {Hint | undefined}
 */
function hintFor(puzzle, laid, stage, step) {
  const solution = puzzle.hints.map(({ tile }) => tile);
  const stray = laid.find((tile) => !solution.some((right) => sameTile(right, tile)));
  if (stray) return correction(puzzle, stray, stage);
  const lesson = puzzle.hints.find(({ tile }) => !laid.some((there) => sameTile(there, tile)));
  if (!lesson) return undefined;
  const { tile, look, first, last } = lesson;
  if (stage >= HINT_STAGES) return giveAway(tile, HINT_STAGES);
  const frame = stage === 1 ? look : puzzle.steps[first + step];
  const aside = laid.filter((there) => solution.findIndex((t) => sameTile(t, there)) >= frame.laid);
  const note = aside.length && stage === 1 ? ` ${say("hint.aside", { n: aside.length })}` : "";
  const paging = stage === 2 && last > 0 ? { at: first + step, first, last } : undefined;
  return { text: frame.text + note, stages: HINT_STAGES, frame, aside, paging };
}

/**
 * @param {Taught} puzzle
 * @param {LaidTile} stray
 * @param {number} stage
 * @returns {Hint}
 */
function correction({ hints, unique }, [cell, face], stage) {
  const right = hints.find(({ tile }) => tile[0] === cell)?.tile;
  if (!unique || !right || kindOf(right[1]) !== kindOf(face))
    return { text: say(unique ? "hint.stray" : "hint.other"), stages: 1, cell, tile: null };
  return stage === 1 ? { text: say("hint.turn"), stages: 2, cell } : giveAway(right, 2);
}

/**
 * The tray that a hint speaks of: without the tiles that it tries, and with those set aside.
 * @param {Record<string, number>} counts
 * @param {Partial<Hint>} hint
 */
function trayOfHint(counts, { frame, aside = [] }) {
  const shown = { ...counts };
  /** @type {(face: string, change: number) => void} */
  const add = (face, change) => {
    const kind = kindOf(face);
    if (kind) shown[kind] += change;
  };
  for (const face of frame?.supposed ?? []) add(face, -1);
  for (const [, face] of aside) add(face, 1);
  return shown;
}

/** @type {(tile: LaidTile, stages: number) => Hint} */
const giveAway = (tile, stages) => ({ text: say("hint.tile"), stages, cell: tile[0], tile });

/** @param {Sign[]} signs */
const signPieces = (signs) => signs.map(([name, x, y, scale]) => piece(name, [x, y], undefined, scale));
