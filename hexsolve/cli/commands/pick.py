"""`hexsolve pick`: merge, select and reorder packs."""

from collections.abc import Collection, Iterable

import click

from hexsolve.cli.options import FILE, TEXT, example, force_option, json_option
from hexsolve.cli.output import emit_json, note, warn
from hexsolve.cli.puzzle_options import (
    DIFFICULTY,
    KIND,
    exclude_option,
    puzzles_in,
    read_stdin_once,
    write_pack,
)
from hexsolve.cli.reserving import reserve_work
from hexsolve.formats.converting import Annotations
from hexsolve.game.wording import counted, listed
from hexsolve.puzzles.editing import ORDERS, pick, sorted_by
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.support.text import printable


@click.command(
    "pick",
    epilog=example(
        "hexsolve pick complete fill --sort rating -o book.json",
        "hexsolve pick book.json --drop f-7kq2m9x,f-3dd8wte -o shorter.json",
        "hexsolve pick starter --ids s3,s1,s2 -o lesson.json",
    ),
)
@click.argument("packs", type=FILE, metavar="PACK...", nargs=-1, required=True)
@click.option("--ids", type=TEXT, multiple=True, metavar="LIST", help="Only these, in this order.")
@click.option("--drop", type=TEXT, multiple=True, metavar="LIST", help="Not these.")
@click.option("--difficulty", type=DIFFICULTY, help="Only this difficulty.")
@click.option("--kind", type=KIND, help="Only this kind.")
@exclude_option
@click.option(
    "--sort",
    type=click.Choice(list(ORDERS), case_sensitive=False),
    multiple=True,
    help="Order by this, easiest first. May be repeated, to break ties.",
)
@click.option("--title", type=TEXT, help="The new pack's title.")
@click.option("-o", "--output", type=FILE, metavar="PACK", help="[default: standard output]")
@force_option
@json_option
def command(
    packs: tuple[str, ...],
    ids: tuple[str, ...],
    drop: tuple[str, ...],
    difficulty: str | None,
    kind: str | None,
    exclude: tuple[str, ...],
    sort: tuple[str, ...],
    title: str | None,
    output: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Make one pack out of others. A puzzle that comes twice is kept once.

    A LIST is ids or numbers with commas between.
    """
    read_stdin_once(*packs, *exclude)
    if output not in (None, "-"):
        reserve_work(str(output), "pack", inputs=exclude if force else packs + exclude, force=force)
    annotations = Annotations(PUZZLE_KINDS)
    books = [annotations.load_pack(source) for source in packs]
    known = {puzzle.id for book in books for puzzle in book}
    pack, twins = pick(
        books,
        ids=_ids(ids, known) if ids else None,
        drop=_ids(drop, known),
        difficulty=difficulty,
        kind=kind,
        exclude=puzzles_in(exclude),
        title=title,
    )
    if twins:
        note(printable(f"note: left out as the same as an earlier puzzle: {listed(twins)}"))
    if "rating" in sort and (unrated := sum(puzzle.rating is None for puzzle in pack)):
        note(f"note: no rating for {counted(unrated, 'puzzle')}; `hexsolve solve -o` adds it")
    pack = sorted_by(pack, sort)
    if mix_up := pack.index.mix_up():
        warn(mix_up)
    write_pack(annotations.added_to(pack), output)
    if as_json and output not in (None, "-"):
        emit_json({"written": [output], "count": len(pack)})


def _ids(lists: Iterable[str], known: Collection[str]) -> list[str]:
    """A hand-written id may itself hold a comma."""
    return [
        name
        for text in lists
        for name in ([text] if text in known else filter(None, map(str.strip, text.split(","))))
    ]
