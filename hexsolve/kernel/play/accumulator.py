"""The network at work on a position, updated move by move. network.py describes the network.

A move changes the levels of the few open cells within two steps of it. Those are pushed on a stack
with the new sums, so taking the move back costs no arithmetic. Nothing is done until it is asked
for: a search calls `update` before it tries the moves of a position, so that each is one step away.
The same states in and around a cell keep turning up, so their levels are kept and used again.
"""

from array import array

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play import vectors
from hexsolve.kernel.play.network import (
    COUNTS,
    HAND_ROWS,
    HEAD_ROWS,
    KINDS_ROWS,
    MARGIN_ROWS,
    PHASES,
    SOLID_ROWS,
    Network,
    views,
)
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.vectors import UNITS
from hexsolve.kernel.table import filled, ints, zeros

NEARBY = 19
"""A cell, and those within two steps."""
KEPT = 1 << 13
"""How many cells' levels are kept, before all are dropped to make room."""


def phase(left: int) -> int:
    return left >> 1 if left < 12 else min(6 + (left - 12 >> 3), PHASES - 1)


class Accumulator:
    def __init__(self, table: SearchPosition, weights: Network) -> None:
        self.table = table
        self.states = self.table.states
        self.cell_weights, self.head_weights = weights.cells, weights.head
        self.avx2 = vectors.has_avx2()
        self.shapes = (len(weights.cells) // UNITS - KINDS_ROWS) // 7
        seats = self.table.seats
        self.views = views(tuple([self.table.colour[seat] for seat in range(seats)]))
        self.swapped = [0, 0, 0]  # by seat: whether its view exchanges the patterns
        for seat in range(seats):
            step = self.table.colour[(seat + 1) % seats] - self.table.colour[seat]
            self.swapped[seat] = (step + 3) % 3 == 2
        steps = [self.table.step[k] for k in range(6)]
        self.nearby = ints(dict.fromkeys([0, *steps, *(a + b for a in steps for b in steps)]))
        self.width = UNITS * seats

        # A frame is a position that has been worked out. Frame 0 has no cells and no position.
        frames = self.table.ply + self.table.left + 2
        self.frame = 0
        self.plies, self.held = filled(frames, -1), filled(frames, -1)
        self.ends = filled(frames)  # of the stack
        self.sums = array("H", [0]) * (frames * self.width)
        self.path = filled(frames)  # the moves that lead to the last frame
        # The stack: a cell, and where its old and new levels begin.
        room = frames * (len(self.table.frontier) + NEARBY)
        self.cells, self.changes = zeros("i", room), zeros("i", 2 * room)
        self.place = filled(self.table.size)  # by cell: where its levels begin
        # The levels, of which the first are nil, and a hash table of where each cell's begin.
        self.levels = zeros("B", (KEPT + len(self.table.frontier) + NEARBY) * self.width)
        self.kept, self.drops, self.salt = 1, 0, 0
        self.kept_keys, self.kept_places = zeros("q", KEPT), zeros("i", KEPT)

        self.around = [0] * 6
        self.cell_rows, self.head_rows = [0] * 24, [0] * 16
        self.outputs = [0, 0]

    def update(self) -> None:
        ply, shared = self.table.ply, 0
        while shared < ply and self.path[shared] == self.table.path[shared]:
            shared += 1
        if self.kept > KEPT:
            self.pop(-1)
            self.kept, self.drops = 1, self.drops + 1
        self.pop(shared)
        if self.plies[self.frame] == ply:
            return
        for i in range(shared, ply):
            self.path[i] = self.table.path[i]
        self.push()

    def pop(self, ply: int) -> None:
        """Take back the frames beyond that ply."""
        while self.plies[self.frame] > ply:
            self.frame -= 1
            for i in range(self.ends[self.frame], self.ends[self.frame + 1]):
                self.place[self.cells[i]] = self.changes[2 * i]

    def push(self) -> None:
        """Make a frame of the position on the table."""
        below, frame, ply = self.frame, self.frame + 1, self.table.ply
        self.frame, self.plies[frame], self.held[frame] = frame, ply, 0
        for seat in range(self.table.seats):
            self.held[frame] = self.held[frame] << 3 | enc.kinds_of(self.table.held[seat])
        first = end = self.ends[below]
        if self.plies[below] == ply - 1 and self.held[below] == self.held[frame]:
            centre = enc.move_cell(self.path[ply - 1])
            for i in range(7):  # no branches: they could not be foreseen
                self.cells[end] = centre + self.nearby[i]
                end += self.counts(centre + self.nearby[i])
            for i in range(7, NEARBY):  # these are open if they were
                self.cells[end] = centre + self.nearby[i]
                end += self.place[centre + self.nearby[i]] != 0
        else:
            for i in range(self.table.frontier_size):
                self.cells[end] = self.table.frontier[i]
                end += self.counts(self.table.frontier[i])
        self.ends[frame] = end
        self.salt = machine.wrapped((self.drops << 9 | self.held[frame]) * self.table.hand_keys[0])
        for i in range(first, end):
            cell = self.cells[i]
            place = self.place_of(cell) if self.state_of(cell) > enc.CLOSED else 0
            self.changes[2 * i], self.changes[2 * i + 1] = self.place[cell], place
            self.place[cell] = place
        vectors.exchange(
            self.avx2,
            self.sums,
            frame * self.width,
            below * self.width,
            self.levels,
            self.changes,
            2 * first,
            end - first,
            self.table.seats,
        )

    def place_of(self, cell: int) -> int:
        """Where the levels of an open cell begin. They are worked out unless they were kept."""
        key = machine.wrapped(self.salt + self.table.local_key(cell))
        slot = key >> 40 & KEPT - 1
        if self.kept_keys[slot] != key:
            place = self.kept * self.width
            self.kept_keys[slot], self.kept_places[slot], self.kept = key, place, self.kept + 1
            self.note_kinds()
            self.note_cell(cell)
            vectors.cell_levels(
                self.avx2, self.levels, place, self.cell_weights, self.cell_rows, self.table.seats
            )
        return self.kept_places[slot]

    def state_of(self, cell: int) -> int:
        """`CLOSED` too if no tile left fits."""
        state = self.table.state[cell]
        return enc.CLOSED + (self.states.fits[state] & self.table.supply != 0) * (
            state - enc.CLOSED
        )

    def counts(self, cell: int) -> int:
        """1 if the cell has levels now, or had in the last frame."""
        return (self.state_of(cell) > enc.CLOSED) | (self.place[cell] != 0)

    def note_kinds(self) -> None:
        """Set the row that all cells share, for each viewer."""
        seats = self.table.seats
        for viewer in range(seats):
            row = 0
            for role in range(seats):
                kinds = enc.kinds_of(self.table.held[enc.seat_after(viewer, role, seats)])
                row += (kinds & 4 | (kinds & 3) * 5 >> self.swapped[viewer] & 3) << 3 * role
            self.cell_rows[8 * viewer + 7] = 7 * self.shapes + row

    def note_cell(self, cell: int) -> None:
        """Set a cell's own row and its neighbours', for each viewer."""
        for k in range(6):
            self.around[k] = 8 * self.state_of(cell + self.table.step[k])
        own = 8 * self.table.state[cell]
        for viewer in range(self.table.seats):
            view = 8 * self.states.count * viewer
            turn = self.views[view + own + 7]
            self.cell_rows[8 * viewer + 6] = 6 * self.shapes + self.views[view + own + 6]
            for k in range(6):
                shape = self.views[view + self.around[enc.turned(k, turn)] + turn]
                self.cell_rows[8 * viewer + k] = k * self.shapes + shape

    def note_counts(self) -> int:
        """Set the rows of the head, and return how many there are."""
        mover, seats = self.table.mover, self.table.seats
        for role in range(seats):
            seat, row = enc.seat_after(mover, role, seats), HAND_ROWS + 3 * COUNTS * role
            one = self.table.hand[enc.hand_slot(seat, self.swapped[mover])]
            two = self.table.hand[enc.hand_slot(seat, 1 - self.swapped[mover])]
            tiles = one + two + self.table.hand[enc.hand_slot(seat, enc.SOLID)]
            self.head_rows[4 * role] = row + min(one, COUNTS - 1)
            self.head_rows[4 * role + 1] = row + COUNTS + min(two, COUNTS - 1)
            self.head_rows[4 * role + 2] = row + 2 * COUNTS + min(tiles, COUNTS - 1)
            self.head_rows[4 * role + 3] = SOLID_ROWS + 9 * role + self.table.gaps[seat]
        for rival in range(seats - 1):
            lead = self.table.score(mover) - self.table.score(
                enc.seat_after(mover, rival + 1, seats)
            )
            margin = min(max(lead, -COUNTS), COUNTS - 1)
            self.head_rows[4 * seats + rival] = MARGIN_ROWS + (2 * rival + 1) * COUNTS + margin
        return 5 * seats - 1

    def run(self) -> None:
        """Set `outputs`. The game must not be over."""
        self.update()
        mixing = UNITS * HEAD_ROWS
        reading = mixing + UNITS * (self.width + 2 * phase(self.table.left))
        self.note_counts()
        vectors.head(
            self.avx2,
            self.outputs,
            self.sums,
            self.frame * self.width,
            self.table.mover,
            self.head_weights,
            mixing,
            reading,
            self.head_rows,
            self.table.seats,
        )

    def inputs(self) -> tuple[list[int], list[int]]:
        """What `run` sees, for training. First the states around each open cell and its own. Then
        the phase, by role its colour and its row of kinds, and the head's rows."""
        states = []
        for i in range(self.table.frontier_size):
            cell = self.table.frontier[i]
            if self.state_of(cell) > enc.CLOSED:
                for k in range(6):
                    states.append(self.state_of(cell + self.table.step[k]))
                states.append(self.table.state[cell])
        mover, seats = self.table.mover, self.table.seats
        facts = [phase(self.table.left)]
        self.note_kinds()
        for role in range(seats):
            seat = enc.seat_after(mover, role, seats)
            facts += [self.table.colour[seat], self.cell_rows[8 * seat + 7]]
        return states, facts + [self.head_rows[i] for i in range(self.note_counts())]
