"""The moves that `analyze` recommends: a short search ranks them, and a longer one may overrule."""

from dataclasses import replace
from typing import NamedTuple

from hexsolve.analysis.best import Best, ValuedMove, deepening, search_best
from hexsolve.analysis.deals import on_every_deal
from hexsolve.game.rules import Game
from hexsolve.support.budget import Budget

PROMISING = 5


class Advice(NamedTuple):
    """The best move, proved or not, and the `promising` moves, of which it is the first."""

    best: Best
    promising: tuple[ValuedMove, ...]


def quick_advice(game: Game, budget: Budget) -> Advice:
    *_, found = deepening(game, budget, PROMISING, threads=1)
    return Advice(on_every_deal(game, replace(found, moves=None), budget, 1), found.moves or ())


def firmer_advice(game: Game, earlier: Advice, budget: Budget) -> Advice:
    """The search of `best` has the last word, and no other move is left looking better."""
    best = on_every_deal(game, search_best(game, budget), budget)
    if not best.exact and (earlier.best.exact or best.depth < earlier.best.depth):
        return earlier
    assert best.move and best.value is not None
    first = ValuedMove(best.move, best.value, best.exact, best.outcome, best.chance)
    others = [_held_to(first, move) for move in earlier.promising if move.tile != first.tile]
    return Advice(best, (first, *others[: PROMISING - 1]))


def _held_to(first: ValuedMove, move: ValuedMove) -> ValuedMove:
    value = move.value if move.exact else min(move.value, first.value)
    outcome = "loss" if first.outcome == "loss" else move.outcome
    chance = move.chance if move.outcome != "unknown" else min(move.chance or 0, first.chance or 0)
    return ValuedMove(move.tile, value, move.exact, outcome, chance)
