"""Alpha-beta to the end of the game, asking only whether a value reaches a target.

Values span a handful of hexagons, so a few such questions find one exactly, and each is far
cheaper than a search with a wide window. Guesses order the moves, and nothing is pruned on one.
"""

from array import array

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play.bounds import Bounds
from hexsolve.kernel.play.cell_worth import CellWorth
from hexsolve.kernel.play.evaluation import Evaluation
from hexsolve.kernel.play.move_picker import MovePicker
from hexsolve.kernel.play.transposition import TranspositionTable

REMEMBER_FROM = 3
"""Tiles left. With fewer, a position is quicker to solve than to fetch from memory."""
LOOK_UP_FROM = 9
"""With fewer tiles left, looking up every move costs more than it saves."""
SHARED_FROM = 7
"""With fewer tiles left, threads may as well search the same position."""
RANK_FROM = 11
"""With fewer tiles left, or three players, the evaluation costs more than a better order saves."""
RANKED = 6
GUESS_WEIGHT = 15
REPLY_WEIGHT = 60
"""In a move's priority: of the evaluation, and against each move that it leaves the opponent."""
CERTAIN = 1 << 29
LIKELY = 1 << 20


class Prover:
    def __init__(
        self,
        evaluation: Evaluation,
        tt: TranspositionTable,
        worths: CellWorth,
        shared: bool = False,
    ) -> None:
        self.evaluation, self.tt = evaluation, tt
        self.table = self.evaluation.table
        self.bounds = Bounds(self.table)
        self.picker = MovePicker(self.table, worths)
        self.shared = shared
        self.keys = array("q", [0]) * self.table.room  # after each move

    def prove(self, move: int, target: int) -> int:
        """Search the position after `move`, without holding the GIL."""
        token = machine.release_gil()
        value = self.after(move, target)
        machine.acquire_gil(token)
        return value

    def after(self, move: int, target: int) -> int:
        """For the side of `move`: a floor of its value if that reaches `target`, else a ceiling."""
        seat = self.table.mover
        mover = self.table.advance(move)
        if mover < 0:
            value = self.table.lead(seat)
        elif self.table.allied(seat, mover):
            value = self.search(target)
        else:
            value = -self.search(1 - target)
        self.table.retreat()
        return value

    def search(self, target: int) -> int:
        left, key = self.table.left, self.table.position_key()
        if left >= REMEMBER_FROM:
            self.tt.expect(key)
        floor = self.bounds.floor(target)
        if floor >= target:
            return floor
        pruning = self.bounds.prepare_ceilings(target)
        if pruning and self.bounds.is_hopeless():
            return self.bounds.dropped
        entry = self.tt.probe(key) if left >= REMEMBER_FROM else self.tt.unknown
        low, high, hint = enc.entry_low(entry), enc.entry_high(entry), enc.entry_move(entry)
        if low >= target:
            return low
        if high < target:
            return high

        best = self.bounds.dropped
        self.list_moves(pruning, hint)
        i, end = self.picker.first(), self.picker.end()
        ordered = left < LOOK_UP_FROM or end <= i + 1 or self.look_up(target)
        if not ordered and left >= RANK_FROM and self.table.seats == 2:
            self.rank()
        shared = self.shared and left >= SHARED_FROM
        while i < end:
            move = self.picker.pick(i)
            if shared:
                if self.tt.is_busy(self.table.key_after(move)) and self.picker.defer(i):
                    continue
                self.tt.set_busy(self.table.key_after(move), True)
            best = max(best, self.after(move, target))
            if shared:
                self.tt.set_busy(self.table.key_after(move), False)
            if self.table.stopped:
                return 0
            if best >= target:
                self.picker.reward(i)
                low, hint = best, move
                break
            if shared:  # another thread may have settled this position meanwhile
                entry = self.tt.probe(key)
                if enc.entry_low(entry) >= target:
                    return enc.entry_low(entry)
            i += 1
        else:
            high = best
        if left >= REMEMBER_FROM:
            self.tt.store(key, enc.entry_of(hint, left, low, high))
        return best

    def list_moves(self, pruning: bool, hint: int) -> None:
        if not pruning:
            self.picker.add_all(hint)
            return
        self.picker.clear()
        for i in range(self.table.find_playable(self.table.mover)):
            cell = self.table.playable[i]
            faces = self.bounds.hopeful(cell, self.table.playable_faces[i])
            if faces:
                self.picker.add(cell, faces, hint)

    def look_up(self, target: int) -> bool:
        """Put first a move that leads to a position already known to reach `target`, if any."""
        seat = self.table.mover
        allied = self.table.allied(seat, (seat + 1) % self.table.seats)
        for i in range(self.picker.first(), self.picker.end()):
            self.keys[i - self.picker.first()] = self.table.key_after(self.picker.move(i))
            self.tt.expect(self.keys[i - self.picker.first()])
        for i in range(self.picker.first(), self.picker.end()):
            entry = self.tt.probe(self.keys[i - self.picker.first()])
            if (enc.entry_low(entry) if allied else -enc.entry_high(entry)) >= target:
                self.picker.prioritize(i, CERTAIN)
                return True
        return False

    def rank(self) -> None:
        """Order the likeliest moves by how well they stand and how few replies they leave."""
        seat, first = self.table.mover, self.picker.first()
        end = min(self.picker.end(), first + RANKED)
        self.evaluation.network.update()
        for i in range(first, end):
            mover = self.table.advance(self.picker.pick(i))
            bonus = LIKELY + GUESS_WEIGHT * self.evaluation.value(seat)
            if mover >= 0 and not self.table.allied(seat, mover):
                bonus -= REPLY_WEIGHT * self.count_moves()
            self.table.retreat()
            self.picker.prioritize(i, self.picker.priority(i) + bonus)

    def count_moves(self) -> int:
        count = 0
        for i in range(self.table.find_playable(self.table.mover)):
            faces = self.table.playable_faces[i]
            while faces:
                faces &= faces - 1
                count += 1
        return count

    def ordered_moves(self) -> list[int]:
        """The moves of the position, beginning with the one that last reached a target here."""
        hint = enc.entry_move(self.tt.probe(self.table.position_key()))
        return [move for move, _ in self.picker.listed(hint)]
