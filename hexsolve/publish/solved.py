"""What a drawing needs from a solver: proof that a puzzle can be solved, and how."""

from dataclasses import replace

from hexsolve.game.puzzles import Puzzle
from hexsolve.publish.files import Warn
from hexsolve.puzzles.check import judge
from hexsolve.puzzles.solve import Solved, solve_within
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

SECONDS_PER_PUZZLE = 10


def with_solution(puzzle: Puzzle, warn: Warn) -> Puzzle:
    """Return `puzzle` with a proved solution; or, after a warning that time ran out, with none."""
    if puzzle.solution:
        verdict = judge(puzzle, puzzle.solution, Budget(seconds=SECONDS_PER_PUZZLE))
        if verdict.ok:
            return puzzle
        if verdict.status == "unknown":
            _warn_unsolved(puzzle, warn)
            return replace(puzzle, solution=None)
    solved = solve_or_refuse(puzzle, warn)
    if puzzle.solution is not None:
        name = quoted(puzzle.id)
        warn(phrase("puzzle {id}: its stored solution is wrong and is not used", id=name))
    return replace(puzzle, solution=next(iter(solved.solutions), None))


def solve_or_refuse(puzzle: Puzzle, warn: Warn, *, explain: bool = False) -> Solved:
    """Solve `puzzle`. One that has no solution is refused, as somebody would try it in vain."""
    solved = solve_within(puzzle, Budget(seconds=SECONDS_PER_PUZZLE), 1, explain=explain)
    if not solved.solutions and solved.exhausted:
        raise BadRequest(
            phrase(
                "puzzle {id} has no solution: mend it, or leave it out with `hexsolve pick`",
                id=quoted(puzzle.id),
            )
        )
    if not solved.solutions:
        _warn_unsolved(puzzle, warn)
    elif explain and solved.timed_out:
        warn(
            phrase(
                "puzzle {id} was not fully explained in {seconds} s",
                id=quoted(puzzle.id),
                seconds=SECONDS_PER_PUZZLE,
            )
        )
    return solved


def _warn_unsolved(puzzle: Puzzle, warn: Warn) -> None:
    warn(
        phrase(
            "puzzle {id} was not solved in {seconds} s",
            id=quoted(puzzle.id),
            seconds=SECONDS_PER_PUZZLE,
        )
    )
