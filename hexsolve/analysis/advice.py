"""The moves to recommend, and why: a short search ranks them, and a longer one may overrule."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hexsolve.analysis.best import Best, ValuedMove, deepening, search_best, usual_nodes
from hexsolve.analysis.deals import on_every_deal
from hexsolve.analysis.value import effort
from hexsolve.game.reasons import Reason, reason_for
from hexsolve.game.rules import Game, given_game
from hexsolve.game.tiles import Tile, TileLike
from hexsolve.support.arguments import check_choice
from hexsolve.support.budget import Budget

PROMISING = 5
RUNNER_UP_NODES = 10_000
"""The effort of finding a move to compare the best one with."""
_CHANCES = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Advice(NamedTuple):
    """The best move, proved or not, and the `promising` moves, of which it is the first."""

    best: Best
    promising: tuple[ValuedMove, ...]


def best(
    game: Game,
    *,
    all_moves: bool = False,
    time_limit: float | None = None,
    threads: int | None = None,
    move: TileLike | None = None,
) -> Best:
    """The best move in `game`, its value and the line of play; with `all_moves`, every value.

    Without `time_limit` (in seconds) the effort is a fixed number of nodes on one thread, so
    results repeat. With one, every core is used. On several `threads`, only proved values repeat.
    A legal `move` is valued too, as `asked`.
    """
    game = given_game(game)
    check_choice("all_moves", all_moves, (False, True))
    asked = None if move is None else Tile.of(move)
    budget = effort(usual_nodes(game), time_limit)
    found = search_best(game, budget, all_moves, threads=threads, asked=asked)
    return concluded(game, found, budget, threads)


def concluded(game: Game, found: Best, budget: Budget, threads: int | None = None) -> Best:
    """`found` with the reason for its move, and with what holds of it on other deals."""
    found = on_every_deal(game, found, budget, threads)
    if found.move is None:
        return found
    others = [*filter(None, [found.asked]), *(found.moves or ())]
    if found.moves is None:
        ranked = search_best(game, effort(RUNNER_UP_NODES, None), threads=1, top=PROMISING)
        others += ranked.moves or ()
    return replace(found, why=reason_among(game, found, others))


def reason_among(game: Game, found: Best, others: Sequence[ValuedMove]) -> Reason:
    """Compare the best move with the first of `others` that is not proved to be as good."""
    assert found.move and found.value is not None
    line = [move for move in found.line if isinstance(move, Tile)]
    worse = (m for m in others if m.tile != found.move and not (m.exact and m.value >= found.value))
    if (runner_up := next(worse, None)) is None:
        return reason_for(game, found.move, line=line)
    reason = reason_for(game, found.move, runner_up.tile, line)
    if reason.idea or _shown(runner_up) < _shown(_as_move(found)):
        return reason
    return reason_for(game, found.move, line=line)


def _as_move(found: Best) -> ValuedMove:
    assert found.move and found.value is not None
    return ValuedMove(found.move, found.value, found.exact, found.outcome, found.chance)


def _shown(move: ValuedMove) -> tuple[float, object]:
    """What a report shows beside a move, and so orders them by: the result, and then the lead."""
    return _CHANCES.get(move.outcome, move.chance or 0), move.value


def quick_advice(game: Game, budget: Budget) -> Advice:
    found = search_best(game, budget, threads=1, top=PROMISING)
    moves = found.moves or ()
    # With three players a lead fears both rivals at once and a chance does not, so they can differ.
    likeliest = max(moves, key=_shown)
    if found.outcome == "unknown" and _shown(likeliest) > _shown(_as_move(found)):
        tile, value, chance = likeliest.tile, likeliest.value, likeliest.chance
        found = replace(found, move=tile, value=value, chance=chance, line=(tile,))
    return _ranked(on_every_deal(game, replace(found, moves=None), budget, 1), moves)


def firmer_advice(
    game: Game, earlier: Advice, budget: Budget, threads: int | None = None
) -> Iterator[Advice]:
    """Ever firmer advice. The search of `best` has the last word."""

    def firmer(found: Best) -> Advice:
        if not found.exact and (earlier.best.exact or found.depth < earlier.best.depth):
            return earlier
        return _ranked(found, [*(found.moves or ()), *earlier.promising])

    if budget.seconds_left is None:
        found = search_best(game, budget, threads=threads)
    else:
        for found in deepening(game, budget, PROMISING, threads):
            if not game.hands_assumed or found.outcome == "unknown":
                yield firmer(found)
    yield firmer(on_every_deal(game, found, budget, threads))


def _ranked(best: Best, moves: Sequence[ValuedMove]) -> Advice:
    """The best move, and then the others by what is shown, none of them looking better than it."""
    first = _as_move(best)
    others: dict[Tile, ValuedMove] = {}
    for move in moves:
        if move.tile != first.tile:
            others.setdefault(move.tile, _held_to(first, move))
    ranked = sorted(list(others.values())[: PROMISING - 1], key=_shown, reverse=True)
    return Advice(replace(best, moves=None), (first, *ranked))


def _held_to(first: ValuedMove, move: ValuedMove) -> ValuedMove:
    proved = first.outcome != "unknown"
    value = move.value if move.exact or not proved else min(move.value, first.value)
    outcome = "loss" if first.outcome == "loss" else move.outcome
    chance = move.chance if move.outcome != "unknown" else min(move.chance or 0, first.chance or 0)
    if chance == first.chance and not move.exact:
        value = min(value, first.value)
    return ValuedMove(move.tile, value, move.exact, outcome, chance)
