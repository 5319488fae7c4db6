"""Asking a SAT solver: within a budget, and safely under any signal."""

from collections.abc import Callable, Sequence
from threading import Event, Thread
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from hexsolve.model.formula import Formula
from hexsolve.model.methods import DEFAULT_BACKEND
from hexsolve.support.budget import Budget
from hexsolve.support.interrupts import ctrl_c_deferred

T = TypeVar("T")

SLICE = 1000
"""Conflicts between two looks at the budget. CaDiCaL cannot be interrupted in any other way."""
CLAUSES_PER_LOOK = 50_000

_started: WeakKeyDictionary[Formula, dict[str, "IncrementalSolver"]] = WeakKeyDictionary()
"""By formula and back end: the solver that has read the clauses so far, and learnt from them."""


class Solver(NamedTuple):
    """A back end, and the effort in conflicts that it may spend.

    The same clauses in the same order give the same answers.
    """

    budget: Budget
    backend: str = DEFAULT_BACKEND

    def solve(self, formula: Formula, *assumptions: int) -> bool | None:
        """Whether `formula` can be satisfied; None if the budget ran out first."""
        started = _started.setdefault(formula, {})
        if self.backend not in started:
            started[self.backend] = IncrementalSolver(self.backend)
        return started[self.backend].solve(formula, assumptions, self.budget)


class IncrementalSolver:
    """One PySAT solver that reads one formula as it grows."""

    def __init__(self, backend: str, *, with_proof: bool = False) -> None:
        from pysat.solvers import Solver as Backend

        with ctrl_c_deferred():
            wrapper = Backend(name=backend, with_proof=with_proof)
            # Both have a finaliser. If Ctrl-C cut the first short, the second would free it again.
            self._backend, wrapper.solver = wrapper.solver, None
            del wrapper
        self._read = 0
        self._conflicts = 0

    def solve(self, formula: Formula, assumptions: Sequence[int], budget: Budget) -> bool | None:
        while not budget.exhausted:
            if unread := formula.clauses[self._read : self._read + CLAUSES_PER_LOOK]:
                self._backend.append_formula(unread)
                self._read += len(unread)
                continue
            verdict = _off_the_main_thread(lambda: self._slice(assumptions))
            before, self._conflicts = self._conflicts, self._backend.accum_stats()["conflicts"]
            budget.spend(self._conflicts - before + 1)
            if verdict:
                formula.assignment = self._backend.get_model()
            if verdict is not None:
                return verdict
        return None

    def _slice(self, assumptions: Sequence[int]) -> bool | None:
        # A budget followed by plain solve() can report a false "unsatisfiable".
        self._backend.conf_budget(SLICE)
        verdict: bool | None = self._backend.solve_limited(list(assumptions))
        return verdict

    def drat(self) -> str:
        # The last line is the empty clause, which the solver leaves out if it met it while reading.
        lines = [line for line in self._backend.get_proof() if line != "0"]
        return "\n".join([*lines, "0", ""])


def _off_the_main_thread(call: Callable[[], T]) -> T:
    """Run `call` where PySAT leaves signals alone.

    On the main thread PySAT installs a handler for SIGINT that jumps out of the solver. That can
    corrupt the heap, and crashes the process if another thread takes the signal. From here
    Python's own handlers stay, and their exception is raised once the call has ended.
    """
    outcome: list[T | BaseException] = []
    done = Event()

    def work() -> None:
        try:
            outcome.append(call())
        except BaseException as error:
            outcome.append(error)
        done.set()

    with ctrl_c_deferred():
        Thread(target=work, name="hexsolve-sat").start()
        try:
            done.wait()
        except BaseException:  # from the handler of another signal, such as an alarm
            done.wait()  # whoever catches this may use the solver again
            raise
    if isinstance(result := outcome[0], BaseException):
        raise result
    return result
