import json
import time
from itertools import count

from hexsolve import load, solve
from hexsolve.model.methods import AUTO
from hexsolve.puzzles.audit import Timed
from hexsolve.puzzles.solve import TRIAL

LOOSE = {
    "kind": "complete",
    "board": [{"at": [0, 0], "face": "RRWWBB"}],
    "tray": {"RWB": 4, "RBW": 4},
    "goal": {"colour": "any", "hexagons": 0},
}


def test_the_report_says_what_was_confirmed(cli):
    assert "The constraint model confirmed the result." in cli("solve", "starter", "--id", 1).stdout
    assert "constraint model" not in cli("solve", "starter", "--id", 1, "--solver", "search").stdout
    for command in ("solve", "verify"):
        assert "answered it alone" in cli(command, "starter", "--id", 1, "--solver", "sat").stdout
        assert "answered nothing" in cli(command, "duel", "--id", 1, "--solver", "sat").stdout


def test_what_has_no_formula_is_left_to_the_search():
    solved = solve(load("duel").puzzles[0], solver="sat")
    assert (solved.unique, solved.confirmed) == (True, False)
    huge = load(LOOSE | {"tray": {"RWB": 30}})
    assert [len(solve(huge, solver=name).solutions) for name in ("auto", "sat")] == [2, 2]


def test_french_throughout(cli):
    text = cli("solve", "starter", "--id", 1, "--explain", "--lang", "fr").stdout
    assert "exactement 1 solution" in text
    assert not [word for word in ("Tray", "Lay", "tile", "model ") if word in text]
    english, french = (
        json.loads(cli("solve", pack, "--id", 1, "--explain", "--json").stdout)["results"][0]
        for pack in ("starter", "starter-fr")
    )
    assert english["steps"][0]["message"] != french["steps"][0]["message"]


def test_only_as_many_solutions_as_there_is_time_to_print(monkeypatch):
    ticks = count()
    monkeypatch.setattr("hexsolve.puzzles.solve.monotonic", lambda: 10 * next(ticks))
    solved = solve(load(LOOSE), limit=100_000, time_limit=60)
    assert TRIAL < len(solved.solutions) < 3 * TRIAL
    assert (solved.exhausted, solved.timed_out) == (False, True)


def test_confirming_gives_way_to_the_puzzles_that_wait():
    now = time.time()
    assert Timed("early", now + 100, False, now + 50).method(AUTO).confirms
    assert not Timed("late", now + 10, False, now - 1).method(AUTO).confirms
    assert Timed("last", now + 10, True, now - 1).method(AUTO).confirms
