"""Dealing the box."""

from collections.abc import Sequence
from random import Random

from hexsolve.game.rules import Game
from hexsolve.game.tiles import BOX, COLOURS, Colour, Supply
from hexsolve.support.chance import shuffled


def deal(rng: Random, players: int | Sequence[Colour] = 2) -> Game:
    """A shuffled box, dealt to the given colours or to that many random ones."""
    colours = shuffled(rng, COLOURS)[:players] if isinstance(players, int) else players
    pile = shuffled(rng, ["RWB"] * BOX.RWB + ["RBW"] * BOX.RBW)
    shares = [pile[seat :: len(colours)] for seat in range(len(colours))]
    hands = [
        Supply.hand(colour, share.count("RWB"), share.count("RBW"))
        for colour, share in zip(colours, shares, strict=True)
    ]
    return Game(tuple(colours), tuple(hands))
