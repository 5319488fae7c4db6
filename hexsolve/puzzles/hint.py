"""The next step from a partial answer, or its first wrong tile."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from hexsolve.budget import Budget
from hexsolve.errors import UnmetRequest
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Block, Duel, Puzzle
from hexsolve.game.tiles import Face, Json, Tile
from hexsolve.puzzles.check import as_tiles, budget_for, judge, misplaced
from hexsolve.puzzles.kind import Solution, kind_named
from hexsolve.puzzles.solve import solve_within

MOST_SOLUTIONS = 2000
"""How many solutions of a loose hand-written puzzle are searched for one that suits the answer."""


@dataclass(frozen=True)
class Hint:
    """`tile` is the one to take back if `mistake`, else the one to lay; None once solved."""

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
    solved = solve_within(puzzle, budget, MOST_SOLUTIONS if laid else 1)
    if not solved.solutions:
        raise UnmetRequest("the puzzle has no solution" if solved.exhausted else _UNSETTLED)
    solutions = solved.solutions
    for count, tile in enumerate(laid, 1):
        if problems := misplaced(puzzle, laid[:count]):
            return _mistake(puzzle, tile, problems[0].message)
        solutions = tuple(solution for solution in solutions if tile in solution)
        if not solutions and not solved.exhausted:
            raise UnmetRequest(_UNSETTLED if solved.timed_out else _TOO_LOOSE)
        if not solutions:
            return _mistake(puzzle, tile, _why_not(puzzle, laid[:count], budget))
    return _next_step(puzzle, solutions[0], laid, budget)


_UNSETTLED = "no hint: the puzzle was not settled in time; try a longer time limit"
_TOO_LOOSE = f"no hint: the puzzle has over {MOST_SOLUTIONS} solutions, too many to go through"


def _mistake(puzzle: Puzzle, tile: Tile, reason: str) -> Hint:
    return Hint(puzzle.id, f"Take back {tile}: {reason}.", tile, mistake=True)


def _why_not(puzzle: Puzzle, laid: Solution, budget: Budget) -> str:
    if isinstance(puzzle, Block | Duel):
        return judge(puzzle, laid, budget).problems[0].message
    return "it matches its neighbours, but the puzzle cannot be finished with it there"


def _next_step(puzzle: Puzzle, solution: Solution, laid: Solution, budget: Budget) -> Hint:
    messages = []
    for step in kind_named(puzzle.kind).explain(puzzle, solution, laid, budget):
        messages.append(step.message)
        if step.tile:
            return Hint(puzzle.id, " ".join(messages), step.tile)
    return Hint(puzzle.id, "The puzzle is solved.")
