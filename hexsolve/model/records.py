"""The formula of one case of a record: a `Layout` on a triangle for each patch.

How the patches get along with each other is mostly left out, so "no" is a proof, while "yes" has
still to be put together on one table.
"""

from collections import defaultdict
from collections.abc import Hashable
from itertools import product

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, corner_at
from hexsolve.game.patches import PATCH_CORNERS, triangle
from hexsolve.game.tiles import (
    COLOURS,
    COVERS,
    FACES,
    KINDS,
    PATTERNS,
    Colour,
    Hexagon,
    Supply,
    Tile,
    TileKind,
)
from hexsolve.model.cases import Case
from hexsolve.model.formula import FALSE
from hexsolve.model.layout import Layout

SPACING = 1000
"""Between the triangles of one formula."""


class CaseModel(Layout):
    """The formula of a case. A triangle that points south is modelled after half a turn."""

    def __init__(self, supply: Supply, case: Case) -> None:
        self.sides = case.north + case.south
        self.triangles = [
            [(q + index * SPACING, r) for q, r in triangle(side)]
            for index, side in enumerate(self.sides)
        ]
        self.north = self.triangles[: len(case.north)]
        self.south = self.triangles[len(case.north) :]
        faces = [face for face in FACES if supply.holds(face) and COVERS[face][PATCH_CORNERS[0]]]
        super().__init__(Board(), {cell: faces for cells in self.triangles for cell in cells})
        corners = sorted({corner_at(cell, k) for cell in self.cells for k in PATCH_CORNERS})
        self.made = {
            corner: self._at(inside, self.all_of(map(self.filled, corner)))
            for corner in corners
            for inside in [next(cell for cell in corner if cell in self._place)]
        }
        """The tiles of a patch all cover these corners, so three at one are a hexagon."""

        self.require_at_least(self.made.values(), case.hexagons)
        self._waste_no_more_than_the_sides()
        self._neighbours_share_a_pattern()
        for pattern in PATTERNS:
            used = [self.has(cell, pattern) for cell in self.cells]
            self.require_at_most(used, supply.held(pattern))
        solids = [kind for kind in KINDS if kind not in PATTERNS and supply.held(kind)]
        shared = [self._share_solid(solid) for solid in solids]
        self.require_at_least(shared, case.shared)
        self.require_at_most(shared, case.shared)
        self._shared_solids_line_up(solids)

    def _edge_key(self, cell: Cell, side: int) -> Hashable:
        """The three edges at a covered corner have one colour, so they can share its variables."""
        return corner_at(cell, side | 1)

    def _waste_no_more_than_the_sides(self) -> None:
        """A hexagon has one tile with each corner, so the waste can be counted in three ways."""
        for side, cells in zip(self.sides, self.triangles, strict=True):
            for cell in cells:
                idle = [-self.made[corner_at(cell, k)] for k in PATCH_CORNERS]
                self.forbid(self.filled(cell), *idle)
            for k in PATCH_CORNERS:
                idle = [self.all_of([self.filled(c), -self.made[corner_at(c, k)]]) for c in cells]
                self.formula.count_between([idle], 0, side)

    def _neighbours_share_a_pattern(self) -> None:
        """Implied, but it saves much search: at a corner of the other sort, two of a pattern
        leave room only for a third of it."""
        for cell in self.cells:
            trio = corner_at(cell, 0)
            if FALSE not in map(self.filled, trio):
                for pattern, i in product(PATTERNS, range(3)):
                    a, b, c = (self.has(trio[i - turn], pattern) for turn in range(3))
                    self.forbid(a, b, self.filled(trio[i - 2]), -c)

    def _share_solid(self, solid: TileKind) -> int:
        """A literal for: it is in two patches. It then has one hexagon in each, at opposite
        corners, and after the half turn that is the same corner."""
        formula, at = self.formula, {cell: self.has(cell, solid) for cell in self.cells}
        places = [[at[c] for cells in half for c in cells] for half in (self.north, self.south)]
        for half in places:
            formula.at_most_one(half)
        shared = self.all_of([self.any_of(half) for half in places])
        uses = {k: formula.variable() for k in PATCH_CORNERS}
        formula.at_most_one(uses.values())
        for cell, k in product(self.cells if self.south else (), PATCH_CORNERS):
            self.forbid(shared, at[cell], self.made[corner_at(cell, k)], -uses[k])
        return shared

    def _shared_solids_line_up(self, solids: list[TileKind]) -> None:
        """All solids that two patches share must agree on the centre of the half turn."""
        at = {(cell, solid): self.has(cell, solid) for cell in self.cells for solid in solids}
        for north, south in product(self.north, self.south):
            centres: defaultdict[Cell, int] = defaultdict(self.formula.variable)
            for solid, a, b in product(solids, north, south):
                self.formula.add([-at[a, solid], -at[b, solid], centres[a[0] + b[0], a[1] + b[1]]])
            self.formula.at_most_one(centres.values())

    def hang_no_tile_on(self, colour: Colour) -> None:
        """Every tile is in a hexagon of some other colour. This is no part of any proof."""
        others = [other for other in COLOURS if other != colour]
        for cell in self.cells:
            hexagons = [Hexagon(c, corner_at(cell, k)) for k in PATCH_CORNERS for c in others]
            self.formula.add([-self.filled(cell), *map(self.completes, hexagons)])

    def exclude_outline(self) -> None:
        """Rule out the filled cells of the last "yes"."""
        filled = map(self.filled, self.cells)
        self.forbid(*[literal if self.formula.value(literal) else -literal for literal in filled])

    def patches(self) -> list[list[Tile]]:
        """The tiles in each triangle, after a "yes"."""
        laid = dict(self.laid())
        return [[Tile(c, laid[c]) for c in cells if c in laid] for cells in self.triangles]
