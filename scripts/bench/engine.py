"""The engine in processor time: its inner loop, and the cost of its proofs."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

import hexsolve
from hexsolve.game.rules import Game
from hexsolve.kernel import compiled
from scripts.bench.endgames import own_positions
from scripts.bench.measure import (
    EARLIER,
    Contradiction,
    Table,
    duration,
    rounded,
    run_process,
    timed,
)

POSITIONS = 10
MOST_SECONDS = 20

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
start = time.process_time()
lines = table.perft(game.turn, int(sys.argv[2]))
middle = time.process_time()
engine.prove_value(engine.options)
print(json.dumps([compiled(), lines, middle - start, engine.nodes, time.process_time() - middle]))
"""

# Given games, prints the value and seconds of each on one thread. Any release can run it.
_PROOFS = """
import json, sys, time, hexsolve
from hexsolve.formats.reading import load_game
time.monotonic = time.process_time
for document in json.load(sys.stdin):
    game, start = load_game(document), time.process_time()
    found = hexsolve.best(game, time_limit=float(sys.argv[1]), threads=1)
    print(json.dumps([found.exact and found.value, time.process_time() - start]))
"""


def run(quick: bool) -> list[Table]:
    if not compiled():
        raise SystemExit("the engine's benchmark needs the compiled kernel")
    return [inner_loop(quick), *([proofs(quick)] if EARLIER else [])]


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


def inner_loop(quick: bool) -> Table:
    games = own_positions(2, 8 if quick else 11)[: 1 if quick else 3]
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
        nodes = "" if searching is None else rounded(built[2] / searching)
        return [name, rounded(lines / counting), nodes]

    return Table(
        "The inner loop",
        f"Move sequences of {depth} tiles are counted from {len(games)} frozen positions with "
        f"{games[0].tiles_left.total} tiles left, and then their values are proved. Each way gives "
        "the same counts. Processor time.",
        ["", "sequences a second", "proof nodes a second"],
        [
            row("rules code", seconds, None),
            row("kernel, uncompiled", plain[1], plain[3]),
            row("kernel, compiled", built[1], built[3]),
        ],
    )


def proofs(quick: bool) -> Table:
    rows, count = [], 2 if quick else POSITIONS
    for players, left in ((2, 8), (3, 5)) if quick else ((2, 18), (3, 11)):
        games = json.dumps([game.to_json() for game in own_positions(players, left)[:count]])
        outputs = (
            run_process(python, "-P", "-c", _PROOFS, str(MOST_SECONDS), stdin=games)
            for python in (EARLIER, sys.executable)
        )
        earlier, ours = ([json.loads(line) for line in run.output.splitlines()] for run in outputs)
        if any(a[0] and b[0] and a[0] != b[0] for a, b in zip(earlier, ours, strict=True)):
            raise Contradiction("the two releases prove different values")
        exact = [f"{sum(bool(run[0]) for run in runs)} of {count}" for runs in (ours, earlier)]
        now, then = (geometric_mean(run[1] for run in runs) for runs in (ours, earlier))
        rows.append(
            [players, left, exact[0], duration(now), exact[1], duration(then), f"{then / now:.1f}"]
        )
    return Table(
        "Time to an exact value",
        f"`hexsolve.best` on one thread, on {count} frozen positions. Geometric means of processor "
        f"time, in which a position that is not exact within {MOST_SECONDS} s counts as that.",
        [
            "players",
            "tiles left",
            "exact",
            "time",
            "earlier: exact",
            "earlier: time",
            "times as fast",
        ],
        rows,
    )
