"""Selective alpha-beta to a given depth, with the learned evaluation wherever it stops.

The likeliest moves are ranked by the evaluation, and the further one is behind, the less deeply it
is searched unless it then surprises. Nothing here is a proof.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play.cell_worth import cell_worth
from hexsolve.kernel.play.evaluation import Evaluation
from hexsolve.kernel.play.move_picker import MovePicker
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.kernel.play.values import INFINITE
from hexsolve.kernel.table import zeros

FEWEST_MOVES = 4
"""So many moves are tried one tile from the horizon. Off the main line, one more for each tile."""
MARGIN = 25
MARGIN_UP_TO = 3
"""Up to this depth, a position that stands a margin a tile above the window is not searched."""
UNRANKED_UP_TO = 2
"""Up to this depth, one move is tried before the evaluation ranks the rest."""
LATE, MOST_BEHIND = 10, 160
"""A move's doubt is so much for each place down the order, and what it seems to be behind."""
DOUBT_A_TILE, DOUBLING_DEPTH = 32, 11
"""So much doubt takes a tile off a move's depth, and more than one in a deep search."""
EVALUATED = 1 << 15
SHARED_FROM = 4
"""The depth from which threads keep out of each other's way."""


class Estimator:
    def __init__(
        self, evaluation: Evaluation, tt: TranspositionTable, shared: bool = False
    ) -> None:
        self.evaluation, self.tt = evaluation, tt
        self.table = self.evaluation.table
        self.picker = MovePicker(self.table, cell_worth("estimates", self.table.seats))
        self.shared = shared
        # Each deeper search ranks the same moves again, so evaluations are kept: for the root's
        # side, in place of the low bits of their keys.
        self.evaluated = zeros("q", EVALUATED)

    def estimate(self, move: int, depth: int, alpha: int, beta: int) -> int:
        """Search the position after `move`, without holding the GIL."""
        token = machine.release_gil()
        value = self.after(move, depth, alpha, beta)
        machine.acquire_gil(token)
        return value

    def after(self, move: int, depth: int, alpha: int, beta: int) -> int:
        """The value of `move` for its side, looking `depth` tiles ahead, the move included.

        A result outside the window from `alpha` to `beta` is only a bound.
        """
        if depth <= 1:
            return self.evaluate(self.table.key_after(move), move)
        seat = self.table.mover
        mover = self.table.advance(move)
        if mover < 0:
            value = self.evaluation.value(seat)
        elif self.table.allied(seat, mover):
            value = self.search(depth - 1, alpha, beta)
        else:
            value = -self.search(depth - 1, -beta, -alpha)
        self.table.retreat()
        return value

    def evaluate(self, key: int, move: int) -> int:
        """For the mover's side, the evaluation of the position `key`: after `move`, unless 0."""
        slot = key & EVALUATED - 1
        if self.evaluated[slot] >> 16 != key >> 16:
            if move:
                self.evaluation.network.update()
                self.table.advance(move)
            value = self.evaluation.value(self.table.root)
            if move:
                self.table.retreat()
            self.evaluated[slot] = key & ~0xFFFF | value + enc.BOUND_BIAS
        value = (self.evaluated[slot] & 0xFFFF) - enc.BOUND_BIAS
        return value if self.table.mover == self.table.root else -value

    def search(self, depth: int, alpha: int, beta: int) -> int:
        key = self.table.position_key()
        entry = self.tt.probe(key)
        low, high, chosen = -INFINITE, INFINITE, enc.entry_move(entry)
        if enc.entry_depth(entry) >= depth:
            low, high = enc.entry_low(entry), enc.entry_high(entry)
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
        if beta == alpha + 1 and depth <= MARGIN_UP_TO:
            standing = self.evaluate(key, 0)
            if standing - MARGIN * depth >= beta:
                return standing - MARGIN * depth

        self.picker.add_all(chosen)
        first, end = self.picker.first(), self.picker.end()
        ranked = first + 1 if chosen or depth <= UNRANKED_UP_TO else first
        if depth == 1:
            end = ranked = min(end, first + FEWEST_MOVES)
        elif beta == alpha + 1:
            end = min(end, first + FEWEST_MOVES + depth)
        best, i = -INFINITE, first
        while i < end:
            if i == ranked:
                self.rank(i, end)
                ranked = -1
            move, floor = self.picker.pick(i), max(alpha, best)
            if self.shared and depth >= SHARED_FROM and self.is_busy(move) and self.picker.defer(i):
                continue
            if i == first or depth == 1:
                value = self.after(move, depth, floor, beta)
            else:
                value = self.later_move(i, depth, floor, beta)
            if self.table.stopped:
                return 0
            if value > best:
                best = value
                if value > alpha:
                    chosen = move
                if value >= beta:
                    self.picker.reward(i)
                    break
            i += 1
        if enc.entry_depth(entry) > depth:
            return best
        low = best if best > alpha else min(low, best)
        high = best if best < beta else max(high, best)
        self.tt.store(key, enc.entry_of(chosen, depth, low, high))
        return best

    def later_move(self, index: int, depth: int, alpha: int, beta: int) -> int:
        """It is expected to be no better than `alpha`, which a narrow and shallow search shows."""
        move, value = self.picker.move(index), self.picker.rank(index)
        reduced = depth - self.reduction(index - self.picker.first(), alpha - value, depth)
        if reduced > 1 or value > alpha:
            reduced = max(reduced, 2)
            self.set_busy(move, depth, True)
            value = self.after(move, reduced, alpha, alpha + 1)
            if value > alpha and reduced < depth:
                value = self.after(move, depth, alpha, alpha + 1)
            self.set_busy(move, depth, False)
            if alpha < value < beta:
                value = self.after(move, depth, alpha, beta)
        return value

    def reduction(self, place: int, behind: int, depth: int) -> int:
        """The reduction for the move in that `place`, which seems so far `behind` the need."""
        doubt = LATE * min(place, 6) * (place > 1) + min(max(behind, 0), MOST_BEHIND)
        return doubt * (DOUBLING_DEPTH + depth) // (DOUBLING_DEPTH * DOUBT_A_TILE)

    def rank(self, first: int, end: int) -> None:
        """Keep the likeliest moves up to `end`, and order them by the evaluation."""
        for i in range(first, end):
            self.picker.pick(i)
        for i in range(first, end):
            self.picker.prioritize(i, self.after(self.picker.move(i), 1, 0, 0))
        self.picker.ends[self.table.ply] = end

    def is_busy(self, move: int) -> bool:
        return self.tt.is_busy(self.table.key_after(move))

    def set_busy(self, move: int, depth: int, busy: bool) -> None:
        if self.shared and depth >= SHARED_FROM:
            self.tt.set_busy(self.table.key_after(move), busy)

    def expected_move(self) -> int:
        """The move that searches so far have favoured here, or 0."""
        return enc.entry_move(self.tt.probe(self.table.position_key()))
