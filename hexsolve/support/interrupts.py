"""Stopping work by a flag.

A command's signal handlers and the live board's cancelling only set the flag. Every budget polls
it, and so does any other long loop, so `KeyboardInterrupt` is raised where it does no harm.

A program that calls the library keeps Python's own handler, which raises between any two calls.
`ctrl_c_deferred` guards the few steps which that must not cut in two.
"""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]

_requested = False
_waiting = False


def request_stop() -> None:
    """Set the flag. A signal handler or any thread may call this."""
    global _requested
    _requested = True


def clear_stop() -> None:
    global _requested
    _requested = False


def check_stop() -> None:
    """Raise `KeyboardInterrupt` if the flag is set, and clear it so that work can be saved."""
    if _requested:
        clear_stop()
        raise KeyboardInterrupt


@contextmanager
def waiting_for_input() -> Iterator[None]:
    """Mark a wait for a person or a pipe. It cannot poll, so `end_any_wait` breaks it off."""
    global _waiting
    _waiting = True
    try:
        check_stop()
        yield
    finally:
        _waiting = False


def end_any_wait() -> None:
    """Break off a wait for input if the flag is set. Only a signal handler can do that."""
    if _waiting:
        check_stop()


@contextmanager
def ctrl_c_deferred() -> Iterator[list[int]]:
    """Hold back Python's handlers for `STOPS` until the block ends, and yield the signals held.

    A signal mask would not do: another thread can take the signal, and `multiprocessing` lifts it.
    """
    handlers = {number: own for number in STOPS if callable(own := signal.getsignal(number))}
    held: list[int] = []
    try:
        with suppress(ValueError):  # this is not the main thread, so no handler runs here
            for number in handlers:
                signal.signal(number, lambda arrived, _: held.append(arrived))
        yield held
    finally:
        with suppress(ValueError):
            for number, own in reversed(handlers.items()):  # SIGINT last, since it may raise
                signal.signal(number, own)
        for arrived in held:
            handlers[arrived](arrived, None)
