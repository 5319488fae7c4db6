"""`hexsolve analyze` as a whole process, and its max hexagons beside the CP-SAT peer."""

import json
from statistics import median

from hexsolve.game.rules import Game
from scripts.bench import peer_analysis as peer
from scripts.bench.measure import (
    HEXSOLVE,
    Contradiction,
    Run,
    Table,
    duration,
    median_and_worst,
    run_process,
    share,
)
from scripts.bench.positions import by_band, frozen_positions

TIME_LIMIT = 1.0
PEER_LEAST_SECONDS = 2.5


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
        "Whole processes, on every third of 100 frozen positions of greedy play with 1 to 50 tiles "
        "left, with two and with three players. Times are median / worst.",
        ["tiles left", "default", "peak memory", "`--only blocks`", "`--time-limit 1`, worst"],
        by_band(runs, row),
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
        "Max hexagons beside CP-SAT",
        "From half of those runs. A position counts by the widest range of its players. The "
        f"peer has the time that our whole process took, and at least {PEER_LEAST_SECONDS} s.",
        ["tiles left", "exact", "within 1", "peer exact", "peer's median width", "wider than peer"],
        by_band(results, row),
    )


def run(quick: bool) -> list[Table]:
    games = frozen_positions()[:: 33 if quick else 3]
    defaults = [(game, _analyze(game)) for game in games]
    return [_whole_process(defaults), _maxima([run for n, run in enumerate(defaults) if n % 4 < 2])]
