"""Fit the engine's evaluation to its own games. Needs NumPy and SciPy (the `bench` extra).

    python -m scripts.train.fit_evaluation play PLAYERS FILE [--games N] [--depth D] [--seed S]
    python -m scripts.train.fit_evaluation fit PLAYERS FILE...
    python -m scripts.train.fit_evaluation calibrate PLAYERS [--games N]

`play` records games by the present weights, and `fit` replaces those weights. Repeat both, with new
seeds, until the error on held-out games stops falling. With no weights, play starts from none.
`calibrate` then fits the chance of winning on fresh games, and checks it and the evaluation on as
many others.
"""

import json
from array import array
from pathlib import Path
from random import Random

import click
import numpy as np
from scipy import optimize, sparse, special

from hexsolve.analysis.greedy import deal
from hexsolve.kernel.play.evaluation import phase
from hexsolve.kernel.play.network import (
    HAND_ROWS,
    MOST_COUNTED,
    OUTPUT_SHIFT,
    PHASES,
    ROWS,
    SOLID_ROWS,
    UNITS,
    Network,
    network,
    weights_path,
)
from hexsolve.support.chance import choose
from scripts.train.match import opening
from scripts.train.self_play import WHOLE, SelfPlay

RANDOM_OPENING = 4
RANDOM_SHARE = 0.08
"""Of the later moves. A search meets bad positions too, so the evaluation must know some."""
TRACE = 0.7
"""The lambda of TD(lambda): how much of a label comes from the next position's."""
HELD_OUT = 10
"""One game in so many."""
ROW_SCALE = 128
BATCH = 512
DECAY = 0.03


def samples(game: SelfPlay, rng: Random) -> list[tuple]:
    """For each position: its rows, the tiles left, and by role the scores and their label."""
    table, steps = game.table, []
    while table.mover >= 0:
        move, expected = game.search()
        stray = table.ply < RANDOM_OPENING or rng.random() < RANDOM_SHARE
        rows = game.evaluation.features.listed()
        steps.append((rows, table.left, table.mover, game.scores(), expected, stray))
        table.advance(choose(rng, table.moves()) if stray else move)
    label = game.scores()
    found = []
    for rows, left, mover, scores, expected, stray in reversed(steps):
        label = expected if stray else TRACE * label + (1 - TRACE) * expected
        roles = (np.arange(table.seats) + mover) % table.seats
        found.append((rows, left, scores[roles], label[roles]))
    return found


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("players", type=click.IntRange(2, 3))
@click.argument("file", type=Path)
@click.option("--games", default=1000)
@click.option("--depth", default=3)
@click.option("--seed", default=0)
def play(players: int, file: Path, games: int, depth: int, seed: int) -> None:
    if weights_path(players).exists():
        weights = network(players)
    else:
        weights = Network([[0] * UNITS] * ROWS, [[0] * (UNITS + 1)] * PHASES * (players - 1), [])
    rows, ends, columns = array("h"), [0], []
    for number in range(games):
        rng = Random(f"self-play {seed} {number}")
        for listed, *rest in samples(SelfPlay(deal(rng, players), depth, weights), rng):
            rows.extend(listed)
            ends.append(len(rows))
            columns.append((number, *rest))
    names = ("game", "left", "scores", "label")
    arrays = dict(zip(names, map(np.array, zip(*columns, strict=True)), strict=True))
    np.savez(file, rows=rows, ends=ends, **arrays)


def smoothing() -> sparse.csr_matrix:
    """Makes the row for n tiles in hand the sum of n steps, so that near counts share data."""
    matrix = np.eye(ROWS, dtype="f")
    for first in range(HAND_ROWS, SOLID_ROWS, MOST_COUNTED + 1):
        block = slice(first, first + MOST_COUNTED + 1)
        matrix[block, block] = np.tri(MOST_COUNTED + 1) / 2
    return sparse.csr_matrix(matrix)


def trained(features, phases, gains, epochs: int) -> tuple[np.ndarray, np.ndarray]:
    """Rows and outputs, by AdamW on the squared error. The phases share part of their outputs."""
    rng, basis, rivals = np.random.default_rng(0), smoothing(), gains.shape[1]
    weights = [
        rng.normal(0, 0.04, (ROWS, UNITS)).astype("f"),
        rng.normal(0, 0.2, (rivals, UNITS + 1)).astype("f"),
        np.zeros((PHASES, rivals, UNITS + 1), "f"),
    ]
    means, squares = ([np.zeros_like(w) for w in weights] for _ in range(2))
    batches = [np.sort(b) for b in np.array_split(rng.permutation(len(gains)), len(gains) // BATCH)]
    batches = [(features[b], features[b].T.tocsr(), phases[b], gains[b]) for b in batches]
    steps = epochs * len(batches)
    for step in range(steps):
        x, transposed, stage, gain = batches[rng.integers(len(batches))]
        hidden = np.hstack([np.maximum(x @ (basis @ weights[0]), 0), np.ones((len(gain), 1), "f")])
        outputs = (weights[1] + weights[2])[stage]
        error = (np.einsum("bu,bru->br", hidden, outputs) - gain) / len(gain)
        error -= error.sum(1, keepdims=True) / 3 * (rivals == 2)  # treat the three seats alike
        back = np.einsum("br,bru->bu", error, outputs)[:, :UNITS] * (hidden[:, :UNITS] > 0)
        by_sample = (error[:, :, None] * hidden[:, None, :]).reshape(len(gain), -1)
        by_phase = (np.eye(PHASES, dtype="f")[stage].T @ by_sample).reshape(weights[2].shape)
        slopes = [basis.T @ (transposed @ back), by_phase.sum(0), by_phase]
        pace = 0.006 * min(1, step / 100, 1.5 * (1 - step / steps))
        for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            weight -= pace * (mean / (np.sqrt(square) + 1e-5) + DECAY * weight)
    return basis @ weights[0], weights[1] + weights[2]


@main.command()
@click.argument("players", type=click.IntRange(2, 3))
@click.argument("files", type=Path, nargs=-1, required=True)
@click.option("--epochs", default=15)
def fit(players: int, files: tuple[Path, ...], epochs: int) -> None:
    parts = [dict(np.load(file)) for file in files]
    features = sparse.vstack(
        [
            sparse.csr_matrix(
                (np.ones(len(p["rows"]), "f"), p["rows"], p["ends"]), (len(p["left"]), ROWS)
            )
            for p in parts
        ]
    ).tocsr()
    game, left, scores, label = (
        np.concatenate([part[name] for part in parts])
        for name in ("game", "left", "scores", "label")
    )
    phases = np.array([phase(count) for count in range(left.max() + 1)])[left]
    gains = ((label - scores)[:, 1:] - (label - scores)[:, :1]).astype("f")
    held = game % HELD_OUT == 0
    rows, outputs = trained(features[~held], phases[~held], gains[~held], epochs)

    rows = np.round(rows * ROW_SCALE)
    outputs *= WHOLE * 2**OUTPUT_SHIFT
    outputs[:, :, :UNITS] /= ROW_SCALE
    outputs = np.round(outputs)
    hidden = np.hstack([np.maximum(features @ rows, 0), np.ones((len(left), 1))])
    errors = np.einsum("bu,bru->br", hidden, outputs[phases]) / (WHOLE * 2**OUTPUT_SHIFT) - gains
    for name, chosen in (("fitted", ~held), ("held-out", held)):
        click.echo(f"mean error on {name} games: {np.abs(errors[chosen]).mean():.3f} hexagons")

    path = weights_path(players)
    odds = json.loads(path.read_text())["odds"] if path.exists() else [0, 0.3, 0.1]
    outputs = outputs.reshape(-1, UNITS + 1)
    document = {
        "rows": rows.astype(int).tolist(),
        "outputs": outputs.astype(int).tolist(),
        "odds": odds,
    }
    write(path, document)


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


@main.command()
@click.argument("players", type=click.IntRange(2, 3))
@click.option("--games", default=600)
@click.option("--depth", default=4)
def calibrate(players: int, games: int, depth: int) -> None:
    fitted, held = (
        np.array([row for number in numbers for row in judged(players, number, depth)]).T
        for numbers in (range(games), range(games, 2 * games))
    )

    def chances(odds: np.ndarray, data: np.ndarray) -> np.ndarray:
        """`Network.chance`, for many positions."""
        return special.expit((data[1] + odds[0]) / (odds[1] + odds[2] * np.sqrt(data[0])))

    def loss(odds: np.ndarray) -> float:
        chance = chances(odds, fitted).clip(1e-4, 1 - 1e-4)
        return -np.mean(fitted[2] * np.log(chance) + (1 - fitted[2]) * np.log(1 - chance))

    odds = optimize.minimize(loss, [0, 0.1, 0.1], bounds=[(-2, 2), (0.01, 2), (0, 2)]).x.round(3)
    path = weights_path(players)
    write(path, json.loads(path.read_text()) | {"odds": odds.tolist()})

    left, _, won, error, bare_error = held
    for low, high in ((1, 8), (9, 16), (17, 30), (31, 50)):
        some = (low <= left) & (left <= high)
        errors = f"{error[some].mean():.2f} hexagons; the bare score {bare_error[some].mean():.2f}"
        click.echo(f"{low} to {high} tiles left: off by {errors}")
    chance = chances(odds, held)
    for fifth in range(5):
        some = np.minimum(chance * 5, 4).astype(int) == fifth
        click.echo(f"said {chance[some].mean():.0%}, won {won[some].mean():.0%} of {some.sum()}")


def write(path: Path, weights: dict) -> None:
    path.write_text(json.dumps(weights, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
