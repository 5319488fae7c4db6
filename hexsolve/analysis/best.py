"""Best play: proved to the end of the game where the effort allows, and estimated elsewhere."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import inf, log
from random import Random

from hexsolve.analysis.value import (
    UNCOMPILED_SLOWDOWN,
    Outcome,
    PointsValue,
    Valuation,
    Value,
    share_of,
    thread_count,
)
from hexsolve.game.deal_check import DealCheck
from hexsolve.game.reasons import Reason
from hexsolve.game.rules import Game, Move, move_json
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.kernel import compiled
from hexsolve.kernel.play.engine import Engine, Option, bracket
from hexsolve.kernel.play.values import HEXAGON
from hexsolve.support.budget import Budget
from hexsolve.support.errors import IllegalMove, SolverFault

BEST_FORMAT = "hexsolve-best/1"

PROOF_REACH = 22
"""With more tiles left than this, no effort is spent on a proof."""
PROOF_NODES = 15_000_000
ESTIMATE_NODES = 2_000_000
NODES_A_SECOND = 1_400_000
EASY_PROOF = {2: (3, 2.6), 3: (2, 4.0)}
"""By players: past so many tiles left, each multiplies the nodes of an easy proof by so much."""
FIRST_LOOK_SHARE = 0.15
"""The share of the effort for the estimates that order a proof, and that stand if it fails."""
PROOF_SHARE = 0.95
"""The proof's share of the rest. What remains deepens the estimates, or is a margin of time."""


@dataclass(frozen=True)
class ValuedMove:
    tile: Tile
    value: Value
    exact: bool
    outcome: Outcome
    chance: float | None = None

    @property
    def valuation(self) -> Valuation:
        return Valuation(self.value, self.exact, self.outcome, self.chance)

    def to_json(self) -> Json:
        return self.tile.to_json() | self.valuation.to_json()


@dataclass(frozen=True)
class Best:
    """The best move and its value for `to_move`. All three are None in a finished game.

    Unless `exact`, the value is an estimate from `depth` tiles ahead and `line` stops early.
    """

    to_move: Colour | None
    exact: bool
    move: Tile | None = None
    value: Value | None = None
    outcome: Outcome = "unknown"
    line: tuple[Move, ...] = ()
    nodes: int = 0
    depth: int = 0
    timed_out: bool = False
    moves: tuple[ValuedMove, ...] | None = None
    """Every legal move, best first, if they were asked for."""
    asked: ValuedMove | None = None
    """The one move that was asked about."""
    chance: float | None = None
    """The chance that `to_move` wins, from 0 to 1, with a draw as half a win."""
    assumed_deal: DealCheck | None = None
    """How far what is proved holds, if the hands are a guess."""
    hands_assumed: bool = False
    why: Reason | None = None

    def to_json(self) -> Json:
        moves = {} if self.moves is None else {"moves": [move.to_json() for move in self.moves]}
        asked = {} if self.asked is None else {"asked": self.asked.to_json()}
        deal = {} if self.assumed_deal is None else {"assumed_deal": self.assumed_deal.to_json()}
        why = {} if self.why is None else {"why": self.why.to_json()}
        return {
            "format": BEST_FORMAT,
            "to_move": self.to_move,
            "exact": self.exact,
            "move": None if self.move is None else self.move.to_json(),
            "value": None if self.value is None else self.value.to_json(),
            "outcome": self.outcome,
            "chance": self.chance,
            "line": [move_json(move) for move in self.line],
            "nodes": self.nodes,
            "depth": self.depth,
            "timed_out": self.timed_out,
            "hands_assumed": self.hands_assumed,
            **moves,
            **asked,
            **deal,
            **why,
        }


def usual_nodes(game: Game) -> int:
    return PROOF_NODES if _may_prove(game, Budget(PROOF_NODES)) else ESTIMATE_NODES


def within_reach(game: Game) -> bool:
    return game.tiles_left.total <= PROOF_REACH


def first_look(game: Game) -> int:
    """A depth of estimate that costs little beside the proof that it prepares."""
    return game.tiles_left.total // 2 - 2


def search_best(
    game: Game,
    budget: Budget,
    all_moves: bool = False,
    rng: Random | None = None,
    *,
    threads: int | None = None,
    asked: Tile | None = None,
    top: int | None = None,
) -> Best:
    """Search for the best move. With `top`, so many of the best moves are valued and listed."""
    threads = thread_count(threads, budget)
    if asked is not None:
        game.play(asked)  # refuses an illegal move
    if game.over:
        return Best(
            None,
            exact=True,
            moves=() if all_moves or top else None,
            hands_assumed=game.hands_assumed,
        )
    engine = engine_for(game, rng, threads)
    valued = engine.options if all_moves else [] if asked is None else [engine.option(asked)]
    for _ in _stages(engine, budget, valued, top or 1):
        pass
    return _result(engine, budget, len(engine.options) if all_moves else top, asked)


def deepening(
    game: Game, budget: Budget, top: int = 3, threads: int | None = None
) -> Iterator[Best]:
    """Ever firmer results with the `top` moves, until they are proved or the budget is spent."""
    if game.over:
        yield search_best(game, budget, all_moves=True)
        return
    engine = engine_for(game, None, thread_count(threads, budget))
    for _ in _stages(engine, budget, (), top):
        yield _result(engine, budget, top)


def engine_for(game: Game, rng: Random | None = None, threads: int = 1) -> Engine:
    engine = Engine(game, rng, threads)
    if {option.tile for option in engine.options} != set(game.legal_moves()):
        raise SolverFault("the engine and the rules disagree on the legal moves")
    return engine


def played_out(engine: Engine, game: Game, option: Option) -> tuple[Move, ...]:
    """Prove the value of a move, and return the line of best play that the rules confirm it by."""
    engine.prove_value([option])
    return _replayed(game, engine.proved_line(option), option.low).moves


def valuation(engine: Engine, option: Option) -> Valuation:
    return _valuation(engine, option, option.low, option.high)


def position_valuation(engine: Engine) -> Valuation:
    """The value of the best move, of which more may be proved than of any one move."""
    return _valuation(engine, engine.best(), *bracket(engine.options))


def _valuation(engine: Engine, option: Option, low: int, high: int) -> Valuation:
    game = engine.game
    assert game.to_move
    likely = min(max(engine.likely(option), low), high)
    found = Valuation.within(low, high, likely)
    if game.scoring == "points":
        end = _replayed(game, engine.proved_line(option), low) if found.exact else game
        bonus = Value.of(end, game.to_move).bonus
        found = replace(found, value=PointsValue(likely // HEXAGON - bonus, bonus))
    return replace(found, chance=engine.chance(option, low, high))


def _stages(
    engine: Engine, budget: Budget, valued: Sequence[Option], top: int = 1
) -> Iterator[None]:
    """Search, pausing whenever more is known, and at the end. What matters most comes first."""
    game = engine.game

    def done(work: Callable[[], object], part: Budget) -> bool:
        with engine.spending(part):
            work()
            return True
        return False

    def estimate(depth: int, part: Budget) -> Iterator[None]:
        for ahead in range(engine.depth, depth + 1):
            if not done(partial(engine.deepen, ahead, valued, top), part):
                break
            yield

    def proofs() -> Iterator[Callable[[], object]]:
        yield partial(engine.prove_outcome, engine.options)
        yield partial(engine.prove_value, engine.options)
        yield partial(engine.proved_line, engine.best())
        for option in engine.options:
            option.high = min(option.high, engine.best().low)
        while True:
            shown = _ranked(engine)[:top]
            if unproved := [o for o in (*valued, *shown) if o.low < o.high]:
                yield partial(engine.prove_value, unproved[:1])
            elif rivals := [o for o in engine.options if o not in shown and o.high > shown[-1].low]:
                yield partial(engine.reaches, rivals[:1], shown[-1].low + 1)
            else:
                return

    if within_reach(game):
        if _may_prove(game, budget):
            yield from estimate(first_look(game), share_of(budget, FIRST_LOOK_SHARE))
        else:  # the rest may still prove who wins
            yield from estimate(game.tiles_left.total - 2, share_of(budget, 1 - FIRST_LOOK_SHARE))
        part = share_of(budget, PROOF_SHARE)
        for proof in proofs():
            if not done(proof, part):
                break
            yield
        else:
            return
    yield from estimate(engine.deepest, budget)
    yield


def _may_prove(game: Game, budget: Budget) -> bool:
    """Whether the budget is enough for an easy position of this size."""
    if budget.steps is not None:
        nodes = budget.steps
    elif (seconds := budget.seconds_left) is not None and seconds < inf:
        nodes = int(seconds * NODES_A_SECOND) // (1 if compiled() else UNCOMPILED_SLOWDOWN)
    else:
        return True
    tiles, growth = EASY_PROOF[len(game.players)]
    return log(nodes + 1, growth) >= game.tiles_left.total - tiles


def _result(engine: Engine, budget: Budget, listed: int | None, asked: Tile | None = None) -> Best:
    game, option = engine.game, engine.best()
    found = position_valuation(engine)
    exact = found.exact and option.line is not None  # only with a line that bears it out
    tiles = engine.proved_line(option) if exact else engine.expected_line(option)
    line = _replayed(game, tiles, option.low if exact else None).moves
    moves = None
    if listed is not None:
        moves = tuple(_valued(engine, each.tile) for each in _ranked(engine)[:listed])
    return Best(
        game.to_move,
        exact,
        option.tile,
        found.value,
        found.outcome,
        line,
        engine.nodes,
        len(tiles) if exact else min(engine.depth, game.tiles_left.total),
        budget.timed_out,
        moves,
        None if asked is None else _valued(engine, asked),
        found.chance,
        hands_assumed=game.hands_assumed,
    )


def _ranked(engine: Engine) -> list[Option]:
    first = engine.best()
    return sorted(engine.options, key=lambda option: (option is not first, -engine.likely(option)))


def _valued(engine: Engine, tile: Tile) -> ValuedMove:
    found = valuation(engine, engine.option(tile))
    return ValuedMove(tile, found.value, found.exact, found.outcome, found.chance)


def _replayed(game: Game, tiles: list[Tile], proved: int | None) -> Game:
    """The end of a line, once the rules have accepted it and the `proved` number it ends on."""
    assert game.to_move
    try:
        end = game.position(game.to_move).play_all(tiles)
    except IllegalMove as error:
        raise SolverFault(f"the engine's line breaks the rules: {error}") from error
    value = Value.of(end, game.to_move)
    number = HEXAGON * value.lead + (0 if game.scoring == "points" else value.bonus)
    if proved is not None and not (end.over and number == proved):
        raise SolverFault("the engine's line does not end on the value that it proved")
    return end
