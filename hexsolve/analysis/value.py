"""The value of a position as users see it, and how much effort goes into finding it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour, Json
from hexsolve.game.wording import counted
from hexsolve.kernel import compiled
from hexsolve.kernel.play.values import HEXAGON
from hexsolve.support.budget import Budget

Outcome = Literal["win", "draw", "loss", "unknown"]

UNCOMPILED_SLOWDOWN = 100


class Value(NamedTuple):
    """A player's hexagons and bonus, less those of the best rival. Above (0, 0) is a win."""

    hexagons: int
    bonus: int

    @classmethod
    def of(cls, game: Game, colour: Colour) -> Value:
        """The value for `colour` if the game ended here, by the plain rules."""
        own, rival = game.score(colour), max(map(game.score, game.rivals(colour)))
        return cls(own.hexagons - rival.hexagons, own.bonus - rival.bonus)

    @classmethod
    def unpacked(cls, number: int) -> Value:
        hexagons, bonus = divmod(number + 1, HEXAGON)
        return cls(hexagons, bonus - 1)

    def __str__(self) -> str:
        if self.hexagons:
            side = "ahead" if self.hexagons > 0 else "behind"
            lead = f"{counted(abs(self.hexagons), 'hexagon')} {side}"
            return lead + ("", ", a bonus up", ", a bonus down")[self.bonus]
        return ("level", "level but ahead on the bonus", "level but behind on the bonus")[
            self.bonus
        ]

    def to_json(self) -> Json:
        return self._asdict()


class Valuation(NamedTuple):
    """`value` is proved if `exact`, else an estimate. `outcome` may be proved before it is."""

    value: Value
    exact: bool
    outcome: Outcome

    @classmethod
    def within(cls, low: int, high: int, likely: int) -> Valuation:
        """From the engine's numbers: a proved range and a guess."""
        outcome: Outcome = "unknown"
        if low > 0:
            outcome = "win"
        elif high < 0:
            outcome = "loss"
        elif low == high:
            outcome = "draw"
        return cls(Value.unpacked(min(max(likely, low), high)), low == high, outcome)

    def to_json(self) -> Json:
        return self._asdict() | {"value": self.value.to_json()}


def effort(
    nodes: int, time_limit: float | None, progress: Callable[[int], object] | None = None
) -> Budget:
    """All of a time limit; or else so many nodes, and fewer where the kernel is not compiled."""
    if time_limit is not None:
        return Budget(None, time_limit, progress)
    return Budget(nodes if compiled() else nodes // UNCOMPILED_SLOWDOWN, None, progress)


def share_of(budget: Budget, share: float) -> Budget:
    """That share of the nodes and of the time that are left."""
    steps = None if budget.steps is None else int((budget.steps - budget.spent) * share)
    return budget.part(steps, share)
