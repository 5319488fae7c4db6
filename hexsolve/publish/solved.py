"""What a drawing needs from a solver: solutions fit to show, hints, and verdicts on moves."""

from dataclasses import replace

from hexsolve.draw.web.puzzle_page import Prepared
from hexsolve.game.lessons import Frame, frames, lessons
from hexsolve.game.puzzles import Puzzle
from hexsolve.publish.files import Warn
from hexsolve.puzzles.check import broken_rules
from hexsolve.puzzles.kind import Ruling, Solution, kind_of
from hexsolve.puzzles.solve import Solved, solve_within
from hexsolve.support.budget import Budget
from hexsolve.support.language import Say
from hexsolve.support.text import quoted

SECONDS_PER_PUZZLE = 10


def sound_solution(puzzle: Puzzle) -> Solution | None:
    """The stored one, if the rules accept it. Proving a move right is the audit's work."""
    return None if not puzzle.solution or broken_rules(puzzle, puzzle.solution) else puzzle.solution


def with_solution(puzzle: Puzzle, warn: Warn) -> Puzzle:
    """`puzzle` with a solution; or, after a warning, with none."""
    if sound_solution(puzzle):
        return puzzle
    if puzzle.solution is not None:
        warn(f"puzzle {quoted(puzzle.id)}: its stored solution is wrong and is not used")
    return replace(puzzle, solution=next(iter(solve_or_warn(puzzle, warn).solutions), None))


def solve_or_warn(puzzle: Puzzle, warn: Warn, *, explain: bool = False) -> Solved:
    solved = solve_within(puzzle, Budget(seconds=SECONDS_PER_PUZZLE), 1, explain=explain)
    if not solved.solutions:
        fault = (
            "has no solution" if solved.exhausted else f"was not solved in {SECONDS_PER_PUZZLE} s"
        )
        warn(f"puzzle {quoted(puzzle.id)} {fault}")
    elif explain and solved.timed_out:
        warn(f"puzzle {quoted(puzzle.id)} was not fully explained in {SECONDS_PER_PUZZLE} s")
    return solved


def worked(puzzle: Puzzle, warn: Warn) -> list[Frame]:
    """The steps of a solution; or, after a warning, none."""
    return list(frames(solve_or_warn(puzzle, warn, explain=True).steps or ()))


def for_page(number: int, puzzle: Puzzle, hints: bool, say: Say, warn: Warn) -> Prepared:
    kind, budget = kind_of(puzzle), Budget(seconds=SECONDS_PER_PUZZLE)
    rulings = kind.rulings(puzzle, budget, say)
    if budget.timed_out:
        name = quoted(puzzle.id)
        warn(f"puzzle {name} was not settled in time: the page cannot judge every move")
    if not hints:
        return Prepared(number, puzzle, rulings)
    solved = solve_or_warn(puzzle, warn, explain=True)
    taught = list(lessons(solved.steps or ()))
    if rulings is not None:  # the move that the hints lead to is proved, whatever else is not
        rulings |= {lesson.tile: Ruling("good", say("solved")) for lesson in taught}
    if taught:
        puzzle = replace(puzzle, solution=solved.solutions[0])
    return Prepared(number, puzzle, rulings, solved.unique or rulings is not None, taught)
