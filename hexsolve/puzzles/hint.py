"""The next step from a partial answer, or its first wrong tile."""

from collections.abc import Iterable
from dataclasses import dataclass

from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Face, Json, Tile
from hexsolve.puzzles.check import as_tiles, budget_for, judge, misplaced
from hexsolve.puzzles.kind import Solution, kind_of, view_of
from hexsolve.puzzles.solve import Solved, solve_within
from hexsolve.support.budget import Budget
from hexsolve.support.errors import UnmetRequest

MOST_SOLUTIONS = 2000
"""How many solutions of a loose hand-written puzzle are searched for one that suits the answer."""

_UNSETTLED = "no hint: the puzzle was not settled in time; try a longer time limit"
_TOO_LOOSE = f"no hint: the puzzle has over {MOST_SOLUTIONS} solutions, too many to go through"


@dataclass(frozen=True)
class Hint:
    """`tile` is the one to take back if `mistake`, else the one to lay; None once solved.

    `message` has a line for each step of the reasoning.
    """

    id: str
    message: str
    tile: Tile | None = None
    mistake: bool = False

    def to_json(self) -> Json:
        tile = None if self.tile is None else self.tile.to_json()
        return {"id": self.id, "message": self.message, "tile": tile, "mistake": self.mistake}


def hint(
    puzzle: Puzzle, tiles: Iterable[tuple[Cell, Face]] = (), *, time_limit: float | None = None
) -> Hint:
    """Help somebody who has laid `tiles`, in that order."""
    laid, budget = as_tiles(tiles), budget_for(time_limit)
    if laid and judge(puzzle, laid, budget).ok:
        return Hint(puzzle.id, "The puzzle is solved.")
    sift = laid and not kind_of(puzzle).rest(puzzle, ())
    known = solve_within(puzzle, budget, MOST_SOLUTIONS if sift else 1)
    if not known.solutions:
        raise UnmetRequest("the puzzle has no solution" if known.exhausted else _UNSETTLED)
    solution = known.solutions[0]
    for count, tile in enumerate(laid, 1):
        if problems := misplaced(puzzle, laid[:count]):
            return _mistake(puzzle, tile, problems[0].message)
        if tile not in solution:
            solution = _solution_with(puzzle, laid[:count], known, budget)
        if not solution:
            return _mistake(puzzle, tile, _why_not(puzzle, laid[:count], budget))
    return _next_step(puzzle, solution, laid, budget)


def _solution_with(puzzle: Puzzle, laid: Solution, known: Solved, budget: Budget) -> Solution:
    """A solution that has all of `laid` in it; empty if there is none."""
    if rest := kind_of(puzzle).rest(puzzle, laid):
        known = solve_within(rest, budget, limit=1)
        found = [laid + solution for solution in known.solutions]
    else:
        found = [solution for solution in known.solutions if set(solution).issuperset(laid)]
    if not (found or known.exhausted):
        raise UnmetRequest(_UNSETTLED if known.timed_out else _TOO_LOOSE)
    return found[0] if found else ()


def _mistake(puzzle: Puzzle, tile: Tile, reason: str) -> Hint:
    return Hint(puzzle.id, f"Take back {tile}: {reason.removesuffix('.')}.", tile, mistake=True)


def _why_not(puzzle: Puzzle, laid: Solution, budget: Budget) -> str:
    if view_of(puzzle).game:
        return judge(puzzle, laid, budget).problems[0].message
    dead_end = "it matches its neighbours, but the puzzle cannot be finished with it there"
    return kind_of(puzzle).misfit(puzzle, laid[-1]) or dead_end


def _next_step(puzzle: Puzzle, solution: Solution, laid: Solution, budget: Budget) -> Hint:
    messages = []
    for step in kind_of(puzzle).solver.explain(puzzle, solution, laid, budget):
        messages.append(step.message)
        if step.tile:
            return Hint(puzzle.id, "\n".join(messages), step.tile)
    return Hint(puzzle.id, "The puzzle is solved.")
