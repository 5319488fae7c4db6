"""A SAT solver that keeps to a budget, survives Ctrl-C and counts.

Ctrl-C is deferred around every call into pysat, whose own handler jumps out of the solver and can
corrupt the heap.
"""

from collections.abc import Iterable, Sequence

from pysat.card import CardEnc, EncType
from pysat.solvers import Solver as Backend

from hexsolve.support.budget import Budget, ctrl_c_deferred

BACKEND = "cadical195"
SLICE = 1000
"""Conflicts between two looks at the budget. CaDiCaL cannot be interrupted in any other way."""


class Solver:
    """An incremental formula. The same clauses in the same order give the same answers."""

    def __init__(self) -> None:
        self.clauses: list[list[int]] = []
        self.variables = 0
        self._backend = Backend(name=BACKEND)
        self._sent = 0
        self._model: list[int] = []
        self.true = self.variable()
        self.add([self.true])

    def variable(self) -> int:
        self.variables += 1
        return self.variables

    def add(self, clause: Iterable[int]) -> None:
        self.clauses.append(list(clause) or [-self.true])

    def all_of(self, literals: Sequence[int]) -> int:
        """A literal that is true exactly when all of `literals` are."""
        if -self.true in literals:
            return -self.true
        open_ = [literal for literal in literals if literal != self.true]
        if len(open_) <= 1:
            return open_[0] if open_ else self.true
        result = self.variable()
        for literal in open_:
            self.add([-result, literal])
        self.add([result, *(-literal for literal in open_)])
        return result

    def any_of(self, literals: Sequence[int]) -> int:
        return -self.all_of([-literal for literal in literals])

    def at_most(self, literals: Sequence[int], bound: int) -> None:
        bound -= literals.count(self.true)
        literals = [literal for literal in literals if abs(literal) != self.true]
        if bound < 0:
            self.add([])
        elif bound < len(literals):
            encoding = EncType.seqcounter if bound <= 1 else EncType.kmtotalizer
            with ctrl_c_deferred():
                formula = CardEnc.atmost(literals, bound, self.variables, encoding=encoding)
            self.variables = max(self.variables, formula.nv)
            self.clauses += formula.clauses

    def at_least(self, literals: Sequence[int], bound: int) -> None:
        self.at_most([-literal for literal in literals], len(literals) - bound)

    def exactly(self, literals: Sequence[int], count: int) -> None:
        self.at_most(literals, count)
        self.at_least(literals, count)

    def solve(self, budget: Budget) -> bool | None:
        """Whether the formula can be satisfied; None if the budget, in conflicts, ran out first."""
        self._backend.append_formula(self.clauses[self._sent :])
        self._sent = len(self.clauses)
        while not budget.exhausted:
            before = self._conflicts()
            with ctrl_c_deferred():
                # A budget followed by plain solve() can report a false "unsatisfiable".
                self._backend.conf_budget(SLICE)
                verdict: bool | None = self._backend.solve_limited()
            budget.spend(self._conflicts() - before + 1)
            if verdict is not None:
                self._model = self._backend.get_model() if verdict else []
                return verdict
        return None

    def value(self, literal: int) -> bool:
        """The literal's value in the latest model."""
        index = abs(literal) - 1
        return (index < len(self._model) and self._model[index] > 0) == (literal > 0)

    def _conflicts(self) -> int:
        return int(self._backend.accum_stats()["conflicts"])
