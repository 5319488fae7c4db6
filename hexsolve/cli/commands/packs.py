"""`hexsolve packs`: the shipped packs, or the puzzles of one pack."""

from collections.abc import Sequence
from importlib.resources import files

import click

from hexsolve.cli.options import FILE, example, json_option
from hexsolve.cli.output import echo, emit_json
from hexsolve.formats.files.sources import shipped_packs
from hexsolve.game.wording import counted
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.text import printable


@click.command("packs", epilog=example("hexsolve packs", "hexsolve packs starter"))
@click.argument("pack", type=FILE, required=False)
@json_option
def command(pack: str | None, as_json: bool) -> None:
    """List the packs that come with hexsolve, or the puzzles in PACK.

    The name of a shipped pack can stand wherever a pack is taken.
    """
    if pack is None:
        _list_packs(as_json=as_json)
    else:
        _list_puzzles(pack, as_json=as_json)


def _list_packs(*, as_json: bool) -> None:
    packs = {
        name: load_pack(str(files("hexsolve.shipped") / f"{name}.json")) for name in shipped_packs()
    }
    if as_json:
        rows = [{"name": n, "title": p.title, "puzzles": len(p)} for n, p in packs.items()]
        return emit_json({"packs": rows})
    _columns([(name, counted(len(p), "puzzle"), p.title or "") for name, p in packs.items()])
    return echo("\nTry: hexsolve show starter --id s1")


def _list_puzzles(source: str, *, as_json: bool) -> None:
    keys = ("id", "kind", "difficulty", "title")
    rows = [
        {key: getattr(puzzle, key) for key in (*keys, "rating")} | {"number": number}
        for number, puzzle in enumerate(load_pack(source), 1)
    ]
    if as_json:
        emit_json({"puzzles": rows})
    else:
        _columns([[printable(str(row[key] or "")) for key in keys] for row in rows])


def _columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        echo("  ".join(map(str.ljust, row, widths)).rstrip())
