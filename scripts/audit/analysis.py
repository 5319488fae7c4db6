"""Check the two maxima against each other and against plain search, on many odd positions.

Half of the positions come from random play, with hands that no deal would give, and half from
greedy play, where the solids are down and no tile can be spared. On the smallest, the rules code
searches everything. On the rest, each bound must hold against what the other methods reach.
"""

import sys
from pathlib import Path
from random import Random

import click
from tqdm import tqdm

from hexsolve.analysis.ceiling import ceiling
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.max_hexagons import max_hexagons
from hexsolve.game.rules import Game
from hexsolve.kernel.maximum.beam_search import BeamSearch
from hexsolve.kernel.maximum.colour_bound import ColourBound
from hexsolve.kernel.maximum.guided_search import GuidedSearch
from hexsolve.support.budget import Budget

sys.path.append(str(Path(__file__).parents[2] / "tests"))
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
        narrow_high = sweep.high
        sweep.sweep(300, Budget())
        reached = max(sweep.low, legal.low)
        guided = GuidedSearch(game, colour)
        checks = {
            "the ceiling is open": free.low == free.high,
            "the quick bound is too low": ColourBound(game, colour).bound() >= free.low,
            "a sweep's bound is too low": min(narrow_high, sweep.high) >= reached,
            "the range misses a line": legal.high >= reached,
            "supports rule out a line": guided.allows(reached, Budget(NODES)) is not False,
            "the guided search misses a line": guided.reaches(reached, Budget(NODES)) is not False,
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
        if seed % 2:
            game = casual_position(Random(seed), 4 + seed % 13, 2 + seed // 2 % 2)
        else:
            game = odd_position(seed // 2, 1 + seed // 2 % 31, 1 + seed // 2 % 14)
        for fault in faults(game):
            click.echo(f"seed {seed}, {fault}")
            failed += 1
    click.echo(f"{count} positions, {failed} faults")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
