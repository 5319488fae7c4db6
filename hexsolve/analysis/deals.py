"""Whether what is proved on guessed hands holds on every deal that fits the file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hexsolve.analysis.best import Best, engine_for, first_look, position_valuation, valuation
from hexsolve.analysis.value import Valuation, thread_count
from hexsolve.game.assumed_deal import fitting_hands, redealt
from hexsolve.game.deal_check import DealCheck
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.support.budget import Budget

FEW_DEALS = 25
"""The number of deals for two players from the usual box. More are only counted."""


class Claim(NamedTuple):
    """What is proved of a move, or with no `tile` of the best move, whichever that is."""

    tile: Tile | None
    valuation: Valuation


class Deals(NamedTuple):
    """How many deals fit a guessed game, and if they are few, the game under each other one."""

    total: int | None
    others: Sequence[Game] | None


def deals_of(game: Game) -> Deals:
    fitting = fitting_hands(game)
    if fitting is None or len(fitting) > FEW_DEALS:
        return Deals(None if fitting is None else len(fitting), None)
    games = (redealt(game, hands) for hands in fitting)
    others = [other for other in games if other is not None and other != game]
    return Deals(len(others) + 1, others)


def on_every_deal(game: Game, best: Best, budget: Budget, threads: int | None = None) -> Best:
    """`best` with its `assumed_deal`, if it proves anything about guessed hands.

    `budget` is that of the search. The other deals share as many nodes again, or the time left.
    """
    if game.guessed_from is None or best.value is None:
        return best
    found = Valuation(best.value, best.exact, best.outcome)
    claims = [Claim(None, found), Claim(best.move, found)]
    if best.asked is not None:
        claims.append(Claim(best.asked.tile, best.asked.valuation))
    if all(each.outcome == "unknown" for each in (best, best.asked, *(best.moves or ())) if each):
        return best
    deals, again = deals_of(game), Budget(budget.steps, budget.seconds_left)
    if deals.others and all(claim.valuation.outcome == "unknown" for claim in claims):
        deals = Deals(deals.total, None)  # only some lesser move is proved, and those are not tried
    check = check_deals(game, deals, claims, again, threads)
    return replace(best, assumed_deal=check, timed_out=best.timed_out or again.timed_out)


def check_deals(
    game: Game, deals: Deals, claims: Sequence[Claim], budget: Budget, threads: int | None
) -> DealCheck:
    """Try the outcome of the first proved claim on each other deal, and then all that is proved."""
    if deals.others is None:
        return DealCheck(deals.total)
    threads = thread_count(threads, budget)

    def on_all(claims: Sequence[Claim]) -> bool | None:
        for other in deals.others or ():
            if other.to_move != game.to_move:
                return False
            if claims and not (held := _holds(other, claims, budget, threads)):
                return held
        return True

    proved = [claim for claim in claims if claim.valuation.outcome != "unknown"]
    outcome = on_all([Claim(tile, replace(found, exact=False)) for tile, found in proved[:1]])
    return DealCheck(deals.total, outcome and on_all(proved), outcome)


def _holds(game: Game, claims: Sequence[Claim], budget: Budget, threads: int) -> bool | None:
    if any(tile is not None and tile not in game.legal_moves() for tile, _ in claims):
        return False
    if budget.exhausted:
        return None
    engine = engine_for(game, None, threads)
    with engine.spending(budget):
        engine.deepen(first_look(game))
        for tile, claimed in reversed(claims):
            options = engine.options if tile is None else [engine.option(tile)]
            engine.prove_outcome(options)
            if claimed.exact:
                engine.prove_value(options)
            found = position_valuation(engine) if tile is None else valuation(engine, options[0])
            differs = found.value < claimed.value or found.value > claimed.value
            if found.outcome != claimed.outcome or (claimed.exact and differs):
                return False
        return True
    return None
