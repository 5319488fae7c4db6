"""A Dask cluster as the workers of a job, with a bounded wait for whatever may go wrong with it."""

from __future__ import annotations

import pickle
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from hexsolve import __version__
from hexsolve.support.errors import BadRequest, WorkersLost
from hexsolve.support.interrupts import check_stop, ctrl_c_deferred
from hexsolve.support.phrases import phrase

R = TypeVar("R")

CONNECT_SECONDS = 5
SILENT_SECONDS = 15
"""How long a scheduler may leave a question unanswered before it counts as frozen."""
WORKERLESS_SECONDS = 30
CLOSE_SECONDS = 0.5
POLL_SECONDS = 0.25


def finishes(future: Future[Any], seconds: float) -> bool:
    """Say whether `future` is done within `seconds`."""
    check_stop()
    with ctrl_c_deferred():  # or Ctrl-C could leave the future locked
        return bool(wait([future], seconds).done)


class Cluster:
    """The workers of a Dask scheduler, which itself sends a dead worker's batches elsewhere."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise BadRequest(
                phrase("a scheduler needs Dask: install hexsolve with its dask extra")
            ) from None
        self._name = phrase("the Dask scheduler at {address}", address=address)
        self._client: Any = None
        self._fault_here, self._run_checked = _remote_functions(__version__)
        try:
            self._connect(partial(Client, address, set_as_default=False), address)
        except BaseException:
            self.close()
            raise

    def _connect(self, client: Callable[..., Any], address: str) -> None:
        try:
            self._client = _within(2 * CONNECT_SECONDS, partial(client, timeout=CONNECT_SECONDS))
        except ValueError as error:
            raise BadRequest(
                phrase(
                    "{address} is not a scheduler's address: {cause}",
                    address=repr(address),
                    cause=str(error),
                )
            ) from None
        except Exception:
            raise WorkersLost(
                phrase("no Dask scheduler answers at {address}", address=address)
            ) from None
        if fault := self._ask(partial(self._client.run_on_scheduler, self._fault_here)):
            raise _mismatch(self._name, fault)
        self._executor: Executor = self._client.get_executor(pure=False)
        self.size = max(1, self._threads())

    def _ask(self, question: Callable[[], R]) -> R:
        try:
            return _within(SILENT_SECONDS, question)
        except _NoAnswer:
            raise WorkersLost(
                phrase(
                    "{scheduler} has not answered for {n} s", scheduler=self._name, n=SILENT_SECONDS
                )
            ) from None
        except Exception:  # Dask has many ways to say that a connection has closed
            raise self._lost() from None

    def _lost(self) -> WorkersLost:
        return WorkersLost(phrase("lost {scheduler}", scheduler=self._name))

    def _threads(self) -> int:
        return sum(self._ask(self._client.nthreads).values())

    def submit(self, work: Callable[[], R]) -> Future[Any]:
        payload = pickle.dumps(work)
        return self._ask(lambda: self._executor.submit(self._run_checked, payload))

    def result(self, future: Future[Any]) -> Any:
        from distributed import KilledWorker

        last_worker_seen = time.monotonic()
        while not finishes(future, POLL_SECONDS):
            if threads := self._threads():
                self.size, last_worker_seen = threads, time.monotonic()
            elif time.monotonic() - last_worker_seen > WORKERLESS_SECONDS:
                raise WorkersLost(phrase("{scheduler} has no workers", scheduler=self._name))
        try:
            worker, fault, result = future.result()
        except KilledWorker:
            raise BrokenExecutor from None
        except (CancelledError, OSError):
            raise self._lost() from None
        if fault:
            raise _mismatch(phrase("the Dask worker at {address}", address=worker), fault)
        return pickle.loads(result)

    def restart(self) -> None:
        """The cluster replaces its own workers."""

    def close(self) -> None:
        if self._client is not None:
            with suppress(Exception):
                _within(CLOSE_SECONDS, self._client.close)
            # Or else it would try again when it is collected, and wait.
            self._client.status = "closed"


def _mismatch(machine: str, fault: str) -> WorkersLost:
    if fault == "missing":
        found = phrase("{machine} does not have hexsolve", machine=machine)
    elif fault == "other":
        found = phrase("{machine} has another version of hexsolve", machine=machine)
    else:
        found = phrase("{machine} has hexsolve {version}", machine=machine, version=fault)
    advice = phrase("install this hexsolve, {version}, and restart it", version=__version__)
    return WorkersLost(phrase("{fault}; {advice}", fault=found, advice=advice))


def _remote_functions(version: str) -> tuple[Callable[[], str], Callable[[bytes], object]]:
    """Two functions that run even where hexsolve is missing, as Dask sends nested ones whole."""

    def fault_here() -> str:
        """Nothing if the right hexsolve is installed; else its version, or "missing"."""
        try:
            from hexsolve import __version__ as installed
        except ImportError:
            return "missing"
        return "" if installed == version else installed

    def run_checked(payload: bytes) -> object:
        from distributed import get_worker

        if not (fault := fault_here()):
            try:
                work = pickle.loads(payload)
            except (ImportError, AttributeError):
                fault = "other"
            else:
                return None, "", pickle.dumps(work())
        return get_worker().address, fault, None

    return fault_here, run_checked


class _NoAnswer(Exception):
    """A call to Dask did not return in time."""


def _within(seconds: float, call: Callable[[], R]) -> R:
    """Make `call` in a thread, as Dask's own calls wait for ever on a frozen scheduler."""
    answer: Future[R] = Future()

    def work() -> None:
        try:
            answer.set_result(call())
        except BaseException as error:
            answer.set_exception(error)

    with ctrl_c_deferred():
        Thread(target=work, daemon=True).start()
    # Counted in polls, so that time in which this process was itself stopped does not count.
    for _ in range(max(1, round(seconds / POLL_SECONDS))):
        if finishes(answer, POLL_SECONDS):
            return answer.result()
    raise _NoAnswer
