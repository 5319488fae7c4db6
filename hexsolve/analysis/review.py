"""A recorded game, move by move: the score, the chances missed, and where the result changed.

The record is searched from its end backwards, for as long as proofs keep coming. Earlier moves get
estimates.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from hexsolve.analysis.best import engine_for, first_look, played_out, valuation, within_reach
from hexsolve.analysis.remarks import Choice, Remark, remarks_on
from hexsolve.analysis.value import Valuation, Value, effort
from hexsolve.game.rules import Game, Score
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.kernel.play.engine import Engine, Option, bracket
from hexsolve.kernel.play.values import FINE, HEXAGON
from hexsolve.support.budget import Budget

REVIEW_FORMAT = "hexsolve-review/1"

PROOF_NODES = 4_000_000
"""For all the proofs of a game together."""
ESTIMATE_NODES = 100_000
"""For each move that is not proved."""
PROOF_SHARE = 0.6
"""Of a time limit."""


class ReviewedMove(NamedTuple):
    """`number` counts laid tiles. `score` and `lead` are those after the move, and `outlook` is
    its value for the player who made it."""

    number: int
    colour: Colour
    tile: Tile
    passed: tuple[Colour, ...]
    score: dict[Colour, Score]
    lead: dict[Colour, int]
    outlook: Valuation
    remarks: tuple[Remark, ...]

    def to_json(self) -> Json:
        return self._asdict() | {
            "tile": self.tile.to_json(),
            "passed": list(self.passed),
            "score": {colour: score._asdict() for colour, score in self.score.items()},
            "outlook": self.outlook.to_json(),
            "remarks": [remark.to_json() for remark in self.remarks],
        }


@dataclass(frozen=True)
class Review:
    game: Game
    moves: tuple[ReviewedMove, ...]
    timed_out: bool = False

    def to_json(self) -> Json:
        return {
            "format": REVIEW_FORMAT,
            "game": self.game.to_json(),
            "assumptions": list(self.game.assumptions),
            "timed_out": self.timed_out,
            "over": self.game.over,
            "winners": list(self.game.winners()),
            "winners_by_points": list(self.game.winners(by_points=True)),
            "moves": [move.to_json() for move in self.moves],
        }


def review(
    game: Game,
    *,
    time_limit: float | None = None,
    progress: Callable[[], object] = lambda: None,
) -> Review:
    """Remarks on each move of the record of `game`. `progress` is called once a move.

    Without `time_limit` (in seconds) the effort is a fixed number of nodes, so results repeat.
    """
    clock = Budget(seconds=time_limit)
    positions = list(accumulate(game.laid, Game.play, initial=game.start))
    moves = []
    for number, choice in _choices(positions, clock):
        moves.append(_reviewed(number, positions[number - 1], positions[number], choice))
        progress()
    return Review(game, tuple(reversed(moves)), clock.timed_out)


def _choices(positions: list[Game], clock: Budget) -> Iterator[tuple[int, Choice]]:
    """What the engine makes of each move, from the last to the first."""
    limit = clock.seconds_left
    proofs = clock.part(effort(PROOF_NODES, limit).steps, PROOF_SHARE)
    for number in range(len(positions) - 1, 0, -1):
        game, after = positions[number - 1], positions[number]
        assert game.to_move
        if clock.exhausted:
            standing = Valuation(Value.of(after, game.to_move), False, "unknown")
            yield number, Choice(after.laid[-1], standing, standing, 0)
            continue
        engine = engine_for(game)
        played = engine.option(after.laid[-1])
        if not (within_reach(game) and _proved(engine, game, played, proofs)):
            # One share is held back, for the work that comes between the searches.
            share = clock.part(effort(ESTIMATE_NODES, limit).steps, 1 / (number + 1))
            with engine.spending(share):
                engine.deepen(game.tiles_left.total, [played])
        yield number, _choice(engine, played)


def _choice(engine: Engine, played: Option) -> Choice:
    better = engine.best()
    best = Valuation.within(*bracket(engine.options), engine.likely(better))
    gap = (better.guess - played.guess) / (FINE * HEXAGON)
    return Choice(better.tile, best, valuation(engine, played), gap)


def _proved(engine: Engine, game: Game, played: Option, budget: Budget) -> bool:
    """Prove the outcomes before and after a move and then the values; say if all got done."""
    if budget.exhausted:
        return False
    with engine.spending(budget):
        engine.deepen(first_look(game), [played])
        engine.prove_outcome([played])
        engine.prove_outcome(engine.options)
        played_out(engine, game, played)
        engine.prove_value(engine.options)
        played_out(engine, game, engine.best())
        return True
    return False


def _reviewed(number: int, before: Game, after: Game, choice: Choice) -> ReviewedMove:
    mover, tile = before.to_move, after.laid[-1]
    assert mover
    return ReviewedMove(
        number,
        mover,
        tile,
        before.passing,
        {colour: after.score(colour) for colour in after.players},
        {colour: Value.of(after, colour).hexagons for colour in after.players},
        choice.played,
        tuple(remarks_on(before, tile, choice)),
    )
