// The game as a whole: its title and scoring, a new game, and the unsaved games that the browser holds.

/** What the top of the panel says of drafts: the one on offer, or that a reload brought one back. @type {StoredDraft | "restored" | undefined} */
let draftNotice;

/** The drafts that hold something that is neither on the board nor saved, each once. */
function otherDrafts() {
  const seen = new Set([JSON.stringify(state.study)]);
  return storedDrafts().filter(({ key, study }) => {
    const fresh = key !== state.draftKey && !seen.has(JSON.stringify(study)) && isUnsaved(study);
    if (fresh) seen.add(JSON.stringify(study));
    return fresh && isLegal(study);
  });
}

/** With its copies, which a duplicated tab leaves. @param {Study} study */
function forgetCopies(study) {
  for (const draft of storedDrafts()) {
    if (draft.key !== state.draftKey && alike(draft.study, study)) forgetDraft(draft.key);
  }
}

/**
 * Unsaved work stays behind as a draft; if the browser keeps none, the user is asked.
 * @param {Parameters<typeof putOnBoard>[0]} draft
 */
async function replaceGame(draft, playing = false) {
  dialog("menu").close();
  const unsaved = setAside();
  if (unsaved && storageRefused() && !(await ask(say("board.drop.sure"), "board.drop"))) return;
  draftNotice = undefined;
  state.playing = playing;
  putOnBoard(draft);
  if (storageRefused()) return;
  forgetCopies(draft.study);
  if (unsaved) tell(say("board.set_aside"), "hint");
}

/** @param {StoredDraft} draft */
function draftText({ study, time }) {
  const when = new Date(time).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const variations = study.lines.length - 1;
  return [
    study.title,
    say("board.tiles", { n: tileCount(study) }),
    variations && say("board.variations", { n: variations }),
    time && when,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {StoredDraft} draft */
async function deleteDraft(draft) {
  if (!(await ask(say("board.draft.sure", { game: draftText(draft) }), "board.draft.delete")))
    return;
  forgetCopies(draft.study);
  if (typeof draftNotice === "object" && alike(draftNotice.study, draft.study))
    draftNotice = undefined;
  drawMenu();
  render();
}

function drawMenu() {
  field("game-title").value = state.study.title;
  field("scoring").value = state.study.scoring;
  const items = otherDrafts().map((draft) =>
    make(
      "li",
      {},
      make("span", {}, draftText(draft)),
      action("board.draft.open", () => replaceGame(draft)),
      action("board.draft.delete", () => deleteDraft(draft)),
    ),
  );
  fill("drafts", ...items);
  $("drafts-section").hidden = !items.length;
}

function drawNotices() {
  /** @param {string} id @param {string} text @param {Element[]} buttons */
  const notice = (id, text, ...buttons) =>
    make(
      "div",
      { id, class: "notice" },
      make("p", {}, text),
      make("div", { class: "buttons" }, ...buttons),
    );
  const dismiss = action("board.dismiss", () => {
    draftNotice = undefined;
    render();
  });
  const { trouble } = engine;
  const draft = draftNotice;
  fill(
    "notices",
    trouble &&
      notice(
        "trouble",
        say(`board.trouble.${trouble.kind}`, { cause: trouble.message }),
        trouble.kind === "server"
          ? action("board.download", downloadLine)
          : action("board.trouble.again", askAgain),
      ),
    draft === "restored" &&
      isUnsaved(state.study) &&
      notice("restored", say("board.restored"), action("board.restart", restart), dismiss),
    typeof draft === "object" &&
      notice(
        "offer",
        say("board.offer", { game: draftText(draft) }),
        action("board.draft.open", () => replaceGame(draft), { class: "primary" }),
        dismiss,
      ),
  );
}

const restart = () => replaceGame({ study: state.file, seats: state.seats });

function drawNewSeats() {
  const players = field("new-players").value.split(",");
  fill(
    "new-seats",
    ...(DATA.live ? players : []).map((colour) => seatChooser(colour, `new-${colour}`)),
  );
  for (const colour of DATA.live ? players : []) {
    const seated = state.study.start.players.includes(colour);
    field(`new-${colour}`).value = seated ? seatOf(colour) : (DATA.live?.level ?? PERSON);
  }
}

function offerNewGame() {
  dialog("menu").close();
  field("new-players").value = String(state.study.start.players);
  field("new-scoring").value = state.study.scoring;
  field("new-deal").value = DATA.live && !peopleOnly() ? "shuffled" : "uncounted";
  drawNewSeats();
  dialog("new").showModal();
}

function startNewGame() {
  const players = field("new-players").value.split(",");
  const [{ box }, deal] = [state.study, field("new-deal").value];
  const hands = (deal === "shuffled" ? shuffledDeal : evenDeal)(players, box);
  const start = { players, hands, board: [], turn: 0 };
  const scoring = field("new-scoring").value;
  const study = { title: "", box, scoring, assumed: deal === "uncounted", start, lines: [[]] };
  const seats =
    DATA.live &&
    Object.fromEntries(players.map((colour) => [colour, field(`new-${colour}`).value]));
  return replaceGame({ study, seats, mode: DATA.live ? "play" : "analysis" }, true);
}

function bindMenu() {
  for (const id of ["players", "new-players"]) {
    fill(
      id,
      ...optionsFor(
        DATA.seatings.map((players) => [String(players), players.map(playerName).join(", ")]),
      ),
    );
  }
  bind({
    "open-menu": () => {
      drawMenu();
      dialog("menu").showModal();
    },
    "new-game": offerNewGame,
    "play-new": offerNewGame,
    restart,
    download: () => {
      dialog("menu").close();
      downloadLine();
    },
  });
  $("new-players").onchange = drawNewSeats;
  $("new-start").onclick = startNewGame;
  $("scoring").onchange = () =>
    goTo(shownPath(), { ...state.study, scoring: field("scoring").value });
  $("game-title").oninput = () => {
    state.study = { ...state.study, title: field("game-title").value };
    keep();
    render();
  };
}
