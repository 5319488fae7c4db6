"""Positions from casual games, the raw material of block and duel puzzles."""

from collections.abc import Iterator
from random import Random

from hexsolve.game.dealing import dealt
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, Supply
from hexsolve.kernel.playout import SEEDS, Playout
from hexsolve.support.chance import choose, shuffled
from hexsolve.support.interrupts import check_stop

GAMES = 6
ENDINGS = 8
LAST_MOVES = 3
"""Each game is played nearly to its size, and these last moves are then played in several ways."""


def casual_positions(
    rng: Random, size: int, players: int, box: Supply, *, building: bool = False
) -> Iterator[Playout]:
    """One deal, played again and again to a position with `size` tiles left.

    If `building`, the last moves make threats where they can, which leaves more at stake.
    A maker takes one puzzle at most, so no two puzzles come from the same game.
    """
    colours = tuple(shuffled(rng, COLOURS)[:players])
    deal = Game(colours, dealt(colours, box, rng), box=box)
    if size + LAST_MOVES > deal.tiles_left.total:
        return
    playout = Playout(deal, choose(rng, SEEDS))
    for _ in range(GAMES):
        check_stop()
        playout.play_to(deal.tiles_left.total)
        for _ in range(ENDINGS):
            if playout.play_to(size + LAST_MOVES) and playout.play_to(size, building):
                yield playout
