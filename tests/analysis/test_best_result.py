from random import Random

import pytest

from hexsolve.analysis.best_result import best_results, chances, result_of
from hexsolve.analysis.greedy import casual_game, casual_position
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault
from scripts.audit.best_results import close_endgame, exhaustive


@pytest.mark.parametrize("number", range(24))
def test_best_results_equal_exhaustive_search_and_their_lines_reach_them(number):
    game = close_endgame(number, most_tiles=3)
    found = best_results(game)
    assert {colour: each.result for colour, each in found.items()} == exhaustive(game)
    for colour, each in found.items():
        end = game.position().play_all(each.line)
        assert end.over and result_of(end, colour) == each.result


def test_out_of_effort_is_unknown_and_never_a_loss():
    found = best_results(casual_position(Random(1), 40, 3), Budget(0))
    assert {each.result for each in found.values()} <= {"unknown", "win"}
    assert any(each.result == "unknown" for each in found.values())


def test_the_models_bound_confirms_a_loss_and_a_wrong_bound_is_a_fault():
    game = next(g for n in range(40) if "loss" in exhaustive(g := close_endgame(n, 1)).values())
    standing = {colour: game.board.count(colour) for colour in game.players}
    loser = min(standing, key=standing.get)
    assert best_results(game, modelled={loser: 0})[loser].confirmed
    assert not best_results(game)[loser].confirmed
    with pytest.raises(SolverFault):
        best_results(game, modelled=dict.fromkeys(game.players, 0))


@pytest.mark.parametrize("players", [2, 3])
def test_chances_add_up_and_are_nil_for_whoever_cannot_win(players):
    games = list(casual_game(Random(players), players))
    for game in (games[0], games[25], *games[-4:]):
        results = best_results(game)
        shares = chances(game, results=results)
        assert sum(shares.values()) == pytest.approx(1)
        assert all(shares[colour] == 0 for colour in shares if results[colour].result == "loss")
    assert {colour for colour, share in shares.items() if share} == set(game.winners())
