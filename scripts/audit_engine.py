"""Check every pruning of the exact search against alpha-beta without any, on seeded positions.

python scripts/audit_engine.py [POSITIONS] [FIRST_SEED]
"""

import sys
from pathlib import Path
from random import Random

from hexsolve.analysis.greedy import casual_position
from hexsolve.game.rules import Game
from hexsolve.kernel.play.engine import Engine
from hexsolve.kernel.play.values import FINE
from hexsolve.support.chance import choose

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from minimax import odd_endgame

MOST_TILES = {2: 8, 3: 6}
NEARBY = range(-4, 5)
"""Targets around each true value. A bound that is too tight fails at the nearest of them."""


def position(seed: int) -> Game:
    rng = Random(f"audit {seed}")
    players = choose(rng, (2, 2, 2, 3))
    tiles = choose(rng, range(3, MOST_TILES[players] + 1))
    return choose(rng, (odd_endgame, odd_endgame, casual_position))(rng, tiles, players)


def faults(game: Game) -> list[str]:
    plain = Engine(game)
    plain.deepen(game.tiles_left.total, plain.options)
    values = {option.tile: option.guess // FINE for option in plain.options}
    found = []
    for offset in NEARBY:
        pruned = Engine(game)
        for option in pruned.options:
            value = values[option.tile]
            pruned.reaches([option], value + offset)
            if not option.low <= value <= option.high:
                found.append(f"{option.tile} is worth {value}, not {option.low} to {option.high}")
    return found


def main(count: int = 1000, first: int = 0) -> None:
    for seed in range(first, first + count):
        if found := faults(position(seed)):
            raise SystemExit(f"seed {seed}: {found[0]}")
    print(f"{count} positions: every bound holds for every move")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
