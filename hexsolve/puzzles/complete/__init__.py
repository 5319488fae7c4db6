"""Complete puzzles: lay a whole tray, anywhere, so as to make the most hexagons."""

from hexsolve.puzzles.complete.explanation import TECHNIQUES, explain
from hexsolve.puzzles.complete.maker import attempt, sizes
from hexsolve.puzzles.complete.reasoning import grade
from hexsolve.puzzles.complete.search import solutions

__all__ = ["TECHNIQUES", "attempt", "explain", "grade", "sizes", "solutions"]
