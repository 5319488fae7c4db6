"""`hexsolve pick`: merge, select and reorder packs."""

from contextlib import closing

import click

from hexsolve.cli.options import FILE, TEXT, example, force_option, json_option
from hexsolve.cli.output import emit_json, note, remark, warn
from hexsolve.cli.pack_printing import put_pack
from hexsolve.cli.puzzle_options import (
    DIFFICULTY,
    KIND,
    exclude_option,
    puzzles_in,
    read_stdin_once,
)
from hexsolve.cli.reserving import reserve_work
from hexsolve.formats.files.writing import form_of
from hexsolve.puzzles.picking import ORDERS, Picker
from hexsolve.support.phrases import listing, phrase, plural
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
    output = None if output == "-" else output
    if output:
        reserve_work(output, "pack", inputs=exclude if force else packs + exclude, force=force)
    with closing(Picker(sort)) as picker:
        for source in packs:
            picker.read(source)
        picker.choose(ids, drop, difficulty, kind, puzzles_in(exclude))
        put_pack(picker.header(title), picker.puzzles(), output, form_of(output or ""))
        count, twins, unrated, mix_up = picker.count, picker.twins, picker.unrated, picker.mix_up()
    if twins:
        remark(
            printable(
                phrase("left out as the same as an earlier puzzle: {ids}", ids=listing(twins))
            )
        )
    if "rating" in sort and unrated:
        remark(
            plural(
                "no rating for {n} puzzle; `hexsolve solve -o` adds it",
                "no rating for {n} puzzles; `hexsolve solve -o` adds it",
                unrated,
            )
        )
    if mix_up:
        warn(mix_up)
    if output:
        wrote = plural(
            "Wrote {n} puzzle to {file}.", "Wrote {n} puzzles to {file}.", count, file=output
        )
        note(printable(wrote))
    if output and as_json:
        emit_json({"written": [output], "count": count})
