import json
import os
import subprocess
import sys

import pytest
from samples import ROOT, cases, unordered

from hexsolve import analyze, load
from hexsolve.analysis import max_hexagons

EXAMPLES = ROOT / "examples"
MIDDLE = str(EXAMPLES / "middle.json")


def words(result):
    assert result.exit_code == 0, result.stderr
    return " ".join(result.stdout.split())


@pytest.mark.parametrize(
    ("name", "sentences"),
    [
        ("opening", ["threatens the hexagon at", "Best case"]),
        ("middle", ["You can score at [1,1] RRWWBB.", "Only [3,1] RRBBWW blocks it."]),
        ("endgame", ["With best play, you win by 1 hexagon (proved)."]),
        ("finished", ["The game is over.", "wins"]),
        ("three-players", ["Red ", "White ", "Blue ", "Ceiling: the most"]),
    ],
)
def test_the_report_on_each_example(cli, name, sentences):
    result = cli("analyze", str(EXAMPLES / f"{name}.json"))
    assert [sentence for sentence in sentences if sentence not in words(result)] == []
    assert result.stdout.isascii()
    assert "\x1b" not in result.stdout


def test_json_is_the_same_in_any_process():
    def run(hash_seed):
        command = [sys.executable, "-m", "hexsolve", "analyze", MIDDLE, "--json"]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})

    first = run("1")
    assert first == run("2")
    assert json.loads(first) == analyze(load(MIDDLE)).to_json()


def test_at_and_to_move(cli):
    options = ["--json", "--only", "state", "--at", "3", "--to-move", "white"]
    found = json.loads(cli("analyze", MIDDLE, *options).stdout)
    assert found["to_move"] == "white"
    assert sum(sum(player["hand"].values()) for player in found["players"].values()) == 47


@pytest.mark.parametrize("option", [["--at", "99"], ["--colour", "red"], ["--to-move", "red"]])
def test_an_option_that_does_not_suit_the_game_names_the_file(cli, option):
    result = cli("analyze", MIDDLE, "--json", *option)
    assert (result.exit_code, json.loads(result.stdout)["error"]["file"]) == (2, MIDDLE)


def test_forced_kills(cli):
    case = cases("forced_kills")[4]
    options = ["--json", "--only", "blocks", "--depth", "2"]
    found = json.loads(cli("analyze", "-", *options, input=json.dumps(case["game"])).stdout)
    assert unordered(found["forced_kills"]) == unordered(case["expected"]["forced_kills"])


def test_several_files(cli):
    files = [MIDDLE, str(EXAMPLES / "finished.json")]
    results = json.loads(cli("analyze", *files, "--json", "--only", "state").stdout)["results"]
    assert [(each["file"], each["over"]) for each in results] == [(MIDDLE, False), (files[1], True)]


def test_picture(cli, tmp_path):
    cli("analyze", MIDDLE, "--picture", str(tmp_path / "a.png"))
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_ctrl_c_prints_the_bounds_so_far(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(max_hexagons._Range, "work", interrupt)
    result = cli("analyze", MIDDLE, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["interrupted"]) == (130, True)
    assert found["players"]["white"]["max_hexagons"]["high"] == 16


def test_quick_parts_load_no_solver():
    code = (
        "import sys, hexsolve; hexsolve.analyze(hexsolve.load(sys.argv[1]), only='blocks',"
        " solver='search');"
        "print([m for m in ('pysat', 'networkx', 'hexsolve.kernel') if m in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code, MIDDLE], text=True) == "[]\n"


def test_show(cli):
    assert "White to move." in words(cli("show", MIDDLE))
    assert "Solution:" in words(cli("show", "starter", "--id", "s1", "--solutions"))
    assert cli("show", MIDDLE, "--id", "s1").exit_code == 2


def test_the_best_case_is_short_unless_it_is_asked_for(cli):
    assert "more moves, which --best-case lists" in words(cli("analyze", MIDDLE))
    for options in (["--best-case"], ["--only", "max"]):
        text = words(cli("analyze", MIDDLE, *options))
        assert "more moves" not in text and " 20. " in text


def test_the_report_says_who_is_ahead_and_what_was_confirmed(cli):
    text = words(cli("analyze", MIDDLE))
    assert "White looks ahead by about" in text
    assert "Confirmed by the constraint model: the threats and their blocks; the ceiling" in text
    assert "Confirmed" not in words(cli("analyze", MIDDLE, "--solver", "search"))


def test_proofs_are_written(cli, tmp_path):
    cli("analyze", MIDDLE, "--only", "blocks,ceiling", "--proof", tmp_path / "proofs")
    stems = {path.stem for path in (tmp_path / "proofs").glob("*.drat")}
    assert stems == {"block-1", "ceiling-white", "ceiling-blue"}
    assert cli("analyze", MIDDLE, MIDDLE, "--proof", tmp_path / "more").exit_code == 2
