"""The ceiling beside CP-SAT, in CPU time."""

from statistics import median

from hexsolve.analysis.ceiling import ceiling
from hexsolve.support.budget import Budget
from scripts.bench.measure import Contradiction, Table, median_and_worst, rounded, share, timed
from scripts.bench.model import positions
from scripts.bench.peer_ceiling import ceiling_bound

PEER_SECONDS = 10.0


def run(quick: bool) -> list[Table]:
    races = []
    for game in positions([9] if quick else [1 + number // 2 for number in range(100)]):
        for colour in game.players:
            ours, seconds = timed(ceiling, game.board, colour, game.tiles_left, Budget())
            (bound, proved), peer_seconds = timed(ceiling_bound, game, colour, PEER_SECONDS)
            if bound < ours.low or (proved and bound != ours.high):
                raise Contradiction(f"{colour}'s ceiling: {ours} but {bound} in {game.to_json()}")
            races.append((ours.low == ours.high, seconds, proved, peer_seconds))
    exact, times, peer_exact, peer_times = zip(*races, strict=True)
    faster = rounded(median(peer_times) / median(times))
    table = Table(
        "The ceiling beside CP-SAT",
        "Each player of 100 positions of greedy play with 1 to 50 tiles left. hexsolve also builds "
        "a layout and has the rules check it; the peer only proves its bound, within "
        f"{PEER_SECONDS:g} s. CPU times, median / worst.",
        ["exact", "time", "peer proved", "peer time", "times as fast"],
        [
            [
                share(exact),
                median_and_worst(times),
                share(peer_exact),
                median_and_worst(peer_times),
                faster,
            ]
        ],
    )
    return [table]
