// The few rules that a page needs at once. The tables come from Python, and the tests compare every
// function here with its twin in hexsolve.game.
//
// A cell is the text "q,r", a tile is [cell, face], a board is a Map of tiles, and a hand counts
// each kind. A game is {players, hands, board, turn}.

const DATA = JSON.parse(document.getElementById("data").textContent);
const { steps: STEPS, facesOf: FACES_OF, covers: COVERS, letter: LETTER } = DATA.tables;
const KINDS = Object.keys(FACES_OF);
const FACES = Object.values(FACES_OF).flat();
const ORIGIN = "0,0";

const kindOf = (face) => KINDS.find((kind) => FACES_OF[kind].includes(face));
const isSolid = (face) => face[0] === face[3];
const colourOf = (letter) => Object.keys(LETTER).find((colour) => LETTER[colour] === letter);
const axial = (cell) => cell.split(",").map(Number);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const withTiles = (board, tiles) => new Map([...board, ...tiles]);
const tileJson = ([cell, face]) => ({ at: axial(cell), face });

function turned(face, steps) {
  const cut = (6 - steps) % 6;
  return face.slice(cut) + face.slice(0, cut);
}

function neighbours(cell) {
  const [q, r] = axial(cell);
  return STEPS.map(([dq, dr]) => `${q + dq},${r + dr}`);
}

function frontier(cells) {
  const inside = new Set(cells);
  return [...new Set([...inside].flatMap(neighbours))].filter((cell) => !inside.has(cell));
}

function needs(board, cell) {
  return neighbours(cell).map((near, side) => board.get(near)?.[(side + 3) % 6]);
}

function mismatchedSides(board, [cell, face]) {
  return needs(board, cell).flatMap((need, side) => (need && need !== face[side] ? [side] : []));
}

function fitting(board, cell) {
  const wanted = needs(board, cell);
  return FACES.filter((face) => wanted.every((need, side) => !need || need === face[side]));
}

function inOnePiece(board) {
  const reached = new Set([...board.keys()].slice(0, 1));
  for (const cell of reached) {
    for (const near of neighbours(cell)) if (board.has(near)) reached.add(near);
  }
  return reached.size === board.size;
}

const hexagonName = ({ colour, cells }) => `${colour} ${[...cells].sort().join(" ")}`;

function completedBy(board, [cell, face]) {
  const near = neighbours(cell);
  return COVERS[face].flatMap((colour, k) => {
    const [left, right] = [near[(k + 5) % 6], near[k]];
    const covers = (other, corner) => COVERS[board.get(other)]?.[corner % 6] === colour;
    const made = colour && covers(left, k + 2) && covers(right, k + 4);
    return made ? [{ colour, cells: [cell, left, right] }] : [];
  });
}

function hexagons(board, tiles = [...board]) {
  const made = tiles.flatMap((tile) => completedBy(board, tile));
  return [...new Map(made.map((hexagon) => [hexagonName(hexagon), hexagon])).values()];
}

function score(board, colour) {
  const ringed = ([cell, face]) =>
    face === LETTER[colour].repeat(6) && needs(board, cell).every(Boolean);
  return {
    hexagons: hexagons(board).filter((hexagon) => hexagon.colour === colour).length,
    bonus: [...board].filter(ringed).length,
  };
}

function legalTiles(board, colour, hand, cells = frontier(board.keys())) {
  const held = (face) => hand[kindOf(face)] > 0;
  if (!board.size)
    return FACES.filter((face) => held(face) && !isSolid(face)).map((f) => [ORIGIN, f]);
  return cells
    .filter((cell) => !board.has(cell) && needs(board, cell).includes(LETTER[colour]))
    .flatMap((cell) =>
      fitting(board, cell)
        .filter(held)
        .map((face) => [cell, face]),
    );
}

const movesOf = (game, seat) => legalTiles(game.board, game.players[seat], game.hands[seat]);

// The seat that lays the next tile, after any forced passes; undefined when the game is over.
function seatToMove(game) {
  const seats = game.players.map((_, i) => (game.turn + i) % game.players.length);
  return seats.find((seat) => movesOf(game, seat).length);
}

// The game after a tile, or null if the rules forbid it. The first tile may lie anywhere.
function play(game, [cell, face]) {
  const seat = seatToMove(game);
  const same = (move) => move[1] === face && (move[0] === cell || !game.board.size);
  if (seat === undefined || !movesOf(game, seat).some(same)) return null;
  const hands = structuredClone(game.hands);
  hands[seat][kindOf(face)] -= 1;
  const board = withTiles(game.board, [[cell, face]]);
  const { players, scoring } = game;
  return { players, hands, board, turn: (seat + 1) % players.length, ...(scoring && { scoring }) };
}

function winners(game) {
  const scores = game.players.map((colour) => score(game.board, colour));
  const weight = game.scoring === "points" ? 1 : 2;
  const ranks = scores.map(({ hexagons, bonus }) => weight * hexagons + bonus);
  return game.players.filter((_, seat) => ranks[seat] === Math.max(...ranks));
}

// Each hexagon that a rival of the mover could complete now, with its cell and its blocks.
function threats(game) {
  const mover = seatToMove(game);
  if (mover === undefined) return [];
  const moves = movesOf(game, mover);
  return game.players.flatMap((colour, seat) => {
    const within = (board, cells) =>
      hexagons(board, legalTiles(board, colour, game.hands[seat], cells)).filter(
        (hexagon) => hexagon.colour === colour,
      );
    return (seat === mover ? [] : within(game.board)).map((hexagon) => {
      const [at] = hexagon.cells;
      const survives = (move) =>
        within(withTiles(game.board, [move]), [at])
          .map(hexagonName)
          .includes(hexagonName(hexagon));
      const blocks = moves.filter((move) => neighbours(at).includes(move[0]) && !survives(move));
      return { ...hexagon, at, blocks };
    });
  });
}
