"""In CPU time: max hexagons beside an earlier release, the ceiling beside CP-SAT."""

import json
import sys
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from hexsolve.analysis.ceiling import ceiling
from hexsolve.game.rules import Game
from hexsolve.support.budget import Budget
from scripts.bench import peer_analysis as peer
from scripts.bench.measure import (
    EARLIER,
    Contradiction,
    Table,
    median_and_worst,
    rounded,
    run_process,
    share,
    timed,
)
from scripts.bench.positions import by_band, fresh_positions, frozen_positions

PEER_CEILING_SECONDS = 10.0
PYTHONS = {"": sys.executable} | ({"earlier: ": EARLIER} if EARLIER else {})

# Through the public API alone, so that any release can run it.
_MAXIMA = """
import json, sys, time, hexsolve
options = {"solver": "search"} if "solver" in hexsolve.analyze.__kwdefaults__ else {}
for line in sys.stdin:
    game, start = hexsolve.load(json.loads(line)), time.process_time()
    found = hexsolve.analyze(game, only="max", **options).max_hexagons.values()
    print(json.dumps([[(each.low, each.high) for each in found], time.process_time() - start]))
"""


class _Ranges(NamedTuple):
    ranges: list[tuple[int, int]]
    seconds: float

    @property
    def exact(self) -> bool:
        return all(low == high for low, high in self.ranges)


def _maxima(games: Sequence[Game]) -> Table:
    lines = "".join(json.dumps(game.to_json()) + "\n" for game in games)
    runs = [run_process(python, "-P", "-c", _MAXIMA, stdin=lines) for python in PYTHONS.values()]
    answers = [[_Ranges(*json.loads(line)) for line in run.output.splitlines()] for run in runs]
    results = list(zip(games, zip(*answers, strict=True), strict=True))
    for game, found in results:
        for ranges in zip(*(each.ranges for each in found), strict=True):
            if max(low for low, _ in ranges) > min(high for _, high in ranges):
                raise Contradiction(f"max hexagons: {ranges} in {game.to_json()}")

    def row(some: list[tuple[_Ranges, ...]]) -> list[object]:
        cells: list[object] = []
        for release in zip(*some, strict=True):
            cells.append(share([each.exact for each in release]))
            cells.append(median_and_worst([each.seconds for each in release]))
        return cells

    return Table(
        "Max hexagons",
        '`analyze(game, only="max")` at the default effort, on positions of greedy play with 1 to '
        "50 tiles left, half with two players and half with three. None was used for tuning. A "
        "position is exact if it is for every player. CPU times, median / worst, leave out the "
        "model's confirmation. The benchmark stops if the releases contradict each other.",
        ["tiles left", *(name + column for name in PYTHONS for column in ("exact", "time"))],
        by_band(results, row),
    )


class _Race(NamedTuple):
    exact: bool
    seconds: float
    peer_exact: bool
    peer_seconds: float


def _ceilings(games: list[Game]) -> Table:
    races = []
    for game in games:
        for colour in game.players:
            ours, seconds = timed(ceiling, game.board, colour, game.tiles_left, Budget())
            (bound, proved), theirs = timed(peer.ceiling_bound, game, colour, PEER_CEILING_SECONDS)
            if bound < ours.low or (proved and bound != ours.high):
                raise Contradiction(f"{colour}'s ceiling: {ours} but {bound} in {game.to_json()}")
            races.append((game, _Race(ours.low == ours.high, seconds, proved, theirs)))

    def row(some: list[_Race]) -> list[object]:
        exact, ours, peer_exact, theirs = zip(*some, strict=True)
        faster = rounded(median(theirs) / median(ours))
        return [
            share(exact),
            median_and_worst(ours),
            share(peer_exact),
            median_and_worst(theirs),
            faster,
        ]

    return Table(
        "Ceiling",
        "Each player of the 100 frozen positions, in one process, model building included. "
        "hexsolve also builds a layout and has the rules check it; the peer only proves its bound, "
        f"within {PEER_CEILING_SECONDS:g} s. CPU times, median / worst.",
        ["tiles left", "exact", "time", "peer proved", "peer time", "times as fast"],
        by_band(races, row),
    )


def run(quick: bool) -> list[Table]:
    frozen = frozen_positions()[:: 33 if quick else 1]
    fresh = frozen if quick else [game for n in range(4) for game in fresh_positions(f"fresh {n}")]
    return [_maxima(fresh), _ceilings(frozen)]
