import json
from random import Random

import pytest

from hexsolve.analysis.greedy import casual_position
from hexsolve.puzzles.saving import save

SIGNATURES = {"svg": b"<svg ", "PNG": b"\x89PNG", "pdf": b"%PDF-", "html": b"<!DOCTYPE html>"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(casual_position(Random(1), 44), "game.json")
    return tmp_path


@pytest.mark.parametrize("ending", SIGNATURES)
@pytest.mark.parametrize("source", [["game.json"], ["starter", "--id", "2", "--solutions"]])
def test_the_ending_chooses_what_is_written(cli, folder, source, ending):
    result = cli("render", *source, "-o", f"out.{ending}", "--mono", "--lang", "fr", "--json")
    assert json.loads(result.stdout) == {"written": [f"out.{ending}"]}
    assert (folder / f"out.{ending}").read_bytes().startswith(SIGNATURES[ending])


def test_a_key_goes_to_its_own_file_and_stays_out_of_the_booklet(cli, folder):
    options = ["--per-page", 6, "--paper", "Letter", "--no-rules", "--no-tiles"]
    assert cli("render", "starter", "-o", "a.pdf", "--key", "key.pdf", *options).exit_code == 0
    assert b"(Solutions" in (folder / "key.pdf").read_bytes()
    assert b"(Solutions" not in (folder / "a.pdf").read_bytes()
    assert b"/MediaBox [ 0 0 612 792 ]" in (folder / "a.pdf").read_bytes()


def test_a_game_is_drawn_as_it_was_after_a_move(cli, folder):
    cli("render", "game.json", "-o", "a.svg", "--at", 1)
    cli("render", "game.json", "-o", "b.svg", "--at", 2)
    assert len((folder / "a.svg").read_bytes()) < len((folder / "b.svg").read_bytes())


@pytest.mark.parametrize(
    "outputs",
    [
        ["-o", "kept.pdf"],
        ["-o", "a.pdf", "--key", "kept.pdf"],
        ["-o", "a.pdf", "--book", "--cover", "kept.pdf"],
    ],
)
def test_only_force_replaces_a_file(cli, folder, outputs):
    kept = folder / "kept.pdf"
    kept.write_bytes(b"%PDF mine")
    refused = cli("render", "starter", "--id", "1", *outputs)
    assert (refused.exit_code, kept.read_bytes()) == (2, b"%PDF mine")
    assert "--force" in refused.stderr and not (folder / "a.pdf").exists()
    assert cli("render", "starter", "--id", "1", *outputs, "--force").exit_code == 0
    assert kept.read_bytes().startswith(b"%PDF-")


def test_a_pack_is_drawn_in_its_own_language_and_a_puzzle_is_found_by_number(cli, folder):
    cli("render", "starter-fr-0.2", "--id", "2", "-o", "a.svg")
    cli("render", "starter-fr-0.2", "--id", "S2", "-o", "b.svg", "--lang", "fr")
    cli("render", "starter-fr-0.2", "--id", "s2", "-o", "c.svg", "--lang", "en")
    by_number, by_case, english = ((folder / f"{name}.svg").read_text("utf-8") for name in "abc")
    assert by_number == by_case and ">Tuiles<" in by_number and ">Tiles<" in english


def test_scores_are_shown_by_the_rule_that_is_asked_for(cli, folder):
    cli("render", "game.json", "-o", "a.svg", "--scoring", "points")
    assert " point" in (folder / "a.svg").read_text("utf-8")


def test_a_warning_goes_to_standard_error(cli):
    result = cli("render", "game.json", "-o", "a.png", "--title", "x" * 500)
    assert (result.exit_code, result.stdout) == (0, "")
    assert "warning: a title, id or note is too long" in result.stderr


@pytest.mark.parametrize(
    ("args", "fault"),
    [
        (["game.json", "-o", "a.jpg"], "a.jpg: the name must end in .svg, .png, .pdf or .html"),
        (["game.json", "-o", "nowhere/a.svg"], "no folder"),
        (["game.json", "-o", "a.svg", "--at", "99"], "the record has 6"),
        (["starter", "-o", "a.svg", "--at", "1"], "--at is for a game"),
        (["starter", "-o", "a.pdf", "--key", "key.svg"], "must end in .pdf"),
        (["starter", "-o", "a.svg", "--scoring", "points"], "--scoring is for a game"),
        (["starter", "-o", "a.pdf", "--paper", "148x210"], "for millimetres write 148x210mm"),
        (["starter", "-o", "a.pdf", "--cell", "nan"], "cell must be a width"),
        (["starter", "-o", "a.html", "--book"], "a book is written to a .pdf"),
        (["starter", "-o", "a.html", "--worked"], "a page has hints"),
        (["game.json", "-o", "a.pdf", "--book"], "are for puzzles"),
        (["starter", "-o", "a.pdf", "--cover", "c.pdf"], "add --book"),
        (["starter", "-o", "a.pdf", "--book", "--isbn", "123"], "is not an ISBN"),
        (["starter", "-o", "a.pdf", "--book", "--foreword", "gone.txt"], "gone.txt"),
        (["starter", "-o", "a.pdf", "--test", "--solutions"], "a test shows no solutions"),
        (["-", "-o", "a.svg"], "holds answers"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(cli, folder, args, fault):
    result = cli("render", *args, input='{"format": "hexsolve-answers/1", "answers": []}')
    assert result.exit_code == 2
    assert fault in result.stderr
    assert [path.name for path in folder.iterdir()] == ["game.json"]
