"""Solving puzzles and proving them unique: the search, the constraint model and CP-SAT."""

from functools import cache
from statistics import median

from hexsolve.game.puzzles import DIFFICULTIES, Difficulty, Puzzle
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.solve import solve
from scripts.bench.measure import Contradiction, Table, median_and_worst, rounded, share, timed

SEED = 2718
"""Of puzzles and positions that no tuning has seen."""
EACH = 40
QUICK = 2
PEER_SECONDS = 3.0
OURS = ("search", "sat")

METHOD = (
    f"{EACH} newly generated puzzles a row, half of each grade. Each side alone finds the solution "
    "and proves that there is no other, on one core. Times are CPU seconds, median / worst, from "
    "the loaded puzzle, and include building the formulas. The CP-SAT peer "
    "(`scripts/bench/peer_puzzles.py`) has the model's window, counting bound and "
    f"reachability in layers, and is stopped after {PEER_SECONDS:g} CPU seconds. Its times and the "
    "ratios cover only the puzzles that it finished too; a ratio is the median of each puzzle's "
    "own. The benchmark stops if any two disagree."
)


@cache
def fresh(kind: str, grade: Difficulty, count: int) -> list[Puzzle]:
    return list(generate(kind, grade, count=count, seed=SEED, solver="search"))


def _race(puzzle: Puzzle) -> tuple[float, float, float | None]:
    """The seconds of the search, the model and, if it finished, the peer."""
    from scripts.bench.peer_puzzles import PEERS

    (searched, search), (modelled, model) = (timed(solve, puzzle, solver=name) for name in OURS)
    (found, finished), peer = timed(PEERS[puzzle.kind], puzzle, PEER_SECONDS)
    theirs = tuple(tuple(sorted(solution)) for solution in found)
    answers = {searched.solutions, modelled.solutions, *([theirs] if theirs or finished else [])}
    if len(answers) > 1 or not (searched.unique and modelled.unique):
        raise Contradiction(f"the three disagree on the solutions of {puzzle.to_json()}")
    return search, model, peer if finished else None


def run(quick: bool) -> list[Table]:
    rows, half = [], (QUICK if quick else EACH) // 2
    for kind in ("complete", "fill"):
        for grades in (DIFFICULTIES[:2], DIFFICULTIES[2:]):
            puzzles = [puzzle for grade in grades for puzzle in fresh(kind, grade, half)]
            _race(puzzles[0])  # pays for the imports
            races = list(map(_race, puzzles))
            *ours, peers = zip(*races, strict=True)
            row = [kind, " and ".join(grades), *map(median_and_worst, ours)]
            row.append(share([seconds is not None for seconds in peers]))
            if both := [(search, model, peer) for search, model, peer in races if peer is not None]:
                row.append(median_and_worst([race[2] for race in both]))
                row += [rounded(median(race[2] / race[side] for race in both)) for side in (0, 1)]
            rows.append(row)
    header = ["kind", "grades", "search", "model", "peer finished", "peer"]
    header += ["search, times as fast", "model, times as fast"]
    return [Table("Solving a puzzle and proving it unique", METHOD, header, rows)]
