"""Solving duels: a solution is a move that wins."""

from hexsolve.kernel.play.engine import DRAW, WIN, Engine, Option
from hexsolve.puzzles.endgame_solver import EndgameSolver
from hexsolve.puzzles.kind import Solution


class DuelSolver(EndgameSolver):
    def target(self, engine: Engine) -> int:
        return WIN

    def verdict(self, option: Option) -> str:
        return "loss" if option.high < DRAW else "draw" if option.low == DRAW else "no_win"

    def all_solutions(self, engine: Engine, solution: Solution) -> list[Option]:
        return [engine.option(solution[0])]
