"""The published schemas agree with the files that are shipped and written."""

import json

import pytest
from files import FROZEN, frozen, frozen_puzzle, tile
from jsonschema import Draft202012Validator
from samples import ROOT

from hexsolve.formats.json.schemas import schema
from hexsolve.puzzles.kind import PUZZLE_KINDS

SCHEMAS = {name: schema(name, PUZZLE_KINDS) for name in ("game", "pack", "answers")}
SHIPPED = [
    path
    for folder in (ROOT / "examples", ROOT / "puzzles", FROZEN)
    for path in folder.glob("*.json")
    if path.name != "puzzle-page-1.json"  # a browser's storage, which has no schema
]


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schema_is_valid(name, cli):
    published = json.loads(cli("schema", name).stdout)
    Draft202012Validator.check_schema(published)
    assert published == SCHEMAS[name]


@pytest.mark.parametrize("path", sorted(SHIPPED), ids=lambda path: path.name)
def test_shipped_files_follow_their_schema(path):
    document = json.loads(path.read_text(encoding="utf-8"))
    name = document["format"].removeprefix("hexsolve-").partition("/")[0]
    Draft202012Validator(SCHEMAS[name]).validate(document)


@pytest.mark.parametrize(
    ("name", "valid", "change"),
    [
        ("game", frozen("game-1.json"), {"mvoes": []}),
        ("game", frozen("game-1.json"), {"moves": [tile(0, 0, "RRBBBB")]}),
        ("game", frozen("game-1.json") | {"comment": ""}, {"box": {"RWB": True}}),
        ("pack", frozen_puzzle("fill"), {"kind": "complete"}),
        ("pack", frozen_puzzle("duel"), {"game": {}}),
        ("answers", frozen("answers-1.json"), {"answers": [{"id": "a"}]}),
    ],
)
def test_the_schemas_can_say_no(name, valid, change):
    validator = Draft202012Validator(SCHEMAS[name])
    assert validator.is_valid(valid)
    assert not validator.is_valid(valid | change)
