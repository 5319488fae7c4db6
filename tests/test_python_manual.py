"""The examples of docs/guide/python.md run, and the page names the whole public API."""

import doctest

from samples import ROOT

import hexsolve

MANUAL = ROOT / "docs" / "guide" / "python.md"


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(
        str(MANUAL), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert tried and not failed


def test_every_public_name_is_documented():
    text = MANUAL.read_text(encoding="utf-8")
    assert [name for name in hexsolve.__all__ if f"`{name}" not in text] == []
