"""A match against the earlier release. It takes about ten minutes on two cores."""

from statistics import fmean

from scripts.bench.measure import EARLIER, Table
from scripts.train.match import match, score

GAMES = 400
SECONDS = 0.1
JOBS = 2


def run(quick: bool) -> list[Table]:
    if not EARLIER:
        return []
    games, seconds = (2, SECONDS / 10) if quick else (GAMES, SECONDS)
    rounds = list(match(("expert", f"{EARLIER}:expert"), games, seconds, JOBS))
    points = [point for each in rounds for point in each.points]
    share, error = score(rounds)
    lead = fmean(lead for each in rounds for lead in each.leads)
    table = Table(
        "A match against the earlier engine",
        f"{games} games at {seconds:g} s a move, one thread each, each opening played from both "
        "seats. Both clocks count the engine's own processor time. A draw is half a point, and the "
        "error is at 95%.",
        ["won", "drawn", "lost", "score", "mean lead in hexagons"],
        [[*map(points.count, (1, 0.5, 0)), f"{share:.0%} ± {error:.0%}", f"{lead:.1f}"]],
    )
    return [table]
