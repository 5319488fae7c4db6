"""Making a fill puzzle: tile an outline, mark its hexagons, and take clues away.

The given tiles lie symmetrically, like the outline. Marks go for as long as the techniques of the
grade still solve the puzzle. It is kept if the grade below gets stuck and its explanation is short.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, corner_at, neighbours
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.tiles import BOX, COLOURS, LETTER, Face, Hexagon, Supply, Tile
from hexsolve.puzzles.kind import ANY_SIZE, Maker, Sizes
from hexsolve.puzzles.kinds.fill.explanation import steps_to
from hexsolve.puzzles.kinds.fill.grid import FillGrid, Options, Technique, is_open
from hexsolve.puzzles.kinds.fill.layouts import symmetric_outline, symmetric_part, tiling
from hexsolve.puzzles.kinds.fill.puzzle import Fill
from hexsolve.puzzles.outlines import MOST_CELLS, Outline, named_outlines
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose, shuffled
from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase

FEWEST_TILES = 4
MOST_TILES = 46
PATIENCE = 50_000
TILINGS = 3
CARVINGS = 6
"""How many tilings are tried on one outline, and how many sets of clues on each."""
SOLIDS = (0, 0, 1, 1, 1, 2)
"""How many solids a tiling may use."""
SEARCH_NODES = 2000
"""A draft that takes more than this to settle is thrown away."""
MOST_STEPS = 40
MOST_TRIALS = 2
LONGEST_TRIAL = 6
LONGEST_HINT = 14
POLISHED_UP_TO = 22
"""Up to this size an explanation keeps to those limits, and a hard or expert puzzle has no clue to
spare. Larger puzzles like that are too rare to find."""


class Rung(NamedTuple):
    usual: range
    stuck: int
    """The easier techniques must leave this many cells open, or half of a small tray."""


_RUNGS = {
    Technique.FIT: Rung(range(4, 9), stuck=0),
    Technique.CROSS_OUT: Rung(range(8, 14), stuck=8),
    Technique.COUNT: Rung(range(10, 16), stuck=4),
    Technique.TRIAL: Rung(range(12, 17), stuck=10),
}


def maker(difficulty: Difficulty, outline: str | Outline | None) -> Maker:
    """The maker for a new outline each time, for a named one, or for an author's."""
    if outline is None:
        reason = phrase(
            "fewer than {least} tiles leave nothing to work out, and more than {most} "
            "leave too few of the outline's {cells} cells for given tiles",
            least=FEWEST_TILES,
            most=MOST_TILES,
            cells=MOST_CELLS,
        )
        usual = _RUNGS[_technique(difficulty)].usual
        return Maker(Sizes(range(FEWEST_TILES, MOST_TILES + 1), usual, reason, PATIENCE), attempt)
    outlines = named_outlines()[outline] if isinstance(outline, str) else [outline]
    most = len(outlines[-1])
    reason = phrase("the outline has at most {n} cells", n=most)
    sizes = Sizes(range(FEWEST_TILES, most + 1), [ANY_SIZE], reason, PATIENCE // 25)
    return Maker(sizes, partial(_attempt_within, outlines))


def _technique(difficulty: Difficulty) -> Technique:
    return Technique(DIFFICULTIES.index(difficulty))


@dataclass(frozen=True)
class Draft:
    """A full table, and the clues that are still shown of it."""

    table: dict[Cell, Face]
    grid: FillGrid
    given: dict[Cell, Face]
    marks: tuple[Hexagon, ...]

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
        """The draft with a given tile moved to the tray."""
        return replace(self, given={at: face for at, face in self.given.items() if at != cell})

    def unmarking(self, mark: Hexagon) -> Draft:
        return replace(self, marks=tuple(other for other in self.marks if other != mark))

    def with_a_clue_less(self) -> Iterator[Draft]:
        yield from map(self.hiding, self.given)
        yield from map(self.unmarking, self.marks)

    def puzzle(self) -> Fill:
        hidden = sorted(Tile(*item) for item in self.table.items() if item[0] not in self.given)
        return Fill(
            Board(sorted(map(Tile._make, self.given.items()))),
            tuple(tile.at for tile in hidden),
            Supply.of(tile.face for tile in hidden),
            tuple(sorted(self.marks)),
            solution=tuple(hidden),
        )


def attempt(rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX) -> Fill | None:
    technique = _technique(difficulty)
    given = min(choose(rng, _given_counts(technique, size)), MOST_CELLS - size)
    outline = symmetric_outline(rng, size + given)
    return _carved(rng, technique, outline, given, box) if outline else None


def _attempt_within(
    outlines: Sequence[Outline], rng: Random, difficulty: Difficulty, size: int, box: Supply
) -> Fill | None:
    """Try one of `outlines`: mostly the one that suits the size, or else the grade."""
    technique = _technique(difficulty)
    aim = size or choose(rng, _RUNGS[technique].usual)
    aim += choose(rng, _given_counts(technique, aim))
    fitting = [each for each in outlines if size <= len(each) <= max(aim + 6, POLISHED_UP_TO)]
    fitting = fitting or [next(each for each in outlines if size <= len(each))]
    outline = min(fitting, key=lambda outline: (abs(len(outline) - aim) + 1) * rng.random())
    given = len(outline) - size if size else choose(rng, _given_counts(technique, len(outline)))
    if len(outline) - given < FEWEST_TILES:
        return None
    # A size that is asked for may leave a number of given tiles that cannot lie symmetrically.
    return _carved(rng, technique, outline, given, box, any_cells=bool(size))


def _given_counts(technique: Technique, size: int) -> range:
    """Weaker techniques need more given tiles."""
    if technique == Technique.FIT:
        return range(2 + size // 6, 4 + size // 3)
    if technique == Technique.CROSS_OUT:
        return range(1, 3 + size // 5)
    return range(1, 3 + size // 10)


def _carved(
    rng: Random,
    technique: Technique,
    outline: Outline,
    given: int,
    box: Supply,
    *,
    any_cells: bool = False,
) -> Fill | None:
    if len(outline) > box.total or not (box.RWB and box.RBW):
        return None
    for draft in _drafts(rng, outline, given, box, any_cells):
        if _is_fair(draft) and _holds(draft, technique):
            draft = _thinned(rng, draft, technique)
            if _earns(draft, technique) and _is_short(puzzle := draft.puzzle(), technique):
                return puzzle
    return None


def _drafts(
    rng: Random, outline: Outline, given: int, box: Supply, any_cells: bool
) -> Iterator[Draft]:
    """Tilings of the outline with so many tiles given, and every hexagon marked."""
    for _ in range(TILINGS):
        check_stop()
        if table := tiling(rng, outline, _with_few_solids(rng, box, len(outline))):
            grid = FillGrid(outline, Supply.of(table.values()))
            hexagons = Board(map(Tile._make, table.items())).hexagons
            for _ in range(CARVINGS):
                cells = symmetric_part(rng, outline, given)
                if len(cells) < given and not any_cells:
                    continue
                cells = [*dict.fromkeys(cells + shuffled(rng, outline))][:given]
                marks = tuple(mark for mark in hexagons if not set(mark.cells) <= set(cells))
                yield Draft(table, grid, {cell: table[cell] for cell in cells}, marks)


def _with_few_solids(rng: Random, box: Supply, cells: int) -> Supply:
    """The box with most solids left out: they make puzzles easy to find, and would abound."""
    kept = choose(rng, SOLIDS) if cells <= POLISHED_UP_TO else len(COLOURS)
    left_out = shuffled(rng, COLOURS)[kept:]
    return box._replace(**{LETTER[colour]: 0 for colour in left_out})


def _is_fair(draft: Draft) -> bool:
    """Whether it has both patterns, a mark if there is room for one, and no idle given tile."""
    empty = draft.table.keys() - draft.given.keys()
    tray = Supply.of(draft.table[cell] for cell in empty)
    touching = all(empty.intersection(neighbours(cell)) for cell in draft.given)
    corners = (corner_at(cell, k) for cell in draft.table for k in (0, 3))
    marked = draft.marks or not any(draft.table.keys() >= set(cells) for cells in corners)
    return bool(marked and tray.RWB and tray.RBW and touching)


def _holds(draft: Draft, technique: Technique) -> bool:
    """Whether the clues are enough. A search is quicker than trials and nearly always agrees."""
    if technique == Technique.TRIAL:
        return draft.count_solutions() == 1
    return draft.solved_by(technique)


def _thinned(rng: Random, draft: Draft, technique: Technique) -> Draft:
    """Drop the marks that are not needed, but for one."""
    for mark in shuffled(rng, draft.marks):
        if len(draft.marks) > 1 and _holds(fewer := draft.unmarking(mark), technique):
            draft = fewer
    return draft


def _earns(draft: Draft, technique: Technique) -> bool:
    """Whether the draft deserves the grade of `technique`."""
    if technique > Technique.FIT:
        enough = min(draft.size / 2, _RUNGS[technique].stuck)
        if draft.left_open_by(Technique(technique - 1)) < enough:
            return False
    spare = (fewer.count_solutions() != 2 for fewer in draft.with_a_clue_less())
    if technique >= Technique.COUNT and draft.size <= POLISHED_UP_TO and any(spare):
        return False
    return draft.solved_by(technique)


def _is_short(puzzle: Fill, technique: Technique) -> bool:
    """Whether a reader can follow the explanation: as a whole, each hint, and each trial."""
    if technique == Technique.FIT or len(puzzle.cells) > POLISHED_UP_TO:
        return True
    total = hint = 0
    for step in steps_to(puzzle, puzzle.solution or (), Budget(MOST_TRIALS + 1)):
        total, hint = total + 1 + len(step.what_if), hint + 1 + len(step.what_if)
        if step.technique == "choice" or len(step.what_if) > LONGEST_TRIAL or hint > LONGEST_HINT:
            return False
        hint = 0 if step.tile else hint
    return total <= MOST_STEPS
