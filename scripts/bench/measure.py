"""What the benchmark's sections share: a stopwatch, a process meter and a table."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")

FROZEN = Path(__file__).parent / "frozen"
HEXSOLVE = (sys.executable, "-m", "hexsolve")
EARLIER = os.environ.get("HEXSOLVE_EARLIER")
"""The Python of an installed earlier release, to measure beside this one."""


class Contradiction(SystemExit):
    """hexsolve and the peer disagree, so one of them is wrong and no figure can be trusted."""


@dataclass(frozen=True)
class Table:
    """One Markdown table. `method` says in a few sentences how its figures were taken."""

    title: str
    method: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    def __str__(self) -> str:
        rows = [self.header, ["---"] * len(self.header), *self.rows]
        lines = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
        return "\n".join([f"### {self.title}", "", self.method, "", *lines, ""])


def timed(work: Callable[..., T], *args: object, **options: object) -> tuple[T, float]:
    """The result, and the CPU seconds that this process spent on it."""
    start = time.process_time()
    result = work(*args, **options)
    return result, time.process_time() - start


class Run(NamedTuple):
    output: str
    seconds: float
    megabytes: float
    cpu_seconds: float


# A child's peak memory starts at its parent's, so a small go-between starts and meters it.
_METER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[2:]).pid, 0)
figures = time.perf_counter() - start, usage.ru_maxrss, usage.ru_utime + usage.ru_stime
os.write(int(sys.argv[1]), " ".join(map(str, figures)).encode())
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run_process(*command: str | os.PathLike[str], stdin: str = "") -> Run:
    """Run a command to success, and take its wall time and the peak of its largest process."""
    with tempfile.TemporaryFile() as meter:
        done = subprocess.run(
            [sys.executable, "-S", "-c", _METER, str(meter.fileno()), *command],
            input=stdin,
            capture_output=True,
            text=True,
            pass_fds=[meter.fileno()],
        )
        if done.returncode:
            raise SystemExit(f"{command} failed: {done.stderr}")
        meter.seek(0)
        seconds, kilobytes, cpu_seconds = map(float, meter.read().split())
    return Run(done.stdout, seconds, kilobytes / 1024, cpu_seconds)


def rounded(figure: float) -> str:
    """Two significant digits, which is all that repeats from run to run."""
    return f"{float(f'{figure:.2g}'):,.10g}"


def duration(seconds: float) -> str:
    return f"{rounded(seconds)} s" if seconds >= 0.1 else f"{rounded(seconds * 1000)} ms"


def median_and_worst(seconds: Sequence[float]) -> str:
    return f"{duration(statistics.median(seconds))} / {duration(max(seconds))}"


def share(flags: Sequence[bool]) -> str:
    return f"{sum(flags)} of {len(flags)}"
