"""Solving, rating and explaining fill puzzles.

Crossing out settles most puzzles outright and a few splits settle nearly all the rest, in less time
than it takes to write a formula down.
"""

from itertools import islice

from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.ratings import rating
from hexsolve.puzzles.kind import Solution, Solutions
from hexsolve.puzzles.kinds.fill.explanation import explain
from hexsolve.puzzles.kinds.fill.grid import FillGrid, Technique
from hexsolve.puzzles.kinds.fill.puzzle import Fill
from hexsolve.support.budget import Budget

__all__ = ["explain", "rate", "solutions"]

TYPICAL_EFFORT = (16, 90, 170, 450)
"""The median effort of generated puzzles on each rung, roughly."""


def solutions(puzzle: Fill, limit: int, budget: Budget) -> Solutions:
    spoiled = any(puzzle.board.covering(mark) is None for mark in puzzle.marks)
    if spoiled or puzzle.tray.total != len(puzzle.cells):
        return Solutions((), exhausted=True)
    grid, options = FillGrid.of(puzzle)
    found = tuple(map(grid.tiles, islice(grid.search(options, budget), limit)))
    return Solutions(found, exhausted=len(found) < limit and not budget.exhausted)


def rate(puzzle: Fill, solution: Solution, budget: Budget) -> int:
    """The first rung of the ladder that solves the puzzle, the top one taking all that is left.

    The effort is the faces to cross out: from the clues, and again wherever a rung gets stuck.
    """
    grid, options = FillGrid.of(puzzle)
    effort = 0
    for technique in Technique:
        effort += sum(faces.bit_count() for faces in options)
        if technique == Technique.TRIAL or grid.solves(options, technique):
            break
    return rating(DIFFICULTIES[technique], effort, TYPICAL_EFFORT[technique])
