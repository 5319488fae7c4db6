"""The ceiling of a colour, on the endless table.

A multicolour tile covers one corner in each colour, so it serves in one hexagon of the colour at
most. The started hexagons and those around the colour's solid are modelled cell by cell. Any other
takes three multicolour tiles of its own, and is counted without asking where it would lie. That
leaves out no layout, so "no" is a proof, while "yes" has still to be laid out.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, corner_at, corner_numbers
from hexsolve.game.tiles import LETTER, Colour, Face, Hexagon, Supply, faces_covering
from hexsolve.model.formula import FALSE, reaches
from hexsolve.model.layout import Layout
from hexsolve.model.solver import Solver

FRESH_COST = 3
SOLID_SERVES = 3


class Costs:
    """The `hexagons` that a layout completes, tallied by the multicolour tiles they take."""

    def __init__(
        self, layout: Layout, colour: Colour, supply: Supply, hexagons: Iterable[Hexagon]
    ) -> None:
        self._formula = formula = layout.formula
        self._made, self._tiles = layout.board.count(colour), supply.multicolour
        self.uses: defaultdict[Cell, list[int]] = defaultdict(list)
        """By cell, the tallied hexagons in which its tile would serve."""
        by_cost: list[list[int]] = [[] for _ in range(FRESH_COST)]
        for hexagon in hexagons:
            if (completed := layout.completes(hexagon)) == FALSE:
                continue
            empty = [cell for cell in hexagon.cells if cell not in layout.board]
            solid = formula.any_of(layout.has(cell, LETTER[colour]) for cell in empty)
            for cost, so in ((len(empty) - 1, solid), (len(empty), -solid)):
                if cost < FRESH_COST:
                    made = layout._at(empty[0], formula.all_of([completed, so]))
                    by_cost[cost].append(made)
                    for cell in empty:
                        self.uses[cell].append(made)
        self._free = layout.tally(by_cost[0], SOLID_SERVES)
        self._single = layout.tally(by_cost[1], self._tiles + 1)
        self._double = layout.tally(by_cost[2], self._tiles // 2 + 1)
        for singles, literal in enumerate(self._single):  # implied by the supply of each pattern
            formula.add([-literal, -reaches(self._double, (self._tiles - singles) // 2 + 1)])

    def _total(self, free: int, singles: int, doubles: int) -> int:
        fresh = (self._tiles - singles - 2 * doubles) // FRESH_COST
        return self._made + free + singles + doubles + fresh

    def at_least(self, hexagons: int) -> int:
        """A literal that, if true, makes these, the fresh and the made ones add up to so many."""
        wanted, doubles = self._formula.variable(), range(len(self._double))
        for a, b in product(range(len(self._free)), range(len(self._single))):
            enough = next((c for c in doubles if self._total(a, b, c) >= hexagons), len(doubles))
            more = [reaches(self._free, a + 1), reaches(self._single, b + 1)]
            self._formula.add([-wanted, *more, reaches(self._double, enough)])
        return wanted

    def found(self) -> int:
        """The hexagons in the assignment last found, with those that are only counted."""
        tallies = (self._free, self._single, self._double)
        return self._total(*(sum(map(self._formula.value, tally[1:])) for tally in tallies))


class CeilingModel(Layout):
    """The tiles of `supply` that complete hexagons of `colour`, laid by anyone in any order.

    A solid that is in no started hexagon does best with nothing near it, so the cell `far` stands
    for all such places.
    """

    def __init__(self, board: Board, colour: Colour, supply: Supply) -> None:
        self.far = (max((q for q, _ in board), default=0) + 5, 0)
        solid, started = LETTER[colour] * 6, board.started(colour)
        near = {cell for hexagon in started for cell in hexagon.cells if cell not in board}
        spots = {c for c in (*near, self.far) if supply.holds(solid) and solid in board.fits(c)}
        petals = {Hexagon(colour, corner_at(cell, k)) for cell in spots for k in range(6)}
        hexagons = sorted(h for h in {*started, *petals} if board.covering(h) is not None)

        options: defaultdict[Cell, set[Face]] = defaultdict(set)
        for _, corner in hexagons:
            for cell, k in zip(corner, corner_numbers(corner), strict=True):
                faces = filter(supply.holds, faces_covering(colour, k))
                options[cell] |= {face for face in faces if face != solid or cell in spots}
        super().__init__(board, options)
        self.use_at_most(supply)
        self.costs = Costs(self, colour, supply, hexagons)
        for cell in self.cells:  # a tile that serves in none of them may as well stay in the hand
            self.formula.add([-self.filled(cell), *self.costs.uses[cell]])

    def most(self, solver: Solver, guess: int = 0) -> int | None:
        """The bound, with its tiles left in the assignment; None if the budget ran out first."""
        verdict = solver.solve(self.formula, self.costs.at_least(guess)) or solver.solve(
            self.formula
        )
        best = None
        while verdict:
            best = self.costs.found()
            verdict = solver.solve(self.formula, self.costs.at_least(best + 1))
        return None if verdict is None else best


def ceiling_model(board: Board, colour: Colour, supply: Supply, hexagons: int) -> Layout:
    """The tiles of `supply` might give `colour` at least so many hexagons."""
    model = CeilingModel(board, colour, supply)
    model.require(model.costs.at_least(hexagons))
    return model
