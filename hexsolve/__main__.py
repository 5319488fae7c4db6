"""The program's entry point, for both `hexsolve` and `python -m hexsolve`.

Ctrl-C can land anywhere, and Python does not always deliver it as it is: during an import it may
come out as another error, and in a finaliser it is printed and dropped. Those cases end here in
the same way as any other, with status 130 and no traceback.
"""

import os
import signal
import sys

from hexsolve.support.errors import INTERRUPTED

_RETRY_SECONDS = 0.01


def run() -> None:
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    try:
        try:
            if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
                signal.signal(signal.SIGINT, interrupt)
            sys.unraisablehook = _raise_again
            _replace_closed_streams()
            from hexsolve.cli.main import main

            main(prog_name="hexsolve")
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            # CPython takes a Ctrl-C that passed through `exec`, as dataclasses use it, for an
            # unhandled one and kills itself on exit. Any later `exec` makes it forget.
            exec("")
    except (Exception, KeyboardInterrupt) as error:
        if pressed or isinstance(error, KeyboardInterrupt):
            sys.exit(INTERRUPTED)
        raise


def _raise_again(dropped: "sys.UnraisableHookArgs") -> None:
    if dropped.exc_type is KeyboardInterrupt:
        from _thread import interrupt_main
        from threading import Timer

        Timer(_RETRY_SECONDS, interrupt_main).start()
    else:
        sys.__unraisablehook__(dropped)


def _replace_closed_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115


if __name__ == "__main__":
    run()
