"""The moves of each ply, handed out most promising first.

Alpha-beta needs one good move at half of its nodes, so moves are picked one by one, not sorted. A
move's priority is what it does to the worth of its cell and those next door, and then how often it
has cut the search short before.
"""

from array import array

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.table import filled

FIRST = 1 << 28
"""The priority of the move that the transposition table suggests."""
DEFERRED = -FIRST
"""That of a move which another thread was searching."""
COMPLETE = 1750
"""A hexagon that the move completes. Scoring before preparing to score keeps proofs small."""
KILLER = 120
"""The move that last cut the search short at this ply."""
MOST_HISTORY = 200
HISTORY_PACE = 6
"""Each success or failure moves a history 1 part in this many towards its limit."""
HISTORY_MASK = (1 << 15) - 1


class MovePicker:
    def __init__(self, table: SearchPosition, selfish: bool = False) -> None:
        """If `selfish`, rivals play for themselves and not against the root."""
        self.table, self.selfish = table, selfish
        self.states = self.table.states
        plies = table.ply + table.left + 1
        self.choices = array("q", [0]) * (plies * self.table.room)
        self.ends = filled(plies)
        self.killers = filled(plies)
        self.history = filled(HISTORY_MASK + 1)  # by move and seat, folded
        # By seat, for the moves being added: its place in a state's worths, and how much it counts.
        self.column = [0, 0, 0]
        self.weight = [0, 0, 0]
        self.rows = [0] * 6  # of `after`, for the neighbours of a cell

    def first(self) -> int:
        return self.table.ply * self.table.room

    def end(self) -> int:
        return self.ends[self.table.ply]

    def clear(self) -> None:
        mover, root, leader = self.table.mover, self.table.root, -1
        for seat in range(self.table.seats):
            if seat != root and (leader < 0 or self.table.made[seat] > self.table.made[leader]):
                leader = seat
        for seat in range(self.table.seats):
            kinds = enc.kinds_of(self.table.held[seat])
            self.column[seat] = enc.worth_slot(0, self.table.colour[seat], kinds)
            if self.selfish:
                self.weight[seat] = 4 if seat == mover else -2
            else:
                behind = seat != root and self.table.made[seat] < self.table.made[leader]
                weight = 4 if seat == root or self.table.seats == 2 else 1 if behind else 3
                self.weight[seat] = weight if self.table.allied(seat, mover) else -weight
        self.ends[self.table.ply] = self.first()

    def add_all(self, hint: int) -> None:
        self.clear()
        for i in range(self.table.frontier_size):
            cell = self.table.frontier[i]
            slot = enc.colour_slot(self.table.state[cell], self.table.colour[self.table.mover])
            faces = self.states.legal[slot] & self.table.held[self.table.mover]
            if faces:
                self.add(cell, faces, hint)

    def add(self, cell: int, faces: int, hint: int) -> None:
        state, ply = self.table.state[cell], self.table.ply
        before = self.worth(state)
        for k in range(6):
            near = self.table.state[cell + self.table.step[k]]
            before += self.worth(near)
            self.rows[k] = near * enc.TOUCHES
        end = self.ends[ply]
        while faces:
            face = machine.lowest_bit(faces)
            faces &= faces - 1
            worth = -before
            for k in range(6):
                near = self.states.after[self.rows[k] + self.states.touch[face * 6 + k]]
                worth += self.worth(near)
            if self.states.tally[state]:
                for seat in range(self.table.seats):
                    made = self.table.completed(state, face, self.table.colour[seat])
                    worth += COMPLETE * self.weight[seat] * made
            move = enc.move_of(cell, face)
            priority = (worth >> 2) + self.history[self.history_slot(move)]
            priority += KILLER * (move == self.killers[ply])
            self.choices[end] = enc.choice_of(move, FIRST if move == hint else priority)
            end += 1
        self.ends[ply] = end

    def worth(self, state: int) -> int:
        row = enc.worth_slot(state, 0, 0)
        worth = self.weight[0] * self.states.worth[row + self.column[0]]
        worth += self.weight[1] * self.states.worth[row + self.column[1]]
        if self.weight[2]:
            worth += self.weight[2] * self.states.worth[row + self.column[2]]
        return worth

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
            if self.choices[i] > choice:
                best, choice = i, self.choices[i]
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
        self.killers[self.table.ply] = self.move(index)
        for i in range(self.first(), index):
            slot = self.history_slot(self.move(i))
            self.history[slot] -= (MOST_HISTORY + self.history[slot]) // HISTORY_PACE
        slot = self.history_slot(self.move(index))
        self.history[slot] += (MOST_HISTORY - self.history[slot]) // HISTORY_PACE
