"""Sites: cells where a player is sure of a harmless tile, or of one that scores.

A tile is *harmless* if it adds to no live hexagon of an opponent. Sites that share no open
neighbour are *apart*: a tile, wherever it is laid, ruins at most one of them. A site is *remote*
if no tile that adds to an opponent's hexagon can ruin it.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.values import NO_SITE, QUIET_SITE, SCORING_SITE
from hexsolve.kernel.table import filled

LAST_STAMP = 1 << 30


class Sites:
    def __init__(self, table: SearchPosition) -> None:
        self.table = table
        self.states = self.table.states
        self.covering = [self.states.covering[c * 6 + k % 6] for c in range(3) for k in range(12)]
        self.claims = filled(table.size)  # by cell: `stamp` + the sort of site that it guards
        self.exposed = filled(table.size)  # by cell: `stamp`, if it is not remote
        self.stamp = 0
        self.seat = self.usable = 0  # the player, and the faces that count
        self.found = filled(len(self.table.frontier))  # the sites, the scoring ones first
        self.begun = filled(len(self.table.frontier))  # the cells where a rival has a start
        self.cells = 0  # how many are `playable`
        self.count = self.scoring = self.harmful = self.remote = self.remote_scoring = 0
        self.spare = [0, 0]  # by pattern: the tiles that no site has reserved
        # By seat: the `solid_gains` of the cells beside which a tile would help the solid in hand.
        self.critical = [0, 0, 0]

    def ruined_from(self, cell: int) -> int:
        return max(NO_SITE, self.claims[cell] - self.stamp)

    def find_scoring(self, seat: int, ready: bool) -> None:
        """Begin afresh, with the sites where `seat` completes a hexagon, if any is `ready`."""
        self.stamp += SCORING_SITE
        if self.stamp > LAST_STAMP:
            self.stamp = 0
            for cell in range(self.table.size):
                self.claims[cell] = self.exposed[cell] = 0
        colour = self.table.colour[seat]
        # A solid can be kept to the last, so it counts only when it is alone.
        usable = self.table.held[seat] & enc.MULTICOLOUR_FACES or self.table.held[seat]
        self.seat, self.usable = seat, usable
        self.count, self.harmful, self.remote = 0, 0, -1
        self.cells = self.table.find_playable(seat)
        for pattern in range(2):
            self.spare[pattern] = self.table.hand[enc.hand_slot(seat, pattern)]
        either = 0
        for i in range(self.cells if ready else 0):
            cell = self.table.playable[i]
            corners = self.states.ready[enc.colour_slot(self.table.state[cell], colour)]
            if corners and self.is_apart(cell):
                faces = self.states.covering_any[colour * 64 + corners] & usable
                faces &= self.table.playable_faces[i]
                harmless = faces & ~self.harming(cell)
                if self.take(cell, harmless or faces, SCORING_SITE):
                    self.harmful += harmless == 0
                    either += self.takes_any(harmless or faces)
        for _ in range(either):
            self.spare[self.spare[0] < self.spare[1]] -= 1
        self.scoring = self.count

    def find_quiet(self, enough: int) -> int:
        """Add harmless sites until there are `enough` in all, and return how many there are."""
        for i in range(self.cells):
            if self.count >= enough:
                break
            cell, faces = self.table.playable[i], self.table.playable_faces[i] & self.usable
            if self.is_apart(cell):
                self.take(cell, faces & ~self.harming(cell), QUIET_SITE)
        return self.count

    def count_remote(self) -> None:
        if self.remote >= 0:
            return
        self.remote = self.remote_scoring = 0
        for other in range(self.table.seats):
            if other != self.seat:
                self.expose(other)
        for i in range(self.count if min(self.spare[0], self.spare[1]) >= 0 else 0):
            remote = self.exposed[self.found[i]] != self.stamp
            self.remote += remote
            self.remote_scoring += remote & (i < self.scoring)

    def expose(self, seat: int) -> None:
        """Mark the cells in or beside which a tile can add to a hexagon of `seat`."""
        colour, count = self.table.colour[seat], 0
        for i in range(self.table.touching_size[colour]):
            cell = self.table.touching[enc.colour_slot(i, colour)]
            self.begun[count] = cell
            count += self.states.started[enc.colour_slot(self.table.state[cell], colour)] != 0
        for i in range(count):
            cell = self.begun[i]
            faces = self.states.fits[self.table.state[cell]] & self.table.supply
            if faces & self.adding_to_live(cell, colour):
                self.exposed[cell] = self.stamp
                for k in range(6):
                    self.exposed[cell + self.table.step[k]] = self.stamp

    def takes_any(self, faces: int) -> bool:
        return enc.kinds_of(faces) == enc.kinds_of(self.usable)

    def is_apart(self, cell: int) -> bool:
        latest = self.claims[cell]
        for k in range(6):
            latest = max(latest, self.claims[cell + self.table.step[k]])
        return latest <= self.stamp

    def take(self, cell: int, faces: int, sort: int) -> bool:
        """Claim a site and its open neighbours, if any tile will do or one can be kept for it."""
        if faces == 0:
            return False
        if not self.takes_any(faces):
            pattern = faces & enc.RBW_FACES != 0
            if self.spare[pattern] <= 0:
                return False
            self.spare[pattern] -= 1
        mark, supply = self.stamp + sort, self.table.supply
        self.claims[cell] = mark
        for k in range(6):
            near = cell + self.table.step[k]
            self.claims[near] = mark * (self.states.fits[self.table.state[near]] & supply != 0)
        self.found[self.count] = cell
        self.count += 1
        return True

    def harming(self, cell: int) -> int:
        faces = 0
        for other in range(self.table.seats):
            if (other == self.table.root) != (self.seat == self.table.root):
                faces |= self.adding(cell, other)
        return faces

    def adding(self, cell: int, seat: int) -> int:
        """The faces that in `cell` add to a live hexagon of `seat`, or help its solid."""
        colour, faces = self.table.colour[seat], 0
        if self.states.started[enc.colour_slot(self.table.state[cell], colour)]:
            faces = self.adding_to_live(cell, colour)
        return faces | self.helping_solid(cell, seat) if self.critical[seat] else faces

    def adding_to_live(self, cell: int, colour: int) -> int:
        slot = enc.colour_slot(self.table.state[cell], colour)
        live = self.states.ready[slot]
        corners = self.states.started[slot] & ~live
        while corners:  # of a corner's two other cells, the filled one fits nothing
            k = machine.lowest_bit(corners)
            corners &= corners - 1
            before = self.states.fits[self.table.state[cell + self.table.step[k + 5]]]
            after = self.states.fits[self.table.state[cell + self.table.step[k]]]
            before &= self.covering[colour * 12 + k + 2]
            after &= self.covering[colour * 12 + k + 4]
            live |= ((before | after) & self.table.supply != 0) << k
        return self.states.covering_any[colour * 64 + live]

    def helping_solid(self, cell: int, seat: int) -> int:
        colour, faces = self.table.colour[seat], 0
        solid = enc.solid_face(colour)
        for k in range(6):
            near = cell + self.table.step[k]
            state = self.table.state[near]
            gains = enc.solid_gains(self.states.solid_gains[state], colour)
            # In a claimed cell, a harmless tile may start a hexagon too.
            claimed = (self.claims[near] > self.stamp) & self.states.fits[state] >> solid
            gains |= claimed * ((gains & 3) << 1 | 1)
            helps = gains & self.critical[seat] != 0
            faces |= helps * self.states.matching[solid * 6 + enc.turned(k, 3)]
        return faces
