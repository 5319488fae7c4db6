"""The ratings of the levels, and how best to play against two rivals."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from hexsolve.analysis.best import search_best
from hexsolve.analysis.levels import LEVELS, NODES, engine_move
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.support.budget import Budget
from scripts.bench.measure import Table
from scripts.train.match import elo, match, mean_and_error, opening, score

GAMES = 100
EXPERT_GAMES = 24
OPENINGS_OF_THREE = 30
JOBS = 2

Player = Callable[[Game, Random], Tile]


def run(quick: bool) -> Iterator[Table]:
    yield ratings(quick)
    yield three_players(quick)


def ratings(quick: bool) -> Table:
    rows, rating = [[LEVELS[0], "", "", "", 0]], 0.0
    for below, level in pairwise(LEVELS[:3] if quick else LEVELS):
        games = 2 if quick else EXPERT_GAMES if level == "expert" else GAMES
        share, error = score(list(match((level, below), games, jobs=JOBS)))
        rating += elo(share)
        step = f"{elo(share):.0f} ({elo(share - error):.0f} to {elo(share + error):.0f})"
        rows.append([level, games, f"{share:.0%}", step, int(round(rating, -1))])
    return Table(
        "The levels",
        "Each level plays the one below it with `scripts/train/match.py`, at its own effort. "
        "Steps are in Elo, with their range at 95%, and a rating is the sum of the steps up to it.",
        ["level", "games", "score", "step", "rating"],
        rows,
    )


def _selfish(game: Game, rng: Random) -> Tile:
    return engine_move(game, "hard", rng)


def _paranoid(game: Game, rng: Random) -> Tile:
    return search_best(game, Budget(NODES["hard"]), rng=rng).move


def _share(one: Player, others: Player, number: int) -> float:
    """Of the wins, as `one` takes each seat of an opening in turn."""
    rng, won = Random(f"three {number}"), 0.0
    start = opening(rng, 3)
    for colour in start.players:
        game = start
        while not game.over:
            game = game.play((one if game.to_move == colour else others)(game, rng))
        won += (colour in game.winners()) / len(game.winners())
    return won / 3


def three_players(quick: bool) -> Table:
    rows, openings = [], 1 if quick else OPENINGS_OF_THREE
    for name, pair in (
        ("for themselves", (_selfish, _paranoid)),
        ("together", (_paranoid, _selfish)),
    ):
        share, error = mean_and_error([_share(*pair, number) for number in range(openings)])
        rows.append([name, f"{share:.0%} ± {error:.0%}"])
    return Table(
        "Three players",
        f"One player against two of the other sort, in {3 * openings} games at {NODES['hard']:,} "
        "nodes a move. An equal share is 33%, and the error is at 95%.",
        ["the one expects its rivals to play", "its share of the wins"],
        rows,
    )
