"""The variables of the model, the rule that sides match, and what can be said of a table.

There is a variable for each face that an open cell could take, and one for each colour of each edge
between two open cells. A face sets the colours of its edges and an edge has at most one colour, so
neighbours match. A face that would not match a given tile has no variable at all.
"""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations

from hexsolve.game.board import Board
from hexsolve.game.hexes import OPPOSITE, Cell, Corner, corner_at, corner_numbers, neighbours
from hexsolve.game.tiles import (
    COLOURS,
    FACES,
    LETTER,
    Colour,
    Face,
    Hexagon,
    Supply,
    Tile,
    faces_covering,
)
from hexsolve.model.formula import FALSE, TRUE, Formula, Tally


class Tiling:
    """Ways to add matching tiles to `board`: in each open cell one of its `options`, or none."""

    def __init__(self, board: Board, options: Mapping[Cell, Collection[Face]]) -> None:
        self.board = board
        self.formula = formula = Formula()
        self.cells = tuple(_nearby_together([cell for cell in options if cell not in board]))
        self._place = {cell: place for place, cell in enumerate(self.cells)}
        self._home: dict[int, int] = {}
        """For a literal that speaks of one spot, the place of a cell there."""
        self._faces: dict[Cell, dict[Face, int]] = {}
        self._filled: dict[Cell, int] = {}
        self._edges: dict[Hashable, dict[str, int]] = {}
        self._hexagons: dict[Hexagon, int] = {}
        for cell in self.cells:
            faces = [face for face in self._fitting(cell) if face in options[cell]]
            self._faces[cell] = {face: formula.variable() for face in faces}
        for cell in self.cells:
            self._filled[cell] = self._at(cell, formula.any_of(self._faces[cell].values()))
            self._match_sides(cell)

    def _fitting(self, cell: Cell) -> tuple[Face, ...]:
        return self.board.fits(cell)

    def _match_sides(self, cell: Cell) -> None:
        clauses, faces, filled = self.formula.clauses, self._faces[cell], self._filled[cell]
        if not faces:
            return
        sides = tuple(side for side, near in enumerate(neighbours(cell)) if self._faces.get(near))
        for side in sides:
            edge = self._edge(cell, side)
            clauses += [[-variable, edge[face[side]]] for face, variable in faces.items()]
            if len(faces) > 1:  # implied, but an edge then rules faces in as well as out
                for letter, coloured in edge.items():
                    showing = [variable for f, variable in faces.items() if f[side] == letter]
                    clauses.append([-coloured, -filled, *showing])
        clauses += [[-faces[a], -faces[b]] for a, b in _alike_on(tuple(faces), sides)]

    def _edge(self, cell: Cell, side: int) -> dict[str, int]:
        """By letter, the variable for the colour of an edge between two open cells."""
        key = self._edge_key(cell, side)
        if key not in self._edges:
            self._edges[key] = edge = {LETTER[c]: self.formula.variable() for c in COLOURS}
            self.formula.clauses += [[-a, -b] for a, b in combinations(edge.values(), 2)]
        return self._edges[key]

    def _edge_key(self, cell: Cell, side: int) -> Hashable:
        return (cell, side) if side < 3 else (neighbours(cell)[side], OPPOSITE[side])

    def _at(self, cell: Cell, literal: int) -> int:
        self._home[abs(literal)] = self._place[cell]
        return literal

    def by_cell(self, literals: Iterable[int]) -> list[list[int]]:
        """`literals` in the groups that give all tallies of this table one shape."""
        groups: list[list[int]] = [[] for _ in self.cells] or [[]]
        for literal in literals:
            groups[self._home.get(abs(literal), -1)].append(literal)
        return groups

    # Literals

    def tile_variables(self) -> dict[Tile, int]:
        """Every tile that could be laid, with its variable."""
        return {Tile(at, f): v for at, faces in self._faces.items() for f, v in faces.items()}

    def has(self, cell: Cell, *faces: Face) -> int:
        """The tile in `cell` is one of `faces`."""
        if cell in self.board:
            return TRUE if self.board[cell] in faces else FALSE
        options = self._faces.get(cell, {})
        variables = [options[face] for face in faces if face in options]
        return self._at(cell, self.formula.any_of(variables)) if variables else FALSE

    def filled(self, cell: Cell) -> int:
        return TRUE if cell in self.board else self._filled.get(cell, FALSE)

    def shows(self, cell: Cell, side: int, letter: str) -> int:
        """There is a tile in `cell`, and its `side` has the colour of `letter`."""
        faces = [self.board[cell]] if cell in self.board else self._faces.get(cell, ())
        return self.has(cell, *[face for face in faces if face[side] == letter])

    def flag(self, cell: Cell) -> int:
        """A new variable that means nothing yet, and is counted along with `cell`."""
        return self._at(cell, self.formula.variable())

    def completes(self, hexagon: Hexagon) -> int:
        """All three tiles at the corner cover it in the colour."""
        if hexagon not in self._hexagons:
            self._hexagons[hexagon] = self._define(hexagon)
        return self._hexagons[hexagon]

    def _define(self, hexagon: Hexagon) -> int:
        letter, add = LETTER[hexagon.colour], self.formula.add
        open_ = []
        for cell, k in zip(hexagon.cells, corner_numbers(hexagon.cells), strict=True):
            faces = faces_covering(hexagon.colour, k)
            if options := self._faces.get(cell):
                if not (covering := [options[face] for face in faces if face in options]):
                    return FALSE
                open_.append((cell, k, covering))
            elif self.board.get(cell) not in faces:
                return FALSE
        if not open_:
            return TRUE
        made = self.flag(open_[0][0])
        # The three edges at the corner have the colour. Those of a given tile are known to.
        facts = [self._filled[cell] for cell, _, _ in open_]
        for cell, k, covering in open_:
            add([-made, *covering])
            if neighbours(cell)[k] not in self.board:
                facts.append(self._edge(cell, k)[letter])
        for fact in facts:
            add([-made, fact])
        add([made, *[-fact for fact in facts]])
        return made

    def hexagon_at(self, corner: Corner, colour: Colour | None = None) -> int:
        """There is a hexagon at `corner`, in `colour` or in any."""
        colours = [colour] if colour else COLOURS
        made = self.formula.any_of(self.completes(Hexagon(c, corner)) for c in colours)
        if abs(made) != TRUE:
            self._at(next(cell for cell in corner if cell in self._place), made)
        return made

    def new_hexagons(self, colour: Colour | None = None) -> list[int]:
        """A literal for each corner where added tiles could complete a hexagon."""
        corners = dict.fromkeys(corner_at(cell, k) for cell in self.cells for k in range(6))
        return [made for corner in corners if (made := self.hexagon_at(corner, colour)) != FALSE]

    def tally(self, literals: Iterable[int], cap: int) -> Tally:
        """How many of `literals` are true, counted up to `cap`."""
        return self.formula.tally(self.by_cell(literals), cap)

    def to_dimacs(self, *comments: str) -> str:
        """The formula for any SAT solver. A line `c tile VAR q r FACE` names each tile."""
        lines = [line for comment in comments for line in str(comment).splitlines()]
        names = [f"tile {v} {q} {r} {face}" for ((q, r), face), v in self.tile_variables().items()]
        return self.formula.dimacs([*lines, *names])

    def laid(self) -> tuple[Tile, ...]:
        """The added tiles in the assignment last found, sorted."""
        value = self.formula.value
        used = [(at, faces) for at, faces in self._faces.items() if value(self._filled[at])]
        return tuple(sorted(Tile(at, f) for at, faces in used for f in faces if value(faces[f])))


def stocked(cells: Iterable[Cell], supply: Supply) -> dict[Cell, tuple[Face, ...]]:
    """`cells` as options for the tiles of `supply`."""
    return dict.fromkeys(cells, tuple(filter(supply.holds, FACES)))


@cache
def _alike_on(faces: tuple[Face, ...], sides: tuple[int, ...]) -> list[tuple[Face, Face]]:
    """The pairs that the edges at `sides` would not keep from lying in one cell together."""
    return [(a, b) for a, b in combinations(faces, 2) if all(a[s] == b[s] for s in sides)]


def _nearby_together(cells: Sequence[Cell]) -> list[Cell]:
    """An order in which each half, each half of a half and so on is a compact region."""
    if len(cells) <= 2:
        return sorted(cells)
    axes = [[(q * a + r * b, q, r) for q, r in cells] for a, b in ((2, 1), (1, 2), (1, -1))]
    longest = max(axes, key=lambda axis: max(axis)[0] - min(axis)[0])
    ordered, half = [(q, r) for _, q, r in sorted(longest)], len(cells) // 2
    return _nearby_together(ordered[:half]) + _nearby_together(ordered[half:])
