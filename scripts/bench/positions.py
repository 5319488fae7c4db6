"""The positions of the analysis benchmarks. Run this module to write the frozen ones again."""

import json
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from hexsolve.analysis.greedy import casual_position
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Game
from scripts.bench.measure import FROZEN

T = TypeVar("T")

PATH = FROZEN / "positions.jsonl"
BANDS = ((1, 8), (9, 12), (13, 20), (21, 30), (31, 40), (41, 50))


def frozen_positions() -> list[Game]:
    """Greedy play stopped with 1 to 50 tiles left, once with two players and once with three."""
    return [load_game(json.loads(line)) for line in PATH.read_text().splitlines()]


def fresh_positions(seed: str) -> list[Game]:
    """Another such set for each `seed`."""
    return [
        casual_position(Random(f"{seed} {left} {players}"), left, players).position()
        for left in range(1, 51)
        for players in (2, 3)
    ]


def by_band(
    results: Sequence[tuple[Game, T]], row: Callable[[list[T]], list[object]]
) -> list[list[object]]:
    bands = {f"{low} to {high}": range(low, high + 1) for low, high in BANDS} | {"all": range(99)}
    chosen = {
        name: [result for game, result in results if game.tiles_left.total in band]
        for name, band in bands.items()
    }
    return [[name, *row(some)] for name, some in chosen.items() if some]


if __name__ == "__main__":
    games = fresh_positions("analysis")
    FROZEN.mkdir(exist_ok=True)
    PATH.write_text("".join(json.dumps(g.to_json(), separators=(",", ":")) + "\n" for g in games))
