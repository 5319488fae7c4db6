"""`hexsolve analyze` as a whole process, and its two maxima beside the CP-SAT peer."""

import json
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple, TypeVar

from benchmarks import peer_analysis as peer
from benchmarks.measure import (
    HEXSOLVE,
    Contradiction,
    Run,
    Table,
    duration,
    median_and_worst,
    run_process,
    share,
    timed,
)
from benchmarks.positions import BANDS, frozen_positions
from hexsolve.analysis.ceiling import ceiling
from hexsolve.game.rules import Game
from hexsolve.support.budget import Budget

T = TypeVar("T")

TIME_LIMIT = 1.0
PEER_CEILING_SECONDS = 10.0
PEER_LEAST_SECONDS = 2.5


def _by_band(
    results: Sequence[tuple[Game, T]], row: Callable[[list[T]], list[object]]
) -> list[list[object]]:
    bands = {f"{low} to {high}": range(low, high + 1) for low, high in BANDS} | {"all": range(99)}
    chosen = {
        name: [result for game, result in results if game.tiles_left.total in band]
        for name, band in bands.items()
    }
    return [[name, *row(some)] for name, some in chosen.items() if some]


def _analyze(game: Game, *options: str) -> Run:
    return run_process(
        *HEXSOLVE, "analyze", "-", "--json", *options, stdin=json.dumps(game.to_json())
    )


def _ranges(run: Run, key: str) -> list[tuple[int, int]]:
    return [(p[key]["low"], p[key]["high"]) for p in json.loads(run.output)["players"].values()]


def _widest(ranges: list[tuple[int, int]]) -> int:
    return max(high - low for low, high in ranges)


def _whole_process(defaults: list[tuple[Game, Run]]) -> Table:
    def row(runs: list[tuple[Run, Run, Run]]) -> list[object]:
        plain, blocks, limited = zip(*runs, strict=True)
        return [
            median_and_worst([run.seconds for run in plain]),
            f"{max(run.megabytes for run in plain):.0f} MB",
            median_and_worst([run.seconds for run in blocks]),
            duration(max(run.seconds for run in limited)),
        ]

    limit = ("--time-limit", str(TIME_LIMIT))
    runs = [(g, (run, _analyze(g, "--only", "blocks"), _analyze(g, *limit))) for g, run in defaults]
    return Table(
        "The analyze command",
        "Whole processes, on positions of greedy play with 1 to 50 tiles left, each with two and "
        "with three players. Times are median / worst. Targets: 5 s and 300 MB by default, 0.3 s "
        "for the blocks alone, and a time limit kept to within half a second.",
        ["tiles left", "default", "peak memory", "`--only blocks`", "`--time-limit 1`, worst"],
        _by_band(runs, row),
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
        faster = f"{median(theirs) / median(ours):.0f}"
        return [
            share(exact),
            median_and_worst(ours),
            share(peer_exact),
            median_and_worst(theirs),
            faster,
        ]

    return Table(
        "Ceiling",
        "Each player of the same positions, in one process, model building included. hexsolve "
        "also builds a layout and has the rules check it; the peer only proves its bound, within "
        f"{PEER_CEILING_SECONDS:g} s. Targets: exact on 99%, and a median 5 times as fast.",
        ["tiles left", "exact", "time", "peer proved", "peer time", "times as fast"],
        _by_band(races, row),
    )


def _maxima(defaults: list[tuple[Game, Run]]) -> Table:
    results = []
    for game, run in defaults:
        ours = _ranges(run, "max_hexagons")
        seconds = max(run.seconds, PEER_LEAST_SECONDS) / len(game.players)
        theirs = [peer.max_hexagons(game, colour, seconds) for colour in game.players]
        pairs = list(zip(ours, theirs, strict=True))
        if any(low > peer_high or peer_low > high for (low, high), (peer_low, peer_high) in pairs):
            raise Contradiction(f"max hexagons: {ours} but {theirs} in {game.to_json()}")
        wider = any(_widest([mine]) > _widest([other]) for mine, other in pairs)
        results.append((game, (_widest(ours), _widest(theirs), wider)))

    def row(some: list[tuple[int, int, bool]]) -> list[object]:
        ours, theirs, wider = zip(*some, strict=True)
        return [
            share([width == 0 for width in ours]),
            share([width <= 1 for width in ours]),
            share([width == 0 for width in theirs]),
            f"{median(theirs):g}",
            sum(wider),
        ]

    return Table(
        "Max hexagons",
        "From the default runs above. A position counts by the widest range of its players. The "
        f"peer has the time that our whole process took, and at least {PEER_LEAST_SECONDS} s. "
        "Targets: exact on 80%, and on all with 12 tiles left or fewer; never wider than the peer.",
        ["tiles left", "exact", "within 1", "peer exact", "peer's median width", "wider than peer"],
        _by_band(results, row),
    )


def run(quick: bool) -> list[Table]:
    games = frozen_positions()[:: 33 if quick else 1]
    defaults = [(game, _analyze(game)) for game in games]
    return [_whole_process(defaults), _ceilings(games), _maxima(defaults)]
