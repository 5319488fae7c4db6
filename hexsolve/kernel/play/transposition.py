"""The transposition table: what is known about positions met before, shared by all threads.

A slot is two 64-bit words, the entry and the entry XOR the key, so a slot that two threads wrote at
once matches no key and no lock is needed. Four slots fill a cache line, and the shallowest gives
way. The table starts small and grows between searches, so a short one does not pay for a long one.
"""

import mmap
from contextlib import suppress
from threading import Thread

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play.values import INFINITE
from hexsolve.support.interrupts import ctrl_c_deferred

LINE = 8
"""Words."""
FIRST_LINES = 1 << 8
GROWTH = 4
SAMPLE_LINES = 32
BUSY_SLOTS = 1 << 10
SHARED_LINES = 1 << 14
"""A smaller table has grown before a thread has started."""


def _zeros(words: int) -> memoryview:
    memory = mmap.mmap(-1, 8 * words, access=mmap.ACCESS_COPY)
    with suppress(AttributeError, OSError):  # where there are huge pages, they spare the TLB
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(memory).cast("q")


class TranspositionTable:
    def __init__(self, megabytes: float) -> None:
        self.most_lines = int(megabytes * 2**20) // (8 * LINE)
        self.lines = FIRST_LINES
        self.words = _zeros(LINE * self.lines)
        self.busy = _zeros(BUSY_SLOTS)  # the keys of positions that some thread is searching
        self.unknown = enc.entry_of(0, 0, -INFINITE, INFINITE)

    def line_of(self, key: int) -> int:
        return ((key >> 32 ^ key) & self.lines - 1) * LINE

    def expect(self, key: int) -> None:
        machine.prefetch(self.words[self.line_of(key)])

    def probe(self, key: int) -> int:
        """The position's entry, or `unknown`."""
        line = self.line_of(key)
        for slot in range(line, line + 8, 2):
            entry = self.words[slot]
            if entry ^ self.words[slot + 1] == key and entry:
                return entry
        return self.unknown

    def store(self, key: int, entry: int) -> None:
        line = self.line_of(key)
        chosen = line
        for slot in range(line, line + 8, 2):
            if self.words[slot] ^ self.words[slot + 1] == key:
                chosen = slot
                break
            if enc.entry_depth(self.words[slot]) < enc.entry_depth(self.words[chosen]):
                chosen = slot
        self.words[chosen] = entry
        self.words[chosen + 1] = entry ^ key

    def is_busy(self, key: int) -> bool:
        return self.busy[key >> 40 & BUSY_SLOTS - 1] == key

    def set_busy(self, key: int, busy: bool) -> None:
        self.busy[key >> 40 & BUSY_SLOTS - 1] = key if busy else 0

    def is_crowded(self) -> bool:
        """Whether it is time to grow, judged by the first lines."""
        if self.lines * GROWTH > self.most_lines:
            return False
        used = 0
        for slot in range(0, LINE * SAMPLE_LINES, 2):
            used += self.words[slot] != 0
        return used > 2 * SAMPLE_LINES

    def grow(self, threads: int = 1) -> None:
        """Only while nobody searches. No two old lines feed one new line, so threads can share."""
        old, lines = self.words, self.lines
        self.words = _zeros(LINE * lines * GROWTH)
        self.lines *= GROWTH
        parts = threads if lines >= SHARED_LINES else 1
        helpers = []
        for part in range(1, parts):
            share = (old, lines * part // parts, lines * (part + 1) // parts)
            helper = Thread(target=self.refill, args=share)
            with ctrl_c_deferred():
                helper.start()
            helpers.append(helper)
        self.refill(old, 0, lines // parts)
        for helper in helpers:
            helper.join()

    def refill(self, old: memoryview, first: int, end: int) -> None:
        token = machine.release_gil()
        for slot in range(first * LINE, end * LINE, 2):
            if old[slot]:
                self.store(old[slot] ^ old[slot + 1], old[slot])
        machine.acquire_gil(token)
