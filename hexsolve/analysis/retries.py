"""Trying the mistakes of a review again: a verdict on every other move, and puzzles."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from hexsolve.analysis.best import engine_for, first_look, search_best, usual_nodes
from hexsolve.analysis.judging import ESTIMATE_NODES
from hexsolve.analysis.remarks import NOTABLE_LOSS
from hexsolve.analysis.review import Retry, Review, ReviewedMove
from hexsolve.analysis.value import allowance
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour, Tile
from hexsolve.kernel.play.engine import DRAW, WIN
from hexsolve.kernel.play.values import FINE, HEXAGON
from hexsolve.support.budget import Budget
from hexsolve.support.threads import on_threads

RETRY_NODES = 20_000_000
"""The effort for all the moves of a position with a proved mistake. Few need a tenth of it."""


def retry_verdicts(
    review: Review, threads: int = 1, clock: Budget | None = None
) -> dict[int, dict[Tile, Retry]]:
    """By the number of each mistake, a verdict on the legal moves. One that is left out is unknown.

    Where the review proved a mistake, a move is proved to be `good` or `worse` by the same measure:
    the result if that changed, and else the value. Elsewhere it only seems so.
    """
    clock = clock or Budget()
    mistakes = [move for move in review.moves if move.mistake]
    mistakes.sort(key=lambda move: move.mark == "?~")  # the long searches start first
    tasks = [partial(_verdicts, review.game.at(m.number - 1), m, clock) for m in mistakes]
    verdicts = on_threads(tasks, threads, clock)
    return dict(sorted(zip((move.number for move in mistakes), verdicts, strict=True)))


def _verdicts(game: Game, move: ReviewedMove, clock: Budget) -> dict[Tile, Retry]:
    assert move.mistake
    engine, better = engine_for(game), move.mistake.better
    played = engine.option(move.tile)
    verdicts: dict[Tile, Retry] = {}
    if not move.mistake.proved:
        with engine.spending(allowance(ESTIMATE_NODES, clock)):
            engine.deepen(game.tiles_left.total, engine.options)
        bar = engine.option(better[0]).guess - NOTABLE_LOSS / 2 * FINE * HEXAGON
        for option in engine.options if engine.depth > 1 else ():
            good = option.guess >= bar and option.guess > played.guess
            verdicts[option.tile] = "seems-good" if good else "seems-worse"
        return verdicts | {better[0]: "seems-good", played.tile: "seems-worse"}

    if move.mistake.before:
        target = WIN if move.mistake.before == "win" else DRAW
    elif move.mistake.all_better:
        return {o.tile: "good" if o.tile in better else "worse" for o in engine.options}
    else:
        value = move.best.value
        target = HEXAGON * value.lead + (0 if game.scoring == "points" else value.bonus)
    verdicts = {played.tile: "worse"}
    verdicts |= dict.fromkeys(better, "good")
    with engine.spending(allowance(RETRY_NODES, clock)):
        engine.deepen(first_look(game))
        for option in engine.options:
            if option.tile not in verdicts:
                verdicts[option.tile] = "good" if engine.reaches([option], target) else "worse"
    return verdicts


class Exercise(NamedTuple):
    """`solution` is proved as good as any move in `position`; None if that is out of reach."""

    move: ReviewedMove
    position: Game
    solution: Tile | None


def exercises(review: Review, colour: Colour | None, clock: Budget) -> Iterator[Exercise]:
    """The proved mistakes, turning points first.

    Where a review proved only that a move changed the result, the best move is proved here.
    """
    for number in review.turning_points:
        move = review.moves[number - 1]
        assert move.mistake
        if not move.mistake.proved or colour not in (None, move.colour):
            continue
        position = review.game.at(number - 1).position(move.colour)
        solution: Tile | None = move.mistake.better[0]
        if move.mistake.cost is None:
            best = search_best(position, allowance(usual_nodes(position), clock, 0.5), threads=1)
            solution = best.move if best.exact else None
        yield Exercise(move, position, solution)
