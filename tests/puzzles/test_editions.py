import hashlib
import json

import pytest

from hexsolve.formats.packs.shipped import shipped_bytes, shipped_packs
from hexsolve.game.answers import Answer, Answers, pack_key
from hexsolve.game.tiles import Tile
from hexsolve.puzzles.editions import edition_for
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import spoken

RELEASED = {
    "block-0.1": "dbee2ca6dd",
    "block-0.2": "9a66bdde40",
    "complete-0.1": "6400827451",
    "complete-0.2": "a6b6f01a90",
    "duel-0.1": "9c7e73c865",
    "duel-0.2": "6339f70424",
    "fill-0.1": "8ba8e254a1",
    "fill-0.2": "f086104755",
    "starter-0.1": "a9c6c11b44",
    "starter-0.2": "4e6dbee511",
    "starter-fr-0.1": "4ef47a35ef",
    "starter-fr-0.2": "2e07ee7cab",
}
"""A digest of each pack as its release had it."""


@pytest.mark.parametrize("name", RELEASED)
def test_an_earlier_edition_is_whole_and_in_order(name):
    text = json.dumps(json.loads(shipped_bytes(name)), sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest()[:10] == RELEASED[name]


@pytest.mark.parametrize("name", shipped_packs())
def test_an_id_means_one_puzzle_for_good_and_works_under_the_bare_name(name):
    today = load_pack(name)
    for edition in ("0.1", "0.2"):
        for puzzle in load_pack(f"{name}-{edition}"):
            assert pack_key([today.find(puzzle.id)]) == pack_key([puzzle])


def numbered(edition, *numbers):
    pack = load_pack(edition)
    return Answers(tuple(Answer(number, pack.find(number).solution) for number in numbers))


def test_numbers_are_matched_to_their_edition():
    assert edition_for("fill", [numbered("fill", "3", "70")]) == "fill"
    assert edition_for("fill", [numbered("fill-0.2", "#3", "70.")]) == "fill-0.2"
    assert edition_for("complete", [numbered("complete-0.1", "41")]) == "complete-0.1"
    assert edition_for("fill-0.1", [numbered("fill", "3")]) == "fill-0.1"


def test_numbers_that_suit_no_edition_or_two_are_refused():
    nowhere = Answers((Answer("3", (Tile((40, 40), "RRWWBB"),)),))
    for hand_ins in ([nowhere], [numbered("fill", "3"), numbered("fill-0.2", "4")]):
        with pytest.raises(BadRequest, match=r"fill-0\.3, fill-0\.2 or fill-0\.1"):
            edition_for("fill", hand_ins)


def test_verify_marks_numbers_against_their_edition(cli):
    result = cli("verify", "duel", "-", input=json.dumps(numbered("duel-0.2", "5").to_json()))
    assert (result.exit_code, "duel-0.2" in result.stderr) == (0, True)


@pytest.mark.parametrize("name", ["starter-0.1", "starter-0.2", "fill-0.1", "duel"])
def test_titles_and_notes_come_in_french(name):
    pack = load_pack(name)
    for text in filter(None, [pack.title, *(p.title for p in pack), *(p.note for p in pack)]):
        assert spoken(text, "fr") != text
