"""`hexsolve edit`: a page for copying a table or recording a game by clicking."""

from pathlib import Path

import click

from hexsolve.cli.options import FILE, example, json_option
from hexsolve.cli.output import emit_json, note
from hexsolve.cli.picture_options import lang_option, mono_option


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
@lang_option
@mono_option
@json_option
def command(
    file: str | None, page: str, launch: bool, lang: str, mono: bool, as_json: bool
) -> None:
    """Record a game, or copy a real table, by clicking.

    This writes a page that works offline, starting from GAME or from an empty table, and opens it.
    The page saves a game file for `hexsolve analyze`; GAME itself is never changed.
    """
    from hexsolve.formats.reading import load_game
    from hexsolve.formats.text import printable
    from hexsolve.formats.writing import check_output
    from hexsolve.game.rules import Game
    from hexsolve.publish.render import check_ending, render

    check_ending(page, [".html"])
    check_output(page, inputs=[file] if file else [])
    game = Game.new() if file is None else load_game(file)
    for assumption in game.assumptions:
        note(f"assumed: {assumption}")
    render(game, page, lang=lang, mono=mono)
    opened = launch and _open(Path(page))
    if as_json:
        emit_json({"written": [page], "opened": opened})
    else:
        note(
            printable(
                f"Wrote {page}" + (" and opened it." if opened else ": open it in a browser.")
            )
        )


def _open(page: Path) -> bool:
    """Without a display, `webbrowser` would start a text browser, which cannot show the page."""
    import os
    import sys
    import webbrowser

    settings = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, settings)):
        return False
    return webbrowser.open(page.resolve().as_uri())
