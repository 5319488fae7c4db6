"""The engine as an opponent, at several strengths."""

from random import Random

from hexsolve.analysis.best import engine_for, search_best
from hexsolve.analysis.greedy import greedy_move
from hexsolve.analysis.value import effort
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose

MEDIUM_DEPTH = 2
NODES = {"hard": 50_000, "expert": 3_000_000}
LEVELS = ("random", "easy", "medium", *NODES)


def engine_move(game: Game, level: str, rng: Random, time_limit: float | None = None) -> Tile:
    """The move of one of `LEVELS`. A time limit takes the place of the two highest's nodes."""
    if level == "random":
        return choose(rng, game.legal_moves())
    if level == "easy":
        return greedy_move(game, rng)
    if level == "medium":
        engine = engine_for(game, rng)
        with engine.spending(Budget(seconds=time_limit)):
            engine.deepen(MEDIUM_DEPTH)
        return engine.best().tile
    move = search_best(game, effort(NODES[level], time_limit), rng=rng).move
    assert move
    return move
