"""The frozen games of the engine's benchmark.

The engine of commit ffdcbfa played them against itself at its level `hard`, after a deal and six
random multicolour tiles. No part of the engine was tuned on them. An engine's own games are harder
to solve than casual ones, as neither side leaves anything lying about.
"""

import json

from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Game
from scripts.bench.measure import FROZEN


def own_positions(players: int, tiles_left: int) -> list[Game]:
    """The twenty games of so many players, stopped with so many tiles left."""
    lines = (FROZEN / f"own-games-{players}.jsonl").read_text().splitlines()
    games = [load_game(json.loads(line)) for line in lines]
    return [game.at(game.start.tiles_left.total - tiles_left).position() for game in games]
