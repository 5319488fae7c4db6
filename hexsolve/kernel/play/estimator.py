"""Alpha-beta to a fixed depth, with a guess at the final score wherever it stops.

The guess depends on the position alone, and a remembered result is used only at its own depth. So
a value is exactly that of minimax to that depth, however the table is turned and whatever was
searched before, which is what lets a duel's grade rest on it.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.move_picker import MovePicker
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.kernel.play.values import (
    FINE,
    HEXAGON,
    INFINITE,
    READY_WORTH,
    SOLID_WORTH,
    SPARE_WORTH,
    STARTED_WORTH,
    TILE_WORTH,
    TURN_WORTH,
)

MOST_PAIRS = 1 << 20  # 32 MB


class Estimator:
    def __init__(self, table: SearchPosition, guessing: bool = True) -> None:
        """Without `guessing`, the score as it stands is taken for the final one."""
        self.guessing = guessing
        self.table = table
        self.picker = MovePicker(table, min(table.left, enc.MOST_DEPTH))
        self.tt = TranspositionTable(MOST_PAIRS)

    def after(self, move: int, depth: int, alpha: int, beta: int) -> int:
        """The value of `move` for its side, looking `depth` tiles ahead, the move included.

        A result outside the window from `alpha` to `beta` is only a bound.
        """
        table = self.table
        seat = table.movers[table.ply]
        mover = table.advance(move)
        if mover < 0 or (depth <= 1 and not self.guessing):
            value = FINE * table.lead(seat)
        elif depth <= 1:
            value = self.guess(seat)
        elif table.allied(seat, mover):
            value = self.search(depth - 1, alpha, beta)
        else:
            value = -self.search(depth - 1, -beta, -alpha)
        table.retreat()
        return value

    def search(self, depth: int, alpha: int, beta: int) -> int:
        table, tt, picker = self.table, self.tt, self.picker
        depth = min(depth, table.left)
        key = table.position_key()
        low, high = -INFINITE, INFINITE
        if tt.probe(key) and tt.depth == depth:
            low, high = tt.low, tt.high
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
        best, chosen = -INFINITE, tt.move
        picker.add_all(chosen)
        first = table.ply * picker.room
        for i in range(first, picker.ends[table.ply]):
            move = picker.pick(i)
            floor = max(alpha, best)
            # Later moves are expected to be worse, which a null window shows more cheaply.
            narrow = i > first and depth > 1
            value = self.after(move, depth, floor, floor + 1 if narrow else beta)
            if narrow and floor < value < beta:
                value = self.after(move, depth, value - 1, beta)
            if value > best:
                best = value
                if value > alpha:
                    chosen = move
                if value >= beta:
                    picker.reward(i)
                    break
        low = best if best > alpha else low
        high = best if best < beta else high
        tt.store(key, depth, low, high, chosen)
        return best

    def expected_move(self) -> int:
        """The move that searches so far have favoured here, or 0."""
        self.tt.probe(self.table.position_key())
        return self.tt.move

    def guess(self, seat: int) -> int:
        """The likely final value for the side of `seat`."""
        table = self.table
        rival = 0
        for other in range(table.seats):
            if other != table.root:
                rival = max(rival, self.prospects(other))
        lead = self.prospects(table.root) - rival
        return lead if seat == table.root else -lead

    def prospects(self, seat: int) -> int:
        """The player's likely final score."""
        table = self.table
        colour, held = table.colour[seat], table.held[seat]
        solids = table.hand[enc.hand_slot(seat, enc.SOLID)]
        tiles = table.hand[enc.hand_slot(seat, enc.RWB)] + table.hand[enc.hand_slot(seat, enc.RBW)]
        ready = started = 0
        for i in range(table.opens[table.ply], table.opens[table.ply + 1]):
            cell = table.open[i]
            faces = table.fits[table.needs[cell]] & held & table.continuing(cell, colour)
            if faces:
                if faces & table.completing(cell, colour):
                    ready += 1
                started += self.started_at(cell, colour, faces, held)
        turns = tiles + solids
        ready = min(ready, turns)
        in_reach = min(started, (turns - ready) >> 1)
        spare = min(started - in_reach, turns - ready - in_reach)
        worth = TILE_WORTH * tiles + SOLID_WORTH * solids
        worth += READY_WORTH * ready + STARTED_WORTH * in_reach + SPARE_WORTH * spare
        if ready and seat == table.movers[table.ply]:
            worth += TURN_WORTH
        return FINE * table.score(seat) + min(worth, FINE * HEXAGON * (turns + solids))

    def started_at(self, cell: int, colour: int, faces: int, held: int) -> int:
        """The hexagons that lack only `cell` and the next cell clockwise, and that `held` fits."""
        table = self.table
        count = 0
        corners = table.marks[cell] & ~(table.marks[cell] >> 6) & 63
        while corners:
            k = table.lowest[corners]
            corners &= corners - 1
            other = cell + table.step[k]
            if faces & table.covering[colour * 64 + (1 << k)] and table.face[other] < 0:
                covers = table.covering[colour * 64 + (1 << (k + 4) % 6)]
                count += table.fits[table.needs[other]] & held & covers != 0
        return count
