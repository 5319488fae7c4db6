"""What a fresh default pack of complete puzzles is like, and how fast it is made."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import mean, median

from hexsolve.game.grid import column_of
from hexsolve.game.hexes import Cell, around
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.tiles import is_solid
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.complete.luck import SOLVERS, NaiveSolvers
from hexsolve.puzzles.generate import Plan
from hexsolve.puzzles.kinds.complete import KIND, Complete
from hexsolve.puzzles.variety import History
from hexsolve.support.budget import Budget
from scripts.bench.measure import Table, rounded

SEEDS = (2024, 2025, 2026)
COUNT = 120
TRIES = 1000
LUCK_SEED = 987_654
"""Not the grader's, so that a puzzle which slipped through by chance does not do so again."""

Puzzles = Sequence[Complete]


def run(quick: bool) -> list[Table]:
    packs, seconds, confirmed = [], defaultdict[str, float](float), 0
    for seed in SEEDS[:1] if quick else SEEDS:
        history, pack, start = History(), [], time.process_time()
        for puzzle in Plan("complete", None, 4 if quick else COUNT, None, seed).puzzles(history):
            assert isinstance(puzzle, Complete)
            seconds[str(puzzle.difficulty)] += time.process_time() - start
            pack.append(puzzle)
            start = time.process_time()
        packs.append(pack)
        confirmed += history.confirmed
    groups = {
        grade: [[p for p in pack if p.difficulty == grade] for pack in packs]
        for grade in DIFFICULTIES
    }
    rates = [rounded(sum(map(len, groups[grade])) / seconds[grade]) for grade in DIFFICULTIES]
    columns = [*groups.values(), [[p for p in pack if p.difficulty != "easy"] for pack in packs]]
    pooled = [[puzzle for pack in column for puzzle in pack] for column in columns]
    luck = {puzzle: luck_of(puzzle) for pack in packs for puzzle in pack}

    def row(name: str, measure: Callable[[Puzzles], object]) -> list[object]:
        return [name, *map(measure, pooled)]

    def worst(name: str, measure: Callable[[Puzzles], float], form: str = ".0%") -> list[object]:
        return [name, *(format(max(map(measure, column)), form) for column in columns)]

    rows: list[Sequence[object]] = [
        row(
            "luck: each puzzle's luckiest solver",
            lambda ps: f"{mean(max(luck[p]) for p in ps):.1%}",
        ),
        *(
            [f"luck: {name}", *(f"{mean(luck[p][n] for p in ps):.1%}" for ps in pooled)]
            for n, name in enumerate(SOLVERS)
        ),
        ["ideas, fewest in a pack", *(min(len({p.idea for p in ps}) for ps in c) for c in columns)],
        worst("the commonest idea", lambda ps: commonest([p.idea] for p in ps)),
        worst("with a solid", lambda ps: mean(map(has_solid, ps))),
        worst(
            "repeated shapes", lambda ps: len(ps) - len({KIND.likeness(p).shape for p in ps}), "d"
        ),
        row("tray tiles, median / most", lambda ps: spread([p.tray.total for p in ps])),
        row("given tiles, median / most", lambda ps: spread([len(p.board) for p in ps])),
        worst("the commonest cell of a solution", lambda ps: commonest(map(cells_of, ps))),
        worst("the same, with the given tiles centred", lambda ps: commonest(map(centred, ps))),
        row("steps, median / most", lambda ps: spread(list(map(steps_of, ps)))),
        ["confirmed puzzles a second", *rates, ""],
    ]
    method = (
        f"{len(packs)} default packs of {len(packs[0])}, of which the model confirmed {confirmed}. "
        f"Luck is the mean share of wins in {TRIES:,} tries, with other random numbers than the "
        "grader's. Shares and repeats are those of the worst pack. Steps include those inside a "
        "what-if. The rate is in CPU time on one core, with the puzzles passed over for variety."
    )
    return [Table("Complete puzzles", method, ["measure", *DIFFICULTIES, "medium up"], rows)]


def luck_of(puzzle: Complete) -> list[float]:
    solvers = NaiveSolvers(Completion(puzzle.board, puzzle.tray, puzzle.goal), LUCK_SEED)
    return [solvers.luck(solver, TRIES, TRIES) for solver in range(len(SOLVERS))]


def has_solid(puzzle: Complete) -> bool:
    return puzzle.tray.total > puzzle.tray.multicolour or any(map(is_solid, puzzle.board.values()))


def commonest(each: Iterable[Iterable[Hashable]]) -> float:
    """Return the share of the collections that hold the commonest item."""
    collections = list(each)
    return max(Counter(item for items in collections for item in items).values()) / len(collections)


def spread(numbers: Sequence[int]) -> str:
    return f"{median(numbers):g} / {max(numbers)}"


def cells_of(puzzle: Complete) -> list[Cell]:
    return [tile.at for tile in puzzle.solution or ()]


def centred(puzzle: Complete) -> list[Cell]:
    """Return the solution's cells, from the cell nearest to the given tiles' centre of gravity."""
    x, y = mean(map(column_of, puzzle.board)), mean(r for _, r in puzzle.board)
    cells = [*puzzle.board, *around(puzzle.board)]
    q0, r0 = min(cells, key=lambda cell: (column_of(cell) - x) ** 2 + 3 * (cell[1] - y) ** 2)
    return [(q - q0, r - r0) for q, r in cells_of(puzzle)]


def steps_of(puzzle: Complete) -> int:
    steps = KIND.solver.explain(puzzle, puzzle.solution or (), (), Budget())
    return sum(1 + len(step.what_if) for step in steps)
