"""The most hexagons of all colours together that some tiles can make, laid freely."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, distance
from hexsolve.game.patches import counting_bound, triangle
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import FACES_OF, PATTERNS, Supply, Tile, is_solid
from hexsolve.model.cases import cases
from hexsolve.model.records import CaseModel
from hexsolve.model.solver import Solver
from hexsolve.support.budget import Budget

TURN = 2000
"""Conflicts given to one question before the next has its turn."""


class Range(NamedTuple):
    """`layout` makes `low` hexagons, and nothing makes more than `high`."""

    low: int
    high: int
    layout: Board


class _Question:
    """Whether the tiles can make so many hexagons, asked case by case and a little at a time."""

    def __init__(self, supply: Supply, hexagons: int) -> None:
        self._models = (CaseModel(supply, case) for case in cases(supply, hexagons))
        self._model = next(self._models, None)
        self._all_refuted = True

    @property
    def open(self) -> bool:
        return self._model is not None

    @property
    def refuted(self) -> bool:
        return self._all_refuted and not self.open

    def work(self, budget: Budget) -> Board | None:
        """A layout, if this turn finds one."""
        while self._model and (verdict := Solver(budget).solve(self._model.formula)) is not None:
            if verdict and (layout := assembled(self._model.patches())):
                return layout
            self._all_refuted &= not verdict
            self._model = next(self._models, None)
        return None


def narrow(supply: Supply, budget: Budget) -> Iterator[Range]:
    """Ever narrower ranges. The top of the range and its middle are worked on in turn."""
    layout = _single_patterns(supply)
    low, high = layout.count(), counting_bound(supply)
    yield Range(low, high, layout)
    questions: dict[int, _Question] = {}
    while not budget.exhausted:
        unsettled = [n for n in range(low + 1, high + 1) if n not in questions or questions[n].open]
        if not unsettled:
            break
        for hexagons in dict.fromkeys([unsettled[-1], unsettled[(len(unsettled) - 1) // 2]]):
            if hexagons not in questions:
                questions[hexagons] = _Question(supply, hexagons)
            found = questions[hexagons].work(budget.part(TURN))
            if found and found.count() > low:
                low, layout = found.count(), found
            if questions[hexagons].refuted:
                high = min(high, hexagons - 1)
        yield Range(low, high, layout)


def _single_patterns(supply: Supply) -> Board:
    """A layout with each pattern in a triangle of its own."""
    patches = []
    for pattern in PATTERNS:
        # A step south-east turns a tile a third clockwise, and a step east turns it back.
        faces, count = FACES_OF[pattern][::2], supply.held(pattern)
        cells = triangle(count)[:count]
        patches.append([Tile((q, r), faces[(r - q) % 3]) for q, r in cells])
    return assembled(patches) or Board(sorted(patches, key=len)[-1])


def assembled(patches: Sequence[Sequence[Tile]]) -> Board | None:
    """The patches on one table, those with the same solid joined by it; None if they do not fit."""
    waiting = [patch for patch in patches if patch]
    board = Board()
    while waiting:
        patch = max(waiting, key=lambda patch: len(_anchors(board, patch)))
        waiting.remove(patch)
        joined = next(_joinings(board, patch), None)
        if joined is None:
            return None
        board = joined
    return board if len(board.pieces()) <= 1 else None


def _anchors(board: Board, patch: Sequence[Tile]) -> list[tuple[Tile, Tile]]:
    """The solids that are both in `patch` and on `board`."""
    solids = [tile for tile in board.tiles if is_solid(tile.face)]
    return [(tile, solid) for tile in patch for solid in solids if tile.face == solid.face]


def _joinings(board: Board, patch: Sequence[Tile]) -> Iterator[Board]:
    anchors = _anchors(board, patch)
    spots = sorted(board.frontier, key=lambda cell: distance(cell, ORIGIN)) or [ORIGIN]
    pairs = [(tile.at, solid.at) for tile, solid in anchors[:1]]
    for source, target in pairs or [(tile.at, spot) for spot in spots for tile in patch]:
        for turns in range(6):
            q, r = Symmetry(turns).cell(source)
            motion = Symmetry(turns, shift=(target[0] - q, target[1] - r))
            moved = [motion.tile(tile) for tile in patch]
            new = [tile for tile in moved if tile not in [solid for _, solid in anchors]]
            if len(new) + len(anchors) == len(patch) and all(
                at not in board and face in board.fits(at) for at, face in new
            ):
                yield board.with_tiles(new)
