"""The value of a position as users see it, and how much effort goes into finding it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from operator import ge, gt, le, lt
from typing import Any, Literal, NamedTuple

from hexsolve.game.rules import Game
from hexsolve.game.standings import standing
from hexsolve.game.tiles import Colour, Json
from hexsolve.kernel import compiled
from hexsolve.kernel.play.values import HEXAGON
from hexsolve.support.arguments import whole_number
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import phrase
from hexsolve.support.threads import usable_cores

Outcome = Literal["win", "draw", "loss", "unknown"]

UNCOMPILED_SLOWDOWN = 100
MOST_THREADS = 256


class Value(NamedTuple):
    """A player's hexagons and bonus, less those of the best rival. Above (0, 0) is a win."""

    hexagons: int
    bonus: int

    @classmethod
    def of(cls, game: Game, colour: Colour) -> Value:
        """The value for `colour` if the game ended here, by the plain rules."""
        own, rivals = game.score(colour), map(game.score, game.rivals(colour))
        if game.scoring == "points":
            rival = max(rivals, key=lambda score: (score.points, score))
            return PointsValue(own.hexagons - rival.hexagons, own.bonus - rival.bonus)
        rival = max(rivals)
        return Value(own.hexagons - rival.hexagons, own.bonus - rival.bonus)

    @classmethod
    def unpacked(cls, number: int) -> Value:
        """The value for the engine's number, in a game that hexagons decide."""
        hexagons, bonus = divmod(number + 1, HEXAGON)
        return cls(hexagons, bonus - 1)

    @property
    def lead(self) -> int:
        """The lead in what decides the game: hexagons, or points under points scoring."""
        return self.hexagons

    def __str__(self) -> str:
        lead = standing(self, "hexagons")
        if not (self.hexagons and self.bonus):
            return str(lead)
        if self.bonus > 0:
            return str(phrase("{lead}, a bonus up", lead=lead))
        return str(phrase("{lead}, a bonus down", lead=lead))

    def to_json(self) -> Json:
        return self._asdict()


def _by_points(order: Callable[[int, int], bool]) -> Callable[[Any, Any], bool]:
    return lambda value, other: order(sum(value), sum(other))


class PointsValue(Value):
    """A value under points scoring. Only `points` is searched for, and only it orders values."""

    __slots__ = ()
    __lt__, __le__, __gt__, __ge__ = map(_by_points, (lt, le, gt, ge))

    @property
    def points(self) -> int:
        return self.hexagons + self.bonus

    lead = points

    def __str__(self) -> str:
        return str(standing(self, "points") if self.points else phrase("level on points"))

    def to_json(self) -> Json:
        return self._asdict() | {"points": self.points}


@dataclass(frozen=True)
class Valuation:
    """`value` is proved if `exact`, else an estimate. `outcome` may be proved before it is."""

    value: Value
    exact: bool
    outcome: Outcome
    chance: float | None = None
    """The chance of winning, from 0 to 1, with a draw as half a win."""

    @classmethod
    def within(cls, low: int, high: int, likely: int) -> Valuation:
        """The valuation for a proved range and a guess, in the engine's numbers."""
        outcome: Outcome = "unknown"
        if low > 0:
            outcome = "win"
        elif high < 0:
            outcome = "loss"
        elif low == high:
            outcome = "draw"
        return cls(Value.unpacked(min(max(likely, low), high)), low == high, outcome)

    def to_json(self) -> Json:
        return vars(self) | {"value": self.value.to_json()}


def effort(
    nodes: int, time_limit: float | None, progress: Callable[[int], object] | None = None
) -> Budget:
    """All of a time limit; or else so many nodes, and fewer where the kernel is not compiled."""
    if time_limit is not None:
        return Budget(None, time_limit, progress)
    return Budget(nodes if compiled() else nodes // UNCOMPILED_SLOWDOWN, None, progress)


def allowance(nodes: int, within: Budget, share: float = 1) -> Budget:
    """A share of the time if there is a limit, and otherwise so many nodes."""
    return within.part(effort(nodes, within.seconds_left).steps, share)


def share_of(budget: Budget, share: float) -> Budget:
    """A budget with that share of the nodes and of the time that are left."""
    steps = None if budget.steps is None else int((budget.steps - budget.spent) * share)
    return budget.part(steps, share)


def thread_count(threads: int | None, budget: Budget) -> int:
    """`threads` if given; else every core under a clock, and one where the output must repeat."""
    if threads is None:
        return 1 if budget.seconds_left is None else min(usable_cores(), MOST_THREADS)
    return whole_number("threads", threads, 1, MOST_THREADS)
