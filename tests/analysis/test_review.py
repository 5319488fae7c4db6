from functools import cache
from random import Random

import pytest
from samples import ROOT

from hexsolve import load
from hexsolve.analysis import judging
from hexsolve.analysis.advice import best
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.retries import exercises, retry_verdicts
from hexsolve.analysis.review import review
from hexsolve.game.rules import Game
from hexsolve.game.threats import move_effects, threats
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from hexsolve.support.interrupts import request_stop
from hexsolve.support.phrases import spoken
from scripts.audit.reasons import Claims


@cache
def careless_ending(seed, scoring="hexagons"):
    rng = Random(seed)
    game = casual_position(rng, 7 - seed % 2 * 2, 2 + seed % 2).position().with_scoring(scoring)
    while not game.over:
        game = game.play(choose(rng, game.legal_moves()))
    return game


@pytest.mark.parametrize(("scoring", "games"), [("hexagons", 14), ("points", 4)])
def test_remarks_agree_with_the_rules_and_with_best(scoring, games):
    met = set()
    for seed in range(games):
        game = careless_ending(seed, scoring)
        for move in review(game).moves:
            before = game.at(move.number - 1)
            effects = {effect.tile: effect for effect in move_effects(before)}
            result = best(before, all_moves=True)
            values = {valued.tile: valued for valued in result.moves}
            played, effect = values[move.tile], effects[move.tile]
            worse = played.value < result.value
            forced = [threat.blocks for threat in threats(before) if len(threat.blocks) == 1]
            better = effects[move.why.better[0]] if worse else effect
            expected = {
                "missed-hexagon": effect.scores < better.scores,
                "missed-block": worse and (better.tile,) in forced,
                "gave-hexagon": effect.gives > better.gives,
                "result-changed": played.outcome != result.outcome,
                "lost-ground": played.outcome == result.outcome and worse,
            }
            assert (move.why is not None, bool(move.mark)) == (worse, worse)
            assert not worse or Claims(before, move.why).hold()
            assert worse or move.chance_lost == 0
            assert ("now" in move.outlook_words) == expected["result-changed"]
            codes = {remark.code for remark in move.remarks}
            assert codes == {code for code, due in expected.items() if due}
            assert (move.outlook.exact, move.outlook.outcome) == (True, played.outcome)
            assert played.value <= move.outlook.value <= played.value
            assert move.score == {c: game.at(move.number).score(c) for c in game.players}
            for remark in move.remarks:
                assert remark.proved
                if remark.code in ("result-changed", "lost-ground"):
                    best_moves = {tile for tile in values if values[tile].value >= result.value}
                    assert (set(remark.better), remark.all_better) == (best_moves, True)
                    assert remark.cost == result.value.lead - played.value.lead
                else:
                    assert not remark.better
                if remark.code == "missed-hexagon":
                    assert {effects[tile].scores for tile in remark.instead} == {remark.count}
                    assert f"scored {remark.count} hexagon" in remark.message
            met |= codes
    assert met >= {"lost-ground", "missed-hexagon"}


def test_an_opening_gets_only_estimates_and_the_same_ones_each_time():
    game = Game.new().play_all([((0, 0), "RRWWBB"), ((-1, 0), "WBBRRW")])
    result = review(game)
    assert result.to_json() == review(game).to_json()
    assert [(m.outlook.exact, m.outlook.outcome) for m in result.moves] == [(False, "unknown")] * 2


def test_with_no_time_nothing_is_claimed():
    game = careless_ending(0)
    result = review(game, time_limit=0)
    assert result.timed_out
    assert result.to_json()["skipped"] == len(result.moves) == len(game.laid)
    assert not any(move.remarks or move.outlook.exact for move in result.moves)
    assert "were not examined" in result.caveats[-1]


@pytest.mark.parametrize("cell", [(0, 0), (3, -7)])
def test_the_first_tile_may_lie_anywhere(cell):
    (move,) = review(Game.new().play((cell, "RRWWBB"))).moves
    assert (move.tile.at, move.remarks) == (cell, ())


def test_the_worst_moves_are_ordered_by_chance_and_then_by_cost_and_the_losers_come_first():
    longest = 0
    for seed in range(12):
        result = review(careless_ending(seed))
        for colour, numbers in result.to_json()["worst"].items():
            own = {m.number: m for m in result.moves if m.colour == colour and m.mistake}
            assert sorted(numbers) == sorted(own)
            costs = [(own[n].chance_lost, own[n].mistake.cost) for n in numbers]
            assert costs == sorted(costs, reverse=True)
            longest = max(longest, len(numbers))
        winners = result.game.winners()
        won = [result.moves[number - 1].colour in winners for number in result.turning_points]
        assert won == sorted(won)
        puzzles = [each.move.number for each in exercises(result, None, Budget())]
        assert puzzles == result.turning_points
    assert longest > 1


def test_a_page_gets_the_same_sentence_without_the_coordinates():
    remarks = [
        r for seed in range(6) for m in review(careless_ending(seed)).moves for r in m.remarks
    ]
    assert any(remark.better for remark in remarks)
    for remark in remarks:
        for lang in ("en", "fr"):
            drawn = spoken(remark.message, lang, drawn=True)
            assert "[" not in drawn
            assert remark.to_json(lang)["message"].startswith(drawn)
        assert all(str(tile) in remark.message for tile in (*remark.better, *remark.instead)[:1])


@pytest.fixture
def little_effort(monkeypatch):
    for name in ("PROOF_NODES", "VALUE_NODES", "EQUALS_NODES"):
        monkeypatch.setattr(judging, name, 30_000)
    monkeypatch.setattr(judging, "FIRST_NODES", 4_000)
    monkeypatch.setattr(judging, "ESTIMATE_NODES", 12_000)


def sample(name):
    return load(ROOT / "tests" / "data" / "reviews" / f"{name}.json")


def test_a_review_opens_where_the_game_turned_and_repeats_on_any_threads(little_effort):
    game, calls = sample("thrown-at-15"), []
    result = review(game, threads=3, progress=lambda: calls.append(1))
    first = result.moves[result.turning_points[0] - 1]
    assert (first.colour, first.chance_lost > 0.3) == ("red", True)
    assert first.number == 15
    assert result.to_json() == review(game, threads=1).to_json()
    assert len(calls) == len(game.laid)


def test_a_move_that_lost_nothing_gets_no_remark(little_effort):
    result = review(sample("lost-opening"))
    (winner,) = result.game.winners()
    passed_over = [
        move
        for move in result.moves
        if move.colour == winner
        and any(effect.scores for effect in move_effects(result.game.at(move.number - 1)))
        and not result.game.at(move.number - 1).board.completed_by(move.tile)
    ]
    assert sum(not move.remarks for move in passed_over) >= 10
    assert all(move.mistake.better for move in result.moves if move.remarks)


def test_the_stop_flag_ends_every_thread():
    with pytest.raises(KeyboardInterrupt):
        review(sample("lost-opening"), threads=2, progress=request_stop)


@pytest.mark.parametrize("scoring", ["hexagons", "points"])
def test_a_retry_is_judged_by_the_reviews_own_measure(scoring, monkeypatch):
    monkeypatch.setattr(judging, "EQUALS_NODES", 0)
    marks = set()
    for seed in range(8):
        game = careless_ending(seed, scoring)
        result = review(game)
        for number, verdicts in retry_verdicts(result, threads=2).items():
            truth, mark = best(game.at(number - 1), all_moves=True), result.moves[number - 1].mark
            marks.add(mark)
            for move in truth.moves:
                good = move.outcome == truth.outcome if mark == "??" else move.value >= truth.value
                assert verdicts[move.tile] == ("good" if good else "worse")
    assert marks == {"?", "??"}


def test_a_retry_out_of_time_is_not_judged_and_an_estimate_only_seems():
    result = review(careless_ending(0))
    for number, verdicts in retry_verdicts(result, clock=Budget(seconds=0)).items():
        mistake = result.moves[number - 1].mistake
        assert {tile for tile in verdicts if verdicts[tile] == "good"} == set(mistake.better)
    opening = review(Game.new().play_all([((0, 0), "RRWWBB"), ((-1, 0), "WBBRRW")]))
    verdicts = retry_verdicts(opening)[2]
    assert [str(tile) for tile in verdicts if verdicts[tile] == "seems-good"] == ["[0,-1] RRBBWW"]
    assert set(verdicts.values()) == {"seems-good", "seems-worse"}
