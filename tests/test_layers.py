"""Imports point only down the layers, and each library stays in its own."""

import ast
import sys

import pytest
from samples import ROOT

import hexsolve

PACKAGE = ROOT / "hexsolve"
LAYERS = [
    "support",
    "game",
    "formats",
    "model",
    "kernel",
    "analysis",
    "puzzles",
    "draw",
    "cli",
]
HOMES = {"pysat": "model", "click": "cli", "tqdm": "cli", "reportlab": "draw", "PIL": "draw"}
LAZY_EXCEPTION = "hexsolve.draw.notebook"
MODULES = [
    path.relative_to(PACKAGE)
    for path in sorted(PACKAGE.rglob("*.py"))
    if path.parent != PACKAGE or not path.stem.startswith("__")
]


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield node.module


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_layers(module):
    layer = module.parts[0].removesuffix(".py")
    tree = ast.parse((PACKAGE / module).read_text(encoding="utf-8"))
    for name in set(imported(tree)) - {LAZY_EXCEPTION}:
        top, *rest = name.split(".")
        if top == "hexsolve":
            assert not rest or LAYERS.index(rest[0]) <= LAYERS.index(layer), name
        elif top not in sys.stdlib_module_names:
            assert layer != "game", name
            assert HOMES.get(top, layer) == layer, name
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    assert layer == "cli" or "print" not in names


def test_every_public_name_resolves():
    assert [getattr(hexsolve, name).__name__ for name in hexsolve.__all__] == hexsolve.__all__
