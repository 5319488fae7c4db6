// Play: people and the engine take their seats, with take-backs and hints.

/** A reply that came at once would hide the move before it. */
const LEAST_THINKING_MILLISECONDS = 350;

/** The hint that was asked for, in the position with this key. @type {{key: string, move?: Advice}} */
let hint = { key: "" };

/** Who has the move where the file ends; in another game, the first colour. */
function usualPerson() {
  const { file, study } = state;
  const line = file.lines[0];
  const filed = file.start.players.join() === study.start.players.join() && tileCount(study) > 0;
  return study.start.players[(filed && positionsAlong(file, line).at(-1)?.mover) || 0];
}

/** @param {Colour} colour */
function seatOf(colour) {
  const usual = colour === usualPerson() ? PERSON : DATA.live?.level;
  const chosen = state.seats[colour];
  return chosen === PERSON || DATA.live?.levels.includes(chosen) ? chosen : (usual ?? PERSON);
}

/** @param {Position} game */
const personMoves = ({ players, mover }) =>
  mover !== undefined && seatOf(players[mover]) === PERSON;
/** @param {Position} game */
const engineMoves = (game) => game.mover !== undefined && !personMoves(game);
const peopleOnly = () => state.study.start.players.every((colour) => seatOf(colour) === PERSON);
const hintOnShow = () => (hint.key === shownKey() && hint.move ? [hint.move] : []);

/** The position in which a person last had the move, as a number of moves; or -1. */
function lastChoice() {
  return positionsAlong(state.study, state.line)
    .slice(0, state.ply)
    .map(personMoves)
    .lastIndexOf(true);
}

/** Moves that other moves follow or branch from are only stepped back over. */
function takeBack() {
  const path = state.line.slice(0, lastChoice() + 1);
  const lines = state.study.lines.filter((line) => passesThrough(line, path));
  const loose = state.ply === state.line.length && lines.length === 1;
  goTo(path.slice(0, -1), loose ? withoutBranch(state.study, path) : state.study);
}

function askForHint() {
  hint = { key: shownKey(), move: hintOnShow()[0] };
  holdHint();
}

function holdHint() {
  for (const { tile } of hintOnShow()) {
    tray.hold(tile[1]);
    laying.picked = true;
    closeWays();
    table.point(tile[0]);
    table.reveal(tile[0]);
  }
  render();
}

function playOn() {
  state.playing = true;
  changed();
}

/** A game against the engine from an empty table is played with the hands on show. @param {Tile} tile */
function playMove(tile) {
  const dealt = !tileCount(state.study) && !peopleOnly();
  state.playing = true;
  for (const colour of state.study.start.players) state.seats[colour] = seatOf(colour);
  addMove(tile, dealt ? { ...state.study, assumed: false } : state.study);
}

/** @param {Position} game @returns {Wish | undefined} */
function playWish(game) {
  const key = shownKey();
  if (personMoves(game) && hint.key === key && !hint.move) {
    /** @param {{move: Advice}} answer */
    const take = ({ move }) => {
      hint = { key, move };
      holdHint();
    };
    return { route: "hint", body: shownRequest(), take };
  }
  if (!engineMoves(game) || !state.playing) return undefined;
  const due = performance.now() + LEAST_THINKING_MILLISECONDS;
  /** @param {{tile: Tile}} answer */
  const take = ({ tile }) => {
    const asked = engine.running.signal;
    const move = () => {
      if (asked.aborted) return;
      playMove(tile);
      table.reveal(tile[0]);
    };
    setTimeout(move, due - performance.now());
  };
  const level = seatOf(game.players[game.mover ?? 0]);
  return { route: "move", body: { ...shownRequest(), level }, take };
}

/** @param {Colour} colour @param {string} id */
function seatChooser(colour, id) {
  const seats = [PERSON, ...(DATA.live?.levels ?? [])];
  const options = optionsFor(seats.map((seat) => [seat, say(`board.level.${seat}`)]));
  const name = say("board.seat", { player: playerName(colour) });
  return make("label", {}, icon(colour), make("select", { id, "aria-label": name }, ...options));
}

/** @param {Position} game @returns {Child[]} */
function playAdvice(game) {
  const [move] = hintOnShow();
  if (game.mover === undefined) {
    const stuck = peopleOnly() && stuckText(game);
    return [
      stuck ? make("span", {}, stuck) : make("b", {}, turnText(game)),
      state.ply > 0 && reviewButton(),
    ];
  }
  if (engineMoves(game)) {
    return state.playing && !engine.trouble
      ? [make("span", { class: "thinking" }, say("board.thinking", { player: moverName(game) }))]
      : [
          action("board.play_on", () => (askAgain(), playOn()), {
            id: "play-on",
            class: "primary",
          }),
        ];
  }
  if (move) return [make("span", {}, say("board.hint.here"), " ", ...valueParts(move))];
  const waiting = hint.key === shownKey() && !engine.trouble;
  return [
    make(
      "span",
      { class: waiting ? "thinking" : "" },
      say(waiting ? "board.hint.wait" : "board.help.lay"),
    ),
  ];
}

/** @type {Mode} */
const playMode = {
  moves: () => (engineMoves(shownGame()) ? [] : movesOnOffer(peopleOnly())),
  lay: playMove,
  advice: hintOnShow,
  marks: () => adviceMarks(hintOnShow()),
  wish: playWish,
  // The tray stays a person's while the engine thinks, so that the next tile can be picked.
  tray(game) {
    const people = game.players.flatMap((colour, seat) =>
      seatOf(colour) === PERSON ? [seat] : [],
    );
    return moversTiles(people.length === 1 ? { ...game, mover: people[0] } : game);
  },
  draw(game) {
    fill("play-advice", ...playAdvice(game));
    fill("play-seats", ...game.players.map((colour) => seatChooser(colour, `seat-${colour}`)));
    for (const colour of game.players) {
      field(`seat-${colour}`).value = seatOf(colour);
      $(`seat-${colour}`).onchange = () => {
        state.seats = { ...state.seats, [colour]: field(`seat-${colour}`).value };
        playOn();
      };
    }
    enable("take-back", lastChoice() >= 0);
    enable("hint", personMoves(game));
  },
};
