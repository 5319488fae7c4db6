"""The `Solver` of fill puzzles."""

from hexsolve.puzzles.kinds.fill.explanation import explain, stages
from hexsolve.puzzles.kinds.fill.maker import attempt, sizes
from hexsolve.puzzles.kinds.fill.search import grade, rate, solutions

__all__ = ["attempt", "explain", "grade", "rate", "sizes", "solutions", "stages"]
