"""Fit the chance of winning to fresh games, and check it and the evaluation on as many others.

python -m scripts.train.calibrate PLAYERS [--games N] [--depth D]
"""

import json
from random import Random

import click
import numpy as np
from scipy import optimize, special

from hexsolve.kernel.play.network import ODDS
from scripts.train.match import opening
from scripts.train.self_play import WHOLE, SelfPlay


def judged(players: int, number: int, depth: int) -> list[tuple[float, ...]]:
    """For each position of a game without random moves: the tiles left and, for the mover, the
    lead as searched, the share of the win, and the errors of the evaluation and the bare score."""
    game = SelfPlay(opening(Random(f"calibration {number}"), players), depth)
    table, steps = game.table, []
    while (mover := table.mover) >= 0:
        move, expected = game.search()
        rivals = np.delete(expected, mover)
        lead = expected[mover] - (3 * rivals.max() + rivals.min()) / 4
        game.evaluation.predict()
        guessed = np.array(game.evaluation.final[:players]) / WHOLE
        steps.append((table.left, mover, lead, guessed, game.scores()))
        table.advance(move)

    def error(scores: np.ndarray, seat: int) -> float:
        own, end = (s[seat] - np.delete(s, seat).max() for s in (scores, game.scores()))
        return abs(own - end)

    return [
        (left, lead, game.wins()[seat], error(guessed, seat), error(scores, seat))
        for left, seat, lead, guessed, scores in steps
    ]


@click.command(help=__doc__)
@click.argument("players", type=click.IntRange(2, 3))
@click.option("--games", default=400)
@click.option("--depth", default=4)
def main(players: int, games: int, depth: int) -> None:
    fitted, held = (
        np.array([row for number in numbers for row in judged(players, number, depth)]).T
        for numbers in (range(games), range(games, 2 * games))
    )

    def chances(odds: np.ndarray, data: np.ndarray) -> np.ndarray:
        """`network.chance`, for many positions."""
        return special.expit((data[1] + odds[0]) / (odds[1] + odds[2] * np.sqrt(data[0])))

    def loss(odds: np.ndarray) -> float:
        chance = chances(odds, fitted).clip(1e-4, 1 - 1e-4)
        return -np.mean(fitted[2] * np.log(chance) + (1 - fitted[2]) * np.log(1 - chance))

    odds = optimize.minimize(loss, [0, 0.1, 0.1], bounds=[(-2, 2), (0.01, 2), (0, 2)]).x.round(3)
    ODDS.write_text(json.dumps(json.loads(ODDS.read_text()) | {str(players): odds.tolist()}) + "\n")

    left, _, won, error, bare_error = held
    for low, high in ((1, 8), (9, 16), (17, 30), (31, 50)):
        some = (low <= left) & (left <= high)
        errors = f"{error[some].mean():.2f} hexagons; the bare score {bare_error[some].mean():.2f}"
        click.echo(f"{low} to {high} tiles left: off by {errors}")
    chance = chances(odds, held)
    for fifth in range(5):
        some = np.minimum(chance * 5, 4).astype(int) == fifth
        click.echo(f"said {chance[some].mean():.0%}, won {won[some].mean():.0%} of {some.sum()}")


if __name__ == "__main__":
    main()
