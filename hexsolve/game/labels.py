"""Short names for writing an answer on paper: `C4 RRW` is a cell's label and a face.

A label is a row's letter and a column's number, like a seat in a theatre. Each row lies half a cell
to the side of the next, so a column is the vertical line through the centres of every other row:

         1   2   3   4   5
     A  A1      A3      A5
     B      B2      B4
     C  C1      C3      C5

Printed booklets and typed answers hold these labels, so no release may change what they mean.
"""

import re
from typing import NamedTuple, Protocol

from hexsolve.game.grid import Rectangle, column_of, usual_grid
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import FACES, Face

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""I and O would be read as digits. After Z come AA, AB and so on."""
LABEL = re.compile("([A-Z]{1,2})([0-9]{1,4})", re.IGNORECASE | re.ASCII)


def short_face(face: Face) -> str:
    """Return the first three sides, which no other face shares."""
    return face[:3]


FULL_FACES: dict[str, Face] = {short_face(face): face for face in FACES}


class Labels(NamedTuple):
    """The labels of one puzzle. They start at the corner of its grid, and cover all in `reach`.

    Rows above the grid take their letters after the last row below it, and likewise the columns.
    """

    grid: Rectangle
    reach: Rectangle

    def letter(self, r: int) -> str:
        """Name the row `r`."""
        place = (r - self.grid.rows.start) % len(self.reach.rows)
        first, last = divmod(place, len(LETTERS))
        return LETTERS[(first - 1) % len(LETTERS)] + LETTERS[last] if first else LETTERS[last]

    def number(self, column: int) -> int:
        """Name a column, as `column_of` counts them."""
        return (column - self.grid.columns.start) % len(self.reach.columns) + 1

    def label(self, cell: Cell) -> str | None:
        """Return the label of `cell`, or None if it is out of reach."""
        if not self.reach.holds(cell):
            return None
        return f"{self.letter(cell[1])}{self.number(column_of(cell))}"

    def cell(self, label: str) -> Cell | None:
        """Return the cell that `label` names in either letter case, or None if there is none."""
        rows, columns = self.reach
        if not (match := LABEL.fullmatch(label)) or not 1 <= int(match[2]) <= len(columns):
            return None
        column = columns[
            (columns.index(self.grid.columns.start) + int(match[2]) - 1) % len(columns)
        ]
        named = rows[: len(LETTERS) * (len(LETTERS) + 1)]
        r = next((r for r in named if self.letter(r) == match[1].upper()), None)
        if r is None or (column - r) % 2:
            return None
        return ((column - r) // 2, r)


class Setting(Protocol):
    """The parts of a puzzle's `View` that say where its tiles can go."""

    @property
    def outline(self) -> tuple[Cell, ...] | None: ...
    @property
    def game(self) -> object: ...


def labels_for(puzzle: Puzzle, view: Setting) -> Labels:
    """Label every cell that a solution could use. The labels depend only on what is given."""
    if view.outline is not None:
        grid = Rectangle.around([*puzzle.board, *view.outline])
        return Labels(grid, grid)
    tiles = 1 if view.game else max(puzzle.tray.total, 1)
    reach = Rectangle.around(puzzle.board).grown(tiles, 2 * tiles)
    return Labels(usual_grid(puzzle.board, tiles), reach)
