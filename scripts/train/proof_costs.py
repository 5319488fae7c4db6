"""Fit the weights of hexsolve/kernel/play/cell_worth.py to what proofs cost, and save them.

    python -m scripts.train.proof_costs PLAYERS [--seconds S] [--tiles N] [--seed S]

From an endgame of self-play and a target near its value, it walks down the proof as the prover
would: by a cheap move where one succeeds, and by costly replies where all fail. Wherever there is a
choice it counts the nodes of each likely move, and least squares fits the logs of their ratios. The
weights only order the search, so no choice of them can make a result wrong.
"""

import json
import time
from itertools import count
from random import Random
from statistics import fmean

import click
import numpy as np

from hexsolve.analysis.greedy import deal
from hexsolve.formats.files.writing import dumps
from hexsolve.kernel.play.cell_worth import WEIGHTS, cell_worth
from hexsolve.kernel.play.move_picker import MovePicker
from hexsolve.kernel.play.prover import Prover
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.support.chance import choose, shuffled
from scripts.train.move_terms import FITTED, MoveTerms
from scripts.train.self_play import RANDOM_OPENING, RANDOM_SHARE, SelfPlay

LIKELY_MOVES = 6
"""Tried where some move succeeds."""
MOST_REGRET = 2
"""A move that costs more than this, as a logarithm, beyond the cheapest is just a bad one."""
REPLIES = 4
FOLLOWED_REPLIES = 3
FEWEST_TILES = {2: 6, 3: 5}
GROWTH = 3
"""Of a proof with each tile. Walks start that much less often, to share the time evenly."""
OVERHEAD = 2
"""Nodes: what it takes to make a move and find that its position needs no search."""
RIDGE = 100
"""How firmly a weight keeps its last value, which matters for the traits that are rare."""
UNIT = 1400
"""Of a priority, for a factor of e in nodes."""


class ProofWalk:
    def __init__(self, game: SelfPlay, tt: TranspositionTable, rng: Random, samples: list):
        self.table, self.rng, self.samples = game.table, rng, samples
        worths = cell_worth("proofs", self.table.seats)
        self.prover, self.terms = Prover(game.evaluation, tt, worths), MoveTerms(self.table)
        self.picker = MovePicker(self.table, worths)  # unlike the prover's, it has no history

    def forget(self) -> None:
        """Change the keys from here on, so that no remembered result makes a proof look cheap."""
        self.table.key = self.rng.getrandbits(62)

    def nodes(self, moves: list[int], target: int) -> tuple[dict[int, int], list[int]]:
        """The nodes that trying each move takes, and the moves that reach `target`."""
        nodes, good = {}, []
        for move in moves:
            self.forget()
            start = self.table.nodes
            if self.prover.prove(move, target) >= target:
                good.append(move)
            nodes[move] = self.table.nodes - start + OVERHEAD
        return nodes, good

    def choice(self, target: int) -> list[int]:
        """Label the likely moves of a position that reaches `target`, and give a cheap one."""
        moves = shuffled(self.rng, [move for move, _ in self.picker.listed()[:LIKELY_MOVES]])
        nodes, good = self.nodes(moves, target)
        if not good:
            return []
        cheapest, usual = min(nodes[move] for move in good), fmean(nodes[move] for move in good)
        costs = np.array([nodes[move] + (0 if move in good else usual) for move in moves])
        sample = np.c_[self.terms.of(moves), np.minimum(np.log(costs / cheapest), MOST_REGRET)]
        self.samples.append(sample - sample.mean(0))
        chosen = min(good, key=lambda move: nodes[move] * (1 + self.rng.random()))
        return [chosen] if nodes[chosen] > OVERHEAD + 1 else []

    def replies(self, target: int) -> list[int]:
        """Some moves of a position that fails, the costly ones the likelier."""
        nodes, _ = self.nodes(shuffled(self.rng, self.table.moves())[:REPLIES], target)
        searched = [move for move in nodes if nodes[move] > OVERHEAD + 2]
        return sorted(searched, key=lambda move: self.rng.expovariate(nodes[move]))[
            :FOLLOWED_REPLIES
        ]

    def walk(self, target: int, succeeds: bool) -> None:
        table, seat = self.table, self.table.mover
        if table.left < FEWEST_TILES[table.seats] + (not succeeds):
            return
        for move in self.choice(target) if succeeds else self.replies(target):
            if (mover := table.advance(move)) >= 0:
                allied = table.allied(seat, mover)
                self.walk(target if allied else 1 - target, succeeds == allied)
            table.retreat()


@click.command(help=__doc__)
@click.argument("players", type=click.IntRange(2, 3))
@click.option("--seconds", default=60, help="Of processor time.")
@click.option("--tiles", default=12, help="The most that are left where a walk starts.")
@click.option("--seed", default=0)
def main(players: int, seconds: int, tiles: int, seed: int) -> None:
    samples, tt = [], TranspositionTable(16)
    for _ in range(4):
        tt.grow()
    for number in count():
        rng = Random(f"proof costs {seed} {number}")
        game = SelfPlay(deal(rng, players), 1)
        table, walk = game.table, ProofWalk(game, tt, rng, samples)
        while table.mover >= 0 and table.left > FEWEST_TILES[players]:
            if table.left <= tiles and rng.random() < GROWTH ** (tiles - 3 - table.left):
                key, table.root = table.key, table.mover
                walk.forget()
                value = game.proved_value(walk.prover)
                for target in (value, value + 1, value + choose(rng, (-3, 4))):
                    walk.walk(target, value >= target)
                table.key = key
            stray = table.ply < RANDOM_OPENING or rng.random() < RANDOM_SHARE
            move = choose(rng, table.moves()) if stray else game.search(solve=False)[0]
            table.advance(game.keeping_solid(move) if number % 2 else move)
        if time.process_time() > seconds:
            break
    data = np.vstack(samples)
    terms, costs = data[:, :-1], data[:, -1]
    saved = json.loads(WEIGHTS.read_text())
    roles = np.array(saved["proofs"][str(players)])
    weights = -roles[:, :FITTED].ravel() / UNIT
    squares = terms.T @ terms + RIDGE * np.eye(len(weights))
    weights += np.linalg.solve(squares, terms.T @ (costs - terms @ weights))
    explained = 1 - (costs - terms @ weights).var() / costs.var()
    click.echo(f"{len(costs)} moves; {explained:.0%} of the variance explained")
    roles[:, :FITTED] = np.round(-UNIT * weights).reshape(-1, FITTED)
    saved["proofs"][str(players)] = roles.tolist()
    WEIGHTS.write_text(dumps(saved))


if __name__ == "__main__":
    main()
