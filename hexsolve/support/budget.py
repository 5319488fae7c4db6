"""The one way in which every solver is told how hard to try, and when to stop."""

from __future__ import annotations

import time
from collections.abc import Callable

from hexsolve.support.arguments import wrong
from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase

_FOR_EVER = 1e9
"""Seconds that stand for infinity, which timers and `int` refuse."""


class Budget:
    """An allowance of steps (nodes or conflicts), of seconds, of both, or of neither.

    Steps repeat exactly from run to run and a clock does not, so a budget remembers whether it was
    the clock that stopped the work. Solvers call `spend` every few milliseconds, which is also
    when the stop flag is polled, and when `progress` is told of the steps.
    """

    def __init__(
        self,
        steps: int | None = None,
        seconds: float | None = None,
        progress: Callable[[int], object] | None = None,
    ) -> None:
        if seconds is not None and not (isinstance(seconds, int | float) and seconds >= 0):
            raise wrong(phrase("a time limit"), seconds, phrase("a number of seconds from 0 up"))
        if seconds is not None:
            seconds = min(seconds, _FOR_EVER)
        self.steps = steps
        self.spent = 0
        self.timed_out = False
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._whole: Budget | None = None
        self._progress = progress

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(0.0, self._deadline - time.monotonic())

    @property
    def exhausted(self) -> bool:
        return not self.spend(0)

    def spend(self, steps: int = 1) -> bool:
        """Count work done, and say whether more may be done."""
        check_stop()
        self.spent += steps
        if self._progress is not None:
            self._progress(steps)
        if self._whole is not None and not self._whole.spend(steps):
            self.timed_out |= self.seconds_left == 0
            return False
        if self.steps is not None and self.spent >= self.steps:
            return False
        if self._deadline is not None and time.monotonic() >= self._deadline:
            self._note_time_out()
            return False
        return True

    def part(self, steps: int | None = None, share: float = 1.0) -> Budget:
        """A budget within this one: at most `steps`, and at most `share` of the time left."""
        left = self.seconds_left
        part = Budget(steps, None if left is None else left * share)
        part._whole = self
        return part

    def beside(self) -> Budget:
        """A budget with the same time left, whose steps count only against what this is part of."""
        other = Budget(None, self.seconds_left, self._progress)
        other._whole = self._whole
        return other

    def _note_time_out(self) -> None:
        self.timed_out = True
        if self._whole is not None:
            self._whole._note_time_out()
