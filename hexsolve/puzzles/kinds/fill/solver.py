"""The `Solver` of fill puzzles."""

from hexsolve.puzzles.kinds.fill.maker import attempt, sizes
from hexsolve.puzzles.kinds.fill.reasoning import explain, stages
from hexsolve.puzzles.kinds.fill.search import grade, solutions

__all__ = ["attempt", "explain", "grade", "sizes", "solutions", "stages"]
