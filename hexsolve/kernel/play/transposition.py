"""The transposition table: what is known about positions met before, in bounded memory.

An entry is two 64-bit words: the whole key, and the move, depth and two bounds. Entries come in
pairs, of which the first keeps the deeper result and the second the newer. The table starts small
and grows as it fills, so that a short search does not pay for a long one.
"""

from array import array

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.values import INFINITE

FIRST_PAIRS = 1 << 8
MOST_PAIRS = 1 << 22  # of 32 bytes: 128 MB
GROWTH = 4


class TranspositionTable:
    def __init__(self, most_pairs: int = MOST_PAIRS) -> None:
        self.most_pairs = most_pairs
        self.pairs = min(FIRST_PAIRS, most_pairs)
        self.words = array("q", [0]) * (4 * self.pairs)
        self.stored = 0
        self.move = self.depth = self.low = self.high = 0

    def probe(self, key: int) -> bool:
        """Set `move`, `depth`, `low` and `high` to what is known, and say whether anything is."""
        slot = (key & self.pairs - 1) * 4
        if self.words[slot] != key:
            slot += 2
        entry = self.words[slot + 1] if self.words[slot] == key else 0
        if entry == 0:
            self.move, self.depth, self.low, self.high = 0, 0, -INFINITE, INFINITE
            return False
        self.move, self.depth = enc.entry_move(entry), enc.entry_depth(entry)
        self.low, self.high = enc.entry_low(entry), enc.entry_high(entry)
        return True

    def store(self, key: int, depth: int, low: int, high: int, move: int) -> int:
        self.stored += 1
        if self.stored > self.pairs and self.pairs * GROWTH <= self.most_pairs:
            self.grow()
        self.place(key, enc.entry_of(move, min(depth, enc.MOST_DEPTH), low, high))
        return 0

    def place(self, key: int, entry: int) -> None:
        slot = (key & self.pairs - 1) * 4
        if self.words[slot] != key:
            if enc.entry_depth(entry) < enc.entry_depth(self.words[slot + 1]):
                slot += 2
            else:
                self.words[slot + 2] = self.words[slot]
                self.words[slot + 3] = self.words[slot + 1]
        self.words[slot] = key
        self.words[slot + 1] = entry

    def grow(self) -> int:
        old = self.words
        self.words = array("q", [0]) * (4 * self.pairs * GROWTH)
        self.pairs *= GROWTH
        for slot in range(0, len(old), 2):
            if old[slot + 1]:
                self.place(old[slot], old[slot + 1])
        return 0
