"""What a drawing needs from a solver: solutions fit to show, hints, and verdicts on moves."""

from collections.abc import Callable
from dataclasses import replace

from hexsolve.draw.web.puzzle_page import Prepared
from hexsolve.formats.text import quoted
from hexsolve.game.puzzles import Puzzle
from hexsolve.puzzles.check import broken_rules
from hexsolve.puzzles.kind import kind_of
from hexsolve.puzzles.solve import Solved, solve
from hexsolve.support.budget import Budget
from hexsolve.support.language import Say

SECONDS_PER_PUZZLE = 10
Warn = Callable[[str], object]


def with_solution(puzzle: Puzzle, warn: Warn) -> Puzzle:
    """`puzzle` with a solution; or, after a warning, with none."""
    if puzzle.solution is not None:
        if not broken_rules(puzzle, puzzle.solution):  # proving a move right is the audit's work
            return puzzle
        warn(f"puzzle {quoted(puzzle.id)}: its stored solution is wrong and is not used")
    return replace(puzzle, solution=next(iter(solve_or_warn(puzzle, warn).solutions), None))


def solve_or_warn(puzzle: Puzzle, warn: Warn, *, explain: bool = False) -> Solved:
    solved = solve(puzzle, limit=1, explain=explain, time_limit=SECONDS_PER_PUZZLE)
    if not solved.solutions:
        fault = (
            "has no solution" if solved.exhausted else f"was not solved in {SECONDS_PER_PUZZLE} s"
        )
        warn(f"puzzle {quoted(puzzle.id)} {fault}")
    return solved


def for_page(number: int, puzzle: Puzzle, hints: bool, say: Say, warn: Warn) -> Prepared:
    kind, budget = kind_of(puzzle), Budget(seconds=SECONDS_PER_PUZZLE)
    rulings = kind.rulings(puzzle, budget, say)
    if budget.timed_out:
        name = quoted(puzzle.id)
        warn(f"puzzle {name} was not settled in time: the page cannot judge every move")
    if not hints:
        return Prepared(number, puzzle, rulings)
    solved = solve_or_warn(puzzle, warn, explain=True)
    steps = [(step.tile, step) for step in solved.steps or () if step.tile]
    staged = [(tile, kind.solver.stages(puzzle, step, tile, say)) for tile, step in steps]
    return Prepared(number, puzzle, rulings, solved.unique, staged)
