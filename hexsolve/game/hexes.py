"""The geometry of the table.

A cell is `(q, r)`, with a corner pointing up, `q` growing east and `r` growing south-east. Sides
are numbered clockwise from the north-east, and corner `k` lies between sides `k - 1` and `k`:

    side    0 NE   1 E   2 SE   3 SW   4 W   5 NW
    corner  0 N    1 NE  2 SE   3 S    4 SW  5 NW

A corner of the table is named by the three cells that meet there, in sorted order.
"""

from collections.abc import Iterable

Cell = tuple[int, int]
Corner = tuple[Cell, Cell, Cell]

ORIGIN: Cell = (0, 0)
STEPS: tuple[Cell, ...] = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
OPPOSITE = (3, 4, 5, 0, 1, 2)

_CORNER_STEPS = tuple(tuple(sorted((ORIGIN, STEPS[k - 1], STEPS[k]))) for k in range(6))


def cell_name(cell: Cell) -> str:
    return f"[{cell[0]},{cell[1]}]"


def neighbour(cell: Cell, side: int) -> Cell:
    dq, dr = STEPS[side]
    return (cell[0] + dq, cell[1] + dr)


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The six cells around `cell`, by side."""
    q, r = cell
    return ((q + 1, r - 1), (q + 1, r), (q, r + 1), (q - 1, r + 1), (q - 1, r), (q, r - 1))


def distance(a: Cell, b: Cell) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def corner_at(cell: Cell, k: int) -> Corner:
    """Corner `k` of `cell`."""
    q, r = cell
    a, b, c = _CORNER_STEPS[k]
    return ((q + a[0], r + a[1]), (q + b[0], r + b[1]), (q + c[0], r + c[1]))


def corner_numbers(corner: Corner) -> tuple[int, int, int]:
    """Which of its own corners each of the three cells has at `corner`."""
    return (2, 0, 4) if corner[0][0] == corner[1][0] else (1, 3, 5)


def as_corner(cells: Iterable[Cell]) -> Corner | None:
    """The corner at which `cells` meet, if they are three cells that do."""
    ordered = tuple(sorted(cells))
    if len(ordered) != 3:
        return None
    return next((c for k in (1, 2) if (c := corner_at(ordered[0], k)) == ordered), None)


def around(cells: Iterable[Cell], reach: int = 1) -> list[Cell]:
    """The other cells within `reach` steps of `cells`, nearest first and then sorted."""
    seen = set(cells)
    ring = sorted(seen)
    found: list[Cell] = []
    for _ in range(reach):
        ring = sorted({near for cell in ring for near in neighbours(cell)} - seen)
        seen.update(ring)
        found += ring
    return found


def pieces(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The groups of `cells` that hang together, in the order of their first cells."""
    unseen = dict.fromkeys(cells)
    found = []
    while unseen:
        piece = [next(iter(unseen))]
        del unseen[piece[0]]
        for cell in piece:
            for near in neighbours(cell):
                if near in unseen:
                    del unseen[near]
                    piece.append(near)
        found.append(piece)
    return found
