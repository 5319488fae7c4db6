// The table on the screen: what is drawn on it, and a cursor for the mouse, a finger or the keys.

const { cellWidth: CELL_WIDTH, rowHeight: ROW_HEIGHT } = DATA.tables;
const ZOOM_STEP = 1.5;
const LEAST_VIEW = 8;
const CELL_REACH = 1.2; // from a cell's centre to the edge of the view
const SLACK = 2 * CELL_WIDTH; // added where the view has to grow, so that it seldom has to
// Widths of a cell in pixels: the least that a finger hits, a comfortable one, and the most.
const [LEAST_CELL, FINGER_CELL, MOST_CELL] = [36, 44, 120];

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

// Along each axis, from where to where a view has to go to hold these cells.
function bounds(cells) {
  return [0, 1].map((axis) => {
    const values = cells.map((cell) => centre(cell)[axis]);
    return [Math.min(...values) - CELL_REACH, Math.max(...values) + CELL_REACH];
  });
}

class Table {
  // `on` has press(cell), erase(cell), moved() and preview(cell), the face to show under the mouse.
  // It may have lift(cell), the face of a tile that can be dragged, and drop(from, to or null).
  // For `pause` milliseconds after the view has had to grow, clicks and taps are ignored.
  constructor(on, { pause = 0 } = {}) {
    Object.assign(this, { on, pause, buttons: new Map(), cursor: null, column: 0 });
    this.refit();
    $("cells").onkeydown = (event) => this.key(event);
    $("cells").onkeyup = (event) => event.key === "Tab" && this.hover(this.cursor);
    $("cells").onpointerleave = () => this.hover(null);
    // Not every browser heeds touch-action inside a drawing.
    const hold = (event) => event.target.closest(".movable") && event.preventDefault();
    $("view").addEventListener("touchmove", hold, { passive: false });
    bind({ "zoom-in": () => this.zoomBy(1), "zoom-out": () => this.zoomBy(-1) });
    new ResizeObserver(() => this.resized()).observe($("view").parentElement);
  }

  // `cells` can be pressed; `under`, `edges` and `over` are layers of the drawing, from the bottom.
  // The view holds the cells of `frame` too.
  show({ board, cells, frame = [], under = [], edges = [], over = [], fresh = [], describe }) {
    const order = [...new Set([...board.keys(), ...cells])];
    this.order = order.sort((a, b) => centre(a)[1] - centre(b)[1] || centre(a)[0] - centre(b)[0]);
    const news = fresh.map(hexagonName);
    const made = hexagons(board).map((hexagon) =>
      signAt("made", hexagon, news.includes(hexagonName(hexagon)) ? "made fresh" : "made"),
    );
    const tiles = [...board].map(([cell, face]) => piece(face, centre(cell)));
    $("art").replaceChildren(...under, ...tiles, ...edges, ...made, ...over, ...clashes(board));
    this.frame([...this.order, ...frame]);
    this.label(board, describe ?? (() => ""));
    this.hover(this.hovered);
  }

  // The next drawing chooses the view afresh.
  refit() {
    Object.assign(this, { spans: null, zoom: 1, pausedUntil: 0, subject: null });
  }

  // The view stays as it is for as long as it holds every cell.
  frame(cells) {
    const old = this.spans;
    this.spans = bounds(cells).map(([low, high], axis) => {
      const spare = Math.max(LEAST_VIEW - (high - low), 0) / 2;
      if (!old) return [low - spare, high + spare];
      const [from, to] = old[axis];
      return [low < from - 0.01 ? low - SLACK : from, high > to + 0.01 ? high + SLACK : to];
    });
    if (String(old) === String(this.spans)) return;
    if (old) this.pausedUntil = performance.now() + this.pause;
    const [[left, right], [top, bottom]] = this.spans;
    $("table").setAttribute("viewBox", [left, top, right - left, bottom - top].join(" "));
    this.zoomTo(this.zoom);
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
      this.buttons.get(cell).classList.toggle("movable", Boolean(this.on.lift?.(cell)));
    }
    const start = this.order.find((cell) => !board.has(cell)) ?? this.order[0];
    this.point(this.buttons.has(this.cursor) ? this.cursor : start, focused);
  }

  button(cell) {
    const press = (action) => (event) => {
      event.preventDefault();
      if (performance.now() < this.pausedUntil) return;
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
        // A finger that rests on a tile is about to drag it.
        oncontextmenu: (event) =>
          this.touched && this.on.lift ? event.preventDefault() : press(this.on.erase)(event),
        onpointerdown: (event) => {
          this.touched = event.pointerType === "touch";
          const face = this.on.lift?.(cell);
          if (face) dragTile(event, face, (to) => to === cell || this.on.drop(cell, to));
        },
        onpointerenter: (event) => this.hover(event.pointerType === "mouse" ? cell : null),
      },
      piece("cell", centre(cell), "casing"),
      piece("cell", centre(cell)),
    );
  }

  point(cell, focus = false) {
    this.cursor = cell;
    for (const [other, button] of this.buttons)
      button.setAttribute("tabindex", other === cell ? 0 : -1);
    if (!focus || document.activeElement === this.buttons.get(cell)) return;
    this.buttons.get(cell).focus({ preventScroll: true });
    this.reveal(cell);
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

  // Pixels to a tile's radius when the whole table is in view.
  get unit() {
    const { clientWidth, clientHeight } = $("view").parentElement;
    const [width, height] = this.spans.map(([low, high]) => high - low);
    return Math.min(clientWidth / width, clientHeight / height);
  }

  zoomBy(step) {
    this.subject = null;
    const zoom = this.zoom * ZOOM_STEP ** step;
    this.zoomTo(zoom < 1.1 ? 1 : zoom);
  }

  zoomTo(zoom) {
    if (!this.spans) return;
    const view = $("view");
    const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    this.zoom = zoom;
    const sides = this.spans.map(([low, high]) => (zoom > 1 ? (high - low) * this.unit * zoom : 0));
    [$("table").style.minWidth, $("table").style.minHeight] = sides.map((side) => `${side}px`);
    view.scrollTo(
      across * view.scrollWidth - view.clientWidth / 2,
      down * view.scrollHeight - view.clientHeight / 2,
    );
    enable("zoom-in", zoom === 1 || this.unit * zoom * CELL_WIDTH < MOST_CELL);
    enable("zoom-out", zoom > 1);
  }

  // Where cells are too small for a finger, zoom in on these.
  suitFinger(cells) {
    this.subject = cells;
    const width = this.unit * CELL_WIDTH;
    this.zoomTo(width > 0 && width < LEAST_CELL ? FINGER_CELL / width : 1);
    this.scrollBy(cells, (low, high, size) => (low + high - size) / 2);
  }

  // Show this cell, at a size for a finger.
  offer(cell) {
    if (this.unit * this.zoom * CELL_WIDTH < LEAST_CELL) this.suitFinger([cell]);
    else this.reveal(cell);
  }

  // Show all these cells, zooming out if they need it.
  survey(cells) {
    if (!cells.length) return;
    const room = [$("view").clientWidth, $("view").clientHeight];
    const most = bounds(cells).map(([low, high], axis) => room[axis] / (high - low) / this.unit);
    this.zoomTo(Math.max(1, Math.min(this.zoom, ...most)));
    this.reveal(...cells);
  }

  resized() {
    if (this.subject) this.suitFinger(this.subject);
    else this.zoomTo(this.zoom);
  }

  // Scroll a zoomed table, and never the page, as little as shows these cells.
  reveal(...cells) {
    this.scrollBy(cells, (low, high, size) =>
      high - low > size ? (low + high - size) / 2 : Math.min(low, 0) + Math.max(high - size, 0),
    );
  }

  // `distance` is told, for each axis, where the cells start and end in a view of what size.
  scrollBy(cells, distance) {
    if (!cells.length) return;
    const [view, place] = [$("view"), $("table").getBoundingClientRect()];
    const unit = this.unit * this.zoom;
    const [left, top] = [
      [place.width / 2 - view.scrollLeft, view.clientWidth],
      [place.height / 2 - view.scrollTop, view.clientHeight],
    ].map(([middle, size], axis) => {
      const [low, high] = bounds(cells)[axis].map((end) => end - sum(this.spans[axis]) / 2);
      return distance(middle + low * unit, middle + high * unit, size);
    });
    view.scrollBy(left, top);
  }
}
