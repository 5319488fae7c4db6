// What the board shows, and every way to change it. Each change is kept in the browser and drawn.

const PERSON = "person";

const state = {
  /** The game as its file has it. */
  file: DATA.study,
  study: DATA.study,
  /** The line that the arrows follow, and how many of its moves are on the table. */
  line: DATA.study.lines[0],
  ply: DATA.study.lines[0].length,
  mode: DATA.mode,
  /** Who takes each colour's seat in play: a person or a level. @type {Record<Colour, string>} */
  seats: {},
  /** Whether the engine makes its moves. Looking back through a game pauses it. */
  playing: false,
  /** The fingerprints of the lines that were downloaded. @type {string[]} */
  downloaded: [],
  draftKey: newDraftKey(),
  /** @type {Moment[]} */
  past: [],
  /** @type {Moment[]} */
  future: [],
};

const shownPath = () => state.line.slice(0, state.ply);
const shownGame = () => positionsAlong(state.study, state.line)[state.ply];
/** It changes whenever the position on show does. */
const shownKey = () => fingerprint({ ...state.study, title: "" }, shownPath());
const fileFingerprint = () => fingerprint(state.file, state.file.lines[0]);

/** Whether `study` has anything that neither the file nor a download has. @param {Study} study */
function isUnsaved(study) {
  const saved = [fileFingerprint(), ...state.downloaded];
  const blank = !tileCount(study) && !study.title;
  return !blank && study.lines.some((line) => !saved.includes(fingerprint(study, line)));
}

function keep() {
  const { study, ply, mode, seats, playing, downloaded, draftKey: key } = state;
  const line = study.lines.indexOf(state.line);
  const unsaved = isUnsaved(study);
  const time = Date.now();
  const draft = { version: DRAFT_VERSION, file: DATA.key, time, study, line, ply, mode, seats };
  keepTab({ ...draft, key, playing, downloaded, basis: unsaved ? undefined : fileFingerprint() });
  if (unsaved) remember(key, draft);
  else forgetDraft(key);
}

function changed() {
  closeWays();
  tell("");
  keep();
  render();
}

/** @param {Moment} moment */
function restore({ study, line, ply }) {
  Object.assign(state, { study, line, ply });
  changed();
}

/**
 * Show the position after `path`, staying on the present line if that leads through it.
 * @param {Line} path @param {Study} study A change to the study, which can be undone.
 */
function goTo(path, study = state.study) {
  if (study !== state.study) {
    state.past.push({ study: state.study, line: state.line, ply: state.ply });
    state.future = [];
  }
  const lines = study.lines.filter((line) => passesThrough(line, path));
  restore({ study, line: lines.includes(state.line) ? state.line : lines[0], ply: path.length });
}

/** Look at another point of a line. @param {number} ply */
function stepTo(ply, line = state.line) {
  state.playing = false;
  restore({ study: state.study, line, ply: Math.max(0, Math.min(ply, line.length)) });
}

/**
 * A move in the middle of a line starts a variation. But the game goes on with it, and the old moves
 * become the variation, if it mends a slip or is made in play, unless those are the file's.
 * @param {Tile} tile
 */
function addMove(tile, study = state.study) {
  const path = [...shownPath(), tile];
  const before = shownGame();
  const mends = state.mode === "play" || path.length === state.line.length;
  const filed = passesThrough(state.file.lines[0], state.line.slice(0, path.length));
  goTo(path, withPath(study, path, mends && !filed ? state.line : undefined));
  if (shownGame().deal !== before.deal) tell(`${say("board.deal.changed")} ${dealText()}`, "hint");
}

function dealText() {
  const [{ players, hands }] = positionsAlong(state.study, state.line);
  return players
    .map((colour, seat) => say("board.deal.hand", { player: playerName(colour), ...hands[seat] }))
    .join(" ");
}

/** Undo or redo. Both are for tiles, and leave the title alone. @param {Moment[]} from @param {Moment[]} to */
function travel(from, to) {
  const moment = from.pop();
  if (!moment) return;
  to.push({ study: state.study, line: state.line, ply: state.ply });
  state.playing = false;
  if (faultsOf(moment.study).length) state.mode = "setup";
  restore({ ...moment, study: { ...moment.study, title: state.study.title } });
}

/** Leave the present work behind as a draft of its own, if it is unsaved, and say whether it was. */
function setAside() {
  keep();
  state.draftKey = newDraftKey();
  return isUnsaved(state.study);
}

/**
 * Put another game on the board, or the same tab's after a reload.
 * @param {Pick<Draft, "study" | "mode" | "seats"> & {line?: number, ply?: number}} draft
 */
function putOnBoard({ study, line: index = 0, ply = Infinity, mode = DATA.mode, seats = {} }) {
  const line = study.lines[index] ?? study.lines[0];
  const fitting = DATA.modes.includes(mode) ? mode : DATA.mode;
  Object.assign(state, { seats, past: [], future: [] });
  state.mode = faultsOf(study).length ? "setup" : fitting;
  table.refit();
  scrollSheetUp();
  restore({ study, line, ply: Math.min(ply, line.length) });
}

/** @param {ModeName} mode */
function switchTo(mode) {
  const [fault] = faultsOf(state.study);
  if (fault && mode !== "setup") return tell(`${say("board.unready")} ${fault}`, "bad");
  if ((mode === "setup") !== (state.mode === "setup")) table.refit();
  Object.assign(state, { mode, playing: false });
  scrollSheetUp();
  changed();
}
