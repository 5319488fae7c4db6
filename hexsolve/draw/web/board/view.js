// Drawing what every mode has: the heading, the players, the table, the tray and the arrows.

const mode = () => MODES[state.mode];
/** @param {Position} game */
const moverName = (game) => playerName(game.players[game.mover ?? game.turn]);

let framePending = false;

/** For answers that come in bursts, of which only the last would ever be seen. */
function renderSoon() {
  if (framePending) return;
  framePending = true;
  requestAnimationFrame(() => {
    framePending = false;
    render();
  });
}

function render() {
  const game = shownGame();
  const focused = document.activeElement;
  if (DATA.live) want(mode().wish?.(game));
  document.body.dataset.mode = state.mode;
  for (const name of DATA.modes) {
    $(`tab-${name}`).setAttribute("aria-pressed", String(name === state.mode));
    $(`panel-${name}`).hidden = name !== state.mode;
  }
  drawHeading(game);
  drawPlayers(game);
  tray.show(mode().tray?.(game) ?? moversTiles(game));
  mode().draw(game);
  drawTable(game);
  drawWays();
  drawMoves();
  drawNotices();
  for (const id of ["first", "back"]) enable(id, state.ply > 0);
  for (const id of ["forward", "last"]) enable(id, state.ply < state.line.length);
  // A button that has done its job may be gone, and the keyboard must not be left nowhere.
  if (focused && focused !== document.body && !isRendered(focused)) {
    table.point(table.cursor, true);
  }
}

/** @param {Position} game */
function drawHeading(game) {
  document.title = state.study.title || DATA.live?.name || say("board.untitled");
  fill("heading", document.title);
  const ready = !faultsOf(state.study).length;
  const points = game.scoring === "points" && ` · ${say("board.scoring.points")}`;
  const latest =
    state.ply > 0 && make("span", { class: "spoken" }, moveName(state.line, state.ply), ". ");
  fill("status", latest, ready ? turnText(game) : say("board.unready"), points);
  $("save").classList.toggle("primary", isUnsaved(state.study));
  $("save").title = say(isUnsaved(state.study) ? "board.unsaved" : "board.save");
}

/** @param {Position} game */
function drawPlayers(game) {
  const won = game.mover === undefined ? winners(game) : [];
  const cards = game.players.map((colour, seat) => {
    const { hexagons: made, bonus } = score(game.board, colour);
    const points = game.scoring === "points";
    const spoken = scoreText(game.board, colour, game.scoring);
    const playedBy = state.mode === "play" ? seatOf(colour) : PERSON;
    const level = make("small", {}, playedBy === PERSON ? "" : say(`board.level.${playedBy}`));
    const total = make(
      "b",
      { id: `score-${colour}`, role: "img", "aria-label": spoken, title: spoken },
      String(points ? made + bonus : made),
      ...(bonus && !points ? [make("small", {}, say("bonus"))] : []),
    );
    return make(
      "div",
      { class: won.includes(colour) ? "seat winner" : "seat", "aria-current": game.mover === seat },
      make("p", {}, icon(colour), make("span", {}, playerName(colour), " ", level), total),
      handList(game.hands[seat]),
    );
  });
  fill("seats", ...cards);
}

/** @param {Position} game */
function moversTiles(game) {
  const seat = game.mover ?? game.turn;
  const kinds = [...PATTERNS, LETTER[game.players[seat]]];
  return Object.fromEntries(kinds.map((kind) => [kind, game.hands[seat][kind]]));
}

/** @param {Position} game */
function drawTable(game) {
  const { board } = game;
  const legal = new Set(playableCells());
  const cells = surroundings(board, mode().rings ?? 1);
  const latest = state.line[state.ply - 1];
  const { ways } = laying;
  const positions = positionsAlong(state.study, state.line);
  table.show({
    board,
    cells,
    frame: surroundings(positions[state.line.length].board),
    under: [
      ...cells.map((cell) => {
        const name = legal.has(cell) ? "legal" : "faint";
        return piece(name, centre(cell), name);
      }),
      ...(field("show-coordinates").checked ? cells.map(coordinates) : []),
    ],
    edges: latest ? [piece("active", centre(latest[0]), "latest")] : [],
    over: [...mode().marks(game), ...(ways ? [trial([ways.cell, ways.faces[ways.index]])] : [])],
    describe: (cell) => (legal.has(cell) ? say("cell.legal") : ""),
  });
}
