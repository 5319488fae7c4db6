"""The program's entry point, for both `hexsolve` and `python -m hexsolve`.

Ctrl-C, `kill` and a closed terminal all raise `KeyboardInterrupt`, so that whatever one of them
keeps, all keep. It can land anywhere, and Python does not always deliver it as it is: during an
import it may come out as another error, and in a finaliser it is printed and dropped. Those cases
end here in the same way as any other, with the signal's status and no traceback.
"""

import io
import os
import signal
import sys
import time

from hexsolve.support.errors import INTERRUPTED
from hexsolve.support.interrupts import STOPS, interrupt_soon, is_reacting, on_dropped_ctrl_c

_SIGNALLED = 128
"""A shell reports this plus the signal's number."""
_GRACE_SECONDS = 1.0
"""Signals often come in pairs, and the second must not cut short the saving of work."""


class _Interrupts:
    def __init__(self) -> None:
        self.first: int | None = None
        self._deaf_until = 0.0

    def listen(self) -> None:
        for number in STOPS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as it is under `nohup`
                signal.signal(number, self._receive)
        on_dropped_ctrl_c(self._raise_again)

    def _receive(self, number: int, _: object) -> None:
        if number == getattr(signal, "SIGHUP", None):
            _let_go_of_the_terminal()
        if is_reacting():
            interrupt_soon(number)
        elif time.monotonic() >= self._deaf_until:
            self.first = self.first or number
            self._deaf_until = time.monotonic() + _GRACE_SECONDS
            raise KeyboardInterrupt

    def _raise_again(self) -> None:
        self._deaf_until = 0.0
        interrupt_soon(self.first or signal.SIGINT)


def run() -> None:
    interrupts = _Interrupts()
    try:
        try:
            interrupts.listen()
            _mend_streams()
            _quieten_dask()
            from hexsolve.cli.main import main

            main(prog_name="hexsolve")
        finally:
            for number in STOPS:
                signal.signal(number, signal.SIG_IGN)
            # CPython takes a Ctrl-C that passed through `exec`, as dataclasses use it, for an
            # unhandled one and kills itself on exit. Any later `exec` makes it forget.
            exec("")
    except BaseException as error:
        if isinstance(error, SystemExit) and error.code != INTERRUPTED:
            raise
        if interrupts.first:
            sys.exit(_SIGNALLED + interrupts.first)
        if isinstance(error, KeyboardInterrupt):
            sys.exit(INTERRUPTED)
        raise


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
    """It logs tracebacks, also through Tornado and asyncio, for what we put in plain words."""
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
