"""`hexsolve serve`: the live board."""

import click

from hexsolve.cli.browser import open_in_browser
from hexsolve.cli.game_options import scoring_option, threads_option
from hexsolve.cli.options import FILE, example, json_option
from hexsolve.cli.output import echo, note, note_if_uncompiled
from hexsolve.cli.picture_options import lang_option, mono_option
from hexsolve.game.rules import Scoring


@click.command("serve", epilog=example("hexsolve serve", "hexsolve serve game.json --lang fr"))
@click.argument("file", metavar="[FILE]", required=False, type=FILE)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen on this port of 127.0.0.1.  [default: a free one]",
)
@click.option("--open/--no-open", "launch", default=True, help="Open the board in a browser.")
@lang_option
@mono_option
@scoring_option
@threads_option
@json_option
def command(
    file: str | None,
    port: int | None,
    launch: bool,
    lang: str,
    mono: bool,
    scoring: Scoring | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Play the engine, analyse positions and review games on a board in the browser.

    The board starts from the game in FILE, and writes FILE only when you press Save; it need not
    exist yet. The first line printed is the address to open. Ctrl-C stops the board.
    """
    from hexsolve.draw.style import Style
    from hexsolve.formats.files.writing import check_saving, json_line
    from hexsolve.server.serve import serve
    from hexsolve.server.served_file import ServedFile
    from hexsolve.support.text import printable

    served = ServedFile(file, scoring)
    if served.path and not served.revision:
        check_saving(served.path, "game")
        note(printable(f"note: {file} does not exist yet; Save will make it"))
    for assumption in served.game.assumptions if served.game.board else ():
        note(f"note: {assumption}")
    note_if_uncompiled()

    def announce(address: str) -> None:
        echo(json_line({"address": address}) if as_json else address)
        opened = launch and open_in_browser(address, wait=False)
        advice = "The board is opening" if opened else "Open that address"
        note(f"{advice} in a browser. Ctrl-C stops the board.")

    serve(served, port, Style(lang, mono), threads, announce)
