// The line to the server. At each drawing the board names the one answer that it wants, and any
// other request is dropped, so an answer can never arrive for a position that is no longer on show.

const PULSE_MILLISECONDS = 2000;
const FORBIDDEN = 403;

const engine = {
  /** Why answers have stopped coming. @type {Trouble | undefined} */
  trouble: undefined,
  /** The request that is running or has last run, as text. */
  asked: "",
  running: new AbortController(),
  deaths: DATA.live?.deaths ?? 0,
};

/**
 * There is no response if the server is gone, or is another run's, which has another secret.
 * @param {string} route @param {unknown} body @param {AbortSignal} [signal]
 */
async function post(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body), signal };
  const response = await fetch(route, request).catch(() => undefined);
  return response?.status === FORBIDDEN ? undefined : response;
}

/** The JSON lines of a response as they come, until it ends or breaks off. @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const text = await reader.read().then(
      ({ value }) => value,
      () => undefined,
    );
    if (text === undefined) return;
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => /** @type {Reply} */ (JSON.parse(line)));
  }
}

/**
 * Pass each answer on, and return the trouble that ended them, if any.
 * @param {Wish} wish @param {AbortSignal} signal
 * @returns {Promise<Trouble | undefined>}
 */
async function consult({ route, body, take, finish }, signal) {
  const response = await post(route, body, signal);
  if (!response) return { kind: "server" };
  for await (const { answer, error, end } of linesOf(response)) {
    if (signal.aborted) return undefined;
    if (answer) take(answer);
    else if (error) return { kind: "refused", message: error.message };
    else if (end === "done") return void finish?.();
    else if (end === "cancelled") return { kind: "busy" };
    else {
      engine.deaths += 1;
      return { kind: "worker" };
    }
  }
  return { kind: "server" };
}

/** @param {Trouble | undefined} trouble */
function noteTrouble(trouble) {
  if (trouble && !alike(trouble, engine.trouble)) scrollSheetUp();
  engine.trouble = trouble;
  render();
}

/** @param {Wish | undefined} wish */
function want(wish) {
  const asked = wish ? JSON.stringify([wish.route, wish.body]) : "";
  if (asked === engine.asked) return;
  engine.asked = asked;
  engine.running.abort();
  if (!wish || engine.trouble?.kind === "server") return;
  engine.trouble = undefined;
  const { signal } = (engine.running = new AbortController());
  consult(wish, signal).then((trouble) => trouble && !signal.aborted && noteTrouble(trouble));
}

function askAgain() {
  engine.asked = "";
  noteTrouble(undefined);
}

/** Notice a server or a worker that stops while nothing is asked of it, or a server that is back. */
async function takePulse() {
  /** @type {{deaths?: number} | undefined} */
  const status = await fetch("status")
    .then((response) => response.json())
    .catch(() => undefined);
  if (status?.deaths === undefined) noteTrouble({ kind: "server" });
  else if (engine.trouble?.kind === "server") askAgain();
  else if (status.deaths > engine.deaths) noteTrouble({ kind: "worker" });
  engine.deaths = status?.deaths ?? engine.deaths;
  // An answer without a count is from another run, which has another secret.
  if (!status || status.deaths !== undefined) setTimeout(takePulse, PULSE_MILLISECONDS);
}

/** @param {Line} line */
function gameRequest(line) {
  const study = { ...state.study, title: "" };
  return { game: gameFile(study, line, true), guessed: leavesHandsOut(study) };
}

/** The position on show, for a request. Later moves are sent only where they tell of the deal. */
function shownRequest() {
  return { ...gameRequest(state.study.assumed ? state.line : shownPath()), at: state.ply };
}
