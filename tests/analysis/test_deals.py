"""What is proved on guessed hands says so, and says truly whether other deals bear it out."""

import json
from functools import cache
from random import Random

from hexsolve import analyze, best, load
from hexsolve.analysis.best import search_best
from hexsolve.analysis.deals import deals_of, on_every_deal
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.review import review
from hexsolve.game.dealing import split
from hexsolve.game.rules import Game
from hexsolve.game.tiles import BOX
from hexsolve.support.budget import Budget
from hexsolve.support.errors import IllegalMove
from hexsolve.support.phrases import spoken

SMALL = BOX._replace(RWB=8, RBW=8)


@cache
def unstated(seed, left=5):
    true = casual_position(Random(seed), left, box=SMALL)
    moves = [tile.to_json() for tile in true.laid]
    return {"players": list(true.players), "box": {"RWB": 8, "RBW": 8}, "moves": moves}


def checked(game, nodes=10**6):
    return on_every_deal(game, search_best(game, Budget(nodes)), Budget(nodes))


def stated_in_every_way(game):
    for rwb in range(9):
        try:
            hands = split(game.players, [rwb, 8 - rwb], SMALL)
            yield Game(game.players, hands).play_all(game.laid)
        except IllegalMove:
            continue


def test_the_verdict_on_all_deals_is_that_of_solving_each():
    met = set()
    for seed in range(30):
        game = load(unstated(seed))
        found, games = checked(game), list(stated_in_every_way(game))
        outcomes, values = [], []
        for other in games:
            each = best(other, all_moves=True)
            move = next((move for move in each.moves if move.tile == found.move), None)
            alike = move is not None and other.to_move == game.to_move
            outcomes.append(other.to_move == game.to_move and each.outcome == found.outcome)
            values.append(alike and each.value == move.value == found.value)
            assert each.assumed_deal is None
        expected = {
            "deals": len(games),
            "holds_for_all": all(values),
            "outcome_holds_for_all": all(outcomes),
        }
        assert found.to_json()["assumed_deal"] == expected
        assert spoken(found.assumed_deal.message, "fr").startswith("La donne est supposée")
        met.add((len(games) > 1, all(values)))
    assert met == {(False, True), (True, True), (True, False)}


def test_out_of_effort_is_unknown_and_an_estimate_claims_nothing():
    games = (load(unstated(seed)) for seed in range(30))
    game = next(g for g in games if deals_of(g).others and checked(g).assumed_deal.holds_for_all)
    check = on_every_deal(game, best(game), Budget(0)).assumed_deal
    assert (check.holds_for_all, check.scope) == (None, "on the assumed deal")
    assert checked(load({"players": ["red", "blue"]}), 1000).assumed_deal is None


def test_too_many_deals_are_only_counted():
    assert deals_of(load({"players": ["red", "white", "blue"]})) == (217, None)
    huge = {"players": ["red", "white", "blue"], "box": {"RWB": 60, "RBW": 60}}
    assert deals_of(load(huge)) == (None, None)


@cache
def doubtful():
    documents = map(unstated, range(30))
    return next(each for each in documents if not checked(load(each)).assumed_deal.holds_for_all)


def test_every_output_says_so_beside_the_claim(cli):
    text = json.dumps(doubtful())
    assert "Proved on the assumed deal: " in cli("best", "-", input=text).stdout
    assert "(proved on the assumed deal)" in " ".join(
        cli("analyze", "-", "--only", "best", input=text).stdout.split()
    )
    found = analyze(load(doubtful()), only="best").to_json()
    assert (found["hands_assumed"], found["best"]["assumed_deal"]["holds_for_all"]) == (True, False)


def test_a_review_says_so_of_each_proof():
    game = load(doubtful())
    result = review(game.at(10).position().play_all(game.laid[10:]))
    proved = [move for move in result.moves if move.outlook.outcome != "unknown"]
    assert proved
    for move in proved:
        assert move.to_json()["assumed_deal"]["deals"] == deals_of(game).total
        assert "The deal is assumed" in move.outlook_words
        for remark in move.remarks:
            assert ("assumed deal" in remark.message) == (not move.assumed_deal.holds_for_all)
