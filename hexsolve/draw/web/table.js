// The table on the screen: what is drawn on it, and a cursor for the mouse, a finger or the keys.

const { cellWidth: CELL_WIDTH, rowHeight: ROW_HEIGHT } = DATA.tables;
const ZOOMS = [1, 1.6, 2.4, 3.5];
const LEAST_VIEW = 8;

function centre(...cells) {
  const points = cells.map(axial).map(([q, r]) => [CELL_WIDTH * (q + r / 2), ROW_HEIGHT * r]);
  return [0, 1].map((axis) => sum(points.map((point) => point[axis])) / points.length);
}

// The empty cells up to `rings` steps from the table, nearest first.
function surroundings(board, rings = 1) {
  const cells = board.size ? frontier(board.keys()) : [ORIGIN];
  for (let ring = 1; ring < rings; ring++) cells.push(...frontier([...board.keys(), ...cells]));
  return cells;
}

const signAt = (name, hexagon, className) => piece(name, centre(...hexagon.cells), className);

// Small tiles in the cells where they could go; a tick where several could.
function suggestions(tiles) {
  return [...new Map(tiles)].flatMap(([cell, face]) =>
    tiles.some((tile) => tile[0] === cell && tile[1] !== face)
      ? [piece("blocks", centre(cell), "block")]
      : [piece("block", centre(cell), "block"), piece(face, centre(cell), undefined, 0.66)],
  );
}

function clashes(board) {
  return [...board].flatMap((tile) =>
    mismatchedSides(board, tile)
      .filter((side) => side < 3)
      .map((side) => piece("clash", centre(tile[0], neighbours(tile[0])[side]), "clash")),
  );
}

class Table {
  // `on` has press(cell), erase(cell), moved() and preview(cell), the face to show under the mouse.
  constructor(on) {
    Object.assign(this, { on, buttons: new Map(), cursor: null, column: 0, zoom: 0 });
    $("cells").onkeydown = (event) => this.key(event);
    $("cells").onpointerleave = () => this.hover(null);
    bind({ "zoom-in": () => this.zoomBy(1), "zoom-out": () => this.zoomBy(-1) });
    this.zoomBy(0);
  }

  // `cells` can be pressed; `under`, `edges` and `over` are layers of the drawing, from the bottom.
  show({ board, cells, under = [], edges = [], over = [], fresh = [], describe = () => "" }) {
    const order = [...new Set([...board.keys(), ...cells])];
    this.order = order.sort((a, b) => centre(a)[1] - centre(b)[1] || centre(a)[0] - centre(b)[0]);
    const news = fresh.map(hexagonName);
    const made = hexagons(board).map((hexagon) =>
      signAt("made", hexagon, news.includes(hexagonName(hexagon)) ? "made fresh" : "made"),
    );
    const tiles = [...board].map(([cell, face]) => piece(face, centre(cell)));
    $("art").replaceChildren(...under, ...tiles, ...edges, ...made, ...over, ...clashes(board));
    this.frame();
    this.label(board, describe);
    this.hover(this.hovered);
  }

  frame() {
    const spans = [0, 1].map((axis) => {
      const values = this.order.map((cell) => centre(cell)[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const size = Math.max(high - low + 2.4, LEAST_VIEW);
      return [(low + high - size) / 2, size];
    });
    $("table").setAttribute(
      "viewBox",
      [spans[0][0], spans[1][0], spans[0][1], spans[1][1]].join(" "),
    );
  }

  // The buttons outlive each drawing, so that the keyboard and a screen reader keep their place.
  label(board, describe) {
    const focused = $("cells").contains(document.activeElement);
    for (const [cell, button] of this.buttons) {
      if (!this.order.includes(cell) && this.buttons.delete(cell)) button.remove();
    }
    for (const cell of this.order) {
      if (!this.buttons.has(cell))
        this.buttons.set(cell, $("cells").appendChild(this.button(cell)));
      const touching = needs(board, cell).flatMap((need, side) =>
        need ? [`${say(`colour.${colourOf(need)}`)} ${say(`side.${side}`)}`] : [],
      );
      const empty = touching.length
        ? say("cell.needs", { sides: touching.join(", ") })
        : say("cell.empty");
      const parts = [cell, board.has(cell) ? faceName(board.get(cell)) : empty, describe(cell)];
      this.buttons.get(cell).setAttribute("aria-label", parts.filter(Boolean).join(". "));
    }
    const start = this.order.find((cell) => !board.has(cell)) ?? this.order[0];
    this.point(this.buttons.has(this.cursor) ? this.cursor : start, focused);
  }

  button(cell) {
    const press = (action) => (event) => {
      event.preventDefault();
      this.column = centre(cell)[0];
      this.point(cell);
      action(cell);
    };
    return make(
      "g",
      {
        role: "button",
        "data-cell": cell,
        onclick: press(this.on.press),
        oncontextmenu: press(this.on.erase),
        onpointerenter: (event) => this.hover(event.pointerType === "mouse" ? cell : null),
      },
      piece("cell", centre(cell)),
    );
  }

  point(cell, focus = false) {
    this.cursor = cell;
    for (const [other, button] of this.buttons)
      button.setAttribute("tabindex", other === cell ? 0 : -1);
    if (focus) this.buttons.get(cell).focus();
  }

  hover(cell) {
    this.hovered = cell;
    const face = this.buttons.has(cell) && this.on.preview(cell);
    $("preview").replaceChildren(...(face ? [piece(face, centre(cell))] : []));
  }

  key(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const along = ["ArrowLeft", "ArrowRight"].includes(event.key);
      const cell = along
        ? this.order[this.order.indexOf(this.cursor) + step]
        : this.inNextRow(step);
      this.point(cell ?? this.cursor, true);
      if (along) this.column = centre(this.cursor)[0];
      this.hovered = this.cursor;
      this.on.moved();
    } else if (["Enter", " "].includes(event.key)) this.on.press(this.cursor);
    else return;
    event.preventDefault();
  }

  inNextRow(step) {
    const rows = (cell) => (axial(cell)[1] - axial(this.cursor)[1]) * step;
    const aside = (cell) => Math.abs(centre(cell)[0] - this.column);
    return this.order
      .filter((cell) => rows(cell) > 0)
      .sort((a, b) => rows(a) - rows(b) || aside(a) - aside(b))[0];
  }

  zoomBy(step) {
    const view = $("view");
    const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    this.zoom += step;
    view.style.setProperty("--zoom", ZOOMS[this.zoom]);
    view.scrollTo(
      across * view.scrollWidth - view.clientWidth / 2,
      down * view.scrollHeight - view.clientHeight / 2,
    );
    enable("zoom-in", this.zoom < ZOOMS.length - 1);
    enable("zoom-out", this.zoom > 0);
  }
}
