// What the browser keeps. A tab's whole state is in its session storage, for a reload. Unsaved work
// is also in local storage as a draft, under a key that only this tab writes, for other visits.

const DRAFT_PREFIX = "board/";
const DRAFT_VERSION = 1;
/** The game page of hexsolve 0.1.0 kept one record under the key of the game that it started from. */
const RELEASED_KEY = /^[0-9a-f]{16}$/;
const TAB_KEY = `hexsolve/${DRAFT_PREFIX}${DATA.key}`;

const newDraftKey = () => `${DRAFT_PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;

/** It may throw on what is not even shaped like a study. @param {Study} study */
function isStudy({ title, box, start: { players, hands, board, turn }, lines }) {
  return (
    typeof title === "string" &&
    DATA.seatings.some((seating) => alike(seating, players)) &&
    players.every((_, seat) => KINDS.every((kind) => hands[seat][kind] >= 0)) &&
    multicolour(box) >= 0 &&
    turn in players &&
    lines.length > 0 &&
    [board, ...lines].every((tiles) => tiles.every(isTile))
  );
}

/**
 * A record of the released page as a draft. It held no box, so that of another game is guessed.
 * @param {string} file @param {Start & {title: string, moves: Line}} record
 * @returns {Draft}
 */
function migrated(file, { title, players, hands, board, turn, moves }) {
  const start = { players, hands, board, turn };
  const own = file === DATA.key;
  const tiles = board.filter(([, face]) => !isSolid(face)).length + sum(hands.map(multicolour));
  const { RWB, RBW } = own ? DATA.study.box : DATA.usualBox;
  const study = {
    title,
    box: { RWB: own ? RWB : Math.max(RWB, tiles - RBW), RBW },
    scoring: own ? DATA.study.scoring : "hexagons",
    assumed: own && DATA.study.assumed && alike(start, DATA.study.start),
    start,
    lines: [moves],
  };
  return { version: DRAFT_VERSION, file, time: 0, study, line: 0, ply: moves.length };
}

/** @param {string} key @returns {Draft | undefined} */
function storedDraft(key) {
  if (key.startsWith(DRAFT_PREFIX)) {
    return recall(key, (draft) => draft.version === DRAFT_VERSION && isStudy(draft.study));
  }
  if (!RELEASED_KEY.test(key)) return undefined;
  const record = recall(key, (value) => isStudy(migrated(key, value).study));
  return record && migrated(key, record);
}

/**
 * A browser may refuse even a look at its storage.
 * @template T @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Every draft in this browser, the latest first. @returns {StoredDraft[]} */
function storedDrafts() {
  return (ifAllowed(() => Object.keys(localStorage)) ?? [])
    .flatMap((name) => {
      const key = name.replace(/^hexsolve\//, "");
      const draft = key !== name && storedDraft(key);
      return draft ? [{ ...draft, key }] : [];
    })
    .sort((a, b) => b.time - a.time);
}

/** @param {string} key */
const forgetDraft = (key) => ifAllowed(() => localStorage.removeItem(`hexsolve/${key}`));

/** Whether the browser has refused to keep a draft, which `remember` has then said. */
const storageRefused = () => !$("unsaved").hidden;

/** @param {TabState} tab */
const keepTab = (tab) => ifAllowed(() => sessionStorage.setItem(TAB_KEY, JSON.stringify(tab)));

/**
 * The state of this tab before a reload. Any other visit starts from the file.
 * @returns {TabState | undefined}
 */
function tabBeforeReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "navigate") return undefined;
  return ifAllowed(() => {
    /** @type {TabState} */
    const tab = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "");
    if (tab.version !== DRAFT_VERSION || !isStudy(tab.study) || !isLegal(tab.study)) {
      return undefined;
    }
    // A duplicated tab comes with a copy of the session, and must not share its draft.
    return visit?.type === "reload" ? tab : { ...tab, key: newDraftKey() };
  });
}
