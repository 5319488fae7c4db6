// The game page. Moves are recorded by the rules; a table is set up with tiles in any order.

const PATTERNS = KINDS.filter((kind) => kind.length > 1);
const SETUP_REACH = 2;
const isWhole = (record) =>
  [...record.board, ...record.moves].every(isTile) &&
  positions(record).length > record.moves.length;

const timeline = new Timeline(DATA.key, DATA.record, isWhole);
let games, at; // every position of the record, and which one is shown
let active = null; // the cell of the tile that the turn buttons act on, if not the held one

const settingUp = () => $("mode-setup").checked;
const multicolour = (hand) => sum(PATTERNS.map((kind) => hand[kind]));

// What keeps the record from being a game file.
function faults({ board, hands, players }) {
  const table = new Map(board);
  const laid = (kind) => board.filter(([, face]) => kindOf(face) === kind).length;
  const total = (kind) => laid(kind) + sum(hands.map((hand) => hand[kind]));
  const extra = sum(PATTERNS.map(total)) - multicolour(DATA.box);
  const solids = Object.entries(LETTER).some(
    ([colour, kind]) => total(kind) > Number(players.includes(colour)),
  );
  return [
    board.some((tile) => mismatchedSides(table, tile).length) && say("wrong.sides"),
    !inOnePiece(table) && say("wrong.pieces"),
    extra > 0 && say("wrong.box", { n: extra }),
    solids && say("wrong.solids"),
  ].filter(Boolean);
}

function commit(record, shown = record.moves.length) {
  timeline.set(record);
  refresh(shown);
}

function refresh(shown = timeline.now.moves.length) {
  games = positions(timeline.now);
  at = shown;
  draw();
}

// Setting up

// The position on show as a record with no moves, ready to be changed.
function snapshot() {
  const { players, hands, board, turn } = structuredClone(games[at]);
  return { title: timeline.now.title, players, hands, board: [...board], turn, moves: [] };
}

// Nobody says whose tile it was: it leaves the fullest hand, and returns to the emptiest.
function account(record, face, change) {
  const kind = kindOf(face);
  const { hands, players } = record;
  const seats = [...hands.keys()].sort((a, b) => multicolour(hands[b]) - multicolour(hands[a]));
  const owner = change > 0 ? seats.at(-1) : seats[0];
  const hand = hands[isSolid(face) ? players.indexOf(colourOf(kind)) : owner];
  const source =
    change > 0 || hand?.[kind] || isSolid(face) ? kind : PATTERNS.find((other) => other !== kind);
  if (hand) hand[source] = Math.max(0, hand[source] + change);
  record.turn = (record.turn - change + players.length) % players.length;
}

function setTile(cell, face) {
  const record = snapshot();
  const old = games[at].board.get(cell);
  if (kindOf(old) !== kindOf(face)) {
    if (old) account(record, old, 1);
    if (face) account(record, face, -1);
  }
  record.board = [...withTiles(record.board, [[cell, face]])].filter((tile) => tile[1]);
  active = cell;
  commit(record);
}

function seat(players, board) {
  const record = { ...structuredClone(DATA.deals[players]), title: timeline.now.title, board };
  for (const [, face] of board) account(record, face, -1);
  commit(record);
}

function editHand(seat, kind, input) {
  const record = structuredClone(timeline.now);
  record.hands[seat][kind] += input.valueAsNumber - games[at].hands[seat][kind];
  if (input.checkValidity() && isWhole(record)) return commit(record, at);
  draw();
  tell(say("wrong.hand"), "bad");
}

// Recording

function facesAt(game, cell) {
  const seat = seatToMove(game);
  const moves = seat === undefined ? [] : movesOf(game, seat);
  return moves.filter((move) => move[0] === cell).map(([, face]) => face);
}

// The held tile, turned as little as will do for it to be one of `faces`.
function snapped(faces) {
  const turns = tray.face ? [0, 1, 5, 2, 4, 3].map((steps) => turned(tray.face, steps)) : [];
  return turns.find((face) => faces.includes(face));
}

function faceFor(cell) {
  if (games[at].board.has(cell)) return undefined;
  if (settingUp()) return snapped(fitting(games[at].board, cell)) ?? tray.face;
  const faces = faults(timeline.now).length ? [] : facesAt(games[at], cell);
  return snapped(faces) ?? faces[0];
}

function record(before, tile) {
  active = tile?.[0];
  commit({
    ...timeline.now,
    moves: [...timeline.now.moves.slice(0, before), ...(tile ? [tile] : [])],
  });
}

const lastCell = () => timeline.now.moves[at - 1]?.[0];

function turnLaid(cell, steps) {
  const face = games[at].board.get(cell);
  if (settingUp()) return setTile(cell, turned(face, steps));
  if (cell !== lastCell() || at < timeline.now.moves.length) return tell(say("help.earlier"));
  const faces =
    at > 1 || games[0].board.size ? facesAt(games[at - 1], cell) : facesAt(games[0], ORIGIN);
  record(at - 1, [cell, faces.at((faces.indexOf(face) + steps) % faces.length)]);
}

function lay(cell) {
  const face = faceFor(cell);
  tray.pressed = null;
  if (!face) return tell(faults(timeline.now)[0] ?? say("help.illegal"), "bad");
  if (settingUp()) return setTile(cell, face);
  const swapped = tray.face && kindOf(face) !== kindOf(tray.face);
  record(at, [cell, face]);
  if (swapped) tell(say("help.swapped", { tile: say(`tile.${kindOf(face)}`) }), "hint");
}

function erase(cell) {
  if (!games[at].board.has(cell)) return;
  if (settingUp()) return setTile(cell, undefined);
  return cell === lastCell() ? record(at - 1) : tell(say("help.earlier"));
}

function turn(steps) {
  if (active) return turnLaid(active, steps);
  tray.turn(steps);
  draw();
}

// Showing

function handEditor(game, seat) {
  const fields = [...PATTERNS, LETTER[game.players[seat]]].map((kind) => {
    const input = make("input", {
      type: "number",
      min: 0,
      max: PATTERNS.includes(kind) ? multicolour(DATA.box) : 1,
      required: true,
      id: `hand-${game.players[seat]}-${kind}`,
      value: game.hands[seat][kind],
      "aria-label": `${playerName(game.players[seat])}: ${say(`tile.${kind}`)}`,
      onchange: () => setTimeout(editHand, 0, seat, kind, input), // once the focus has moved on
    });
    return make("label", {}, icon(DATA.tables.upright[kind]), input);
  });
  return make("p", { class: "hand" }, ...fields);
}

function threatItem({ colour, at: cell, blocks }) {
  const values = { rival: playerName(colour), at: `[${cell}]`, n: blocks.length };
  const buttons = (settingUp() ? [] : blocks).map((tile) =>
    make(
      "button",
      {
        "aria-label": `${tile[0]}. ${faceName(tile[1])}`,
        onclick: () => record(at, tile),
      },
      icon(tile[1]),
      tile[0],
    ),
  );
  return make(
    "li",
    {},
    make("p", {}, say(blocks.length ? "legend.threat" : "legend.unstoppable", values)),
    ...buttons,
  );
}

function drawTable(game, moves, dangers) {
  const { board } = game;
  const legal = new Set(moves.map(([cell]) => cell));
  const cells = surroundings(board, settingUp() ? SETUP_REACH : 1);
  const under = cells.map((cell) => emptyCell(cell, legal.has(cell) ? "legal" : "faint"));
  const latest = active ?? lastCell();
  const over = [
    ...(latest ? [piece(active ? "active" : "laid", centre(latest))] : []),
    ...suggestions(dangers.flatMap((threat) => threat.blocks)),
    ...dangers.map((threat) => signAt("threat", threat, "threat")),
    ...dangers.map((threat) => cellName(threat.at)),
  ];
  table.show({
    board,
    cells,
    under,
    over,
    describe: (cell) => (legal.has(cell) ? say("cell.legal") : ""),
  });
}

function drawSettings(game) {
  const focused = document.activeElement.id;
  $("progress").replaceChildren(
    ...game.players.map((_, seat) => playerCard(game, seat, handEditor(game, seat))),
  );
  $("players").value = String(game.players);
  $("turn").replaceChildren(
    ...game.players.map((colour) => make("option", {}, playerName(colour))),
  );
  $("turn").selectedIndex = game.turn;
  $("players").disabled = $("turn").disabled = !settingUp() && timeline.now.moves.length > 0;
  $("game-title").value = timeline.now.title;
  if (focused.startsWith("hand-")) $(focused)?.focus();
}

function draw() {
  const game = games[at];
  const wrong = faults(timeline.now);
  const seat = wrong.length ? undefined : seatToMove(game);
  const dangers = wrong.length ? [] : threats(game);
  if (!game.board.has(active) || (!settingUp() && active !== lastCell())) active = null;
  const kinds = [
    ...PATTERNS,
    ...(settingUp() ? game.players : [game.players[seat ?? game.turn]]).map((c) => LETTER[c]),
  ];
  const count = (kind) => (settingUp() ? Infinity : (game.hands[seat]?.[kind] ?? 0));
  tray.show(Object.fromEntries(kinds.map((kind) => [kind, count(kind)])), !active);
  drawTable(game, seat === undefined ? [] : movesOf(game, seat), dangers);
  drawSettings(game);
  $("threats").replaceChildren(...dangers.map(threatItem));
  $("status").textContent = wrong.length ? say("status.unfinished") : turnText(game);
  const help = settingUp()
    ? timeline.now.moves.length
      ? "help.flatten"
      : "help.setup"
    : "help.record";
  tell(wrong.join(" ") || say(help), wrong.length ? "bad" : "");
  document.body.classList.toggle("setup", settingUp());
  showStepper(at, timeline.now.moves.length);
  timeline.showButtons();
  enable("take-back", active ?? (!settingUp() && at));
}

function save() {
  const { title, players, hands, board, turn, moves } = timeline.now;
  if (faults(timeline.now).length)
    return tell(`${say("help.unsavable")} ${faults(timeline.now).join(" ")}`, "bad");
  const hand = (seat) => ({
    RWB: hands[seat].RWB,
    RBW: hands[seat].RBW,
    solid: hands[seat][LETTER[players[seat]]],
  });
  download("game.json", {
    ...DATA.header,
    ...(title ? { title } : {}),
    players: players.map((colour, seat) => ({ colour, hand: hand(seat) })),
    board: board.map(tileJson),
    to_move: players[turn],
    moves: moves.map(tileJson),
  });
  tell(say("help.saved"), "good");
}

const tray = new Tray({ picked: () => ((active = null), draw()), drop: lay });
const table = new Table({
  press: (cell) => (games[at].board.has(cell) ? turnLaid(cell, 1) : lay(cell)),
  erase,
  moved: () => ((active = table.cursor), draw()),
  preview: faceFor,
});
bind({
  "turn-left": () => turn(-1),
  "turn-right": () => turn(1),
  "take-back": () => erase(active ?? lastCell()),
  undo: () => (timeline.undo(), refresh()),
  redo: () => (timeline.redo(), refresh()),
  restart: () => commit(structuredClone(DATA.record)),
  save,
});
bindStepper((shown) => ((at = shown), (active = null), draw()));
$("players").append(
  ...Object.entries(DATA.deals).map(([value, { players }]) =>
    make("option", { value }, players.map(playerName).join(", ")),
  ),
);
$("players").onchange = () => seat($("players").value, [...games[at].board]);
$("turn").onchange = () => commit({ ...snapshot(), turn: $("turn").selectedIndex });
$("game-title").oninput = () => {
  const { past, now, future } = timeline; // undo is for tiles, and leaves the title alone
  for (const each of [...past, now, ...future]) each.title = $("game-title").value;
  remember(DATA.key, now);
};
$("mode-record").onchange = $("mode-setup").onchange = () => ((active = null), draw());
$("mode-setup").checked = faults(timeline.now).length > 0;
$("mode-record").checked = !settingUp();
refresh();
