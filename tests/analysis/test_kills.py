from random import Random

import pytest
from minimax import killing_moves, odd_endgame
from samples import cases, unordered

from hexsolve.analysis.greedy import casual_game
from hexsolve.analysis.kills import ForcedKill, forced_kills
from hexsolve.formats.reading import load_game
from hexsolve.game.threats import is_live
from hexsolve.support.budget import Budget


def plain_kills(game, depth):
    for rival in game.rivals(game.to_move):
        for hexagon in game.board.started(rival):
            if is_live(game.board, hexagon, game.tiles_left):
                for turns in range(1, depth + 1):
                    if moves := killing_moves(game, hexagon, turns):
                        yield ForcedKill(hexagon, turns, tuple(moves))
                        break


@pytest.mark.parametrize("case", cases("forced_kills"))
def test_the_known_kills_are_found(case):
    kills = forced_kills(load_game(case["game"]), 2, Budget())
    assert unordered([k.to_json() for k in kills]) == unordered(case["expected"]["forced_kills"])


def test_kills_follow_their_definition_with_passes_and_three_players():
    lengths = set()
    for seed in range(50):
        game = odd_endgame(Random(seed), 4, 2 + seed % 2, longest=7)
        depth = 3 if seed < 16 else 2
        kills = forced_kills(game, depth, Budget())
        assert kills == sorted(plain_kills(game, depth))
        lengths |= {kill.turns for kill in kills}
    assert lengths >= {1, 2}


def test_a_short_budget_gives_some_of_the_kills_and_no_others():
    game, budget = load_game(cases("forced_kills")[4]["game"]), Budget(600)
    some, every = forced_kills(game, 3, budget), forced_kills(game, 3, Budget())
    assert budget.exhausted
    assert some
    assert set(some) <= set(every)


def test_a_finished_game_has_no_kills():
    *_, game = casual_game(Random(1))
    assert forced_kills(game, 2, Budget()) == []
