"""The `Solver` of fill puzzles."""

from hexsolve.puzzles.kinds.fill.explanation import explain
from hexsolve.puzzles.kinds.fill.maker import attempt, sizes
from hexsolve.puzzles.kinds.fill.search import rate, solutions

__all__ = ["attempt", "explain", "rate", "sizes", "solutions"]
