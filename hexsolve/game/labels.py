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
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from hexsolve.game.hexes import ORIGIN, Cell
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import FACES, Face

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""I and O would be read as digits. After Z come AA, AB and so on."""
LABEL = re.compile("([A-Z]{1,2})([0-9]{1,4})", re.IGNORECASE | re.ASCII)


def short_face(face: Face) -> str:
    """The first three sides, which no other face shares."""
    return face[:3]


FULL_FACES: dict[str, Face] = {short_face(face): face for face in FACES}


def column_of(cell: Cell) -> int:
    """How far east the centre of `cell` lies, in half cells."""
    return 2 * cell[0] + cell[1]


class Labels(NamedTuple):
    """The labels of one puzzle: those of the cells in some rows (`r`) and columns (`column_of`)."""

    rows: range
    columns: range

    @classmethod
    def around(cls, cells: Iterable[Cell], reach: int) -> "Labels":
        """For the smallest rectangle that holds every cell within `reach` steps of `cells`."""
        rows, columns = zip(*((cell[1], column_of(cell)) for cell in cells), strict=True)
        return cls(
            range(min(rows) - reach, max(rows) + reach + 1),
            range(min(columns) - 2 * reach, max(columns) + 2 * reach + 1),
        )

    def letter(self, r: int) -> str:
        """What to print beside the row `r`, which must be one of `rows`."""
        first, last = divmod(self.rows.index(r), len(LETTERS))
        return LETTERS[(first - 1) % len(LETTERS)] + LETTERS[last] if first else LETTERS[last]

    def number(self, column: int) -> int:
        """What to print above `column`, which must be one of `columns`."""
        return self.columns.index(column) + 1

    def label(self, cell: Cell) -> str | None:
        """The label of `cell`, or None if it lies outside the rectangle."""
        if cell[1] not in self.rows or column_of(cell) not in self.columns:
            return None
        return f"{self.letter(cell[1])}{self.number(column_of(cell))}"

    def cell(self, label: str) -> Cell | None:
        """The cell that `label` names in either letter case, or None if there is none."""
        if not (match := LABEL.fullmatch(label)):
            return None
        column = self.columns.start + int(match[2]) - 1
        r = next((r for r in self.rows if self.letter(r) == match[1].upper()), None)
        if r is None or column not in self.columns or (column - r) % 2:
            return None
        return ((column - r) // 2, r)


class Setting(Protocol):
    """The parts of a puzzle's `View` that say where its tiles can go."""

    @property
    def outline(self) -> tuple[Cell, ...] | None: ...
    @property
    def game(self) -> object: ...


def labels_for(puzzle: Puzzle, view: Setting) -> Labels:
    """Labels for every cell that a solution could use. They depend only on what is given."""
    if view.outline is not None:
        return Labels.around([*puzzle.board, *view.outline], 0)
    return Labels.around([*puzzle.board] or [ORIGIN], 1 if view.game else puzzle.tray.total)
