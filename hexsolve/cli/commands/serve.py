"""`hexsolve serve`: the live board."""

import io
import sys
from pathlib import Path

import click

from hexsolve.cli.browser import open_in_browser
from hexsolve.cli.game_options import box_option, scoring_option, threads_option
from hexsolve.cli.options import FILE, example, json_option
from hexsolve.cli.output import can_show, echo, note, note_if_uncompiled, remark
from hexsolve.cli.picture_options import mono_option
from hexsolve.formats.files.writing import check_form, check_output, json_line
from hexsolve.game.rules import Scoring
from hexsolve.game.tiles import Supply
from hexsolve.support.language import current_language
from hexsolve.support.phrases import phrase
from hexsolve.support.text import printable


@click.command(
    "serve", epilog=example("hexsolve serve", "hexsolve serve game.json", "hexsolve serve --share")
)
@click.argument("file", metavar="[FILE]", required=False, type=FILE)
@click.option(
    "--share",
    is_flag=True,
    help="Let phones on the same network open the board, by a QR code.",
)
@click.option(
    "--host",
    metavar="ADDRESS",
    help="Share the board on this address of the computer.  [default: 127.0.0.1, not shared]",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen on this port; 0 takes any free one.  "
    "[default: the one that this board last had, or else 8648 or a free one]",
)
@click.option("--open/--no-open", "launch", default=True, help="Open the board in a browser.")
@mono_option
@box_option
@scoring_option
@threads_option
@json_option
def command(
    file: str | None,
    share: bool,
    host: str | None,
    port: int | None,
    launch: bool,
    mono: bool,
    box: Supply | None,
    scoring: Scoring | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Play the engine, analyse positions and review games on a board in the browser.

    The board starts from the game in FILE, and writes FILE only when you press Save; it need not
    exist yet. The first line printed is the address to open. Ctrl-C stops the board, and the next
    run goes on where you were.
    """
    from hexsolve.draw.style import Style
    from hexsolve.server.network import LOOPBACK, local_address, named_address
    from hexsolve.server.serve import ServerSettings, serve
    from hexsolve.server.served_file import ServedFile

    listen_on = named_address(host) if host is not None else local_address() if share else LOOPBACK
    served = ServedFile(file, scoring, box)
    if served.path and not served.revision:
        check_form(served.path, "game")
        check_output(served.path)
        remark(printable(phrase("{file} does not exist yet; Save will make it", file=file)))
    for assumption in served.game.assumptions if served.game.board else ():
        remark(assumption)
    note_if_uncompiled()

    def announce(address: str) -> None:
        echo(json_line({"address": address}) if as_json else address)
        if share or host:
            note(_qr_code(address))
            note(_who_can_reach(listen_on.is_loopback, listen_on.is_global))
        if launch and open_in_browser(address, wait=False):
            note(phrase("The board is opening in a browser. Ctrl-C stops the board."))
        else:
            note(phrase("Open that address in a browser. Ctrl-C stops the board."))

    style, folder = Style(current_language(), mono), Path(click.get_app_dir("hexsolve"), "boards")
    serve(served, ServerSettings(listen_on, port, style, threads, box, folder), announce)


def _qr_code(address: str) -> str:
    import segno

    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=can_show("▀▄█", sys.stderr), border=2)
    lines = drawn.getvalue().splitlines()
    if sys.stderr.isatty():  # the light modules are the ones drawn, whatever the terminal's theme
        lines = [click.style(line, fg="bright_white", bg="black") for line in lines]
    return "\n".join(lines)


def _who_can_reach(loopback: bool, public: bool) -> str:
    if loopback:
        return phrase("Only this computer can reach that address.")
    if public:
        return phrase(
            "That address is public: anyone on the internet who learns all of it can play on the "
            "board, see its games and save over its file. The connection is not encrypted."
        )
    return phrase(
        "Scan the code with a phone on the same network. Anyone there who has the code can play "
        "on the board, see its games and save over its file. The connection is not encrypted."
    )
