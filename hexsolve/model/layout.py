"""The one model of adjacency and colour matching: tiles added to a board, as named constraints.

There is a variable for each face that an open cell could take, and one for each colour of each
edge between two open cells. A face implies the colours of its six edges and an edge has at most one
colour, so neighbours match.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, around, corner_at, corner_numbers, neighbours
from hexsolve.game.tiles import COLOURS, COVERS, KIND_OF, KINDS, Colour, Face, Hexagon, Supply, Tile
from hexsolve.model.solver import Solver
from hexsolve.support.budget import Budget


class Layout:
    """Ways to add matching tiles to `board` in `cells`. Cells may stay empty unless told not to."""

    def __init__(self, board: Board, cells: Iterable[Cell]) -> None:
        self.board = board
        self.solver = Solver()
        self._faces: dict[Cell, dict[Face, int]] = {
            cell: {face: self.solver.variable() for face in board.fits(cell)} for cell in cells
        }
        self._filled = {
            cell: self.solver.any_of(list(options.values()))
            for cell, options in self._faces.items()
        }
        self._in_one_piece = False
        self._match_sides()

    def _match_sides(self) -> None:
        add = self.solver.add
        for cell, options in self._faces.items():
            for a, b in combinations(options.values(), 2):
                add([-a, -b])
            for side, near in enumerate(neighbours(cell)[:3]):
                if near in self._faces:
                    self._match_edge(cell, side, near)

    def _match_edge(self, cell: Cell, side: int, near: Cell) -> None:
        add = self.solver.add
        edge = {letter: self.solver.variable() for letter in "RWB"}
        for a, b in combinations(edge.values(), 2):
            add([-a, -b])
        for end, facing in ((cell, side), (near, side + 3)):
            for letter, coloured in edge.items():
                showing = [v for face, v in self._faces[end].items() if face[facing] == letter]
                for variable in showing:
                    add([-variable, coloured])
                # Implied, but it lets a colour on an edge rule faces in as well as out.
                add([-coloured, -self._filled[end], *showing])

    # Literals

    def has(self, tile: Tile) -> int:
        if tile.at in self.board:
            return self.solver.true if self.board[tile.at] == tile.face else -self.solver.true
        return self._faces.get(tile.at, {}).get(tile.face, -self.solver.true)

    def filled(self, cell: Cell) -> int:
        return self.solver.true if cell in self.board else self._filled.get(cell, -self.solver.true)

    def covers(self, cell: Cell, k: int, colour: Colour) -> int:
        faces = [face for face, corners in COVERS.items() if corners[k] == colour]
        return self.solver.any_of([self.has(Tile(cell, face)) for face in faces])

    def completes(self, hexagon: Hexagon) -> int:
        corners = zip(hexagon.cells, corner_numbers(hexagon.cells), strict=True)
        return self.solver.all_of([self.covers(cell, k, hexagon.colour) for cell, k in corners])

    def new_hexagons(self, colour: Colour | None = None) -> list[int]:
        """One literal for each hexagon that the added tiles could complete."""
        corners = sorted({corner_at(cell, k) for cell in self._faces for k in range(6)})
        literals = [
            self.completes(Hexagon(shade, corner))
            for corner in corners
            if all(cell in self._faces or cell in self.board for cell in corner)
            for shade in ([colour] if colour else COLOURS)
        ]
        return [literal for literal in literals if literal != -self.solver.true]

    def _by_kind(self, kind: str) -> list[int]:
        return [
            self.solver.any_of([v for face, v in options.items() if KIND_OF[face] == kind])
            for options in self._faces.values()
        ]

    # Constraints

    def require(self, literal: int) -> None:
        self.solver.add([literal])

    def require_at_least(self, literals: Sequence[int], count: int) -> None:
        self.solver.at_least(literals, count)

    def fill_every_cell(self) -> None:
        for literal in self._filled.values():
            self.require(literal)

    def use_at_most(self, supply: Supply) -> None:
        for kind in KINDS:
            self.solver.at_most(self._by_kind(kind), supply.held(kind))

    def use_exactly(self, supply: Supply) -> None:
        for kind in KINDS:
            self.solver.exactly(self._by_kind(kind), supply.held(kind))

    def stay_in_one_piece(self) -> None:
        """Every added tile hangs together with the board. `solve` cuts off islands as they come."""
        self._in_one_piece = True
        for cell, filled in self._filled.items() if self.board else ():
            self.solver.add([-filled, *map(self.filled, neighbours(cell))])

    def exclude(self, tiles: Iterable[Tile]) -> None:
        """Rule out every layout that has all of `tiles`."""
        self.solver.add([-self.has(tile) for tile in tiles])

    # Answers

    def solve(self, budget: Budget) -> bool | None:
        """Whether a layout exists; None if the budget ran out first."""
        while verdict := self.solver.solve(budget):
            if not self._in_one_piece or not self._cut_islands():
                break
        return verdict

    def tiles(self) -> tuple[Tile, ...]:
        """The added tiles of the layout last found."""
        return tuple(
            Tile(cell, face)
            for cell, options in self._faces.items()
            for face, variable in options.items()
            if self.solver.value(variable)
        )

    def _cut_islands(self) -> bool:
        mainland, *islands = self.board.with_tiles(self.tiles()).pieces() or [[]]
        for island in islands:
            shore = [self.filled(cell) for cell in around(island)]
            for cell in island:
                self.solver.add([-self.filled(cell), -self.filled(mainland[0]), *shore])
        return bool(islands)
