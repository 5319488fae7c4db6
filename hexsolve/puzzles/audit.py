"""Auditing a whole pack, and sharing a time limit among its puzzles."""

import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise
from typing import Generic, NamedTuple, TypeVar

from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.tiles import Json
from hexsolve.game.wording import grade_word
from hexsolve.model.methods import AUTO, Method
from hexsolve.model.proof import Proof, ProofFolder
from hexsolve.puzzles.check import UNKNOWN, Verdict, broken_rules, budget_for, judge
from hexsolve.puzzles.confirmation import uniqueness_proof
from hexsolve.puzzles.identity import fingerprint
from hexsolve.puzzles.kind import GRADER, Problem, kind_of
from hexsolve.puzzles.solve import Solved, solve_within
from hexsolve.support.budget import Budget
from hexsolve.support.jobs import ordered_map
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

T = TypeVar("T")

SHARE = 0.5
"""The part of the time left that one puzzle may take while others wait."""


@dataclass(frozen=True)
class Timed(Generic[T]):
    """A piece of work with its part of a time limit that holds for a whole pack."""

    work: T
    deadline: float | None
    last: bool
    halfway: float | None = None

    def method(self, method: Method) -> Method:
        """Confirming stops halfway, so that it does not cost a later puzzle its answer."""
        late = self.halfway is not None and not self.last and time.time() > self.halfway
        return method._replace(confirms=False) if late else method

    def budget(self) -> Budget:
        if self.deadline is None:
            return budget_for(None)
        return Budget(seconds=max(0.0, self.deadline - time.time()) * (1 if self.last else SHARE))


def sharing(time_limit: float | None, works: Iterable[T]) -> Iterator[Timed[T]]:
    deadline = None if time_limit is None else time.time() + time_limit
    halfway = None if time_limit is None else time.time() + time_limit / 2
    for work, following in pairwise(chain(works, [None])):
        assert work is not None
        yield Timed(work, deadline, following is None, halfway)


def grades_are_ours(pack: Pack) -> bool:
    """Whether this version's grader gave the pack's grades, and so may judge them."""
    return pack.generator is not None and pack.generator.grader == GRADER


@dataclass(frozen=True)
class Audited(Verdict):
    confirmed: bool = False
    """Whether the search and the constraint model both found the same solutions."""
    by_model: bool = False
    """Whether the model did what it was asked to: confirm the solutions, or find them alone."""

    def to_json(self) -> Json:
        return super().to_json() | {"confirmed": self.confirmed}


class _Examined(NamedTuple):
    verdict: Audited
    form: bytes
    provable: bool
    proof: Proof | None


def audit(
    puzzles: Iterable[Puzzle],
    *,
    grades: bool = True,
    exclude: Iterable[Puzzle] = (),
    time_limit: float | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    method: Method = AUTO,
    proofs: ProofFolder | None = None,
    first: int = 1,
) -> Generator[Audited, None, None]:
    """A verdict on each puzzle: one solution, rightly stored and graded, and no twin.

    `proofs` gets the proof of each unique solution, under its puzzle's place counted from `first`.
    `jobs` is as for `ordered_map`.
    """
    excluded = {fingerprint(puzzle): puzzle.id for puzzle in exclude}
    earlier: dict[bytes, str] = {}
    ids: set[str] = set()
    examine = partial(_examine, grades=grades, method=method, prove=proofs is not None)
    examined = ordered_map(examine, sharing(time_limit, puzzles), jobs, scheduler)
    with closing(examined):
        for place, (verdict, form, provable, proof) in enumerate(examined, first):
            problems = list(verdict.problems)
            if form in excluded:
                message = phrase(
                    "the same puzzle as {id} in an excluded pack", id=quoted(excluded[form])
                )
                problems.append(Problem("duplicate", message))
            if form in earlier:
                message = phrase("the same puzzle as {id}", id=quoted(earlier[form]))
                problems.append(Problem("duplicate", message))
            if verdict.id in ids:
                problems.append(Problem("repeated-id", phrase("an earlier puzzle has this id")))
            earlier.setdefault(form, verdict.id)
            ids.add(verdict.id)
            if proofs is not None and provable:
                proofs.write(str(place), proof)
            yield replace(verdict, problems=tuple(problems))


def _examine(timed: Timed[Puzzle], *, grades: bool, method: Method, prove: bool) -> _Examined:
    puzzle, budget = timed.work, timed.budget()
    graded = grades and (puzzle.difficulty, puzzle.rating) != (None, None)
    solved = solve_within(puzzle, budget, limit=2, grade=graded, method=timed.method(method))
    problems = [*_count_problems(puzzle, solved), *_stored_problems(puzzle, solved, budget)]
    if graded and (solved.unique if kind_of(puzzle).unique else solved.solutions):
        problems += _grade_problems(puzzle, solved)
    verdict = Audited(puzzle.id, tuple(dict.fromkeys(problems)), solved.confirmed, solved.by_model)
    provable = prove and solved.unique and kind_of(puzzle).modelled
    proof = uniqueness_proof(puzzle, solved.solutions[0], budget) if provable else None
    return _Examined(verdict, fingerprint(puzzle), provable, proof)


def _out_of_time() -> Problem:
    return Problem(UNKNOWN, phrase("not settled within the time limit"))


def _grade_problems(puzzle: Puzzle, solved: Solved) -> Iterator[Problem]:
    if solved.difficulty is None:
        yield _out_of_time()
    elif puzzle.difficulty and puzzle.difficulty != solved.difficulty:
        stated, true = grade_word(puzzle.difficulty), grade_word(solved.difficulty)
        message = phrase(
            "it is labelled {stated} but its grade is {true}", stated=stated, true=true
        )
        yield Problem("grade", message)
    elif puzzle.rating not in (None, solved.rating):
        message = phrase(
            "its stated rating is {stated} but its rating is {true}",
            stated=puzzle.rating,
            true=solved.rating,
        )
        yield Problem("rating", message)


def _count_problems(puzzle: Puzzle, solved: Solved) -> Iterator[Problem]:
    if solved.solutions and not kind_of(puzzle).unique:
        return
    if len(solved.solutions) > 1:
        first, second = solved.solutions
        if set(second) == set(puzzle.solution or ()):
            first, second = second, first
        at = next(tile.at for tile in second if tile not in first)
        message = phrase("there is a second solution: {tiles}", tiles="; ".join(map(str, second)))
        yield Problem("second-solution", message, at, second)
    elif not solved.exhausted:
        yield _out_of_time()
    elif not solved.solutions:
        yield Problem("no-solution", phrase("the puzzle has no solution"))


def _stored_problems(puzzle: Puzzle, solved: Solved, budget: Budget) -> Iterator[Problem]:
    if puzzle.solution is None or (stored := tuple(sorted(puzzle.solution))) in solved.solutions:
        return
    problems = broken_rules(puzzle, stored)
    if not problems and solved.exhausted:
        message = phrase("it is legal but does not solve the puzzle")
        problems = [Problem("stored-solution", message, stored[0].at)]
    elif not problems and not kind_of(puzzle).unique:
        problems = list(judge(puzzle, stored, budget).problems)
    for problem in problems:
        message = phrase("the stored solution is wrong: {fault}", fault=problem.message)
        yield (
            problem if problem.code == UNKNOWN else Problem("stored-solution", message, problem.at)
        )
