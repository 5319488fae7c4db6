"""The files that docs/guide/files.md shows are read as it says."""

import re

from files import written
from samples import ROOT

from hexsolve.puzzles.check import check
from hexsolve.puzzles.loading import load


def test_the_examples_of_the_manual_agree_with_each_other(tmp_path):
    manual = (ROOT / "docs" / "guide" / "files.md").read_text(encoding="utf-8")
    shown = re.findall(r"```(?:json|text)\n(.*?)```", manual, re.DOTALL)
    record, position, noted, sheet, game, pack, answers = (
        load(written(tmp_path, s)) for s in shown
    )
    assert position.to_json() == game.to_json()
    assert (record, record.title) == (game, game.title)
    assert (sheet, noted.answers, noted.name) == (game, answers.answers, answers.name)
    assert check(pack.find("first"), answers.answers[0].tiles).ok
