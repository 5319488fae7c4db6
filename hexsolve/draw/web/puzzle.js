// The puzzle page. An answer is the list of tiles laid; everything shown follows from it.

const PUZZLES = DATA.puzzles.map((puzzle) => {
  const fits = (tiles) => tiles.every((tile) => isTile(tile) && puzzle.tray[kindOf(tile[1])]);
  return { ...puzzle, board: new Map(puzzle.board), answer: new Timeline(puzzle.key, [], fits) };
});
// The grid grows around each tile laid, so a small screen can start with larger and fewer cells.
const GRID_REACH = matchMedia("(min-width: 30rem) and (min-height: 30rem)").matches ? 2 : 1;

let puzzle;
let active = null; // the cell of the laid tile that the turn buttons act on, if not the held one
let hintLevel = -1;

const sameTile = (a, b) => String(a) === String(b);
const laidAt = (cell) => puzzle.answer.now.find((tile) => tile[0] === cell);
const others = (cell) => puzzle.answer.now.filter((tile) => tile[0] !== cell);
const finished = (of) => of.answer.now.length === (of.game ? 1 : sum(Object.values(of.tray)));

function goalCount({ goal }, board, laid) {
  return hexagons(board, laid).filter(({ colour }) => [colour, "any"].includes(goal.colour)).length;
}

function missedMarks({ marks }, board) {
  const made = hexagons(board).map(hexagonName);
  return marks.filter((mark) => !made.includes(hexagonName(mark)));
}

// Whether the answer is right, and what to say about it. Python has judged each move of a game.
function verdict(of) {
  const laid = of.answer.now;
  const board = withTiles(of.board, laid);
  const wrong = (key, values) => ({ tone: "bad", text: say(key, values) });
  if (laid.some((tile) => mismatchedSides(board, tile).length)) return wrong("wrong.sides");
  if (!finished(of)) return { text: say(laid.length ? "help.laid" : "help.start") };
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

const isSolved = (of) => verdict(of).tone === "good";

// The stages of the next hint: about the first tile that has to go, or else the first one missing.
function hintStages() {
  const laid = puzzle.answer.now;
  const stray = laid.find((tile) => !puzzle.hints.some((hint) => sameTile(hint.tile, tile)));
  if (!stray || puzzle.game)
    return puzzle.hints.find(({ tile }) => puzzle.game || !laidAt(tile[0])).stages;
  const right = puzzle.hints.find(({ tile }) => tile[0] === stray[0]);
  const key = right && kindOf(right.tile[1]) === kindOf(stray[1]) ? "hint.turn" : "hint.stray";
  return [{ text: say(puzzle.unique ? key : "hint.other"), cell: stray[0] }];
}

function openCells() {
  if (puzzle.cells) return puzzle.cells;
  if (puzzle.game) return surroundings(puzzle.board);
  const cells = surroundings(puzzle.board, Math.min(GRID_REACH, sum(Object.values(puzzle.tray))));
  const laid = puzzle.answer.now.map(([cell]) => cell);
  return [...new Set([...cells, ...laid, ...(finished(puzzle) ? [] : frontier(laid))])];
}

function describe(cell, hint) {
  const marks = (puzzle.marks ?? []).filter((mark) => mark.cells.includes(cell));
  const parts = marks.map(({ colour, cells }) =>
    say("cell.mark", { colour: say(`colour.${colour}`), cells: cells.join(" ; ") }),
  );
  if (puzzle.threat?.cells.includes(cell)) parts.push(say("cell.threat"));
  if (puzzle.board.has(cell)) parts.push(say("cell.given"));
  if (hint.cell === cell) parts.push(say("cell.hint"));
  return parts.join(". ");
}

function drawTable(outcome, hint) {
  const laid = puzzle.answer.now;
  const board = withTiles(puzzle.board, laid);
  const pointedAt = [...(hint.hexagon?.cells ?? []), ...(hint.cell ? [hint.cell] : [])];
  const cells = [...new Set([...openCells(), ...pointedAt])];
  const marks = puzzle.marks ? missedMarks(puzzle, board) : [];
  const wanted = [...marks, ...(hint.hexagon ? [hint.hexagon] : [])];
  const under = [
    ...cells.map((cell) => piece(puzzle.cells ? "empty" : "faint", centre(cell))),
    ...(puzzle.holes ?? []).map((cell) => piece("hole", centre(cell))),
    ...wanted.map((mark) => signAt(`tint-${mark.colour}`, mark)),
    ...(hint.cells ?? []).map((cell) => piece("shaded", centre(cell))),
  ];
  const edges = laid.map(([cell]) => piece(cell === active ? "active" : "laid", centre(cell)));
  const over = [
    ...wanted.map((mark) => signAt(`wanted-${mark.colour}`, mark)),
    ...(puzzle.threat && outcome.tone !== "good" ? [signAt("threat", puzzle.threat)] : []),
    ...(hint.cell ? [piece("ring", centre(hint.cell), "hinted")] : []),
    ...(hint.tile ? [piece(hint.tile[1], centre(hint.cell), "suggested", 0.66)] : []),
    ...(outcome.reply && !hint.text
      ? [
          piece("reply", centre(outcome.reply[0])),
          piece(outcome.reply[1], centre(outcome.reply[0]), "reply", 0.66),
        ]
      : []),
  ];
  const shown = [...cells, ...(outcome.reply?.slice(0, 1) ?? [])];
  table.show({
    board,
    cells: shown,
    under,
    edges,
    over,
    fresh: hexagons(board, laid),
    describe: (cell) => describe(cell, hint),
  });
  return board;
}

function drawProgress(board) {
  const { goal, marks, game, answer } = puzzle;
  const card = (_, seat) =>
    playerCard({ ...game, board: puzzle.board }, seat, handList(game.hands[seat]));
  $("progress").replaceChildren(...(game?.players.map(card) ?? []));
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

function draw() {
  const laid = puzzle.answer.now;
  const outcome = verdict(puzzle);
  const hint = hintLevel < 0 ? {} : hintStages()[hintLevel];
  if (!laidAt(active)) active = null;
  const counts = { ...puzzle.tray };
  if (!puzzle.game) for (const [, face] of laid) counts[kindOf(face)] -= 1;
  tray.show(counts, !active);
  drawProgress(drawTable(outcome, hint));
  tell(hint.text ?? outcome.text, hint.text ? "hint" : outcome.tone);
  puzzle.answer.showButtons();
  enable("take-back", laid.length);
  enable("restart", laid.length);
  enable("hint", outcome.tone !== "good");
  document.body.classList.toggle("solved", outcome.tone === "good");
  $("onward").hidden = outcome.tone !== "good" || puzzle === PUZZLES.at(-1);
  $("tally").textContent = say("tally", {
    n: PUZZLES.filter((of) => (of.solved ??= isSolved(of))).length,
    total: PUZZLES.length,
  });
}

function changed() {
  hintLevel = -1;
  puzzle.solved = undefined;
  draw();
}

function setAnswer(tiles, cell = null) {
  active = cell;
  puzzle.answer.set(tiles);
  changed();
  if (puzzle.solved) $("message").scrollIntoView({ block: "nearest" });
}

function lay(cell) {
  if (puzzle.board.has(cell)) return tell(say("help.given"));
  if (!tray.face) return tell(say("help.no_tiles"));
  tray.pressed = null;
  setAnswer([...(puzzle.game ? [] : others(cell)), [cell, tray.face]], cell);
}

function turnLaid(cell, steps) {
  setAnswer(
    puzzle.answer.now.map(([at, face]) => [at, at === cell ? turned(face, steps) : face]),
    cell,
  );
}

function turn(steps) {
  const cell = active ?? (tray.face ? null : puzzle.answer.now.at(-1)?.[0]);
  if (cell) return turnLaid(cell, steps);
  tray.turn(steps);
  draw();
}

function takeBack(cell) {
  if (!laidAt(cell)) return;
  tray.hold(laidAt(cell)[1]);
  setAnswer(others(cell));
}

function hint() {
  const stages = hintStages();
  hintLevel = Math.min(hintLevel + 1, stages.length - 1);
  const { cell, tile } = stages[hintLevel];
  if (tile) tray.hold(tile[1]);
  if (cell) table.cursor = cell;
  active = tile ? null : cell;
  draw();
  if (cell) table.buttons.get(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
  $("message").scrollIntoView({ block: "nearest" });
}

function show(index) {
  puzzle = PUZZLES[index];
  if (location.hash !== `#${index + 1}`) location.replace(`#${index + 1}`);
  for (const id of ["number", "name", "task", "note", "grade"]) $(id).textContent = puzzle[id];
  $("puzzle-id").textContent = puzzle.id;
  $("hint").hidden = !puzzle.hints.length;
  enable("previous", index > 0);
  enable("next", index < PUZZLES.length - 1);
  active = table.cursor = table.hovered = tray.kind = tray.pressed = null;
  tray.faces = { ...DATA.tables.upright };
  table.refit();
  changed();
}

function showList() {
  const buttons = PUZZLES.map((of, index) => {
    const label = [of.number, of.name, of.grade, of.solved ? say("solved") : ""]
      .filter(Boolean)
      .join(", ");
    const onclick = () => ($("list").close(), show(index));
    const attributes = {
      class: of.solved ? "done" : "",
      "aria-label": label,
      "aria-current": of === puzzle,
      onclick,
    };
    return make(
      "button",
      attributes,
      String(of.number),
      make("small", {}, of.solved ? "✓" : of.grade),
    );
  });
  $("choices").replaceChildren(...buttons);
  $("list").showModal();
}

function saveAnswers() {
  const answers = PUZZLES.filter(finished).map(({ id, answer }) => ({
    id,
    tiles: answer.now.map(tileJson),
  }));
  if (!answers.length) return tell(say("help.no_answers"));
  download("answers.json", { format: DATA.format, answers });
}

function forgetAll() {
  if (!confirm(say("forget.sure"))) return;
  for (const of of PUZZLES) {
    of.answer.set([]);
    of.answer.past = [];
    of.solved = undefined;
  }
  $("list").close();
  show(0);
}

function indexInAddress() {
  const index = Number(location.hash.slice(1)) - 1;
  return PUZZLES[index]
    ? index
    : Math.max(
        0,
        PUZZLES.findIndex((of) => !isSolved(of)),
      );
}

const step = (by) => () => show(PUZZLES.indexOf(puzzle) + by);
const tray = new Tray({
  picked: () => ((active = null), draw()),
  drop: lay,
});
const table = new Table({
  press: (cell) => (laidAt(cell) ? turnLaid(cell, 1) : lay(cell)),
  erase: takeBack,
  moved: () => ((active = table.cursor), draw()),
  preview: (cell) => !puzzle.board.has(cell) && !laidAt(cell) && !isSolved(puzzle) && tray.face,
});
bind({
  "turn-left": () => turn(-1),
  "turn-right": () => turn(1),
  "take-back": () => takeBack(active ?? puzzle.answer.now.at(-1)[0]),
  undo: () => (puzzle.answer.undo(), changed()),
  redo: () => (puzzle.answer.redo(), changed()),
  restart: () => setAnswer([]),
  hint: () => puzzle.hints.length && hint(),
  previous: step(-1),
  next: step(1),
  onward: step(1),
  all: showList,
  rules: () => $("rules-sheet").showModal(),
  save: saveAnswers,
  forget: forgetAll,
});
window.onhashchange = () => PUZZLES[indexInAddress()] === puzzle || show(indexInAddress());
show(indexInAddress());
