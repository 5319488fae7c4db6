"""The files with which anybody can check a bound that rests on the SAT solver."""

from collections.abc import Iterator

from hexsolve.analysis.records.cases import cases
from hexsolve.analysis.records.formula import CaseModel
from hexsolve.game.tiles import Supply
from hexsolve.model.proof import dimacs, refutation
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault, UnmetRequest


def proof_files(tiles: Supply, high: int, budget: Budget) -> Iterator[tuple[str, str]]:
    """The name and text of a formula, then of its refutation, for each case of `high` + 1."""
    for case in cases(tiles, high + 1):
        solver = CaseModel(tiles, case).solver
        verdict, proof = refutation(solver, budget)
        if verdict is None:
            raise UnmetRequest(f"the time ran out at the case {case.name}")
        if verdict:
            raise SolverFault(f"the case {case.name} was refuted once and then satisfied")
        yield f"{case.name}.cnf", dimacs(solver, f"hexsolve max: {tiles.to_json()}, {case.name}")
        yield f"{case.name}.drat", proof
