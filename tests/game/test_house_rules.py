"""Points scoring, a file with one hand, and the deals that fit a file with none."""

from random import Random

import pytest
from samples import ROOT

from hexsolve import BadFile, BadRequest, Game, load
from hexsolve.analysis.greedy import casual_game, casual_position
from hexsolve.formats.json.games import continued
from hexsolve.game.assumed_deal import fitting_hands, redealt
from hexsolve.game.dealing import split


def without_hands(game):
    return load({"players": list(game.players), "moves": [tile.to_json() for tile in game.laid]})


def test_the_scoring_rule_decides_the_winner_and_is_kept_in_the_file():
    games = (list(casual_game(Random(seed)))[-1] for seed in range(200))
    game = next(game for game in games if game.winners() != game.winners(by_points=True))
    by_points = game.with_scoring("points")
    assert by_points.winners() == game.winners(by_points=True)
    assert by_points.winners(by_points=False) == game.winners()
    assert "scoring" not in game.to_json()
    assert load(by_points.to_json()) == by_points != game
    assert by_points.at(3).scoring == by_points.position().scoring == "points"


def test_an_unknown_scoring_rule_is_refused():
    with pytest.raises(BadFile, match='did you mean "points"'):
        load({"players": ["red", "blue"], "scoring": "point"})
    with pytest.raises(BadRequest, match="hexagons or points"):
        Game.new().with_scoring("goals")


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("as_board", [False, True])
@pytest.mark.parametrize("left", [3, 45])
def test_the_other_hand_is_what_the_box_leaves(seat, as_board, left):
    game = casual_position(Random(left), left)
    document = (game.position() if as_board else game).to_json()
    del document["players"][seat]["hand"]
    loaded = load(document)
    assert (loaded, loaded.guessed_from) == (game, None)
    assert f"{game.players[seat].capitalize()}'s hand is not stated" in loaded.assumptions[0]


def test_one_hand_that_the_box_cannot_give_is_refused():
    with pytest.raises(BadFile, match="hands have 25 RWB"):
        load({"players": [{"colour": "red", "hand": {"RWB": 25}}, "blue"]})


def test_the_deals_that_fit_are_those_under_which_the_rules_allow_the_record():
    true = casual_position(Random(5), 9)
    guessed = without_hands(true)
    legal = []
    for rwb in range(25):
        hands = split(true.players, [rwb, 24 - rwb])
        if redealt(guessed, hands) is not None:
            legal.append(hands)
    assert sorted(fitting_hands(guessed)) == sorted(legal)
    assert 1 < len(legal) < 10
    assert redealt(guessed, true.start.hands) == true
    assert redealt(guessed.at(20).position(), true.start.hands) == true.at(20)
    assert fitting_hands(guessed.at(20)) == fitting_hands(guessed)


def test_a_whole_record_leaves_one_deal():
    game = load(ROOT / "examples" / "finished.json")
    assert fitting_hands(without_hands(game)) == [game.start.hands]


def test_a_continued_file_keeps_its_notes_and_leaves_the_hands_out():
    first = {"at": [0, 0], "face": "RRWWBB", "comment": "as ever"}
    source = {"players": [{"colour": "red"}, {"colour": "blue"}], "moves": [first]}
    game = load(source).with_scoring("points").play(((-1, 0), "WBBRRW"))
    moves = [first, {"at": [-1, 0], "face": "WBBRRW"}]
    assert continued(source, game) == source | {"scoring": "points", "moves": moves}


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.at("2"),
        lambda game: game.at(0.0),
        lambda game: game.at(None),
        lambda game: game.play_all(3),
        lambda game: game.play(None),
        lambda game: game.legal_moves(0),
        lambda game: game.hand(["red"]),
        lambda game: game.position(1),
        lambda game: game.new(["red"], ["blue"]),
    ],
)
def test_a_wrong_argument_is_a_bad_request(call):
    with pytest.raises(BadRequest):
        call(Game.new())
