"""Alpha-beta to the end of the game, asking only whether a value reaches a target.

Values span a handful of hexagons, so a few such questions find one exactly, and each is far
cheaper than a search with a wide window. Nothing is pruned on a guess.
"""

from hexsolve.kernel.play.bounds import Bounds
from hexsolve.kernel.play.move_picker import MovePicker
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.kernel.play.values import INFINITE

REMEMBER_FROM = 3
"""Tiles left. With fewer, a position is quicker to solve than to fetch from memory."""
LOOK_UP_FROM = 6
"""Tiles left. With fewer, looking up every move costs more than it saves."""
CERTAIN = 1 << 29


class Prover:
    def __init__(self, table: SearchPosition) -> None:
        self.table = table
        self.bounds = Bounds(table)
        self.picker = MovePicker(table, table.left)
        self.tt = TranspositionTable()

    def after(self, move: int, target: int) -> int:
        """For the side of `move`: a floor of its value if that reaches `target`, else a ceiling."""
        table = self.table
        seat = table.movers[table.ply]
        mover = table.advance(move)
        if mover < 0:
            value = table.lead(seat)
        elif table.allied(seat, mover):
            value = self.search(target)
        else:
            value = -self.search(1 - target)
        table.retreat()
        return value

    def search(self, target: int) -> int:
        table, tt, picker = self.table, self.tt, self.picker
        seat = table.movers[table.ply]
        self.bounds.take_stock()
        floor = self.bounds.floor(seat, target)
        if floor >= target:
            return floor
        if table.seats > 2:
            ceiling = -self.bounds.floor_of_three(seat != table.root, 1 - target)
            if ceiling < target:
                return ceiling
        key = table.position_key()
        low, high, hint = -INFINITE, INFINITE, 0
        if table.left >= REMEMBER_FROM and tt.probe(key):
            low, high, hint = tt.low, tt.high, tt.move
            if low >= target:
                return low
            if high < target:
                return high

        best = self.list_hopeful(seat, target, hint)
        first, last = table.ply * picker.room, picker.ends[table.ply]
        if table.left >= LOOK_UP_FROM:
            self.look_up(first, last, target)
        for i in range(first, last):
            move = picker.pick(i)
            best = max(best, self.after(move, target))
            if best >= target:
                picker.reward(i)
                hint = move
                break
        if table.left >= REMEMBER_FROM:
            if best >= target:
                tt.store(key, table.left, best, high, hint)
            else:
                tt.store(key, table.left, low, best, hint)
        return best

    def list_hopeful(self, seat: int, target: int, hint: int) -> int:
        """List the moves that might reach `target`, and return a ceiling for all the others."""
        table, bounds = self.table, self.bounds
        if not bounds.prepare_ceilings(seat, target):
            self.picker.add_all(hint)
            return -INFINITE
        self.picker.clear()
        for i in range(table.list_playable(seat)):
            faces = bounds.hopeful(table.listed[i], table.listed_faces[i], target)
            if faces:
                self.picker.add(table.listed[i], faces, hint)
        return bounds.dropped

    def look_up(self, first: int, last: int, target: int) -> None:
        """Put first a move that leads to a position already known to reach `target`."""
        table, tt, picker = self.table, self.tt, self.picker
        seat = table.movers[table.ply]
        allied = table.allied(seat, (seat + 1) % table.seats)
        for i in range(first, last):
            tt.probe(table.key_after(picker.moves[i]))
            if (tt.low if allied else -tt.high) >= target:
                picker.priority[i] = CERTAIN
                return

    def proved_move(self) -> int:
        """The move that last reached a target here, or 0."""
        self.tt.probe(self.table.position_key())
        return self.tt.move
