"""A recorded game, move by move: the score, the chances missed, and where the result changed.

The record is searched from its end backwards, for as long as proofs keep coming. Earlier moves get
estimates.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from hexsolve.analysis.best import (
    engine_for,
    first_look,
    played_out,
    position_valuation,
    valuation,
    within_reach,
)
from hexsolve.analysis.deals import Claim, Deals, check_deals, deals_of
from hexsolve.analysis.remarks import Choice, Remark, facts_of, outlook_words, remarks_on
from hexsolve.analysis.value import Valuation, Value, effort, share_of, thread_count
from hexsolve.game.deal_check import DealCheck
from hexsolve.game.rules import Game, Score
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.kernel.play.engine import Engine, Option
from hexsolve.kernel.play.values import FINE, HEXAGON
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import keyed

REVIEW_FORMAT = "hexsolve-review/1"

PROOF_NODES = 4_000_000
"""For all the proofs of a game together."""
EXTRA_NODES = 2_000_000
"""Likewise, for the other best moves of each mistake, and for other deals than the assumed one."""
ESTIMATE_NODES = 100_000
"""For each move that is not proved."""
PROOF_SHARE = 0.6
"""Of a time limit."""
FACT_SECONDS = 0.2
"""Beyond a time limit, for the facts of the moves that it left no time to search."""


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
    outlook_words: str
    remarks: tuple[Remark, ...]
    assumed_deal: DealCheck | None
    """If the hands are a guess and anything is proved of the move: whether all of that holds."""

    @property
    def mistake(self) -> Remark | None:
        return next((remark for remark in self.remarks if remark.is_mistake), None)

    def to_json(self, lang: str = "en") -> Json:
        return {
            "number": self.number,
            "colour": self.colour,
            "tile": self.tile.to_json(),
            "passed": list(self.passed),
            "score": {colour: score._asdict() for colour, score in self.score.items()},
            "lead": self.lead,
            "outlook": self.outlook.to_json(),
            "remarks": [remark.to_json(lang) for remark in self.remarks],
        } | ({"assumed_deal": self.assumed_deal.to_json()} if self.assumed_deal else {})


@dataclass(frozen=True)
class Review:
    game: Game
    moves: tuple[ReviewedMove, ...]
    timed_out: bool = False
    skipped: int = 0
    """The moves at the start of a very long record that a time limit left without any remark."""

    @property
    def worst(self) -> dict[Colour, list[int]]:
        """The numbers of each player's mistakes, the costliest first."""
        mistakes = [(move.mistake, move) for move in self.moves if move.mistake]
        mistakes.sort(key=lambda pair: pair[0].gravity, reverse=True)
        return {c: [m.number for _, m in mistakes if m.colour == c] for c in self.game.players}

    @property
    def caveats(self) -> list[str]:
        """What the whole review is to be read by."""
        checks = [move.assumed_deal for move in self.moves if move.assumed_deal]
        guess = "review.one-deal" if checks and checks[0].deals == 1 else "review.assumed"
        due = {
            "review.three": len(self.game.players) > 2,
            "review.points": self.game.scoring == "points",
            guess: self.game.guessed_from is not None,
            "review.timed_out": self.timed_out,
            "review.skipped": self.skipped > 0,
        }
        return [keyed(key, n=self.skipped) for key, holds in due.items() if holds]

    def to_json(self, lang: str = "en") -> Json:
        return {
            "format": REVIEW_FORMAT,
            "game": self.game.to_json(),
            "scoring": self.game.scoring,
            "assumptions": list(self.game.assumptions),
            "timed_out": self.timed_out,
            "skipped": self.skipped,
            "over": self.game.over,
            "winners": list(self.game.winners()),
            "winners_by_points": list(self.game.winners(by_points=True)),
            "worst": self.worst,
            "moves": [move.to_json(lang) for move in self.moves],
        }


def review(
    game: Game,
    *,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Callable[[], object] = lambda: None,
) -> Review:
    """Remarks on each move of the record of `game`. `progress` is called once a move.

    Without `time_limit` (in seconds) the effort is a fixed number of nodes, so results repeat.
    """
    clock = Budget(seconds=time_limit)
    grace = Budget(seconds=None if time_limit is None else time_limit + FACT_SECONDS)

    def allowance(nodes: int, share: float) -> Budget:
        return clock.part(effort(nodes, time_limit).steps, share)

    proofs, extras = allowance(PROOF_NODES, PROOF_SHARE), allowance(EXTRA_NODES, PROOF_SHARE)
    judge = _Judge(proofs, extras, thread_count(threads, clock))
    steps = list(_steps(game))
    moves, skipped = [], 0
    for step, deals in zip(reversed(steps), _deals_backwards(game, clock), strict=False):
        if clock.exhausted:
            standing = Valuation(step.values[step.mover], False, "unknown")
            choice = Choice((), standing, standing, 0)
        else:
            # One share is held back, for the work that comes between the searches.
            choice = judge.choice(step, allowance(ESTIMATE_NODES, 1 / (step.number + 1)))
        skipped = skipped or step.number * grace.exhausted
        facts = [] if skipped else facts_of(step.game, step.tile)
        moves.append(judge.reviewed(step, choice, facts, deals))
        progress()
    return Review(game, tuple(reversed(moves)), clock.timed_out, skipped)


def review_move(game: Game, tile: Tile, budget: Budget, threads: int | None = None) -> ReviewedMove:
    """Judge a move that might be played next, as `review` would."""
    step = next(_steps(game.position().play(tile)))._replace(number=len(game.laid) + 1)
    judge = _Judge(share_of(budget, PROOF_SHARE), budget, thread_count(threads, budget))
    deals = game.guessed_from and deals_of(game)
    return judge.reviewed(step, judge.choice(step, budget), facts_of(game, tile), deals)


class _Step(NamedTuple):
    """A move, with the position before it and the standings after it."""

    number: int
    game: Game
    mover: Colour
    tile: Tile
    score: dict[Colour, Score]
    values: dict[Colour, Value]


def _steps(record: Game) -> Iterator[_Step]:
    game = record.start
    for number, tile in enumerate(record.laid, 1):
        after = game.play(tile)
        if number == 1 or game.board.completed_by(tile):  # a bonus comes with a hexagon
            score = {colour: after.score(colour) for colour in game.players}
            values = {colour: Value.of(after, colour) for colour in game.players}
        assert game.to_move
        yield _Step(number, game, game.to_move, tile, score, values)
        game = after


def _deals_backwards(game: Game, clock: Budget) -> Iterator[Deals | None]:
    """For each move from the last: the position before it on the other deals that fit."""
    deals = game.guessed_from and deals_of(game)
    others = (deals and deals.others) or ()
    records = [
        list(accumulate(other.laid[:-1], Game.play, initial=other.start))
        for other in others
        if not clock.exhausted
    ]
    if deals and len(records) < len(others):
        deals = Deals(deals.total, None)
    while True:
        yield (
            Deals(deals.total, [each.pop() for each in records])
            if deals and deals.others
            else deals
        )


class _Judge(NamedTuple):
    """The efforts that the moves of one review share."""

    proofs: Budget
    extras: Budget
    threads: int

    def choice(self, step: _Step, estimates: Budget) -> Choice:
        game = step.game
        engine = engine_for(game, None, self.threads)
        played = engine.option(step.tile)
        proved = within_reach(game) and self._proved(engine, game, played)
        if not proved:
            with engine.spending(estimates):
                engine.deepen(game.tiles_left.total, [played])
        better = engine.best()
        # Only the first move's guess is more than a bound, and a proof outweighs it.
        rated = better is engine.options[0] and better.high > played.low
        gap = (better.guess - played.guess) / (FINE * HEXAGON) * rated
        choice = Choice((better.tile,), position_valuation(engine), valuation(engine, played), gap)
        if proved and played.high < better.low:
            with engine.spending(self.extras):
                others = [o for o in engine.options if o is not better]
                equals = [o.tile for o in others if engine.reaches([o], better.low)]
                return choice._replace(tiles=(better.tile, *sorted(equals)), complete=True)
        return choice

    def _proved(self, engine: Engine, game: Game, played: Option) -> bool:
        """Prove the outcomes before and after a move and then the values; say if all got done."""
        if self.proofs.exhausted:
            return False
        with engine.spending(self.proofs):
            engine.deepen(first_look(game), [played])
            engine.prove_outcome([played])
            engine.prove_outcome(engine.options)
            played_out(engine, game, played)
            engine.prove_value(engine.options)
            played_out(engine, game, engine.best())
            return True
        return False

    def reviewed(
        self, step: _Step, choice: Choice, facts: Sequence[Remark], deals: Deals | None
    ) -> ReviewedMove:
        number, game, mover, tile, score, values = step
        check = None
        if deals and (facts or choice.played.outcome != "unknown"):
            check = self._check(game, tile, choice, facts, deals)
        return ReviewedMove(
            number,
            mover,
            tile,
            game.passing,
            score,
            {colour: value.lead for colour, value in values.items()},
            choice.played,
            outlook_words(mover, choice.played, game.scoring, check),
            tuple(remarks_on(game, facts, choice, check)),
            check,
        )

    def _check(
        self, game: Game, tile: Tile, choice: Choice, facts: Sequence[Remark], deals: Deals
    ) -> DealCheck:
        claims = [Claim(tile, choice.played), Claim(None, choice.best)]
        claims += [Claim(better, choice.best) for better in choice.tiles]
        check = check_deals(game, deals, claims, self.extras, self.threads)
        if check.holds_for_all and facts:
            told = (facts_of(other, tile) for other in deals.others or ())
            same = all(any(map(fact.is_borne_out_by, each)) for each in told for fact in facts)
            return replace(check, holds_for_all=same)
        return check
