"""What the worker does for each route: the calls that the commands make, in the page's terms."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from random import Random

from hexsolve.analysis.analyze import refine
from hexsolve.analysis.best import Best, deepening
from hexsolve.analysis.deals import on_every_deal
from hexsolve.analysis.levels import engine_move
from hexsolve.analysis.review import review, review_move
from hexsolve.draw.web.assembly import tile_data
from hexsolve.draw.web.board.findings import advice_data, maxima_data, review_data, value_data
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Json
from hexsolve.model.methods import QUICKEST
from hexsolve.server.questions import Question
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import spoken

TOP_MOVES = 3
GLANCE_SECONDS = 0.5
"""For the best moves, before the maxima have their turn."""
MAXIMA_SECONDS = 1.5
ANALYSIS_SECONDS = 30
"""A board that is left open must not keep every core busy."""
DEALS_SECONDS = 10
HINT_SECONDS = 1
VERDICT_SECONDS = 3

Send = Callable[[Json], None]


@dataclass(frozen=True)
class Answers:
    """Each public method is a route, and sends its answers as it finds them."""

    lang: str
    threads: int | None

    def analysis(self, question: Question, send: Send) -> None:
        game = question.game
        found = self._best_moves(game, GLANCE_SECONDS, send)
        _maxima(game, send)
        if not all(move.exact for move in found.moves or ()):
            found = self._best_moves(game, ANALYSIS_SECONDS, send)
        checked = on_every_deal(game, found, Budget(seconds=DEALS_SECONDS), self.threads)
        if checked.assumed_deal:
            send({"deals": spoken(checked.assumed_deal.message, self.lang, drawn=True)})

    def _best_moves(self, game: Game, seconds: float, send: Send) -> Best:
        for found in deepening(game, Budget(seconds=seconds), TOP_MOVES, self.threads):
            send(advice_data(found))
        return found

    def hint(self, question: Question, send: Send) -> None:
        *_, found = deepening(question.game, Budget(seconds=HINT_SECONDS), 1, self.threads)
        send({"move": advice_data(found)["moves"][0]})

    def move(self, question: Question, send: Send) -> None:
        tile = engine_move(question.game, question.level, Random(), None, self.threads)
        send({"tile": tile_data(tile)})

    def review(self, question: Question, send: Send) -> None:
        done = count(1)
        found = review(
            question.game, threads=self.threads, progress=lambda: send({"done": next(done)})
        )
        send({"review": review_data(found, self.lang)})

    def verdict(self, question: Question, send: Send) -> None:
        assert question.move
        budget = Budget(seconds=VERDICT_SECONDS)
        judged = review_move(question.game, question.move, budget, self.threads)
        send({"kind": "worse" if judged.mistake else "good", "outlook": value_data(judged.outlook)})


def _maxima(game: Game, send: Send) -> None:
    sent = None
    for analysis in refine(
        game, ("state", "ceiling", "max"), None, None, MAXIMA_SECONDS, method=QUICKEST
    ):
        if (maxima := maxima_data(analysis)) != sent:
            send({"maxima": (sent := maxima)})
