"""The constraint model as the judge of the searches."""

import itertools
from collections.abc import Iterable, Iterator
from random import Random

from hexsolve import solve
from hexsolve.analysis.confirmation import confirm_max, find_ceiling, find_threats
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.max_hexagons import max_hexagons
from hexsolve.game.puzzles import DIFFICULTIES, Puzzle
from hexsolve.game.rules import Game
from hexsolve.model.methods import AUTO
from hexsolve.support.budget import Budget
from scripts.bench.measure import Table, median_and_worst, share, timed
from scripts.bench.solving import QUICK, SEED, fresh

EACH = 100


def positions(lefts: Iterable[int]) -> Iterator[Game]:
    for number, left in enumerate(lefts):
        yield casual_position(Random(f"{SEED} {left} {number}"), left, 2 + number % 2).position()


def _confirmed(count: int) -> Table:
    def row(name: str, results: list[tuple[bool, float]]) -> list[str]:
        flags, seconds = zip(*results, strict=True)
        return [name, share(flags), median_and_worst(seconds)]

    def puzzles(some: list[Puzzle]) -> list[tuple[bool, float]]:
        return [timed(lambda puzzle: solve(puzzle).confirmed, puzzle) for puzzle in some]

    rows = []
    for kind in ("complete", "fill", "block"):
        some = [p for grade in DIFFICULTIES for p in fresh(kind, grade, -(-count // 4))]
        rows.append(row(kind, puzzles(some)))
    games: list[Game] = []
    threats: list[tuple[bool, float]] = []
    for game in positions(1 + number // 2 % 50 for number in itertools.count()):
        (found, confirmed), seconds = timed(find_threats, game, AUTO, Budget())
        threats += [(confirmed, seconds) for _ in found]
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


def run(quick: bool) -> list[Table]:
    return [_confirmed(QUICK if quick else EACH)]
