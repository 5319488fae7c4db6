"""Refutations that anybody can check: a formula in DIMACS and its proof in DRAT."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Protocol

from hexsolve.model.methods import DEFAULT_BACKEND
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout


class Proof(NamedTuple):
    cnf: str
    drat: str


def refutation(layout: Layout, claim: str, budget: Budget) -> Proof | None:
    """The proof that there is no such layout, which shows `claim`; None if the budget ran out.

    A fresh solver makes it, so that it rests on the clauses of the file and on nothing else.
    """
    from hexsolve.model.solver import Session

    session = Session(DEFAULT_BACKEND, with_proof=True)
    verdict = session.solve(layout.formula, (), budget)
    if verdict:
        raise SolverFault(f"the formula that should prove this can be satisfied: {claim}")
    comment = f"hexsolve: unsatisfiable, so {claim}"
    return None if verdict is None else Proof(layout.to_dimacs(comment), session.drat())


class ProofFolder(Protocol):
    def write(self, name: str, proof: Proof | None) -> None:
        """None stands for a proof that the time or the effort did not suffice for."""
