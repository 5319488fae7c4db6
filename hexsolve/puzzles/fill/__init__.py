"""Fill puzzles: fill an outline from a tray so as to complete the marked hexagons."""

from hexsolve.puzzles.fill.make import attempt, sizes
from hexsolve.puzzles.fill.reasoning import explain
from hexsolve.puzzles.fill.solving import grade, solutions

__all__ = ["attempt", "explain", "grade", "sizes", "solutions"]
