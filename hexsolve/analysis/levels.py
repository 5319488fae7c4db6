"""The engine as an opponent, at several strengths. docs/guide/play.md has their ratings."""

from random import Random

from hexsolve.analysis.best import engine_for, search_best
from hexsolve.analysis.value import effort, share_of, thread_count
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.kernel.play.engine import WIN
from hexsolve.kernel.play.values import FINE, HEXAGON
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose

BLURRED = {
    "beginner": (1, 4.6),
    "novice": (1, 2.5),
    "easy": (1, 1.3),
    "casual": (1, 0.7),
    "medium": (2, 1.3),
    "strong": (2, 0.65),
}
"""How many tiles ahead a level looks, and by up to how many hexagons it misjudges each move."""
NODES = {"hard": 4_000, "expert": 1_000_000}
LEVELS = ("random", *BLURRED, *NODES)
"""Weakest first."""

SURE_WIN_REACH = 10
SURE_WIN_SHARE = 0.3
"""With three players and up to so many tiles left, this share of the effort seeks a sure win."""


def engine_move(
    game: Game, level: str, rng: Random, time_limit: float | None = None, threads: int | None = None
) -> Tile:
    """The move of one of `LEVELS`. A time limit takes the place of its `NODES`."""
    if level == "random":
        return choose(rng, game.legal_moves())
    if level in BLURRED:
        return _blurred_move(game, rng, *BLURRED[level], Budget(seconds=time_limit))
    budget = effort(NODES[level], time_limit)
    if len(game.players) > 2:
        return _selfish_move(game, rng, budget, thread_count(threads, budget))
    move = search_best(game, budget, rng=rng, threads=threads).move
    assert move
    return move


def _blurred_move(game: Game, rng: Random, depth: int, blur: float, budget: Budget) -> Tile:
    engine = engine_for(game, rng)
    with engine.spending(budget):
        engine.deepen(depth, engine.options)
    width = blur * FINE * HEXAGON
    return max(engine.options, key=lambda o: o.guess + width * (rng.random() - rng.random())).tile


def _selfish_move(game: Game, rng: Random, budget: Budget, threads: int) -> Tile:
    """Rivals seldom gang up, so short of a win against both, expect each to play for themselves."""
    engine = engine_for(game, rng, threads)
    if game.tiles_left.total <= SURE_WIN_REACH:
        with engine.spending(share_of(budget, SURE_WIN_SHARE)):
            if engine.reaches(engine.options, WIN):
                return engine.best().tile
    choice = engine.options[0]
    with engine.spending(budget):
        for deeper in engine.selfish_choices():
            choice = deeper
    return choice.tile
