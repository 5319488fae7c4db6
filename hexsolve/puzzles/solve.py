"""Solving a puzzle of any kind, with its grade and explanation if they are wanted."""

from dataclasses import dataclass

from hexsolve.game.puzzles import Difficulty, Pack, Puzzle, given_puzzle
from hexsolve.game.tiles import Json
from hexsolve.puzzles.check import budget_for, confirm
from hexsolve.puzzles.kind import Solution, Step, kind_of
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest


@dataclass(frozen=True)
class Solved:
    """The solutions found. `exhausted` means that there is no other."""

    id: str
    solutions: tuple[Solution, ...]
    exhausted: bool
    timed_out: bool = False
    steps: tuple[Step, ...] | None = None
    """The way to the first solution, if it was asked for."""
    difficulty: Difficulty | None = None
    """The grade, if it was asked for and the solution is unique."""

    @property
    def unique(self) -> bool:
        return self.exhausted and len(self.solutions) == 1

    def to_json(self) -> Json:
        solutions = [[tile.to_json() for tile in solution] for solution in self.solutions]
        document: Json = {"id": self.id, "solutions": solutions, "exhausted": self.exhausted}
        if self.difficulty is not None:
            document["difficulty"] = self.difficulty
        if self.steps is not None:
            document["steps"] = [step.to_json() for step in self.steps]
        return document | ({"timed_out": True} if self.timed_out else {})


def solve(
    puzzle: Puzzle | Pack,
    *,
    limit: int = 2,
    explain: bool = False,
    grade: bool = False,
    time_limit: float | None = None,
) -> Solved:
    """Find up to `limit` solutions, ignoring a stored one."""
    if not isinstance(limit, int) or limit < 1:
        raise BadRequest(f"the limit on solutions must be 1 or more, not {limit!r}")
    puzzle = given_puzzle(puzzle)
    return solve_within(puzzle, budget_for(time_limit), limit, explain=explain, grade=grade)


def solve_within(
    puzzle: Puzzle, budget: Budget, limit: int = 2, *, explain: bool = False, grade: bool = False
) -> Solved:
    if budget.exhausted:
        return Solved(puzzle.id, (), exhausted=False, timed_out=budget.timed_out)
    solver = kind_of(puzzle).solver
    # One more than was asked for tells whether the last was the last.
    found, exhausted = solver.solutions(puzzle, limit + 1, budget)
    solutions = tuple(tuple(sorted(solution)) for solution in found[:limit])
    for solution in solutions:
        confirm(puzzle, solution)
    exhausted = exhausted and len(found) <= limit
    unique = exhausted and len(solutions) == 1
    difficulty = solver.grade(puzzle, solutions[0], budget) if grade and unique else None
    steps = None
    if explain:
        steps = tuple(solver.explain(puzzle, solutions[0], (), budget)) if solutions else ()
    return Solved(puzzle.id, solutions, exhausted, budget.timed_out, steps, difficulty)
