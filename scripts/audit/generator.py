"""Generate many puzzles of each kind and audit them. The status is 1 if any fails.

    python -m scripts.audit.generator [--count 1000] [--seed 0] [--jobs N] [KIND ...]

Each puzzle goes through a file and the audit of `hexsolve verify`, in which the model confirms
what it can. It must then be explained to the last tile by techniques alone.
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from hexsolve.game.puzzles import Puzzle
from hexsolve.model.methods import SEARCH
from hexsolve.puzzles.audit import audit
from hexsolve.puzzles.check import check
from hexsolve.puzzles.generate import Plan
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.saving import save
from hexsolve.puzzles.solve import solve
from hexsolve.puzzles.variety import History
from hexsolve.support.jobs import ordered_map


def further_faults(puzzle: Puzzle) -> list[str]:
    steps = solve(puzzle, explain=True, solver="search").steps or ()
    faults = {
        "its explanation does not solve it": not check(puzzle, [s.tile for s in steps if s.tile]),
        "its explanation guesses": any(step.technique in ("choice", "search") for step in steps),
    }
    return [f"{puzzle.id}: {fault}" for fault, found in faults.items() if found]


def failures(plan: Plan, jobs: int) -> Iterator[str]:
    made = replace(plan.header(), puzzles=tuple(plan.puzzles(History(), jobs=jobs)))
    with tempfile.TemporaryDirectory() as folder:
        save(made, Path(folder, "pack.jsonl"))
        pack = load_pack(Path(folder, "pack.jsonl"))
    for verdict in audit(pack, jobs=jobs):
        yield from (f"{verdict.id}: {problem.message}" for problem in verdict.problems)
    for faults in ordered_map(further_faults, pack, jobs):
        yield from faults


def main() -> None:
    parser = argparse.ArgumentParser(description="Generate puzzles in bulk and audit them.")
    parser.add_argument("kinds", nargs="*", metavar="KIND", default=GENERATED_KINDS)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    failed = False
    for kind in options.kinds:
        start = time.perf_counter()
        found = list(
            failures(
                Plan(kind, None, options.count, None, options.seed, method=SEARCH), options.jobs
            )
        )
        seconds = time.perf_counter() - start
        summary = f"{kind}: {options.count} puzzles, {len(found)} failures, {seconds:.0f} s"
        print(*found, summary, sep="\n", flush=True)
        failed |= bool(found)
    raise SystemExit(int(failed))


if __name__ == "__main__":
    main()
