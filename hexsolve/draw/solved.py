"""Solutions fit to show: a stored one if the rules accept it, or else one found now."""

from collections.abc import Callable
from dataclasses import replace

from hexsolve.formats.text import quoted
from hexsolve.game.puzzles import Duel, Puzzle

SECONDS_PER_PUZZLE = 10
Warn = Callable[[str], object]


def with_solution(puzzle: Puzzle, warn: Warn) -> Puzzle:
    """`puzzle` with a solution; or, after a warning, with none."""
    if puzzle.solution is not None:
        if _accepted(puzzle):
            return puzzle
        warn(f"puzzle {quoted(puzzle.id)}: its stored solution is wrong and is not used")
    from hexsolve.puzzles.solve import solve

    solved = solve(puzzle, limit=1, time_limit=SECONDS_PER_PUZZLE)
    if not solved.solutions:
        late = f"none was found in {SECONDS_PER_PUZZLE} s; `hexsolve solve -o` can store one"
        warn(f"puzzle {quoted(puzzle.id)} has no solution" + f": {late}" * (not solved.exhausted))
    return replace(puzzle, solution=next(iter(solved.solutions), None))


def _accepted(puzzle: Puzzle) -> bool:
    """A duel's move need only be legal: proving that it wins is the audit's work."""
    tiles = puzzle.solution or ()
    if isinstance(puzzle, Duel):
        return len(tiles) == 1 and tiles[0] in puzzle.game.legal_moves()
    from hexsolve.puzzles.check import check

    return check(puzzle, tiles).ok
