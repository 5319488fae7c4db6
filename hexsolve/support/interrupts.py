"""Steps that Ctrl-C must not cut in two.

Python raises `KeyboardInterrupt` between any two calls, inside the standard library too. There it
can leave a lock held, so that the program hangs, or an object half made, whose finaliser then
prints a traceback. So threads, pools and event loops are started and waited for through this.
"""

from __future__ import annotations

import _thread
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import FrameType

TYPE_CHECKING = False  # `typing` is slow to import, and nothing listens for Ctrl-C until this is in
if TYPE_CHECKING:
    from concurrent.futures import Future
    from typing import Any

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_RETRY_SECONDS = 0.01


@contextmanager
def ctrl_c_deferred() -> Iterator[list[int]]:
    """Hold back Python's handlers for `STOPS` until the block ends. Yields the signals that wait.

    A signal mask would not do: another thread can take the signal, and `multiprocessing` lifts it.
    """
    handlers = {number: own for number in STOPS if callable(own := signal.getsignal(number))}
    waiting: list[int] = []
    over = False

    def hold(number: int, frame: FrameType | None) -> None:
        if over:  # one signal kept the handler of another from being put back
            handlers[number](number, frame)
        else:
            waiting.append(number)

    try:
        with suppress(ValueError):  # not the main thread, so no handler runs here
            for number in handlers:
                signal.signal(number, hold)
        yield waiting
    finally:
        over = True
        with suppress(ValueError):
            for number, own in handlers.items():
                signal.signal(number, own)
        for arrived in waiting:
            handlers[arrived](arrived, None)


def finishes(future: Future[Any], seconds: float) -> bool:
    """Whether `future` is done within `seconds`. Unlike `wait`, it is safe to interrupt."""
    from queue import Empty, SimpleQueue

    done: SimpleQueue[object] = SimpleQueue()
    with ctrl_c_deferred():
        future.add_done_callback(done.put)
    try:
        done.get(timeout=seconds)
    except Empty:
        return False
    return True


def interrupt_soon(number: int = signal.SIGINT) -> None:
    """Let a signal come again. Handlers call this, so it takes no lock and waits for nothing."""

    def later() -> None:
        time.sleep(_RETRY_SECONDS)
        _thread.interrupt_main(signal.Signals(number))

    _thread.start_new_thread(later, ())


def on_dropped_ctrl_c(react: Callable[[], None]) -> None:
    """In a finaliser Python prints a `KeyboardInterrupt` and drops it. Call `react` instead."""
    sys.unraisablehook = partial(_unraisable, react)


def is_reacting() -> bool:
    """Whether the hook of `on_dropped_ctrl_c` is running. What is raised in it is lost for good."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code is not _unraisable.__code__:
        frame = frame.f_back
    return frame is not None


def _unraisable(react: Callable[[], None], dropped: sys.UnraisableHookArgs) -> None:
    if dropped.exc_type is KeyboardInterrupt:
        react()
    else:
        sys.__unraisablehook__(dropped)
