// A record, {players, hands, board, turn, moves}, and the buttons that step through it.

// The position before each move and after the last; fewer if a move is illegal.
function positions(record) {
  const games = [{ ...record, board: new Map(record.board) }];
  for (const move of record.moves) {
    const next = play(games.at(-1), move);
    if (!next) break;
    games.push(next);
  }
  return games;
}

function showStepper(at, total) {
  $("step").textContent = say("step", { n: at, total });
  Object.assign($("slider"), { max: total, value: at, disabled: !total });
  for (const id of ["first", "back"]) enable(id, at > 0);
  for (const id of ["forward", "last"]) enable(id, at < total);
}

function bindStepper(goTo) {
  const at = () => $("slider").valueAsNumber;
  $("slider").oninput = () => goTo(at());
  bind({
    first: () => goTo(0),
    back: () => goTo(at() - 1),
    forward: () => goTo(at() + 1),
    last: () => goTo(Number($("slider").max)),
  });
}

function cellName(cell) {
  const [x, y] = centre(cell);
  return make(
    "text",
    { transform: `translate(${x} ${y + 0.11}) scale(0.03)`, class: "coordinates" },
    cell,
  );
}

function emptyCell(cell, name = "faint") {
  return make("g", { class: name, "data-at": cell }, piece(name, centre(cell)), cellName(cell));
}
