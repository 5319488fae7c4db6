"""Running the live board until Ctrl-C."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from socket import socket

from hexsolve.draw.style import Style
from hexsolve.game.tiles import Supply
from hexsolve.server.network import USUAL_PORT, Address, host_name, listening
from hexsolve.server.served_file import ServedFile
from hexsolve.server.supervisor import Supervisor
from hexsolve.support.interrupts import check_stop
from hexsolve.support.limits import MAX_FILE_BYTES

POLL_SECONDS = 0.1


@dataclass(frozen=True)
class ServerSettings:
    address: Address
    port: int | None
    style: Style
    threads: int | None
    box: Supply | None
    """The box for new games, if it is not that of the game on the board."""
    folder: Path
    """Where the sessions of every board are kept."""


def serve(file: ServedFile, settings: ServerSettings, announce: Callable[[str], object]) -> None:
    """Serve `file`. `announce` is given the address, secret included, once the server listens."""
    with closing(Supervisor(settings.style.lang, settings.threads)) as engine:
        # The worker loads the engine meanwhile.
        from tornado.httpserver import HTTPServer

        from hexsolve.draw.web.board.page import board_key
        from hexsolve.server.routes import LiveBoard, application
        from hexsolve.server.shelf import Shelf

        host, secret = host_name(settings.address), secrets.token_urlsafe(18)
        shelf = Shelf(settings.folder / board_key(file.game, None, file.place))
        board = LiveBoard(host, secret, file, shelf, engine, settings.style, settings.box)
        # A malformed request is answered, and is no news for the terminal.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)

        async def run(listener: socket) -> None:
            port = listener.getsockname()[1]
            shelf.note_port(port)
            server = HTTPServer(application(board), max_body_size=MAX_FILE_BYTES)
            server.add_socket(listener)
            announce(f"http://{host}:{port}/{secret}/")
            try:
                while True:
                    await asyncio.sleep(POLL_SECONDS)
                    check_stop()
            finally:
                logging.disable()  # requests that Ctrl-C cuts short would each be reported

        ports = [*shelf.last_ports(), USUAL_PORT, 0] if settings.port is None else [settings.port]
        with listening(settings.address, ports) as listener:
            asyncio.run(run(listener))
