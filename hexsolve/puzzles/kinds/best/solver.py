"""Solving best-move puzzles: a solution is a move that keeps the value of the position."""

from hexsolve.kernel.play.engine import Engine, Option, bracket
from hexsolve.puzzles.endgame_solver import EndgameSolver


class BestSolver(EndgameSolver):
    def target(self, engine: Engine) -> int:
        engine.prove_value(engine.options)
        return bracket(engine.options)[0]

    def verdict(self, option: Option) -> str:
        return "worse"
