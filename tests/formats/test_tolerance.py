"""Ordinary files read like clean ones; ambiguous ones are refused by name."""

import io
import json
import re

import pytest
from files import FORMS, FROZEN, fault, faults, frozen, tile, written
from samples import ROOT

from hexsolve.formats.reading import load_answers, load_game
from hexsolve.puzzles.loading import load, load_pack

CLEAN = [*sorted((ROOT / "examples").glob("*.json")), *(p for p in FORMS if p.suffix == ".json")]
FRENCH = {'"red"': '"Rouge"', '"white"': '"blanc"', '"blue"': '"BLEU"'}
CELL = r"\[(-?\d+), ?(-?\d+)\]"

RETYPED = {
    "comments": lambda text: "// één\n/* a\n b */\n" + text.replace("\n", " # c, ]\n") + "// end",
    "trailing commas": lambda text: re.sub(r'([\]}"\d])\n(\s*[\]}])', r"\1,\n\2", text),
    "comma before a comment": lambda text: text.rstrip()[:-1] + ", // last\n}",
    "keys in capitals": lambda text: re.sub(r'"\w+":', lambda key: key[0].upper(), text),
    "keys in small letters": lambda text: re.sub(r'"\w+":', lambda key: key[0].lower(), text),
    "color": lambda text: text.replace('"colour"', '"color"').replace("to_move", "To Move"),
    "French": lambda text: re.sub("|".join(FRENCH), lambda word: FRENCH[word[0]], text),
    "spaced faces": lambda text: re.sub(
        r'"([RWB]{2})([RWB]{2})([RWB]{2})"', lambda m: f'"{" ".join(m.groups()).lower()}"', text
    ),
    "cells as text": lambda text: re.sub(CELL, r'"\1,\2"', text),
    "cells with typeset minus": lambda text: re.sub(
        CELL, lambda m: f'"({m[1]}; {m[2]})"'.replace("-", "−"), text
    ),
    "cells as decimals": lambda text: re.sub(CELL, r"[\1.0, \2.0]", text),
    "cells as objects": lambda text: re.sub(CELL, r'{"q": \1, "r": "\2"}', text),
    "no-break spaces": lambda text: text.replace("\n ", "\n\u00a0"),
    "Markdown fence": lambda text: f"```json\n{text}```\n",
    "remarks": lambda text: text.replace("{", '{"_seen": [1], "comment": "x",'),
    "one line": lambda text: json.dumps(json.loads(text), sort_keys=True),
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32-be", "cp1252"]


@pytest.mark.parametrize("change", RETYPED)
def test_a_retyped_file_gives_the_clean_result(change, tmp_path):
    for path in CLEAN:
        text = path.read_text(encoding="utf-8")
        retyped = RETYPED[change](text)
        assert load(written(tmp_path, retyped)).to_json() == load(path).to_json(), path
    assert retyped != text


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_and_line_ends(encoding, line_end, tmp_path):
    for path in FORMS:
        data = path.read_text(encoding="utf-8").replace("\n", line_end).encode(encoding)
        assert load(written(tmp_path, data, path.name)).to_json() == load(path).to_json()


@pytest.mark.parametrize("path", FORMS, ids=lambda path: path.name)
def test_standard_input_takes_every_form(path, monkeypatch):
    data = path.read_text(encoding="utf-8").encode("utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert load("-").to_json() == load(path).to_json()


def test_windows_1252_that_is_partly_valid_utf_8(tmp_path):
    text = '{"title": "CAFÉ\u00a0! déjà €", "players": ["red", "blue"]}'
    assert load(written(tmp_path, text.encode("cp1252"))).title == "CAFÉ\u00a0! déjà €"


def test_comment_marks_inside_text_are_text(tmp_path):
    text = '{"title": "a // b /* c */ # \\" ,]", "players": ["red", "blue",],}'
    assert load(written(tmp_path, text)).title == 'a // b /* c */ # " ,]'


def game(**more):
    return {"players": ["red", "blue"]} | more


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (game(mvoes=[]), 'None: unknown key "mvoes"; did you mean "moves"?'),
        ({"plyers": ["red", "blue"]}, 'unknown key "plyers"; did you mean "players"?'),
        (game(zzz=1), 'unknown key "zzz"; a game may have "format", "title"'),
        (game(moves=[], Moves=[]), 'the key "Moves" is repeated'),
        (game(box={"RWB": True}), "box.RWB: expected a count, not true"),
        (game(box={"RWB": None}), "box.RWB: expected a count, not null"),
        (game(box={"RWB": 2.5}), "box.RWB: expected a count, not 2.5"),
        (game(box={"RWB": -1}), "box.RWB: expected a count from 0 to"),
        (game(box={"RWB": float("nan")}), "expected a count, not nan"),
        (game(to_move="rogue"), 'to_move: "rogue" is not a colour; did you mean "rouge"?'),
        (game(board=[tile(0, 0, "RRWWBB")] * 2), "board[1]: two tiles are in the cell [0,0]"),
        (game(moves=[tile(0, 0, "RRBBBB")]), "white is W"),
        (game(moves=[tile(0, 0, "RWB")]), "that is a pattern; a face gives all six sides"),
        (game(moves=[tile(0, 0, "RWBRWB")]), "each colour on two neighbouring sides"),
        (game(moves=[tile(0.5, 0, "RRWWBB")]), "moves[0].at: expected a whole number"),
        (game(moves=[tile(False, 0, "RRWWBB")]), "not false"),
        (game(moves=[{"at": [0, 0]}]), 'moves[0]: a tile needs "face"'),
        (game(format="hexsolve-game/2"), "format of a newer release"),
        (game(format="hexsolve-gmae/1"), 'did you mean "hexsolve-game/1"?'),
        ({"format": "hexsolve-analysis/1"}, "it is a report"),
        (game(title="\ud800"), "half of a Unicode character"),
    ],
)
def test_refused_by_name(document, expected):
    assert expected in fault(document)


def test_a_repeated_key_is_refused_with_its_place(tmp_path):
    text = '{"players": [{"colour": "red", "colour": "white"}, "blue"]}'
    assert fault(written(tmp_path, text)).startswith('players[0]: the key "colour" is repeated')


def test_several_faults_are_listed_at_once():
    moves = [tile(0, 0, "RRWWB"), tile("x", 0, "RRWWBB")]
    found = faults({"players": ["red", "green"], "moves": moves, "titel": ""})
    assert [text.split(":")[0] for text in found] == [
        "None",
        "players[1]",
        "moves[0].face",
        "moves[1].at",
    ]


def test_the_list_of_faults_is_bounded():
    assert len(faults(game(moves=[1] * 400))) == 20


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('/* a\nb */ {\n"players": ["red" "blue"]}', "line 3, column 19: not valid JSON: a comma"),
        ('{"players": ["red", "blue"]', "is it cut short"),
        ("{“players: []}", "straight double quotes"),
        ("{players: []}", "a key in double quotes"),
        ('{"players": [red]}', "text goes in double quotes"),
        ("[]", "expected a game, a pack or answers"),
        ("", "the file is empty"),
        (" \n// nothing\n", "empty, apart from any comments"),
        ("%PDF-1.4", "not a text file"),
        (b"\x01\x02\x03\x04\x00\x00", "not a text file"),
        (b"\xff\xfe{\x00\x00\xd8", "the text is damaged"),
        ("hello", "a game needs a line such as"),
    ],
)
def test_what_is_not_a_file_of_ours(text, expected, tmp_path):
    assert expected in fault(written(tmp_path, text))


def test_missing_files_and_folders(tmp_path):
    written(tmp_path, "", "game.json")
    assert fault(tmp_path / "gmae.json").endswith(f"did you mean {tmp_path / 'game.json'}?")
    assert fault(tmp_path / "no" / "x.json") == "None: there is no such file"
    assert "this is a folder" in fault(tmp_path)
    assert "cannot be read" in fault("x" * 5000)


def test_one_kind_of_file_where_another_belongs():
    assert "a pack of puzzles, where a game belongs" in fault(FROZEN / "pack-1.jsonl", load_game)
    assert "a game, where a pack of puzzles belongs" in fault(FROZEN / "game-1.txt", load_pack)
    assert "a puzzle, where a game belongs" in fault(frozen("pack-1.json")["puzzles"][0], load_game)
    assert "where a file of answers belongs" in fault(frozen("pack-1.json"), load_answers)
