"""What a release stored still opens.

tests/data/released/ and tests/data/frozen/ were written by releases, and are never edited.
"""

import json

import pytest
from samples import ROOT

import hexsolve

RELEASED = ROOT / "tests" / "data" / "released"
STORED = ROOT / "tests" / "data" / "frozen"
FILES = [f"{name}-1.{ending}" for name in ("game", "answers") for ending in ("json", "txt")]


@pytest.mark.parametrize("name", [*FILES, "pack-1.json", "pack-1.jsonl"])
def test_a_stored_file_opens_as_it_did(name):
    read_then = json.loads((RELEASED / "values-0.1.0.json").read_text())[name]
    assert hexsolve.load(STORED / name).to_json() == read_then


@pytest.mark.parametrize("file", sorted(RELEASED.glob("answers/*.txt")), ids=lambda path: path.stem)
def test_answers_to_a_shipped_pack_are_still_marked_under_its_name(file, cli):
    results = json.loads(cli("verify", file.stem, file, "--json").stdout)["results"]
    ids = [answer.id for answer in hexsolve.load(file)]
    assert [(result["id"], result["status"]) for result in results] == [(id, "ok") for id in ids]
    for command in ("show", "hint"):
        assert cli(command, file.stem, "--id", ids[0]).exit_code == 0
