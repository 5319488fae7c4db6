"""Solving puzzles and proving them unique, against CP-SAT. Run this module to freeze new cases."""

import json
from dataclasses import replace
from statistics import median

from benchmarks.measure import FROZEN, Contradiction, Table, median_and_worst, share, timed
from hexsolve.budget import Budget
from hexsolve.formats.reading import load_pack
from hexsolve.game.puzzles import Complete, Difficulty, Fill, Puzzle
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.kind import kind_named
from hexsolve.puzzles.solve import solve

PATH = FROZEN / "puzzles.jsonl"
ROWS: list[tuple[str, tuple[Difficulty, Difficulty]]] = [
    (kind, grades)
    for kind in ("complete", "fill")
    for grades in (("easy", "medium"), ("hard", "expert"))
]
EACH = 100
QUICK = 2
PEER_SECONDS = 1.5
TARGET = 10

METHOD = (
    f"{EACH} frozen puzzles a row, at the default sizes, half of each grade. Each side finds the "
    "solution and proves that there is no other, on one core. Times run from the loaded puzzle and "
    "include building the model; hexsolve's also include the rules check of its answer. The peer "
    f"(`scripts/benchmarks/peer_puzzles.py`) is stopped after {PEER_SECONDS} s, and a puzzle that "
    "it has not settled counts as that time, which is in its favour. The ratio is that of the two "
    "medians; the last column leaves out the rules check, as the peer does, and runs the puzzles "
    "back to back. The benchmark stops if the two disagree."
)


def run(quick: bool) -> list[Table]:
    lines = PATH.read_text().splitlines()
    rows = []
    for index, (kind, grades) in enumerate(ROWS):
        chosen = lines[index * EACH : (index + 1) * EACH : EACH // QUICK if quick else 1]
        puzzles = [load_pack(json.loads(line)).puzzles[0] for line in chosen]
        _race(puzzles[0])  # pays for the imports
        ours, theirs, settled = zip(*map(_race, puzzles), strict=True)
        fresh = [load_pack(json.loads(line)).puzzles[0] for line in chosen]
        alone = [timed(kind_named(kind).solutions, puzzle, 2, Budget())[1] for puzzle in fresh]
        times = [median_and_worst(ours), median_and_worst(theirs)]
        ratios = [f"{median(theirs) / median(mine):.1f}" for mine in (ours, alone)]
        rows.append([kind, " and ".join(grades), *times, share(settled), TARGET, *ratios])
    header = ["kind", "grades", "hexsolve, median / worst", "CP-SAT, median / worst"]
    header += ["CP-SAT settled", "target", "times as fast", "search alone"]
    return [Table("Solving a puzzle and proving it unique", METHOD, header, rows)]


def _race(puzzle: Puzzle) -> tuple[float, float, bool]:
    from benchmarks.peer_puzzles import solve_complete, solve_fill

    ours, our_seconds = timed(solve, puzzle)
    if isinstance(puzzle, Complete):
        theirs, their_seconds = timed(solve_complete, puzzle, PEER_SECONDS)
    else:
        assert isinstance(puzzle, Fill)
        theirs, their_seconds = timed(solve_fill, puzzle, PEER_SECONDS)
    mine, peers = set(map(frozenset, ours.solutions)), set(map(frozenset, theirs.found))
    if not ours.unique or not peers <= mine or (theirs.exhausted and peers != mine):
        raise Contradiction(f"hexsolve and CP-SAT disagree on the solutions of {puzzle.id}")
    return our_seconds, their_seconds, theirs.exhausted


if __name__ == "__main__":
    frozen = [
        json.dumps(replace(puzzle, solution=None).to_json(), separators=(",", ":"))
        for kind, grades in ROWS
        for grade in grades
        for puzzle in generate(kind, grade, count=EACH // len(grades), seed=1)
    ]
    PATH.write_text("\n".join(frozen) + "\n")
