"""What a side is sure to end with, whatever the other does, found without a search.

The *defenders* are the side in question and the *attackers* the other. A multicolour tile has one
corner of an attacker's colour, so it adds to at most one of their hexagons. A ready hexagon takes
one such addition and any other takes two. Every attacker's tile may add, but a defender's need not:
the players use and ruin a defender's sites in turn, which tells how many of the defender's tiles
are sure to be harmless and how many to score.

What an attacker can gain. With R ready hexagons and U tiles that may add, the gain is at most U and
at most (R + U) / 2. A ready hexagon that the attacker holds no tile for counts only against a tile
of somebody else's. Each gap in the ring of a laid solid takes an addition, which bounds the bonus.

A solid in hand adds once for each hexagon that is started in its cell. Let s be the most for any
cell now, and at least 1. It counts as s additions, as each later start is paid for or ruled out. A
tile that starts a hexagon adds to none, so it gives up the addition that it was counted for. A
defender's harmless tile was not counted, but at most one lies beside any cell, as sites are apart,
and it may not show the attacker's colour to a cell that already has s. By the same argument the
solid's ring lacks six tiles, less the most neighbours that any cell has now. Two defenders find
their sites separately, so against them the solid counts 3 and the ring lacks two fewer.

What a defender is sure of. One tile ruins at most one site. Of n sites and with the move, the
defender therefore gets n / 2, rounded up, or n / 3 with three players. Taking the scoring sites
first gives the same share of those. Every other tile of the defender's, and each scoring tile that
is not harmless, joins the attacker's U.

Remote sites. With one defender and no attacker's solid in hand, a tile that adds lies in a hexagon
that is live now, or that the defender started from a site, and so beside that site alone. It ruins
no remote site. If all of the attackers' tiles add, the defender gets them all, after the others.

Idle moves, all at once. A tile touches its owner's colour, so its corner of that colour is never
free: nobody starts a hexagon of their own. With two players a waste therefore does no more than
ruin one site, and it lowers U by one. For a quiet site that cancels out. So the floor is the lowest
over the number of wastes that ruin remote scoring sites. Two attackers can start each other's
hexagons, and against them one waste is taken to put every remote site at risk.

Dominated moves. The same count prices an attacker's move before it is made: by whether it ruins a
scoring site, another site or none, and whether it completes a hexagon, continues one or wastes the
tile. A waste lowers U by one, a continuation cannot be the addition that scores, and a site that is
spared is one more for the defender. A tile that starts a hexagon where the solid would profit is no
waste. With two attackers a move is dropped only if it is hopeless for both.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.sites import Sites
from hexsolve.kernel.play.values import HEXAGON, INFINITE, NO_SITE, SCORING_SITE, UNLAID

WASTES, CONTINUES, COMPLETES, NOTHING = 0, 1, 2, 3
"""What the mover's tile does for an attacker's hexagons. `NOTHING` is more than any tile does."""
SOLID_ADDS = 3


class Bounds:
    def __init__(self, table: SearchPosition) -> None:
        self.table = table
        self.states = self.table.states
        self.sites = Sites(table)
        self.for_root = self.alone = self.solids = False
        self.tiles = [0, 0, 0]  # by seat, as is what follows
        # For a defender: sites, those that score, and those of them that are not harmless.
        self.site_count, self.scoring, self.harmful = [0, 0, 0], [0, 0, 0], [0, 0, 0]
        # For an attacker: ready hexagons, those that their own tiles complete, the additions that
        # their solid makes, and the tiles that its ring lacks.
        self.ready, self.own_ready = [0, 0, 0], [0, 0, 0]
        self.solid_adds, self.ring = [0, 0, 0], [0, 0, 0]
        self.attacking = self.helped = 0  # the tiles that may add, of attackers and of defenders
        self.least = 0  # the score that the best defender is sure of
        self.defender = self.laid = self.gain = 0  # the last defender, and its shares of sites
        # By what a move ruins * 3 + attacker: the least that it must do to be worth a search.
        self.needed = [0] * 9
        self.dropped = 0

    def floor(self, target: int) -> int:
        """A value that the mover's side is sure of. Worked at only if it can reach `target`."""
        self.take_stock(self.table.mover == self.table.root)
        if not self.find_sites(SCORING_SITE, COMPLETES, target):
            return -INFINITE
        self.share_sites(SCORING_SITE)
        floor = INFINITE
        for seat in range(self.table.seats):
            if not self.defends(seat):
                floor = min(floor, self.against(seat, SCORING_SITE, COMPLETES, target))
        return floor

    def prepare_ceilings(self, target: int) -> bool:
        """Make `hopeful` ready, unless it could show no move to be below `target`."""
        self.dropped = -INFINITE
        self.take_stock(self.table.mover != self.table.root)
        mildest = NO_SITE if self.alone else SCORING_SITE
        if not self.find_sites(mildest, WASTES, 1 - target):
            return False
        for seat in range(self.table.seats):
            first = NOTHING if self.defends(seat) else WASTES
            # The less a move ruins, the more it must do.
            for ruined in range(SCORING_SITE, NO_SITE - 1, -1):
                if first < NOTHING and ruined >= mildest:
                    self.share_sites(ruined)
                    while first < NOTHING:
                        ceiling = -self.against(seat, ruined, first, 1 - target)
                        if ceiling >= target:
                            break
                        self.dropped = max(self.dropped, ceiling)
                        first += 1
                self.needed[ruined * 3 + seat] = first
        return self.dropped > -INFINITE

    def is_hopeless(self) -> bool:
        """Whether `hopeful` would leave no move at all."""
        for seat in range(self.table.seats):
            if self.needed[SCORING_SITE * 3 + seat] != NOTHING:
                return False
        return True

    def hopeful(self, cell: int, faces: int) -> int:
        """The `faces` that might reach the target. `dropped` is a ceiling for the rest."""
        row, state, hopeful = self.sites.ruined_from(cell) * 3, self.table.state[cell], 0
        for seat in range(self.table.seats):
            needed, colour = self.needed[row + seat], self.table.colour[seat]
            if needed == WASTES:
                return faces
            if needed == NOTHING:
                continue
            if needed == CONTINUES:
                adding = self.sites.adding(cell, seat)
            else:
                corners = self.states.ready[enc.colour_slot(state, colour)]
                adding = self.states.covering_any[colour * 64 + corners]
            hopeful |= adding & enc.MULTICOLOUR_FACES
            # A solid is a waste only for its own player, and if it adds less than was allowed for.
            adds = enc.solid_gains(self.states.solid_gains[state], colour)
            if seat != self.table.mover or adds << 1 >> self.solid_adds[seat] & 1:
                hopeful |= ~enc.MULTICOLOUR_FACES
        return faces & hopeful

    def defends(self, seat: int) -> bool:
        return (seat == self.table.root) == self.for_root

    def sooner(self, seat: int) -> int:
        """How many players move before `seat`."""
        return seat - self.table.mover + (self.table.seats if seat < self.table.mover else 0)

    def take_stock(self, for_root: bool) -> None:
        """Count the attackers' means, and give the defenders all the sites that they could have."""
        self.for_root, self.alone = for_root, for_root or self.table.seats == 2
        self.attacking = 0
        self.solids = False
        for seat in range(self.table.seats):
            self.tiles[seat] = self.multicolour(seat)
            self.own_ready[seat] = self.count_ready(seat, self.table.held[seat])
            if self.defends(seat):
                self.tiles[seat] = self.tiles[seat] or min(self.table.held[seat], 1)
                self.site_count[seat], self.scoring[seat] = INFINITE, self.own_ready[seat]
                self.harmful[seat] = self.solid_adds[seat] = 0
                continue
            self.attacking += self.tiles[seat]
            self.ready[seat] = self.count_ready(seat, self.table.supply)
            self.solid_adds[seat] = self.sites.critical[seat] = 0
            if self.table.gaps[seat] == UNLAID:
                self.solids = True
                self.allow_solid(seat, 0)

    def multicolour(self, seat: int) -> int:
        rwb = self.table.hand[enc.hand_slot(seat, enc.RWB)]
        return rwb + self.table.hand[enc.hand_slot(seat, enc.RBW)]

    def count_ready(self, seat: int, faces: int) -> int:
        """The ready hexagons of `seat` that one of `faces` completes."""
        colour = self.table.colour[seat]
        mask = enc.tally_mask(enc.patterns_of(faces), faces >> enc.solid_face(colour) & 1)
        if not self.table.oversized:
            return enc.tally_count(self.table.tally, colour, mask)
        count = 0
        for i in range(self.table.frontier_size):
            tally = self.states.tally[self.table.state[self.table.frontier[i]]]
            count += enc.tally_count(tally, colour, mask)
        return count

    def count_solids(self) -> None:
        for seat in range(self.table.seats):
            if self.solid_adds[seat]:
                colour, gains = self.table.colour[seat], 0
                for i in range(self.table.touching_size[colour]):
                    cell = self.table.touching[enc.colour_slot(i, colour)]
                    gains |= self.states.solid_gains[self.table.state[cell]]
                self.allow_solid(seat, enc.solid_gains(gains, colour))

    def allow_solid(self, seat: int, gains: int) -> None:
        adds, neighbours = 1 + (gains >> 1 & 1) + (gains >> 2 & 1), 1
        while gains >> 3 + neighbours & 1:
            neighbours += 1
        if self.alone:
            self.solid_adds[seat], self.ring[seat] = adds, 6 - neighbours
            self.sites.critical[seat] = 1 << adds - 1 & 3 | 4 << neighbours
        else:  # each defender may lay a harmless tile beside the solid's cell
            self.solid_adds[seat], self.ring[seat] = SOLID_ADDS, 4 - neighbours

    def find_sites(self, ruined: int, first: int, target: int) -> bool:
        """Count the defenders' sites, but give up as soon as they cannot bring `target`."""
        if self.at_best(ruined, first) < target:
            return False
        if self.solids:
            self.count_solids()
            if self.at_best(ruined, first) < target:
                return False
        for seat in range(self.table.seats):
            if self.defends(seat) and self.tiles[seat]:
                self.sites.find_scoring(seat, self.own_ready[seat] > 0)
                self.harmful[seat] = self.sites.harmful
                if self.scoring[seat] != self.sites.scoring:
                    self.scoring[seat] = self.sites.scoring
                    if self.at_best(ruined, first) < target:
                        return False
                enough = self.table.seats * (self.tiles[seat] - 1) + self.sooner(seat) + 1
                self.site_count[seat] = self.sites.find_quiet(enough)
        return True

    def at_best(self, ruined: int, first: int) -> int:
        """The floor with the sites as they are counted, if only a waste could ruin one."""
        self.share_sites(ruined)
        most, wasted = 0, self.alone and not self.solids and self.gain < self.scoring[self.defender]
        for seat in range(self.table.seats):
            if not self.defends(seat):
                most = max(most, self.most(seat, first, wasted))
        return self.least - most

    def share_sites(self, ruined: int) -> None:
        """Give the defenders their shares, if the attackers' next tile ruins at most that."""
        self.least = self.helped = 0
        for seat in range(self.table.seats):
            if self.defends(seat):
                self.defender = seat
                self.laid = self.share(seat, self.site_count[seat] + (ruined == NO_SITE))
                self.gain = self.share(seat, self.scoring[seat] + (ruined != SCORING_SITE))
                self.helped += self.helping(seat, self.laid)
                bonus = self.table.bonus_worth * (self.table.gaps[seat] == 0)
                self.least = max(self.least, HEXAGON * (self.table.made[seat] + self.gain) + bonus)

    def against(self, attacker: int, ruined: int, first: int, target: int) -> int:
        """The floor against one attacker, for whom the next tile does `first`."""
        shared = self.least - self.most(attacker, first, 0)
        seat = self.defender
        if shared >= target or self.solids or not self.alone or self.tiles[seat] == 0:
            return shared
        # Remote sites could at best make every tile harmless, and bring all the scoring ones.
        more = min(self.tiles[seat], self.scoring[seat]) - self.gain
        if self.least + HEXAGON * more - self.most(attacker, first, self.helped) < target:
            return shared
        floor = INFINITE
        if self.table.seats == 3:
            floor = self.least - self.most(attacker, first, 1)
            if first == WASTES or floor < target:
                return shared
        self.sites.count_remote()
        remote, scoring = self.sites.remote, self.sites.remote_scoring
        exposed = self.share(seat, self.scoring[seat] - scoring + (ruined != SCORING_SITE))
        # While the defender takes the remote sites that score, the attackers ruin others.
        others = self.site_count[seat] - remote + (ruined == NO_SITE)
        others = self.share(seat, max(0, others - scoring * (self.table.seats - 1)))
        laid, gain = max(exposed, others) + remote, exposed + scoring
        if first == WASTES:
            laid, gain = laid - (ruined != NO_SITE), gain - (ruined == SCORING_SITE)
        for wastes in range(scoring + 1 if self.table.seats == 2 else 1):
            more = max(0, min(self.tiles[seat], gain - wastes) - self.gain)
            spared = self.helped - self.helping(seat, max(self.laid, laid - wastes))
            most = self.most(attacker, first, wastes + spared)
            floor = min(floor, self.least + HEXAGON * more - most)
        return floor

    def share(self, seat: int, sites: int) -> int:
        """How many of its sites a defender gets, as everybody else ruins one a turn."""
        sites += self.table.seats - 1 - self.sooner(seat)
        return min(self.tiles[seat], sites >> 1 if self.table.seats == 2 else sites // 3)

    def helping(self, seat: int, laid: int) -> int:
        """The tiles of a defender's that may add, if so many are laid on sites."""
        harmless = max(0, min(self.tiles[seat], laid) - self.harmful[seat])
        return max(0, self.multicolour(seat) - harmless)

    def most(self, seat: int, first: int, spared: int) -> int:
        """An attacker's highest final score, if so many more tiles fail to add."""
        tiles, gaps = self.attacking + self.helped, self.table.gaps[seat]
        adds = max(0, tiles + self.solid_adds[seat] - (first == WASTES) - spared)
        ready = min(self.ready[seat], self.own_ready[seat] + tiles - self.tiles[seat])
        gain = max(0, min(adds - (first == CONTINUES), (ready + adds) >> 1))
        bonus = self.ring[seat] <= tiles if gaps == UNLAID else gaps < UNLAID and gaps <= adds
        return HEXAGON * (self.table.made[seat] + gain) + self.table.bonus_worth * bonus
