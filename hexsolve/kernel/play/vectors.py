"""The arithmetic of the network, in whole numbers. Compiled code gets the C of vectors.h.

A vector is `UNITS` numbers in a flat array, and there is one after another for each seat.
"""

from collections.abc import MutableSequence, Sequence
from operator import mul

UNITS = 32
CELL_TERMS = 8
MOST_LEVEL = 255
MOST_SUM = 4095
MOST_HIDDEN = 8191
"""With weights of at most `MOST_SUM`, these limits keep every sum of products within 32 bits."""

Numbers = Sequence[int]
Output = MutableSequence[int] | memoryview


def has_avx2() -> bool:
    return False


def _added(weights: Numbers, rows: Numbers) -> list[int]:
    vectors = [weights[UNITS * row : UNITS * (row + 1)] for row in rows]
    return list(map(sum, zip(*vectors, strict=True)))


def cell_levels(
    avx2: bool, levels: Output, at: int, weights: Numbers, rows: Numbers, seats: int
) -> None:
    """Write a cell's `levels` for each seat: the clipped sum of that seat's `rows` of weights."""
    for seat in range(seats):
        sums = _added(weights, rows[CELL_TERMS * seat : CELL_TERMS * (seat + 1)])
        for place, level in enumerate(sums, at + UNITS * seat):
            levels[place] = 0 if level < 0 else level if level < MOST_LEVEL else MOST_LEVEL


def exchange(
    avx2: bool,
    sums: Output,
    after: int,
    before: int,
    levels: Numbers,
    changes: Numbers,
    first: int,
    count: int,
    seats: int,
) -> None:
    """Write the sums `after` some cells have changed. A change is the places of two sets of
    levels: the old and the new."""
    width = UNITS * seats
    vectors = [levels[at : at + width] for at in changes[first : first + 2 * count]]
    for unit, column in enumerate(zip(sums[before : before + width], *vectors, strict=True)):
        sums[after + unit] = sum(column[::2]) - sum(column[1::2]) & 0xFFFF


def head(
    avx2: bool,
    outputs: Output,
    sums: Numbers,
    at: int,
    mover: int,
    weights: Numbers,
    mixing: int,
    reading: int,
    rows: Numbers,
    seats: int,
) -> None:
    """Write two `outputs`. The sums, the mover's first, are mixed into a hidden vector, which
    `rows` of weights shift; each output reads that with weights of its own."""
    width, own = UNITS * seats, at + UNITS * mover
    inputs = [min(each, MOST_SUM) for each in (*sums[own : at + width], *sums[at:own])]
    hidden = []
    for unit, bias in enumerate(_added(weights, rows[: 5 * seats - 1])):
        first = mixing + unit * width
        mixed = sum(map(mul, inputs, weights[first : first + width]))
        hidden.append(min(max((mixed >> 8) + bias, 0), MOST_HIDDEN))
    for output in range(2):
        first = reading + output * UNITS
        outputs[output] = sum(map(mul, hidden, weights[first : first + UNITS])) >> 10
