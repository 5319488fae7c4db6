"""Refutations that anybody can check: a formula in DIMACS and its proof in DRAT."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hexsolve.formats.files.writing import write_atomic
from hexsolve.model.methods import DEFAULT_BACKEND
from hexsolve.model.solver import IncrementalSolver
from hexsolve.support.arguments import file_name
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault

if TYPE_CHECKING:
    from hexsolve.model.tiling import Tiling


class Proof(NamedTuple):
    """A formula in DIMACS, and the DRAT proof that nothing satisfies it."""

    cnf: str
    drat: str

    def save(self, stem: str | os.PathLike[str]) -> None:
        """Write the files `stem`.cnf and `stem`.drat."""
        for ending, text in self._asdict().items():
            write_atomic(f"{file_name('the stem', stem)}.{ending}", text)


def refutation(layout: Tiling, claim: str, budget: Budget) -> Proof | None:
    """The proof that there is no such layout, which shows `claim`; None if the budget ran out.

    A fresh solver makes it, so that it rests on the clauses of the file and on nothing else.
    """
    solver = IncrementalSolver(DEFAULT_BACKEND, with_proof=True)
    verdict = solver.solve(layout.formula, (), budget)
    if verdict:
        raise SolverFault(f"the formula that should prove this can be satisfied: {claim}")
    comment = f"hexsolve: unsatisfiable, so {claim}"
    return None if verdict is None else Proof(layout.to_dimacs(comment), solver.drat())


class ProofFolder(Protocol):
    def write(self, name: str, proof: Proof | None) -> None:
        """Save `proof` under `name`. It is None if the time or the effort ran out."""
