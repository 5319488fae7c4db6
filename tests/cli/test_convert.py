import json

import pytest
from files import FORMS, FROZEN, tile, written
from samples import ROOT

PLAYERS = {"format": "hexsolve-game/1", "players": [{"colour": "red"}, {"colour": "blue"}]}
WITH_A_PASS = PLAYERS | {
    "players": [
        {"colour": "red", "hand": {"RWB": 0, "RBW": 0, "solid": 0}},
        {"colour": "blue", "hand": {"RWB": 1, "RBW": 0, "solid": 0}},
    ],
    "moves": ["pass", tile(0, 0, "RRWWBB"), "pass"],
}
FILES = [*sorted((ROOT / "examples").glob("*.json")), *(p for p in FORMS if p.suffix == ".json")]


@pytest.mark.parametrize(
    "document",
    [
        PLAYERS,
        PLAYERS | {"board": [], "moves": [], "title": " é # \x1b"},
        PLAYERS | {"box": {"RWB": 24, "RBW": 24}, "board": [tile(3, -2, "RRWWBB")]},
        PLAYERS | {"moves": [tile(0, 0, "RRWWBB") | {"comment": "bold"}], "comment": "a\nb"},
        WITH_A_PASS,
        {"format": "hexsolve-answers/1", "answers": []},
        {"format": "hexsolve-answers/1", "answers": [{"id": "", "tiles": [tile(0, 0, "RRX")]}]},
        *(json.loads(path.read_text(encoding="utf-8")) for path in FILES),
    ],
)
def test_there_and_back_adds_nothing_and_loses_nothing(document, cli):
    other = cli("convert", "-", input=json.dumps(document)).stdout
    assert not other.startswith("{\n")
    assert json.loads(cli("convert", "-", input=other).stdout) == document


def test_comments_and_remarks_are_carried_over(cli):
    text = '// rainy\n{"players": [{"colour": "red", "name": "Léa"}, "bleu"], "date": 2026}'
    lines = cli("convert", "-", input=text).stdout.splitlines()
    assert {"# rainy", "# date: 2026", "# red, name: Léa"} < set(lines)


def test_the_ending_chooses_the_form_and_files_are_protected(cli, tmp_path):
    source = written(tmp_path, (FROZEN / "game-1.txt").read_bytes(), "game.txt")
    output = tmp_path / "game.json"
    assert cli("convert", source, "-o", output).exit_code == 0
    assert output.read_bytes() == (FROZEN / "game-1.json").read_bytes()
    assert "--force" in cli("convert", source, "-o", output).stderr
    assert cli("convert", source, "-o", output, "--force").exit_code == 0
    assert "also an input" in cli("convert", source, "-o", source, "--force").stderr


def test_an_illegal_record_is_not_converted(cli):
    result = cli("convert", "-", input="red v blue\n0,0 RRWWBB\n1,0 RRWWBB")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "standard input: line 3: move 2, [1,0]: its west side" in result.stderr
