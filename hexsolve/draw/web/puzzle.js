// The puzzle page. An answer is the list of tiles laid; everything shown follows from it.

const PUZZLES = DATA.puzzles.map((puzzle) => {
  const fits = (tiles) => tiles.every((tile) => isTile(tile) && puzzle.tray[kindOf(tile[1])]);
  const of = { ...puzzle, board: new Map(puzzle.board) };
  of.answer = new Progress(puzzle.key, fits, (tiles) => verdict(of, tiles).tone === "good");
  return of;
});

let puzzle;
let active = null; // the cell of the laid tile that the turn buttons act on, if not the held one
let asked = { stage: 0, step: 0 };

const laidAt = (cell) => puzzle.answer.now.find((tile) => tile[0] === cell);
const others = (...cells) => puzzle.answer.now.filter((tile) => !cells.includes(tile[0]));
const locked = () => verdict(puzzle).tone === "good";
const shownHint = () =>
  (asked.stage && hintFor(puzzle, puzzle.answer.now, asked.stage, asked.step)) || {};

function finished(of, laid) {
  return laid.length === (of.game ? 1 : sum(Object.values(of.tray)));
}

function goalCount({ goal }, board, laid) {
  return hexagons(board, laid).filter(({ colour }) => [colour, "any"].includes(goal.colour)).length;
}

function missedMarks({ marks }, board) {
  const made = hexagons(board).map(hexagonName);
  return marks.filter((mark) => !made.includes(hexagonName(mark)));
}

// Whether the answer is right, and what to say about it. Python has judged each move of a game.
function verdict(of, laid = of.answer.now) {
  const board = withTiles(of.board, laid);
  const wrong = (key, values) => ({ tone: "bad", text: say(key, values) });
  if (laid.some((tile) => mismatchedSides(board, tile).length)) return wrong("wrong.sides");
  if (!finished(of, laid)) return { text: say(laid.length ? "help.laid" : "help.start") };
  if (of.game) {
    const colour = say(`colour.${of.game.players[seatToMove({ ...of.game, board: of.board })]}`);
    return (
      of.verdicts[laid[0].join(" ")] ??
      wrong(of.board.size ? "wrong.colour" : "wrong.first", { colour })
    );
  }
  if (of.goal) {
    const n = of.goal.hexagons - goalCount(of, board, laid);
    if (!inOnePiece(board)) return wrong("wrong.pieces");
    if (n > 0) return wrong("wrong.goal", { n });
  } else if (missedMarks(of, board).length)
    return wrong("wrong.marks", { n: missedMarks(of, board).length });
  return { tone: "good", text: say("solved") };
}

// They are the same from the first tile to the last, so the table never has to move.
function openCells() {
  return puzzle.cells ?? surroundings(puzzle.board, puzzle.rings);
}

function describe(cell, hint) {
  const marks = (puzzle.marks ?? []).filter((mark) => mark.cells.includes(cell));
  const parts = marks.map(({ colour, cells }) =>
    say("cell.mark", { colour: say(`colour.${colour}`), cells: cells.join(" ; ") }),
  );
  if (puzzle.threat?.cells.includes(cell)) parts.push(say("cell.threat"));
  if (puzzle.board.has(cell)) parts.push(say("cell.given"));
  if (hint.aside?.some((tile) => tile[0] === cell)) parts.push(say("cell.aside"));
  if (hint.cell === cell || hint.frame?.cells.includes(cell)) parts.push(say("cell.hint"));
  return parts.join(". ");
}

function drawTable(outcome, hint) {
  const { frame, aside = [] } = hint;
  const laid = puzzle.answer.now.filter((tile) => !aside.includes(tile));
  const board = withTiles(puzzle.board, laid);
  const reply = hint.text ? null : outcome.reply;
  const cells = [...new Set([...openCells(), ...puzzle.answer.now.map(([cell]) => cell)])];
  const beyond = (frame?.cells ?? []).filter((cell) => !cells.includes(cell) && !board.has(cell));
  const wanted = puzzle.marks ? missedMarks(puzzle, board) : [];
  const under = [
    ...cells.map((cell) => piece(puzzle.cells ? "empty" : "faint", centre(cell))),
    ...beyond.map((cell) => piece("faint", centre(cell))),
    ...(puzzle.holes ?? []).map((cell) => piece("hole", centre(cell))),
    ...wanted.map((mark) => signAt(`tint-${mark.colour}`, mark)),
    ...aside.map(([cell, face]) => piece(face, centre(cell), "aside")),
    ...signPieces(frame?.under ?? []),
  ];
  const edges = laid.map(([cell]) => piece(cell === active ? "active" : "laid", centre(cell)));
  const over = [
    ...wanted.map((mark) => signAt(`wanted-${mark.colour}`, mark)),
    ...(puzzle.threat && outcome.tone !== "good" ? [signAt("threat", puzzle.threat)] : []),
    ...signPieces(frame?.over ?? []),
    ...(hint.cell ? [piece("ring", centre(hint.cell), "hinted")] : []),
    ...(hint.tile ? [piece(hint.tile[1], centre(hint.cell), "suggested", 0.66)] : []),
    ...(reply
      ? [piece("reply", centre(reply[0])), piece(reply[1], centre(reply[0]), "reply", 0.66)]
      : []),
  ];
  table.show({
    board,
    cells,
    frame: puzzle.spokenOf,
    under,
    edges,
    over,
    fresh: hexagons(board, laid),
    describe: (cell) => describe(cell, hint),
  });
}

function drawPlayers() {
  const before = { ...puzzle.game, board: puzzle.board };
  const [move] = puzzle.answer.now;
  const game = (move && play(before, move)) ?? before;
  const cards = game.players.map((_, seat) => playerCard(game, seat, handList(game.hands[seat])));
  cards.forEach((card, seat) => card.setAttribute("aria-current", seat === seatToMove(before)));
  $("progress").replaceChildren(...cards);
}

function drawProgress() {
  const { goal, marks, game, answer } = puzzle;
  const board = withTiles(puzzle.board, answer.now);
  if (game) drawPlayers();
  else $("progress").replaceChildren();
  const wanted = goal?.hexagons ?? marks?.length;
  $("goal").replaceChildren();
  if (!wanted) return;
  const made = goal
    ? goalCount(puzzle, board, answer.now)
    : wanted - missedMarks(puzzle, board).length;
  $("goal").append(
    icon(goal && goal.colour !== "any" ? `wanted-${goal.colour}` : "made"),
    `${made} / ${wanted}`,
  );
  $("goal").setAttribute("aria-label", say("progress", { made, wanted }));
}

function drawHint({ stages, paging, frame }) {
  $("stage").textContent = stages > 1 ? `${asked.stage}/${stages}` : "";
  $("pager").hidden = !paging;
  if (!paging) return;
  const { at, first, last } = paging;
  const place = at < first || first === last ? "" : ` · ${at - first + 1}/${last - first + 1}`;
  $("step").textContent = say("hint.step", { number: frame.number }) + place;
  enable("step-back", at > 0);
  enable("step-on", at < last);
}

function speak(text, tone = "") {
  tell(text, tone);
  $("bubble").className = tone;
  requestAnimationFrame(() => $("message").scrollTo(0, 0));
}

function draw() {
  const { now: laid, past, future } = puzzle.answer;
  const focused = document.activeElement;
  const outcome = verdict(puzzle);
  const solved = outcome.tone === "good";
  const hint = shownHint();
  const counts = { ...puzzle.tray };
  if (!puzzle.game) for (const [, face] of laid) counts[kindOf(face)] -= 1;
  if (solved || !laidAt(active)) active = null;
  if (!solved && !Object.values(counts).some(Boolean)) active ??= laid.at(-1)?.[0];
  tray.show(counts, !active && !solved, puzzle.game ? counts : trayOfHint(counts, hint));
  drawTable(outcome, hint);
  drawProgress();
  drawHint(hint);
  const slide = outcome.reply && table.zoom > 1 ? ` ${say("help.slide")}` : "";
  speak(hint.text ?? outcome.text + slide, hint.text ? "hint" : outcome.tone);
  for (const id of ["turn-left", "turn-right", "hint"]) enable(id, !solved);
  enable("take-back", !solved && laidAt(table.cursor));
  enable("undo", !solved && past.length);
  enable("redo", !solved && future.length);
  enable("restart", laid.length);
  document.body.classList.toggle("solved", solved);
  $("onward").hidden = !solved || onward() < 0;
  $("tray").hidden = !$("onward").hidden;
  $("tally").textContent = say("tally", {
    n: PUZZLES.filter((of) => of.answer.solved).length,
    total: PUZZLES.length,
  });
  if (focused !== document.body && !isRendered(focused)) table.point(table.cursor, true);
}

function changed() {
  asked = { stage: 0, step: 0 };
  draw();
}

function setAnswer(tiles, cell = null) {
  active = cell;
  puzzle.answer.set(tiles);
  changed();
}

function refuse(key) {
  changed();
  speak(say(key));
}

// A solved puzzle takes no more changes until it is started again.
const unlessSolved =
  (action) =>
  (...args) =>
    locked() ? speak(`${say("solved")} ${say("help.solved")}`, "good") : action(...args);

// The next tile of the tray is then the one to turn. A move in a game has no next.
function lay(cell, face = tray.face) {
  if (puzzle.board.has(cell)) return refuse("help.given");
  if (!face) return refuse("help.no_tiles");
  tray.pressed = null;
  table.point(cell);
  setAnswer([...(puzzle.game ? [] : others(cell)), [cell, face]], puzzle.game ? cell : null);
}

function press(cell) {
  const { cell: ringed, tile } = shownHint();
  if (cell === ringed && tile) lay(...tile);
  else if (cell === ringed && tile === null) takeBack(cell);
  else if (laidAt(cell)) turnLaid(cell, 1);
  else lay(cell);
}

function turnLaid(cell, steps) {
  table.point(cell);
  setAnswer(
    puzzle.answer.now.map(([at, face]) => [at, at === cell ? turned(face, steps) : face]),
    cell,
  );
}

function turn(steps) {
  if (active) return turnLaid(active, steps);
  tray.turn(steps);
  picked();
}

// A reason holds whichever tile is picked, but what a hint says to do with a tile does not.
function picked() {
  const { cell, tile, stages } = shownHint();
  if (cell && tile?.[1] !== tray.face) asked.stage = stages === HINT_STAGES ? 2 : 0;
  active = null;
  draw();
}

function takeBack(cell) {
  if (!laidAt(cell)) return;
  tray.hold(laidAt(cell)[1]);
  setAnswer(others(cell));
}

// Off the table it goes back to the tray, and on another laid tile the two change places.
function move(from, to) {
  if (!to) return takeBack(from);
  if (puzzle.board.has(to)) return refuse("help.given");
  const swapped = laidAt(to) ? [[from, laidAt(to)[1]]] : [];
  table.point(to);
  setAnswer([...others(from, to), ...swapped, [to, laidAt(from)[1]]], to);
}

function hint() {
  asked.stage = Math.min(asked.stage + 1, shownHint().stages ?? 1);
  const { cell, tile } = shownHint();
  if (tile) tray.hold(tile[1]);
  if (cell) table.cursor = cell;
  tray.pressed = null;
  active = laidAt(cell) ? cell : null;
  page(0);
}

function page(by) {
  asked.step += by;
  draw();
  const { cell, frame } = shownHint();
  if (cell) table.offer(cell);
  else table.survey(frame.cells);
}

function onward() {
  const next = PUZZLES.indexOf(puzzle) + 1;
  return PUZZLES[next] ? next : PUZZLES.findIndex((of) => !of.answer.solved);
}

function show(index) {
  puzzle = PUZZLES[index];
  puzzle.answer.sync();
  if (location.hash !== `#${index + 1}`) location.replace(`#${index + 1}`);
  for (const id of ["number", "name", "task", "note", "grade"]) $(id).textContent = puzzle[id];
  $("puzzle-id").textContent = puzzle.caption;
  if (puzzle.answer.solved) puzzle.answer.startFrom(puzzle.answer.kept);
  const rulings = Object.entries(puzzle.verdicts ?? {});
  puzzle.spokenOf ??= [
    ...[...puzzle.steps, ...puzzle.hints.map(({ look }) => look)].flatMap(({ cells }) => cells),
    ...rulings.flatMap(([, { reply }]) => reply?.slice(0, 1) ?? []),
  ];
  document.body.classList.toggle("crowded", puzzle.game?.players.length > 2);
  enable("previous", index > 0);
  enable("next", index < PUZZLES.length - 1);
  active = table.hovered = tray.kind = tray.pressed = null;
  table.cursor = puzzle.answer.now.at(-1)?.[0] ?? null;
  tray.faces = { ...DATA.tables.upright };
  $("hint").hidden = !puzzle.hints.length;
  table.refit();
  changed();
  const moves = rulings.map(([tile]) => tile.split(" ")[0]);
  table.suitFinger(puzzle.threat?.cells ?? (moves.length ? moves : openCells()));
}

function showList() {
  const buttons = PUZZLES.map((of, index) => {
    const label = [of.number, of.name, of.grade, of.answer.solved ? say("solved") : ""]
      .filter(Boolean)
      .join(", ");
    const onclick = () => ($("list").close(), show(index));
    const attributes = {
      class: of.answer.solved ? "done" : "",
      "aria-label": label,
      "aria-current": of === puzzle,
      onclick,
    };
    return make(
      "button",
      attributes,
      String(of.number),
      make("small", {}, of.answer.solved ? "✓" : of.grade),
    );
  });
  $("choices").replaceChildren(...buttons);
  $("list").showModal();
}

function syncTabs() {
  pupil.sync();
  const news = PUZZLES.filter((of) => of.answer.sync());
  if (news.includes(puzzle)) changed();
  else if (news.length) draw();
}

function saveAnswers() {
  syncTabs();
  const answers = PUZZLES.filter((of) => finished(of, of.answer.kept)).map(({ id, answer }) => ({
    id,
    tiles: answer.kept.map(tileJson),
  }));
  if (!answers.length) return refuse("help.no_answers");
  changed();
  speak(pupil.save(DATA.format, answers), "good");
}

function forgetAll() {
  if (!confirm(say("forget.sure"))) return;
  for (const of of PUZZLES) of.answer.erase();
  pupil.name = "";
  $("list").close();
  show(0);
}

function indexInAddress() {
  const index = Number(location.hash.slice(1)) - 1;
  return PUZZLES[index]
    ? index
    : Math.max(
        0,
        PUZZLES.findIndex((of) => !of.answer.solved),
      );
}

const step = (by) => () => show(PUZZLES.indexOf(puzzle) + by);
const pupil = new Pupil(DATA.pupilKey);
const tray = new Tray({ picked: unlessSolved(picked), drop: unlessSolved(lay) });
const table = new Table({
  press: unlessSolved(press),
  erase: unlessSolved(takeBack),
  lift: (cell) => laidAt(cell) && !locked() && laidAt(cell)[1],
  drop: move,
  moved: () => ((active = table.cursor), draw()),
  preview: (cell) => !puzzle.board.has(cell) && !laidAt(cell) && !locked() && tray.face,
});
bind({
  "turn-left": () => turn(-1),
  "turn-right": () => turn(1),
  "take-back": () => takeBack(table.cursor),
  undo: () => (puzzle.answer.undo(), changed()),
  redo: () => (puzzle.answer.redo(), changed()),
  restart: () => setAnswer([]),
  hint,
  "step-back": () => page(-1),
  "step-on": () => page(1),
  previous: step(-1),
  next: step(1),
  onward: () => show(onward()),
  all: showList,
  rules: () => $("rules-sheet").showModal(),
  save: saveAnswers,
  forget: forgetAll,
});
window.onstorage = window.onfocus = syncTabs;
window.onhashchange = () => PUZZLES[indexInAddress()] === puzzle || show(indexInAddress());
show(indexInAddress());
