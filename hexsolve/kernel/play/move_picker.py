"""The moves of each ply, handed out most promising first.

Alpha-beta needs one good move at half of its nodes, so moves are picked one by one, not sorted. A
move's priority is what it does to the worth of its cell and those next door, and then how often it
has cut the search short before.
"""

from array import array

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play.cell_worth import (
    HEXAGON_MADE,
    HISTORY,
    LARGER_PILE,
    LAST_OF_PATTERN,
    SOLID_LAID,
    CellWorth,
)
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.table import filled, zeros

FIRST = 1 << 28
"""The priority of the move that the transposition table suggests."""
DEFERRED = -FIRST
"""The priority of a move which another thread was searching."""
HISTORY_PACE = 6
"""Each success or failure moves a history 1 part in this many towards its limit."""
HISTORY_MASK = (1 << 15) - 1
MEMO_MASK = (1 << 12) - 1


class MovePicker:
    def __init__(self, table: SearchPosition, worths: CellWorth, selfish: bool = False) -> None:
        """If `selfish`, rivals play for themselves and not against the root."""
        self.table, self.worths, self.selfish = table, worths, selfish
        self.states = self.table.states
        self.known = self.worths.known
        plies = table.ply + table.left + 1
        self.choices = array("q", [0]) * (plies * self.table.room)
        self.ends = filled(plies)
        self.history = filled(HISTORY_MASK + 1)  # by move and seat, folded
        # By seat, for the moves being added: its column of worths, and how much it counts.
        self.column = [0, 0, 0]
        self.weight = [0, 0, 0]
        self.scoring = [0, 0, 0]  # and the same for a hexagon
        self.spending = [0, 0, 0]  # by kind: the priority of laying such a tile
        self.most_history = 0
        # The same states in and around a cell keep turning up, so what each face is worth there is
        # kept. The key includes the `outlook`, which stands for the columns and weights.
        self.outlook = 0
        self.memo_keys, self.memo = zeros("q", MEMO_MASK + 1), zeros("h", 16 * (MEMO_MASK + 1))

    def first(self) -> int:
        return self.table.ply * self.table.room

    def end(self) -> int:
        return self.ends[self.table.ply]

    def clear(self) -> None:
        mover, root, leader = self.table.mover, self.table.root, -1
        for seat in range(self.table.seats):
            if seat != root and (leader < 0 or self.table.made[seat] > self.table.made[leader]):
                leader = seat
        teamed = self.table.seats == 3 and mover != root and not self.selfish
        self.outlook = mover
        for seat in range(self.table.seats):
            hostile = seat != mover if self.selfish else not self.table.allied(seat, mover)
            role, kinds = 2 * teamed + hostile, enc.kinds_of(self.table.held[seat])
            opponent = self.table.colour[leader if seat == root else root]
            self.column[seat] = self.worths.column(role, self.table.colour[seat], opponent, kinds)
            if seat == (mover if self.selfish else root) or self.table.seats == 2:
                self.weight[seat] = 4
            elif self.selfish:
                self.weight[seat] = 2
            else:
                self.weight[seat] = 1 if self.table.made[seat] < self.table.made[leader] else 3
            self.scoring[seat] = self.weight[seat] * self.worths.weight(role, HEXAGON_MADE)
            self.outlook = machine.wrapped(
                (self.outlook + self.column[seat] + self.weight[seat]) * self.table.hand_keys[seat]
            )
        role = 2 * teamed
        for pattern in range(2):
            last = self.worths.weight(role, LAST_OF_PATTERN) * self.is_last(pattern)
            larger = self.worths.weight(role, LARGER_PILE) * self.pile_lead(pattern)
            self.spending[pattern] = last + larger
        self.spending[enc.SOLID] = self.worths.weight(role, SOLID_LAID)
        self.most_history = abs(self.worths.weight(role, HISTORY))
        self.ends[self.table.ply] = self.first()

    def is_last(self, pattern: int) -> bool:
        return self.table.hand[enc.hand_slot(self.table.mover, pattern)] == 1

    def pile_lead(self, pattern: int) -> int:
        own = self.table.hand[enc.hand_slot(self.table.mover, pattern)]
        other = self.table.hand[enc.hand_slot(self.table.mover, 1 - pattern)]
        return min(max(own - other, -3), 3)

    def add_all(self, hint: int) -> None:
        self.clear()
        for i in range(self.table.find_playable(self.table.mover)):
            self.add(self.table.playable[i], self.table.playable_faces[i], hint)

    def listed(self, hint: int = 0) -> list[tuple[int, int]]:
        """Each move with its priority, in order."""
        self.add_all(hint)
        return [(self.pick(i), self.priority(i)) for i in range(self.first(), self.end())]

    def add(self, cell: int, faces: int, hint: int) -> None:
        key = machine.wrapped(self.outlook + self.table.local_key(cell))
        slot = key >> 40 & MEMO_MASK
        if self.memo_keys[slot] != key:
            self.memo_keys[slot] = key
            self.weigh(cell, 16 * slot)
        end = self.ends[self.table.ply]
        while faces:
            face = machine.lowest_bit(faces)
            faces &= faces - 1
            move = enc.move_of(cell, face)
            priority = self.memo[16 * slot + face] + self.history[self.history_slot(move)]
            priority += self.spending[enc.face_kind(face)]
            self.choices[end] = enc.choice_of(move, FIRST if move == hint else priority)
            end += 1
        self.ends[self.table.ply] = end

    def weigh(self, cell: int, row: int) -> None:
        """Note in that `row` of the memo what each of the mover's faces does in `cell`."""
        state = self.table.state[cell]
        before = self.worth(state)
        for k in range(6):
            before += self.worth(self.table.state[cell + self.table.step[k]])
        faces = self.table.legal_faces(cell, self.table.mover)
        while faces:
            face = machine.lowest_bit(faces)
            faces &= faces - 1
            worth = -before
            for k in range(6):
                near = self.table.state[cell + self.table.step[k]] * enc.TOUCHES
                worth += self.worth(self.states.after[near + self.states.touch[face * 6 + k]])
            for seat in range(self.table.seats if self.states.tally[state] else 0):
                made = self.table.completed(state, face, self.table.colour[seat])
                worth += self.scoring[seat] * made
            self.memo[row + face] = worth >> 2

    def worth(self, state: int) -> int:
        worth = self.worth_to(0, state) + self.worth_to(1, state)
        return worth + self.worth_to(2, state) if self.weight[2] else worth

    def worth_to(self, seat: int, state: int) -> int:
        worth = self.known[self.column[seat] + state]
        if worth == 0:
            worth = self.worths.work_out(self.column[seat], state)
        return self.weight[seat] * worth

    def history_slot(self, move: int) -> int:
        return (move * 3 + self.table.mover) & HISTORY_MASK

    def move(self, index: int) -> int:
        return enc.choice_move(self.choices[index])

    def priority(self, index: int) -> int:
        return enc.choice_priority(self.choices[index])

    def rank(self, index: int) -> int:
        """The priority that a move had before it was put off, if it was."""
        priority = self.priority(index)
        return priority - DEFERRED if priority < DEFERRED // 2 else priority

    def prioritize(self, index: int, priority: int) -> None:
        self.choices[index] = enc.choice_of(self.move(index), priority)

    def pick(self, index: int) -> int:
        """Bring the best of the moves from `index` on to that place, and return it."""
        best, choice = index, self.choices[index]
        for i in range(index + 1, self.end()):
            best += (i - best) * (self.choices[i] > choice)
            choice = max(choice, self.choices[i])
        self.choices[best] = self.choices[index]
        self.choices[index] = choice
        return enc.choice_move(choice)

    def defer(self, index: int) -> bool:
        """Put a move off until the others are done, unless it is the first or was put off."""
        if index == self.first() or self.priority(index) < DEFERRED // 2:
            return False
        self.prioritize(index, DEFERRED + self.priority(index))
        return True

    def reward(self, index: int) -> None:
        """Note that the move at `index` cut the search short, and that those before it did not."""
        for i in range(self.first(), index):
            slot = self.history_slot(self.move(i))
            self.history[slot] -= (self.most_history + self.history[slot]) // HISTORY_PACE
        slot = self.history_slot(self.move(index))
        self.history[slot] += (self.most_history - self.history[slot]) // HISTORY_PACE
