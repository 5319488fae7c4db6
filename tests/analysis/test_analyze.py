from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from positions import any_symmetry
from samples import ROOT, cases, unordered

from hexsolve import BadRequest, Game, SolverFault, analyze, best, load
from hexsolve.analysis.confirmation import confirm_results
from hexsolve.analysis.greedy import casual_position
from hexsolve.model.methods import AUTO
from hexsolve.support.budget import Budget

MIDDLE = ROOT / "examples" / "middle.json"


@pytest.mark.parametrize("case", cases("positions"))
def test_known_positions(case):
    found = analyze(load(case["game"]), only="blocks,ceiling").to_json()
    expected = dict(case["expected"])
    assert all(threat.pop("confirmed") for threat in found["threats"])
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
    found = analyze(game, solver="search")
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
    "options",
    [
        {"only": "sate"},
        {"only": 3},
        {"only": [3]},
        {"solver": "magic"},
        {"colour": "white"},
        {"depth": 0},
        {"time_limit": float("nan")},
    ],
)
def test_bad_options(options):
    with pytest.raises(BadRequest):
        analyze(Game.new(), **options)


@pytest.mark.parametrize("seed", range(6))
def test_the_promising_moves_of_an_endgame_are_those_of_best(seed):
    game = casual_position(Random(seed), 4 + seed % 4, 2 + seed % 2)
    found, truth = analyze(game, solver="search"), best(game, all_moves=True)
    values = {move.tile: move.value for move in truth.moves}
    assert found.promising[0].tile == found.best.move == best(game).move
    assert all(move.value == values[move.tile] for move in found.promising if move.exact)
    ranked = [move.value for move in found.promising]
    assert ranked == sorted(ranked, reverse=True)
    assert {"best", "estimate"} & found.to_json().keys() == {"best"}


def test_best_alone_gives_the_estimate_of_best(monkeypatch):
    monkeypatch.setattr("hexsolve.analysis.best.ESTIMATE_NODES", 200_000)
    game = load(MIDDLE)
    found = analyze(game, only="best").to_json()
    assert "best" not in found
    assert found["estimate"] | {"why": None} == best(game).to_json() | {"why": None}
    assert {key: found["promising"][0][key] for key in ("at", "face")} == found["estimate"]["move"]


@pytest.mark.parametrize("solver", ["auto", "search", "sat"])
def test_each_solver_gives_the_same_answers_and_only_both_together_confirm(solver):
    games = (casual_position(Random(seed), 4) for seed in range(99))
    game = next(game for game in games if analyze(game, only="blocks", solver="search").threats)
    found, plain = analyze(game, solver=solver), analyze(game, solver="search")
    assert found.threats == plain.threats
    for colour in game.players:
        assert found.max_hexagons[colour].high == plain.max_hexagons[colour].low
    document = found.to_json()
    parts = [p[name] for p in document["players"].values() for name in ("ceiling", "max_hexagons")]
    assert {part["confirmed"] for part in parts + document["threats"]} == {solver == "auto"}


def test_the_model_confirms_who_cannot_win_and_would_notice_a_wrong_claim():
    by_play = 0
    for seed in range(20):
        game = casual_position(Random(seed), 2 + seed % 2, 2 + seed // 2 % 2)
        game = game.with_scoring("points" if seed % 5 == 0 else None)
        found = analyze(game, only="result")
        assert sum(found.chances.values()) == pytest.approx(1)
        for colour, each in found.results.items():
            assert each.confirmed == (each.result != "win")
            by_play += each.confirmed
            if each.result == "win" and seed < 4:
                wrong = {colour: replace(each, result="loss")}
                with pytest.raises(SolverFault, match="cannot win by the search") as fault:
                    confirm_results(game, wrong, AUTO, Budget())
                Path(fault.value.file).unlink()
    assert by_play > 10


@pytest.mark.parametrize("seed", range(8))
def test_promising_moves_are_in_the_order_of_their_chances_and_each_has_a_reason(seed):
    game = casual_position(Random(seed), 25 + seed, 3 - seed // 6)
    found = analyze(game, only="best,result", solver="search").to_json()
    chances = [move["chance"] for move in found["promising"]]
    assert chances == sorted(chances, reverse=True)
    for move in found["promising"]:
        assert move["why"]["better"][0] == {"at": move["at"], "face": move["face"]}
        game.play_all(move["why"]["better"])
    assert found["estimate"]["why"] == found["promising"][0]["why"]
    assert {player["best_result"] for player in found["players"].values()} == {"win"}
