"""All that a program may rely on, as lines of text: arguments, attributes, flags and JSON fields.

Run at a release, this prints what tests/data/released/ keeps of it.
"""

import inspect
import json
import tempfile
from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path

import click
from click.testing import CliRunner

import hexsolve
from hexsolve.cli.main import main

ROOT = Path(__file__).parent.parent
EXAMPLES, STORED = ROOT / "examples", ROOT / "tests" / "data" / "frozen"
DEPTH = 4
COMMANDS = [
    "analyze {examples}/middle.json --depth 1",
    "analyze {examples}/endgame.json",
    "analyze {examples}/opening.json {examples}/middle.json --only blocks",
    "best {examples}/endgame.json --all",
    "review short.json",
    "play --seats random --seed 1 --games 2",
    "max --rwb 3 --rbw 3",
    "generate --kind fill --count 1 --seed 1 -o made.json",
    "verify {stored}/pack-1.json",
    "verify {stored}/pack-1.json {stored}/answers-1.json",
    "verify starter --id s1 --tiles 9,9RRWWBB",
    "solve {stored}/pack-1.json --explain",
    "hint starter --id s2",
    "pick starter -o picked.json",
    "packs",
    "packs starter",
    "render {examples}/middle.json -o picture.svg",
    "edit --no-open",
    "convert {examples}/middle.json -o middle.txt",
    "analyze missing.json",
]


def arguments(name, function):
    for place, (key, argument) in enumerate(inspect.signature(function).parameters.items()):
        yield f"{name}({key})"
        if argument.kind is not argument.KEYWORD_ONLY:
            yield f"{name}({key}) is number {place}"
        if argument.default is not argument.empty:
            yield f"{name}({key}) is optional"


def attributes(path, value, above=()):
    """Those of our own classes, through lists and mappings."""
    ours = type(value).__module__.startswith("hexsolve")
    if ours and type(value) not in above and len(above) < DEPTH:
        if isinstance(value, tuple):
            yield f"{path} has length {len(value)}"
        for name in dir(value):
            if not name.startswith("_"):
                part = getattr(value, name)
                yield f"{path}.{name}"
                if inspect.ismethod(part) and part.__module__.startswith("hexsolve"):
                    yield from arguments(f"{path}.{name}", part)
                elif name not in ("game", "board", "start") or not above:
                    yield from attributes(f"{path}.{name}", part, (*above, type(value)))
    elif not ours and isinstance(value, Mapping | tuple | list):
        for item in list(value.values() if isinstance(value, Mapping) else value)[:1]:
            yield from attributes(f"{path}[]", item, above)


def api():
    for name in hexsolve.__all__:
        yield f"hexsolve.{name}"
        yield from arguments(f"hexsolve.{name}", getattr(hexsolve, name))
    middle, endgame = (hexsolve.load(EXAMPLES / f"{name}.json") for name in ("middle", "endgame"))
    pack = hexsolve.load(STORED / "pack-1.json")
    results = {
        "game": middle,
        "pack": pack,
        "answers": hexsolve.load(STORED / "answers-1.json"),
        "analyze(middle)": hexsolve.analyze(middle, depth=1),
        "analyze(endgame)": hexsolve.analyze(endgame),
        "best": hexsolve.best(endgame, all_moves=True),
        "check": hexsolve.check(pack.puzzles[0], []),
        "solve": hexsolve.solve(hexsolve.load("starter").find("s1"), explain=True),
        "error": hexsolve.BadFile("message"),
    } | {puzzle.kind: puzzle for puzzle in pack}
    for name, result in results.items():
        yield from attributes(name, result)


def flags():
    context = click.Context(main)
    for name in main.list_commands(context):
        for option in main.get_command(context, name).params:
            spellings = [*option.opts, *option.secondary_opts]
            for flag in spellings if isinstance(option, click.Option) else ["ARGUMENT"]:
                yield f"hexsolve {name} {flag}"
                yield from (f"hexsolve {name} {flag} {x}" for x in _choices(option))


def _choices(option):
    return getattr(option.type, "choices", ())


def fields(path, value):
    for key, part in value.items() if isinstance(value, dict) else ():
        yield f"{path}.{key}"
        yield from fields(f"{path}.{key}", part)
    for part in value if isinstance(value, list) else ():
        yield from fields(f"{path}[]", part)


def json_fields():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        game = hexsolve.load(EXAMPLES / "finished.json")
        hexsolve.save(game.at(len(game.laid) - 8).position().play_all(game.laid[-8:]), "short.json")
        for command in COMMANDS:
            words = [word.format(examples=EXAMPLES, stored=STORED) for word in command.split()]
            done = CliRunner().invoke(main, [*words, "--json"], catch_exceptions=False)
            yield from fields(f"{command}: ", json.loads(done.stdout))


PARTS = {"api": api, "flags": flags, "json": json_fields}

if __name__ == "__main__":
    for name, part in PARTS.items():
        print("\n".join(f"{name} {line}" for line in sorted(set(part()))))
