"""The next step from a partial answer, or its first wrong tile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.lessons import Frame, Lesson, lessons
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.steps import Sketch
from hexsolve.game.tiles import Face, Json, Tile
from hexsolve.puzzles.check import as_tiles, budget_for, judge, misplaced
from hexsolve.puzzles.kind import Solution, kind_of, view_of
from hexsolve.puzzles.solve import Solved, solve_within
from hexsolve.support.budget import Budget
from hexsolve.support.errors import UnmetRequest
from hexsolve.support.phrases import phrase, spoken

MOST_SOLUTIONS = 2000
"""How many solutions of a loose hand-written puzzle are searched for one that suits the answer."""

STAGES = (1, 2, 3)
"""Where to look, the reason, and the tile."""


@dataclass(frozen=True)
class Hint:
    """`tile` is the one to take back if `mistake`, else the one to lay.

    It is None once the puzzle is solved, and before the last stage. `message` has a line for each
    step of the reasoning, and `sketch` is what a stage points at.
    """

    id: str
    message: str
    tile: Tile | None = None
    mistake: bool = False
    stage: int | None = None
    sketch: Sketch = field(default_factory=Sketch)

    def to_json(self) -> Json:
        tile = None if self.tile is None else self.tile.to_json()
        document = {"id": self.id, "message": self.message, "tile": tile, "mistake": self.mistake}
        if self.stage is None:
            return document
        cells = [list(cell) for cell in self.sketch.shaded]
        hexagons = [each.hexagon.to_json() for each in self.sketch.hexagons]
        return document | {"stage": self.stage, "cells": cells, "hexagons": hexagons}


def hint(
    puzzle: Puzzle,
    tiles: Iterable[tuple[Cell, Face]] = (),
    *,
    stage: int | None = None,
    lang: str = "en",
    time_limit: float | None = None,
) -> Hint:
    """Help somebody who has laid `tiles`, in that order: by one of the `STAGES`, or all at once."""
    try:
        lesson, mistake = _lesson(puzzle, as_tiles(tiles), budget_for(time_limit))
    except UnmetRequest as error:
        raise UnmetRequest(spoken(error.message, lang)) from None
    if lesson is None:
        return Hint(puzzle.id, spoken(phrase("The puzzle is solved."), lang), stage=stage)
    look, reasons, answer, tile = lesson
    shown_frames = {1: (look,), 2: reasons, 3: (answer,), None: (*reasons[:-1], answer)}[stage]
    message = "\n".join(spoken(frame.words, lang) for frame in shown_frames)
    shown = tile if stage in (None, STAGES[-1]) else None
    return Hint(puzzle.id, message, shown, mistake, stage, _pointed_at(shown_frames))


def _pointed_at(frames: Sequence[Frame]) -> Sketch:
    sketches = [frame.sketch for frame in frames]
    cells = dict.fromkeys(cell for each in sketches for cell in each.shaded + each.numbered)
    hexagons = {one.hexagon: one for each in sketches for one in each.hexagons}
    return Sketch(shaded=tuple(cells), hexagons=tuple(hexagons.values()))


def _lesson(puzzle: Puzzle, laid: Solution, budget: Budget) -> tuple[Lesson | None, bool]:
    """Return the lesson that is due, if any, and whether it is about a mistake."""
    if laid and judge(puzzle, laid, budget).ok:
        return None, False
    sift = laid and not kind_of(puzzle).rest(puzzle, ())
    known = solve_within(puzzle, budget, MOST_SOLUTIONS if sift else 1)
    if not known.solutions:
        if known.exhausted:
            raise UnmetRequest(phrase("the puzzle has no solution"))
        raise _out_of_time()
    solution = known.solutions[0]
    for count, tile in enumerate(laid, 1):
        if problems := misplaced(puzzle, laid[:count]):
            return _mistake(tile, problems[0].message), True
        if tile not in solution:
            solution = _solution_with(puzzle, laid[:count], known, budget)
        if not solution:
            return _mistake(tile, _why_not(puzzle, laid[:count], budget)), True
    steps = kind_of(puzzle).solver.explain(puzzle, solution, laid, budget)
    return next(lessons(steps, laid), None), False


def _solution_with(puzzle: Puzzle, laid: Solution, known: Solved, budget: Budget) -> Solution:
    """Return a solution that has all of `laid` in it, or an empty one if there is none."""
    if rest := kind_of(puzzle).rest(puzzle, laid):
        known = solve_within(rest, budget, limit=1)
        found = [laid + solution for solution in known.solutions]
    else:
        found = [solution for solution in known.solutions if set(solution).issuperset(laid)]
    if not (found or known.exhausted):
        if known.timed_out:
            raise _out_of_time()
        raise UnmetRequest(
            phrase(
                "no hint: the puzzle has over {n} solutions, too many to go through",
                n=MOST_SOLUTIONS,
            )
        )
    return found[0] if found else ()


def _out_of_time() -> UnmetRequest:
    message = phrase("no hint: the puzzle was not settled in time; try a longer time limit")
    return UnmetRequest(message)


def _mistake(tile: Tile, reason: str) -> Lesson:
    at, sketch = cell_name(tile.at), Sketch(shaded=(tile.at,))
    look = phrase("Look again at the tile in {at}.", at=at)
    why = phrase("The tile in {at} is wrong: {reason}.", at=at, reason=reason)
    answer = phrase("Take back {tile}: {reason}.", tile=tile, reason=reason)
    return Lesson(
        Frame("", look, sketch), (Frame("", why, sketch),), Frame("", answer, sketch), tile
    )


def _why_not(puzzle: Puzzle, laid: Solution, budget: Budget) -> str:
    if view_of(puzzle).game:
        return judge(puzzle, laid, budget).problems[0].message
    return kind_of(puzzle).misfit(puzzle, laid[-1]) or phrase(
        "it matches its neighbours, but the puzzle cannot be finished with it there"
    )
