"""`hexsolve render`: pictures, booklets and pages."""

from typing import Any

import click

from hexsolve.cli.game_options import at_option, scoring_option
from hexsolve.cli.language import stated_language
from hexsolve.cli.options import FILE, OUTPUT, TEXT, example, force_option, json_option
from hexsolve.cli.output import emit_json, note, progress, warn
from hexsolve.cli.picture_options import render_options
from hexsolve.game.answers import Answers
from hexsolve.game.rules import Game, Scoring
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.phrases import listing, phrase
from hexsolve.support.text import printable


@click.command(
    "render",
    epilog=example(
        "hexsolve render starter -o booklet.pdf --key key.pdf",
        "hexsolve render starter -o starter.html --lang fr",
        "hexsolve render complete -o book.pdf --book --paper 6x9 --cover cover.pdf",
        "hexsolve render lesson.json -o test.html --test",
        "hexsolve render game.json -o game.png --coordinates",
    ),
)
@click.argument("file", type=FILE)
@click.option(
    "-o", "--output", type=OUTPUT, required=True, metavar="OUT", help="A .svg, .png, .pdf or .html."
)
@click.option("--id", "puzzle_id", type=TEXT, help="Only this puzzle, by id or number.")
@at_option
@scoring_option
@click.option("--title", type=TEXT, help="Use this title instead of the file's.")
@render_options
@click.option("--no-solutions", is_flag=True, help="Leave out solutions and hints, even of a book.")
@force_option
@json_option
def command(
    file: str,
    output: str,
    puzzle_id: str | None,
    title: str | None,
    at: int | None,
    scoring: Scoring | None,
    no_solutions: bool,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Draw a game or puzzles as a picture, a booklet or a page.

    FILE is a game, a puzzle, a pack or the name of a shipped pack. The ending of OUT chooses what
    is made: .svg and .png are pictures, .pdf is a booklet to print (with --book, a bound book),
    and .html is a page to play on that works offline.
    """
    from hexsolve.cli.reserving import reserve_report
    from hexsolve.publish.options import Options
    from hexsolve.publish.render import render
    from hexsolve.puzzles.loading import load

    if no_solutions:
        if options["solutions"]:
            raise BadRequest(phrase("give --solutions or --no-solutions, not both"))
        options["solutions"] = False
    options["lang"] = stated_language()
    asked = Options(output, **options)
    written = asked.outputs
    for path in written:
        reserve_report(path, force=force, inputs=[file, *asked.inputs])
    value = load(file)
    if isinstance(value, Answers):
        raise BadFile(phrase("this holds answers, and only a game or puzzles can be drawn"), file)
    if isinstance(value, Game):
        value = (value if at is None else value.at(at)).with_scoring(scoring)
    elif at is not None or scoring:
        option = "--scoring" if at is None else "--at"
        raise BadRequest(
            phrase("{option} is for a game, and this holds puzzles", option=option), file
        )
    for assumption in value.assumptions if isinstance(value, Game) else ():
        note(phrase("assumed: {assumption}", assumption=assumption))
    total = None if isinstance(value, Game) or puzzle_id else len(value)
    with progress(total, phrase("solving"), phrase("puzzle")) as advance:
        render(value, output, id=puzzle_id, title=title, warn=warn, progress=advance, **options)
    if as_json:
        emit_json({"written": written})
    else:
        note(printable(phrase("Wrote {files}.", files=listing(written))))
