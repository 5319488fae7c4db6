"""The `Solver` of best-move puzzles. It makes none: they come from reviews."""

from random import Random
from typing import NoReturn

from hexsolve.game.puzzles import Difficulty
from hexsolve.game.tiles import BOX, Supply
from hexsolve.kernel.play.engine import Engine, Option, bracket
from hexsolve.puzzles.endgame_solver import EndgameSolver
from hexsolve.puzzles.kinds.best import BestMove
from hexsolve.support.errors import BadRequest


class BestSolver(EndgameSolver[BestMove]):
    def sizes(self, difficulty: Difficulty, /) -> NoReturn:
        raise BadRequest(
            "best puzzles are not generated but come from the mistakes in a game: "
            "try hexsolve review GAME --puzzles OUT"
        )

    def attempt(
        self, rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX, /
    ) -> NoReturn:
        self.sizes(difficulty)

    def target(self, engine: Engine) -> int:
        engine.prove_value(engine.options)
        return bracket(engine.options)[0]

    def verdict(self, option: Option) -> str:
        return "worse"
