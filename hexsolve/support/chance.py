"""Random choices that a seed repeats on every version of Python."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")

FRESH_SEEDS = 1_000_000
"""A seed that nobody chose is below this, to be easy to type."""


def fresh_seed() -> int:
    return SystemRandom().randrange(FRESH_SEEDS)


def choose(rng: Random, options: Sequence[T]) -> T:
    """Like `rng.choice`, but built on `random()`, the one method that Python keeps stable."""
    return options[int(rng.random() * len(options))]


def shuffled(rng: Random, items: Sequence[T]) -> list[T]:
    return sorted(items, key=lambda _: rng.random())
