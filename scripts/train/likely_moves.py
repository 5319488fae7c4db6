"""Fit the order in which estimates try moves to the evaluation, and save it.

    python -m scripts.train.likely_moves PLAYERS [--games N]

The estimator asks the evaluation about the first few moves only. So least squares fits the weights
of cell_worth.py to the evaluation of each move, and then again with most care for the likeliest.
"""

import json
from random import Random

import click
import numpy as np

from hexsolve.analysis.greedy import deal
from hexsolve.formats.files.writing import dumps
from hexsolve.kernel.play.cell_worth import WEIGHTS
from hexsolve.support.chance import choose
from scripts.train.move_terms import FITTED, MoveTerms
from scripts.train.self_play import RANDOM_OPENING, RANDOM_SHARE, SelfPlay

SCALE = 8
"""Of a priority, for one fine unit of the evaluation."""
CARE = 40
"""A move that seems so many fine units behind the first counts e times less."""


def samples(players: int, games: int) -> list[np.ndarray]:
    """For each position, a row for each move: what multiplies each weight, and its evaluation."""
    found = []
    for number in range(games):
        rng = Random(f"likely moves {number}")
        game = SelfPlay(deal(rng, players), 2)
        table, terms = game.table, MoveTerms(game.table)
        while table.mover >= 0:
            moves = sorted(table.moves())
            values = [game.estimator.estimate(move, 1, 0, 0) for move in moves]
            found.append(np.c_[terms.of(moves), values])
            stray = table.ply < RANDOM_OPENING or rng.random() < 2 * RANDOM_SHARE
            table.advance(choose(rng, moves) if stray else game.search(solve=False)[0])
    return found


def fitted(positions: list[np.ndarray], cares: list[np.ndarray]) -> np.ndarray:
    rows = np.vstack(
        [
            (each - np.average(each, 0, care)) * np.sqrt(care)[:, None]
            for each, care in zip(positions, cares, strict=True)
        ]
    )
    terms, values = rows[:, :-1], rows[:, -1]
    return np.linalg.solve(terms.T @ terms + np.eye(terms.shape[1]), terms.T @ values)


@click.command(help=__doc__)
@click.argument("players", type=click.IntRange(2, 3))
@click.option("--games", default=200)
def main(players: int, games: int) -> None:
    saved = json.loads(WEIGHTS.read_text())
    weights = np.array(saved["estimates"][str(players)])
    positions = samples(players, games)
    best = fitted(positions, [np.ones(len(each)) for each in positions])
    guesses = [each[:, :-1] @ best for each in positions]
    best = fitted(positions, [np.exp((guess - guess.max()) / CARE) for guess in guesses])
    weights[:, :FITTED] = np.round(SCALE * best).reshape(-1, FITTED)
    saved["estimates"][str(players)] = weights.tolist()
    WEIGHTS.write_text(dumps(saved))


if __name__ == "__main__":
    main()
