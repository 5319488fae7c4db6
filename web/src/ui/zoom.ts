// How large the table is drawn, and which part of it shows. The browser does the scrolling.

import type { Cell } from "../rules/hexes";
import { type Bounds, boundsOf, CELL_WIDTH, lengthOf } from "./geometry";

/** Widths of a cell in pixels: the least that a finger hits, a comfortable one, and the most. */
const [LEAST_CELL, FINGER_CELL, MOST_CELL] = [26, 40, 130];
const ZOOM_STEP = 1.5;

/** Cells to bring into view: all of them, or if `close` at a size that a finger can hit. */
export interface Look {
  cells: readonly Cell[];
  close?: boolean;
  /** Whether to zoom in on small cells, as far as still shows all of them. */
  enlarge?: boolean;
}

/** The scrolling element `view` holds a drawing of `bounds`, at `zoom` times the size that fits. */
export class Viewport {
  zoom = 1;

  constructor(
    private view: HTMLElement,
    public bounds: Bounds,
  ) {}

  /** Pixels to a cell's radius when the whole table shows. */
  private get unit(): number {
    return this.unitToFit(this.bounds);
  }

  private unitToFit([across, down]: Bounds): number {
    const { offsetWidth, offsetHeight } = this.view;
    return Math.min(offsetWidth / lengthOf(across), offsetHeight / lengthOf(down)) || 1;
  }

  get canZoomIn(): boolean {
    return this.unit * this.zoom * CELL_WIDTH < MOST_CELL;
  }

  zoomBy(steps: number): void {
    this.zoomTo(this.zoom * ZOOM_STEP ** steps);
  }

  /** Zoom about the middle of the view. */
  zoomTo(zoom: number): void {
    const { view } = this;
    const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    this.zoom = zoom < 1.1 ? 1 : zoom;
    const pixels = this.zoom > 1 ? this.unit * this.zoom : 0;
    const drawing = view.firstElementChild as SVGElement;
    drawing.style.minWidth = `${lengthOf(this.bounds[0]) * pixels}px`;
    drawing.style.minHeight = `${lengthOf(this.bounds[1]) * pixels}px`;
    view.scrollTo(
      across * view.scrollWidth - view.clientWidth / 2,
      down * view.scrollHeight - view.clientHeight / 2,
    );
  }

  /** If the cells are too small to hit, zoom in on this one, which stays where it is on the screen. */
  magnify(cell: Element): boolean {
    const width = this.unit * CELL_WIDTH;
    if (width * this.zoom >= LEAST_CELL) return false;
    const middle = () => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x + width / 2, y + height / 2] as const;
    };
    const before = middle();
    this.zoomTo(FINGER_CELL / width);
    const after = middle();
    this.view.scrollBy(after[0] - before[0], after[1] - before[1]);
    return true;
  }

  show({ cells, close, enlarge }: Look): void {
    if (!cells.length) return;
    const width = this.unit * CELL_WIDTH;
    const toFit = close ? Infinity : this.unitToFit(boundsOf(cells)) / this.unit;
    if ((close || enlarge) && width * this.zoom < LEAST_CELL) {
      this.zoomTo(Math.min(FINGER_CELL / width, toFit));
      return this.reveal(cells, true);
    }
    if (toFit < this.zoom) this.zoomTo(toFit);
    this.reveal(cells);
  }

  /** Scroll the table, and never the page, as little as shows the cells; or to their `middle`. */
  reveal(cells: readonly Cell[], middle = false): void {
    const { view } = this;
    const distance = (axis: 0 | 1, origin: number, size: number) => {
      const [from, to] = this.bounds[axis];
      const pixel = (place: number) => origin + (place - (from + to) / 2) * this.unit * this.zoom;
      const span = boundsOf(cells)[axis];
      const [low, high] = [pixel(span[0]), pixel(span[1])];
      if (middle || high - low > size) return (low + high - size) / 2;
      return Math.min(low, 0) + Math.max(high - size, 0);
    };
    view.scrollBy(
      distance(0, view.scrollWidth / 2 - view.scrollLeft, view.clientWidth),
      distance(1, view.scrollHeight / 2 - view.scrollTop, view.clientHeight),
    );
  }
}
