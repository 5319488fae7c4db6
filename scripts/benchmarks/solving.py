"""Solving puzzles and proving them unique, against CP-SAT. Run this module to freeze new cases."""

import json
from dataclasses import replace
from statistics import median

from benchmarks.measure import FROZEN, Contradiction, Table, median_and_worst, share, timed
from hexsolve.game.puzzles import Difficulty, Puzzle
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.kind import Solutions
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.solve import Solved, solve

PATH = FROZEN / "puzzles.jsonl"
ROWS: list[tuple[str, tuple[Difficulty, Difficulty]]] = [
    (kind, grades)
    for kind in ("complete", "fill")
    for grades in (("easy", "medium"), ("hard", "expert"))
]
EACH = 100
QUICK = 2
PEER_SECONDS = 1.5
COOLING_SECONDS = 0.01
TARGET = 10

METHOD = (
    f"{EACH} frozen puzzles a row, at the default sizes, half of each grade. Each side finds the "
    "solution and proves that there is no other, on one core. Times run from the loaded puzzle and "
    "include building the model; hexsolve's also include the rules check of its answer. The peer "
    f"(`scripts/benchmarks/peer_puzzles.py`) is stopped after {PEER_SECONDS} s, and a puzzle that "
    "it has not settled counts as that time, which is in its favour. Each side does the whole row "
    "in one go, as it would a pack, and the ratio is that of the medians. The last column is for a "
    "single puzzle: hexsolve right after a CP-SAT solve, which leaves the processor's caches cold. "
    "The benchmark stops if the two disagree."
)


def run(quick: bool) -> list[Table]:
    lines = PATH.read_text().splitlines()
    rows = []
    for index, (kind, grades) in enumerate(ROWS):
        chosen = lines[index * EACH : (index + 1) * EACH : EACH // QUICK if quick else 1]
        puzzles = [load_pack(json.loads(line)).puzzles[0] for line in chosen]
        solve(puzzles[0]), _peer(puzzles[0], PEER_SECONDS)  # pays for the imports
        mine, ours = zip(*[timed(solve, puzzle) for puzzle in puzzles], strict=True)
        peers, theirs = zip(*[timed(_peer, p, PEER_SECONDS) for p in puzzles], strict=True)
        for solved, found in zip(mine, peers, strict=True):
            _compare(solved, found)
        cold = []
        for puzzle in puzzles:
            _peer(puzzle, COOLING_SECONDS)
            cold.append(timed(solve, puzzle)[1])
        times = [median_and_worst(ours), median_and_worst(theirs)]
        ratios = [f"{median(theirs) / median(seconds):.1f}" for seconds in (ours, cold)]
        settled = share([found.exhausted for found in peers])
        rows.append([kind, " and ".join(grades), *times, settled, TARGET, *ratios])
    header = ["kind", "grades", "hexsolve, median / worst", "CP-SAT, median / worst"]
    header += ["CP-SAT settled", "target", "times as fast", "when cold"]
    return [Table("Solving a puzzle and proving it unique", METHOD, header, rows)]


def _peer(puzzle: Puzzle, seconds: float) -> Solutions:
    from benchmarks.peer_puzzles import solve_complete, solve_fill

    if isinstance(puzzle, Complete):
        return solve_complete(puzzle, seconds)
    assert isinstance(puzzle, Fill)
    return solve_fill(puzzle, seconds)


def _compare(ours: Solved, theirs: Solutions) -> None:
    mine, peers = set(map(frozenset, ours.solutions)), set(map(frozenset, theirs.found))
    if not ours.unique or not peers <= mine or (theirs.exhausted and peers != mine):
        raise Contradiction(f"hexsolve and CP-SAT disagree on the solutions of {ours.id}")


if __name__ == "__main__":
    frozen = [
        json.dumps(replace(puzzle, solution=None).to_json(), separators=(",", ":"))
        for kind, grades in ROWS
        for grade in grades
        for puzzle in generate(kind, grade, count=EACH // len(grades), seed=1)
    ]
    PATH.write_text("\n".join(frozen) + "\n")
