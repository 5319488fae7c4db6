from random import Random

import pytest
from positions import exhaustive_max, odd_position
from samples import cases

from hexsolve import Game, load
from hexsolve.analysis.ceiling import ceiling
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.max_hexagons import max_hexagons, narrow
from hexsolve.kernel import compiled
from hexsolve.kernel.maximum.beam_search import BeamSearch
from hexsolve.kernel.maximum.colour_bound import ColourBound
from hexsolve.kernel.maximum.guided_search import GuidedSearch
from hexsolve.kernel.maximum.turn_free_proof import TurnFreeProof
from hexsolve.support.budget import Budget
from scripts.bench.commands import own_games


def exact(game, colour):
    found = max_hexagons(game, colour, Budget())
    end = game.play_all(found.line)
    assert end.over
    assert end.board.count(colour) == found.low == found.high
    return found.low


@pytest.mark.parametrize("case", cases("endgames"))
def test_known_endgames(case):
    game, expected = load(case["game"]), case["expected"]["max_hexagons"]
    found = {colour: exact(game, colour) for colour in game.players}
    assert {colour: found[colour] for colour in expected} == expected


@pytest.mark.parametrize("seed", range(16))
def test_equals_exhaustive_search(seed):
    game = odd_position(seed, 2 + seed, 4 if seed < 6 else 3)
    assert {colour: exact(game, colour) for colour in game.players} == exhaustive_max(game)


@pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")
@pytest.mark.parametrize(
    ("players", "number", "laid", "closes"),
    [(2, 16, 26, False), (2, 16, 31, True), (3, 6, 11, True)],
)
def test_a_second_thread_changes_no_range_line_or_count(players, number, laid, closes):
    game = own_games(players)[number].at(laid).position()
    highs = {c: ceiling(game.board, c, game.tiles_left, Budget()).high for c in game.players}
    one, two = Budget(2_000_000), Budget(2_000_000)
    alone = list(narrow(game, highs, one, threads=1))
    assert list(narrow(game, highs, two, threads=2)) == alone
    assert one.spent == two.spent > 500_000
    assert all(found.low == found.high for found in alone[-1].values()) == closes


@pytest.mark.parametrize("seed", range(150))
def test_the_quick_bound_is_never_below_the_ceiling(seed):
    game = odd_position(seed, seed % 25, 1 + seed % 17)
    for colour in game.players:
        reached = ceiling(game.board, colour, game.tiles_left, Budget()).low
        assert ColourBound(game, colour).bound() >= reached


@pytest.mark.parametrize("seed", range(60))
def test_supports_never_rule_out_a_real_line(seed):
    game = odd_position(seed, 1 + seed % 20, 4 + seed % 5)
    for colour in game.players:
        lines = BeamSearch(game, colour, 99)
        lines.sweep(200, Budget())
        assert TurnFreeProof(game, colour).allows(lines.low, Budget()) is True


@pytest.mark.parametrize("seed", range(14))
def test_the_guided_search_reaches_what_a_beam_does_and_no_more_than_it_proves(seed):
    game = casual_position(Random(seed), 5 + seed % 7, 2 + seed % 2)
    for colour in game.players:
        beam, guided = BeamSearch(game, colour, 99), GuidedSearch(game, colour)
        beam.sweep(200, Budget())
        assert guided.reaches(beam.low, Budget()) is True
        assert game.play_all(map(guided.decode, guided.line)).board.count(colour) >= beam.low
        assert guided.reaches(beam.high + 1, Budget()) is False


def test_the_guided_search_refutes_what_only_the_turns_forbid():
    game = casual_position(Random("dev 1 10 3"), 10, 3)
    guided = GuidedSearch(game, "blue")
    assert (guided.allows(7, Budget()), guided.reaches(7, Budget())) == (True, False)
    assert guided.reaches(7, Budget()) is False
    assert GuidedSearch(game, "blue").reaches(7, Budget(steps=1)) is None


def test_the_guided_search_starts_from_an_empty_table():
    game = load({"players": ["red", "blue"], "box": {"RWB": 3, "RBW": 3}})
    beam, guided = BeamSearch(game, "red", 99), GuidedSearch(game, "red")
    beam.sweep(5000, Budget())
    assert beam.low == beam.high > 0
    assert [guided.reaches(beam.low + more, Budget()) for more in (0, 1)] == [True, False]


def test_supports_see_that_a_rival_cannot_finish_my_hexagon():
    players = [{"colour": "red", "hand": {}}, {"colour": "blue", "hand": {"RWB": 2}}]
    game = load({"players": players, "board": [{"at": [0, 0], "face": "RRWWBB"}]})
    assert ColourBound(game, "red").bound() == 1
    assert TurnFreeProof(game, "red").allows(1, Budget()) is False


@pytest.mark.parametrize("players", [("red", "blue"), ("white", "blue", "red")])
def test_seventeen_can_be_reached_from_the_empty_table(players):
    assert exact(Game.new(*players), "red") == 17


def test_out_of_effort_gives_a_range_that_holds_the_truth():
    game = casual_position(Random(3), 30)
    colour = game.players[0]
    found = max_hexagons(game, colour, Budget(steps=1))
    assert found.low < exact(game, colour) <= found.high
