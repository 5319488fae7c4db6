"""The search engine: its inner loop, how far its proofs reach, and a match against greedy play."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

import hexsolve
from benchmarks.endgames import SIZES, frozen_endgames
from benchmarks.measure import (
    HEXSOLVE,
    Contradiction,
    Table,
    duration,
    median_and_worst,
    run_process,
    share,
    timed,
)
from hexsolve.analysis.greedy import deal, greedy_move
from hexsolve.analysis.levels import engine_move
from hexsolve.analysis.value import Value
from hexsolve.game.rules import Game
from hexsolve.kernel import compiled
from hexsolve.support.jobs import ordered_map

SOLVE_SECONDS = 10
MATCH_GAMES = 100
MATCH_SECONDS = 0.2
MATCH_JOBS = 2

# Given a folder to import from and a game, prints the counts and seconds of the two loops.
_LOOPS = """
import json, sys, time
sys.path.insert(0, sys.argv[1])
from hexsolve.formats.reading import load_game
from hexsolve.kernel import compiled
from hexsolve.kernel.play.engine import Engine
from hexsolve.kernel.table import Table
game = load_game("-")
table, engine = Table(game), Engine(game)
start = time.perf_counter()
lines = table.perft(game.turn, int(sys.argv[2]))
middle = time.perf_counter()
engine.prove_value(engine.options)
print(json.dumps([compiled(), lines, middle - start, engine.nodes, time.perf_counter() - middle]))
"""


def run(quick: bool) -> list[Table]:
    if not compiled():
        raise SystemExit("the engine's benchmark needs the compiled kernel")
    return [_inner_loop(quick), _frontier(quick), _match(quick)]


def _rules_perft(game: Game, depth: int) -> int:
    moves = game.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(_rules_perft(game.play(move), depth - 1) for move in moves)


def _loops(folder: Path, games: list[Game], depth: int, built: bool) -> list[float]:
    """Over all `games`: lines counted, their seconds, nodes searched, and their seconds."""
    command = (sys.executable, "-c", _LOOPS, folder, str(depth))
    runs = [json.loads(run_process(*command, stdin=json.dumps(g.to_json())).output) for g in games]
    if any(run[0] != built for run in runs):
        raise SystemExit(f"the kernel in {folder} was not the one imported")
    return [sum(column) for column in zip(*runs, strict=True)][1:]


def _inner_loop(quick: bool) -> Table:
    games = frozen_endgames(8 if quick else 12)[: 1 if quick else 3]
    depth = 3 if quick else 4
    package = Path(hexsolve.__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        binaries = shutil.ignore_patterns("*.so", "*.pyd")
        shutil.copytree(package, Path(folder, "hexsolve"), ignore=binaries)
        plain = _loops(Path(folder), games, depth, built=False)
    built = _loops(package.parent, games, depth, built=True)
    lines, seconds = timed(lambda: sum(_rules_perft(game, depth) for game in games))
    if not lines == plain[0] == built[0] or plain[2] != built[2]:
        raise Contradiction("the rules code and the kernel, compiled or not, count differently")

    def row(name: str, counting: float, searching: float | None) -> list[object]:
        nodes = "" if searching is None else f"{built[2] / searching:,.0f}"
        return [name, f"{lines / counting:,.0f}", f"{seconds / counting:.1f}", nodes]

    return Table(
        "The inner loop",
        f"Move sequences of {depth} tiles are counted from {len(games)} of the frozen endgames "
        f"with {games[0].tiles_left.total} tiles left ({lines:,} in all), and then their values "
        f"are proved ({built[2]:,} nodes). Each way gives the same counts. Target: compiled, 50 "
        "times as fast as the rules code.",
        ["", "sequences a second", "times the rules code", "proof nodes a second"],
        [
            row("rules code", seconds, None),
            row("kernel, uncompiled", plain[1], plain[3]),
            row("kernel, compiled", built[1], built[3]),
        ],
    )


def _frontier(quick: bool) -> Table:
    rows = []
    for size in SIZES[:3] if quick else SIZES:
        command = (*HEXSOLVE, "best", "-", "--json", "--time-limit", str(SOLVE_SECONDS))
        games = frozen_endgames(size)[: 2 if quick else None]
        runs = [run_process(*command, stdin=json.dumps(game.to_json())) for game in games]
        results = [json.loads(run.output) for run in runs]
        nodes = [result["nodes"] for result in results]
        rows.append(
            [
                size,
                share([result["exact"] for result in results]),
                share([result["outcome"] != "unknown" for result in results]),
                median_and_worst([run.seconds for run in runs]),
                f"{median(nodes):,.0f} / {max(nodes):,}",
                f"{max(run.megabytes for run in runs):.0f} MB",
            ]
        )
    return Table(
        "Exact endgames",
        f"`hexsolve best --time-limit {SOLVE_SECONDS}` as a whole process on one core, on frozen "
        "two-player positions of greedy play that the engine was not tuned on. Times and nodes are "
        "median / worst. Target: 90% solved with 10 tiles left, in under 500 MB; goal: 16 tiles.",
        ["tiles left", "value proved", "outcome proved", "time", "nodes", "peak memory"],
        rows,
    )


def _duel(job: tuple[int, float]) -> tuple[Value, float]:
    """The engine's final value and its slowest move. Games 2n and 2n + 1 share a deal."""
    number, seconds = job
    rng = Random(f"match {number // 2}")
    game = deal(rng)
    engine, slowest = game.players[number % 2], 0.0
    while not game.over:
        if game.to_move == engine:
            move, taken = timed(engine_move, game, "expert", rng, seconds)
            slowest = max(slowest, taken)
        else:
            move = greedy_move(game, rng)
        game = game.play(move)
    return Value.of(game, engine), slowest


def _match(quick: bool) -> Table:
    count, seconds = (4, MATCH_SECONDS / 10) if quick else (MATCH_GAMES, MATCH_SECONDS)
    jobs = [(number, seconds) for number in range(count)]
    values, slowest = zip(*ordered_map(_duel, jobs, 1 if quick else MATCH_JOBS), strict=True)
    wins, draws = sum(value > (0, 0) for value in values), values.count((0, 0))
    lead = sum(value.hexagons for value in values) / count
    points = (wins + draws / 2) / count
    return Table(
        "A match against greedy play",
        f"{count} seeded games at {seconds:g} s a move, each deal played from both seats, against "
        "a player who scores what it can and otherwise blocks. A win is a point and a draw half. "
        "Target: 80% of the points.",
        ["won", "drawn", "lost", "points", "mean lead in hexagons", "slowest move"],
        [
            [
                wins,
                draws,
                count - wins - draws,
                f"{points:.0%}",
                f"{lead:.1f}",
                duration(max(slowest)),
            ]
        ],
    )
