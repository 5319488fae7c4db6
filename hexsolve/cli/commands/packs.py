"""`hexsolve packs`: the shipped packs, or the puzzles of one pack."""

from collections.abc import Sequence

import click

from hexsolve.cli.options import FILE, example, json_option
from hexsolve.cli.output import echo, emit_json
from hexsolve.formats.packs.shipped import editions_of, shipped_packs
from hexsolve.game.wording import grade_word
from hexsolve.puzzles.kind import kind_of
from hexsolve.puzzles.loading import load_pack, shipped_pack
from hexsolve.support.phrases import phrase, plural
from hexsolve.support.text import printable


@click.command("packs", epilog=example("hexsolve packs", "hexsolve packs starter"))
@click.argument("pack", type=FILE, required=False)
@json_option
def command(pack: str | None, as_json: bool) -> None:
    """List the packs that come with hexsolve, or the puzzles in PACK.

    The name of a shipped pack can stand wherever a pack is taken. A name such as fill-0.2 stands
    for the edition of that release.
    """
    if pack is None:
        _list_packs(as_json=as_json)
    else:
        _list_puzzles(pack, as_json=as_json)


def _list_packs(*, as_json: bool) -> None:
    packs = {name: shipped_pack(name) for name in shipped_packs()}
    if as_json:
        rows = [
            {"name": name, "title": pack.title, "puzzles": len(pack), "editions": editions_of(name)}
            for name, pack in packs.items()
        ]
        return emit_json({"packs": rows})
    _columns(
        [
            (name, plural("{n} puzzle", "{n} puzzles", len(pack)), pack.title or "")
            for name, pack in packs.items()
        ]
    )
    echo("\n" + phrase("Earlier editions have names such as {name}.", name="starter-0.2"))
    return echo(phrase("Try: {command}", command="hexsolve show starter --id 1"))


def _list_puzzles(source: str, *, as_json: bool) -> None:
    pack = load_pack(source)
    if as_json:
        keys = ("id", "kind", "difficulty", "title", "rating")
        rows = [
            {key: getattr(puzzle, key) for key in keys} | {"number": number}
            for number, puzzle in enumerate(pack, 1)
        ]
        return emit_json({"puzzles": rows})
    return _columns(
        [
            (
                printable(puzzle.id),
                kind_of(puzzle).word(),
                grade_word(puzzle.difficulty) if puzzle.difficulty else "",
                printable(puzzle.title or ""),
            )
            for puzzle in pack
        ]
    )


def _columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        echo("  ".join(map(str.ljust, row, widths)).rstrip())
