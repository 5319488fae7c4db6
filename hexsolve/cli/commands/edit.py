"""`hexsolve edit`: a page for copying a table or recording a game by clicking."""

import click

from hexsolve.cli.browser import open_in_browser
from hexsolve.cli.game_options import scoring_option
from hexsolve.cli.language import stated_language
from hexsolve.cli.options import FILE, example, force_option, json_option
from hexsolve.cli.output import emit_json, note
from hexsolve.cli.picture_options import mono_option
from hexsolve.cli.reserving import reserve_report
from hexsolve.formats.files.places import real
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Scoring
from hexsolve.support.phrases import phrase
from hexsolve.support.text import printable


@click.command("edit", epilog=example("hexsolve edit", "hexsolve edit game.json --lang fr"))
@click.argument("file", metavar="[GAME]", required=False, type=FILE)
@click.option(
    "-o",
    "--output",
    "page",
    metavar="PAGE.html",
    default="hexsolve-edit.html",
    show_default=True,
    help="Where to write the page.",
)
@click.option("--open/--no-open", "launch", default=True, help="Open the page in a browser.")
@mono_option
@scoring_option
@force_option
@json_option
def command(
    file: str | None,
    page: str,
    launch: bool,
    mono: bool,
    scoring: Scoring | None,
    force: bool,
    as_json: bool,
) -> None:
    """Record a game, or copy a real table, by clicking.

    This writes a page that works offline, starting from GAME or from an empty table, and opens it.
    The page saves a game file for `hexsolve analyze`; GAME itself is never changed.
    `hexsolve serve` runs the same board with the engine behind it.
    """
    from hexsolve.publish.render import check_ending, render

    check_ending(page, [".html"])
    reserve_report(page, force=force, inputs=[file] if file else [])
    game = load_game({"players": ["red", "blue"]} if file is None else file).with_scoring(scoring)
    for assumption in game.assumptions if file else ():
        note(phrase("assumed: {assumption}", assumption=assumption))
    render(game, page, lang=stated_language() or "en", mono=mono)
    opened = launch and open_in_browser(real(page).as_uri())
    if as_json:
        emit_json({"written": [page], "opened": opened})
    elif opened:
        note(printable(phrase("Wrote {page} and opened it.", page=page)))
    else:
        note(printable(phrase("Wrote {page}: open it in a browser.", page=page)))
