"""Programs written against a release keep working, and what it stored still opens.

tests/data/released/ and tests/data/frozen/ were written by releases, and are never edited.
"""

import inspect
import json

import pytest
from samples import ROOT
from surface import PARTS, STORED

import hexsolve

RELEASED = ROOT / "tests" / "data" / "released"
LINES = [line for file in RELEASED.glob("surface-*.txt") for line in file.read_text().splitlines()]
FILES = [f"{name}-1.{ending}" for name in ("game", "answers") for ending in ("json", "txt")]


@pytest.mark.parametrize("part", PARTS)
def test_nothing_that_a_release_offered_is_gone(part):
    offered = {line.removeprefix(f"{part} ") for line in LINES if line.startswith(f"{part} ")}
    assert offered
    assert sorted(offered - set(PARTS[part]())) == []


def test_a_released_function_has_no_new_argument_without_a_default():
    for name in (name for name in hexsolve.__all__ if f"api hexsolve.{name}" in LINES):
        for key, argument in inspect.signature(getattr(hexsolve, name)).parameters.items():
            known = f"api hexsolve.{name}({key})" in LINES
            assert known or argument.default is not argument.empty, (name, key)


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
