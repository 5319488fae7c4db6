"""The constraint model as the judge of the searches, and alone on short endgames."""

import itertools
import json
import time
from collections.abc import Iterable, Iterator
from random import Random

from hexsolve import solve
from hexsolve.analysis.confirmation import confirm_max, find_ceiling, find_threats, max_by_model
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.max_hexagons import max_hexagons
from hexsolve.game.puzzles import DIFFICULTIES, Puzzle
from hexsolve.game.rules import Game
from hexsolve.model.methods import AUTO, SAT
from hexsolve.support.budget import Budget
from scripts.bench.measure import Contradiction, Table, median_and_worst, share, timed
from scripts.bench.solving import EACH, QUICK, SEED, fresh

MAX_SECONDS = 10.0
MAX_ROWS = {6: EACH, 8: 10, 10: 10}
"""By tiles left, how many positions are tried."""


def positions(lefts: Iterable[int]) -> Iterator[Game]:
    for number, left in enumerate(lefts):
        yield casual_position(Random(f"{SEED} {left} {number}"), left, 2 + number % 2).position()


def _confirmed(count: int) -> Table:
    def row(name: str, results: list[tuple[bool, float]]) -> list[str]:
        flags, seconds = zip(*results, strict=True)
        return [name, share(flags), median_and_worst(seconds)]

    def puzzles(some: list[Puzzle]) -> list[tuple[bool, float]]:
        return [timed(lambda puzzle: solve(puzzle).confirmed, puzzle) for puzzle in some]

    rows = [row(f"complete, {g}", puzzles(fresh("complete", g, count))) for g in DIFFICULTIES]
    for kind in ("fill", "block"):
        some = [p for grade in DIFFICULTIES for p in fresh(kind, grade, -(-count // 4))]
        rows.append(row(kind, puzzles(some)))
    games: list[Game] = []
    threats: list[tuple[bool, float]] = []
    for game in positions(1 + number // 2 % 50 for number in itertools.count()):
        (found, confirmed), seconds = timed(find_threats, game, AUTO, Budget())
        threats += [(confirmed, seconds)] * len(found)
        games.append(game)
        if min(len(threats), len(games)) >= count:
            break
    rows.append(row("threats", threats))
    ceilings = [timed(find_ceiling, g, c, AUTO, Budget()) for g in games for c in g.players]
    rows.append(row("ceilings", [(each.confirmed, seconds) for each, seconds in ceilings]))
    maxima = []
    for game in positions([1 + number // 2 % 6 for number in range(count)]):
        searched = {colour: max_hexagons(game, colour, Budget()) for colour in game.players}
        colours, seconds = timed(confirm_max, game, searched, AUTO, Budget())
        maxima += [(colour in colours, seconds) for colour in game.players]
    rows.append(row("max hexagons, 1 to 6 tiles left", maxima))
    return Table(
        "Confirmed by default",
        "Newly generated puzzles, and positions of greedy play with 1 to 50 tiles left for two and "
        "three players. CPU seconds, median / worst, for the search and the model together; for "
        "threats that is a whole position, and for max hexagons the model's part of one.",
        ["question", "confirmed", "time"],
        rows,
    )


def _maxima(quick: bool) -> Table:
    rows = []
    for left, count in ({4: QUICK} if quick else MAX_ROWS).items():
        results = []
        for game in positions([left] * count):
            budget = _CpuBudget(MAX_SECONDS)
            found, seconds = timed(max_by_model, game, game.players, SAT, budget)
            for colour, (most, _) in found.items():
                if most != max_hexagons(game, colour, Budget()).low:
                    raise Contradiction(f"{colour}'s max hexagons in {json.dumps(game.to_json())}")
            results.append((len(found) == len(game.players) and seconds <= MAX_SECONDS, seconds))
        exact = [seconds for settled, seconds in results if settled]
        rows.append([left, f"{len(exact)} of {count}", median_and_worst(exact) if exact else "-"])
    return Table(
        "Max hexagons by the model alone",
        "Positions of greedy play, half for two players and half for three. One counts as exact "
        f"if the model settles every player within {MAX_SECONDS:g} CPU seconds in all. Times are "
        "those of the exact ones, median / worst. The search checks each answer.",
        ["tiles left", "exact", "time"],
        rows,
    )


class _CpuBudget(Budget):
    """Ends by the processor's clock, so that a busy machine does not change the figures."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._end = time.process_time() + seconds

    def spend(self, steps: int = 1) -> bool:
        return super().spend(steps) and time.process_time() < self._end


def run(quick: bool) -> list[Table]:
    count = QUICK if quick else EACH
    return [_confirmed(count), _maxima(quick)]
