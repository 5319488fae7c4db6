"""A guess at how likely a position is to reach its bound, which only orders the search for lines.

Counting tiles is not enough. The rivals lay half or two thirds of them, each on a side of its own
colour, and a hexagon's inner sides are all mine. A rival can always start a fresh hexagon, but can
carry one on only in a *shared* cell: one that also touches the rival's colour.
"""

from collections.abc import Sequence
from random import Random

from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.maximum.rival_room import RivalRoom
from hexsolve.kernel.table import filled, ints

WEIGHTS: dict[str, tuple[int, int]] = {
    # For two players and for three, from scripts/train/tune_lines.py; in the order of `measure`.
    "thirds": (64, 64),
    "ones": (-19, -46),
    "twos": (-21, -49),
    "sites, up to four": (21, 9),
    "clashes": (-14, -34),
    "links between sites": (2, -12),
    "links in a rival's colour": (2, 19),
    "cells around the table": (-5, -7),
    "shortage of a pattern": (-34, -29),
    "tiles that the sites want beyond the supply": (0, 22),
    "shared cells of ones": (16, 22),
    "shared cells of twos": (8, 14),
    "cells that nobody can fill yet": (-18, -5),
    "cells that take one pattern only": (-14, -16),
    "rivals with a shared cell": (24, 32),
    "my solid in hand": (2, -15),
    "my pairs of patterns, up to three": (25, 14),
    "rivals' solids in hand": (22, 18),
    "rivals' pairs of patterns, up to three": (17, 24),
    "rivals' tiles likely to go to waste": (-17, -10),
    "rivals' tiles with no use in sight": (-9, -12),
    "rivals' tiles that neither sites nor fresh hexagons seem to have room for": (-30, -30),
}
NUDGE = 18
"""How far `vary` may move a weight."""


class BeamHeuristic(RivalRoom):
    def __init__(self, game: Game, colour: Colour, weights: Sequence[int] | None = None) -> None:
        RivalRoom.__init__(self, game, colour)
        self.tuned = list(weights or [pair[self.seats - 2] for pair in WEIGHTS.values()])
        self.weights = ints(self.tuned)
        self.feature_count = len(WEIGHTS)
        self.features = filled(self.feature_count)

    def vary(self, rng: Random) -> None:
        """Take other weights near the tuned ones. Each set has blind spots of its own, so several
        narrow beams find more than one wide beam does."""
        self.weights = ints([w + round(NUDGE * (2 * rng.random() - 1)) for w in self.tuned])

    def evaluate(self, thirds: int) -> int:
        """Call it right after `thirds`, whose findings it uses."""
        self.measure(thirds)
        total = 0
        for i in range(self.feature_count):
            total += self.weights[i] * self.features[i]
        return total

    def measure(self, thirds: int) -> None:
        spare = self.rwb + self.rbw - self.ones - 2 * self.twos
        self.features[0] = thirds
        self.features[1] = self.ones
        self.features[2] = self.twos
        self.features[3] = min(4, self.ones + self.twos)
        self.features[4] = self.clashes
        self.features[5] = self.links
        self.features[6] = self.rival_links
        self.features[7] = self.frontier_size
        self.features[8] = self.shortage
        self.features[9] = max(0, -spare)
        for i in range(10, 19):
            self.features[i] = 0
        self.measure_cells()
        idle = -self.features[10] - self.features[11]
        for seat in range(self.seats):
            rwb = self.hand[enc.hand_slot(seat, enc.RWB)]
            rbw = self.hand[enc.hand_slot(seat, enc.RBW)]
            first = 15 if seat == self.my_seat else 17
            self.features[first] += self.hand[enc.hand_slot(seat, enc.SOLID)]
            self.features[first + 1] += min(3, rwb, rbw)
            idle += 0 if seat == self.my_seat else rwb + rbw
        self.features[19] = max(0, idle - max(0, spare) * self.seats // 4)
        self.features[20] = max(0, idle - max(0, spare) * self.seats // 6)
        self.features[21] = max(0, 2 * self.homeless() - max(0, spare))

    def measure_cells(self) -> None:
        rivals = 0
        for i in range(self.open_size):
            cell = self.open_cells[i]
            if self.is_open(cell):
                seats = self.seats_that_can_fill(cell)
                others = seats & ~(1 << self.my_seat)
                rivals |= others
                self.features[9 + self.site_cost[self.cell_site[cell]]] += others != 0
                self.features[12] += seats == 0
                self.features[13] += self.cell_patterns[cell] != 3
        self.features[14] = (rivals & 1) + (rivals >> 1 & 1) + (rivals >> 2)

    def seats_that_can_fill(self, cell: int) -> int:
        faces = self.covering_faces(cell, self.cell_corner[cell])
        touched = self.touches[self.needs[cell]]
        seats = 0
        for seat in range(self.seats):
            seats |= (touched >> self.colour[seat] & (faces & self.held[seat] != 0)) << seat
        return seats
