"""Fill puzzles: fill an outline from a tray so as to complete the marked hexagons."""

from hexsolve.puzzles.kinds.fill.make import attempt, sizes
from hexsolve.puzzles.kinds.fill.reasoning import explain
from hexsolve.puzzles.kinds.fill.solving import grade, solutions

__all__ = ["attempt", "explain", "grade", "sizes", "solutions"]
