"""A fill puzzle as pencil marks: for each cell, the set of faces that it may still take.

A set of faces is a 15-bit mask. Each technique only ever crosses faces out, and crosses out no less
when others have gone first. So the point at which a set of techniques gets stuck does not depend on
the order of work, and a grade belongs to the puzzle, not to the way it is written down.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations, compress
from operator import or_
from typing import NamedTuple

from hexsolve.game.hexes import OPPOSITE, STEPS, Cell, corner_numbers, neighbours
from hexsolve.game.tiles import (
    COLOURS,
    COVERS,
    FACES,
    FACES_OF,
    KINDS,
    Face,
    Hexagon,
    Supply,
    Tile,
    TileKind,
    faces_beside,
    faces_covering,
)
from hexsolve.puzzles.kinds.fill.puzzle import Fill
from hexsolve.support.budget import Budget

Options = list[int]
"""The mask of each cell of a grid."""


class Technique(IntEnum):
    """The ladder. Each rung includes those below it, and stands for one difficulty."""

    FIT = 0
    """Only one face left in the tray matches the tiles and marks around a cell."""
    CROSS_OUT = 1
    """A face goes when nothing that an empty neighbour may take would match it."""
    COUNT = 2
    """Some cells need all the tiles of a kind, so the other cells get none."""
    TRIAL = 3
    """A face goes when laying it leads, by the techniques above, to a contradiction."""


BIT = {face: 1 << index for index, face in enumerate(FACES)}
FACE_OF = {bit: face for face, bit in BIT.items()}
_EASTWARD = [(side, *STEPS[side]) for side in range(3)]


def _mask(faces: Iterable[Face]) -> int:
    return sum(BIT[face] for face in faces)


KIND_MASK = {kind: _mask(FACES_OF[kind]) for kind in KINDS}
COVERING = {(colour, k): _mask(faces_covering(colour, k)) for colour in COLOURS for k in range(6)}


def faces_in(mask: int) -> list[Face]:
    return [face for face, bit in BIT.items() if mask & bit]


def bits(mask: int) -> list[int]:
    return [bit for bit in FACE_OF if mask & bit]


def is_open(mask: int) -> bool:
    """Whether more than one face is left."""
    return bool(mask & (mask - 1))


@cache
def across(mask: int) -> tuple[int, ...]:
    """For each side of a cell that may take `mask`, the faces that its neighbour there may take."""
    rest = mask & (mask - 1)
    if rest:
        return tuple(map(or_, across(rest), across(mask ^ rest)))
    return tuple(_mask(faces_beside(FACE_OF[mask], side)) if mask else 0 for side in range(6))


class Share(NamedTuple):
    """Some kinds of tile, all their faces, and how many such tiles there are."""

    kinds: tuple[TileKind, ...]
    mask: int
    tiles: int


@cache
def _shares(supply: Supply) -> tuple[Share, ...]:
    """Every way to take some but not all of the kinds in `supply`, single kinds first."""
    held = [kind for kind in KINDS if supply.held(kind)]
    return tuple(
        Share(kinds, sum(KIND_MASK[kind] for kind in kinds), sum(map(supply.held, kinds)))
        for size in range(1, len(held))
        for kinds in combinations(held, size)
    )


class FillGrid:
    """Numbered cells, who neighbours whom, and the tiles that fill them exactly."""

    def __init__(self, cells: Sequence[Cell], supply: Supply) -> None:
        self.cells = cells
        self.index = index = {cell: number for number, cell in enumerate(cells)}
        self.links: list[list[tuple[int, int]]] = [[] for _ in cells]
        for (q, r), number in index.items():
            for side, dq, dr in _EASTWARD:
                if (near := index.get((q + dq, r + dr))) is not None:
                    self.links[number].append((side, near))
                    self.links[near].append((OPPOSITE[side], number))
        self.shares = _shares(supply)
        self.held = sum(compress(KIND_MASK.values(), supply))

    @classmethod
    def of(cls, puzzle: Fill) -> tuple[FillGrid, Options]:
        grid = cls(sorted(puzzle.cells), puzzle.tray)
        return grid, grid.options(puzzle.board, puzzle.marks)

    def options(self, given: Mapping[Cell, Face], marks: Iterable[Hexagon]) -> Options:
        """What the clues leave for each cell. A given tile may lie in the grid or beside it."""
        index = self.index
        options = [self.held] * len(index)
        for cell, face in given.items():
            if cell in index:
                options[index[cell]] = BIT[face]
            else:
                for near, allowed in zip(neighbours(cell), across(BIT[face]), strict=True):
                    if near in index:
                        options[index[near]] &= allowed
        for colour, cells in marks:
            for cell, k in zip(cells, corner_numbers(cells), strict=True):
                if cell in index:
                    options[index[cell]] &= COVERING[colour, k]
                elif cell not in given or COVERS[given[cell]][k] != colour:
                    return [0] * len(index)
        return options

    def tiles(self, options: Options) -> tuple[Tile, ...]:
        return tuple(map(Tile, self.cells, map(FACE_OF.__getitem__, options)))

    def start(self, options: Options, technique: Technique = Technique.COUNT) -> bool:
        """Cross out all that follows from fresh `options`. False means a contradiction."""
        return all(options) and self.settle(options, list(range(len(options))), technique)

    def settle(
        self, options: Options, changed: list[int], technique: Technique = Technique.COUNT
    ) -> bool:
        """Cross out all that follows from the `changed` cells. False means a contradiction."""
        links = self.links
        laid_only = technique == Technique.FIT
        use_tray = self._count if technique >= Technique.COUNT else self._use_up
        while changed:
            for cell in changed:
                mask = options[cell]
                if laid_only and mask & (mask - 1):
                    continue
                allowed = across(mask)
                for side, near in links[cell]:
                    left = options[near] & allowed[side]
                    if left != options[near]:
                        if not left:
                            return False
                        options[near] = left
                        changed.append(near)
            changed = []
            if not use_tray(options, changed):
                return False
        return True

    def _use_up(self, options: Options, changed: list[int]) -> bool:
        """Once every tile of a kind is laid, the open cells must do without."""
        for kinds, mask, tiles in self.shares:
            if len(kinds) > 1:
                break
            laid = sum(1 for faces in options if faces & mask and not faces & (faces - 1))
            if laid > tiles:
                return False
            if laid == tiles:
                for cell, faces in enumerate(options):
                    if faces & mask and faces & (faces - 1):
                        options[cell] &= ~mask
                        changed.append(cell)
        return all(options)

    def _count(self, options: Options, changed: list[int]) -> bool:
        """Once as many cells need some kinds as there are such tiles, the rest must do without."""
        for _, mask, tiles in self.shares:
            others = ~mask
            needing = [faces & others for faces in options].count(0)
            if needing > tiles:
                return False
            for cell, faces in enumerate(options if needing == tiles else ()):
                if faces & mask and faces & others:
                    options[cell] = faces & others
                    changed.append(cell)
            if changed:
                break
        return True

    def survives(self, options: Options, cell: int, bit: int) -> bool:
        """Whether a trial of the face `bit` in `cell` meets no contradiction."""
        trial = options.copy()
        trial[cell] = bit
        return self.settle(trial, [cell])

    def refuted(self, options: Options, cell: int) -> int:
        """The faces of `cell` that a trial rules out."""
        return sum(bit for bit in bits(options[cell]) if not self.survives(options, cell, bit))

    def solves(self, options: Options, technique: Technique) -> bool:
        """Whether the techniques up to `technique` leave one face a cell. Narrows `options`."""
        if not self.start(options, technique):
            return False
        progress = technique == Technique.TRIAL
        while progress:
            progress = False
            for cell in range(len(options)):
                if is_open(options[cell]) and (refuted := self.refuted(options, cell)):
                    options[cell] &= ~refuted
                    if not (options[cell] and self.settle(options, [cell])):
                        return False
                    progress = True
        return not any(map(is_open, options))

    def search(self, options: Options, budget: Budget) -> Iterator[Options]:
        """Every solution, until the budget runs out: settle, then split the tightest cell."""
        stack = [(options.copy(), list(range(len(options))))] if all(options) else []
        while stack and budget.spend():
            options, changed = stack.pop()
            if not self.settle(options, changed):
                continue
            sizes = list(map(int.bit_count, options))
            if sum(sizes) == len(sizes):
                yield options
                continue
            cell = sizes.index(min(size for size in sizes if size > 1))
            first = options[cell] & -options[cell]
            rest = options.copy()
            options[cell], rest[cell] = first, rest[cell] ^ first
            stack += [(rest, [cell]), (options, [cell])]
