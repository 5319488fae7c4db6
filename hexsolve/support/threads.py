"""Threads, for searches that let go of the GIL."""

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

from hexsolve.support.budget import Budget
from hexsolve.support.interrupts import ctrl_c_deferred
from hexsolve.support.limits import MAX_JOBS

T = TypeVar("T")


def usable_cores() -> int:
    """The number of cores that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), MAX_JOBS)
    return min(os.cpu_count() or 1, MAX_JOBS)


def on_threads(tasks: Sequence[Callable[[], T]], threads: int, clock: Budget) -> list[T]:
    """Run `tasks` in order, several at once. An error or Ctrl-C ends `clock`, to stop the rest."""

    def run(task: Callable[[], T]) -> T:
        try:
            return task()
        except BaseException:
            clock.steps = 0
            raise

    if threads == 1:
        return [task() for task in tasks]
    from concurrent.futures import ThreadPoolExecutor  # it imports logging

    with ThreadPoolExecutor(threads) as pool:
        try:
            with ctrl_c_deferred():
                futures = [pool.submit(run, task) for task in tasks]
            return [future.result() for future in futures]
        except BaseException:
            clock.steps = 0
            raise
