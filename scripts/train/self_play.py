"""Record quick games of the engine against itself, for scripts.train.fit to fit values to.

python -m scripts.train.self_play PLAYERS FILE [--seconds S] [--depth D] [--seed S]
"""

import time
from itertools import count
from pathlib import Path
from random import Random

import click
import numpy as np

from hexsolve.analysis.greedy import deal
from hexsolve.game.rules import Game
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.cell_worth import cell_worth
from hexsolve.kernel.play.estimator import Estimator
from hexsolve.kernel.play.evaluation import Evaluation
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.prover import Prover
from hexsolve.kernel.play.selfish import SelfishSearch
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.kernel.play.values import FINE, HEXAGON, INFINITE
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from scripts.train.samples import Recorder

WHOLE = FINE * HEXAGON
SOLVED_FROM = 8
"""Tiles left, with two players."""
RANDOM_OPENING = 4
RANDOM_SHARE = 0.1
"""Of the later moves. A search meets bad positions too, so the evaluation must know some."""
HASTY_GAMES, HASTY_SHARE = 0.4, 0.6
"""In so many games, so many moves are the first that come to mind, as between people."""
KEEPING_SHARE = 0.5
"""Of the players: those who keep their solid until some late turn, as people do."""
TRACE = 0.6
"""The lambda of TD(lambda): how much of a label comes from the next position's."""


class SelfPlay:
    """One game. Scores are by seat, in hexagons, and only their differences mean anything."""

    def __init__(self, game: Game, depth: int) -> None:
        self.depth = depth
        self.table = SearchPosition(game, Budget())
        self.evaluation = Evaluation(self.table)
        self.tt = TranspositionTable(16)
        self.tt.grow()
        self.estimator = Estimator(self.evaluation, self.tt)
        self.prover = Prover(
            self.evaluation, TranspositionTable(1), cell_worth("proofs", self.table.seats)
        )
        self.selfish = SelfishSearch(self.evaluation)

    def scores(self) -> np.ndarray:
        return np.array([self.table.score(seat) for seat in range(self.table.seats)]) / HEXAGON

    def search(self, solve: bool = True) -> tuple[int, np.ndarray]:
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
        if solve and table.left <= SOLVED_FROM:
            value = self.proved_value(self.prover)
            move = next(
                m for m in self.prover.ordered_moves() if self.prover.prove(m, value) >= value
            )
        final[table.mover] = value / HEXAGON
        return move, final

    def keeping_solid(self, move: int) -> int:
        """`move`, or in place of a solid the multicolour move that looks best, if there is one."""
        plain = [m for m in self.table.moves() if enc.move_face(m) < enc.FIRST_SOLID]
        if move in plain or not plain:
            return move
        if self.table.seats == 3:
            return max(plain, key=lambda m: self.selfish.after(m, 1))
        return max(plain, key=lambda m: self.estimator.estimate(m, 2, -INFINITE, INFINITE))

    def proved_value(self, prover: Prover) -> int:
        low, high = -INFINITE, INFINITE
        target = round(self.evaluation.value(self.table.mover) / FINE)
        while low < high:
            bound = prover.search(target := min(max(target, low + 1), high))
            low, high = (bound, high) if bound >= target else (low, bound)
        return low

    def wins(self) -> np.ndarray:
        """At the end: 1 for the winner, split if the win is shared."""
        best = self.scores() == self.scores().max()
        return best / best.sum()


def record(game: SelfPlay, rng: Random, recorder: Recorder) -> None:
    """Play a game, and label each position with how much more each rival goes on to score."""
    table, steps = game.table, []
    haste = HASTY_SHARE if rng.random() < HASTY_GAMES else 0
    kept_until = [
        rng.randrange(20) if rng.random() < KEEPING_SHARE else table.left for _ in range(3)
    ]
    while (mover := table.mover) >= 0:
        move, expected = game.search()
        played = move
        if table.ply < RANDOM_OPENING or rng.random() < RANDOM_SHARE:
            played = choose(rng, table.moves())
        elif rng.random() < haste:
            played = choose(rng, game.prover.ordered_moves()[:2])
        if table.left > kept_until[mover]:
            played = game.keeping_solid(played)
        inputs = game.evaluation.network.inputs()
        steps.append((inputs, mover, game.scores(), expected, played != move))
        table.advance(played)
    label = game.scores()
    for inputs, mover, scores, expected, stray in reversed(steps):
        label = expected if stray else TRACE * label + (1 - TRACE) * expected
        gains = (label - scores).tolist()
        one, two = (gains[(mover + role) % table.seats] - gains[mover] for role in (1, 2))
        recorder.add(inputs, (one, two))


@click.command(help=__doc__)
@click.argument("players", type=click.IntRange(2, 3))
@click.argument("file", type=Path)
@click.option("--seconds", default=60, help="Of processor time.")
@click.option("--depth", default=3)
@click.option("--seed", default=0)
def main(players: int, file: Path, seconds: int, depth: int, seed: int) -> None:
    recorder = Recorder()
    for number in count():
        rng = Random(f"self-play {seed} {number}")
        record(SelfPlay(deal(rng, players), depth), rng, recorder)
        if time.process_time() > seconds:
            break
    recorder.write(file)
    click.echo(f"{number + 1} games")


if __name__ == "__main__":
    main()
