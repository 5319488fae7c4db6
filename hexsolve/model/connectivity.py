"""The rule that the table stays in one piece, as plain clauses.

A tile is reached in `n` steps if it touches something reached in `n - 1`. The first piece of the
given table is reached from the start, and any other as soon as a reached tile touches it. On an
empty table one tile, whichever the solver likes, takes the place of the first piece. No clause
is added lazily, so an exported formula needs nothing but a SAT solver.
"""

from hexsolve.game.hexes import Cell, around, neighbours
from hexsolve.model.formula import FALSE, TRUE
from hexsolve.model.tiling import Tiling


def join_up(tiling: Tiling, steps: int, unless: int = FALSE) -> None:
    """Every tile hangs on the first piece by a chain of at most `steps` added tiles."""
    formula = tiling.formula
    mainland, *islands = tiling.board.pieces() or [[]]
    first = {} if mainland else {cell: formula.variable() for cell in tiling.cells}
    formula.at_most_one(first.values())
    reached: dict[Cell, int] = dict.fromkeys(mainland, TRUE)
    beside = {cell: neighbours(cell) for cell in tiling.cells if tiling.filled(cell) != FALSE}
    for _ in range(steps):
        before = dict(reached)
        for cell, near in beside.items():
            links = [before[other] for other in near if other in before]
            if TRUE in links:
                reached[cell] = tiling.filled(cell)
            elif links or first:
                reached[cell] = formula.variable()
                formula.add([-reached[cell], tiling.filled(cell)])
                formula.add([-reached[cell], first.get(cell, FALSE), *links])
        for island in islands:
            joined = formula.any_of(reached.get(cell, FALSE) for cell in around(island))
            reached |= dict.fromkeys(island, joined)
    for cell in [*beside, *(island[0] for island in islands)]:
        if reached.get(cell) != tiling.filled(cell):
            formula.add([-tiling.filled(cell), reached.get(cell, FALSE), unless])
