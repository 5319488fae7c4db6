"""Random tables of matching tiles, the raw material of fill puzzles.

A round, solid outline can be tiled in very few ways, nearly all in one pattern, so outlines are not
chosen and then tiled: they are whatever a legal table grows into. Growth favours cells that touch
several tiles, since a cell with one neighbour can only be settled by giving it away.
"""

from random import Random

from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, Cell, around, neighbours
from hexsolve.game.tiles import (
    FREE,
    KIND_OF,
    KINDS,
    PATTERNS,
    Face,
    Supply,
    Tile,
    TileKind,
    faces_fitting,
)
from hexsolve.puzzles.kinds.fill.grid import BIT, KIND_MASK, across, faces_in
from hexsolve.support.chance import choose, shuffled

PULL = (1, 1, 12, 16, 16, 16, 16)
"""How strongly an empty cell attracts the next tile, by the number of tiles that it touches."""
SOLID_CHANCE = 0.04
"""How often a solid is laid where one fits."""
BALANCE = 0.75
"""How often the rarer pattern is laid where both fit."""
CELLS_PER_HOLE = 12

_NEAR_ORIGIN = around([ORIGIN], 2)
_MULTICOLOUR = sum(KIND_MASK[kind] for kind in PATTERNS)


def grow(rng: Random, size: int, supply: Supply) -> dict[Cell, Face] | None:
    """A table of `size` tiles out of `supply`, in one piece; None if it grew into a dead end."""
    holes = {choose(rng, _NEAR_ORIGIN) for _ in range(size // CELLS_PER_HOLE)}
    box = dict(zip(KINDS, supply, strict=True))
    table: dict[Cell, Face] = {}
    frontier = {ORIGIN: (_MULTICOLOUR, 0)}
    while len(table) < size:
        if not frontier:
            return None
        cell = _attracting(rng, frontier)
        face = _face(rng, frontier.pop(cell)[0], box)
        if face is None:
            holes.add(cell)
            continue
        table[cell] = face
        box[KIND_OF[face]] -= 1
        for near, allowed in zip(neighbours(cell), across(BIT[face]), strict=True):
            if near not in table and near not in holes:
                fits, touching = frontier.get(near, (allowed, 0))
                frontier[near] = (fits & allowed, touching + 1)
    return table


def nook_tiles(rng: Random, table: dict[Cell, Face], supply: Supply) -> list[Tile]:
    """The tiles left in the box that would touch two or more of `table`, commonest first."""
    box = supply.minus(Supply.of(table.values()))
    nooks = Board(map(Tile._make, table.items())).frontier.items()
    tiles = [
        Tile(cell, face)
        for cell, needs in nooks
        if needs.count(FREE) <= len(needs) - 2
        for face in faces_fitting(needs)
        if box.holds(face)
    ]
    return sorted(shuffled(rng, tiles), key=lambda tile: -box.held(tile.kind))


def _attracting(rng: Random, frontier: dict[Cell, tuple[int, int]]) -> Cell:
    return max(frontier, key=lambda cell: rng.random() ** (1 / PULL[frontier[cell][1]]))


def _face(rng: Random, fits: int, box: dict[TileKind, int]) -> Face | None:
    kinds = [kind for kind in KINDS if box[kind] and fits & KIND_MASK[kind]]
    solids = [kind for kind in kinds if kind not in PATTERNS]
    if solids and rng.random() < SOLID_CHANCE:
        kinds = solids
    else:
        kinds = [kind for kind in kinds if kind in PATTERNS]
        if len(kinds) > 1 and box[kinds[0]] != box[kinds[1]] and rng.random() < BALANCE:
            kinds = [max(kinds, key=box.__getitem__)]
    return choose(rng, faces_in(fits & KIND_MASK[choose(rng, kinds)])) if kinds else None
