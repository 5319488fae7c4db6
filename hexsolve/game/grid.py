"""The cells that are drawn around a table, for a tray that may be laid anywhere.

The corner of the usual grid is the cell labelled A1, so no release may change that grid.
"""

from collections.abc import Collection
from typing import NamedTuple

from hexsolve.game.hexes import ORIGIN, Cell

SMALL_TRAY = 2
MOST_ROWS, MOST_COLUMNS = 7, 15
"""Two grids of this size share a page of 6 x 9 inches."""


def column_of(cell: Cell) -> int:
    """Return how far east the centre of `cell` lies, in half cells."""
    return 2 * cell[0] + cell[1]


class Rectangle(NamedTuple):
    """The cells in some rows (`r`) and columns (`column_of`)."""

    rows: range
    columns: range

    @classmethod
    def around(cls, cells: Collection[Cell]) -> "Rectangle":
        rows, columns = zip(
            *((cell[1], column_of(cell)) for cell in cells or [ORIGIN]), strict=True
        )
        return cls(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))

    def grown(self, rows: int, columns: int) -> "Rectangle":
        return Rectangle(
            range(self.rows.start - rows, self.rows.stop + rows),
            range(self.columns.start - columns, self.columns.stop + columns),
        )

    def holds(self, cell: Cell) -> bool:
        return cell[1] in self.rows and column_of(cell) in self.columns

    @property
    def cells(self) -> list[Cell]:
        return [((c - r) // 2, r) for r in self.rows for c in self.columns if (c - r) % 2 == 0]


def usual_grid(given: Collection[Cell], tiles: int) -> Rectangle:
    """Return the grid for laying so many `tiles` around the `given` cells.

    It is centred on them, and goes one cell past them. For a larger tray it goes up to two, as far
    as the page has room. It knows nothing of the solution, and so cannot point to it.
    """
    table = Rectangle.around(given)
    most = 1 if tiles <= SMALL_TRAY else 2
    rows = (MOST_ROWS - len(table.rows)) // 2
    columns = (MOST_COLUMNS - len(table.columns)) // 2
    return table.grown(min(max(rows, 1), most), min(max(columns, 2), 2 * most))


def grid_holding(given: Collection[Cell], tiles: int, needed: Collection[Cell]) -> list[Cell]:
    """Return the usual grid; or, if the `needed` cells stray from it, one that is wider all round.

    A generated puzzle keeps to the usual grid. One written by hand must still have room.
    """
    grid, reach = usual_grid(given, tiles), 1
    while not all(map(grid.holds, needed)):
        reach += 1
        grid = Rectangle.around(given).grown(reach, 2 * reach)
    return grid.cells
