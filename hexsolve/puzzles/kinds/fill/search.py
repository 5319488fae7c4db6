"""Solving and grading fill puzzles.

Crossing out settles most puzzles outright and a few splits settle nearly all the rest, in less time
than it takes to write a formula down. A puzzle that resists goes to the SAT solver, which learns
from its dead ends.
"""

from itertools import islice

from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.ratings import grade_of, rating
from hexsolve.puzzles.kind import Solution, Solutions
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.kinds.fill.grid import Grid, Technique
from hexsolve.support.budget import Budget

SEARCH_NODES = 1000
"""How many splits the search may make in vain before the SAT solver takes over."""
NODES_PER_SOLUTION = 8
TYPICAL_EFFORT = (16, 90, 170, 450)
"""On each rung, about the median of generated puzzles."""


def solutions(puzzle: Fill, limit: int, budget: Budget) -> Solutions:
    spoiled = any(puzzle.board.covering(mark) is None for mark in puzzle.marks)
    if spoiled or puzzle.tray.total != len(puzzle.cells):
        return Solutions((), exhausted=True)
    grid, options = Grid.of(puzzle)
    allowance = budget.part(SEARCH_NODES + NODES_PER_SOLUTION * limit)
    found = tuple(map(grid.tiles, islice(grid.search(options, allowance), limit)))
    if len(found) == limit or budget.exhausted:
        return Solutions(found, exhausted=False)
    if allowance.exhausted:
        return solutions_by_sat(puzzle, limit, budget, found)
    return Solutions(found, exhausted=True)


def solutions_by_sat(
    puzzle: Fill, limit: int, budget: Budget, known: tuple[Solution, ...] = ()
) -> Solutions:
    from hexsolve.model.layout import Layout

    layout = Layout(puzzle.board, puzzle.cells)
    layout.fill_every_cell()
    layout.use_exactly(puzzle.tray)
    for hexagon in puzzle.marks:
        layout.require(layout.completes(hexagon))
    for solution in known:
        layout.exclude(solution)
    found = list(known)
    while len(found) < limit:
        verdict = layout.solve(budget)
        if not verdict:
            return Solutions(tuple(found), exhausted=verdict is False)
        found.append(layout.tiles())
        layout.exclude(found[-1])
    return Solutions(tuple(found), exhausted=False)


def rate(puzzle: Fill, solution: Solution, budget: Budget) -> int:
    """The first rung of the ladder that solves the puzzle, the top one taking all that is left.

    The effort is the faces to cross out: from the clues, and again wherever a rung gets stuck.
    """
    grid, options = Grid.of(puzzle)
    effort = 0
    for technique in Technique:
        effort += sum(faces.bit_count() for faces in options)
        if technique == Technique.TRIAL or grid.solves(options, technique):
            break
    return rating(DIFFICULTIES[technique], effort, TYPICAL_EFFORT[technique])


def grade(puzzle: Fill, solution: Solution, budget: Budget) -> Difficulty:
    return grade_of(rate(puzzle, solution, budget))
