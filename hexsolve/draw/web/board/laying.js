// From a press on a cell to a move. If the player has picked a tile, or only one fits, it is laid at
// once. Otherwise the ways that fit are offered beside the cell.

/** Sixths of a turn, from the least to the most. */
const TURNS = [0, 1, 5, 2, 4, 3];
/** In cell heights, from a cell's centre to the ways that are offered for it. */
const WAYS_GAP = 1.3;

/** In pixels. */
const FINGER_REACH = 28;

const laying = {
  /** Whether the last press on the table was a finger's. */
  touched: false,
  /** Whether the held tile was chosen for this move, or merely is the first in the tray. */
  picked: false,
  /** @type {{cell: Cell, faces: Face[], index: number} | undefined} */
  ways: undefined,
};

/** The moves of the position on show; with `anyDeal`, also those that another deal would allow. */
function movesOnOffer(anyDeal = true) {
  const step = stepsAlong(state.study, state.line)[state.ply];
  const games = anyDeal ? [shownGame(), ...step.games] : [shownGame()];
  return [...new Set(games.flatMap((game) => movesIn(step, game)))];
}

const playableCells = () => [
  ...new Set(
    mode()
      .moves()
      .map(([cell]) => cell),
  ),
];

/** How far the held tile must turn to be `face`; beyond any turn if it is another tile. @param {Face} face */
function turnsTo(face) {
  const held = tray.face;
  const turns = held ? TURNS.findIndex((steps) => turned(held, steps) === face) : -1;
  return turns < 0 ? TURNS.length : turns;
}

/** The faces that can be played in a cell, the likeliest meant first. @param {Cell} cell */
function waysAt(cell) {
  const advised = laying.picked
    ? undefined
    : mode()
        .advice?.()
        .find(({ tile }) => tile[0] === cell);
  /** @param {Face} face */
  const rank = (face) => (face === advised?.tile[1] ? -1 : turnsTo(face));
  const faces = mode()
    .moves()
    .flatMap(([at, face]) => (at === cell ? [face] : []));
  return [...new Set(faces)].sort((a, b) => rank(a) - rank(b));
}

/** Whether there is no doubt that the first of `faces` is meant. @param {Face[]} faces */
function isSettled(faces) {
  if (!shownGame().board.size) return turnsTo(faces[0]) === 0;
  if (!laying.picked) return faces.length === 1;
  const held = faces.filter((face) => turnsTo(face) < TURNS.length);
  return held.length === 1 || turnsTo(faces[0]) === 0;
}

/** @param {Cell} cell */
function whyNoMove(cell) {
  const game = shownGame();
  if (game.mover === undefined) return say("board.no.over");
  if (!mode().moves().length) return say("board.no.turn", { player: moverName(game) });
  if (!fitting(game.board, cell).length) return say("board.no.face");
  const colour = game.players[game.mover];
  return needs(game.board, cell).includes(LETTER[colour])
    ? say("board.no.tile", { player: playerName(colour) })
    : say("wrong.colour", { colour: say(`colour.${colour}`) });
}

/** @param {Tile} tile */
function lay(tile) {
  closeWays();
  laying.picked = false;
  tray.pressed = null;
  mode().lay(tile);
}

/** A cell that was only guessed at takes a second press. @param {Cell} cell */
function pressCell(cell, guessed = false) {
  const { ways } = laying;
  if (ways?.cell === cell) return lay([cell, ways.faces[ways.index]]);
  const faces = waysAt(cell);
  if (faces.length && !guessed && isSettled(faces)) return lay([cell, faces[0]]);
  laying.ways = faces.length ? { cell, faces, index: 0 } : undefined;
  tell(faces.length || shownGame().board.has(cell) ? "" : whyNoMove(cell), "bad");
  render();
  focusWay();
}

/**
 * Where cells are too small for a finger, a tap is for the nearest playable cell that it could cover.
 * @param {MouseEvent} tap
 */
function forgiveTap(tap) {
  if (!laying.touched || cellPixels() >= LEAST_CELL) return;
  /** @param {Cell} cell */
  const distance = (cell) => {
    const { x, y, width, height } =
      table.buttons.get(cell)?.getBoundingClientRect() ?? new DOMRect();
    return Math.hypot(x + width / 2 - tap.clientX, y + height / 2 - tap.clientY);
  };
  const near = playableCells()
    .filter((cell) => distance(cell) < FINGER_REACH)
    .sort((a, b) => distance(a) - distance(b));
  if (!near.length) return;
  tap.stopPropagation();
  const square = tap.target instanceof Node && table.buttons.get(near[0])?.contains(tap.target);
  table.point(near[0]);
  if (performance.now() >= table.pausedUntil) pressCell(near[0], !(square && laying.picked));
}

function focusWay() {
  const button = laying.ways && $("ways").children[laying.ways.index];
  if (button instanceof HTMLElement) button.focus({ preventScroll: true });
}

function closeWays() {
  if (laying.ways && $("ways").contains(document.activeElement)) {
    table.buttons.get(laying.ways.cell)?.focus({ preventScroll: true });
  }
  laying.ways = undefined;
}

/** Turn the held tile, or go on to the next of the ways on offer. @param {number} steps */
function turnHeld(steps) {
  const { ways } = laying;
  if (ways) ways.index = (ways.index + steps + ways.faces.length) % ways.faces.length;
  else {
    tray.turn(steps);
    laying.picked = true;
  }
  render();
  focusWay();
}

/** The second half of a double click would fall through to the table. @param {Tile} tile */
function choose(tile) {
  lay(tile);
  table.pausedUntil = performance.now() + PAUSE_MILLISECONDS;
}

function drawWays() {
  const { ways } = laying;
  $("ways").hidden = !ways;
  if (!ways) return;
  const buttons = ways.faces.map((face, index) => {
    /** @type {Tile} */
    const tile = [ways.cell, face];
    const point = () => {
      ways.index = index;
      render();
    };
    const valued = mode()
      .advice?.()
      .find((move) => alike(move.tile, tile));
    const attributes = { "aria-current": index === ways.index, "data-face": face };
    const handlers = { onclick: () => choose(tile), onfocus: point, onpointerenter: point };
    const value = make("small", {}, valued ? leadText(valued) : "");
    return make("button", { ...attributes, ...handlers }, tileIcon(tile), value);
  });
  fill("ways", ...buttons);
  placeWays(ways.cell);
}

/** Above or below the cell, whichever has more room, and clear of its neighbours. @param {Cell} cell */
function placeWays(cell) {
  const stage = $("stage").getBoundingClientRect();
  const box = table.buttons.get(cell)?.getBoundingClientRect() ?? stage;
  const { offsetWidth: width, offsetHeight: height, style } = $("ways");
  const [x, y] = [box.x + box.width / 2 - stage.x, box.y + box.height / 2 - stage.y];
  const gap = WAYS_GAP * box.height;
  const top = y > stage.height / 2 ? y - gap - height : y + gap;
  style.left = `${Math.max(0, Math.min(x - width / 2, stage.width - width))}px`;
  style.top = `${Math.max(0, Math.min(top, stage.height - height))}px`;
}

/** @param {KeyboardEvent} event */
function keyOnWays(event) {
  const steps = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!steps) return;
  event.preventDefault();
  turnHeld(steps);
}

const onTable = () => $("table").contains(document.activeElement);

/** Take the keyboard to the next cell that can be played in. */
function focusNextCell() {
  const cells = playableCells();
  const cell = cells[onTable() ? (cells.indexOf(table.cursor) + 1) % cells.length : 0];
  if (!cell) return;
  closeWays();
  table.point(cell, true);
  render();
}
