"""The given tiles of a new puzzle: a small table, compact and mostly symmetric, and its changes."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.grid import Rectangle
from hexsolve.game.hexes import OPPOSITE, ORIGIN, Cell, neighbours, pieces
from hexsolve.game.tiles import COVERS, FACES, FACES_OF, PATTERNS, Face, Supply, Tile, faces_beside
from hexsolve.puzzles.kinds.complete.plans import faces_in, mask_of
from hexsolve.support.chance import choose, shuffled

MOST_ROWS, MOST_COLUMNS = 4, 9
"""The columns are half cells. Within these limits two puzzles share a printed page."""
MOST_HEXAGONS = 3
"""More finished hexagons than this draw the eye from the started ones."""
_MATCHING = [{f: mask_of(faces_beside(f, OPPOSITE[side])) for f in FACES} for side in range(6)]
"""By side, and by the face across it: the faces that match."""
_ROOM = frozenset(Rectangle(range(-2, 3), range(-4, 6)).cells)
"""Where a new table grows."""
RESHAPING = 0.6
"""The share of changes that add or remove a cell and its image."""


class Reflection(NamedTuple):
    """A mirror or a half turn, as the image of the origin and of a step along each axis."""

    origin: Cell
    along_q: Cell
    along_r: Cell

    def pair(self, cell: Cell) -> set[Cell]:
        """Return the cell and its image."""
        (q0, r0), (qq, qr), (rq, rr) = self
        q, r = cell
        return {cell, (q0 + q * qq + r * rq, r0 + q * qr + r * rr)}


MIRRORS = (
    Reflection(ORIGIN, (-1, 0), (-1, 1)),  # left and right, about a cell
    Reflection((1, 0), (-1, 0), (-1, 1)),  # left and right, about a side
    Reflection(ORIGIN, (1, 0), (1, -1)),  # top and bottom
)
HALF_TURNS = tuple(Reflection(image, (-1, 0), (0, -1)) for image in (ORIGIN, (1, 0), (0, 1)))
NO_SYMMETRY = (Reflection(ORIGIN, (1, 0), (0, 1)),)
"""Symmetric tables are few, and a very large pack would use them up."""


class TableMaker:
    """Tables of so many `tiles`, all with one symmetry, that the `box` can lay out."""

    def __init__(self, rng: Random, tiles: range, box: Supply) -> None:
        self.rng, self.tiles = rng, tiles
        self.faces = sum(mask_of(FACES_OF[kind]) for kind in PATTERNS if box.held(kind))
        self.reflection = choose(rng, MIRRORS * 3 + HALF_TURNS + NO_SYMMETRY * 2)

    def new(self, size: int) -> Board | None:
        """Return a random table of `size` tiles or one more, or None if this try fails."""
        rng = self.rng
        cells = self.reflection.pair(ORIGIN)
        in_order = sorted(cells)
        while len(cells) < size:
            cell = choose(rng, _neighbours(choose(rng, in_order)))
            if cell not in cells and cell in _ROOM:
                cells |= self.reflection.pair(cell)
                in_order = sorted(cells)
        return self._filled({}, cells, {}) if self._suits(cells) else None

    def changed(self, board: Board, allowed: Mapping[Cell, int]) -> Board | None:
        """Return the table with a few tiles changed, added or removed, or None if this try fails.

        The cells in `allowed` take only the faces in its mask.
        """
        rng, cells = self.rng, set(board)
        tile = choose(rng, list(board))
        if rng.random() < RESHAPING:
            cell = choose(rng, (tile, *neighbours(tile)))
            cells ^= self.reflection.pair(cell)
            if not self._suits(cells):
                return None
            afresh = []
        else:
            beside = shuffled(rng, [cell for cell in neighbours(tile) if cell in board])
            afresh = [tile, *beside[: choose(rng, range(3))]]
        kept = {at: face for at, face in board.items() if at in cells and at not in afresh}
        return self._filled(kept, cells, allowed)

    def _suits(self, cells: Collection[Cell]) -> bool:
        return len(cells) in self.tiles and is_compact(frozenset(cells))

    def _filled(
        self, kept: dict[Cell, Face], cells: set[Cell], allowed: Mapping[Cell, int]
    ) -> Board | None:
        """Fill the other `cells` with multicolour tiles that match."""
        for cell in sorted(cells - kept.keys()):
            faces = self.faces & allowed.get(cell, self.faces)
            for near, matching in _sides(cell):
                if near in kept:
                    faces &= matching[kept[near]]
            if not faces:
                return None
            kept[cell] = choose(self.rng, faces_in(faces))
        return Board(map(Tile._make, sorted(kept.items()))) if _has_few_hexagons(kept) else None


_neighbours = cache(neighbours)


@cache
def _sides(cell: Cell) -> list[tuple[Cell, dict[Face, int]]]:
    """List the cell's neighbours, each with the faces that match what may lie there."""
    return list(zip(neighbours(cell), _MATCHING, strict=True))


def _has_few_hexagons(faces: Mapping[Cell, Face]) -> bool:
    """Each hexagon is at the north or the south corner of one tile, between two of its sides."""
    count = 0
    for (q, r), face in faces.items():
        k, way = (0, -1) if COVERS[face][0] else (3, 1)
        before, after = faces.get((q, r + way)), faces.get((q - way, r + way))
        if before and after:
            count += COVERS[before][k - 4] == COVERS[face][k] == COVERS[after][k - 2]
    return count <= MOST_HEXAGONS


@lru_cache(maxsize=16384)
def is_compact(cells: frozenset[Cell]) -> bool:
    """Say whether the cells are in one piece that fits a page, and thicker than a mere branch."""
    rows, columns = Rectangle.around(cells)
    if len(rows) > MOST_ROWS or len(columns) > MOST_COLUMNS:
        return False
    contacts = sum(len(cells.intersection(_neighbours(cell))) for cell in cells) // 2
    return contacts >= len(cells) - 1 + len(cells) // 5 and len(pieces(cells)) == 1


def centring(board: Board) -> Cell:
    """Return the shift that puts the middle of the table on the origin."""
    rows, columns = Rectangle.around(board)
    r = rows[len(rows) // 2]
    return (-((columns[len(columns) // 2] - r) // 2), -r)
