"""Puzzles as a page to play on: what it needs from the solvers, and what it must not hold."""

from collections.abc import Callable
from dataclasses import replace

from hexsolve.draw.print.edition import Numbered
from hexsolve.draw.style import Style
from hexsolve.draw.web.puzzle_page import Prepared, puzzle_page
from hexsolve.game.lessons import lessons
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.publish.files import Warn
from hexsolve.publish.options import Options
from hexsolve.publish.solved import SECONDS_PER_PUZZLE, solve_or_refuse
from hexsolve.puzzles.kind import Ruling, kind_of
from hexsolve.support.budget import Budget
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
    prepared = []
    for number, puzzle in puzzles:
        if options.test or options.solutions is False:
            prepared.append(Prepared(number, replace(puzzle, solution=None), None))
        else:
            prepared.append(_prepared(number, puzzle, options.hints, style, warn))
        progress()
    return puzzle_page(prepared, title, style)


def _prepared(number: int, puzzle: Puzzle, hints: bool, style: Style, warn: Warn) -> Prepared:
    kind, budget = kind_of(puzzle), Budget(seconds=SECONDS_PER_PUZZLE)
    rulings = kind.rulings(puzzle, budget, style.say)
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
