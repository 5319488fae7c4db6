import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import hexsolve
from hexsolve.puzzles.generate import Plan
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.phrases import spoken

EASY = ("generate", "--kind", "fill", "--difficulty", "easy")
TEN = (*EASY, "--count", "10")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def interrupt(monkeypatch):
    """Press Ctrl-C once, as the fifth puzzle is being made."""
    make = Plan.make

    def interrupted(plan, place, repeat=0):
        if place.number == 4:
            monkeypatch.setattr(Plan, "make", make)
            raise KeyboardInterrupt
        return make(plan, place, repeat)

    return lambda: monkeypatch.setattr(Plan, "make", interrupted)


def test_a_pack_records_the_seed_that_makes_it_again(cli):
    first = cli(*TEN).stdout
    assert cli(*TEN, "--seed", str(json.loads(first)["generator"]["seed"])).stdout == first


def test_other_processes_jobs_and_hash_seeds_give_the_same_bytes(cli):
    options = ("generate", "--kind", "fill", "--count", "8", "--seed", "9")
    command = [sys.executable, "-m", "hexsolve", *options, "--jobs", "2"]
    environment = os.environ | {"PYTHONHASHSEED": "77"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=True)
    assert done.stdout == cli(*options).stdout


def test_a_pack_is_laid_out_as_every_other_command_would(cli):
    cli(*TEN, "--seed", "1", "--title", "[] é", "-o", "a.json")
    cli("pick", "a.json", "-o", "b.json")
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()
    assert cli(*TEN, "--seed", "1", "--title", "[] é").stdout == cli("pick", "a.json").stdout


def test_solutions_can_be_left_out(cli):
    assert "solution" not in cli(*TEN, "--no-solutions").stdout
    assert "solution" in cli(*TEN).stdout


def test_a_file_is_replaced_only_by_force_and_an_input_never(cli):
    cli(*TEN, "--seed", "1", "-o", "a.json")
    old = Path("a.json").read_bytes()
    assert cli(*TEN, "-o", "a.json").exit_code == 2
    assert cli(*TEN, "-o", "a.json", "--force", "--exclude", "a.json").exit_code == 2
    assert Path("a.json").read_bytes() == old
    assert cli(*TEN, "--seed", "1", "-o", "b.json", "--exclude", "a.json").exit_code == 0
    assert cli("verify", "b.json", "--exclude", "a.json").exit_code == 0


def test_an_unmet_request_writes_nothing(cli):
    result = cli("generate", "--difficulty", "expert", "--size", "1", "-o", "a.json", "--json")
    assert result.exit_code == 1
    assert "Try a size" in json.loads(result.stdout)["error"]["message"]
    assert not list(Path().iterdir())


def test_grades_that_a_size_rules_out_are_named(cli):
    result = cli("generate", "--size", "1", "--count", "2")
    assert {puzzle["difficulty"] for puzzle in json.loads(result.stdout)["puzzles"]} == {"easy"}
    assert "left out: Medium, Hard and Expert" in result.stderr


@pytest.mark.parametrize("name", ["a b.json", "a.jsonl"])
@pytest.mark.parametrize("replacing", [False, True])
def test_ctrl_c_keeps_the_finished_puzzles_and_says_how_to_go_on(cli, interrupt, name, replacing):
    if replacing:
        Path(name).write_text("last year's pack")
    interrupt()
    result = cli(*TEN, "--no-solutions", "-o", name, "--force")
    assert result.exit_code == 130
    kept = name.replace(".", ".partial.") if replacing else name
    assert len(load_pack(kept)) == 4
    assert not replacing or Path(name).read_text() == "last year's pack"
    (advice,) = [line for line in result.stderr.splitlines() if "--resume" in line]
    assert cli(*shlex.split(advice)[1:]).exit_code == 0
    assert [path.name for path in Path().iterdir()] == [name]
    seed = str(load_pack(name).generator.seed)
    cli(*TEN, "--no-solutions", "--seed", seed, "-o", "whole" + name)
    assert Path(name).read_bytes() == Path("whole" + name).read_bytes()


def test_ctrl_c_prints_the_finished_puzzles(cli, interrupt):
    interrupt()
    result = cli(*TEN)
    assert (result.exit_code, len(json.loads(result.stdout)["puzzles"])) == (130, 4)


@pytest.mark.parametrize("lost", [0, 1, 40, 3000])
def test_a_stream_cut_off_anywhere_resumes_to_the_same_bytes(cli, lost):
    cli(*TEN, "--seed", "1", "-o", "a.jsonl")
    whole = Path("a.jsonl").read_bytes()
    Path("a.jsonl").write_bytes(whole[: len(whole) - lost])
    assert cli(*TEN, "-o", "a.jsonl", "--resume").exit_code == 0
    assert Path("a.jsonl").read_bytes() == whole


@pytest.mark.parametrize(
    "change", ["--seed 2", "--size 12", "--kind block", "--count 5", "--no-solutions"]
)
def test_resuming_with_other_options_is_refused(cli, change):
    cli(*TEN, "--seed", "1", "-o", "a.jsonl")
    old = Path("a.jsonl").read_bytes()
    assert cli(*EASY, "--count", "12", "-o", "a.jsonl", "--resume", *change.split()).exit_code == 2
    assert Path("a.jsonl").read_bytes() == old


def test_resuming_leaves_a_strange_file_alone(cli):
    Path("a.jsonl").write_text("shopping\neggs")
    assert cli(*TEN, "-o", "a.jsonl", "--resume").exit_code == 2
    assert Path("a.jsonl").read_text() == "shopping\neggs"


def test_a_booklet_has_its_pack_beside_it(cli):
    result = cli(*EASY, "--count", "2", "--lang", "fr", "--paper", "letter", "-o", "a.pdf")
    assert result.exit_code == 0
    assert b"612 792" in Path("a.pdf").read_bytes()
    assert load_pack("a.json").title == spoken(PUZZLE_KINDS["fill"].title(), "fr")
    Path("a.pdf").unlink()
    assert "a.json" in cli(*TEN, "-o", "a.pdf").stderr
    assert not Path("a.pdf").exists()
    assert "--paper is for a booklet" in cli(*TEN, "--paper", "letter").stderr


@pytest.mark.parametrize("name", ["a.pdf", "key.pdf"])
def test_resume_replaces_no_booklet_without_a_pack_to_resume(cli, name):
    Path(name).write_text("mine")
    assert cli(*TEN, "-o", "a.pdf", "--key", "key.pdf", "--resume").exit_code == 2
    assert Path(name).read_text() == "mine"


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_resume_replaces_no_pack_that_has_changed_since(cli, interrupt, name):
    Path(name).write_text("last year's pack")
    interrupt()
    assert cli(*TEN, "-o", name, "--force").exit_code == 130
    Path(name).write_text("this year's pack")
    result = cli(*TEN, "-o", name, "--resume")
    assert (result.exit_code, Path(name).read_text()) == (2, "this year's pack")
    assert cli(*TEN, "-o", name, "--resume", "--force").exit_code == 0


@pytest.mark.parametrize("name", ["a.pdf", "key.pdf"])
def test_resume_replaces_no_booklet_or_key_that_has_changed_since(cli, name):
    files = ("-o", "a.pdf", "--key", "key.pdf", "--no-rules", "--no-tiles")
    cli(*EASY, "--count", "1", *files)
    assert cli(*EASY, "--count", "2", *files, "--resume").exit_code == 0
    Path(name).write_text("mine")
    result = cli(*EASY, "--count", "3", *files, "--resume")
    assert (result.exit_code, Path(name).read_text(), len(load_pack("a.json"))) == (2, "mine", 2)


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_resuming_in_french(cli, interrupt, name):
    interrupt()
    cli(*TEN, "--seed", "1", "-o", name)
    assert "10 défis" in cli(*TEN, "-o", name, "--resume", "--lang", "fr").stderr
    cli(*TEN, "--seed", "1", "-o", f"fr-{name}", "--lang", "fr")
    assert Path(name).read_bytes() == Path(f"fr-{name}").read_bytes()


@pytest.mark.parametrize(
    "hiding",
    ["-o a.html --no-hints", "-o a.html --test", "-o a.pdf --key k.pdf", "-o a.pdf --test"],
)
def test_the_pack_beside_what_hides_the_solutions_has_none_and_still_marks(cli, hiding):
    two = ("generate", "--difficulty", "easy", "--count", "2", "--seed", "1")
    assert cli(*two, *hiding.split()).exit_code == 0
    assert not re.search('"solution"|"idea"', Path("a.json").read_text())
    puzzles = json.loads(cli(*two).stdout)["puzzles"]
    answers = {"answers": [{"id": each["id"], "tiles": each["solution"]} for each in puzzles]}
    assert cli("verify", "a.json", "-", input=json.dumps(answers)).exit_code == 0


def test_no_solutions_means_none_anywhere(cli):
    one = (*EASY, "--count", "1", "--seed", "1", "--no-solutions")
    for name, options in {"plain.pdf": [], "worked.pdf": ["--worked"]}.items():
        assert cli(*one, "-o", name, *options).exit_code == 0
    assert Path("worked.pdf").read_bytes() == Path("plain.pdf").read_bytes()
    cli(*one, "-o", "page.html")
    cli(*one, "-o", "bare.html", "--no-hints")
    assert Path("page.html").read_bytes() == Path("bare.html").read_bytes()


def test_extending_a_pack_keeps_its_remarks_and_redraws_its_booklet(cli):
    cli(*EASY, "--count", "2", "-o", "a.pdf")
    booklet, pack = Path("a.pdf").read_bytes(), json.loads(Path("a.json").read_text())
    pack["author"], pack["puzzles"][0]["comment"] = "me", "a good start"
    Path("a.json").write_text(json.dumps(pack))
    assert "another title" in cli(*TEN, "-o", "a.pdf", "--resume", "--title", "New").stderr
    assert cli(*TEN, "-o", "a.pdf", "--resume").exit_code == 0
    pack = json.loads(Path("a.json").read_text())
    assert (pack["author"], pack["puzzles"][0]["comment"]) == ("me", "a good start")
    assert len(pack["puzzles"]) == 10
    assert Path("a.pdf").read_bytes() != booklet


@pytest.mark.parametrize("ending", [".json", ".jsonl"])
def test_force_keeps_an_earlier_partial_file(cli, ending):
    for name in ("a", "a.partial", "a.partial-1"):
        Path(name + ending).write_text(name)
    assert f"a.partial-2{ending}" in cli(*TEN, "-o", f"a{ending}", "--force").stderr
    assert len(load_pack(f"a{ending}")) == 10
    assert Path(f"a.partial-1{ending}").read_text() == "a.partial-1"
    assert Path(f"a.partial-2{ending}").read_text() == "a.partial"


def test_a_whole_pack_rises_in_rating_however_it_was_made(cli, interrupt):
    rising = ("generate", "--kind", "fill", "--count", "20", "--size", "8", "--seed", "1")
    whole = json.loads(cli(*rising, "--solver", "search").stdout)
    ratings = [puzzle["rating"] for puzzle in whole["puzzles"]]
    assert ratings == sorted(ratings)
    interrupt()
    assert cli(*rising, "-o", "a.json").exit_code == 130
    for _ in range(2):
        assert cli(*rising, "-o", "a.json", "--resume").exit_code == 0
        assert json.loads(Path("a.json").read_text()) == whole


def test_the_resuming_command_repeats_every_option_as_typed(cli, interrupt):
    options = ("--box", "26,22", "--solver", "glucose42", "--paper", "6x9", "--book", "--no-ids")
    interrupt()
    result = cli(*EASY, "--count", "5", *options, "--title", "Léa's", "-o", "a b.pdf")
    (advice,) = [line for line in result.stderr.splitlines() if "--resume" in line]
    words = shlex.split(advice)[1:]
    assert {*options, "Léa's", "a b.pdf"} < set(words)
    assert "begun with --box (26,22)" in cli(*words, "--box", "24,24").stderr
    report = json.loads(cli(*words, "--json").stdout)
    assert (report["written"], report["repeats"]) == (["a b.json", "a b.pdf"], 0)


def test_a_pack_that_another_version_began_is_refused_with_advice_that_helps(cli, tmp_path):
    path = tmp_path / "old.jsonl"
    cli("generate", "--difficulty", "easy", "--count", 1, "--seed", 1, "-o", path)
    again = ("generate", "--kind", "fill", "--count", 4, "--resume", "-o", path)
    assert "begun with other options" in cli(*again).stderr
    path.write_text(path.read_text().replace(hexsolve.__version__, "0.1.0"))
    assert "begun by hexsolve 0.1.0" in cli(*again).stderr


def test_an_outline_asks_for_fill_puzzles(cli):
    made = cli("generate", "--outline", "star", "--difficulty", "easy", "--count", "1").stdout
    assert json.loads(made)["puzzles"][0]["kind"] == "fill"
