"""The moves of each ply, handed out most promising first.

Alpha-beta needs one good move at half of its nodes, so moves are picked one by one, not sorted. A
move's priority is what it does to the hexagons at its corners and next door, and then how often it
has cut the search short before.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.table import filled

FIRST = 1 << 28
"""The priority of the move that the transposition table suggests."""
COMPLETE = 700
"""A hexagon that the move completes."""
READY = 850
"""A cell next door in which a hexagon lacks one tile."""
STARTED = 200
"""A cell next door in which one lacks two."""
KILLER = 120
"""The move that last cut the search short at this ply."""
MOST_HISTORY = 200
HISTORY_PACE = 6
"""Each success or failure moves a history 1 part in this many towards its limit."""
HISTORY_MASK = (1 << 15) - 1


class MovePicker:
    def __init__(self, table: SearchPosition, depth: int) -> None:
        self.table = table
        self.room = table.most_moves()
        plies = depth + 1
        self.moves = filled(plies * self.room)
        self.priority = filled(plies * self.room)
        self.ends = filled(plies)  # the moves of a ply lie from ply * room up to ends[ply]
        self.killers = filled(plies)
        self.covering = self.table.covering
        self.row = self.held = self.rival_row = self.rival_held = 0
        self.history = filled(HISTORY_MASK + 1)  # by move and seat, folded

    def clear(self) -> None:
        table = self.table
        seat = table.movers[table.ply]
        rival = table.root if seat != table.root else (seat + 1) % table.seats
        self.row, self.held = table.colour[seat] * 64, table.held[seat]
        self.rival_row, self.rival_held = table.colour[rival] * 64, table.held[rival]
        self.ends[table.ply] = table.ply * self.room

    def add_all(self, hint: int) -> None:
        table = self.table
        self.clear()
        for i in range(table.list_playable(table.movers[table.ply])):
            self.add(table.listed[i], table.listed_faces[i], hint)

    def add(self, cell: int, faces: int, hint: int) -> None:
        table = self.table
        seat, killer = table.movers[table.ply], self.killers[table.ply]
        sides = 0  # those with a neighbour that some face fits
        for k in range(6):
            near = cell + table.step[k]
            sides |= ((table.face[near] < 0) & (table.fits[table.needs[near]] != 0)) << k
        before = self.next_door(cell, sides, -1)
        ready = table.marks[cell] & table.marks[cell] >> 6
        end = self.ends[table.ply]
        while faces:
            face = table.lowest[faces & 255] if faces & 255 else 8 + table.lowest[faces >> 8]
            faces &= faces - 1
            move = enc.move_of(cell, face)
            priority = COMPLETE * self.balance(1 << face, ready)
            priority += self.next_door(cell, sides, face) - before
            priority += self.history[(move * 3 + seat) & HISTORY_MASK] + KILLER * (move == killer)
            self.moves[end] = move
            self.priority[end] = FIRST if move == hint else priority
            end += 1
        self.ends[table.ply] = end

    def next_door(self, cell: int, sides: int, face: int) -> int:
        """The worth of the cells across `sides`, with `face` in `cell` unless that is -1."""
        table = self.table
        worth = 0
        while sides:
            k = table.lowest[sides]
            sides &= sides - 1
            needs, marks = table.needs[cell + table.step[k]], table.marks[cell + table.step[k]]
            if face >= 0:
                needs += table.side_needs[face * 6 + k]
                marks += table.side_marks[face * 6 + k]
            faces = table.fits[needs]
            worth += STARTED * self.balance(faces, (marks ^ marks >> 6) & 63)
            if marks & marks >> 6:
                worth += READY * self.balance(faces, marks & marks >> 6)
        return worth

    def balance(self, faces: int, corners: int) -> int:
        """1 if the mover holds one of `faces` to cover one of `corners`, less 1 if a rival does."""
        ours = faces & self.held & self.covering[self.row + corners]
        theirs = faces & self.rival_held & self.covering[self.rival_row + corners]
        return (ours != 0) - (theirs != 0)

    def pick(self, index: int) -> int:
        """Bring the best of the moves from `index` on to that place, and return it."""
        best = index
        for i in range(index + 1, self.ends[self.table.ply]):
            if self.priority[i] > self.priority[best]:
                best = i
        self.moves[index], self.moves[best] = self.moves[best], self.moves[index]
        self.priority[index], self.priority[best] = self.priority[best], self.priority[index]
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
