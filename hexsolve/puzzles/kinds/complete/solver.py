"""The `PuzzleSolver` of complete puzzles."""

from hexsolve.puzzles.kinds.complete.explanation import explain
from hexsolve.puzzles.kinds.complete.grading import rate
from hexsolve.puzzles.kinds.complete.search import solutions

__all__ = ["explain", "rate", "solutions"]
