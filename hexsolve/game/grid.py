"""The cells that are drawn around a table, for a tray that may be laid anywhere."""

from collections.abc import Collection

from hexsolve.game.hexes import ORIGIN, Cell

SMALL_TRAY = 3


def grid_around(given: Collection[Cell], tiles: int, extra: int = 0) -> list[Cell]:
    """Return a six-sided patch of cells for laying so many `tiles`, row by row.

    It goes one row above and below the `given` cells, and to either side by one cell for a small
    tray and else by two. It is wider than high so that two puzzles share a page. It knows nothing
    of the solution, and so cannot point to it. `extra` adds rings all round.
    """
    given = given or [ORIGIN]
    sideways = (1 if tiles <= SMALL_TRAY else 2) + extra

    def span(values: list[int], reach: int) -> range:
        return range(min(values) - reach, max(values) + reach + 1)

    rows = span([r for _, r in given], 1 + extra)
    falling = span([q for q, _ in given], sideways)
    rising = span([q + r for q, r in given], sideways)
    return [(q, r) for r in rows for q in falling if q + r in rising]


def grid_holding(given: Collection[Cell], tiles: int, needed: Collection[Cell]) -> list[Cell]:
    """Return the usual grid; or, if the `needed` cells stray from it, one that is wider all round.

    A generated puzzle keeps to the usual grid. One written by hand must still have room.
    """
    for extra in range(tiles):
        cells = grid_around(given, tiles, extra)
        if set(needed).issubset(cells):
            return cells
    return grid_around(given, tiles, tiles)
