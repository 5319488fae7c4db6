from functools import cache
from random import Random

import pytest

from hexsolve.analysis import review as reviewing
from hexsolve.analysis.best import best
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.review import review, review_move
from hexsolve.game.rules import Game
from hexsolve.game.threats import move_effects, threats
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from hexsolve.support.phrases import spoken


@cache
def careless_ending(seed, scoring="hexagons"):
    rng = Random(seed)
    game = casual_position(rng, 7 - seed % 2 * 2, 2 + seed % 2).position().with_scoring(scoring)
    while not game.over:
        game = game.play(choose(rng, game.legal_moves()))
    return game


@pytest.mark.parametrize(("scoring", "games"), [("hexagons", 24), ("points", 8)])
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
            forced = [threat.blocks for threat in threats(before) if len(threat.blocks) == 1]
            expected = {
                "missed-hexagon": effect.scores < max(e.scores for e in effects.values()),
                "missed-block": any(move.tile not in blocks for blocks in forced),
                "gave-hexagon": effect.gives > 0,
                "result-changed": played.outcome != result.outcome,
                "lost-ground": played.outcome == result.outcome and played.value < result.value,
            }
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
                    assert remark.excused or played.value < result.value
                if remark.code == "missed-hexagon":
                    assert {effects[tile].scores for tile in remark.instead} == {remark.count}
                    assert f"scored {remark.count} hexagon" in remark.message
            met |= codes
    assert met == expected.keys() if scoring == "hexagons" else "lost-ground" in met


def test_an_opening_gets_only_estimates_and_the_same_ones_each_time():
    game = Game.new().play_all([((0, 0), "RRWWBB"), ((-1, 0), "WBBRRW")])
    result = review(game)
    assert result.to_json() == review(game).to_json()
    assert [(m.outlook.exact, m.outlook.outcome) for m in result.moves] == [(False, "unknown")] * 2


def test_with_no_time_the_facts_are_still_told(monkeypatch):
    monkeypatch.setattr(reviewing, "FACT_SECONDS", 60)
    game = careless_ending(0)
    result = review(game, time_limit=0)
    assert result.timed_out
    assert [move.tile for move in result.moves] == list(game.laid)
    facts = {"missed-hexagon", "missed-block", "gave-hexagon"}
    told = [{remark.code for remark in move.remarks} for move in result.moves]
    assert told == [{r.code for r in move.remarks} & facts for move in review(game).moves]
    assert any(told)


@pytest.mark.parametrize("cell", [(0, 0), (3, -7)])
def test_the_first_tile_may_lie_anywhere(cell):
    (move,) = review(Game.new().play((cell, "RRWWBB"))).moves
    assert (move.tile.at, move.remarks) == (cell, ())


def test_the_worst_moves_are_the_mistakes_with_a_changed_result_first_and_then_by_cost():
    longest = 0
    for seed in range(12):
        result = review(careless_ending(seed))
        assert list(result.worst) == list(result.game.players)
        for colour, numbers in result.worst.items():
            own = {m.number: m.mistake for m in result.moves if m.colour == colour and m.mistake}
            assert sorted(numbers) == sorted(own)
            changed = [own[number].code == "result-changed" for number in numbers]
            costs = [own[n].cost for n in numbers if own[n].code == "lost-ground"]
            assert (changed, costs) == (sorted(changed)[::-1], sorted(costs)[::-1])
            longest = max(longest, len(numbers))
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


def test_one_move_is_judged_as_the_review_judges_it():
    game = careless_ending(0)
    for move in review(game).moves:
        assert review_move(game.at(move.number - 1), move.tile, Budget(10**6)) == move


def test_a_clock_that_leaves_no_time_even_for_facts_says_so(monkeypatch):
    monkeypatch.setattr(reviewing, "FACT_SECONDS", 0)
    game = careless_ending(0)
    result = review(game, time_limit=0)
    assert result.to_json()["skipped"] == len(result.moves) == len(game.laid)
    assert not any(move.remarks for move in result.moves)
    assert "were not examined" in result.caveats[-1]
