"""Dealing the box."""

from collections.abc import Sequence
from random import Random

from hexsolve.game.tiles import BOX, LETTER, Colour, Supply
from hexsolve.support.chance import shuffled


def dealt(
    players: Sequence[Colour], box: Supply = BOX, rng: Random | None = None
) -> tuple[Supply, ...]:
    """The hands, when the box goes round one pattern after the other, or shuffled by `rng`."""
    pile = ["RWB"] * box.RWB + ["RBW"] * box.RBW
    if rng is not None:
        pile = shuffled(rng, pile)
    shares = [pile[seat :: len(players)] for seat in range(len(players))]
    return tuple(
        Supply.hand(colour, share.count("RWB"), share.count("RBW"), box.held(LETTER[colour]))
        for colour, share in zip(players, shares, strict=True)
    )


def split(players: Sequence[Colour], rwb: Sequence[int], box: Supply = BOX) -> tuple[Supply, ...]:
    """The hands of a deal that gives each seat so many `RWB` tiles."""
    seats = zip(rwb, dealt(players, box), strict=True)
    return tuple(hand._replace(RWB=n, RBW=hand.multicolour - n) for n, hand in seats)
