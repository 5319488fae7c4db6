"""A plan is a choice of hexagons that meets the goal. This is what it asks for, and how it looks.

Sets of faces are bit masks, as in the kernel's `encoding`.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations
from typing import Generic, NamedTuple, TypeVar

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, corner_numbers
from hexsolve.game.tiles import COLOURS, FACES, Face, Hexagon, faces_covering
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.complete.planner import Planner
from hexsolve.puzzles.kinds.complete.puzzle import Complete

Hexagons = tuple[Hexagon, ...]
H = TypeVar("H", bound=Hashable)
C = TypeVar("C", bound=Hashable)

UNSTARTED = 3
"""The price of a hexagon that has no tile yet."""
SIGHT = {1: 1, 2: 3, UNSTARTED: 6}
"""How hard a hexagon is to see, by its price."""


@lru_cache(maxsize=1024)
def faces_in(faces: int) -> tuple[Face, ...]:
    return tuple(face for place, face in enumerate(FACES) if faces >> place & 1)


@cache
def mask_of(faces: tuple[Face, ...]) -> int:
    return enc.face_set(faces)


def empty_cells(board: Board, hexagon: Hexagon) -> list[Cell]:
    return [cell for cell in hexagon.cells if cell not in board]


def price(board: Board, hexagon: Hexagon) -> int:
    """Return the number of tiles that the hexagon lacks."""
    return len(empty_cells(board, hexagon))


def sight(board: Board, hexagons: Iterable[Hexagon]) -> int:
    """Return how hard the hexagons are to see. A solver tries the plain ones first."""
    return sum(SIGHT[price(board, hexagon)] for hexagon in hexagons)


def covering(board: Board, hexagons: Iterable[Hexagon]) -> dict[Cell, int]:
    """Return each empty cell of the hexagons, with the faces that have all their corners there."""
    faces: dict[Cell, int] = {}
    for colour, cells in hexagons:
        for cell, corner in zip(cells, corner_numbers(cells), strict=True):
            if cell not in board:
                serving = mask_of(faces_covering(colour, corner))
                faces[cell] = faces.get(cell, enc.ALL_FACES) & serving
    return faces


def started(puzzle: Complete) -> list[Hexagon]:
    """List the started hexagons in the colours of the goal, the cheapest first."""
    colours = [c for c in COLOURS if any(part in (None, c) for part, _ in puzzle.goal.parts)]
    hexagons = [hexagon for colour in colours for hexagon in puzzle.board.started(colour)]
    return sorted(hexagons, key=lambda hexagon: price(puzzle.board, hexagon))


def affordable(puzzle: Complete) -> list[Hexagons] | None:
    """List the plans for which there are tiles enough, the plainest first; None if too many."""
    plans = Planner(Completion(puzzle.board, puzzle.tray, puzzle.goal)).plans()
    if plans is None:
        return None
    ordered = sorted(tuple(sorted(plan)) for plan in plans)
    return sorted(ordered, key=lambda plan: sight(puzzle.board, plan))


class Formation(NamedTuple, Generic[H, C]):
    """How a plan saves tiles: the technique, its hexagons, and their shared cells."""

    technique: str
    hexagons: tuple[H, ...]
    cells: tuple[C, ...]


def formation(lacking: Mapping[H, Collection[C]], colours: Mapping[H, Hashable]) -> Formation[H, C]:
    """Name the most striking way in which hexagons that lack these cells share them."""
    served: dict[C, list[H]] = defaultdict(list)
    for hexagon, cells in lacking.items():
        for cell in cells:
            served[cell].append(hexagon)
    shared = {cell: group for cell, group in served.items() if len(group) > 1}
    links = {
        hexagon: [cell for cell in cells if cell in shared] for hexagon, cells in lacking.items()
    }
    unstarted = [hexagon for hexagon, cells in lacking.items() if len(cells) == UNSTARTED]

    def around(hexagon: H) -> list[H]:
        return [other for cell in links[hexagon] for other in shared[cell] if other != hexagon]

    for cell, group in shared.items():
        if len({colours[hexagon] for hexagon in group}) < len(group):
            return Formation("solid", tuple(group), (cell,))
    for three in combinations(lacking, 3):
        joints = [cell for cell, group in shared.items() if len(set(group) & set(three)) == 2]
        if len(joints) == 3:
            return Formation("ring", three, tuple(joints))
    for cell, group in shared.items():
        if len(group) > 2:
            return Formation("hub", tuple(group), (cell,))
    for hexagon in unstarted:
        if len(links[hexagon]) > 1 and set(around(hexagon)).isdisjoint(unstarted):
            return Formation("bridge", (hexagon, *around(hexagon)), tuple(links[hexagon]))
    for hexagon in lacking:
        if len(links[hexagon]) > 1:
            before, after = around(hexagon)[:2]
            return Formation("chain", (before, hexagon, after), tuple(links[hexagon][:2]))
    for hexagon in unstarted:
        if links[hexagon]:
            return Formation("scratch", (hexagon, *around(hexagon)), tuple(links[hexagon]))
    if shared:
        return Formation("twice", tuple(h for h in lacking if links[h]), tuple(shared))
    return Formation("count" if len(served) == len(lacking) else "cost", tuple(lacking), ())


def formation_of(board: Board, plan: Hexagons) -> Formation[Hexagon, Cell]:
    lacking = {hexagon: empty_cells(board, hexagon) for hexagon in plan}
    return formation(lacking, {hexagon: hexagon.colour for hexagon in plan})
