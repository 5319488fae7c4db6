"""Quick games of the engine against itself, played inside the kernel."""

import numpy as np

from hexsolve.game.rules import Game
from hexsolve.kernel.play.estimator import Estimator
from hexsolve.kernel.play.evaluation import Evaluation
from hexsolve.kernel.play.network import Network
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.prover import Prover
from hexsolve.kernel.play.selfish import SelfishSearch
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.kernel.play.values import FINE, HEXAGON, INFINITE
from hexsolve.support.budget import Budget

WHOLE = FINE * HEXAGON
SOLVED_FROM = 8
"""Tiles left, with two players."""


class SelfPlay:
    """One game. Scores are by seat, in hexagons, and only their differences mean anything."""

    def __init__(self, game: Game, depth: int, weights: Network | None = None) -> None:
        self.depth = depth
        self.table = SearchPosition(game, Budget())
        self.evaluation = Evaluation(self.table, weights)
        self.tt = TranspositionTable(16)
        self.tt.grow()
        self.estimator = Estimator(self.evaluation, self.tt)
        self.prover = Prover(self.evaluation, TranspositionTable(1))
        self.selfish = SelfishSearch(self.evaluation)

    def scores(self) -> np.ndarray:
        return np.array([self.table.score(seat) for seat in range(self.table.seats)]) / HEXAGON

    def search(self) -> tuple[int, np.ndarray]:
        """The best move, and the final scores that it is expected to bring."""
        table, final = self.table, np.zeros(self.table.seats)
        if table.seats == 3:
            moves = sorted(table.moves(), key=lambda move: -self.selfish.after(move, 1))
            found = [
                (self.selfish.after(m, self.depth), m, self.selfish.final()) for m in moves[:4]
            ]
            _, move, scores = max(found)
            return move, np.array(scores) / WHOLE
        for depth in range(1, self.depth + 1):
            value = self.estimator.search(depth, -INFINITE, INFINITE) / FINE
        move = self.estimator.expected_move()
        if table.left <= SOLVED_FROM:
            low, high, target = -INFINITE, INFINITE, round(value)
            while low < high:
                bound = self.prover.search(target := min(max(target, low + 1), high))
                low, high = (bound, high) if bound >= target else (low, bound)
            value = low
            move = next(m for m in self.prover.ordered_moves() if self.prover.prove(m, low) >= low)
        final[table.mover] = value / HEXAGON
        return move, final

    def wins(self) -> np.ndarray:
        """At the end: 1 for the winner, split if the win is shared."""
        best = self.scores() == self.scores().max()
        return best / best.sum()
