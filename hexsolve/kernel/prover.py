"""Alpha-beta to the end of the game, asking only whether a value reaches a target.

Values span a handful of hexagons, so a few such questions find one exactly, and each is far
cheaper than a search with a wide window. Nothing is pruned on a guess: estimates only order moves.
"""

from hexsolve.kernel.bounds import Bounds
from hexsolve.kernel.estimator import Estimator
from hexsolve.kernel.memory import Memory
from hexsolve.kernel.outlook import Outlook
from hexsolve.kernel.picker import Picker
from hexsolve.kernel.values import INFINITE

REMEMBER_FROM = 4
SCOUT_FROM = 7
SCOUT_STEP = 2


class Prover:
    def __init__(self, table: Outlook, estimator: Estimator) -> None:
        self.table = table
        self.estimator = estimator
        self.bounds = Bounds(table)
        self.picker = Picker(table)
        self.memory = Memory()

    def after(self, move: int, target: int) -> int:
        """A bound on the value of `move` for its side: a floor if it reaches `target`, else a
        ceiling."""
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
        table, memory, picker = self.table, self.memory, self.picker
        seat = table.movers[table.ply]
        floor = self.bounds.floor(seat, target)
        if floor >= target:
            return floor
        if table.seats > 2:
            ceiling = -self.bounds.floor_of_three(seat != table.root)
            if ceiling < target:
                return ceiling
        key = table.position_key()
        low, high, hint = -INFINITE, INFINITE, 0
        if table.left >= REMEMBER_FROM and memory.recall(key):
            low, high, hint = memory.low, memory.high, memory.move
            if low >= target:
                return low
            if high < target:
                return high

        best = self.list_hopeful(seat, target, hint)
        first, last = table.ply * picker.room, picker.ends[table.ply]
        if table.left >= SCOUT_FROM and hint == 0:
            self.scout(first, last, target)
        for i in range(first, last):
            move = picker.pick(i)
            best = max(best, self.after(move, target))
            if best >= target:
                picker.reward(i)
                hint = move
                break
        if table.left >= REMEMBER_FROM:
            if best >= target:
                memory.store(key, table.left, best, high, hint)
            else:
                memory.store(key, table.left, low, best, hint)
        return best

    def list_hopeful(self, seat: int, target: int, hint: int) -> int:
        """List the moves that might reach `target`, and return a ceiling for all the others."""
        table, bounds = self.table, self.bounds
        if not bounds.prepare_ceilings(seat, target):
            self.picker.add_all(hint)
            return -INFINITE
        self.picker.clear()
        for i in range(table.opens[table.ply], table.opens[table.ply + 1]):
            cell = table.open[i]
            faces = table.legal_faces(cell, seat)
            if faces:
                self.picker.add(cell, bounds.hopeful(cell, faces, target), hint)
        return bounds.dropped

    def scout(self, first: int, last: int, target: int) -> int:
        """Order the moves by a shallow search, which is cheap beside what follows."""
        picker = self.picker
        depth = 1 + (self.table.left - SCOUT_FROM) // SCOUT_STEP
        best = -INFINITE
        for i in range(first, last):
            move = picker.pick(i)
            value = self.estimator.after(move, depth, max(best - 30, -INFINITE), INFINITE)
            best = max(best, value)
            picker.promise[i] = value * 16 + picker.promise[i] // 8
        return 0

    def proved_move(self) -> int:
        """The move that last reached a target here, or 0."""
        self.memory.recall(self.table.position_key())
        return self.memory.move
