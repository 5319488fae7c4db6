"""Fit the evaluation to samples of self-play, and replace its weights. Needs the `bench` extra.

    python -m scripts.train.fit PLAYERS FILE... [--start OLD.npz] [--keep NEW.npz]

Take turns at scripts.train.self_play, with new seeds, and at fitting, until a match shows no gain.
Then run scripts.train.calibrate.
"""

import zlib
from pathlib import Path

import click
import numpy as np
from scipy import sparse

from hexsolve.kernel.play import network as layout
from hexsolve.kernel.play.network import COUNTS, HEAD_ROWS, MARGIN_ROWS, ONE, PHASES, SOLID_ROWS
from hexsolve.kernel.play.vectors import MOST_SUM, UNITS
from scripts.train import cell_layer
from scripts.train.samples import Samples
from scripts.train.shapes import shapes

BATCH = 2048
HELD_OUT = 40_000
"""The last samples."""
MOST_SCANNED = 600_000
MIXING_SCALE = 0.25
"""The sums are large, so the weights that mix them take smaller steps."""


def head_basis(players: int) -> np.ndarray:
    """Makes the row for a count the sum of the steps up to it, so that near counts share data."""
    matrix = np.eye(HEAD_ROWS, dtype="f")
    for first in range(0, MARGIN_ROWS, COUNTS):
        matrix[first : first + COUNTS, first : first + COUNTS] = np.tri(COUNTS) / 2
    steps = np.block(
        [[np.tri(COUNTS).T, np.zeros((COUNTS,) * 2)], [np.zeros((COUNTS,) * 2), np.tri(COUNTS)]]
    )
    for first in range(MARGIN_ROWS, SOLID_ROWS, 2 * COUNTS):
        block = slice(first, first + 2 * COUNTS)
        # What two players will still score does not depend on what they have.
        matrix[block, block] = 0 if players == 2 else steps
    return matrix


def mirrored_head_rows() -> np.ndarray:
    rows = np.arange(HEAD_ROWS)
    hands = rows[:MARGIN_ROWS].reshape(3, 3, COUNTS)
    hands[:] = hands[:, [1, 0, 2]]
    return rows


class Model:
    """The network in floating point. The phases share part of the weights that read the outputs."""

    def __init__(self, players: int, samples: Samples) -> None:
        self.seats, self.samples = players, samples
        self.starts = np.concatenate([[0], np.cumsum(samples.cells, dtype="q")])
        self.views, self.mirror = cell_layer.all_views(), mirrored_head_rows()
        self.basis, self.head_basis = cell_layer.basis(), head_basis(players)
        seen = np.zeros(self.basis.shape[0], "f")  # no table has the other rows, or hardly any
        for chosen in np.array_split(np.arange(len(samples.cells))[:MOST_SCANNED], 200):
            for mirrored in (0, 1):
                seen[self.rows(chosen, np.full(len(chosen), mirrored))[0].ravel()] = 1
        self.basis = sparse.diags(seen) @ self.basis
        self.transposed = self.basis.T.tocsr()
        self.rng = rng = np.random.default_rng(0)
        self.weights = {
            "cells": rng.normal(0, 0.02, (self.basis.shape[1], UNITS)).astype("f"),
            "rows": rng.normal(0, 0.02, (HEAD_ROWS, UNITS)).astype("f"),
            "mixing": rng.normal(0, 0.15, (UNITS, players * UNITS)).astype("f"),
            "reading": rng.normal(0, 0.1, (2, UNITS)).astype("f"),
            "phases": np.zeros((PHASES, 2, UNITS), "f"),
        }

    def rows(self, chosen: np.ndarray, mirrored: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        states, facts, count = self.samples.states, self.samples.facts, shapes().count
        return cell_layer.rows_of(
            states, self.starts, facts, chosen, mirrored, self.views, count, self.seats
        )

    def errors(self, chosen: np.ndarray, slopes: dict | None = None) -> np.ndarray:
        """Of the outputs for the `chosen` samples. Also fills `slopes`, by the name of weights."""
        w, seats, size = self.weights, self.seats, len(chosen)
        facts, mirrored = self.samples.facts[chosen], self.rng.integers(2, size=size)
        rows, places = self.rows(chosen, mirrored)
        sums, free = cell_layer.forward(self.basis @ w["cells"], rows, places, size * seats)
        sums = sums.reshape(size, -1) * MIXING_SCALE
        phase, counts = facts[:, 0], facts[:, 1 + 2 * seats :]
        counts = _ones(np.where(mirrored[:, None], self.mirror[counts], counts), HEAD_ROWS)
        hidden = np.maximum(sums @ w["mixing"].T + counts @ (self.head_basis @ w["rows"]), 0)
        reading = (w["reading"] + w["phases"])[phase]
        errors = np.einsum("bu,bou->bo", hidden, reading) - self.samples.labels[chosen]
        if seats == 3:  # treat the three seats alike
            errors -= errors.sum(1, keepdims=True) / 3
        else:
            errors[:, 1] = 0
        if slopes is not None:
            slope = errors / size
            back = np.einsum("bo,bou->bu", slope, reading) * (hidden > 0)
            by_sample = (slope[:, :, None] * hidden[:, None, :]).reshape(size, -1)
            by_phase = _ones(phase[:, None], PHASES).T @ by_sample
            in_sums = (back @ w["mixing"] * MIXING_SCALE).reshape(-1, UNITS)
            in_rows = cell_layer.backward(in_sums, rows, places, free, self.basis.shape[0])
            slopes["cells"] = self.transposed @ in_rows
            slopes["rows"] = self.head_basis.T @ (counts.T @ back)
            slopes["mixing"] = back.T @ sums
            slopes["reading"], slopes["phases"] = by_phase.sum(0), by_phase
        return errors

    def fit(self, epochs: int, pace: float, decay: float) -> None:
        fitted = len(self.samples.cells) - HELD_OUT
        moments = {n: np.zeros((2, w.size // UNITS, UNITS), "f") for n, w in self.weights.items()}
        step, steps, slopes = 0, epochs * (fitted // BATCH), {}
        for _ in range(epochs):
            for chosen in np.array_split(self.rng.permutation(fitted), fitted // BATCH):
                self.errors(chosen, slopes)
                step += 1
                now = np.float32(pace * min(1, step / 200, 1.3 * (1 - step / steps)))
                for name, weights in self.weights.items():
                    vectors = (weights.reshape(-1, UNITS), slopes[name].reshape(-1, UNITS))
                    fading = np.float32(decay if name == "cells" else decay / 10)
                    cell_layer.adam_step(*vectors, *moments[name], now, fading)
            held = self.errors(np.arange(fitted, fitted + HELD_OUT))[:, : self.seats - 1]
            click.echo(f"mean error on the held-out samples: {np.abs(held).mean():.3f} hexagons")

    def whole_numbers(self) -> bytes:
        """The file that `Network.read` reads. The scales undo the shifts in `vectors.head`."""
        w = self.weights
        cells = np.round(self.basis @ w["cells"] * cell_layer.SCALE).clip(-127, 127).astype("b")
        head = np.concatenate(
            [
                (self.head_basis @ w["rows"] * ONE).ravel().clip(-2300, 2300),  # 14 fit in 16 bits
                w["mixing"].ravel() * MIXING_SCALE * ONE * 2**8 / cell_layer.SCALE,
                (w["reading"] + w["phases"]).ravel() * 2**10,
            ]
        )
        head = np.round(head).clip(-MOST_SUM, MOST_SUM).astype("<h")
        return zlib.compress(cells.size.to_bytes(4, "little") + cells.tobytes() + head.tobytes(), 9)


def _ones(columns: np.ndarray, width: int) -> sparse.csr_matrix:
    """A matrix with ones in the given `columns` of each row."""
    ends = np.arange(len(columns) + 1) * columns.shape[1]
    return sparse.csr_matrix(
        (np.ones(columns.size, "f"), columns.ravel(), ends), (len(columns), width)
    )


@click.command(help=__doc__)
@click.argument("players", type=click.IntRange(2, 3))
@click.argument("files", type=Path, nargs=-1, required=True)
@click.option("--epochs", default=4)
@click.option("--pace", default=0.003)
@click.option("--decay", default=0.1)
@click.option("--start", type=Path, help="Go on from the weights that an earlier fit kept.")
@click.option("--keep", type=Path, help="Also save the weights in floating point.")
def main(players, files, epochs, pace, decay, start, keep) -> None:
    model = Model(players, Samples.read(files))
    if start:
        kept = np.load(start)
        model.weights |= {n: kept[n] for n, w in model.weights.items() if kept[n].shape == w.shape}
    model.fit(epochs, pace, decay)
    layout.weights_path(players).write_bytes(model.whole_numbers())
    if keep:
        np.savez(keep, **model.weights)


if __name__ == "__main__":
    main()
