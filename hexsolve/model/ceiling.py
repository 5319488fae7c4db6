"""The ceiling of a colour, on the endless table.

A multicolour tile covers one corner in each colour, so it serves in one hexagon of the colour at
most. The started hexagons and those around the colour's solid are modelled cell by cell. Any other
takes three multicolour tiles of its own, and is counted without asking where it would lie. That
leaves out no layout, so "no" is a proof, while "yes" has still to be laid out.
"""

from collections import defaultdict
from itertools import product

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, corner_at, corner_numbers
from hexsolve.game.tiles import LETTER, Colour, Face, Hexagon, Supply, faces_covering
from hexsolve.model.formula import reaches
from hexsolve.model.layout import Layout
from hexsolve.model.solver import Solver

FRESH_COST = 3
SOLID_SERVES = 3


class CeilingModel(Layout):
    """The tiles of `supply` that complete hexagons of `colour`, laid by anyone in any order.

    A solid that is in no started hexagon does best with nothing near it, so the cell `far` stands
    for all such places.
    """

    def __init__(self, board: Board, colour: Colour, supply: Supply) -> None:
        self._made, self._multicolour = board.count(colour), supply.multicolour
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
        self._count_by_cost(hexagons, solid)

    def _count_by_cost(self, hexagons: list[Hexagon], solid: Face) -> None:
        """Tally the hexagons that take no multicolour tile, one, and two."""
        formula, tiles = self.formula, self._multicolour
        by_cost: list[list[int]] = [[] for _ in range(FRESH_COST)]
        uses: defaultdict[Cell, list[int]] = defaultdict(list)
        for hexagon in hexagons:
            empty = [cell for cell in hexagon.cells if cell not in self.board]
            has_solid = formula.any_of(self.has(cell, solid) for cell in empty)
            for cost, so in ((len(empty) - 1, has_solid), (len(empty), -has_solid)):
                if cost < FRESH_COST:
                    made = self._at(empty[0], formula.all_of([self.completes(hexagon), so]))
                    by_cost[cost].append(made)
                    for cell in empty:
                        uses[cell].append(made)
        for cell in self.cells:  # a tile that serves in none of them may as well stay in the hand
            formula.add([-self.filled(cell), *uses[cell]])
        self._free = self.tally(by_cost[0], SOLID_SERVES)
        self._single = self.tally(by_cost[1], tiles + 1)
        self._double = self.tally(by_cost[2], tiles // 2 + 1)
        for singles, literal in enumerate(self._single):  # implied by the supply of each pattern
            formula.add([-literal, -reaches(self._double, (tiles - singles) // 2 + 1)])

    def _total(self, free: int, singles: int, doubles: int) -> int:
        fresh = (self._multicolour - singles - 2 * doubles) // FRESH_COST
        return self._made + free + singles + doubles + fresh

    def at_least(self, hexagons: int) -> int:
        """A literal that, if true, gives the colour so many hexagons, with those already made."""
        wanted, doubles = self.formula.variable(), range(len(self._double))
        for a, b in product(range(len(self._free)), range(len(self._single))):
            enough = next((c for c in doubles if self._total(a, b, c) >= hexagons), len(doubles))
            more = [reaches(self._free, a + 1), reaches(self._single, b + 1)]
            self.formula.add([-wanted, *more, reaches(self._double, enough)])
        return wanted

    def found(self) -> int:
        """The hexagons in the assignment last found, with those that are only counted."""
        tallies = (self._free, self._single, self._double)
        return self._total(*(sum(map(self.formula.value, tally[1:])) for tally in tallies))

    def most(self, solver: Solver, guess: int = 0) -> int | None:
        """The bound, with its tiles left in the assignment; None if the budget ran out first."""
        verdict = solver.solve(self.formula, self.at_least(guess)) or solver.solve(self.formula)
        best = None
        while verdict:
            best = self.found()
            verdict = solver.solve(self.formula, self.at_least(best + 1))
        return None if verdict is None else best


def ceiling_model(board: Board, colour: Colour, supply: Supply, hexagons: int) -> Layout:
    """The tiles of `supply` might give `colour` at least so many hexagons."""
    model = CeilingModel(board, colour, supply)
    model.require(model.at_least(hexagons))
    return model
