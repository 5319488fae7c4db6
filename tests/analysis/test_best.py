from dataclasses import replace
from random import Random

import pytest
from minimax import final_value, move_values, odd_endgame
from positions import any_symmetry
from samples import cases, unordered

from hexsolve.analysis import best as module
from hexsolve.analysis.advice import best
from hexsolve.analysis.best import deepening, search_best
from hexsolve.analysis.greedy import casual_game, casual_position
from hexsolve.analysis.levels import LEVELS, engine_move
from hexsolve.analysis.value import PointsValue, Value, thread_count
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import PASS, Game
from hexsolve.game.tiles import is_solid
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest, IllegalMove, SolverFault


@pytest.mark.parametrize("case", cases("endgames"))
def test_every_move_has_its_known_value(case):
    moves = best(load_game(case["game"]), all_moves=True).to_json()["moves"]
    assert all(move["exact"] for move in moves)
    values = [{key: move[key] for key in ("at", "face", "value")} for move in moves]
    assert unordered(values) == unordered(case["expected"]["moves"])


def test_values_equal_plain_minimax():
    met = set()
    for seed in range(50):
        players, tiles = 2 + seed % 2, 4 if seed < 6 else 3
        game = odd_endgame(Random(seed), tiles, players, longest=5 if tiles == 4 else 14)
        result, values = best(game, all_moves=True), move_values(game)
        assert {move.tile: move.value for move in result.moves} == values
        assert result.exact
        assert result.value == values[result.move] == max(values.values())
        end = game.position(game.to_move).play_all(result.line)
        assert end.over
        assert final_value(end, game.to_move) == result.value
        tiles = [move for move in result.line if move != PASS]
        met |= {result.outcome, "pass" * (PASS in result.line)}
        met |= {"solid" for tile in tiles if is_solid(tile.face)}
    assert met >= {"win", "draw", "loss", "pass", "solid"}


def test_a_bonus_breaks_a_tie():
    endgames = (odd_endgame(Random(seed), 3, 2, longest=20) for seed in range(2000))
    game = next(game for game in endgames if best(game).value in ((0, 1), (0, -1)))
    result = best(game)
    assert result.value == max(move_values(game).values())
    assert result.outcome == ("win" if result.value.bonus > 0 else "loss")


@pytest.mark.parametrize("seed", range(4))
def test_turning_and_recolouring_change_no_value(seed):
    game = casual_position(Random(seed), 9)
    assert best(any_symmetry(seed).game(game)).value == best(game).value


@pytest.mark.parametrize("nodes", [0, 600, 3000, 10_000, 30_000])
def test_whatever_is_claimed_on_a_small_budget_is_true(nodes):
    game = casual_position(Random(7), 9)
    truth = {move.tile: move for move in search_best(game, Budget(), all_moves=True).moves}
    top = max(truth.values(), key=lambda move: move.value)
    result = search_best(game, Budget(nodes), all_moves=True)
    assert result == search_best(game, Budget(nodes), all_moves=True)
    assert not result.timed_out
    assert result.line[0] == result.move
    assert result.outcome in ("unknown", top.outcome)
    assert not result.exact or result.value == top.value == truth[result.move].value
    assert result.outcome != "win" or truth[result.move].outcome == "win"
    for move in result.moves:
        assert move.outcome in ("unknown", truth[move.tile].outcome)
        assert not move.exact or move.value == truth[move.tile].value


def test_with_no_time_there_is_still_a_move_marked_as_an_estimate():
    result = best(Game.new(), time_limit=0)
    assert result.move in Game.new().legal_moves()
    assert (result.exact, result.outcome, result.timed_out) == (False, "unknown", True)


def test_a_finished_game_has_no_move():
    *_, game = casual_game(Random(1))
    document = best(game, all_moves=True).to_json()
    assert [document[key] for key in ("to_move", "move", "value")] == [None] * 3
    assert document["line"] == document["moves"] == []


def test_the_rules_refuse_a_line_that_does_not_bear_out_the_value(monkeypatch):
    def cut_short(_, option):
        option.line = [option.tile]
        return option.line

    monkeypatch.setattr(module.Engine, "proved_line", cut_short)
    with pytest.raises(SolverFault):
        best(casual_position(Random(1), 4))


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_plays_legally_and_repeatably(level):
    game = casual_position(Random(3), 7, 3)
    move = engine_move(game, level, Random(1))
    assert move in game.legal_moves()
    assert move == engine_move(game, level, Random(1))


def test_points_scoring_equals_plain_minimax_with_and_without_a_bonus():
    bonuses = 0
    for seed in range(2000):
        game = odd_endgame(Random(seed), 2, 2 + seed % 2, longest=20)
        by_points = replace(game, scoring="points")
        if seed > 3 and not best(by_points).value.bonus:
            continue
        result = best(by_points, all_moves=True)
        assert {move.tile: move.value.points for move in result.moves} == move_values(by_points)
        end = by_points.position(game.to_move).play_all(result.line)
        assert Value.of(end, game.to_move) == result.value
        assert result.to_json()["value"]["points"] == result.value.points == result.value.lead
        bonuses += result.value.bonus != 0
        if bonuses == 3:
            break
    assert bonuses == 3


def test_values_by_points_are_ordered_by_points_alone():
    assert PointsValue(0, 1) >= PointsValue(1, 0) >= PointsValue(0, 1) > PointsValue(1, -1)
    assert str(PointsValue(1, -1)) == "level on points"
    assert str(PointsValue(-1, -1)) == "2 points behind"


def test_an_asked_move_has_the_value_that_it_has_among_all_moves():
    game = casual_position(Random(7), 7)
    worst = best(game, all_moves=True).moves[-1]
    result = best(game, move=worst.tile)
    assert result.asked == worst
    assert result.asked.value < result.value
    assert result.to_json()["asked"] == worst.to_json()
    with pytest.raises(IllegalMove):
        best(game, move=((40, 40), "RRWWBB"))


@pytest.mark.parametrize("case", cases("endgames"))
def test_deepening_starts_at_once_and_ends_with_the_best_moves_proved(case):
    game = load_game(case["game"])
    first, *_, last = deepening(game, Budget(), top=3)
    assert (first.exact, first.depth) == (False, 1)
    assert [(m.value, m.exact, m.outcome) for m in last.moves] == [
        (m.value, m.exact, m.outcome) for m in best(game, all_moves=True).moves[:3]
    ]


def test_the_chance_is_certain_only_when_the_outcome_is_proved():
    chances = {"win": 1, "draw": 0.5, "loss": 0}
    for move in best(casual_position(Random(7), 7), all_moves=True).moves:
        assert move.chance == chances[move.outcome]
    moves = search_best(casual_position(Random(7), 30), Budget(5000), all_moves=True).moves
    assert 1 > moves[0].chance > moves[-1].chance > 0


def test_threads_default_to_one_without_a_clock_and_are_checked():
    assert thread_count(None, Budget(1000)) == 1
    assert thread_count(3, Budget(1000)) == 3
    for wrong in (0, 2.5, "2"):
        with pytest.raises(BadRequest, match="threads"):
            best(Game.new(), threads=wrong)
