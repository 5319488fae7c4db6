"""What a person has in front of them while solving: the table, and what they have worked out.

Sets of faces are bit masks, as in the kernel's `encoding`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache

from hexsolve.game.hexes import Cell, corner_at, corner_numbers, neighbours
from hexsolve.game.tiles import (
    COLOURS,
    COVERS,
    FACES,
    FACES_OF,
    KINDS,
    Colour,
    Face,
    Hexagon,
    Tile,
    TileKind,
    faces_covering,
)
from hexsolve.kernel import encoding as enc
from hexsolve.puzzles.kinds.complete import Complete

Lacking = dict[Cell, int]
"""The empty cells of a hexagon, each with the faces that would cover its corner there."""

BIT: dict[Face, int] = {face: enc.face_set([face]) for face in FACES}
OF_KIND: dict[TileKind, int] = {kind: enc.face_set(FACES_OF[kind]) for kind in KINDS}
MATCHING = {face: enc.MATCHING[6 * f : 6 * f + 6].tolist() for f, face in enumerate(FACES)}
_COVERING = {c: [enc.face_set(faces_covering(c, k)) for k in range(6)] for c in COLOURS}


@lru_cache(maxsize=1024)
def faces_in(faces: int) -> tuple[Face, ...]:
    return tuple(face for face in FACES if faces & BIT[face])


@lru_cache(maxsize=1024)
def only_kind(faces: int) -> TileKind | None:
    """The kind that all of `faces` have, if there are some and they have one."""
    return next((kind for kind in KINDS if faces and not faces & ~OF_KIND[kind]), None)


@lru_cache(maxsize=2048)
def hexagons_around(cell: Cell, colour: Colour) -> list[tuple[Hexagon, Lacking]]:
    """By corner of `cell`: the hexagon there, and what it lacks before any tile is laid."""
    found = []
    for corner in (corner_at(cell, k) for k in range(6)):
        covering = [_COVERING[colour][k] for k in corner_numbers(corner)]
        found.append((Hexagon(colour, corner), dict(zip(corner, covering, strict=True))))
    return found


class Table:
    """The tiles that lie, the tray that is left, and the hexagons that are started."""

    def __init__(self, puzzle: Complete) -> None:
        self.colour, self.need, self.tray = puzzle.goal.colour, puzzle.goal.hexagons, puzzle.tray
        self.faces: dict[Cell, Face] = {}
        self.fitting: dict[Cell, int] = {}
        self.started: dict[Hexagon, Lacking] = {}
        for cell, face in sorted(puzzle.board.items()):
            self._put(cell, face)
        self._count_tray()
        self.known = self.held | enc.MULTICOLOUR_FACES
        """The faces that a person thinks of: no solid that the tray never held."""

    def after(self, tile: Tile) -> Table:
        table = copy(self)
        table.faces, table.fitting = self.faces.copy(), self.fitting.copy()
        table.started, table.tray = self.started.copy(), self.tray.without(tile.face)
        table.need -= table._put(*tile)
        table._count_tray()
        return table

    def in_view(self) -> list[Hexagon]:
        """The hexagons that a person weighs first. With any colour, those that lack one tile."""
        most = min(self.left, 2 if self.colour else 1)
        return [hexagon for hexagon, lacking in self.started.items() if len(lacking) <= most]

    def empty(self, hexagon: Hexagon) -> list[Cell]:
        return [cell for cell in hexagon.cells if cell not in self.faces]

    def made(self, hexagon: Hexagon) -> bool:
        corners = zip(hexagon.cells, corner_numbers(hexagon.cells), strict=True)
        return all(
            at in self.faces and COVERS[self.faces[at]][k] == hexagon.colour for at, k in corners
        )

    def _count_tray(self) -> None:
        self.left = self.tray.total
        self.held = sum([OF_KIND[kind] for kind, n in zip(KINDS, self.tray, strict=True) if n])

    def possible(self, cell: Cell) -> int:
        """The faces that a count reckons with. It minds where a solid fits, but no pattern."""
        return enc.MULTICOLOUR_FACES | self.held & self.fitting[cell]

    def _put(self, cell: Cell, face: Face) -> int:
        """Put a tile down, and return how many hexagons of the goal it closes."""
        faces, fitting, started = self.faces, self.fitting, self.started
        if cell in fitting:
            for hexagon in [h for h, lacking in started.items() if cell in lacking]:
                del started[hexagon]
        faces[cell] = face
        for near, matching in zip(neighbours(cell), MATCHING[face], strict=True):
            fitting[near] = fitting.get(near, enc.ALL_FACES) & matching
        closed = 0
        for k, colour in enumerate(COVERS[face]):
            if colour and self.colour in (None, colour):
                hexagon, parts = hexagons_around(cell, colour)[k]
                lacking = {}
                for at, covering in parts.items():
                    if at not in faces:
                        lacking[at] = covering
                    elif not covering & BIT[faces[at]]:
                        break
                else:
                    if lacking:
                        started[hexagon] = lacking
                    else:
                        closed += 1
        return closed


@dataclass(eq=False, slots=True)
class Deduction:
    """One use of a technique: what it concludes, and what its words and picture are made of."""

    technique: str
    phrases: tuple[str, ...]
    """The keys of its sentences in the catalogue."""
    values: Mapping[str, object] = field(default_factory=dict)
    shown: tuple[Hexagon, ...] = ()
    cells: tuple[Cell, ...] = ()
    pale: tuple[Tile, ...] = ()

    tile: Tile | None = None
    needs: tuple[Hexagon, ...] = ()
    kills: tuple[Hexagon, ...] = ()
    bans: tuple[Tile, ...] = ()
    fails: bool = False
    """Whether it shows that there is no solution from here."""

    what_if: tuple[Deduction, ...] = ()
    prior: int = 0
    """For a what-if: how many steps had been taken when it was tried."""
    kinds: tuple[TileKind, ...] | None = None
    """If it looks only around its `cells`: the kinds whose number in the tray matters to it."""
    rule: Rule | None = None
    """What found it, and can look for it again with fewer facts."""


class Notes:
    """A table, with what `facts` say of it. A started hexagon is `open` unless one kills it."""

    def __init__(self, table: Table, facts: Iterable[Deduction] = ()) -> None:
        self.table = table
        self.open = table.started.copy()
        self.needed: list[Hexagon] = []
        self.banned: dict[Cell, int] = {}
        for fact in facts:
            self.note(fact)

    def note(self, fact: Deduction) -> None:
        for hexagon in fact.kills:
            self.open.pop(hexagon, None)
        for hexagon in fact.needs:
            if hexagon not in self.needed:
                self.needed.append(hexagon)
        for at, face in fact.bans:
            self.banned[at] = self.banned.get(at, 0) | BIT[face]

    def options(self, cell: Cell, covering: int) -> int:
        """Those of `covering` that fit `cell`, are in the tray and are not ruled out."""
        table = self.table
        return covering & table.fitting[cell] & table.held & ~self.banned.get(cell, 0)

    def tiles(self, cell: Cell, covering: int) -> tuple[Tile, ...]:
        return tuple([Tile(cell, face) for face in faces_in(self.options(cell, covering))])

    def knows(self, needed: Iterable[Hexagon]) -> bool:
        return all(hexagon in self.needed for hexagon in needed)

    def wanted(self) -> list[Hexagon]:
        """The hexagons that must be made and are not yet."""
        return [hexagon for hexagon in self.needed if hexagon in self.open]


Rule = Callable[[Notes], Iterator[Deduction]]
