// The review page: a record to step through, with the remarks on each move and a plot of the lead.

const GAMES = positions(DATA.record);
const { moves: MOVES, leads: LEADS } = DATA;
const MOST_SUGGESTED = 3;
const PLOT = { width: 320, height: 130, left: 26, right: 12, top: 14, bottom: 22 };

function drawPlot(at) {
  const most = Math.max(2, ...Object.values(LEADS).flat().map(Math.abs));
  const slot = (PLOT.width - PLOT.left - PLOT.right) / Math.max(1, MOVES.length);
  const floor = PLOT.height - PLOT.bottom;
  const x = (move) => PLOT.left + slot * move;
  const y = (lead) => PLOT.top + ((floor - PLOT.top) * (most - lead)) / (2 * most);
  const axes = [most, 0, -most].flatMap((lead) => [
    make("path", { d: `M${x(0)} ${y(lead)}H${x(MOVES.length)}`, class: lead ? "rule" : "axis" }),
    make(
      "text",
      { x: PLOT.left - 5, y: y(lead) + 4, "text-anchor": "end" },
      lead > 0 ? `+${lead}` : String(lead),
    ),
  ]);
  const count = Object.keys(LEADS).length;
  const lines = Object.entries(LEADS).flatMap(([colour, leads], index) => {
    const aside = index - (count - 1) / 2; // keeps level players from hiding each other
    const level = (lead) => y(lead) + 3 * aside;
    const d =
      `M${x(0)} ${level(leads[0])}` +
      leads.map((lead, move) => `H${x(move)}V${level(lead)}`).join("");
    return [
      make("path", { d, class: `lead ${colour}` + (count > 1 ? "" : " alone") }),
      piece(colour, [x(at), y(leads[at]) + 10 * aside], undefined, 6),
    ];
  });
  const dots = MOVES.flatMap(({ remarks }, index) => {
    const kind = remarks.some((remark) => remark.proved) ? "proved" : "estimated";
    return remarks.length
      ? [make("circle", { cx: x(index + 1), cy: floor + 13, r: 2.6, class: kind })]
      : [];
  });
  const now = make("path", { d: `M${x(at)} ${PLOT.top - 6}V${floor + 8}`, class: "axis" });
  $("plot").setAttribute("viewBox", `0 0 ${PLOT.width} ${PLOT.height}`);
  $("plot").replaceChildren(...axes, now, ...lines, ...dots);
  $("plot").onclick = (event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      $("plot").getScreenCTM().inverse(),
    );
    draw(Math.max(0, Math.min(MOVES.length, Math.round((point.x - PLOT.left) / slot))));
  };
}

function remarkItem({ text, proved, better = [] }) {
  const kind = proved ? "proved" : "estimated";
  const moves = better
    .slice(0, MOST_SUGGESTED)
    .flatMap(([cell, face]) => [
      " ",
      make(
        "span",
        { role: "img", "aria-label": `${cell}. ${faceName(face)}` },
        icon(face),
        `[${cell}]`,
      ),
    ]);
  const advice = moves.length ? [" ", say("review.better"), ...moves] : [];
  return make(
    "p",
    { class: `remark ${kind}` },
    make("b", {}, say(`review.${kind}`)),
    " ",
    text,
    ...advice,
  );
}

function draw(at) {
  const game = GAMES[at];
  const { remarks = [], heading = "", outlook = "" } = MOVES[at - 1] ?? {};
  const cells = surroundings(game.board);
  const better = remarks
    .flatMap((remark) => remark.better)
    .filter(([cell]) => !game.board.has(cell));
  const over = [
    ...(at ? [piece("active", centre(DATA.record.moves[at - 1][0]))] : []),
    ...suggestions(better),
    ...remarks
      .flatMap((remark) => remark.hexagons)
      .map((hexagon) => signAt(`wanted-${hexagon.colour}`, hexagon)),
  ];
  table.show({ board: game.board, cells, under: cells.map((cell) => emptyCell(cell)), over });
  $("status").textContent = turnText(game);
  $("progress").replaceChildren(
    ...game.players.map((_, seat) => playerCard(game, seat, handList(game.hands[seat]))),
  );
  const lines = [make("p", {}, heading || say("review.start")), ...remarks.map(remarkItem)];
  $("message").replaceChildren(...lines, ...(outlook ? [remarkItem(outlook)] : []));
  for (const button of $("remarks").children)
    button.setAttribute("aria-current", Number(button.value) === at);
  showStepper(at, MOVES.length);
  drawPlot(at);
}

const nothing = () => undefined;
const table = new Table({ press: nothing, erase: nothing, moved: nothing, preview: nothing });
const remarked = MOVES.flatMap(({ remarks, heading }, index) =>
  remarks.length
    ? [
        make(
          "button",
          { value: index + 1, onclick: () => draw(index + 1) },
          make("p", {}, heading),
          ...remarks.map(remarkItem),
        ),
      ]
    : [],
);
$("remarks").replaceChildren(...(remarked.length ? remarked : [make("p", {}, say("review.none"))]));
$("note").textContent = DATA.caveats;
$("plot-title").textContent = DATA.plotTitle;
bindStepper(draw);
draw(MOVES.length);
