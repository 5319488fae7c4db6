"""`analyze` and `review` as whole commands at their default effort, beside an earlier release."""

import json
import sys
from collections.abc import Callable, Sequence
from statistics import median

from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Json
from scripts.audit.reasons import mixed_game
from scripts.bench.measure import EARLIER, FROZEN, Run, Table, duration, rounded, run_process

PYTHONS = {"this release": sys.executable} | ({"earlier": EARLIER} if EARLIER else {})


def own_games(players: int) -> list[Game]:
    lines = (FROZEN / f"own-games-{players}.jsonl").read_text().splitlines()
    return [load_game(json.loads(line)) for line in lines]


def _rows(
    command: str, games: Sequence[Game], counts: Callable[[Json], Sequence[int]]
) -> list[list[object]]:
    """A row for each release, which take turns at each game."""
    runs: dict[str, list[Run]] = {name: [] for name in PYTHONS}
    for game in games:
        for name, python in PYTHONS.items():
            words = (python, "-P", "-m", "hexsolve", command, "-", "--json")
            runs[name].append(run_process(*words, stdin=json.dumps(game.to_json())))
    rows, times = [], []
    for name, each in runs.items():
        seconds = [run.seconds for run in each]
        times.append((median(seconds), max(seconds), median(run.cpu_seconds for run in each)))
        totals = map(sum, zip(*(counts(json.loads(run.output)) for run in each), strict=True))
        rows.append([name, *map(duration, times[-1]), *totals])
    if EARLIER:
        ratios = [rounded(theirs / ours) for ours, theirs in zip(*times, strict=True)]
        rows.append(["times as fast", *ratios, *[""] * (len(rows[0]) - 4)])
    return rows


def _exact_parts(analysis: Json) -> list[int]:
    players, found = analysis["players"].values(), analysis.get("best") or analysis["estimate"]
    return [
        all(player["max_hexagons"]["low"] == player["max_hexagons"]["high"] for player in players),
        found["exact"],
        found["outcome"] != "unknown",
        all(player.get("best_result", "unknown") != "unknown" for player in players),
    ]


def _proved_moves(review: Json) -> list[int]:
    moves = review["moves"]
    return [
        sum(move["outlook"]["outcome"] != "unknown" for move in moves),
        sum(move["outlook"]["exact"] for move in moves),
        sum(bool(r["better"]) and r["proved"] for move in moves for r in move["remarks"]),
    ]


def run(quick: bool) -> list[Table]:
    positions = [
        game.at(count).position()
        for players in (2, 3)
        for number, game in enumerate(own_games(players))
        for count in range(number % 5, len(game.laid), 5)[:10]
    ][:: 57 if quick else 1]
    games = [*own_games(2)[:4], *own_games(3)[:2], *(mixed_game(f"bench {n}") for n in range(4))]
    games = games[: 1 if quick else None]
    times = ["", "median", "worst", "median CPU"]
    return [
        Table(
            "Analyze",
            f"Whole processes on {len(positions)} positions from every stage of the engine's own "
            "games, half with two players and half with three. The last columns count positions.",
            [*times, "maxima exact", "value proved", "outcome proved", "best results settled"],
            _rows("analyze", positions, _exact_parts),
        ),
        Table(
            "Review",
            f"Whole processes on {len(games)} games: the engine's own, with two players and with "
            "three, and games between mixed levels. The last columns count moves.",
            [*times, "outcome proved", "value proved", "mistakes proved"],
            _rows("review", games, _proved_moves),
        ),
    ]
