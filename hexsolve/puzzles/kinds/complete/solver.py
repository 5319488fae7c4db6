"""The `Solver` of complete puzzles."""

from hexsolve.puzzles.kinds.complete.explanation import explain
from hexsolve.puzzles.kinds.complete.ladder import rate
from hexsolve.puzzles.kinds.complete.maker import attempt, sizes
from hexsolve.puzzles.kinds.complete.search import solutions

__all__ = ["attempt", "explain", "rate", "sizes", "solutions"]
