"""The frozen positions of the analysis benchmark. Run this module to write them again."""

import json
from random import Random

from benchmarks.measure import FROZEN
from hexsolve.analysis.greedy import casual_position
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Game

PATH = FROZEN / "positions.jsonl"
BANDS = ((1, 8), (9, 12), (13, 20), (21, 30), (31, 40), (41, 50))


def frozen_positions() -> list[Game]:
    """Greedy play stopped with 1 to 50 tiles left, once with two players and once with three."""
    return [load_game(json.loads(line)) for line in PATH.read_text().splitlines()]


if __name__ == "__main__":
    games = [
        casual_position(Random(f"analysis {left} {players}"), left, players).position()
        for left in range(1, 51)
        for players in (2, 3)
    ]
    FROZEN.mkdir(exist_ok=True)
    PATH.write_text("".join(json.dumps(g.to_json(), separators=(",", ":")) + "\n" for g in games))
