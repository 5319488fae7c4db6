import pytest

import hexsolve
from hexsolve import BadRequest, Game, Pack

STARTER = hexsolve.load("starter")
FIRST = STARTER.find("s1")


def test_tiles_are_taken_as_to_json_gives_them():
    assert hexsolve.check(FIRST, FIRST.to_json()["solution"]).ok
    move = Game.new().legal_moves()[0]
    assert Game.new().play(move.to_json()).laid == (move,)


def test_a_pack_of_one_stands_for_its_puzzle():
    pack = hexsolve.load(FIRST.to_json())
    assert hexsolve.solve(pack).solutions == (FIRST.solution,)
    assert hexsolve.check(pack, FIRST.solution).ok


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: hexsolve.solve(STARTER), "has 14 puzzles"),
        (lambda: hexsolve.solve(Pack(())), "has 0 puzzles"),
        (lambda: hexsolve.solve(FIRST, limit="2"), "1 or more"),
        (lambda: hexsolve.check("starter", []), "expected a puzzle"),
        (lambda: hexsolve.check(FIRST, ["0,2 RBBWWR"]), "a cell and a face"),
        (lambda: hexsolve.generate(exclude="starter"), "expected a puzzle"),
        (lambda: hexsolve.best("game.json"), "expected a game"),
        (lambda: hexsolve.analyze(STARTER), "expected a game"),
        (lambda: hexsolve.analyze(Game.new(), time_limit="3"), "number of seconds"),
        (lambda: hexsolve.analyze(Game.new(), depth="2"), "the depth"),
        (lambda: Game.new().play(((0.5, 0), "RRWWBB")), "a cell and a face"),
        (lambda: Game.new().play({"at": [0, 0]}), "a cell and a face"),
        (lambda: Game.new().score("green"), "not a colour"),
    ],
)
def test_an_argument_that_makes_no_sense_is_a_bad_request(call, cause):
    with pytest.raises(BadRequest, match=cause):
        call()
