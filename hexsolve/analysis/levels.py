"""The engine as an opponent, at several strengths."""

from random import Random

from hexsolve.analysis.best import engine_for, search_best
from hexsolve.analysis.greedy import greedy_move
from hexsolve.analysis.value import effort
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose

DEPTHS = {"casual": 1, "medium": 2}
NODES = {"strong": 10_000, "hard": 50_000, "expert": 3_000_000}
LEVELS = ("random", "beginner", "novice", "easy", "casual", "medium", "strong", "hard", "expert")
SLIPS = {"beginner": 0.6, "novice": 0.3, "easy": 0.0}


def engine_move(
    game: Game, level: str, rng: Random, time_limit: float | None = None, threads: int | None = None
) -> Tile:
    """The move of one of `LEVELS`. A time limit takes the place of the highest's nodes."""
    if level == "random":
        return choose(rng, game.legal_moves())
    if level in SLIPS:
        slips = SLIPS[level] and rng.random() < SLIPS[level]
        return choose(rng, game.legal_moves()) if slips else greedy_move(game, rng)
    if level in DEPTHS:
        engine = engine_for(game, rng)
        with engine.spending(Budget(seconds=time_limit)):
            engine.deepen(DEPTHS[level])
        return engine.best().tile
    move = search_best(game, effort(NODES[level], time_limit), rng=rng, threads=threads).move
    assert move
    return move
