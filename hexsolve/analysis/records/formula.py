"""The formula of one case.

Every patch has a triangle of its own. How the patches get along with each other is mostly left
out, so "no" is a proof, while "yes" has still to be put together on one table.

All tiles of a patch cover corners of one sort. They then match exactly when those at each such
corner agree on its colour, and three of them at a corner are a hexagon. So the formula colours
corners rather than sides, which the solver refutes several times as fast.
"""

from collections import defaultdict
from itertools import product

from hexsolve.analysis.records.cases import Case
from hexsolve.game.hexes import Cell, corner_at
from hexsolve.game.patches import PATCH_CORNERS, triangle
from hexsolve.game.tiles import COLOURS, COVERS, KINDS, LETTER, PATTERNS, Colour, Supply, Tile
from hexsolve.model.solver import Solver

SPACING = 1000
"""Between the triangles of one formula."""
_FACE_WITH = {tuple(covers[k] for k in PATCH_CORNERS): face for face, covers in COVERS.items()}


class CaseModel:
    """The formula of a case. A triangle that points south is modelled after half a turn."""

    def __init__(self, supply: Supply, case: Case) -> None:
        self.sides = case.north + case.south
        self.triangles = [
            [(q + index * SPACING, r) for q, r in triangle(side)]
            for index, side in enumerate(self.sides)
        ]
        self.north = self.triangles[: len(case.north)]
        self.south = self.triangles[len(case.north) :]
        self.cells = [cell for cells in self.triangles for cell in cells]
        self.solver = solver = Solver()
        self.kinds = {
            kind: {c: solver.variable() if supply.held(kind) else -solver.true for c in self.cells}
            for kind in KINDS
        }
        self.filled = {c: solver.any_of([self.kinds[k][c] for k in KINDS]) for c in self.cells}
        corners = sorted({corner_at(cell, k) for cell in self.cells for k in PATCH_CORNERS})
        self.colours = {corner: [solver.variable() for _ in COLOURS] for corner in corners}
        self.made = {
            corner: solver.all_of([self.filled.get(cell, -solver.true) for cell in corner])
            for corner in corners
        }

        self._tiles_colour_their_corners()
        self.solver.at_least(list(self.made.values()), case.hexagons)
        self._waste_no_more_than_the_sides()
        self._neighbours_share_a_pattern()
        for pattern in PATTERNS:
            self.solver.at_most(list(self.kinds[pattern].values()), supply.held(pattern))
        solids = [kind for kind in KINDS if kind not in PATTERNS and supply.held(kind)]
        self.solver.exactly([self._share_solid(solid) for solid in solids], case.shared)
        self._shared_solids_line_up(solids)

    def _colours_at(self, cell: Cell) -> list[list[int]]:
        return [self.colours[corner_at(cell, k)] for k in PATCH_CORNERS]

    def _tiles_colour_their_corners(self) -> None:
        add = self.solver.add
        for colours in self.colours.values():
            self.solver.exactly(colours, 1)
        for cell in self.cells:
            self.solver.at_most([self.kinds[kind][cell] for kind in KINDS], 1)
            around = self._colours_at(cell)
            for corner, colour in product(range(3), repeat=2):
                this = around[corner][colour]
                for pattern, step in zip(PATTERNS, (1, -1), strict=True):
                    clockwise = around[(corner + 1) % 3][(colour + step) % 3]
                    add([-self.kinds[pattern][cell], -this, clockwise])
                    add([-self.kinds[pattern][cell], this, -clockwise])
                add([-self.kinds[LETTER[COLOURS[colour]]][cell], this])

    def _waste_no_more_than_the_sides(self) -> None:
        """A hexagon has one tile with each corner, so the waste can be counted in three ways."""
        filled, solver = self.filled, self.solver
        for side, cells in zip(self.sides, self.triangles, strict=True):
            for cell in cells:
                solver.add([-filled[cell], *(self.made[corner_at(cell, k)] for k in PATCH_CORNERS)])
            for k in PATCH_CORNERS:
                idle = [solver.all_of([filled[c], -self.made[corner_at(c, k)]]) for c in cells]
                solver.at_most(idle, side)

    def _neighbours_share_a_pattern(self) -> None:
        """Implied, but it saves much search: at a corner of the other sort, two of a pattern
        leave room only for a third of it."""
        for cell in self.cells:
            trio = corner_at(cell, 0)
            if all(near in self.filled for near in trio):
                for pattern, i in product(PATTERNS, range(3)):
                    a, b, c = (self.kinds[pattern][trio[i - turn]] for turn in range(3))
                    self.solver.add([-a, -b, -self.filled[trio[i - 2]], c])

    def _share_solid(self, solid: str) -> int:
        """A literal for: it is in two patches. It then has one hexagon in each, at opposite
        corners, and after the half turn that is the same corner."""
        solver, at = self.solver, self.kinds[solid]
        places = [[at[c] for cells in half for c in cells] for half in (self.north, self.south)]
        for half in places:
            solver.at_most(half, 1)
        shared = solver.all_of([solver.any_of(half) for half in places])
        uses = {k: solver.variable() for k in PATCH_CORNERS}
        solver.at_most(list(uses.values()), 1)
        for cell, k in product(self.cells if self.south else (), PATCH_CORNERS):
            solver.add([-shared, -at[cell], -self.made[corner_at(cell, k)], uses[k]])
        return shared

    def _shared_solids_line_up(self, solids: list[str]) -> None:
        """All solids that two patches share must agree on the centre of the half turn."""
        for north, south in product(self.north, self.south):
            centres: defaultdict[Cell, int] = defaultdict(self.solver.variable)
            for solid, a, b in product(solids, north, south):
                centre = centres[a[0] + b[0], a[1] + b[1]]
                self.solver.add([-self.kinds[solid][a], -self.kinds[solid][b], centre])
            self.solver.at_most(list(centres.values()), 1)

    def hang_no_tile_on(self, colour: Colour) -> None:
        """Every tile is in a hexagon of some other colour. This is no part of any proof."""
        for cell in self.cells:
            corners = [corner_at(cell, k) for k in PATCH_CORNERS]
            index = COLOURS.index(colour)
            others = [self.solver.all_of([self.made[c], -self.colours[c][index]]) for c in corners]
            self.solver.add([-self.filled[cell], *others])

    def exclude_outline(self) -> None:
        """Rule out the filled cells of the last "yes"."""
        self.solver.add([-lit if self.solver.value(lit) else lit for lit in self.filled.values()])

    def patches(self) -> list[list[Tile]]:
        """The tiles in each triangle, after a "yes"."""
        value = self.solver.value
        return [[self._tile(c) for c in cells if value(self.filled[c])] for cells in self.triangles]

    def _tile(self, cell: Cell) -> Tile:
        flags = [list(map(self.solver.value, corner)) for corner in self._colours_at(cell)]
        return Tile(cell, _FACE_WITH[tuple(COLOURS[each.index(True)] for each in flags)])
