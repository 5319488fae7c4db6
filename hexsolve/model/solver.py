"""Asking a SAT solver: within a budget, and safely under any signal."""

import _thread
import weakref
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from hexsolve.model.formula import Formula
from hexsolve.model.methods import DEFAULT_BACKEND
from hexsolve.support.budget import Budget

T = TypeVar("T")

SLICE = 1000
"""Conflicts between two looks at the budget. CaDiCaL cannot be interrupted in any other way."""
CLAUSES_PER_LOOK = 50_000


class Solver(NamedTuple):
    """A back end, and the effort in conflicts that it may spend.

    The same clauses in the same order give the same answers.
    """

    budget: Budget
    backend: str = DEFAULT_BACKEND

    def solve(self, formula: Formula, *assumptions: int) -> bool | None:
        """Whether `formula` can be satisfied; None if the budget ran out first."""
        if self.backend not in formula.sessions:
            formula.sessions[self.backend] = Session(self.backend)
        return formula.sessions[self.backend].solve(formula, assumptions, self.budget)


class Session:
    """One PySAT solver that reads one formula as it grows."""

    def __init__(self, backend: str, *, with_proof: bool = False) -> None:
        from pysat.solvers import Solver as Backend

        self._new_backend = partial(Backend, name=backend, with_proof=with_proof)
        self._backend: Any = None
        self._read = 0
        self._conflicts = 0

    def solve(self, formula: Formula, assumptions: Sequence[int], budget: Budget) -> bool | None:
        while not budget.exhausted:
            before = self._conflicts
            verdict = _off_the_main_thread(lambda: self._step(formula, assumptions))
            if self._read == len(formula.clauses):
                budget.spend(self._conflicts - before + 1)
            if verdict is not None:
                return verdict
        return None

    def _step(self, formula: Formula, assumptions: Sequence[int]) -> bool | None:
        """Read some clauses and, once all are read, search for one slice."""
        if self._backend is None:
            self._backend = self._new_backend()
            # This runs at exit too, before Python takes apart the modules that PySAT needs for it.
            weakref.finalize(self, _off_the_main_thread, self._backend.delete)
        unread = formula.clauses[self._read : self._read + CLAUSES_PER_LOOK]
        self._backend.append_formula(unread)
        self._read += len(unread)
        if self._read < len(formula.clauses):
            return None
        # A budget followed by plain solve() can report a false "unsatisfiable".
        self._backend.conf_budget(SLICE)
        verdict: bool | None = self._backend.solve_limited(list(assumptions))
        self._conflicts = self._backend.accum_stats()["conflicts"]
        if verdict:
            formula.assignment = self._backend.get_model()
        return verdict

    def drat(self) -> str:
        # The last line is the empty clause, which the solver leaves out if it met it while reading.
        lines = [line for line in self._backend.get_proof() if line != "0"]
        return "\n".join([*lines, "0", ""])


def _off_the_main_thread(call: Callable[[], T]) -> T:
    """Run `call` where no signal reaches it. A signal's exception is raised once it has ended.

    On the main thread PySAT installs a handler for SIGINT that jumps out of the solver. That can
    corrupt the heap, and crashes the process if another thread takes the signal. Python's own
    exception does harm too: it can leave a solver half made, or have it freed twice.

    `threading` will not do, as an exception inside its methods can leave their locks held.
    """
    outcome: list[T | BaseException] = []
    running = _thread.allocate_lock()

    def work() -> None:
        try:
            outcome.append(call())
        except BaseException as error:
            outcome.append(error)
        running.release()

    running.acquire()
    try:
        try:
            _thread.start_new_thread(work, ())
        except RuntimeError:  # some Pythons start no thread while they close down
            work()
        with running:
            pass
    except BaseException:
        with running:  # whoever catches this may use the solver again
            raise
    if isinstance(result := outcome[0], BaseException):
        raise result
    return result
