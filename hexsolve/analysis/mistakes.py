"""The proved mistakes of a review, as positions in which to find the best move."""

from collections.abc import Iterator
from typing import NamedTuple

from hexsolve.analysis.best import search_best, usual_nodes
from hexsolve.analysis.review import Review, ReviewedMove
from hexsolve.analysis.value import effort
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour, Tile
from hexsolve.support.budget import Budget


class Exercise(NamedTuple):
    """`solution` is proved as good as any move in `position`; None if that is out of reach."""

    move: ReviewedMove
    position: Game
    solution: Tile | None


def exercises(review: Review, colour: Colour | None, clock: Budget) -> Iterator[Exercise]:
    """Where a review proved only that a move changed the result, the best move is proved here."""
    for move in review.moves:
        mistake = move.mistake
        if mistake is None or not mistake.proved or colour not in (None, move.colour):
            continue
        position = review.game.at(move.number - 1).position(move.colour)
        solution: Tile | None = mistake.better[0]
        if mistake.cost is None:
            budget = clock.part(effort(usual_nodes(position), clock.seconds_left).steps, 0.5)
            best = search_best(position, budget, threads=1)
            solution = best.move if best.exact else None
        yield Exercise(move, position, solution)
