"""Game files: positions and records, with hands stated or assumed."""

from random import Random

import pytest
from files import fault, faults, tile
from samples import cases

from hexsolve.analysis.greedy import casual_game
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import PASS, Game, move_json
from hexsolve.game.tiles import Supply
from hexsolve.support.errors import IllegalMove

OPENING = [tile(0, 0, "RRWWBB"), tile(-1, 0, "BBRRWW")]


def game(**more):
    return {"players": [{"colour": "red"}, {"colour": "blue"}]} | more


def holding(red, blue, **more):
    return {"players": [{"colour": "red", "hand": red}, {"colour": "blue", "hand": blue}]} | more


def finished(seed):
    *_, last = casual_game(Random(seed), 2 + seed % 2)
    return last


def test_the_least_that_a_file_can_say():
    loaded = load_game(game())
    assert loaded == Game.new("red", "blue")
    assert loaded.assumptions == (
        "The hands are not stated: each player is assumed to have been dealt 12 RWB + 12 RBW "
        "and their solid.",
    )


def test_samples_load_as_stated_with_nothing_assumed():
    for case in cases("positions") + cases("endgames"):
        loaded = load_game(case["game"])
        assert loaded.assumptions == ()
        assert loaded.to_json() | {"moves": None} == case["game"] | {"moves": None}
        tiles = [move for move in case["game"].get("moves", ()) if move != PASS]
        assert list(map(move_json, loaded.laid)) == tiles


def test_a_board_counts_as_laid_in_turn():
    loaded = load_game(game(board=OPENING[:1]))
    assert loaded.to_move == "blue"
    assert loaded.hands == (Supply.hand("red", 11, 12), Supply.hand("blue", 12, 12))
    assert len(loaded.assumptions) == 3


def test_the_turns_of_a_board_run_up_to_the_stated_mover():
    loaded = load_game(game(board=OPENING[:1], to_move="red"))
    assert loaded.hands == (Supply.hand("red", 12, 12), Supply.hand("blue", 11, 12))


def test_a_solid_was_laid_by_its_owner_wherever_it_is_listed():
    loaded = load_game(game(board=[tile(-1, 0, "BBBBBB"), OPENING[0]]))
    assert loaded.hands == (Supply.hand("red", 11, 12), Supply.hand("blue", 12, 12, solid=0))


def test_hands_and_turn_are_those_before_the_moves():
    loaded = load_game(
        holding({"RWB": 1}, {"RWB": 2}, board=OPENING[:1], to_move="blue", moves=OPENING[1:])
    )
    assert loaded.hands == (Supply(RWB=1), Supply(RWB=1))
    assert loaded.start.to_move == "blue"


@pytest.mark.parametrize("seed", range(8))
def test_any_real_game_loads_without_hands_or_passes(seed):
    real = finished(seed)
    for moves in (real.moves, real.laid):
        loaded = load_game({"players": real.players, "moves": list(map(move_json, moves))})
        assert loaded.board == real.board
        assert loaded.tiles_left == real.tiles_left
    position = load_game({"players": real.players, "board": real.position().to_json()["board"]})
    assert position.tiles_left == real.tiles_left


@pytest.mark.parametrize("seed", [0, 2, 4, 6])
def test_no_more_even_deal_fits_the_record(seed):
    real = finished(seed)
    first, second = real.players
    loaded = load_game({"players": real.players, "moves": list(map(move_json, real.laid))})
    off = abs(loaded.start.hands[0].RWB - 12)
    assert off <= abs(real.start.hands[0].RWB - 12)
    for rwb in range(12 - off + 1, 12 + off):
        hands = (Supply.hand(first, rwb, 24 - rwb), Supply.hand(second, 24 - rwb, rwb))
        with pytest.raises(IllegalMove):
            Game(real.players, hands).play_all(real.laid)


def test_a_record_may_show_that_the_box_is_split_otherwise():
    real = Game(("red", "blue"), (Supply(RWB=24), Supply(RWB=24)))
    for _ in range(26):
        real = real.play(real.legal_moves()[-1])
    moves = list(map(move_json, real.laid))
    loaded = load_game(game(moves=moves))
    assert loaded.assumptions[0] == "The tiles in the file need a box of 26 RWB + 22 RBW."
    assert "move 25" in fault(game(moves=moves, box={"RWB": 24, "RBW": 24}))


def test_a_box_replaces_the_usual_one():
    loaded = load_game(game(box={"RWB": 5, "RBW": 2}))
    assert [hand.multicolour for hand in loaded.hands] == [4, 3]
    assert loaded.tiles_left == Supply(5, 2, R=1, B=1)
    assert load_game(holding({"RWB": 50}, {}, box={"RWB": 30, "RBW": 20})).hands[0].RWB == 50


def test_stated_hands_are_held_only_to_the_total():
    assert load_game(holding({"RWB": 40}, {"RWB": 8})).tiles_left == Supply(RWB=48)
    assert load_game(holding({}, {})).over


def test_a_forced_pass_may_be_written_or_left_out():
    hands = ({}, {"RWB": 1})
    with_pass = load_game(holding(*hands, moves=["Pass", OPENING[0]]))
    assert with_pass.moves == load_game(holding(*hands, moves=OPENING[:1])).moves
    assert with_pass.moves[0] == PASS


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (
            tile(1, 0, "RRBBWW"),
            "move 2, [1,0]: its west side is white but the tile at [0,0] is red there",
        ),
        (tile(0, 0, "RRWWBB"), "move 2, [0,0]: there is already a tile in that cell"),
        (tile(5, 5, "RRWWBB"), "move 2, [5,5]: it touches no tile"),
        (tile(1, 0, "WWBBRR"), "move 2, [1,0]: it is blue's move, but none of its touching"),
        (tile(1, 0, "RRRRRR"), "move 2, [1,0]: it is blue's move, and blue holds no red solid"),
        ("pass", "move 2, pass: blue may not pass while there is a move"),
    ],
)
def test_an_illegal_record_names_the_move_its_cell_and_the_rule(move, expected):
    assert fault(game(moves=[OPENING[0], move])).startswith(f"moves[1]: {expected}")


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ({"players": ["red"]}, "two or three players, not 1"),
        ({"players": ["red", "rouge"]}, "players[1]: each player needs a colour"),
        (
            {"players": [{"colour": "red", "hand": {}}, "white", "blue"]},
            "players[1]: with three players, give all hands or none",
        ),
        (holding({"solid": 2}, {}), "only one solid"),
        (holding({"RWB": 24}, {"RBW": 24}, board=OPENING[:1]), "have 25 RWB + 24 RBW tiles"),
        (holding({"solid": 1}, {}, board=[tile(0, 0, "RRRRRR")]), "is also in a hand"),
        (game(board=[tile(0, 0, "WWWWWW")]), "nobody plays its colour"),
        (game(board=[tile(0, 0, "RRRRRR"), tile(1, 0, "RRRRRR")]), "the second on the table"),
        (game(board=OPENING, box={"RWB": 1, "RBW": 9}), "box: the table and the hands have 2 RWB"),
        (game(to_move="white"), "white is not one of the players"),
        (game(board=[OPENING[0], tile(3, 0, "RRWWBB")]), "board[1]: the table is in 2 pieces"),
        (game(board=[OPENING[0], tile(1, 0, "RRWWBB")]), "board[1]: the tile at [1,0] does not"),
        (game(moves=[tile(0, 0, "RRRRRR")]), "move 1, [0,0]: the first tile must be multicolour"),
    ],
)
def test_a_position_that_cannot_be(document, expected):
    assert expected in fault(document)


def test_every_mismatch_of_a_board_is_listed_once():
    row = [tile(q, 0, "RRWWBB") for q in range(4)]
    assert len(faults(game(board=row))) == 3
