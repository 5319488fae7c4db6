"""Plain alpha-beta to a fixed depth, on the score as it stands there.

It prunes by no bound or guess, merges only positions in which the same tiles were laid, and uses a
remembered result only at its own depth. So a value is exactly that of minimax to that depth, which
is what a duel's grade rests on, and what the audit holds the prover to.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.cell_worth import cell_worth
from hexsolve.kernel.play.move_picker import MovePicker
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.kernel.play.values import INFINITE


class Minimax:
    def __init__(self, table: SearchPosition, tt: TranspositionTable) -> None:
        self.table, self.tt = table, tt
        self.picker = MovePicker(table, cell_worth("proofs", table.seats))

    def after(self, move: int, depth: int, alpha: int, beta: int) -> int:
        """The value of `move` for its side, looking `depth` tiles ahead, the move included.

        A result outside the window from `alpha` to `beta` is only a bound.
        """
        seat = self.table.mover
        mover = self.table.advance(move)
        if mover < 0 or depth <= 1:
            value = self.table.lead(seat)
        elif self.table.allied(seat, mover):
            value = self.search(depth - 1, alpha, beta)
        else:
            value = -self.search(depth - 1, -beta, -alpha)
        self.table.retreat()
        return value

    def search(self, depth: int, alpha: int, beta: int) -> int:
        depth = min(depth, self.table.left)
        key = self.table.moves_key()
        entry = self.tt.probe(key)
        low, high, chosen = -INFINITE, INFINITE, enc.entry_move(entry)
        if enc.entry_depth(entry) == depth:
            low, high = enc.entry_low(entry), enc.entry_high(entry)
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
        best = -INFINITE
        self.picker.add_all(chosen)
        for i in range(self.picker.first(), self.picker.end()):
            move = self.picker.pick(i)
            best = max(best, self.after(move, depth, max(alpha, best), beta))
            if self.table.stopped:
                return 0
            if best >= beta:
                self.picker.reward(i)
                chosen = move
                break
        low = best if best > alpha else low
        high = best if best < beta else high
        self.tt.store(key, enc.entry_of(chosen, depth, low, high))
        return best
