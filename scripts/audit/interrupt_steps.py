"""Stop commands at each delicate step in turn, and look for the faults that `interrupt.py` does.

    python -m scripts.audit.interrupt_steps [--only PATTERN] [--jobs 2]

A step lasts microseconds, so seeded moments seldom meet one. `tripwire.py` says which count.
"""

import argparse
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from scripts.audit.interrupt import COMMANDS, HANG_SECONDS, WAYS, Run, Way
from scripts.audit.tripwire import IN_A_FINALISER, LOG

LISTING_SECONDS = 5.0
PIPED, ON_A_TERMINAL = WAYS[0], WAYS[3]


@contextmanager
def _armed(command: str, way: Way, pattern: str | None) -> Iterator[tuple[Run, Path]]:
    prelude = (
        f"sys.path.append({str(Path(__file__).parents[2])!r}); "
        f"from scripts.audit import tripwire; tripwire.arm_for({pattern!r})"
    )
    with tempfile.TemporaryDirectory() as name:
        yield Run(command, way, Path(name), 0, prelude), Path(name, LOG)


def steps_of(command: str, way: Way) -> list[str]:
    with _armed(command, way, None) as (run, log):
        run.watch(LISTING_SECONDS)
        steps = log.read_text().splitlines()
        run.stop()
        return steps


def faults_at(pattern: str, command: str, way: Way) -> list[str] | None:
    """None if the command did not come to such a step."""
    with _armed(command, way, pattern) as (run, log):
        deadline = time.monotonic() + HANG_SECONDS
        while run.process.poll() is None and not log.read_text() and time.monotonic() < deadline:
            run.watch(0.02)
        step = log.read_text()
        outcome = run.stop(send=not step)
    if not (step and outcome):
        return None
    # A finaliser drops it, and the command may be over before it comes again.
    excused = "its status was 0" if IN_A_FINALISER in step else None
    return [fault for fault in outcome.faults if fault != excused]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", default="", help="a pattern for the names of the steps")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    cases = [(command, way) for way in (PIPED, ON_A_TERMINAL) for command in COMMANDS]
    first: dict[str, tuple[str, Way]] = {}
    failed = missed = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for case, steps in zip(cases, pool.map(steps_of, *zip(*cases, strict=True)), strict=True):
            first |= {s: case for s in steps if s not in first and re.search(options.only, s)}
        tries = {s: pool.submit(faults_at, re.escape(s) + "$", *case) for s, case in first.items()}
        for step, attempt in tries.items():
            faults = attempt.result()
            for fault in faults or ():
                print(f"{step} ({first[step][0]}): {fault}", flush=True)
            failed, missed = failed + bool(faults), missed + (faults is None)
    print(f"{failed} of {len(first) - missed} steps failed; {missed} more did not come up again")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
