import doctest

from samples import ROOT

from hexsolve.model.methods import BACKENDS

GUIDE = ROOT / "docs" / "guide" / "model.md"


def test_the_examples_run():
    failed, tried = doctest.testfile(
        str(GUIDE), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert tried and not failed


def test_every_back_end_is_listed():
    assert [name for name in BACKENDS if f"`{name}`" not in GUIDE.read_text("utf-8")] == []
