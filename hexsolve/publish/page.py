"""Puzzles as a page to play on: what it needs from the solvers, and what it must not hold."""

from collections.abc import Callable
from dataclasses import replace

from hexsolve.draw.print.edition import Numbered
from hexsolve.draw.style import Style
from hexsolve.draw.web.puzzle.page import JUDGED_KINDS, Mode, Prepared, puzzle_page
from hexsolve.game.lessons import lessons
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.publish.files import Warn
from hexsolve.publish.options import Options
from hexsolve.publish.solved import SECONDS_PER_PUZZLE, solve_or_refuse
from hexsolve.puzzles.kind import Ruling, kind_of
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted


def page_file(
    pack: Pack,
    puzzles: Numbered,
    title: str,
    style: Style,
    options: Options,
    warn: Warn,
    progress: Callable[[], object],
) -> str:
    """Return the page for some `puzzles` of `pack`."""
    for _, puzzle in puzzles:
        if puzzle.kind not in JUDGED_KINDS:
            message = phrase(
                "a page cannot judge puzzles of the kind {kind}: write a .pdf instead",
                kind=quoted(puzzle.kind),
            )
            raise BadRequest(message)
    mode: Mode = "test" if options.test else "unaided" if options.hides_solutions else "practice"
    prepared = []
    for number, puzzle in puzzles:
        if options.test:
            prepared.append(Prepared(number, replace(puzzle, note=None)))
        elif options.solutions is False:  # the verdicts on moves would show the right one
            prepared.append(Prepared(number, puzzle))
        else:
            prepared.append(_prepared(number, puzzle, options.hints, warn))
        progress()
    return puzzle_page(pack, prepared, title, mode, style)


def _prepared(number: int, puzzle: Puzzle, hints: bool, warn: Warn) -> Prepared:
    budget = Budget(seconds=SECONDS_PER_PUZZLE)
    rulings = kind_of(puzzle).rulings(puzzle, budget)
    if budget.timed_out:
        warn(
            phrase(
                "puzzle {id} was not settled in time: the page cannot judge every move",
                id=quoted(puzzle.id),
            )
        )
    if not hints:
        return Prepared(number, puzzle, rulings)
    solved = solve_or_refuse(puzzle, warn, explain=True)
    taught = list(lessons(solved.steps or ()))
    if rulings is not None:  # the move that the hints lead to is proved, whatever else is not
        praise = Ruling("good", phrase("Well done, you solved it!"))
        rulings |= {lesson.tile: praise for lesson in taught}
    if taught:
        puzzle = replace(puzzle, solution=solved.solutions[0])
    return Prepared(number, puzzle, rulings, solved.unique or rulings is not None, taught)
