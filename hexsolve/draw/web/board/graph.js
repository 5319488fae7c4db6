// The graph of a review: each player's chance of winning after each move, dashed where it is estimated.

const GRAPH_MARGIN = 7;

/** @param {Review} review */
function drawGraph({ moves, curves }) {
  const { width, height } = $("graph").getBoundingClientRect();
  /** @param {number} number */
  const x = (number) => GRAPH_MARGIN + ((width - 2 * GRAPH_MARGIN) * number) / (moves.length || 1);
  /** @param {number} chance */
  const y = (chance) => GRAPH_MARGIN + (height - 2 * GRAPH_MARGIN) * (1 - chance);
  /** @param {CurvePoint[]} points */
  const through = (points) =>
    points.map(([number, chance]) => `${x(number)} ${y(chance)}`).join("L");
  const { players } = state.study.start;

  // With two players one curve tells all, and parts the graph between their colours.
  const fields = (players.length > 2 ? [] : players).map((colour, seat) => {
    const points = curves[players[0]];
    if (!points.length) return undefined;
    const [first, last, edge] = [points[0][0], points[points.length - 1][0], y(seat)];
    return make("path", {
      class: `field ${colour}`,
      d: `M${x(first)} ${edge}L${through(points)}L${x(last)} ${edge}Z`,
    });
  });
  const lines = Object.entries(curves).flatMap(([colour, points]) =>
    points.slice(1).map((point, index) => {
      const certain = point[2] && points[index][2] ? "proved" : "estimated";
      return make("path", {
        class: `curve ${players.length > 2 ? colour : ""} ${certain}`,
        d: `M${through([points[index], point])}`,
      });
    }),
  );
  const dots = moves
    .filter((move) => move.mark)
    .flatMap(({ number, colour, mark }) => {
      const point = (curves[colour] ?? curves[players[0]]).find(([each]) => each === number);
      return point
        ? [piece(colour, [x(number), y(point[1])], "mistake", mark === "??" ? 7.5 : 5)]
        : [];
    });
  const level = make("path", {
    class: "level",
    d: `M${x(0)} ${y(1 / players.length)}H${x(moves.length)}`,
  });
  const now = make("path", { class: "now", d: `M${x(state.ply)} 0V${height}` });
  fill("graph", ...fields, level, ...lines, now, ...dots);
  fill(
    "graph-title",
    say(players.length > 2 ? "board.graph.three" : "board.graph", {
      player: playerName(players[0]),
    }),
  );
}

/** Step to the move under a pressed finger or button. @param {PointerEvent} event */
function scrubGraph({ clientX, buttons }) {
  const { x, width } = $("graph").getBoundingClientRect();
  const ply = Math.round(
    ((clientX - x - GRAPH_MARGIN) / (width - 2 * GRAPH_MARGIN)) * state.line.length,
  );
  if (buttons & 1 && ply !== state.ply) stepTo(ply);
}
