"""Verifying a whole pack: its puzzles, or somebody's answers to them."""

import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import Generic, NamedTuple, TypeVar

from hexsolve.formats.text import quoted
from hexsolve.game.puzzles import Answer, Pack, Puzzle
from hexsolve.game.tiles import Json
from hexsolve.puzzles.check import OUT_OF_TIME, Verdict, broken_rules, budget_for, judge
from hexsolve.puzzles.identity import fingerprint
from hexsolve.puzzles.kind import GRADER, Problem, Solution
from hexsolve.puzzles.solve import Solved, solve_within
from hexsolve.support.budget import Budget
from hexsolve.support.jobs import ordered_map

T = TypeVar("T")

SHARE = 0.5
"""The part of the time left that one puzzle may take while others wait."""


@dataclass(frozen=True)
class Timed(Generic[T]):
    """A piece of work with its part of a time limit that holds for a whole pack."""

    work: T
    deadline: float | None
    last: bool

    def budget(self) -> Budget:
        if self.deadline is None:
            return budget_for(None)
        return Budget(seconds=max(0.0, self.deadline - time.time()) * (1 if self.last else SHARE))


def sharing(time_limit: float | None, works: Iterable[T]) -> Iterator[Timed[T]]:
    deadline = None if time_limit is None else time.time() + time_limit
    for work, following in pairwise(chain(works, [None])):
        assert work is not None
        yield Timed(work, deadline, last=following is None)


class Report(NamedTuple):
    results: tuple[Verdict, ...]
    unanswered: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return all(self.results)

    def to_json(self) -> Json:
        results = [verdict.to_json() for verdict in self.results]
        document = {"ok": self.ok, "unanswered": list(self.unanswered), "results": results}
        timed_out = any(verdict.timed_out for verdict in self.results)
        return document | ({"timed_out": True} if timed_out else {})


def grades_are_ours(pack: Pack) -> bool:
    """Whether this version's grader gave the pack's grades, and so may judge them."""
    return pack.generator is not None and pack.generator.grader == GRADER


def audit(
    puzzles: Iterable[Puzzle],
    *,
    grades: bool = True,
    exclude: Iterable[Puzzle] = (),
    time_limit: float | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[Verdict, None, None]:
    """A verdict on each puzzle: one solution, rightly stored and graded, and no twin."""
    excluded = {fingerprint(puzzle): puzzle.id for puzzle in exclude}
    earlier: dict[bytes, str] = {}
    ids: set[str] = set()
    examine = partial(_examine, grades=grades)
    with closing(ordered_map(examine, sharing(time_limit, puzzles), jobs, scheduler)) as examined:
        for name, form, problems in examined:
            if form in excluded:
                message = f"the same puzzle as {quoted(excluded[form])} in an excluded pack"
                problems.append(Problem("duplicate", message))
            if form in earlier:
                problems.append(Problem("duplicate", f"the same puzzle as {quoted(earlier[form])}"))
            if name in ids:
                problems.append(Problem("repeated-id", "an earlier puzzle has this id"))
            earlier.setdefault(form, name)
            ids.add(name)
            yield Verdict(name, tuple(problems))


def _examine(timed: Timed[Puzzle], *, grades: bool) -> tuple[str, bytes, list[Problem]]:
    puzzle = timed.work
    graded = grades and puzzle.difficulty is not None
    solved = solve_within(puzzle, timed.budget(), limit=2, grade=graded)
    problems = [*_count_problems(puzzle, solved), *_stored_problems(puzzle, solved)]
    if graded and solved.unique and solved.difficulty is None:
        problems.append(OUT_OF_TIME)
    elif graded and solved.unique and solved.difficulty != puzzle.difficulty:
        message = f"it is labelled {puzzle.difficulty} but its grade is {solved.difficulty}"
        problems.append(Problem("grade", message))
    return puzzle.id, fingerprint(puzzle), problems


def _count_problems(puzzle: Puzzle, solved: Solved) -> Iterator[Problem]:
    if len(solved.solutions) > 1:
        first, second = solved.solutions
        if set(second) == set(puzzle.solution or ()):
            first, second = second, first
        at = next(tile.at for tile in second if tile not in first)
        message = f"there is a second solution: {'; '.join(map(str, second))}"
        yield Problem("second-solution", message, at, second)
    elif not solved.exhausted:
        yield OUT_OF_TIME
    elif not solved.solutions:
        yield Problem("no-solution", "the puzzle has no solution")


def _stored_problems(puzzle: Puzzle, solved: Solved) -> Iterator[Problem]:
    if puzzle.solution is None or (stored := tuple(sorted(puzzle.solution))) in solved.solutions:
        return
    if problems := broken_rules(puzzle, stored):
        for problem in problems:
            message = f"the stored solution is wrong: {problem.message}"
            yield Problem("stored-solution", message, problem.at)
    elif solved.exhausted:
        message = "the stored solution is wrong: it is legal but does not solve the puzzle"
        yield Problem("stored-solution", message, stored[0].at)


def mark(
    puzzles: Iterable[Puzzle],
    answers: Iterable[Answer],
    *,
    time_limit: float | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Report:
    """A verdict on each answer, in their order. The puzzles are read once and not kept."""
    verdicts: list[Verdict] = []
    waiting: dict[str, tuple[int, Solution]] = {}
    for answer in answers:
        if answer.id in waiting:
            problem = Problem("repeated-id", "an earlier answer has this id; only that is judged")
        else:
            problem = Problem("unknown-id", "the pack has no puzzle with this id")
            waiting[answer.id] = len(verdicts), answer.tiles
        verdicts.append(Verdict(answer.id, (problem,)))
    unanswered = []

    def answered() -> Iterator[tuple[int, Puzzle, Solution]]:
        for puzzle in puzzles:
            if puzzle.id in waiting:
                place, tiles = waiting.pop(puzzle.id)
                yield place, puzzle, tiles
            else:
                unanswered.append(puzzle.id)

    with closing(ordered_map(_judge, sharing(time_limit, answered()), jobs, scheduler)) as judged:
        for place, verdict in judged:
            verdicts[place] = verdict
    return Report(tuple(verdicts), tuple(unanswered))


def _judge(timed: Timed[tuple[int, Puzzle, Solution]]) -> tuple[int, Verdict]:
    place, puzzle, tiles = timed.work
    return place, judge(puzzle, tiles, timed.budget())
