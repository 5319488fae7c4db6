"""The search for forced kills: can the mover spoil one hexagon, whatever the others do?

Only a tile in or beside one of the hexagon's empty cells can change its fate, so the mover's last
move is sought there alone. Every earlier move is tried, as a move far away can force the play.
"""

from hexsolve.game.hexes import corner_numbers
from hexsolve.game.tiles import COLOURS, Hexagon
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.kernel.table import filled, ints

MEGABYTES = 16


class KillSearch:
    def __init__(self, table: SearchPosition, hexagon: Hexagon) -> None:
        self.table = table
        self.tt = TranspositionTable(MEGABYTES)
        self.cells = ints(map(table.cell_index, hexagon.cells))
        row = COLOURS.index(hexagon.colour) * 6
        self.covers = ints(enc.COVERING[row + k] for k in corner_numbers(hexagon.cells))
        # Dead is judged by the tiles that are left now, not by those left later.
        self.faces = self.table.supply
        self.rwb = self.rbw = 0
        for seat in range(self.table.seats):
            self.rwb += self.table.hand[enc.hand_slot(seat, enc.RWB)]
            self.rbw += self.table.hand[enc.hand_slot(seat, enc.RBW)]
        self.near = filled(table.size)
        for i in range(3):
            if self.table.face[self.cells[i]] < 0:
                self.near[self.cells[i]] = 1
                for k in range(6):
                    self.near[self.cells[i] + self.table.step[k]] = 1

    def is_complete(self) -> bool:
        for i in range(3):
            face = self.table.face[self.cells[i]]
            if face < 0 or not self.covers[i] >> face & 1:
                return False
        return True

    def is_killed(self) -> bool:
        """Whether the hexagon is spoiled or dead. A started one has at most two empty cells."""
        table = self.table
        first = 0
        for i in range(3):
            cell = self.cells[i]
            if table.face[cell] >= 0:
                if not self.covers[i] >> table.face[cell] & 1:
                    return True
                continue
            faces = table.states.fits[table.state[cell]] & self.covers[i] & self.faces
            if faces == 0:
                return True
            if first and self.is_one_tile(first | faces):
                return True
            first = faces
        return False

    def is_one_tile(self, faces: int) -> bool:
        """Whether `faces` are all of one kind, of which just one tile is left."""
        if faces & ~enc.RWB_FACES == 0:
            return self.rwb == 1
        if faces & ~enc.RBW_FACES == 0:
            return self.rbw == 1
        return faces & enc.MULTICOLOUR_FACES == 0

    def kills_after(self, move: int, turns: int) -> bool:
        """Whether the kill is forced after `move`, with `turns` own moves from it on."""
        table = self.table
        own = table.mover == table.root
        table.advance(move)
        if table.stopped:
            table.check()
        forced = True if own and self.is_killed() else self.is_forced(turns - own)
        table.retreat()
        return forced

    def is_forced(self, turns: int) -> bool:
        table = self.table
        if turns == 0 or table.mover < 0 or self.is_complete():
            return False
        key = table.moves_key()
        entry = self.tt.probe(key)
        too_few, enough = enc.entry_low(entry), enc.entry_high(entry)
        if not too_few < turns < enough:
            return turns >= enough
        if table.mover == table.root:
            anywhere = turns > 1 or self.is_killed()
            forced = self.finds(True, 1, turns) or (anywhere and self.finds(True, 0, turns))
        else:
            forced = not (self.finds(False, 1, turns) or self.finds(False, 0, turns))
        too_few, enough = (too_few, turns) if forced else (turns, enough)
        self.tt.store(key, enc.entry_of(0, turns, too_few, enough))
        if turns > 1 and self.tt.is_crowded():
            self.tt.grow()
        return forced

    def finds(self, forced: bool, near: int, turns: int) -> bool:
        """Whether some move, near the hexagon or else far from it, has that result."""
        table = self.table
        for i in range(table.frontier_size):
            cell = table.frontier[i]
            if self.near[cell] == near:
                faces = table.legal_faces(cell, table.mover)
                for face in range(enc.FACE_COUNT):
                    if (
                        faces >> face & 1
                        and self.kills_after(enc.move_of(cell, face), turns) == forced
                    ):
                        return True
        return False
