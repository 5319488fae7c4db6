"""Making a fill puzzle: grow a table, mark its hexagons, and take clues away.

Tiles go to the tray one by one for as long as the techniques of the grade still solve the puzzle.
Then the marks and given tiles that are not needed go too. A hard or expert puzzle is kept only if
a search shows that losing any one remaining clue would let in a second solution.

Few large tables pass all that, so the largest puzzles start smaller and gain a cell at a time.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, neighbours, pieces
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.tiles import BOX, Face, Hexagon, Supply, Tile
from hexsolve.puzzles.kind import Sizes
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.kinds.fill.grid import Grid, Options, Technique, is_open
from hexsolve.puzzles.kinds.fill.layouts import grow, nook_tiles
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose, shuffled

MOST_CELLS = 48
FEWEST_TILES = 4
PATIENCE = 50_000
SEARCH_NODES = 2000
"""A draft that takes more than this to settle is thrown away."""


class Level(NamedTuple):
    usual: range
    most: int
    direct: int
    """Larger trays than this are reached by adding cells."""
    stuck: int
    """The easier techniques must leave this many cells open, or half of a small tray."""


_LEVELS = {
    Technique.FIT: Level(range(4, 9), most=46, direct=30, stuck=0),
    Technique.CROSS_OUT: Level(range(8, 14), most=46, direct=30, stuck=8),
    Technique.COUNT: Level(range(10, 17), most=44, direct=12, stuck=4),
    Technique.TRIAL: Level(range(14, 23), most=46, direct=46, stuck=10),
}


def sizes(difficulty: Difficulty) -> Sizes:
    level = _LEVELS[_technique(difficulty)]
    reason = (
        f"fewer than {FEWEST_TILES} tiles leave nothing to work out, and more than {level.most} "
        f"leave too few of the outline's {MOST_CELLS} cells for given tiles"
    )
    return Sizes(range(FEWEST_TILES, level.most + 1), level.usual, reason, PATIENCE)


def _technique(difficulty: Difficulty) -> Technique:
    return Technique(DIFFICULTIES.index(difficulty))


@dataclass(frozen=True)
class Draft:
    """A full table, and the clues that are still shown of it."""

    table: dict[Cell, Face]
    grid: Grid
    given: dict[Cell, Face]
    marks: tuple[Hexagon, ...]

    @classmethod
    def of(
        cls, table: dict[Cell, Face], given: dict[Cell, Face], marks: tuple[Hexagon, ...]
    ) -> Draft:
        return cls(table, Grid(list(table), Supply.of(table.values())), given, marks)

    @property
    def size(self) -> int:
        return len(self.table) - len(self.given)

    def options(self) -> Options:
        return self.grid.options(self.given, self.marks)

    def solved_by(self, technique: Technique) -> bool:
        return self.grid.solves(self.options(), technique)

    def left_open_by(self, technique: Technique) -> int:
        options = self.options()
        self.grid.start(options, technique)
        return sum(map(is_open, options))

    def count_solutions(self) -> int | None:
        """1, or 2 for several; None if the search is too long."""
        budget = Budget(SEARCH_NODES)
        count = len(list(islice(self.grid.search(self.options(), budget), 2)))
        return None if budget.exhausted else count

    def hiding(self, cell: Cell) -> Draft:
        """With a given tile moved to the tray."""
        return Draft(self.table, self.grid, _without(self.given, cell), self.marks)

    def cutting(self, cell: Cell) -> Draft:
        """With a cell gone from the outline, and its tile and marks with it."""
        marks = tuple(mark for mark in self.marks if cell not in mark.cells)
        return Draft.of(_without(self.table, cell), _without(self.given, cell), marks)

    def adding(self, tile: Tile, marks: tuple[Hexagon, ...]) -> Draft:
        """With one more cell in the outline and its tile in the tray."""
        return Draft.of(self.table | dict([tile]), self.given, self.marks + marks)

    def unmarking(self, mark: Hexagon) -> Draft:
        return replace(self, marks=tuple(other for other in self.marks if other != mark))

    def with_a_clue_less(self) -> Iterator[Draft]:
        yield from map(self.hiding, self.given)
        yield from map(self.unmarking, self.marks)
        yield from map(self.cutting, self.given)

    def puzzle(self) -> Fill:
        hidden = sorted(Tile(*item) for item in self.table.items() if item[0] not in self.given)
        return Fill(
            Board(sorted(map(Tile._make, self.given.items()))),
            tuple(tile.at for tile in hidden),
            Supply.of(tile.face for tile in hidden),
            tuple(sorted(self.marks)),
            solution=tuple(hidden),
        )


def _without(tiles: dict[Cell, Face], cell: Cell) -> dict[Cell, Face]:
    return {at: face for at, face in tiles.items() if at != cell}


def attempt(rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX) -> Fill | None:
    technique = _technique(difficulty)
    most_given = min(MOST_CELLS, box.total) - size
    if most_given < 1 or not (box.RWB and box.RBW):
        return None
    draft = _carved(rng, technique, min(size, _LEVELS[technique].direct), most_given, box)
    while draft and draft.size < size:
        draft = _enlarged(rng, draft, technique, box)
    return draft.puzzle() if draft else None


def _carved(
    rng: Random, technique: Technique, size: int, most_given: int, box: Supply
) -> Draft | None:
    table = grow(rng, size + min(choose(rng, _given_counts(technique, size)), most_given), box)
    marks = Board(map(Tile._make, table.items())).hexagons if table else ()
    if not table or not marks:
        return None
    draft = _fill_tray(rng, Draft.of(table, table, marks), technique, size)
    if draft.size < size:
        return None
    draft = _thin_out(rng, draft, technique)
    tray = draft.puzzle().tray
    varied = draft.marks and draft.given and tray.RWB and tray.RBW
    return draft if varied and _earns(draft, technique) else None


def _enlarged(rng: Random, draft: Draft, technique: Technique, box: Supply) -> Draft | None:
    board = Board(map(Tile._make, draft.table.items()))
    for tile in nook_tiles(rng, draft.table, box):
        for marks in [(), *((hexagon,) for hexagon in board.completed_by(tile))]:
            if _earns(larger := draft.adding(tile, marks), technique):
                return larger
    return None


def _earns(draft: Draft, technique: Technique) -> bool:
    """Whether the draft deserves the grade of `technique`."""
    if technique > Technique.FIT:
        enough = min(draft.size / 2, _LEVELS[technique].stuck)
        if draft.left_open_by(Technique(technique - 1)) < enough:
            return False
    if not draft.solved_by(technique):
        return False
    spare = (fewer.count_solutions() != 2 for fewer in draft.with_a_clue_less())
    return technique < Technique.COUNT or not any(spare)


def _given_counts(technique: Technique, size: int) -> range:
    """How many tiles to grow beyond the tray. Weaker techniques need more of them as clues."""
    if technique <= Technique.CROSS_OUT:
        return range(2 + size // 6, 4 + size // 2)
    return range(1 + size // 12, 4 + size // 5)


def _holds(draft: Draft, technique: Technique) -> bool:
    """Whether a clue could go. A search is quicker than trials and nearly always agrees."""
    if technique == Technique.TRIAL:
        return draft.count_solutions() == 1
    return draft.solved_by(technique)


def _fill_tray(rng: Random, draft: Draft, technique: Technique, size: int) -> Draft:
    cells = shuffled(rng, list(draft.given))
    for tried, cell in enumerate(cells):
        if draft.size == size or draft.size + len(cells) - tried < size:
            break
        if _holds(fewer := draft.hiding(cell), technique):
            draft = fewer
    return draft


def _thin_out(rng: Random, draft: Draft, technique: Technique) -> Draft:
    """Drop the clues that are not needed, but for one mark. Easy puzzles keep their given tiles."""
    open_marks = [mark for mark in draft.marks if not draft.given.keys() >= set(mark.cells)]
    draft = replace(draft, marks=tuple(open_marks))
    for cell in shuffled(rng, list(draft.given)):
        idle = not any(near in draft.table and near not in draft.given for near in neighbours(cell))
        if idle or technique >= Technique.COUNT:
            fewer = draft.cutting(cell)
            if fewer.marks and len(pieces(fewer.table)) == 1 and _holds(fewer, technique):
                draft = fewer
    for mark in shuffled(rng, draft.marks):
        if len(draft.marks) > 1 and _holds(fewer := draft.unmarking(mark), technique):
            draft = fewer
    return draft
