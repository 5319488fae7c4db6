// The board's start: its controls are tied to their actions, and the game is put on the table.

/** A press this soon after the table has moved, or been uncovered, was aimed at something else. */
const PAUSE_MILLISECONDS = 400;

/** @type {Record<ModeName, Mode>} */
const MODES = { play: playMode, analysis: analysisMode, review: reviewMode, setup: setupMode };

/** @param {Cell} cell */
const press = (cell) => (mode().press ?? pressCell)(cell);

function notePick() {
  laying.picked = true;
  setErasing(false);
  closeWays();
}

const tray = new Tray({
  picked() {
    notePick();
    render();
  },
  drop(cell) {
    notePick();
    press(cell);
  },
});
const table = new Table(
  {
    press,
    erase: (cell) => mode().erase?.(cell),
    moved: () => render(),
    preview(cell) {
      const { preview } = mode();
      return laying.ways ? undefined : preview ? preview(cell) : waysAt(cell)[0];
    },
  },
  { pause: PAUSE_MILLISECONDS },
);

/** The keys that belong to no button. @param {KeyboardEvent} event */
function keyOnBoard(event) {
  const typing = event.target instanceof Element && event.target.closest("input, select, dialog");
  const chord = event.ctrlKey || event.metaKey;
  if (chord && event.key.toLowerCase() === "s" && dialog("menu").open) {
    dialog("menu").close();
    save();
  } else if (typing || chord || event.altKey) return;
  else if (event.key === "Escape") {
    closeWays();
    render();
  } else if (event.key.toLowerCase() === "c") focusNextCell();
  else if (["Delete", "Backspace"].includes(event.key) && onTable()) mode().erase?.(table.cursor);
  else return;
  event.preventDefault();
}

function bindBoard() {
  bind({
    save,
    "turn-left": () => turnHeld(-1),
    "turn-right": () => turnHeld(1),
    first: () => stepTo(0),
    back: () => stepTo(state.ply - 1),
    forward: () => stepTo(state.ply + 1),
    last: () => stepTo(state.line.length),
    undo: () => travel(state.past, state.future),
    redo: () => travel(state.future, state.past),
    promote: () => goTo(shownPath(), withMainLine(state.study, state.line)),
    prune,
    "take-back": takeBack,
    hint: askForHint,
  });
  for (const name of DATA.modes) {
    $(`tab-${name}`).hidden = false;
    $(`tab-${name}`).onclick = () => switchTo(name);
  }
  for (const name of ["best", "threats", "dead", "coordinates"])
    $(`show-${name}`).onchange = render;
  $("table").onpointerdown = ({ pointerType }) => (laying.touched = pointerType === "touch");
  $("table").addEventListener("click", forgiveTap, { capture: true });
  $("ways").onkeydown = keyOnWays;
  $("graph").onpointerdown = $("graph").onpointermove = scrubGraph;
  document.addEventListener("keydown", keyOnBoard);
  addEventListener("resize", render);
  // Another tab may have taken this one's draft up.
  addEventListener("pagehide", keep);
  addEventListener("beforeunload", (event) => {
    const adrift = storageRefused() || engine.trouble?.kind === "server";
    if (adrift && isUnsaved(state.study)) event.preventDefault();
  });
}

/** A reload goes on where the tab was, unless all its work was saved and the file has changed since. */
function openBoard() {
  const tab = tabBeforeReload();
  if (tab && (!tab.basis || tab.basis === fileFingerprint())) {
    Object.assign(state, { draftKey: tab.key, playing: tab.playing, downloaded: tab.downloaded });
    draftNotice = !tab.basis && tileCount(state.file) ? "restored" : undefined;
    putOnBoard(tab);
  } else {
    draftNotice = otherDrafts().find((draft) => draft.file === DATA.key);
    putOnBoard({ study: state.file });
    if (state.mode === "review") openReview();
  }
}

document.body.classList.toggle("live", Boolean(DATA.live));
if (!DATA.live) $("tab-analysis").textContent = say("board.tab.record");
if (DATA.review) reviews.set(reviewKey(state.line), DATA.review);
bindBoard();
bindSetup();
bindMenu();
openBoard();
if (DATA.live) setTimeout(takePulse, PULSE_MILLISECONDS);
