"""Press Ctrl-C inside this process, at an exact step. `interrupt_steps.py` and the tests use it.

A step is a place where Python looks for signals: the start of a function, or the return from a C
function. Only the main thread's steps in delicate code count, and none during an import.
"""

import re
import signal
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from traceback import walk_stack
from types import FrameType

LOG = "steps.log"
IN_A_FINALISER = ", in a finaliser"
_DELICATE = re.compile(
    r"/(asyncio|concurrent|multiprocessing|pysat|tornado|tqdm)/"
    r"|/(contextlib|queue|selectors|subprocess|tempfile|threading|weakref)\.py"
    r"|/(cluster|interrupts|jobs|locking|pack_output|resuming|supervisor|team|writing)\.py"
    r"|/model/solver\.py"
)
"""Code that holds threads, locks, processes, solvers or files."""
_CALLER = re.compile(r"hexsolve\.(?!support\.interrupts)")


def arm(fires: Callable[[str], object]) -> None:
    """Press Ctrl-C at the first step whose name `fires` accepts."""
    is_delicate = cache(_DELICATE.search)

    def look(frame: FrameType, event: str, _: object) -> None:
        if event not in ("call", "c_return") or not is_delicate(frame.f_code.co_filename):
            return
        if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:  # the command is over
            return
        stack = [(each.f_globals.get("__name__", ""), line) for each, line in walk_stack(frame)]
        ours = [(module, line) for module, line in stack if _CALLER.match(module)]
        if ours and not any("importlib" in module for module, _ in stack):
            caller = "{}:{}".format(*ours[0])
            if any(each.f_code.co_name == "__del__" for each, _ in walk_stack(frame)):
                caller += IN_A_FINALISER
            if fires(f"{event} {frame.f_code.co_qualname}:{frame.f_lineno} from {caller}"):
                sys.setprofile(None)
                signal.raise_signal(signal.SIGINT)

    sys.setprofile(look)


def arm_for(pattern: str | None) -> None:
    """Fire at the first step that matches, and name it in `LOG`. With None, list them all."""
    log = Path(LOG).open("w", buffering=1)  # noqa: SIM115

    @cache
    def fires(step: str) -> bool:
        if pattern is None or re.match(pattern, step):
            print(step, file=log)
            return pattern is not None
        return False

    arm(fires)
