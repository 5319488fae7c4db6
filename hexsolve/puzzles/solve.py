"""Solving a puzzle of any kind, with its grade and explanation if they are wanted."""

from dataclasses import dataclass, replace
from time import monotonic

from hexsolve.game.puzzles import Difficulty, Pack, Puzzle, given_puzzle
from hexsolve.game.ratings import grade_of
from hexsolve.game.steps import Step
from hexsolve.game.tiles import Json
from hexsolve.model.methods import QUICKEST, Method, method_named
from hexsolve.puzzles.check import budget_for
from hexsolve.puzzles.confirmation import Found, confirm_found, find_solutions
from hexsolve.puzzles.kind import Solution, kind_of, rate
from hexsolve.puzzles.rivals import Suggestion, suggestions
from hexsolve.support.arguments import check_language, whole_number
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import phrase

TRIAL = 500
"""When more solutions are asked for against a clock, so many are found first, to time them."""
FINDING_SHARE = 0.4
HANDLING_SHARE = 0.35
"""The shares of the time left to find solutions and to replay them. Printing takes the rest."""
_LARGEST_LIMIT = 10**9
"""More solutions than fit in any memory. The kernel counts them in 32 bits."""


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
    rating: int | None = None
    """The finer measure of which the grade is a band."""
    confirmed: bool = False
    """Whether the search and the constraint model both gave this answer."""
    by_model: bool = False
    """Whether the model did what it was asked to: confirm the answer, or give it alone."""
    suggestions: tuple[Suggestion, ...] = ()
    """Given tiles that would leave one of several solutions, if they were asked for."""

    @property
    def unique(self) -> bool:
        return self.exhausted and len(self.solutions) == 1

    def spoken(self, lang: str) -> "Solved":
        """The result with its explanation in `lang`, as plain text."""
        return replace(self, steps=self.steps and tuple(step.spoken(lang) for step in self.steps))

    def to_json(self) -> Json:
        solutions = [[tile.to_json() for tile in solution] for solution in self.solutions]
        document: Json = {"id": self.id, "solutions": solutions, "exhausted": self.exhausted}
        document["confirmed"] = self.confirmed
        if self.difficulty is not None:
            document |= {"difficulty": self.difficulty, "rating": self.rating}
        if self.steps is not None:
            document["steps"] = [step.to_json() for step in self.steps]
        if self.suggestions:
            document["suggestions"] = [suggestion.to_json() for suggestion in self.suggestions]
        return document | ({"timed_out": True} if self.timed_out else {})


def solve(
    puzzle: Puzzle | Pack,
    *,
    limit: int = 2,
    explain: bool = False,
    grade: bool = False,
    suggest: bool = False,
    time_limit: float | None = None,
    solver: str = "auto",
    lang: str = "en",
) -> Solved:
    """Find up to `limit` solutions, ignoring a stored one.

    By default the search answers and the constraint model confirms. `solver` may instead be
    `search`, `sat` or a PySAT back end, to let one of them answer alone. Where there are several
    solutions, `suggest` looks for given tiles that would leave one.
    """
    limit, method = whole_number(phrase("the limit on solutions"), limit, 1), method_named(solver)
    limit = min(limit, _LARGEST_LIMIT)
    check_language(lang)
    puzzle, budget = given_puzzle(puzzle), budget_for(time_limit)
    strict = time_limit is not None
    solved = solve_within(
        puzzle,
        budget,
        limit,
        explain=explain,
        grade=grade,
        suggest=suggest,
        method=method,
        strict=strict,
    )
    return solved.spoken(lang)


def solve_within(
    puzzle: Puzzle,
    budget: Budget,
    limit: int = 2,
    *,
    explain: bool = False,
    grade: bool = False,
    suggest: bool = False,
    method: Method = QUICKEST,
    strict: bool = False,
) -> Solved:
    """Solve within `budget`. If `strict`, its clock also covers printing very many solutions."""
    if budget.exhausted:
        return Solved(puzzle.id, (), exhausted=False, timed_out=budget.timed_out)
    kind = kind_of(puzzle)
    # One more than was asked for tells whether the last was the last.
    found = (_as_many_as_fit if strict else find_solutions)(puzzle, limit + 1, budget, method)
    solutions, exhausted = found.found[:limit], found.exhausted and len(found.found) <= limit
    sound = exhausted and len(solutions) == 1 if kind.unique else bool(solutions)
    rating = rate(puzzle, solutions[0], budget) if grade and sound else None
    difficulty = None if rating is None else grade_of(rating)
    steps = None
    if explain:
        steps = tuple(kind.solver.explain(puzzle, solutions[0], (), budget)) if solutions else ()
    confirmed = confirm_found(puzzle, found, limit + 1, budget, method)
    by_model = confirmed if method.search else not found.searched
    # Of very many solutions, no few tiles leave one.
    few = 1 < len(found.found) <= TRIAL and kind.unique
    suggested = suggestions(puzzle, found.found, limit, budget) if suggest and few else ()
    return Solved(
        puzzle.id,
        solutions,
        exhausted,
        budget.timed_out,
        steps,
        difficulty,
        rating,
        confirmed,
        by_model,
        suggested,
    )


def _as_many_as_fit(puzzle: Puzzle, limit: int, budget: Budget, method: Method) -> Found:
    started = monotonic()
    trial = find_solutions(puzzle, min(limit, TRIAL), budget, method)
    if limit <= TRIAL or len(trial.found) < TRIAL or trial.exhausted:
        return trial
    each = max(monotonic() - started, 1e-3) / TRIAL
    fit = min(limit, int(HANDLING_SHARE * (budget.seconds_left or 0) / each))
    found = trial
    if fit > TRIAL:
        more = find_solutions(puzzle, fit, budget.part(share=FINDING_SHARE), method)
        found = more if len(more.found) >= TRIAL else trial
    budget.timed_out |= not found.exhausted and len(found.found) < limit
    return found
