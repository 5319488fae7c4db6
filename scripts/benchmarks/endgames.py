"""The frozen endgames of the engine's benchmark. Run this module to write them again."""

import json
from random import Random

from benchmarks.measure import FROZEN
from hexsolve.analysis.greedy import casual_position
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Game

PATH = FROZEN / "endgames.jsonl"
SIZES = (6, 8, 10, 12, 14, 16)
EACH = 20


def frozen_endgames(tiles_left: int) -> list[Game]:
    """Two-player games of greedy play, stopped with so many tiles left."""
    first = SIZES.index(tiles_left) * EACH
    lines = PATH.read_text().splitlines()[first : first + EACH]
    return [load_game(json.loads(line)) for line in lines]


if __name__ == "__main__":
    games = [
        casual_position(Random(f"endgame {left} {number}"), left).position()
        for left in SIZES
        for number in range(EACH)
    ]
    PATH.write_text("".join(json.dumps(g.to_json(), separators=(",", ":")) + "\n" for g in games))
