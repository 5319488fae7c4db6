"""Packs and answers, and the frozen file of each format."""

import json

import pytest
from files import FORMS, FROZEN, fault, faults, frozen, frozen_puzzle, tile, written

from hexsolve.formats.packs.shipped import shipped_packs
from hexsolve.formats.reading import load_answers
from hexsolve.game.puzzles import Generator
from hexsolve.game.tiles import Tile
from hexsolve.puzzles.loading import load, load_pack, open_pack
from hexsolve.support.errors import BadFile

COMPLETE, FILL, BLOCK, DUEL = map(frozen_puzzle, ["complete", "fill", "block", "duel"])


@pytest.mark.parametrize("path", FORMS, ids=lambda path: path.name)
def test_every_format_version_still_opens(path):
    assert load(path).to_json() == frozen(f"{path.stem}.json")


def test_a_single_puzzle_is_a_pack_of_one():
    assert load_pack(FILL).to_json()["puzzles"] == [FILL]


def test_puzzles_without_ids_are_numbered():
    bare = {key: COMPLETE[key] for key in ("kind", "board", "tray", "goal")}
    pack = load_pack({"puzzles": [bare, FILL, bare | {"id": 7}, bare]})
    assert [puzzle.id for puzzle in pack] == ["1", "fill-1", "7", "4"]


def test_one_id_for_two_puzzles_is_refused_but_a_copy_is_left_to_the_audit():
    assert "puzzles[1].id: the id" in fault({"puzzles": [FILL, COMPLETE | {"id": FILL["id"]}]})
    assert len(load_pack({"puzzles": [FILL, FILL]})) == 2


def test_a_fill_may_lie_in_pieces_and_have_no_givens():
    far = load_pack(FILL | {"board": [*FILL["board"], tile(40, 40, "RRWWBB")]})
    assert len(far.puzzles[0].board.pieces()) == 2
    assert not load_pack({"kind": "fill", "cells": ["0,0"], "tray": {"r": 1}}).puzzles[0].board


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (
            FILL | {"tray": {"RWB": 1}},
            "tray: the tray needs one tile for each empty cell: 6, not 1",
        ),
        (FILL | {"cells": [*FILL["cells"][:-1], [0, 0]], "marks": []}, "holds a given tile"),
        (FILL | {"cells": [[5, 5]] * 2, "tray": {"R": 2}, "marks": []}, "is listed twice"),
        (FILL | {"marks": [{"colour": "red", "cells": [[8, 8], [9, 7], [9, 8]]}]}, "off the"),
        (FILL | {"marks": [{"colour": "red", "cells": [[0, 0], [1, 0], [2, 0]]}]}, "a corner"),
        (FILL | {"notes": "", "note": None}, 'did you mean "note"?'),
        (COMPLETE | {"board": [tile(0, 0, "RRWWBB"), tile(1, 0, "RRWWBB")]}, "does not match"),
        (COMPLETE | {"board": []}, "at least one tile"),
        (COMPLETE | {"tray": {}}, "the tray is empty"),
        (COMPLETE | {"tray": {"solid": 1}}, 'a tray may have "RWB", "RBW", "R", "W" and "B"'),
        (COMPLETE | {"kind": "compleet"}, 'did you mean "complete"?'),
        (COMPLETE | {"difficulty": 3}, "use easy, medium, hard or expert"),
        (COMPLETE | {"goal": None}, 'a complete puzzle needs "goal"'),
        ({"knid": "fill", "tray": {}}, 'a puzzle needs "kind"'),
        (BLOCK | {"threat": BLOCK["threat"] | {"colour": "red"}}, "red is not a rival"),
        (BLOCK | {"threat": {"colour": "white", "cells": [[8, 8], [9, 7], [9, 8]]}}, "cannot"),
        (DUEL | {"game": DUEL["game"] | {"moves": ["pass"]}}, "game.moves[0]: move 1, pass"),
    ],
)
def test_a_puzzle_that_contradicts_itself(puzzle, expected):
    assert expected in fault(puzzle)


def test_faults_in_several_puzzles_are_listed_together():
    found = faults({"puzzles": [FILL | {"tray": {}}, DUEL, COMPLETE | {"board": []}]})
    assert [text.split(":")[0] for text in found] == ["puzzles[0].tray", "puzzles[2].board"]


def test_json_lines_are_read_as_they_are_asked_for(tmp_path):
    text = (FROZEN / "pack-1.jsonl").read_text(encoding="utf-8") + '\n{"kind": "fi'
    header, puzzles = open_pack(written(tmp_path, text, "cut.jsonl"))
    assert (header.generator, header.puzzles) == (Generator("0.1.0", 1, 7), ())
    assert [next(puzzles).kind for _ in range(4)] == ["complete", "fill", "block", "duel"]
    with pytest.raises(BadFile, match=r"line 7, .* cut short"):
        next(puzzles)


def test_json_lines_need_no_header_and_no_puzzles(tmp_path):
    lines = f"{json.dumps(FILL)}\n\n// next\n{json.dumps(DUEL)}"
    assert len(load_pack(written(tmp_path, lines, "a.jsonl"))) == 2
    assert len(load_pack(written(tmp_path, '{"format": "hexsolve-pack/1"}', "b.jsonl"))) == 0
    assert 'needs "puzzles"' in fault(written(tmp_path, '{"format": "hexsolve-pack/1"}'))


def test_a_shipped_pack_is_found_by_name_unless_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "starter" in shipped_packs()
    assert len(load_pack("starter")) > 1
    assert fault("startr").endswith("did you mean the shipped pack starter?")
    written(tmp_path, json.dumps(FILL), "starter")
    assert len(load_pack("starter")) == 1


def test_wrong_answers_are_not_bad_files():
    tiles = [tile(0, 0, "rrr www"), tile(0, 0, "RRWWBB")]
    answers = load_answers({"answers": [{"id": "a", "tiles": tiles}, {"id": "a", "tiles": []}]})
    assert answers.answers[0].tiles == (Tile((0, 0), "RRRWWW"), Tile((0, 0), "RRWWBB"))
    assert len(answers) == 2
