from random import Random

import pytest
from minimax import perft

from hexsolve.analysis.greedy import casual_position
from hexsolve.game.rules import Game
from hexsolve.kernel.table import Table


def test_move_counts_from_the_empty_table():
    table = Table(Game.new())
    assert [table.perft(0, depth) for depth in range(1, 6)] == [12, 120, 1740, 16200, 230076]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("left", [2, 3, 9, 30, 49])
def test_move_counts_equal_those_of_the_rules_code(left, players):
    game = casual_position(Random(left), left, players)
    assert Table(game).perft(game.turn, 3) == perft(game, 3)


def test_moves_survive_packing():
    game = casual_position(Random(1), 20)
    table = Table(game)
    assert [table.decode(table.encode(move)) for move in game.legal_moves()] == game.legal_moves()
