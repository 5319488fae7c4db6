"""Check the two maxima against each other and against plain search, on many odd positions.

The positions come from random play, with hands that no deal would give. On the smallest, the rules
code searches everything. On the rest, each bound must hold against what the other methods reach.
"""

import sys
from pathlib import Path

import click
from tqdm import tqdm

from hexsolve.analysis.ceiling import ceiling
from hexsolve.analysis.max_hexagons import max_hexagons
from hexsolve.game.rules import Game
from hexsolve.kernel.maximum.beam_search import BeamSearch
from hexsolve.kernel.maximum.colour_bound import ColourBound
from hexsolve.kernel.maximum.turn_free_proof import TurnFreeProof
from hexsolve.support.budget import Budget

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from positions import exhaustive_max, odd_position

NODES = 100_000
EXHAUSTIVE_TILES = 3


def faults(game: Game) -> list[str]:
    found = []
    truth = exhaustive_max(game) if game.tiles_left.total <= EXHAUSTIVE_TILES else {}
    for colour in game.players:
        free = ceiling(game.board, colour, game.tiles_left, Budget())
        legal = max_hexagons(game, colour, Budget(NODES))
        sweep = BeamSearch(game, colour, free.high)
        sweep.sweep(3, Budget())
        checks = {
            "the ceiling is open": free.low == free.high,
            "the quick bound is too low": ColourBound(game, colour).bound() >= free.low,
            "a sweep's bound is too low": sweep.high >= legal.low,
            "supports rule out a line": TurnFreeProof(game, colour).allows(legal.low, Budget(NODES))
            is not False,
            "plain search disagrees": colour not in truth
            or legal.low == legal.high == truth[colour],
        }
        found += [f"{colour}: {fault}" for fault, fine in checks.items() if not fine]
    return found


@click.command(help=__doc__)
@click.option("--count", type=click.IntRange(1), default=3000)
def main(count: int) -> None:
    failed = 0
    for seed in tqdm(range(count), disable=None):
        for fault in faults(odd_position(seed, 1 + seed % 31, 1 + seed % 14)):
            click.echo(f"seed {seed}, {fault}")
            failed += 1
    click.echo(f"{count} positions, {failed} faults")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
