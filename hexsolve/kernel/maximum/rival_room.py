"""Whether the rivals' tiles have anywhere to go, once every tile left is needed for a hexagon.

I can fill any cell of a site, as its inner sides are mine. A rival needs an outer side in their own
colour against a tile, or against another site's cell. Such a *link* between two cells supports only
the later of their tiles. By Hall's marriage theorem each set of the rivals' piles, one pile for
each rival and pattern, needs as many cells that suit it as it has tiles.
"""

from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.maximum.colour_bound import ColourBound
from hexsolve.kernel.table import filled, ints


class RivalRoom(ColourBound):
    """Call its methods right after `thirds`. They prove something only if `is_plain`."""

    def __init__(self, game: Game, colour: Colour) -> None:
        ColourBound.__init__(self, game, colour)
        rivals = [seat for seat in range(self.seats) if seat != self.my_seat]
        self.piles = 2 * len(rivals)  # pile 2 * rival + pattern
        self.pile_slot = ints([enc.hand_slot(s, p) for s in rivals for p in (enc.RWB, enc.RBW)])
        self.pile_colour = ints([self.colour[seat] for seat in rivals for _ in range(2)])
        # By set of piles: the cells that a tile supports already, and those that only a link can.
        self.supported, self.linked = filled(1 << self.piles), filled(1 << self.piles)

    def is_plain(self) -> bool:
        """Whether no solid is in hand, and every live started hexagon is listed as a site."""
        return not (self.ring or self.supply >> enc.FIRST_SOLID)

    def is_site_cell(self, cell: int) -> bool:
        return self.cell_stamp[cell] == self.stamp

    def homeless(self) -> int:
        """At least so many of the rivals' tiles cannot go into the sites."""
        for piles in range(1 << self.piles):
            self.supported[piles] = self.linked[piles] = 0
        link_ends = 0
        for i in range(self.open_size):
            link_ends += self.count_cell(self.open_cells[i])
        most = 0
        for piles in range(1, 1 << self.piles):
            tiles = 0
            for pile in range(self.piles):
                tiles += (piles >> pile & 1) * self.hand[self.pile_slot[pile]]
            room = self.supported[piles] + min(self.linked[piles], link_ends >> 1)
            most = max(most, tiles - room)
        return most

    def count_cell(self, cell: int) -> int:
        """Add a site's cell to the room of the piles that it suits; return its links."""
        k = self.cell_corner[cell]
        early = late = 0  # the links of the two rhombi that follow mine, clockwise
        for side in range(k + 1, k + 3):
            early += self.is_site_cell(cell + self.step[side])
            late += self.is_site_cell(cell + self.step[side + 2])
        supported = linked = 0
        for pile in range(self.piles):
            if self.cell_patterns[cell] >> (pile & 1) & 1:
                colour = self.pile_colour[pile]
                links = early if colour == (self.mine + 1 + (pile & 1)) % 3 else late
                supported |= (self.touches[self.needs[cell]] >> colour & 1) << pile
                linked |= (links > 0) << pile
        for piles in range(1, 1 << self.piles):
            self.supported[piles] += piles & supported != 0
            self.linked[piles] += piles & supported == 0 and piles & linked != 0
        return early + late

    def contacts(self, corner: int) -> int:
        """A bound on the room that a fresh hexagon adds: its outer sides that touch a tile or a
        cell of a live hexagon. This one does not rest on the latest `thirds`."""
        count = 0
        for i in range(3):
            cell, k = self.cell_at(corner, i), self.number_at(corner, i)
            for side in range(k + 1, k + 5):
                near = cell + self.step[side]
                count += self.face[near] >= 0 or self.may_be_site_cell(near)
        return count

    def may_be_site_cell(self, cell: int) -> bool:
        if self.needs[cell]:
            for k in range(6):
                if self.covers(self.corner_at(cell, k)) and self.covering_faces(cell, k):
                    return True
        return False
