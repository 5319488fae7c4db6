"""A match between two engines: paired openings, equal processor time, and a sequential test.

    python -m scripts.train.match expert /path/to/earlier/bin/python:expert --seconds 0.1
    python -m scripts.train.match hard strong --games 100 --sprt 0 100

A player is a level, after the Python of another installation and a colon if it is not this one.
Each opening is a deal and a few random moves, played once from each seat. With --seconds, both
engines get one thread and a clock that counts only their own processor time, so a busy machine
favours neither. --sprt stops as soon as one of two Elo differences is the likelier by 19 to 1.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from math import log, log10, sqrt
from queue import SimpleQueue
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

import click

from hexsolve.analysis.greedy import deal
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile, is_solid
from hexsolve.support.chance import choose

OPENING_TILES = 4
DECISIVE = log(19)

# It uses only what every release has. A line brings a new game, or the tiles laid since the last.
_PLAYER = """
import inspect, json, random, sys, time
time.monotonic = time.process_time
from hexsolve.analysis.levels import engine_move
from hexsolve.formats.reading import load_game
level, seconds = json.loads(sys.argv[1])
options = {"threads": 1} if "threads" in inspect.signature(engine_move).parameters else {}
for line in sys.stdin:
    news = json.loads(line)
    if "game" in news:
        game, rng = load_game(news["game"]), random.Random(news["seed"])
    game = game.play_all(news["tiles"])
    start = time.process_time()
    tile = engine_move(game, level, rng, seconds, **options)
    print(json.dumps([tile.to_json(), time.process_time() - start]), flush=True)
"""


class Player:
    def __init__(self, name: str, seconds: float | None) -> None:
        python, _, level = name.rpartition(":")
        command = [python or sys.executable, "-P", "-c", _PLAYER, json.dumps([level, seconds])]
        pipe = subprocess.PIPE
        env = os.environ | ({"PYTHONPATH": ""} if python else {})  # or it would import our code
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env)
        self.name, self.news, self.known = name, {}, 0
        self.seconds: list[float] = []

    def begin(self, game: Game, seed: str) -> None:
        self.news, self.known = {"game": game.to_json(), "seed": seed}, len(game.laid)
        self.seconds = []

    def move(self, game: Game) -> Tile:
        tiles = [tile.to_json() for tile in game.laid[self.known :]]
        print(json.dumps(self.news | {"tiles": tiles}), file=self.process.stdin, flush=True)
        self.news, self.known = {}, len(game.laid)
        if not (answer := self.process.stdout.readline()):
            raise SystemExit(f"{self.name} has stopped")
        tile, seconds = json.loads(answer)
        self.seconds.append(seconds)
        return Tile.of(tile)

    def close(self) -> None:
        self.process.communicate()


class Round(NamedTuple):
    """The games of one opening, for the first player: a win is 1, and is split if it is shared."""

    points: list[float]
    leads: list[int]
    seconds: tuple[float, float]
    """A move, for each player."""


def opening(rng: Random, players: int = 2) -> Game:
    game = deal(rng, players)
    for _ in range(OPENING_TILES):
        game = game.play(choose(rng, sorted(m for m in game.legal_moves() if not is_solid(m.face))))
    return game


def played(one: Player, other: Player, seed: str, players: int) -> Round:
    """With three players, `other` takes both of the other seats."""
    start, points, leads, seconds = opening(Random(seed), players), [], [], ([], [])
    for colour in start.players:
        game = start
        for player in (one, other):
            player.begin(game, f"{seed} {colour} {player is one}")
        while not game.over:
            game = game.play((one if game.to_move == colour else other).move(game))
        points.append((colour in game.winners()) / len(game.winners()))
        best_rival = max(game.score(rival).hexagons for rival in game.rivals(colour))
        leads.append(game.score(colour).hexagons - best_rival)
        seconds[0].extend(one.seconds)
        seconds[1].extend(other.seconds)
    return Round(points, leads, (fmean(seconds[0]), fmean(seconds[1])))


def match(
    names: Sequence[str],
    games: int,
    seconds: float | None = None,
    jobs: int = 1,
    seed: int = 0,
    players: int = 2,
) -> Iterator[Round]:
    tables: SimpleQueue[list[Player]] = SimpleQueue()

    def one_round(number: int) -> Round:
        table = tables.get()
        try:
            return played(*table, f"match {seed} {number}", players)
        finally:
            tables.put(table)

    with ExitStack() as stack:
        for _ in range(jobs):
            tables.put([stack.enter_context(closing(Player(name, seconds))) for name in names])
        pool = ThreadPoolExecutor(jobs)
        stack.callback(pool.shutdown, cancel_futures=True)
        yield from pool.map(one_round, range(games // players))


def mean_and_error(numbers: Sequence[float]) -> tuple[float, float]:
    """The error is that of the mean, at 95%."""
    return fmean(numbers), 1.96 * sqrt(pvariance(numbers) / max(1, len(numbers) - 1))


def score(rounds: Sequence[Round]) -> tuple[float, float]:
    """An opening counts as one sample, as its games are not independent."""
    return mean_and_error([fmean(each.points) for each in rounds])


def elo(share: float) -> float:
    share = min(max(share, 0.001), 0.999)
    return 400 * log10(share / (1 - share))


def log_likelihood_ratio(rounds: Sequence[Round], low: float, high: float) -> float:
    """For a difference of `high` Elo against one of `low`, by the normal approximation.

    One won and one lost opening are added to the variance, which a few games would understate.
    """
    shares = [fmean(each.points) for each in rounds]
    below, above = (1 / (1 + 10 ** (-difference / 400)) for difference in (low, high))
    excess = sum(shares) - len(shares) * (below + above) / 2
    return (above - below) * excess / pvariance([*shares, 0, 1])


def summary(rounds: Sequence[Round]) -> str:
    points = [point for each in rounds for point in each.points]
    won, lost = points.count(1), points.count(0)
    share, error = score(rounds)
    lead = fmean(lead for each in rounds for lead in each.leads)
    seconds = " and ".join(f"{fmean(each.seconds[i] for each in rounds):.2g}" for i in range(2))
    return (
        f"{len(points)} games: {won} won, {len(points) - won - lost} shared, {lost} lost; "
        f"{share:.1%} ± {error:.1%}; lead {lead:+.2f} hexagons; {seconds} s a move"
    )


@click.command(help=__doc__)
@click.argument("names", nargs=2, metavar="PLAYER PLAYER")
@click.option("--games", default=400)
@click.option("--seconds", type=float, help="A move. Without it, each level's own effort.")
@click.option("--jobs", default=1)
@click.option("--seed", default=0)
@click.option("--players", type=click.IntRange(2, 3), default=2)
@click.option("--sprt", type=(float, float), metavar="LOW HIGH")
def main(sprt: tuple[float, float] | None, **options) -> None:
    if sprt and options["players"] > 2:
        raise click.UsageError("--sprt is for two players")
    rounds = []
    for each in match(**options):
        rounds.append(each)
        click.echo(summary(rounds))
        if sprt and abs(ratio := log_likelihood_ratio(rounds, *sprt)) >= DECISIVE:
            click.echo(f"{sprt[ratio > 0]:+g} Elo is accepted, against {sprt[ratio < 0]:+g}")
            break


if __name__ == "__main__":
    main()
