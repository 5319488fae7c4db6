"""What a side is sure to end with, whatever the other does, found without a search.

The most that a rival can gain. A multicolour tile has one corner of the rival's colour, so it adds
to at most one of their hexagons, and their solid to at most three. A ready hexagon takes one such
addition and any other takes two.

Whose tiles add. The rival's own may, but ours need not. A *site* is a cell where we can lay a tile
that adds to no started hexagon of theirs. Sites that share no open neighbour are apart: one tile
can ruin only one of them. We and the rival then use and ruin them in turn, which tells how many
of our tiles are sure to be harmless and, as scoring sites go first, how many are sure to score.

With three players, each finds sites alone and both others are taken to ruin them.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.values import HEXAGON, INFINITE
from hexsolve.kernel.table import filled

SOLID_ADDS = 3
LAST_STAMP = 1 << 30

# What a tile in a cell may ruin.
NO_SITE, QUIET_SITE, SCORING_SITE = 0, 1, 2
# What the rival's next tile does for their own hexagons, if it is laid before ours.
UNPLAYED, WASTES, CONTINUES, COMPLETES = 0, 1, 2, 3


class Bounds:
    def __init__(self, table: SearchPosition) -> None:
        self.table = table
        # The stock taken of the position, by seat.
        self.tiles = filled(3)  # multicolour ones in hand
        self.score = filled(3)
        self.ready = filled(3)  # hexagons that some tile left completes
        self.own_ready = filled(3)  # those of them that a tile of their own player does
        self.gaps = filled(3)
        # The latest sites found, for `seat` against `rival` and `other`, who may be one.
        self.seat = self.rival = self.other = self.sites = self.scoring = 0
        self.claims = filled(table.size)  # by cell: `stamp` + the sort of site that it guards
        self.stamp = 0
        self.ceilings = filled(16)  # by that sort * 4 + what a tile in such a cell does
        self.dropped = 0

    def take_stock(self) -> None:
        """Count what the other methods need. It holds until the table changes."""
        table = self.table
        cells = table.list_ready()
        for seat in range(table.seats):
            colour = table.colour[seat]
            ready = 0
            own_ready = 0
            for i in range(cells):
                cell = table.listed[i]
                corners = table.marks[cell] & table.marks[cell] >> 6
                faces = table.fits[table.needs[cell]] & table.covering[colour * 64 + corners]
                faces &= table.supply[table.ply]
                count = SOLID_ADDS if corners & corners - 1 and faces >> enc.FIRST_SOLID else 1
                ready += count * (faces != 0)
                own_ready += count * (faces & table.held[seat] != 0)
            self.ready[seat], self.own_ready[seat] = ready, own_ready
            self.tiles[seat] = (
                table.hand[enc.hand_slot(seat, enc.RWB)] + table.hand[enc.hand_slot(seat, enc.RBW)]
            )
            self.gaps[seat] = self.gaps_to_bonus(seat)
            self.score[seat] = HEXAGON * table.made[colour] + table.bonus_worth * (
                self.gaps[seat] == 0
            )

    def gaps_to_bonus(self, seat: int) -> int:
        """A least number of additions that earns the player's bonus."""
        table = self.table
        solid = table.solid_at[table.colour[seat]]
        if solid < 0:
            return 1 if table.hand[enc.hand_slot(seat, enc.SOLID)] else INFINITE
        gaps = 0
        for k in range(6):
            cell = solid + table.step[k]
            if table.face[cell] < 0:
                if not table.is_open(cell):
                    return INFINITE
                gaps += 1
        return gaps

    def most(self, seat: int, helped: int, first: int) -> int:
        """A player's highest final score if `helped` tiles of others add to their hexagons.

        `first` is what their next tile does.
        """
        table = self.table
        adds = (
            self.tiles[seat]
            + SOLID_ADDS * table.hand[enc.hand_slot(seat, enc.SOLID)]
            + helped
            - (first == WASTES)
        )
        ready = min(self.ready[seat], self.own_ready[seat] + helped)
        gain = min(adds - (first == CONTINUES), (ready + adds) >> 1)
        return HEXAGON * (table.made[table.colour[seat]] + gain) + table.bonus_worth * (
            self.gaps[seat] <= adds
        )

    def floor_of_two(self, sites: int, scoring: int, first: int) -> int:
        """The least value for `seat`, with that many sites, after the rival's `first` if any."""
        tiles = self.tiles[self.seat]
        ruins = (
            self.tiles[self.rival]
            + self.table.hand[enc.hand_slot(self.rival, enc.SOLID)]
            - (first != UNPLAYED)
        )
        harmless = min(tiles, max((sites + 1) >> 1, sites - ruins))
        gain = min(tiles, max((scoring + 1) >> 1, scoring - ruins))
        most = self.most(self.rival, tiles - harmless, first)
        return self.score[self.seat] + HEXAGON * gain - most

    def floor_of_three(self, for_root: bool, target: int) -> int:
        """A value that the root, or else the two rivals, are sure of."""
        if self.three_with(for_root, False) < target:
            return -INFINITE
        return self.three_with(for_root, True)

    def three_with(self, for_root: bool, real_sites: bool) -> int:
        """That value with the sites that there are, or with as many as there could be."""
        table = self.table
        ours = 0
        helping = self.tiles[0] + self.tiles[1] + self.tiles[2]
        for seat in range(3):
            if (seat == table.root) == for_root:
                self.sites, self.scoring = INFINITE, self.own_ready[seat]
                if real_sites and self.tiles[seat]:
                    self.seat = seat
                    self.rival = (seat + 1) % 3 if for_root else table.root
                    self.other = (seat + 2) % 3 if for_root else table.root
                    self.claim_quiet(self.claim_scoring(), 3 * self.tiles[seat])
                # Of each three sites the player uses one; those who move sooner ruin one first.
                sooner = (seat + 3 - table.movers[table.ply]) % 3
                helping -= min(self.tiles[seat], (self.sites + 2 - sooner) // 3)
                gain = min(self.tiles[seat], (self.scoring + 2 - sooner) // 3)
                ours = max(ours, self.score[seat] + HEXAGON * gain)
        theirs = 0
        for seat in range(3):
            if (seat == table.root) != for_root:
                theirs = max(theirs, self.most(seat, helping - self.tiles[seat], UNPLAYED))
        return ours - theirs

    def floor(self, seat: int, target: int) -> int:
        """A value that the side of the mover `seat` is sure of. Worked at only up to `target`."""
        if self.table.seats > 2:
            return self.floor_of_three(seat == self.table.root, target)
        if not self.find_sites(seat, UNPLAYED, target):
            return -INFINITE
        return self.floor_of_two(self.sites, self.scoring, UNPLAYED)

    def prepare_ceilings(self, seat: int, target: int) -> bool:
        """Make `hopeful` ready, unless it could show no move of `seat` to be below `target`."""
        self.dropped = -INFINITE
        if self.table.seats > 2 or not self.find_sites(1 - seat, WASTES, 1 - target):
            return False
        for ruined in range(NO_SITE, SCORING_SITE + 1):
            sites = self.sites - (ruined != NO_SITE)
            scoring = self.scoring - (ruined == SCORING_SITE)
            for first in range(WASTES, COMPLETES + 1):
                self.ceilings[ruined * 4 + first] = -self.floor_of_two(sites, scoring, first)
        return True

    def hopeful(self, cell: int, faces: int, target: int) -> int:
        """Those of `faces` that might reach `target`. `dropped` becomes a ceiling for the rest."""
        table = self.table
        row, marks = table.colour[self.rival] * 64, table.marks[cell]
        continuing = table.covering[row + ((marks | marks >> 6) & 63)]
        completing = table.covering[row + (marks & marks >> 6)]
        ruined = max(NO_SITE, self.claims[cell] - self.stamp) * 4
        faces = self.without(faces, ~continuing, self.ceilings[ruined + WASTES], target)
        faces = self.without(
            faces, continuing ^ completing, self.ceilings[ruined + CONTINUES], target
        )
        return self.without(faces, completing, self.ceilings[ruined + COMPLETES], target)

    def without(self, faces: int, group: int, ceiling: int, target: int) -> int:
        group &= faces & enc.MULTICOLOUR_FACES if ceiling < target else 0
        self.dropped = max(self.dropped, ceiling if group else -INFINITE)
        return faces ^ group

    def find_sites(self, seat: int, first: int, target: int) -> bool:
        """Claim sites that are apart, scoring ones first; but give up if `target` is too high."""
        self.seat, self.rival, self.other = seat, 1 - seat, 1 - seat
        if self.floor_of_two(INFINITE, self.own_ready[seat], first) < target:
            return False
        playable = self.claim_scoring()
        if self.floor_of_two(INFINITE, self.scoring, first) < target:
            return False
        self.claim_quiet(playable, 2 * self.tiles[seat] - (first == UNPLAYED))
        return True

    def claim_quiet(self, playable: int, enough: int) -> None:
        self.sites = self.scoring
        for i in range(playable):
            if self.sites >= enough:
                break
            if self.takes_any(self.harmless(i)):
                self.sites += self.claim(self.table.listed[i], QUIET_SITE)

    def claim_scoring(self) -> int:
        """Begin afresh with the scoring sites, and return the number of playable cells listed.

        A scoring site that takes only one pattern counts if a tile can be kept for it.
        """
        table = self.table
        self.stamp += SCORING_SITE
        if self.stamp > LAST_STAMP:
            self.stamp = 0
            for cell in range(table.size):
                self.claims[cell] = 0
        playable = table.list_playable(self.seat)
        row = table.colour[self.seat] * 64
        rwb, rbw = (
            table.hand[enc.hand_slot(self.seat, enc.RWB)],
            table.hand[enc.hand_slot(self.seat, enc.RBW)],
        )
        count = 0
        for i in range(playable if self.own_ready[self.seat] else 0):
            cell = table.listed[i]
            faces = table.covering[row + (table.marks[cell] & table.marks[cell] >> 6)]
            if faces:
                faces &= self.harmless(i)
                if self.takes_any(faces):
                    count += self.claim(cell, SCORING_SITE)
                elif faces & enc.RWB_FACES and rwb and self.claim(cell, SCORING_SITE):
                    count, rwb = count + 1, rwb - 1
                elif faces & enc.RBW_FACES and rbw and self.claim(cell, SCORING_SITE):
                    count, rbw = count + 1, rbw - 1
        self.scoring = count
        return playable

    def harmless(self, index: int) -> int:
        """The multicolour faces for a listed cell that add to no started hexagon of a rival."""
        table = self.table
        marks = table.marks[table.listed[index]]
        started = (marks | marks >> 6) & 63
        adding = table.covering[table.colour[self.rival] * 64 + started]
        adding |= table.covering[table.colour[self.other] * 64 + started]
        return table.listed_faces[index] & ~adding & enc.MULTICOLOUR_FACES

    def takes_any(self, faces: int) -> bool:
        """Whether there is one of `faces` for each pattern that the player holds."""
        held = self.table.held[self.seat]
        if faces == 0 or (held & enc.RWB_FACES != 0 and faces & enc.RWB_FACES == 0):
            return False
        return held & enc.RBW_FACES == 0 or faces & enc.RBW_FACES != 0

    def claim(self, cell: int, sort: int) -> bool:
        """Reserve a cell and its open neighbours, unless another site has one of them."""
        table = self.table
        latest = self.claims[cell]
        for k in range(6):
            latest = max(latest, self.claims[cell + table.step[k]])
        if latest > self.stamp:
            return False
        mark, supply = self.stamp + sort, table.supply[table.ply]
        self.claims[cell] = mark
        for k in range(6):
            near = cell + table.step[k]
            is_open = (table.face[near] < 0) & (table.fits[table.needs[near]] & supply != 0)
            self.claims[near] = mark * is_open
        return True
