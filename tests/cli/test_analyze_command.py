import json
import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner
from samples import ROOT, cases, unordered

from hexsolve import analyze, load
from hexsolve.analysis import max_hexagons
from hexsolve.cli.main import main

EXAMPLES = ROOT / "examples"
MIDDLE = str(EXAMPLES / "middle.json")


def words(result):
    assert result.exit_code == 0, result.stderr
    return " ".join(result.stdout.split())


@pytest.mark.parametrize(
    ("name", "sentences"),
    [
        ("opening", ["threatens to score at", "Both can still win."]),
        ("middle", ["White can score with [1,1] RRWWBB.", "Only [3,1] RRBBWW blocks it."]),
        ("endgame", ["With best play White wins by 1 hexagon (proved)."]),
        ("finished", ["The game is over.", "wins"]),
        ("three-players", ["All can still win.", "Most hexagons possible"]),
    ],
)
def test_the_report_on_each_example(cli, name, sentences):
    result = cli("analyze", str(EXAMPLES / f"{name}.json"))
    assert [sentence for sentence in sentences if sentence not in words(result)] == []
    assert result.stdout.isascii()
    assert len(result.stdout.splitlines()) < 60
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


def test_the_report_opens_with_the_verdict_and_the_rest_waits_behind_options(cli):
    lines = cli("analyze", MIDDLE).stdout.splitlines()
    assert lines[1].startswith("- White leads with 3 hexagons to 2.")
    assert lines[2].startswith("- Both can still win. Chances: White ")
    details = ["Promising moves", "How blue wins", "Ceiling: the most", "Best case", "No tile left"]
    full = words(cli("analyze", MIDDLE, "--full"))
    assert [(each in full, each in " ".join(lines)) for each in details] == [(True, False)] * 5
    assert "It confirms the threats and their blocks; the ceiling" in full
    assert "confirms" not in words(cli("analyze", MIDDLE, "--only", "blocks", "--solver", "search"))
    for options in (["--best-case"], ["--only", "max"]):
        assert " 20. " in words(cli("analyze", MIDDLE, *options))


def test_only_result_says_who_cannot_win(cli):
    game = [EXAMPLES / "finished.json", "--at", 49, "--only", "result"]
    assert "Red can no longer win, whatever is played." in words(cli("analyze", *game))
    players = json.loads(cli("analyze", *game, "--json").stdout)["players"]
    assert {colour: (each["best_result"], each["chance"]) for colour, each in players.items()} == {
        "blue": ("win", 1),
        "red": ("loss", 0),
    }


def test_a_terminal_shows_the_verdict_while_the_search_goes_on(monkeypatch):
    monkeypatch.setattr("hexsolve.cli.commands.analyze.use_colour", lambda: True)
    output = CliRunner().invoke(main, ["analyze", MIDDLE], color=True).stdout
    *drafts, report = re.split(r"\x1b\[\d+F\x1b\[J", output)
    erased = [int(count) for count in re.findall(r"\x1b\[(\d+)F", output)]
    assert erased == [draft.count("\n") for draft in drafts]
    assert "White leads" in drafts[0] and "best move" not in drafts[0]
    assert "best move" in report and "Searching" not in report


def test_the_picture_has_the_verdict_the_best_move_and_any_guess(cli, tmp_path):
    moves = [tile.to_json() for tile in load(MIDDLE).laid[:4]]
    record = json.dumps({"players": ["white", "blue"], "moves": moves})
    cli("analyze", "-", "--only", "best,result", "--picture", tmp_path / "a.svg", input=record)
    text = " ".join(re.findall(r">([^<>]+)</text>", (tmp_path / "a.svg").read_text("utf-8")))
    for said in ("Both can still win.", "The best move found.", "The hands are a guess"):
        assert said in text


def test_learn_shows_every_idea_or_one(cli):
    ideas = json.loads(cli("learn", "--json").stdout)["ideas"]
    text = words(cli("learn"))
    assert all(idea["title"] in text and idea["reason"]["message"] in text for idea in ideas)
    assert "Make a safe hexagon" not in words(cli("learn", "wait"))
    assert cli("learn", "magic").exit_code == 2


def test_proofs_are_written(cli, tmp_path):
    cli("analyze", MIDDLE, "--only", "blocks,ceiling", "--proof", tmp_path / "proofs")
    stems = {path.stem for path in (tmp_path / "proofs").glob("*.drat")}
    assert stems == {"block-1", "ceiling-white", "ceiling-blue"}
    assert cli("analyze", MIDDLE, MIDDLE, "--proof", tmp_path / "more").exit_code == 2
