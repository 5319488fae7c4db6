"""What the worker does for each route: the calls that the commands make, in the page's terms."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from hexsolve.analysis.analyze import PARTS, Analysis, refine
from hexsolve.analysis.best_result import chances
from hexsolve.analysis.levels import engine_move
from hexsolve.analysis.retries import retry_verdicts
from hexsolve.analysis.review import review
from hexsolve.draw.web.assembly import tile_data
from hexsolve.draw.web.board.findings import analysis_data, review_data
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Json
from hexsolve.model.methods import QUICKEST
from hexsolve.server.questions import Question
from hexsolve.support.threads import usable_cores

ANALYSIS_SECONDS = 30
"""A board that is left open must not keep every core busy."""
HINT_SECONDS = 1

Send = Callable[[Json], None]


@dataclass(frozen=True)
class Adviser:
    """Each public method is a route, and sends its answers as it finds them."""

    threads: int | None

    def analysis(self, question: Question, send: Send) -> None:
        """First all that `hexsolve analyze` finds, and then the best moves firm up."""
        game = question.game
        for first in self._refined(game, PARTS, None):
            send(analysis_data(first))
        if first.best and all(move.exact for move in first.promising):
            return
        depth = _depth(first)
        for later in self._refined(game, ("state", "best"), ANALYSIS_SECONDS):
            if later.best or _depth(later) > depth:
                firmer = replace(
                    first,
                    best=later.best,
                    estimate=later.estimate,
                    promising=later.promising,
                    chances=chances(game, later.best or later.estimate, first.results),
                )
                send(analysis_data(firmer))

    def _refined(
        self, game: Game, parts: tuple[str, ...], seconds: float | None
    ) -> Iterator[Analysis]:
        return refine(game, parts, None, None, seconds, method=QUICKEST, threads=self.threads)

    def hint(self, question: Question, send: Send) -> None:
        *_, analysis = self._refined(question.game, ("state", "best"), HINT_SECONDS)
        send({"move": analysis_data(analysis)["moves"][0]})

    def move(self, question: Question, send: Send) -> None:
        tile = engine_move(question.game, question.level, Random(), None, self.threads)
        send({"tile": tile_data(tile)})

    def review(self, question: Question, send: Send) -> None:
        done, threads = count(1), self.threads or usable_cores()
        found = review(question.game, threads=threads, progress=lambda: send({"done": next(done)}))
        send({"review": review_data(found, None)})
        send({"review": review_data(found, retry_verdicts(found, threads))})


def _depth(analysis: Analysis) -> int:
    found = analysis.best or analysis.estimate
    return found.depth if found else 0
