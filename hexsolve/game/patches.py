"""How many hexagons some tiles can make, whatever their colours.

A patch is a set of tiles joined by hexagons at corners of one sort (north, or south). Its waste
is its tiles less its hexagons. Filling a corner that has two tiles adds a tile and at least one
hexagon, so it never adds waste, and doing it to the end leaves a full triangle of cells, whose
waste is its side. So a patch with waste w lies within a triangle of side w.
"""

from hexsolve.game.hexes import Cell
from hexsolve.game.tiles import Supply

PATCH_CORNERS = (1, 3, 5)
"""The corners of its cells at which `triangle` has hexagons."""


def triangle(side: int) -> list[Cell]:
    """The cells of a triangle that points north, row by row. Its first cells make most hexagons."""
    return [(q, r) for r in range(side) for q in range(-r, 1)]


def most_hexagons(tiles: int) -> int:
    """The most hexagons from tiles that, like multicolour ones, serve at one sort of corner."""
    side = 0
    while side * (side + 1) // 2 < tiles:
        side += 1
    return tiles - side


def counting_bound(supply: Supply) -> int:
    """The most hexagons that `supply` could make.

    A solid can serve at both sorts of corner. The first to do so gains nothing by it.
    """
    return most_hexagons(supply.total + max(0, supply.total - supply.multicolour - 1))
