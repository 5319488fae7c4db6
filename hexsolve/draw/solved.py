"""Solutions fit to show: a stored one if the rules accept it, or else one found now."""

from collections.abc import Callable
from dataclasses import replace

from hexsolve.formats.text import quoted
from hexsolve.game.puzzles import Duel, Puzzle
from hexsolve.puzzles.check import check
from hexsolve.puzzles.solve import Solved, solve

SECONDS_PER_PUZZLE = 10
Warn = Callable[[str], object]


def with_solution(puzzle: Puzzle, warn: Warn) -> Puzzle:
    """`puzzle` with a solution; or, after a warning, with none."""
    if puzzle.solution is not None:
        if _accepted(puzzle):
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


def _accepted(puzzle: Puzzle) -> bool:
    """A duel's move need only be legal: proving that it wins is the audit's work."""
    tiles = puzzle.solution or ()
    if isinstance(puzzle, Duel):
        return len(tiles) == 1 and tiles[0] in puzzle.game.legal_moves()
    return check(puzzle, tiles).ok
