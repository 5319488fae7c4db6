"""A tray that may be laid anywhere: a window on the endless table, with the rest counted.

A tile hangs on one in each ring before its own, so a window with as many rings as the tray has
tiles holds every layout. A narrower one says of the tiles beyond it only how many they are, and
allows them all the hexagons that so many tiles could make. If even so no tile can lie out there,
it too holds every layout, and is much quicker.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain

from hexsolve.game.board import Board
from hexsolve.game.hexes import Corner, around
from hexsolve.game.tiles import COLOURS, Colour, Hexagon, Supply
from hexsolve.model.arguments import MOST_CELLS
from hexsolve.model.connectivity import join_up
from hexsolve.model.formula import FALSE, TRUE, reaches
from hexsolve.model.rings import Rings, rings
from hexsolve.model.solver import Solver
from hexsolve.model.tiling import stocked

MOST_TILES = 20
"""A larger tray has no model: its window would run to millions of clauses."""
NARROW = (2, 3, 4)
"""The depths that are tried before the whole window."""
CELL_COST = 10
"""Building a cell counts as so many conflicts, so that a fixed effort bounds that work too."""


class Window(Rings):
    """Tiles of `tray` added to `board`, with the first `depth` rings modelled cell by cell."""

    def __init__(self, board: Board, tray: Supply, depth: int) -> None:
        cells = rings(board, depth)
        super().__init__(board, cells, stocked(chain(*cells), tray), tray, tray.total - depth)
        self._counted: Sequence[Colour] = COLOURS
        """The colours that "any" stands for."""

    def lay_every_tile(self) -> None:
        self.require(self.all_laid)

    def stay_in_one_piece(self) -> None:
        join_up(self, self.supply.total, unless=self.spills)

    def make_hexagons(self, count: int, colour: Colour | None) -> None:
        """At least `count` new hexagons appear, in `colour` or in any colours added up."""
        possible = count <= 6 * self.supply.total
        self.require(reaches(self.hexagons(colour, count), count) if possible else FALSE)

    def make_by_colours(self, counts: Mapping[Colour, int]) -> None:
        """At least so many new hexagons appear in each colour.

        Their sum is implied, but only the bound on it shows that no tile can lie far out.
        """
        self._counted = list(counts)
        self.make_hexagons(sum(counts.values()), None)
        self._counted = COLOURS
        for colour, count in counts.items():
            self.make_hexagons(count, colour)

    def hexagon_at(self, corner: Corner, colour: Colour | None = None) -> int:
        made = self.formula.any_of(
            self.completes(Hexagon(c, corner)) for c in ([colour] if colour else self._counted)
        )
        home = next((cell for cell in corner if cell in self._place), None)
        return self._at(home, made) if home and abs(made) != TRUE else made


def narrowest(
    board: Board,
    tray: Supply,
    build: Callable[[int], Window],
    solver: Solver | None,
    least: int = 0,
) -> Window | None:
    """What `build` gives at a depth that holds every layout; None if that is too large.

    Without a `solver` that is the whole window, which needs no proof. With one, no depth
    below `least` is tried.
    """
    narrow = [depth for depth in NARROW if solver and least <= depth < tray.total]
    for depth in [*narrow, tray.total] if tray.total <= MOST_TILES else []:
        cells = len(around(board, depth))
        if cells > MOST_CELLS or (solver and not solver.budget.spend(cells * CELL_COST)):
            break
        window = build(depth)
        if depth == tray.total:
            return window
        if solver and solver.solve(window.formula, window.spills) is False:
            window.require(-window.spills)
            return window
    return None
