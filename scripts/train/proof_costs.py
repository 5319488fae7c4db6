"""Tune the order of moves in proofs to the prover's own counts of nodes, and save it.

    python -m scripts.train.proof_costs PLAYERS [--seconds S] [--tiles N] [--seed S]

Each step proves one endgame of self-play twice, with the weights of cell_worth.py nudged at random
one way and the other, and moves them towards the cheaper proof (SPSA). Whole proofs are counted, so
what a move saves through transpositions counts too. No weights can make a result wrong.
"""

import json
import time
from collections.abc import Iterator
from itertools import count
from math import log
from random import Random

import click
import numpy as np

from hexsolve.analysis.greedy import deal
from hexsolve.formats.files.writing import dumps
from hexsolve.kernel.play.cell_worth import WEIGHTS, CellWorth
from hexsolve.kernel.play.prover import Prover
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.support.chance import choose
from scripts.train.self_play import RANDOM_OPENING, SelfPlay

NUDGES = np.array([60, 60, 60, 60, 30] * 5 + [120, 120, 60, 20, 60])
"""By term. A count is nudged less than a trait that a cell has or lacks."""
STRAY_SHARE = 0.03
STEPS_A_TARGET = 2
OVERHEAD = 300
"""Nodes: a proof much smaller than this is as good as free."""
MOST_DIFFERENCE = 0.5
"""Of two logarithms. More than this is luck."""


def questions(players: int, tiles: int, seed: int) -> Iterator[tuple[SelfPlay, int]]:
    """Endgames, each with the two targets that prove its value. In half, the solids are kept."""
    for number in count():
        rng = Random(f"proof costs {seed} {number}")
        game = SelfPlay(deal(rng, players), 5 - players)
        table, left, keeping = game.table, tiles + rng.randrange(players), number % 2
        while table.mover >= 0 and table.left > left:
            stray = table.ply < RANDOM_OPENING or rng.random() < STRAY_SHARE
            move = choose(rng, table.moves()) if stray else game.search(solve=False)[0]
            table.advance(game.keeping_solid(move) if keeping else move)
        if table.mover >= 0:
            table.root = table.mover
            value = game.proved_value(game.prover)
            yield from [(game, value), (game, value + 1)] * STEPS_A_TARGET


@click.command(help=__doc__)
@click.argument("players", type=click.IntRange(2, 3))
@click.option("--seconds", default=600, help="Of processor time.")
@click.option("--tiles", default=11, help="The fewest that are left.")
@click.option("--pace", default=0.07)
@click.option("--seed", default=0)
def main(players: int, seconds: int, tiles: int, pace: float, seed: int) -> None:
    saved, rng = json.loads(WEIGHTS.read_text()), np.random.default_rng(seed)
    weights = np.array(saved["proofs"][str(players)], float)
    average, tt = weights.copy(), TranspositionTable(16)
    for _ in range(4):
        tt.grow()

    def cost(game: SelfPlay, target: int, tried: np.ndarray) -> float:
        game.table.key = int(rng.integers(1 << 62))  # so that nothing is remembered
        start = game.table.nodes
        Prover(game.evaluation, tt, CellWorth(tried.astype(int).tolist())).search(target)
        return log(game.table.nodes - start + OVERHEAD)

    for step, (game, target) in enumerate(questions(players, tiles, seed), 1):
        if (left := 1 - time.process_time() / seconds) < 0:
            break
        nudge = rng.choice([-1, 1], weights.shape) * NUDGES
        difference = cost(game, target, weights + nudge) - cost(game, target, weights - nudge)
        weights -= (
            pace * (left + 0.2) * np.clip(difference, -MOST_DIFFERENCE, MOST_DIFFERENCE) * nudge
        )
        average += (weights - average) * min(1, 5 / step)
    click.echo(f"{step} steps")
    saved["proofs"][str(players)] = average.round().astype(int).tolist()
    WEIGHTS.write_text(dumps(saved))


if __name__ == "__main__":
    main()
