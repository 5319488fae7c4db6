from functools import cache
from random import Random

import pytest

from hexsolve.analysis.best import best
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.review import review
from hexsolve.game.rules import Game
from hexsolve.game.threats import move_effects, threats
from hexsolve.support.chance import choose


@cache
def careless_ending(seed):
    rng = Random(seed)
    game = casual_position(rng, 7 - seed % 2 * 2, 2 + seed % 2).position()
    while not game.over:
        game = game.play(choose(rng, game.legal_moves()))
    return game


def test_remarks_agree_with_the_rules_and_with_best():
    met = set()
    for seed in range(24):
        game = careless_ending(seed)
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
            assert move.outlook == (played.value, True, played.outcome)
            assert move.score == {c: game.at(move.number).score(c) for c in game.players}
            for remark in move.remarks:
                assert remark.proved
                if remark.code in ("result-changed", "lost-ground"):
                    assert values[remark.better[0]].value == result.value
            met |= codes
    assert met == expected.keys()


def test_an_opening_gets_only_estimates_and_the_same_ones_each_time():
    game = Game.new().play_all([((0, 0), "RRWWBB"), ((-1, 0), "WBBRRW")])
    result = review(game)
    assert result.to_json() == review(game).to_json()
    assert [(m.outlook.exact, m.outlook.outcome) for m in result.moves] == [(False, "unknown")] * 2


def test_with_no_time_the_facts_are_still_told():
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
