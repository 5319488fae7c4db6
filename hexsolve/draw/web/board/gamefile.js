// One line of a study as a game file, and a name for it.

const MOST_LETTERS_IN_A_NAME = 60;

/**
 * Whether a file without hands stands for the same deals as the study, so that none need be claimed.
 * @param {Study} study
 */
function leavesHandsOut({ assumed, start, box }) {
  const fresh = !start.board.length && alike(start.hands, evenDeal(start.players, box));
  return assumed && (fresh || (DATA.study.assumed && alike(start, DATA.study.start)));
}

/** @param {Study} study @param {Line} line */
function gameFile(study, line, withHands = !leavesHandsOut(study)) {
  const { title, box, scoring, start } = study;
  const [{ hands }] = positionsAlong(study, line);
  const players = start.players.map((colour, seat) => {
    const { RWB, RBW, [LETTER[colour]]: solid } = hands[seat];
    return withHands ? { colour, hand: { RWB, RBW, solid } } : { colour };
  });
  return {
    format: DATA.format,
    ...(title ? { title } : {}),
    ...(alike(box, DATA.usualBox) ? {} : { box }),
    ...(scoring === "points" ? { scoring } : {}),
    players,
    board: start.board.map(tileJson),
    to_move: start.players[start.turn],
    moves: line.map(tileJson),
  };
}

/**
 * After the title, or else the file, or else the hour; a variation also tells where it branches off.
 * @param {Study} study @param {Line} line
 */
function downloadName(study, line) {
  const words = (study.title || DATA.live?.stem || "").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = [...(words?.join("-") ?? "")].slice(0, MOST_LETTERS_IN_A_NAME).join("");
  const now = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const dated = `${say("board.file.game")}-${now.slice(0, 10)}-${now.slice(11, 16).replace(":", "")}`;
  const fork = sharedMoves(line, study.lines[0]) + 1;
  const variation = line === study.lines[0] ? "" : `-${say("board.file.variation")}-${fork}`;
  return `${stem || dated}${variation}.json`;
}
