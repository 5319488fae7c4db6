from random import Random

import pytest
from positions import any_symmetry
from samples import ROOT, cases, unordered

from hexsolve import BadRequest, Game, analyze, load
from hexsolve.analysis.greedy import casual_position

MIDDLE = ROOT / "examples" / "middle.json"


@pytest.mark.parametrize("case", cases("positions"))
def test_known_positions(case):
    found = analyze(load(case["game"]), only="blocks,ceiling").to_json()
    expected = dict(case["expected"])
    found["moves"] = [{"at": move["at"], "face": move["face"]} for move in found["moves"]]
    for colour, player in expected.pop("players").items():
        mine = found["players"][colour]
        assert (mine["hexagons"], mine["bonus"]) == (player["hexagons"], player["bonus"])
        assert mine["ceiling"]["low"] == mine["ceiling"]["high"]
        assert (
            player["ceiling"]["at_least"] <= mine["ceiling"]["low"] <= player["ceiling"]["at_most"]
        )
    assert unordered({key: found[key] for key in expected}) == unordered(expected)


def exact_results(game):
    found = analyze(game)
    maxima = [found.ceiling, found.max_hexagons]
    ranges = [(part[c].low, part[c].high) for part in maxima for c in game.players]
    assert all(low == high for low, high in ranges)
    return (
        ranges,
        sorted(move[1:] for move in found.moves),
        sorted(len(threat.blocks) for threat in found.threats),
        sorted(cell.reason for cell in found.dead_cells),
        (len(found.dead_hexagons), len(found.shut_outs), found.best.value),
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_symmetry_changes_no_exact_result(seed):
    game = casual_position(Random(seed), 1 + seed, 3 - seed % 2)
    assert exact_results(any_symmetry(seed).game(game)) == exact_results(game)


def test_parts_and_colour():
    found = analyze(load(MIDDLE), only=["max"], colour="blue").to_json()
    assert "threats" not in found
    assert {"max_hexagons", "ceiling"} & found["players"]["blue"].keys() == {"max_hexagons"}
    assert "max_hexagons" not in found["players"]["white"]


def test_no_time_still_gives_true_ranges_and_says_so():
    game = load(MIDDLE)
    hurried, settled = analyze(game, time_limit=0), analyze(game)
    assert (hurried.timed_out, settled.timed_out) == (True, False)
    for colour, found in hurried.max_hexagons.items():
        assert found.low < settled.max_hexagons[colour].low <= found.high


@pytest.mark.parametrize(
    "options", [{"only": "sate"}, {"colour": "white"}, {"depth": 0}, {"time_limit": float("nan")}]
)
def test_bad_options(options):
    with pytest.raises(BadRequest):
        analyze(Game.new(), **options)
