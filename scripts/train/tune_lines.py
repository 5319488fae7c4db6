"""Tune the weights in `hexsolve/kernel/maximum/beam_heuristic.py`, and print them.

Each generation plays a narrow beam on fresh seeded positions with the weights nudged up and down at
random, and moves them towards the nudges that found more hexagons. None of these positions is in
the benchmark. The weights only order the search, so no choice of them can make a result wrong.
"""

from random import Random
from statistics import mean

import click

from hexsolve.analysis.ceiling import ceiling
from hexsolve.analysis.greedy import casual_position
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel.maximum.beam_heuristic import WEIGHTS
from hexsolve.kernel.maximum.beam_search import BeamSearch
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose

WIDTH = 12
POSITIONS = 10
NUDGES = 12
NUDGE_SIZE = 6
RATE = 0.22

Case = tuple[Game, Colour, int]


def new_case(rng: Random, players: int) -> Case:
    game = casual_position(rng, rng.randint(16, 50), players)
    colour = choose(rng, game.players)
    return game, colour, ceiling(game.board, colour, game.tiles_left, Budget()).high


def shortfall(cases: list[Case], weights: list[float]) -> int:
    """By how many hexagons the lines found miss the ceilings."""
    total = 0
    for game, colour, high in cases:
        lines = BeamSearch(game, colour, high, [round(weight) for weight in weights])
        lines.sweep(WIDTH, Budget())
        total += high - lines.low
    return total


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(2, 3), default=2)
@click.option("--generations", type=click.IntRange(1), default=60)
@click.option("--seed", default=1)
def main(players: int, generations: int, seed: int) -> None:
    rng = Random(f"tune {seed}")
    weights: list[float] = [pair[players - 2] for pair in WEIGHTS.values()]
    for generation in range(generations):
        cases = [new_case(rng, players) for _ in range(POSITIONS)]
        start, misses = list(weights), []
        for _ in range(NUDGES):
            nudge = [0, *(rng.gauss(0, NUDGE_SIZE) for _ in start[1:])]  # the first sets the scale
            up, down = (
                shortfall(cases, [w + sign * n for w, n in zip(start, nudge, strict=True)])
                for sign in (1, -1)
            )
            step = RATE * (down - up) / NUDGES
            weights = [w + step * n for w, n in zip(weights, nudge, strict=True)]
            misses += [up, down]
        click.echo(f"{generation}: {mean(misses) / POSITIONS:.2f} below the ceiling", err=True)
    for name, weight in zip(WEIGHTS, weights, strict=True):
        click.echo(f"{name}: {round(weight)}")


if __name__ == "__main__":
    main()
