"""What `--solver` names: who answers a question, and who confirms the answer."""

from typing import NamedTuple

from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase

DEFAULT_BACKEND = "cadical195"
BACKENDS = (
    *("cadical103", "cadical153", "cadical195", "cadical300", "ergo"),
    *("gluecard3", "gluecard4", "glucose3", "glucose4", "glucose42"),
    *("maplechrono", "maplecm", "maplesat", "mergesat3"),
    *("minicard", "minisat22", "minisat-gh", "minisatep"),
)
"""The back ends that take more clauses after an answer, take assumptions, and stop at a budget."""


class Method(NamedTuple):
    """Whether the `search` answers, and the `backend` on which the model runs, if at all."""

    search: bool
    backend: str | None
    confirms: bool = False
    """Whether the model goes over what the search found."""


AUTO = Method(True, DEFAULT_BACKEND, confirms=True)
QUICKEST = Method(True, DEFAULT_BACKEND)
"""The method where no confirmation is reported: the model helps only if the search is slow."""
SEARCH = Method(True, None)
SAT = Method(False, DEFAULT_BACKEND)


def for_confirming(budget: Budget, conflicts: int) -> Budget:
    """A fixed effort that ends with `budget`'s clock, but never marks it as timed out.

    An answer that there was no time to confirm is whole all the same.
    """
    return Budget(conflicts, budget.seconds_left)


def method_named(name: object) -> Method:
    """The method called `auto`, `search`, `sat`, or by PySAT's name for a suitable back end."""
    word = name.strip().lower() if isinstance(name, str) else None
    if method := {"auto": AUTO, "search": SEARCH, "sat": SAT}.get(word or ""):
        return method
    from pysat.solvers import SolverNames

    for backend, aliases in vars(SolverNames).items():
        if isinstance(aliases, tuple) and word in (backend, *aliases):
            if fault := _unsuited(backend):
                raise BadRequest(
                    phrase("the solver {name} does not suit: {fault}", name=word, fault=fault)
                )
            if suited := [alias for alias in aliases if alias in BACKENDS and _installed(alias)]:
                return Method(False, suited[0])
    raise BadRequest(
        phrase(
            "{name} is not a solver: choose auto, search, sat, or one of {backends}",
            name=repr(name),
            backends=", ".join(installed_backends()),
        )
    )


def installed_backends() -> list[str]:
    """The `BACKENDS` that this build of PySAT has. Its wheels differ from system to system."""
    return list(filter(_installed, BACKENDS))


def _installed(backend: str) -> bool:
    from pysat.solvers import NoSuchSolverError, Solver

    try:
        Solver(name=backend).delete()
    except (AssertionError, AttributeError, NoSuchSolverError):
        return False
    return True


def _unsuited(backend: str) -> str | None:
    if backend == "kissat404":
        return phrase("it cannot take more clauses after an answer, as a proof of uniqueness needs")
    if backend in ("lingeling", "cryptosat"):
        return phrase(
            "it cannot stop after a number of conflicts, so it would heed no time limit or Ctrl-C"
        )
    return None
