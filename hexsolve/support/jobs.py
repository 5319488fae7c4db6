"""One ordered map over one core, many cores or a Dask cluster.

Work goes out in batches, only a few at a time, and results come back in the order of the items. So
memory is flat, and what comes out does not depend on who did what.
"""

from __future__ import annotations

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, islice
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

from hexsolve.support.arguments import check_type, whole_number
from hexsolve.support.cluster import Cluster, finishes
from hexsolve.support.errors import WorkersLost
from hexsolve.support.interrupts import STOPS, check_stop, ctrl_c_deferred
from hexsolve.support.language import current_language, speaking
from hexsolve.support.limits import MAX_JOBS
from hexsolve.support.phrases import phrase
from hexsolve.support.threads import usable_cores

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

BATCH_SECONDS = 0.08
"""A batch takes long enough to hide the cost of sending it, yet loses little to Ctrl-C."""
LARGEST_BATCH = 32
"""Batches stay small, as the items can turn slow all at once where a pack gets harder."""
BATCHES_PER_WORKER = 8
"""Batches are sent ahead, so that one slow item leaves no worker idle."""
RESTARTS = 2
"""How often in a row dead workers are replaced before the job is given up."""
MOST_ON_WINDOWS = 61
"""The workers that a process pool can wait on there."""
POLL_SECONDS = 0.05
SAMPLE_SECONDS = 0.3
"""Work is timed for this long first, as its first items also pay for imports."""
WORTH_SECONDS = 1.5
"""With less work than this left, starting workers would cost about what they save."""


def ordered_map(
    function: Callable[[T], R],
    items: Iterable[T],
    jobs: int | None = 1,
    scheduler: str | None = None,
    *,
    count: int | None = None,
) -> Generator[R, None, None]:
    """`map`, spread out. Closing the generator ends the workers that it started.

    With `jobs` None the work starts here, and moves to every core once what is left is worth their
    start. The `count` of the items, if it is known, lets that be seen sooner.
    """
    items = iter(items)
    if scheduler is None and jobs in (1, None):
        alone, started = jobs == 1 or usable_cores() == 1, time.perf_counter()
        for done, item in enumerate(items):
            check_stop()
            if not alone and _worth_workers(time.perf_counter() - started, done, count):
                items = chain([item], items)
                break
            yield function(item)
        else:
            return
    workers = Cores(jobs or usable_cores()) if scheduler is None else Cluster(scheduler)
    with closing(workers):
        yield from _spread(workers, function, items)


def _worth_workers(seconds: float, done: int, count: int | None) -> bool:
    """Judge by the pace so far. Work of unknown length is taken to be half done."""
    left = done if count is None else count - done
    return seconds > SAMPLE_SECONDS and left > 1 and seconds * left > WORTH_SECONDS * done


def check_jobs(jobs: int | None, scheduler: str | None = None) -> None:
    if jobs is not None:
        whole_number(phrase("the number of jobs"), jobs, 1, MAX_JOBS)
    check_type(
        phrase("the scheduler"), scheduler, str | None, phrase("an address such as tcp://host:8786")
    )


def _spread(
    workers: Cores | Cluster, function: Callable[[T], R], items: Iterator[T]
) -> Iterator[R]:
    def send(batch: list[T]) -> tuple[list[T], Future[tuple[list[R], float]]]:
        try:
            return batch, workers.submit(partial(_run, function, batch, current_language()))
        except BrokenExecutor as error:
            failed: Future[tuple[list[R], float]] = Future()
            failed.set_exception(error)
            return batch, failed

    sent: deque[tuple[list[T], Future[tuple[list[R], float]]]] = deque()
    size, deaths = 1, 0
    while True:
        while len(sent) < BATCHES_PER_WORKER * workers.size and (batch := [*islice(items, size)]):
            sent.append(send(batch))
        if not sent:
            return
        try:
            results, seconds = workers.result(sent[0][1])
        except BrokenExecutor:
            if (deaths := deaths + 1) > RESTARTS:
                raise _workers_keep_dying() from None
            workers.restart()
            sent = deque(send(batch) for batch, _ in sent)
            continue
        check_stop()
        sent.popleft()
        fitting = int(BATCH_SECONDS * len(results) / max(seconds, 1e-6))
        size, deaths = max(1, min(fitting, 2 * size, LARGEST_BATCH)), 0
        yield from results


def _workers_keep_dying() -> WorkersLost:
    return WorkersLost(
        phrase(
            "the worker processes keep dying; check that memory is not short, or use one job "
            '(a script that asks for several needs an `if __name__ == "__main__":` guard)'
        )
    )


def _run(function: Callable[[T], R], batch: list[T], lang: str) -> tuple[list[R], float]:
    start = time.perf_counter()
    with speaking(lang):
        return [function(item) for item in batch], time.perf_counter() - start


class Cores:
    """Fresh processes on this machine, never forked.

    Each watches a pipe whose other end only this process holds, and exits when it closes. So no
    worker outlives the job, even if this process is killed outright.
    """

    def __init__(self, size: int) -> None:
        self.size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self._start()

    def _start(self) -> None:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        context = get_context("spawn")
        self._watched, self._lifeline = context.Pipe(duplex=False)
        with _shielding_children():  # Python's resource tracker starts, which SIGHUP would kill
            self._executor = ProcessPoolExecutor(self.size, context, _join_job, (self._watched,))

    def submit(self, work: Callable[[], R]) -> Future[R]:
        with _shielding_children():  # a worker started here is safe until it ignores Ctrl-C
            return self._executor.submit(work)

    def result(self, future: Future[R]) -> R:
        while not finishes(future, POLL_SECONDS):
            pass
        return future.result()

    def restart(self) -> None:
        self.close()
        self._start()

    def close(self) -> None:
        with ctrl_c_deferred():
            self._lifeline.close()
            self._executor.shutdown()
            self._watched.close()


@contextmanager
def _shielding_children() -> Iterator[None]:
    """Defer Ctrl-C here, and block it in the processes that start meanwhile."""
    with ctrl_c_deferred():
        if not hasattr(signal, "pthread_sigmask"):
            yield
            return
        before = signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _join_job(lifeline: Connection[Any, Any]) -> None:
    from multiprocessing.connection import wait

    def leave_with_the_job() -> None:
        wait([lifeline])
        os._exit(0)

    # The terminal's signals reach every worker, and are for the main process to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    Thread(target=leave_with_the_job, daemon=True).start()
