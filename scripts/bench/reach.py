"""The engine against the clock: how far its proofs reach, and what a second thread gains."""

import json
import sys
from statistics import geometric_mean

from scripts.bench.endgames import own_positions
from scripts.bench.measure import EARLIER, Contradiction, Table, duration, run_process

SECONDS = 10
POSITIONS = 20
MOST_MISSES = 4
"""Of `POSITIONS`, for a size to count as reached."""
TIMED = 10
"""Of them, for the threads."""
FIRST_SIZES = {"this": {2: 18, 3: 11}, "earlier": {2: 16, 3: 9}}
"""Where the climb starts, by players. It goes down instead if that size is not reached."""

# Given a game and options, prints the exact value if any, seconds and nodes. Any release runs it.
_BEST = """
import json, sys, time, hexsolve
from hexsolve.formats.reading import load_game
game, best, start = load_game("-"), hexsolve.best, time.perf_counter()
found = best(game, **json.loads(sys.argv[1]))
print(json.dumps([found.value if found.exact else None, time.perf_counter() - start, found.nodes]))
"""


def run(quick: bool) -> list[Table]:
    return [_reach(quick), _threads(quick)]


def _best(python: str, game, **options) -> tuple[list[int] | None, float, int, float]:
    command = (python, "-P", "-c", _BEST, json.dumps(options))
    done = run_process(*command, stdin=json.dumps(game.to_json()))
    return *json.loads(done.output), done.megabytes


def _reach(quick: bool) -> Table:
    rows, values = [], {}

    def reaches(name: str, python: str, players: int, left: int) -> bool:
        exact, tried, memory = 0, 0, 0.0
        for game in own_positions(players, left)[: 1 if quick else POSITIONS]:
            value, _, _, megabytes = _best(python, game, time_limit=SECONDS)
            if value and values.setdefault((players, left, tried), value) != value:
                raise Contradiction("the two releases prove different values")
            exact, tried, memory = exact + bool(value), tried + 1, max(memory, megabytes)
            if tried - exact > MOST_MISSES:
                break
        reached = tried - exact <= MOST_MISSES
        verdict = "yes" if reached else "no"
        rows.append([players, name, left, f"{exact} of {tried}", verdict, f"{memory:.0f} MB"])
        return reached

    for players in (2, 3):
        for name, python in (("earlier", EARLIER), ("this", sys.executable)):
            if python:
                left = 5 if quick else FIRST_SIZES[name][players]
                first = reached = reaches(name, python, players, left)
                while reached == first and not quick:
                    left += 1 if first else -1
                    reached = reaches(name, python, players, left)
    return Table(
        "The reach of proofs",
        f"`hexsolve.best` with a limit of {SECONDS} s of wall-clock time and its default threads, "
        f"on {POSITIONS} frozen positions from the earlier engine's own games. A size is reached "
        f"if at most {MOST_MISSES} miss an exact value, so its trial ends at the next miss.",
        ["players", "engine", "tiles left", "exact", "reached", "peak memory"],
        sorted(rows),
    )


def _threads(quick: bool) -> Table:
    rows = []
    for players, left in ((2, 8),) if quick else ((2, 18), (3, 10)):
        games = own_positions(players, left)[: 1 if quick else TIMED]
        runs = [
            [_best(sys.executable, g, time_limit=600, threads=n) for n in (1, 2)] for g in games
        ]
        if any(one[0] != two[0] for one, two in runs):
            raise Contradiction("a proved value depends on the number of threads")
        one, two = (geometric_mean(pair[n][1] for pair in runs) for n in range(2))
        nodes = geometric_mean(pair[1][2] / pair[0][2] for pair in runs)
        rows.append(
            [players, left, duration(one), duration(two), f"{one / two:.1f}", f"{nodes - 1:.0%}"]
        )
    return Table(
        "Two threads against one",
        f"Wall-clock time to an exact value and its line: geometric means of {TIMED} frozen "
        "positions.",
        ["players", "tiles left", "one thread", "two", "times as fast", "more nodes"],
        rows,
    )
