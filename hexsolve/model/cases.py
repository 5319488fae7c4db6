"""Splitting the question "can these tiles make so many hexagons?" into a few finite cases.

A layout falls into patches, and one with waste w fits a triangle of side w (see `game.patches`).
Only a solid can be in two patches. So if s solids are, the wastes add up to at most
tiles + s - hexagons, and there are few ways to share that out. Each way is a `Case`.

Two solids never share a hexagon, so the triangles of each direction must have room for s hexagons
too. That leaves eleven cases for 40 hexagons from one box, and two for 35 without the solids.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from hexsolve.game.tiles import Supply

Sides = tuple[int, ...]


class Case(NamedTuple):
    """The sides of the triangles that point `north` and `south`, which have `shared` solids.

    With none shared it does not matter which way a triangle points, and all point north.
    """

    hexagons: int
    north: Sides
    south: Sides
    shared: int

    @property
    def name(self) -> str:
        sides = "-".join("+".join(map(str, sides)) for sides in (self.north, self.south) if sides)
        return f"{self.hexagons}-hexagons_sides-{sides}_shared-{self.shared}"


def cases(supply: Supply, hexagons: int) -> Iterator[Case]:
    """Every layout from `supply` with at least `hexagons` falls under one of these."""
    room = partial(_room, supply)
    for shared in range(supply.total - supply.multicolour + 1):
        waste = supply.total + shared - hexagons
        for sides in _partitions(waste, waste, hexagons, room):
            if not shared:
                yield Case(hexagons, sides, (), 0)
                continue
            for north, south in _splits(sides):
                # Solids of different colours are never in one hexagon.
                if min(sum(map(room, north)), sum(map(room, south))) >= shared:
                    yield Case(hexagons, north, south, shared)


def _room(supply: Supply, side: int) -> int:
    """A bound on the hexagons of a patch whose waste is at most `side`.

    Without solids, all tiles of a patch that are in two hexagons or more have one pattern. Each
    other tile has two idle corners, and the patch has three of those for each unit of waste.
    """
    full = side * (side - 1) // 2
    return full if supply.total > supply.multicolour else min(full, max(supply) + side // 2)


def _partitions(
    total: int, largest: int, hexagons: int, room: Callable[[int], int]
) -> Iterator[Sides]:
    """The ways to write `total` as falling sides of 2 or more with room for `hexagons`."""
    if total == 0 and hexagons <= 0:
        yield ()
    for side in range(min(total, largest), 1, -1):
        if total * (side - 1) // 2 < hexagons:
            break
        for rest in _partitions(total - side, side, hexagons - room(side), room):
            yield (side, *rest)


def _splits(sides: Sides) -> list[tuple[Sides, Sides]]:
    """The ways to point the triangles. The table can be turned so that the first points north."""
    splits = set()
    for flags in product((True, False), repeat=len(sides) - 1):
        pointed = list(zip(sides, (True, *flags), strict=True))
        north = tuple(side for side, is_north in pointed if is_north)
        splits.add((north, tuple(side for side, is_north in pointed if not is_north)))
    return sorted(splits, reverse=True)
