"""A pack of any length, on its way to a file or to standard output."""

from collections.abc import Iterable
from tempfile import TemporaryFile

from hexsolve.cli.output import can_show, echo
from hexsolve.formats.files.writing import pack_text, puzzle_text, write_work
from hexsolve.game.tiles import Json


def put_pack(header: Json, puzzles: Iterable[Json], output: str | None, form: str) -> None:
    """Write the pack one puzzle at a time. If a puzzle is refused, nothing is written at all."""
    ascii_only = not output and (form == "json" or not can_show("é€Ж"))
    texts = (puzzle_text(puzzle, form, ascii_only=ascii_only) for puzzle in puzzles)
    pieces = pack_text(header, texts, form, ascii_only=ascii_only)
    if output:
        write_work(output, pieces, form)
        return
    with TemporaryFile("w+", encoding="utf-8") as spool:
        spool.writelines(pieces)
        spool.seek(0)
        while lines := spool.readlines(1 << 16):
            echo("".join(lines).removesuffix("\n"))
