"""Best play: proved to the end of the game where the effort allows, and estimated elsewhere."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from hexsolve.analysis.value import Outcome, Valuation, Value, effort, share_of
from hexsolve.game.rules import Game, Move, given_game, move_json
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.kernel.play.engine import Engine, Option, bracket
from hexsolve.support.budget import Budget
from hexsolve.support.errors import IllegalMove, SolverFault

BEST_FORMAT = "hexsolve-best/1"

PROOF_REACH = 20
"""With more tiles left than this, no effort is spent on a proof."""
PROOF_NODES = 15_000_000
ESTIMATE_NODES = 2_000_000
FIRST_LOOK_SHARE = 0.15
"""Of the effort, for the estimates that order a proof, and that stand if it fails."""
PROOF_SHARE = 0.95
"""Of the rest. What remains deepens the estimates, or is the margin within a time limit."""


class ValuedMove(NamedTuple):
    tile: Tile
    value: Value
    exact: bool
    outcome: Outcome

    def to_json(self) -> Json:
        return self.tile.to_json() | Valuation(self.value, self.exact, self.outcome).to_json()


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

    def to_json(self) -> Json:
        moves = {} if self.moves is None else {"moves": [move.to_json() for move in self.moves]}
        return {
            "format": BEST_FORMAT,
            "to_move": self.to_move,
            "exact": self.exact,
            "move": None if self.move is None else self.move.to_json(),
            "value": None if self.value is None else self.value.to_json(),
            "outcome": self.outcome,
            "line": [move_json(move) for move in self.line],
            "nodes": self.nodes,
            "depth": self.depth,
            "timed_out": self.timed_out,
            **moves,
        }


def best(game: Game, *, all_moves: bool = False, time_limit: float | None = None) -> Best:
    """The best move in `game`, its value and the line of play; with `all_moves`, every value.

    Without `time_limit` (in seconds) the effort is a fixed number of nodes, so results repeat.
    """
    game = given_game(game)
    return search_best(game, effort(usual_nodes(game), time_limit), all_moves)


def usual_nodes(game: Game) -> int:
    return PROOF_NODES if within_reach(game) else ESTIMATE_NODES


def within_reach(game: Game) -> bool:
    return game.tiles_left.total <= PROOF_REACH


def first_look(game: Game) -> int:
    """A depth of estimate that costs little beside the proof that it prepares."""
    return game.tiles_left.total // 2 - 2


def search_best(
    game: Game, budget: Budget, all_moves: bool = False, rng: Random | None = None
) -> Best:
    if game.over:
        return Best(None, exact=True, moves=() if all_moves else None)
    engine = engine_for(game, rng)
    valued = engine.options if all_moves else ()
    proved = _prove(engine, game, budget, all_moves) if within_reach(game) else None
    if proved is None or any(option.low < option.high for option in valued):
        with engine.spending(budget):
            engine.deepen(game.tiles_left.total, valued)

    option = engine.best() if proved is None else engine.option(proved[0])
    value, exact, outcome = Valuation.within(*bracket(engine.options), engine.likely(option))
    exact &= proved is not None
    line = _replayed(game, proved or engine.expected_line(option), value if exact else None)
    return Best(
        game.to_move,
        exact,
        option.tile,
        value,
        outcome,
        line,
        engine.nodes,
        len(proved) if proved else engine.depth,
        budget.timed_out,
        _valued_moves(engine, option) if all_moves else None,
    )


def engine_for(game: Game, rng: Random | None = None) -> Engine:
    engine = Engine(game, rng)
    if {option.tile for option in engine.options} != set(game.legal_moves()):
        raise SolverFault("the engine and the rules disagree on the legal moves")
    return engine


def played_out(engine: Engine, game: Game, option: Option) -> tuple[Move, ...]:
    """Prove the value of a move, and return the line of best play that the rules confirm it by."""
    engine.prove_value([option])
    return _replayed(game, engine.proved_line(option), Value.unpacked(option.low))


def valuation(engine: Engine, option: Option) -> Valuation:
    return Valuation.within(option.low, option.high, engine.likely(option))


def _prove(engine: Engine, game: Game, budget: Budget, all_moves: bool) -> list[Tile] | None:
    """The line of best play, if it is proved. What matters most is proved first."""
    with engine.spending(share_of(budget, FIRST_LOOK_SHARE)):
        engine.deepen(first_look(game), engine.options if all_moves else ())
    line = None
    with engine.spending(share_of(budget, PROOF_SHARE)):
        engine.prove_outcome(engine.options)
        engine.prove_value(engine.options)
        line = engine.proved_line(engine.best())
        top = bracket(engine.options)[1]
        for option in engine.options if all_moves else ():
            option.high = min(option.high, top)
            engine.prove_value([option])
    return line


def _valued_moves(engine: Engine, first: Option) -> tuple[ValuedMove, ...]:
    ranked = sorted(engine.options, key=lambda o: (o is not first, -engine.likely(o)))
    return tuple(ValuedMove(option.tile, *valuation(engine, option)) for option in ranked)


def _replayed(game: Game, tiles: list[Tile], value: Value | None) -> tuple[Move, ...]:
    """The line with its passes, once the rules have accepted it and the `value` it ends on."""
    assert game.to_move
    try:
        end = game.position(game.to_move).play_all(tiles)
    except IllegalMove as error:
        raise SolverFault(f"the engine's line breaks the rules: {error}") from error
    if value is not None and not (end.over and Value.of(end, game.to_move) == value):
        raise SolverFault("the engine's line does not end on the value that it proved")
    return end.moves
