"""The `Solver` of complete puzzles."""

from hexsolve.puzzles.kinds.complete.explanation import TECHNIQUES, explain, stages
from hexsolve.puzzles.kinds.complete.maker import attempt, sizes
from hexsolve.puzzles.kinds.complete.reasoning import grade
from hexsolve.puzzles.kinds.complete.search import solutions

__all__ = ["TECHNIQUES", "attempt", "explain", "grade", "sizes", "solutions", "stages"]
