// Cells and their neighbours. The twin of hexsolve/game/hexes.py.

/** Axial coordinates as the text "q,r", so that cells can be compared and used as keys. */
export type Cell = string;

export const ORIGIN: Cell = "0,0";

/** The step across each side, clockwise from the north-east. */
const STEPS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
] as const;

export function axial(cell: Cell): [q: number, r: number] {
  const [q, r] = cell.split(",");
  return [Number(q), Number(r)];
}

/** The six cells around this one, by side. */
export function neighbours(cell: Cell): Cell[] {
  const [q, r] = axial(cell);
  return STEPS.map(([dq, dr]) => `${q + dq},${r + dr}`);
}

/** The cells that touch these and are not among them. */
export function frontier(cells: Iterable<Cell>): Cell[] {
  const inside = new Set(cells);
  return [...new Set([...inside].flatMap(neighbours))].filter((cell) => !inside.has(cell));
}

/** The cells up to `rings` steps from these, nearest first. Around nothing lies the origin. */
export function surroundings(cells: Iterable<Cell>, rings = 1): Cell[] {
  const inside = [...cells];
  const around = inside.length ? frontier(inside) : [ORIGIN];
  for (let ring = 1; ring < rings; ring++) around.push(...frontier([...inside, ...around]));
  return around;
}
