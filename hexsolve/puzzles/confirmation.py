"""The search of a kind and its model, side by side: either answers, and one judges the other."""

from __future__ import annotations

import json
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from hexsolve.game.puzzles import Pack, Puzzle, given_puzzle
from hexsolve.model.faults import reproducible
from hexsolve.model.methods import QUICKEST, Method, for_confirming
from hexsolve.model.proof import Proof, refutation
from hexsolve.model.solver import Solver
from hexsolve.puzzles.check import confirm
from hexsolve.puzzles.kind import PuzzleKind, Solution, kind_of
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault, UnmetRequest
from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase, plural

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout

CONFLICTS = 60_000
"""The fixed effort of one confirmation."""
FOR_NEW_PUZZLES = "minisat22"
"""A generated puzzle has a small formula, on which CaDiCaL's heavier methods do not pay."""
MOST_CONFIRMED = 1000
"""More solutions than this are not gone over one by one."""
STEPS_PER_SOLUTION = 8
"""Steps added to a kind's `handover`, as a search that keeps finding solutions is doing well."""


class Found(NamedTuple):
    """Solutions of a puzzle. `exhausted` means that there is no other."""

    found: tuple[Solution, ...]
    exhausted: bool
    searched: bool
    """Whether the search found them, rather than the model."""


def find_solutions(puzzle: Puzzle, limit: int, budget: Budget, method: Method = QUICKEST) -> Found:
    """Up to `limit` sorted solutions that the rules accept.

    What the model cannot answer is left to the search.
    """
    with reproducible(puzzle):
        found, exhausted, searched = _answer(puzzle, limit, budget, method)
        solutions = tuple(tuple(sorted(solution)) for solution in found)
        for solution in solutions:
            check_stop()
            confirm(puzzle, solution)
    return Found(solutions, exhausted, searched)


def confirm_found(puzzle: Puzzle, found: Found, limit: int, budget: Budget, method: Method) -> bool:
    """Whether the model, within a fixed effort, confirms what the search found of `limit`."""
    settled = found.exhausted or len(found.found) == limit
    if not (method.confirms and found.searched and settled and len(found.found) <= MOST_CONFIRMED):
        return False
    with reproducible(puzzle):
        return _agrees(puzzle, found, for_confirming(budget, CONFLICTS), method)


def _answer(puzzle: Puzzle, limit: int, budget: Budget, method: Method) -> Found:
    """The solutions as the search or the model gives them, unsorted and not yet checked."""
    kind = kind_of(puzzle)
    if kind.modelled and method.backend:
        if method.search and kind.handover is not None:
            allowance = budget.part(kind.handover + STEPS_PER_SOLUTION * limit)
            answer = kind.solver.solutions(puzzle, limit, allowance)
            if answer.exhausted or len(answer.found) == limit or budget.exhausted:
                return Found(*answer, searched=True)
        if not method.search or kind.handover is not None:
            from hexsolve.model.layout import enumerate_layouts

            solver = Solver(budget, method.backend)
            if layout := kind.model(puzzle, solver):
                met = list(islice(enumerate_layouts(layout, solver), limit))
                found = tuple(solution for solution in met if solution is not None)
                return Found(found, exhausted=len(found) == len(met) < limit, searched=False)
    return Found(*kind.solver.solutions(puzzle, limit, budget), searched=True)


def _agrees(puzzle: Puzzle, answer: Found, budget: Budget, method: Method) -> bool:
    """Whether the model has the search's solutions and, if those are all, no other.

    False means that it has no formula or ran out of effort. A disagreement is a fault.
    """
    kind = kind_of(puzzle)
    if not (kind.modelled and method.backend):
        return False
    solver = Solver(budget, method.backend)
    if (layout := kind.model(puzzle, solver)) is None:
        return False
    for solution in answer.found:
        verdict = solver.solve(layout.formula, *(layout.has(*tile) for tile in solution))
        if verdict is None:
            return False
        if not verdict:
            raise _disagreement(puzzle, "the model rejects the search's solution", solution)
        layout.exclude(solution)
    verdict = answer.exhausted and solver.solve(layout.formula)
    if verdict:
        raise _disagreement(puzzle, "the search missed the model's solution", layout.laid())
    return verdict is False


def _disagreement(puzzle: Puzzle, what: str, solution: Solution) -> SolverFault:
    tiles = "; ".join(map(str, solution))
    return SolverFault(f"the two solvers disagree on a {puzzle.kind} puzzle: {what} {tiles}")


def check_method(kind: PuzzleKind[Any], method: Method) -> None:
    """Refuse to make puzzles that the model must confirm and cannot."""
    if not method.search and not kind.modelled:
        raise UnmetRequest(
            phrase(
                "the model cannot confirm {name} puzzles, as best play has no formula: use the "
                "solver auto or search",
                name=kind.name,
            )
        )


def confirm_unique(puzzle: Puzzle, solution: Solution, method: Method) -> bool:
    """Whether the model confirms the one solution of a new puzzle. No clock has a say in it."""
    if method.search and not method.confirms:
        return False
    if method.search:
        method = method._replace(backend=FOR_NEW_PUZZLES)
    with reproducible(puzzle):
        budget = Budget(CONFLICTS if method.search else None)
        confirmed = _agrees(
            puzzle, Found((solution,), exhausted=True, searched=True), budget, method
        )
    if not confirmed and not method.search:
        raise UnmetRequest(
            phrase("a {kind} puzzle was made that is too large for the model", kind=puzzle.kind)
        )
    return confirmed


def confirmation_note(count: int, total: int, method: Method) -> str:
    """One sentence for the end of a report, or none.

    Of `total` puzzles the model confirmed `count`, or answered so many if it was asked alone.
    """
    if method.search:
        if not count:
            return ""
        if count == total:
            return plural(
                "The constraint model confirmed the result.",
                "The constraint model confirmed all {n} results.",
                count,
            )
        return phrase(
            "The constraint model confirmed {n} of {total}; the rest stand on the search alone.",
            n=count,
            total=total,
        )
    if not count:
        return phrase(
            "The constraint model answered nothing here, for want of a formula or of time: "
            "that was left to the search."
        )
    if count == total:
        return plural(
            "The constraint model answered it alone.",
            "The constraint model answered all {n} alone.",
            count,
        )
    return phrase(
        "The constraint model answered {n} of {total} alone; the rest were left to the search.",
        n=count,
        total=total,
    )


def layout_of(puzzle: Puzzle | Pack) -> Layout:
    """The constraints of a puzzle, to add to, solve or export. Its layouts are the solutions."""
    puzzle = given_puzzle(puzzle)
    if (layout := kind_of(puzzle).model(puzzle)) is None:
        from hexsolve.model.window import MOST_TILES

        raise UnmetRequest(
            phrase(
                "this puzzle is too large for a formula: {total} tiles around a table of {count}."
                " The model takes trays of up to {most_tiles}, on a compact table",
                total=puzzle.tray.total,
                count=len(puzzle.board),
                most_tiles=MOST_TILES,
            )
        )
    return layout


def uniqueness_proof(puzzle: Puzzle, solution: Solution, budget: Budget) -> Proof | None:
    """A proof that the puzzle has no layout but `solution`; None if there is none in time."""
    if budget.exhausted or (layout := kind_of(puzzle).model(puzzle)) is None:
        return None
    layout.exclude(solution)
    with reproducible(puzzle):
        claim = f"the last clause excludes the only solution of the puzzle {json.dumps(puzzle.id)}"
        return refutation(layout, claim, budget)
