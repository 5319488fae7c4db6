"""The searches behind a review: what each move of a record was worth, beside the best one.

Proofs run as one chain from the end backwards, as what is proved of a position is proved of the
move that led to it. Each earlier move gets an estimate from a search of its own. No search depends
on which of the others has finished, so any number of threads gives the same result.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from threading import Lock
from typing import NamedTuple

from hexsolve.analysis.best import (
    engine_for,
    first_look,
    played_out,
    position_valuation,
    valuation,
    within_reach,
)
from hexsolve.analysis.value import Valuation, allowance, effort
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.kernel.play.engine import Engine, Option, bracket
from hexsolve.kernel.play.values import FINE, HEXAGON
from hexsolve.support.budget import Budget
from hexsolve.support.threads import on_threads

PROOF_NODES = 1_700_000
"""The effort for all the proofs of a game together."""
VALUE_NODES = 1_000_000
"""The part of that for proving margins. The rest proves who wins, which reaches further back."""
EQUALS_NODES = 100_000
"""The effort for the other best moves of all the mistakes."""
FIRST_NODES = 12_000
ESTIMATE_NODES = 50_000
"""The effort for an unproved move: at first, and in all if it then looks like a mistake."""
SUSPECT_GAP = 0.25
"""A move that seems to lose fewer hexagons than this is no mistake, however the chances fall."""
NEAR_MOVES = 6
NEAR_NODES = 20_000
"""For ranking so many moves, where no idea explains why the best one is better."""
PROOF_SHARE = 0.6
"""The share of a time limit that goes to proofs."""


class Turn(NamedTuple):
    """A move and the position before it. `number` counts laid tiles."""

    number: int
    game: Game
    tile: Tile


class Choice(NamedTuple):
    """The engine's moves and their value, that of the move played, and the estimated gap."""

    tiles: tuple[Tile, ...]
    best: Valuation
    played: Valuation
    gap: float = 0
    better_line: Sequence[Tile] = ()
    played_line: Sequence[Tile] = ()
    complete: bool = False
    """Whether `tiles` is proved to hold every move that is as good as any."""

    @property
    def exact(self) -> bool:
        return self.best.exact and self.played.exact

    @property
    def chance_lost(self) -> float:
        as_good = self.exact and self.played.value >= self.best.value
        if as_good or self.better_line[:1] == self.played_line[:1]:
            return 0.0
        return round(max(0.0, (self.best.chance or 0) - (self.played.chance or 0)), 2)


def judge_turns(
    turns: Sequence[Turn], clock: Budget, threads: int, progress: Callable[[], object]
) -> dict[int, Choice]:
    """The choice at each turn, by its number. A time limit may leave the first turns without."""
    proved: dict[int, Choice] = {}
    estimated: dict[int, Choice] = {}
    lock = Lock()

    def record(choices: dict[int, Choice], number: int, choice: Choice) -> None:
        with lock:
            if number not in proved and number not in estimated:
                progress()
            choices[number] = choice

    def prove(helpers: int) -> None:
        for number, choice in _proofs(turns, clock, helpers):
            record(proved, number, choice)

    def estimate(turn: Turn) -> None:
        if turn.number not in proved and not clock.exhausted:
            engine = engine_for(turn.game)
            played = engine.option(turn.tile)
            # One share is held back, for the work that comes between the searches.
            _estimate(engine, played, clock.part(share=threads / (turn.number + threads)))
            record(estimated, turn.number, _choice(engine, played))

    if clock.seconds_left is None:  # the last turns come last, as the proofs may spare them
        tasks = [partial(prove, 1), *(partial(estimate, turn) for turn in turns)]
    else:
        prove(threads)
        tasks = [partial(estimate, turn) for turn in reversed(turns)]
    on_threads(tasks, threads, clock)
    return estimated | proved


def other_better_lines(turn: Turn, choice: Choice) -> Iterator[Sequence[Tile]]:
    """Lines from other moves that also mend a mistake, best first.

    They are proved as good as the best move, or else seem to make up most of the loss.
    """
    if choice.played.outcome != "unknown" and choice.best.outcome != "unknown":
        yield from ([tile] for tile in choice.tiles[1:])
        return
    engine = engine_for(turn.game)
    played = engine.option(turn.tile)
    with engine.spending(effort(NEAR_NODES, None)):
        engine.deepen(turn.game.tiles_left.total, [played], NEAR_MOVES)
    enough = max(choice.gap / 2, SUSPECT_GAP) * FINE * HEXAGON
    for option in engine.options[:NEAR_MOVES]:
        if option.tile not in choice.tiles and option.guess - played.guess >= enough:
            yield engine.expected_line(option)


def _estimate(engine: Engine, played: Option, budget: Budget) -> None:
    for nodes in (FIRST_NODES, ESTIMATE_NODES - FIRST_NODES):
        with engine.spending(allowance(nodes, budget)):
            engine.deepen(engine.game.tiles_left.total, [played])
        if _gap(engine, played) < SUSPECT_GAP:
            return


def _gap(engine: Engine, played: Option) -> float:
    """Only the first move's guess is more than a bound, and a proof outweighs it."""
    better = engine.best()
    if better is not engine.options[0] or better.high <= played.low:
        return 0
    return (better.guess - played.guess) / (FINE * HEXAGON)


def _choice(engine: Engine, played: Option) -> Choice:
    better = engine.best()
    return Choice(
        (better.tile,),
        position_valuation(engine),
        valuation(engine, played),
        _gap(engine, played),
        better.line or engine.expected_line(better),
        played.line or engine.expected_line(played),
    )


def _proofs(turns: Sequence[Turn], clock: Budget, threads: int) -> Iterator[tuple[int, Choice]]:
    """Prove the turns from the last backwards, for as long as anything is proved."""
    outcomes = allowance(PROOF_NODES, clock, PROOF_SHARE)
    values = allowance(VALUE_NODES, outcomes, PROOF_SHARE)
    equals = allowance(EQUALS_NODES, clock, PROOF_SHARE)
    following: Engine | None = None
    for number, game, tile in reversed(turns):
        if clock.exhausted or not within_reach(game):
            return
        engine = engine_for(game, None, threads)
        played = engine.option(tile)
        if following is not None:
            _inherit(engine, played, following)
        settled = exact = False
        with engine.spending(outcomes):
            engine.deepen(first_look(game), [played])
            engine.prove_outcome([played])
            engine.prove_outcome(engine.options)
            settled = True
        if settled:
            with engine.spending(values):
                played_out(engine, game, played)
                engine.prove_value(engine.options)
                played_out(engine, game, engine.best())
                exact = True
        if not exact:
            _estimate(engine, played, clock.part(share=1 / (number + 1)))
        choice = _choice(engine, played)
        if exact and played.high < (better := engine.best()).low:
            with engine.spending(equals):
                others = [option for option in engine.options if option is not better]
                tiles = [option.tile for option in others if engine.reaches([option], better.low)]
                choice = choice._replace(tiles=(better.tile, *sorted(tiles)), complete=True)
        yield number, choice
        if choice.best.outcome == "unknown":
            return
        following = engine


def _inherit(engine: Engine, played: Option, following: Engine) -> None:
    """Give the move played what is proved of the position that it led to."""
    low, high = bracket(following.options)
    if following.game.to_move == engine.game.to_move:
        played.low, played.high = low, high
    elif len(engine.game.players) == 2:
        played.low, played.high = -high, -low
    else:  # a value takes the other two to be allies, so it tells nothing of theirs
        return
    if low == high and (line := following.best().line):
        played.line = [played.tile, *line]
