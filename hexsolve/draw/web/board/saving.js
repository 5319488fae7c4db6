// Saving the line on show: into the file that the server was given, or else as a download.

const CONFLICT = 409;

/** Which content of the file this page knows of. */
let revision = DATA.live?.revision ?? null;

/** Whether what is shown can be a game file. If not, the user is told why. */
function canSave() {
  const typed = document.activeElement;
  if (typed instanceof HTMLInputElement && !typed.reportValidity()) return false;
  const faults = faultsOf(state.study);
  if (faults.length) tell(`${say("board.unsavable")} ${faults.join(" ")}`, "bad");
  return !faults.length;
}

/** @param {string} key @param {string} name */
function tellSaved(key, name) {
  keep();
  render();
  const more = isUnsaved(state.study) ? ` ${say("board.saved.line")}` : "";
  tell(say(key, { name }) + more, "good");
}

function downloadLine() {
  if (!canSave()) return;
  const { study, line } = state;
  const name = downloadName(study, line);
  download(name, gameFile(study, line));
  state.downloaded.push(fingerprint(study, line));
  tellSaved("board.downloaded", name);
}

/** Whether saving the line on show would take tiles or moves out of the file. */
function wouldReplace() {
  const { start, lines } = state.file;
  const tiles = new Map(state.study.start.board);
  return (
    !passesThrough(state.line, lines[0]) ||
    start.board.some(([cell, face]) => tiles.get(cell) !== face)
  );
}

/** @param {string} name */
async function saveInFile(name, overwrite = false) {
  const { study, line } = state;
  const response = await post("save", { game: gameFile(study, line), revision, overwrite });
  if (!response) {
    noteTrouble({ kind: "server" });
    return downloadLine();
  }
  /** @type {Reply & {revision: string}} */
  const reply = await response.json();
  if (response.ok) {
    revision = reply.revision;
    state.file = { ...study, lines: [line] };
    tellSaved("board.saved", name);
  } else if (response.status === CONFLICT) {
    if (await ask(say("board.save.changed", { name }), "board.save.replace"))
      await saveInFile(name, true);
  } else if (
    await ask(say("board.save.failed", { name, cause: reply.error?.message }), "board.download")
  ) {
    downloadLine();
  }
}

let saving = false;

async function save() {
  const name = DATA.live?.name;
  if (!name || engine.trouble?.kind === "server") return downloadLine();
  if (saving || !canSave()) return;
  saving = true;
  if (!wouldReplace() || (await ask(say("board.save.other", { name }), "board.save.replace"))) {
    await saveInFile(name);
  }
  saving = false;
}
