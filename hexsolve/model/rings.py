"""Counting tiles and hexagons ring by ring, from the outside in.

Ring `d` is the cells `d` steps from the given tiles. A hexagon belongs to the ring of its innermost
added tile. From the second ring on it has no given tile, so the tiles that far out bound the
hexagons that far out. That is implied by the rules, but a solver is slow to find it.
"""

from collections.abc import Collection, Mapping
from itertools import chain

from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, Cell, around, corner_at
from hexsolve.game.patches import most_hexagons
from hexsolve.game.tiles import LETTER, Colour, Face, Supply
from hexsolve.model.formula import FALSE, TRUE, Tally, reaches
from hexsolve.model.layout import Layout


def rings(board: Board, depth: int) -> list[list[Cell]]:
    """The cells one step from the table, two steps, and so on. An empty table starts anywhere."""
    found: list[list[Cell]] = []
    for _ in range(depth):
        found.append(around(chain(board, *found)) or [ORIGIN])
    return found


def most_on_their_own(supply: Supply, tiles: int, colour: Colour | None) -> int:
    """A bound on the hexagons that so many of the supply's tiles make among themselves."""
    solids = min(tiles, supply.total - supply.multicolour)
    most = most_hexagons(tiles + max(0, solids - 1))
    if colour is None:
        return most
    # A multicolour tile covers one corner in the colour. A solid can serve at every other
    # corner, or beside a second like it at all six.
    own = min(tiles, supply.held(LETTER[colour]))
    return min(most, (tiles - own + own * (3 if own == 1 else 6)) // 3)


class Rings(Layout):
    """Tiles of `supply` in the `rings`, and up to `beyond` more of which only the number is known.

    Each tile is taken to hang on one in every ring before its own.
    """

    def __init__(
        self,
        board: Board,
        rings: list[list[Cell]],
        options: Mapping[Cell, Collection[Face]],
        supply: Supply,
        beyond: int = 0,
    ) -> None:
        super().__init__(board, options)
        self.rings, self.supply = rings, supply
        self.use_at_most(supply)
        formula, cap = self.formula, supply.total + 1
        tiles = self._any_number(beyond)
        self.spills = reaches(tiles, 1)
        """Some tile lies beyond the rings."""
        self._tiles_from: list[Tally] = []
        """By ring: the number of tiles in it or further out."""
        for ring in reversed(rings):
            here = self.tally(map(self.filled, ring), cap)
            formula.add([-reaches(tiles, 1), reaches(here, 1)])
            tiles = formula.sum(tiles, here, cap)
            self._tiles_from.insert(0, tiles)
        formula.add([-reaches(tiles, cap)])
        self.all_laid = reaches(tiles, supply.total)

    def _any_number(self, most: int) -> Tally:
        number = [TRUE]
        for _ in range(most):
            number.append(self.formula.variable())
            self.formula.add([-number[-1], number[-2]])
        return number

    def hexagons(self, colour: Colour | None, cap: int) -> Tally:
        """The number of new hexagons in `colour`, or in all colours, counted up to `cap`.

        If tiles lie beyond, those of the last ring may be as many as the bound allows.
        """
        formula, hexagons = self.formula, [TRUE]
        most = [most_on_their_own(self.supply, n, colour) for n in range(self.supply.total + 1)]
        for depth, literals in reversed(list(enumerate(self._hexagons_by_ring(colour)))):
            hexagons = formula.sum(hexagons, self.tally(literals, cap), cap)
            if depth == len(self.rings) - 1 and self.spills != FALSE:
                seen, hexagons = hexagons, self._any_number(min(cap, most[-1]))
                for n in range(1, len(hexagons)):
                    formula.add([-hexagons[n], reaches(seen, n), self.spills])
            for n, bound in enumerate(most if depth else ()):
                if bound < cap:
                    more = reaches(self._tiles_from[depth], n + 1)
                    formula.add([-reaches(hexagons, bound + 1), more])
        return hexagons

    def _hexagons_by_ring(self, colour: Colour | None) -> list[list[int]]:
        seen, by_ring = set(), []
        for ring in self.rings:
            literals = []
            for cell in ring:
                for corner in (corner_at(cell, k) for k in range(6)):
                    if corner not in seen:
                        seen.add(corner)
                        literals.append(self._at(cell, self.hexagon_at(corner, colour)))
            by_ring.append(literals)
        return by_ring
