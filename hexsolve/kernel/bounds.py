"""What a side is sure to end with, whatever the other does, found without a search.

The most that a rival can gain. A multicolour tile has one corner of the rival's colour, so it adds
to at most one of their hexagons, and their solid to at most three. A ready hexagon takes one such
addition and any other takes two.

Whose tiles add. The rival's own may, but ours need not. A *site* is a cell where we can lay a tile
that adds to no started hexagon of theirs. Sites that share no open neighbour are apart: one tile
can ruin only one of them. We and the rival then use and ruin them in turn, which tells how many
of our tiles are sure to be harmless and, as scoring sites go first, how many are sure to score.

With three players every tile is counted against the side in question, and no gain is counted for
it.
"""

from hexsolve.kernel.outlook import Outlook
from hexsolve.kernel.table import filled
from hexsolve.kernel.values import HEXAGON, INFINITE

RWB = 0o77
RBW = 0o7700
SOLID_ADDS = 3

# What a tile in a cell may ruin.
NO_SITE, QUIET_SITE, SCORING_SITE = 0, 1, 2
# What the rival's next tile does for their own hexagons, if it is laid before ours.
UNPLAYED, WASTES, CONTINUES, COMPLETES = 0, 1, 2, 3


class Bounds:
    def __init__(self, table: Outlook) -> None:
        self.table = table
        self.claims = filled(table.size)  # by cell: `stamp` + the sort of site that it guards
        self.stamp = 0
        # The latest stock taken, for the player `seat` against `rival`.
        self.seat = self.rival = 0
        self.ready = self.ready_for_rival = self.ready_for_us = self.gaps = 0
        self.sites = self.scoring = self.dropped = 0

    def take_stock(self, seat: int, rival: int) -> None:
        """Count the ready hexagons of two players, and the gaps around the rival's solid."""
        table = self.table
        self.seat, self.rival = seat, rival
        ours, theirs = table.colour[seat], table.colour[rival]
        supply = table.supply[table.ply]
        self.ready = self.ready_for_rival = self.ready_for_us = 0
        for i in range(table.opens[table.ply], table.opens[table.ply + 1]):
            cell = table.open[i]
            corners = table.marks[cell] & table.marks[cell] >> 6
            if corners:
                fitting = table.fits[table.needs[cell]]
                faces = fitting & table.covering[theirs * 64 + corners] & supply
                count = faces != 0
                at_once = count + (SOLID_ADDS - 1 if faces >> 12 and corners & corners - 1 else 0)
                self.ready += at_once
                self.ready_for_rival += at_once if faces & table.held[rival] else 0
                faces = fitting & table.covering[ours * 64 + corners]
                self.ready_for_us += faces & table.held[seat] != 0
        self.gaps = self.gaps_to_bonus(rival)

    def gaps_to_bonus(self, seat: int) -> int:
        """A least number of additions that earns the player's bonus."""
        table = self.table
        solid = table.solid_at[table.colour[seat]]
        if solid < 0:
            return 0 if table.hand[seat * 3 + 2] else INFINITE
        gaps = 0
        for k in range(6):
            cell = solid + table.step[k]
            if table.face[cell] < 0:
                if not table.is_open(cell):
                    return INFINITE
                gaps += 1
        return gaps

    def rival_most(self, helped: int, first: int) -> int:
        """The rival's highest final score if `helped` tiles of others add to their hexagons.

        `first` is what their next tile does.
        """
        table = self.table
        hand = self.rival * 3
        adds = table.hand[hand] + table.hand[hand + 1] + SOLID_ADDS * table.hand[hand + 2]
        adds += helped - (first == WASTES)
        ready = min(self.ready, self.ready_for_rival + helped)
        gain = min(adds - (first == CONTINUES), (ready + adds) >> 1)
        return HEXAGON * (table.made[table.colour[self.rival]] + gain) + (self.gaps <= adds)

    def floor_of_two(self, sites: int, scoring: int, first: int) -> int:
        """The least value for a player who moves next and has that many sites."""
        table = self.table
        ours = self.multicolour(self.seat)
        ruins = self.multicolour(self.rival) + table.hand[self.rival * 3 + 2] - (first != UNPLAYED)
        harmless = min(ours, max((sites + 1) >> 1, sites - ruins))
        gain = min(ours, max((scoring + 1) >> 1, scoring - ruins))
        most = self.rival_most(ours - harmless, first)
        return table.score(self.seat) + HEXAGON * gain - most

    def multicolour(self, seat: int) -> int:
        return self.table.hand[seat * 3] + self.table.hand[seat * 3 + 1]

    def floor(self, seat: int, target: int) -> int:
        """A value that the side of the mover `seat` is sure of. Worked at only up to `target`."""
        if self.table.seats > 2:
            return self.floor_of_three(seat == self.table.root)
        self.take_stock(seat, 1 - seat)
        if self.floor_of_two(INFINITE, self.ready_for_us, UNPLAYED) < target:
            return -INFINITE
        self.find_sites(2 * self.multicolour(seat) - 1)
        return self.floor_of_two(self.sites, self.scoring, UNPLAYED)

    def prepare_ceilings(self, seat: int, target: int) -> bool:
        """Make `hopeful` ready, unless it could show no move of `seat` to be below `target`."""
        self.dropped = -INFINITE
        if self.table.seats > 2:
            return False
        self.take_stock(1 - seat, seat)
        if -self.floor_of_two(INFINITE, self.ready_for_us, WASTES) >= target:
            return False
        self.find_sites(2 * self.multicolour(1 - seat))
        return True

    def hopeful(self, cell: int, faces: int, target: int) -> int:
        """Those of `faces` that might reach `target`. `dropped` becomes a ceiling for the rest."""
        colour = self.table.colour[self.rival]
        continuing = self.table.continuing(cell, colour)
        completing = self.table.completing(cell, colour)
        faces &= ~self.hopeless(cell, faces & ~continuing, WASTES, target)
        faces &= ~self.hopeless(cell, faces & continuing & ~completing, CONTINUES, target)
        return faces & ~self.hopeless(cell, faces & completing, COMPLETES, target)

    def hopeless(self, cell: int, faces: int, first: int, target: int) -> int:
        faces &= RWB | RBW
        if faces == 0:
            return 0
        ruined = self.claims[cell] - self.stamp
        sites = self.sites - (ruined > NO_SITE)
        ceiling = -self.floor_of_two(sites, self.scoring - (ruined == SCORING_SITE), first)
        if ceiling >= target:
            return 0
        self.dropped = max(self.dropped, ceiling)
        return faces

    def floor_of_three(self, for_root: bool) -> int:
        table = self.table
        tiles = self.multicolour(0) + self.multicolour(1) + self.multicolour(2)
        ours = theirs = 0
        for seat in range(3):
            if (seat == table.root) == for_root:
                ours = max(ours, table.score(seat))
            else:
                self.take_stock(seat, seat)
                theirs = max(theirs, self.rival_most(tiles - self.multicolour(seat), UNPLAYED))
        return ours - theirs

    def find_sites(self, enough: int) -> None:
        """Claim sites that are apart, scoring ones first.

        A site that takes only one pattern counts if it scores and a tile can be kept for it.
        """
        table = self.table
        self.sites = self.scoring = 0
        self.stamp += SCORING_SITE
        if self.stamp > 1 << 30:
            self.stamp = 0
            for cell in range(table.size):
                self.claims[cell] = 0
        first, last = table.opens[table.ply], table.opens[table.ply + 1]
        ours = table.colour[self.seat]
        rwb, rbw = table.hand[self.seat * 3], table.hand[self.seat * 3 + 1]
        for i in range(first, last if self.ready_for_us else first):
            cell = table.open[i]
            faces = table.completing(cell, ours)
            if faces:
                faces &= self.harmless(cell)
                if self.takes_any(faces):
                    self.scoring += self.claim(cell, SCORING_SITE)
                elif faces & RWB and rwb and self.claim(cell, SCORING_SITE):
                    self.scoring, rwb = self.scoring + 1, rwb - 1
                elif faces & RBW and rbw and self.claim(cell, SCORING_SITE):
                    self.scoring, rbw = self.scoring + 1, rbw - 1
        self.sites = self.scoring
        for i in range(first, last):
            if self.sites >= enough:
                break
            cell = table.open[i]
            if self.takes_any(self.harmless(cell)):
                self.sites += self.claim(cell, QUIET_SITE)

    def harmless(self, cell: int) -> int:
        table = self.table
        adding = table.continuing(cell, table.colour[self.rival])
        return table.legal_faces(cell, self.seat) & ~adding & (RWB | RBW)

    def takes_any(self, faces: int) -> bool:
        """Whether there is one of `faces` for each pattern that the player holds."""
        held = self.table.held[self.seat]
        if faces == 0 or (held & RWB != 0 and faces & RWB == 0):
            return False
        return held & RBW == 0 or faces & RBW != 0

    def claim(self, cell: int, sort: int) -> bool:
        """Reserve a cell and its open neighbours, unless another site has one of them."""
        table = self.table
        if self.claims[cell] > self.stamp:
            return False
        for k in range(6):
            if self.claims[cell + table.step[k]] > self.stamp:
                return False
        self.claims[cell] = self.stamp + sort
        for k in range(6):
            if table.is_open(cell + table.step[k]):
                self.claims[cell + table.step[k]] = self.stamp + sort
        return True
