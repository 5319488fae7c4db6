"""`hexsolve render`: pictures, booklets and pages."""

from typing import Any

import click

from hexsolve.cli.game_options import at_option
from hexsolve.cli.options import FILE, TEXT, example, json_option
from hexsolve.cli.output import emit_json, note, progress, warn
from hexsolve.cli.picture_options import picture_options


@click.command(
    "render",
    epilog=example(
        "hexsolve render starter -o booklet.pdf --key key.pdf",
        "hexsolve render starter -o starter.html --lang fr",
        "hexsolve render game.json -o game.png --coordinates",
    ),
)
@click.argument("file", type=FILE)
@click.option("-o", "--output", required=True, metavar="OUT", help="A .svg, .png, .pdf or .html.")
@click.option("--id", "puzzle_id", type=TEXT, help="Only this puzzle of the pack.")
@at_option
@click.option("--title", type=TEXT, help="Use this title instead of the file's.")
@picture_options
@json_option
def command(
    file: str, output: str, puzzle_id: str | None, at: int | None, as_json: bool, **options: Any
) -> None:
    """Draw a game or puzzles as a picture, a booklet or a page.

    FILE is a game, a puzzle, a pack or the name of a shipped pack. The ending of OUT chooses what
    is made: .svg and .png are pictures, .pdf is a booklet to print, and .html is a page to play
    on that works offline.
    """
    from hexsolve.formats.text import printable
    from hexsolve.formats.writing import check_output
    from hexsolve.game.puzzles import Answers
    from hexsolve.game.rules import Game
    from hexsolve.publish.render import check_ending, render
    from hexsolve.puzzles.loading import load
    from hexsolve.support.errors import BadFile, BadRequest

    ending = check_ending(output)
    written = [output] if options["key"] is None else [output, options["key"]]
    for path in written:
        check_output(path, inputs=[file])
    value = load(file)
    if isinstance(value, Answers):
        raise BadFile("this holds answers, and only a game or puzzles can be drawn", file)
    if at is not None:
        if not isinstance(value, Game):
            raise BadRequest("--at is for a game, and this holds puzzles", file)
        value = value.at(at)
    for assumption in value.assumptions if isinstance(value, Game) else ():
        note(f"assumed: {assumption}")
    if ending == ".html" and not isinstance(value, Game):
        note("Solving each puzzle for the page, which can take a while for a hard one.")
    total = None if isinstance(value, Game) or puzzle_id else len(value)
    with progress(total, "hints", "puzzle") as advance:
        render(value, output, id=puzzle_id, warn=warn, progress=advance, **options)
    if as_json:
        emit_json({"written": written})
    else:
        note(printable(f"Wrote {' and '.join(written)}."))
