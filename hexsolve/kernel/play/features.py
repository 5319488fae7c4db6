"""What the evaluation sees of a position: a list of rows, one for each thing that it notices.

Everything is told from the mover's place. A player's *role* is how many turns they are after the
mover, and the table is mirrored if need be so that the mover holds most of the first pattern.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play.network import (
    CELL_ROWS,
    HAND_ROWS,
    MOST_COUNTED,
    READY_ROWS,
    SOLID_ROWS,
    STARTED_ROWS,
)
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.values import UNLAID
from hexsolve.kernel.table import filled, ints

# By the colours of roles 0 and 1, and a cell's status by colour: its status by role.
_BY_ROLE = ints(
    sum(
        (status >> 2 * colour & 3) << 2 * role
        for role, colour in enumerate((a, b, (6 - a - b) % 3))
    )
    for a in range(3)
    for b in range(3)
    for status in range(64)
)


class Features:
    def __init__(self, table: SearchPosition) -> None:
        self.table = table
        self.states = self.table.states
        self.by_role = _BY_ROLE
        self.rows = filled(8 * len(self.table.frontier) + 9)
        self.gaps = filled(3 * len(self.table.frontier))  # cell * 4 + a role that it is started for
        self.count = self.swapped = self.exposure = 0
        self.mirrored = False
        self.seat = [0, 0, 0]  # by role

    def listed(self) -> list[int]:
        return [self.rows[i] for i in range(self.find())]

    def find(self) -> int:
        """Fill `rows`, and return how many there are. The game must not be over."""
        mover, seats = self.table.mover, self.table.seats
        for role in range(seats):
            self.seat[role] = mover + role - (seats if mover + role >= seats else 0)
        first, second = self.table.colour[mover], self.table.colour[self.seat[1]]
        # Pattern 0 has the roles' colours in clockwise order, before any mirroring.
        pattern = 0 if second - first == 1 or second - first == -2 else 1
        own = self.table.hand[enc.hand_slot(mover, pattern)]
        self.mirrored = own < self.table.hand[enc.hand_slot(mover, 1 - pattern)]
        self.swapped = pattern ^ self.mirrored
        view, supply = (first * 3 + second) * 64, self.table.supply
        count = gaps = solid_gains = 0
        for i in range(self.table.frontier_size):  # no branches: they could not be foreseen
            cell = self.table.frontier[i]
            state = self.table.state[cell]
            faces = self.states.fits[state] & supply
            status = self.by_role[view + self.states.status[state]]
            self.rows[count] = CELL_ROWS + status * 4 + self.patterns(faces)
            count += faces != 0
            solid_gains |= self.states.solid_gains[state]
            self.gaps[gaps] = cell * 4
            gaps += status >> 1 & 1
            self.gaps[gaps] = cell * 4 + 1
            gaps += status >> 3 & 1
            self.gaps[gaps] = cell * 4 + 2
            gaps += status >> 5 & seats & 1
        self.count = count
        for i in range(gaps):
            self.note_hexagons(self.gaps[i] >> 2, self.gaps[i] & 3)
        for role in range(seats):
            self.note_hand(role, solid_gains)
        return self.count

    def note(self, row: int) -> None:
        self.rows[self.count] = row
        self.count += 1

    def patterns(self, faces: int) -> int:
        patterns = enc.patterns_of(faces)
        return patterns * 5 >> self.swapped & 3

    def note_hexagons(self, cell: int, role: int) -> None:
        """Those of a role that lack only `cell`, or that and the next cell clockwise."""
        seat, state = self.seat[role], self.table.state[cell]
        colour, held = self.table.colour[seat], self.table.held[seat]
        slot = enc.colour_slot(state, colour)
        corners = self.states.started[slot]
        while corners:
            k = machine.lowest_bit(corners)
            corners &= corners - 1
            covers = self.states.covering[colour * 6 + k]
            if self.states.fits[state] & held & covers == 0:
                continue
            if self.states.ready[slot] >> k & 1:
                gap = self.gap(cell, covers, seat)
                self.note(READY_ROWS + (role * 8 + gap) * 3 + min(self.exposure, 2))
            else:
                other = cell + self.table.step[k]
                others = self.states.covering[colour * 6 + enc.turned(k, 4)]
                if self.states.fits[self.table.state[other]] & held & others:
                    one, two = self.gap(cell, covers, seat), self.gap(other, others, seat)
                    pair = two * 8 + one if self.mirrored else one * 8 + two
                    self.note(STARTED_ROWS + role * 64 + pair)

    def gap(self, cell: int, covers: int, seat: int) -> int:
        """The patterns with which `seat` fills a gap, and whether a rival's move can spoil it."""
        faces = self.states.fits[self.table.state[cell]] & self.table.held[seat] & covers
        spoiling = self.rival_faces(self.table.state[cell], seat) & ~covers
        one = machine.lowest_bit(faces)
        two = machine.lowest_bit(faces & faces - 1 or faces)
        exposure = 0
        for k in range(6):
            state = self.table.state[cell + self.table.step[k]]
            matching = self.states.matching[one * 6 + k] | self.states.matching[two * 6 + k]
            spoiling |= self.rival_faces(state, seat) & ~matching
            exposure += state > enc.CLOSED
        self.exposure = exposure
        return self.patterns(faces) * 2 + (spoiling != 0)

    def rival_faces(self, state: int, seat: int) -> int:
        one, two = seat + 1 if seat < 2 else 0, seat - 1 if seat else 2
        row = enc.colour_slot(state, 0)
        faces = self.states.legal[row + self.table.colour[one]] & self.table.held[one]
        return faces | self.states.legal[row + self.table.colour[two]] & self.table.held[two]

    def note_hand(self, role: int, solid_gains: int) -> None:
        seat = self.seat[role]
        for pattern in range(2):
            count = min(self.table.hand[enc.hand_slot(seat, pattern ^ self.swapped)], MOST_COUNTED)
            self.note(HAND_ROWS + (role * 2 + pattern) * (MOST_COUNTED + 1) + count)
        row = self.table.gaps[seat]
        if row == UNLAID:
            gains = enc.solid_gains(solid_gains, self.table.colour[seat])
            row = 9 + (gains >> 4 & 1) + (gains >> 5 & 1) + 3 * (gains >> 1 & 1)
        self.note(SOLID_ROWS + role * 16 + row)
