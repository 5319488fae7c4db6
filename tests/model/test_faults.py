"""Break one side on purpose: the other objects, and names a file that shows the fault again."""

import json
import tempfile
from dataclasses import replace

import pytest
from positions import odd_position
from samples import ROOT

from hexsolve import SolverFault, analyze, load, solve
from hexsolve.analysis import ceiling, confirmation
from hexsolve.analysis.max_hexagons import max_hexagons
from hexsolve.game import threats
from hexsolve.model import moves
from hexsolve.model.ceiling import Costs
from hexsolve.model.formula import FALSE, TRUE
from hexsolve.model.layout import Layout
from hexsolve.model.methods import AUTO
from hexsolve.model.play import Play
from hexsolve.model.window import Window
from hexsolve.puzzles.kind import Solutions, kind_named
from hexsolve.support.budget import Budget

KINDS = ["complete", "fill", "block"]
MIDDLE = load(ROOT / "examples" / "middle.json")


@pytest.fixture(autouse=True)
def own_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def objects(call, subject, match):
    with pytest.raises(SolverFault, match=match) as caught:
        call(subject)
    with pytest.raises(SolverFault, match=match):
        call(load(caught.value.file))


def a_threat():
    games = (odd_position(seed, 12, 8) for seed in range(99))
    return next(g for g in games if any(threat.blocks for threat in threats.threats(g)))


@pytest.mark.parametrize("kind", KINDS)
def test_a_search_that_misses_a_solution(kind, monkeypatch):
    puzzle = load(kind).puzzles[0]
    assert solve(puzzle).confirmed
    monkeypatch.setattr(kind_named(kind).solver, "solutions", lambda *_: Solutions((), True))
    objects(solve, puzzle, "the search missed")
    assert solve(puzzle, solver="sat").unique


@pytest.mark.parametrize("kind", KINDS)
def test_a_model_that_misses_a_solution(kind, monkeypatch):
    monkeypatch.setattr(Layout, "require", lambda self, _: self.formula.add([]))
    objects(solve, load(kind).puzzles[0], "the model rejects")
    assert solve(load(kind).puzzles[0], solver="search").unique


def test_a_model_that_forgets_the_goal(monkeypatch):
    monkeypatch.setattr(Window, "make_hexagons", lambda *_: None)
    puzzle = load("complete").puzzles[0]
    objects(solve, puzzle, "disagree")
    objects(lambda p: solve(p, solver="sat"), puzzle, "the rules reject")


def test_no_puzzle_in_doubt_is_written(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(Window, "make_hexagons", lambda *_: None)
    out = tmp_path / "pack.json"
    result = cli("generate", "--difficulty", "easy", "--count", 1, "--seed", 1, "-o", out)
    assert result.exit_code == 1
    assert "hexsolve-fault-" in result.stderr
    assert not out.exists()


def test_the_audit_reports_a_fault_as_an_error(cli, monkeypatch):
    monkeypatch.setattr(moves, "_spoils", lambda *_: TRUE)
    result = cli("verify", "block", "--json")
    assert result.exit_code == 1
    assert load(json.loads(result.stdout)["error"]["file"]).puzzles[0].kind == "block"


def blocks(game):
    return analyze(game, only="blocks")


def test_rules_code_that_misses_a_block(monkeypatch):
    game, sound = a_threat(), threats.threats
    monkeypatch.setattr(threats, "threats", lambda g: [t._replace(blocks=()) for t in sound(g)])
    objects(blocks, game, "disagree on .* threat")


def test_a_model_that_misses_a_block(monkeypatch):
    monkeypatch.setattr(moves, "_spoils", lambda *_: FALSE)
    objects(blocks, a_threat(), "disagree on .* threat")


def ceilings(game):
    return analyze(game, only="ceiling")


def test_a_packing_that_falls_short(monkeypatch):
    sound = ceiling._best_plan
    monkeypatch.setattr(ceiling, "_build", lambda *_: ())
    monkeypatch.setattr(ceiling, "_best_plan", lambda *args: sound(*args)._replace(new=0))
    objects(ceilings, MIDDLE, "by the search and")


@pytest.mark.parametrize("error", [-1, 1])
def test_a_model_that_miscounts_the_ceiling(error, monkeypatch):
    sound = Costs._total
    monkeypatch.setattr(Costs, "_total", lambda *args: sound(*args) + error)
    objects(ceilings, MIDDLE, "by the search and")


def endgame():
    for seed in range(99):
        game = odd_position(seed, 9, 3)
        for colour in game.players:
            found = max_hexagons(game, colour, Budget())
            if found.low > game.board.count(colour):
                return game, colour, found
    raise AssertionError("no position has a hexagon left to make")


def test_a_search_that_misses_a_line():
    game, colour, found = endgame()
    assert confirmation.confirm_max(game, {colour: found}, AUTO, Budget()) == {colour}
    short = {colour: replace(found, low=found.low - 1, high=found.low - 1)}
    objects(lambda g: confirmation.confirm_max(g, short, AUTO, Budget()), game, "makes more")


def test_a_model_that_misses_a_line(monkeypatch):
    monkeypatch.setattr(Play, "_edge_is", lambda *_: FALSE)
    objects(lambda game: analyze(game, only="max"), endgame()[0], "rejects the line")
