"""A formula in DIMACS and its refutation in DRAT, the two formats that proof checkers read."""

from pysat.solvers import Solver as Backend

from hexsolve.model.solver import BACKEND, Solver
from hexsolve.support.budget import Budget


class _Tracing(Solver):
    """A fresh solver for the clauses of another, which notes every clause that it learns."""

    def __init__(self, original: Solver) -> None:
        super().__init__()
        self._backend = Backend(name=BACKEND, with_proof=True)
        self.clauses, self.variables = original.clauses, original.variables

    def drat(self) -> str:
        # The last line is the empty clause, which the solver leaves out if it met it while reading.
        lines = [line for line in self._backend.get_proof() if line != "0"]
        return "\n".join([*lines, "0", ""])


def dimacs(solver: Solver, comment: str) -> str:
    header = [f"c {comment}", f"p cnf {solver.variables} {len(solver.clauses)}"]
    return "\n".join([*header, *(" ".join(map(str, [*c, 0])) for c in solver.clauses), ""])


def refutation(solver: Solver, budget: Budget) -> tuple[bool | None, str]:
    """What `solve` would say and, if that is "no", the proof."""
    tracing = _Tracing(solver)
    verdict = tracing.solve(budget)
    return verdict, tracing.drat() if verdict is False else ""
