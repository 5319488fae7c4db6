// Setting up: a real table is copied with its tiles in any order, and the hands and the turn are stated.

const SETUP_RINGS = 2;

const erasing = () => $("erase").getAttribute("aria-pressed") === "true";
/** @param {boolean} on */
const setErasing = (on) => $("erase").setAttribute("aria-pressed", String(on));

/** The position on show, as a start that is free to be changed. @returns {Start} */
function shownStart() {
  const { players, hands, board, turn } = structuredClone(shownGame());
  return { players, hands, board: [...board], turn };
}

/** A new start has no moves, so unsaved ones stay behind as a draft. @param {Start} start */
function startFrom(start, assumed = state.study.assumed) {
  const dropped = state.study.lines[0].length > 0;
  if (dropped) setAside();
  goTo([], { ...state.study, start, assumed, lines: [[]] });
  if (!dropped) return;
  tell(say("board.setup.dropped"), "hint");
  $("message").append(" ", action("undo", () => travel(state.past, state.future)));
}

/**
 * Nobody says whose tile it was: it leaves the fullest hand, and returns to the emptiest.
 * @param {Start} start @param {Face} face @param {1 | -1} change
 */
function account(start, face, change) {
  const { hands, players, turn } = start;
  const kind = kindOf(face);
  const seats = players.map((_, later) => (turn + later) % players.length);
  seats.sort((a, b) => multicolour(hands[b]) - multicolour(hands[a]));
  const owner = isSolid(face)
    ? players.indexOf(colourOf(kind))
    : seats[change > 0 ? seats.length - 1 : 0];
  const hand = hands[owner];
  if (!hand) return;
  const other = PATTERNS.find((pattern) => pattern !== kind) ?? kind;
  const source = change > 0 || hand[kind] || isSolid(face) ? kind : other;
  hand[source] = Math.min(Math.max(0, hand[source] + change), isSolid(face) ? 1 : Infinity);
}

/** @param {Cell} cell @param {Face | undefined} face */
function setTile(cell, face) {
  const start = shownStart();
  const tiles = new Map(start.board);
  const old = tiles.get(cell);
  if (!old && !face) return;
  if (old && !face) account(start, old, 1);
  if (face && !old) account(start, face, -1);
  const count = start.players.length;
  start.turn = (start.turn + Number(!old) - Number(!face) + count) % count;
  if (face) tiles.set(cell, face);
  else tiles.delete(cell);
  startFrom({ ...start, board: [...tiles] }, state.study.assumed || !old || !face);
}

/** The held tile, turned as little as will make it fit. @param {Cell} cell */
function copiedFace(cell) {
  const { board } = shownGame();
  if (board.has(cell) || erasing()) return undefined;
  const faces = fitting(board, cell).filter((face) => turnsTo(face) < TURNS.length);
  return faces.sort((a, b) => turnsTo(a) - turnsTo(b))[0] ?? tray.face;
}

/** Each colour keeps its hand and its turn; a newcomer takes over those of the one who left. @param {Colour[]} players */
function reseat(players) {
  const old = shownStart();
  const leaver = old.players.findIndex((colour) => !players.includes(colour));
  const seats = players.map((colour) =>
    old.players.includes(colour) ? old.players.indexOf(colour) : leaver,
  );
  const start = {
    players,
    hands: evenDeal(players, state.study.box),
    board: old.board,
    turn: Math.max(0, seats.indexOf(old.turn)),
  };
  for (const [, face] of start.board) account(start, face, -1);
  if (players.length !== old.players.length) return startFrom(start, true);
  start.hands = seats.map((seat, index) =>
    seat === leaver
      ? { ...start.hands[index], RWB: old.hands[seat].RWB, RBW: old.hands[seat].RBW }
      : old.hands[seat],
  );
  startFrom(start);
}

/**
 * State the deal, with a change to the hands on show, if every recorded move stays legal.
 * @returns {boolean} Whether it was taken.
 */
function stateHands(seat = 0, kind = PATTERNS[0], change = 0) {
  const hands = structuredClone(positionsAlong(state.study, state.line)[0].hands);
  hands[seat][kind] += change;
  const study = { ...state.study, assumed: false, start: { ...state.study.start, hands } };
  if (!isLegal(study)) return false;
  goTo(shownPath(), study);
  return true;
}

/** A count is taken as it is typed, so that what is saved is always what is shown. @param {HTMLInputElement} input @param {number} seat @param {string} kind */
function editHand(input, seat, kind) {
  input.setCustomValidity("");
  const change = input.valueAsNumber - shownGame().hands[seat][kind];
  if (input.validity.valid && stateHands(seat, kind, change)) return;
  input.setCustomValidity(say("board.wrong.hand"));
  if (input.value) tell(say("board.wrong.hand"), "bad");
}

/** @param {Position} game */
function drawHands({ players }) {
  /** @param {Colour} colour */
  const kindsOf = (colour) => [...PATTERNS, LETTER[colour]];
  const rows = players.flatMap((colour) => [
    make("b", {}, playerName(colour)),
    ...kindsOf(colour).map((kind) => {
      const max = PATTERNS.includes(kind) ? multicolour(state.study.box) : 1;
      const name = `${playerName(colour)}, ${say(`tile.${kind}`)}`;
      const attributes = {
        type: "number",
        inputmode: "numeric",
        min: 0,
        max,
        required: true,
        "aria-label": name,
      };
      return make(
        "label",
        {},
        icon(DATA.tables.upright[kind]),
        make("input", { id: `hand-${colour}-${kind}`, ...attributes }),
      );
    }),
  ]);
  fill("hands", ...rows);
  players.forEach((colour, seat) => {
    for (const kind of kindsOf(colour)) {
      const input = field(`hand-${colour}-${kind}`);
      const show = () => {
        input.setCustomValidity("");
        const count = shownGame().hands[seat][kind];
        if (input.valueAsNumber !== count) input.value = String(count);
      };
      input.oninput = () => editHand(input, seat, kind);
      input.onblur = show;
      if (input.validity.valid || input !== document.activeElement) show();
    }
  });
}

/** @type {Mode} */
const setupMode = {
  rings: SETUP_RINGS,
  moves: () => [],
  marks: () => [],
  lay: ([cell, face]) => setTile(cell, face),
  preview: copiedFace,
  erase: (cell) => setTile(cell, undefined),
  press(cell) {
    const laid = shownGame().board.get(cell);
    setTile(cell, laid && !erasing() ? turned(laid, 1) : copiedFace(cell));
  },
  tray: ({ players }) =>
    Object.fromEntries(
      [...PATTERNS, ...players.map((colour) => LETTER[colour])].map((kind) => [kind, Infinity]),
    ),
  draw(game) {
    const faults = faultsOf(state.study).join(" ");
    fill(
      "setup-help",
      faults || say(state.study.lines[0].length ? "board.setup.moves" : "board.setup.help"),
    );
    $("setup-help").className = faults ? "bad" : "quiet";
    drawHands(game);
    fill("turn", ...optionsFor(game.players.map((colour) => [colour, playerName(colour)])));
    field("turn").value = game.players[game.turn];
    field("players").value = String(game.players);
    field("counted").checked = !state.study.assumed;
  },
};

function bindSetup() {
  $("erase").onclick = () => {
    setErasing(!erasing());
    render();
  };
  $("players").onchange = () => reseat(field("players").value.split(","));
  $("turn").onchange = () =>
    startFrom({ ...shownStart(), turn: state.study.start.players.indexOf(field("turn").value) });
  $("counted").onchange = () => {
    if (!field("counted").checked) goTo(shownPath(), { ...state.study, assumed: true });
    else if (!stateHands()) {
      render();
      tell(say("board.wrong.deal"), "bad");
    }
  };
}
