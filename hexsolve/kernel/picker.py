"""The moves of each ply, handed out most promising first.

Alpha-beta needs one good move at half of its nodes, so moves are picked one by one, not sorted. A
move's promise is what it does to the hexagons at its corners and next door, and then how often it
has cut the search short before.
"""

from hexsolve.kernel.outlook import Outlook
from hexsolve.kernel.table import filled

FIRST = 1 << 28
"""The promise of the move that the transposition table suggests."""
COMPLETES = 1000
CONTINUES = 800
BLOCKS = 700
KILLER = 300
MOST_HISTORY = 512
HISTORY_PACE = 64
HISTORY_MASK = (1 << 15) - 1


class Picker:
    def __init__(self, table: Outlook) -> None:
        self.table = table
        self.room = table.most_moves()
        plies = table.left + 1
        self.moves = filled(plies * self.room)
        self.promise = filled(plies * self.room)
        self.ends = filled(plies)  # the moves of a ply lie from ply * room up to ends[ply]
        self.killers = filled(plies)
        self.history = filled(HISTORY_MASK + 1)  # by move and seat, folded

    def clear(self) -> None:
        self.ends[self.table.ply] = self.table.ply * self.room

    def add_all(self, hint: int) -> None:
        table = self.table
        self.clear()
        for i in range(table.opens[table.ply], table.opens[table.ply + 1]):
            faces = table.legal_faces(table.open[i], table.movers[table.ply])
            if faces:
                self.add(table.open[i], faces, hint)

    def add(self, cell: int, faces: int, hint: int) -> None:
        table = self.table
        ply = table.ply
        seat = table.movers[ply]
        end = self.ends[ply]
        while faces:
            face = table.lowest[faces & 255] if faces & 255 else 8 + table.lowest[faces >> 8]
            faces &= faces - 1
            move = cell * 16 + face
            promise = self.effect(cell, face, seat) + self.history[(move * 3 + seat) & HISTORY_MASK]
            if move == self.killers[ply]:
                promise += KILLER
            self.moves[end] = move
            self.promise[end] = FIRST if move == hint else promise
            end += 1
        self.ends[ply] = end

    def effect(self, cell: int, face: int, seat: int) -> int:
        table = self.table
        effect = 0
        for other in range(table.seats):
            colour = table.colour[other]
            worth = 0
            if table.completing(cell, colour) >> face & 1:
                worth = COMPLETES
            for k in range(6):
                near = cell + table.step[k]
                if table.face[near] < 0:
                    marks = table.marks[near] + table.side_marks[face * 6 + k]
                    if marks & marks >> 6:
                        held = table.held[other]
                        needs = table.needs[near]
                        before = table.fits[needs] & held & table.completing(near, colour)
                        after = table.fits[needs + table.side_needs[face * 6 + k]] & held
                        after &= table.covering[colour * 64 + (marks & marks >> 6)]
                        if after and not before:
                            worth += CONTINUES
                        elif before and not after:
                            worth -= BLOCKS
            effect += worth if table.allied(seat, other) else -worth
        return effect

    def pick(self, index: int) -> int:
        """Bring the best of the moves from `index` on to that place, and return it."""
        best = index
        for i in range(index + 1, self.ends[self.table.ply]):
            if self.promise[i] > self.promise[best]:
                best = i
        self.moves[index], self.moves[best] = self.moves[best], self.moves[index]
        self.promise[index], self.promise[best] = self.promise[best], self.promise[index]
        return self.moves[index]

    def reward(self, index: int) -> None:
        """Note that the move at `index` cut the search short, and that those before it did not."""
        table = self.table
        seat = table.movers[table.ply]
        self.killers[table.ply] = self.moves[index]
        for i in range(table.ply * self.room, index):
            slot = (self.moves[i] * 3 + seat) & HISTORY_MASK
            self.history[slot] -= (MOST_HISTORY + self.history[slot]) // HISTORY_PACE
        slot = (self.moves[index] * 3 + seat) & HISTORY_MASK
        self.history[slot] += (MOST_HISTORY - self.history[slot]) // HISTORY_PACE
