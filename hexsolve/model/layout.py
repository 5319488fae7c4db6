"""`Layout`, the public face of the model: named constraints on a table, and questions about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import NamedTuple, TypeVar

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, neighbours
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.rules import Game
from hexsolve.game.tiles import FACES_OF, KINDS, Colour, Hexagon, Supply, Tile, TileLike
from hexsolve.model import arguments as given
from hexsolve.model.connectivity import join_up
from hexsolve.model.formula import TRUE, reaches
from hexsolve.model.proof import Proof, refutation
from hexsolve.model.solver import Solver
from hexsolve.model.tiling import Tiling
from hexsolve.support.arguments import check_type, items, whole_number
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest, SolverFault, UnmetRequest

T = TypeVar("T")
MOST_LINKS = 1_000_000
"""Cells times tiles: the variables that "in one piece" takes."""


class AddedTiles(tuple[Tile, ...]):
    """The tiles that a layout adds. `board` is the whole table with them, which `render` draws."""

    board: Board


class Maximum(NamedTuple):
    """Adding `tiles` makes `low` of the literals true, and no layout makes more than `high`."""

    low: int
    high: int
    tiles: AddedTiles

    @property
    def board(self) -> Board:
        return self.tiles.board


class Layout(Tiling):
    """Ways to add matching tiles to `table`, in its open `cells` or within `reach` steps of it.

    `cells` may also map each cell to the faces or kinds of tile that it may take. A statement about
    the layout is a literal: a number, which `-` negates. Any cell may stay empty and any tile may
    be used until a constraint says otherwise. Asking a question never changes the layout.
    """

    def __init__(
        self,
        table: Game | Puzzle | Board | Iterable[TileLike] = (),
        cells: Iterable[Cell] | Mapping[Cell, Iterable[str]] | None = None,
        *,
        reach: int | None = None,
    ) -> None:
        board = given.given_board(table)
        super().__init__(board, given.given_options(board, cells, reach))
        self._most_tiles = len(self.cells)

    # Statements

    def has(self, cell: Cell, *faces: str) -> int:
        """The tile in `cell` is one of `faces`, each a face or a kind of tile."""
        return super().has(given.given_cell(cell), *given.given_faces(faces))

    def filled(self, cell: Cell) -> int:
        """There is a tile in `cell`."""
        return super().filled(given.given_cell(cell))

    def completes(self, hexagon: Hexagon | tuple[Colour, Iterable[Cell]]) -> int:
        """The three cells make a hexagon of the colour."""
        return super().completes(given.given_hexagon(hexagon))

    def new_hexagons(self, colour: Colour | None = None) -> list[int]:
        """A literal for each hexagon that added tiles could complete, in `colour` or in any."""
        return super().new_hexagons(None if colour is None else given.given_colour(colour))

    def all_of(self, literals: Iterable[int]) -> int:
        return self.formula.all_of(self._literals(literals))

    def any_of(self, literals: Iterable[int]) -> int:
        return self.formula.any_of(self._literals(literals))

    def at_least_of(self, literals: Iterable[int], count: int) -> int:
        """At least `count` of `literals` are true."""
        least = whole_number("the count", count)
        return reaches(self.tally(self._literals(literals), max(least, 1)), least)

    def touching_pairs(self) -> list[tuple[Cell, Cell]]:
        """Each two cells that share a side, one open and the other open or given."""
        pairs = ((cell, near) for cell in self.cells for near in neighbours(cell))
        return sorted((a, b) for a, b in pairs if b in self.board or (b in self._place and a < b))

    def _literals(self, literals: Iterable[int]) -> list[int]:
        checked = list(items("the literals", literals, "a list"))
        for literal in checked:
            if type(literal) is not int or not 0 < abs(literal) <= self.formula.variables:
                raise BadRequest(f"{literal!r} is no literal of this layout; `-` negates one")
        return checked

    # Constraints

    def require(self, literal: int) -> None:
        self.formula.add(self._literals([literal]))

    def forbid(self, *literals: int) -> None:
        """Require that `literals` are not all true together."""
        self.formula.add(-literal for literal in self._literals(literals))

    def require_at_least(self, literals: Iterable[int], count: int) -> None:
        least = whole_number("the count", count)
        self.formula.count_between(self.by_cell(self._literals(literals)), least, None)

    def require_at_most(self, literals: Iterable[int], count: int) -> None:
        most = whole_number("the count", count)
        self.formula.count_between(self.by_cell(self._literals(literals)), 0, most)

    def fill_every_cell(self) -> None:
        for cell in self.cells:
            self.require(self.filled(cell))

    def use_at_most(self, tiles: Supply | Mapping[str, int]) -> None:
        self._use(Supply(), given.given_supply(tiles))

    def use_exactly(self, tiles: Supply | Mapping[str, int]) -> None:
        supply = given.given_supply(tiles)
        self._use(supply, supply)
        if supply.total < len(self.cells):  # implied, but the solver cannot add up the kinds
            filled = self.by_cell(self._filled.values())
            self.formula.count_between(filled, supply.total, supply.total)

    def _use(self, least: Supply, most: Supply) -> None:
        self._most_tiles = min(self._most_tiles, most.total)
        for kind, low, high in zip(KINDS, least, most, strict=True):
            used = [Tiling.has(self, cell, *FACES_OF[kind]) for cell in self.cells]
            self.formula.count_between(self.by_cell(used), low, high)

    def stay_in_one_piece(self) -> None:
        """All tiles hang together. Limit the tiles first, as that makes this far smaller."""
        if self._most_tiles * len(self.cells) > MOST_LINKS:
            raise BadRequest("too many tiles to join up in so many cells: call use_at_most first")
        join_up(self, self._most_tiles)

    def exclude(self, tiles: Iterable[TileLike]) -> None:
        """Rule out every layout that has all of `tiles`."""
        self.forbid(*[self.has(*Tile.of(tile)) for tile in items("the tiles", tiles, "a list")])

    # Questions

    def solve(
        self, *assuming: int, solver: str = "sat", time_limit: float | None = None
    ) -> AddedTiles | None:
        """The added tiles of one layout in which `assuming` hold, or None if there is none."""
        asked = given.given_solver(solver, time_limit)
        found = _settled(asked.solve(self.formula, *self._literals(assuming)))
        return self._replayed() if found else None

    def solutions(
        self, *, solver: str = "sat", time_limit: float | None = None
    ) -> Iterator[AddedTiles]:
        """The added tiles of each layout, once."""
        asked = given.given_solver(solver, time_limit)
        return map(_settled, enumerate_layouts(self._scratch(), asked))

    def count(self, *, solver: str = "sat", time_limit: float | None = None) -> int:
        """The number of layouts. They are found one by one."""
        return sum(1 for _ in self.solutions(solver=solver, time_limit=time_limit))

    def maximise(
        self, literals: Iterable[int], *, solver: str = "sat", time_limit: float | None = None
    ) -> Maximum | None:
        """The most of `literals` that can be true together, or None if there is no layout.

        If the time runs out after one layout is found, `low` stays below `high`.
        """
        wanted, asked = self._literals(literals), given.given_solver(solver, time_limit)
        scratch = self._scratch()
        formula, tally, best = scratch.formula, [TRUE], None
        verdict: bool | None = _settled(asked.solve(formula))
        while verdict:
            low = sum(map(formula.value, wanted))
            best = Maximum(low, len(wanted), scratch._replayed())
            if len(tally) <= min(low + 1, len(wanted)):
                tally = scratch.tally(wanted, 2 * low + 8)
            verdict = low < len(wanted) and asked.solve(formula, reaches(tally, low + 1))
        return best._replace(high=best.low) if best and verdict is False else best

    def prove(self, *assuming: int, time_limit: float | None = None) -> Proof | None:
        """A proof that no layout has all of `assuming`, or None if one does."""
        budget = Budget(seconds=time_limit)
        if self.solve(*assuming, time_limit=time_limit) is not None:
            return None
        scratch = self._scratch()
        for literal in assuming:
            scratch.require(literal)
        return _settled(refutation(scratch, "there is no such layout", budget))

    def read_answer(self, output: str) -> AddedTiles | None:
        """The layout in what another SAT solver printed for `to_dimacs()`.

        It is checked against every clause. None means that the solver found no layout, for which
        there is only its word.
        """
        check_type("the solver's output", output, str, "text")
        literals = given.given_assignment(output)
        if literals is None:
            return None
        if any(literals.isdisjoint(clause) for clause in self.formula.clauses):
            raise BadRequest("this answer does not satisfy the layout: was it for another formula?")
        variables = range(1, self.formula.variables + 1)
        self.formula.assignment = [v if v in literals else -v for v in variables]
        return self._replayed()

    def _scratch(self) -> Layout:
        other = copy(self)
        other.formula = self.formula.copy()
        return other

    def _replayed(self) -> AddedTiles:
        tiles = AddedTiles(self.laid())
        tiles.board = after = self.board.with_tiles(tiles)
        if len(after) < len(self.board) + len(tiles) or any(map(after.mismatches, tiles)):
            raise SolverFault("the rules reject a layout that the model found")
        return tiles


def enumerate_layouts(layout: Layout, solver: Solver) -> Iterator[AddedTiles | None]:
    """Find and rule out one layout after another. A last None means that the budget ran out."""
    while verdict := solver.solve(layout.formula):
        tiles = layout._replayed()
        differs = [-layout._faces[at][face] for at, face in tiles]
        if len(tiles) < layout._most_tiles:
            differs += [lit for lit in layout._filled.values() if not layout.formula.value(lit)]
        layout.formula.add(differs)
        yield tiles
    if verdict is None:
        yield None


def _settled(answer: T | None) -> T:
    if answer is None:
        raise UnmetRequest("the time ran out before the question was settled")
    return answer
