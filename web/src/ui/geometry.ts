// Where cells lie in a drawing. The unit is a cell's radius, as in hexsolve/draw/picture/art.py.

import { axial, type Cell } from "../rules/hexes";
import { sum } from "../rules/tiles";

export const CELL_WIDTH = Math.sqrt(3);
const ROW_HEIGHT = 1.5;
/** From a cell's centre to the edge of a view that holds it. */
const CELL_REACH = 1.2;
/** A view is at least this wide and high, so that a few tiles are not huge. */
const LEAST_VIEW = 7;
/** Added where a view has to grow, so that it seldom has to. */
const SLACK = CELL_WIDTH;

export type Point = readonly [x: number, y: number];
export type Span = readonly [from: number, to: number];
export type Bounds = readonly [across: Span, down: Span];

/** The centre of a cell; or of the side or the corner that several cells share. */
export function centre(...cells: readonly Cell[]): Point {
  const places = cells.map(axial);
  const mean = (values: number[]) => sum(values) / values.length;
  return [
    mean(places.map(([q, r]) => CELL_WIDTH * (q + r / 2))),
    mean(places.map(([, r]) => ROW_HEIGHT * r)),
  ];
}

export const lengthOf = ([from, to]: Span): number => to - from;

export function boundsOf(cells: readonly Cell[]): Bounds {
  const along = (axis: 0 | 1): Span => {
    const values = cells.map((cell) => centre(cell)[axis]);
    return [Math.min(...values) - CELL_REACH, Math.max(...values) + CELL_REACH];
  };
  return [along(0), along(1)];
}

export const viewBox = ([across, down]: Bounds): string =>
  [across[0], down[0], lengthOf(across), lengthOf(down)].join(" ");

/** A view that holds the cells. It stays as it was `before` for as long as that holds them. */
export function framing(cells: readonly Cell[], before?: Bounds): Bounds {
  const needed = boundsOf(cells);
  const along = (axis: 0 | 1): Span => {
    const [low, high] = needed[axis];
    const spare = Math.max(LEAST_VIEW - (high - low), 0) / 2;
    if (!before) return [low - spare, high + spare];
    const [from, to] = before[axis];
    return [low < from - 0.01 ? low - SLACK : from, high > to + 0.01 ? high + SLACK : to];
  };
  return [along(0), along(1)];
}

export const inReadingOrder = (cells: Iterable<Cell>): Cell[] =>
  [...new Set(cells)].sort((a, b) => axial(a)[1] - axial(b)[1] || axial(a)[0] - axial(b)[0]);

/** The cell that is nearest to `column` in the next row, down for a `step` of 1 or up for -1. */
export function inNextRow(cells: readonly Cell[], from: Cell, step: number, column: number) {
  const rows = (cell: Cell) => (axial(cell)[1] - axial(from)[1]) * step;
  const aside = (cell: Cell) => Math.abs(centre(cell)[0] - column);
  const ahead = cells.filter((cell) => rows(cell) > 0);
  return ahead.sort((a, b) => rows(a) - rows(b) || aside(a) - aside(b))[0];
}
