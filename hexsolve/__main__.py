"""The program's entry point, for both `hexsolve` and `python -m hexsolve`.

Ctrl-C, `kill` and a closed terminal all set the stop flag, so that whatever one of them keeps, all
keep. A second Ctrl-C ends the program at once.
"""

import atexit
import gc
import io
import os
import signal
import sys
import time

from hexsolve.support.interrupts import STOPS, end_any_wait, request_stop

_SIGNALLED = 128
"""A shell reports this plus the signal's number."""
_ECHO_SECONDS = 0.1
"""A launcher may pass on a Ctrl-C that also came from the terminal. That is no second one."""


class _Signals:
    def __init__(self) -> None:
        self.first: int | None = None
        self._first_at = 0.0

    def listen(self) -> None:
        for number in STOPS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as it is under `nohup`
                signal.signal(number, self._receive)

    def _receive(self, number: int, _: object) -> None:
        if number == getattr(signal, "SIGHUP", None):
            _let_go_of_the_terminal()
        if self.first is None:
            self.first, self._first_at = number, time.monotonic()
            request_stop()
            end_any_wait()
        elif number == signal.SIGINT and time.monotonic() > self._first_at + _ECHO_SECONDS:
            os._exit(_SIGNALLED + number)


def run() -> None:
    # Imports make many objects and little garbage, and what is left at the end needs no sweeping.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    signals = _Signals()
    signals.listen()
    _mend_streams()
    _quieten_dask()
    from hexsolve.cli.main import main

    try:
        main(prog_name="hexsolve")
    except SystemExit:
        if signals.first is None:
            raise
        sys.exit(_SIGNALLED + signals.first)


def _mend_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
    # Unbuffered, as under PYTHONUNBUFFERED, Python drops the rest of a write that falls short.
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.RawIOBase):
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(raw), sys.stdout.encoding, sys.stdout.errors, line_buffering=True
        )


def _quieten_dask() -> None:
    """Dask logs tracebacks, also through Tornado and asyncio, for what we put in plain words."""
    if any(word.startswith("--scheduler") for word in sys.argv):
        import logging

        logging.disable()


def _let_go_of_the_terminal() -> None:
    """A terminal that has closed fails every write, which would get in the way of saving."""
    for descriptor in (1, 2):
        try:
            os.write(descriptor, b"")
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


if __name__ == "__main__":
    run()
