"""Imports point only down the layers, each library stays in its own, and data flows one way."""

import ast
import sys

import pytest
from samples import ROOT

from hexsolve.puzzles.kind import PUZZLE_KINDS

PACKAGE = ROOT / "hexsolve"
LAYERS = "support game formats model kernel analysis puzzles draw publish server cli".split()  # noqa: SIM905
HOMES = {
    "colorama": {"cli"},
    "click": {"cli"},
    "cython": {"kernel"},
    "distributed": {"support"},
    "chardet": {"formats"},
    "charset_normalizer": {"formats"},
    "filelock": {"formats"},
    "polib": {"support"},
    "resvg_py": {"draw"},
    "segno": {"cli"},
    "ifaddr": {"server"},
    "networkx": {"analysis"},
    "pysat": {"model"},
    "reportlab": {"draw"},
    "tornado": {"server"},
    "tqdm": {"cli"},
}
SOLVERS = ("hexsolve.model", "hexsolve.kernel", "hexsolve.analysis", "hexsolve.puzzles")
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted(PACKAGE.rglob("*.py"))
    if path.parent != PACKAGE
]


def imports(node, running=True):
    """The full name of all that is imported, and whether it is so when the program runs."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, running) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        source = "." * node.level + (node.module or "")
        yield from ((f"{source}.{alias.name}", running) for alias in node.names)
    typing_only = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in ast.iter_child_nodes(node):
        yield from imports(child, running and not typing_only)


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def import_fault(module, name, running):
    layer, (top, second, *_) = module.split(".")[1], [*name.split("."), ""]
    if top != "hexsolve":
        at_home = top in sys.stdlib_module_names or layer in HOMES.get(top, ())
        return None if at_home else "a library outside its home"
    if second == "__version__":
        return None
    if second not in LAYERS[: LAYERS.index(layer) + 1]:
        return "a higher layer"
    if within(name, "hexsolve.cli.commands"):
        return "a command"
    solver = within(name, *SOLVERS) and not within(name, "hexsolve.puzzles.kind")
    if layer == "draw" and running and solver:
        return "a solver"
    if within(name, "hexsolve.puzzles.kinds") and not within(module, "hexsolve.puzzles.kinds"):
        return "one kind of puzzle"
    return None


def faults(module, source):
    tree = ast.parse(source)
    found = [
        f"{name} is {fault}"
        for name, running in imports(tree)
        if (fault := import_fault(module, name, running))
    ]
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id == "print" and not within(module, "hexsolve.cli"):
            found.append("it prints")
        is_solver = isinstance(node, ast.Attribute) and node.attr == "solver"
        if is_solver and within(module, "hexsolve.draw"):
            found.append("it calls a solver")
        if isinstance(node, ast.Compare) and ast.unparse(node.left).endswith("kind"):
            named = {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}
            if named & set(PUZZLE_KINDS):
                found.append("it asks for the kind")
    return found


def test_every_module_keeps_to_its_place():
    sources = {m: (ROOT / f"{m.replace('.', '/')}.py").read_text(encoding="utf-8") for m in MODULES}
    assert {m: found for m, source in sources.items() if (found := faults(m, source))} == {}


@pytest.mark.parametrize(
    ("module", "source", "fault"),
    [
        ("game.rules", "from hexsolve import cli", "a higher layer"),
        ("game.rules", "from hexsolve import solve", "a higher layer"),
        ("model.layout", "def f():\n  import hexsolve.kernel.table", "a higher layer"),
        ("game.board", "import networkx as nx", "outside its home"),
        ("formats.games", "import yaml", "outside its home"),
        ("formats.games", "from . import parts", "outside its home"),
        ("cli.commands.best", "from hexsolve.cli.commands import show", "a command"),
        ("draw.style", "from hexsolve.puzzles.solve import solve", "a solver"),
        ("draw.style", "kind_of(puzzle).solver.explain()", "calls a solver"),
        ("puzzles.check", "from hexsolve.puzzles.kinds.fill import Fill", "one kind"),
        ("puzzles.check", "puzzle.kind in ('block', 'duel')", "asks for the kind"),
        ("analysis.best", "print(1)", "prints"),
    ],
)
def test_a_breach_is_noticed(module, source, fault):
    [found] = faults(f"hexsolve.{module}", source)
    assert fault in found
