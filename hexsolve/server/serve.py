"""Running the live board until Ctrl-C."""

import asyncio
import logging
import os
import secrets
import socket
from collections.abc import Callable
from contextlib import closing, suppress

from hexsolve.draw.style import Style
from hexsolve.server.served_file import ServedFile
from hexsolve.server.supervisor import Supervisor
from hexsolve.support.errors import BadRequest
from hexsolve.support.interrupts import ctrl_c_deferred
from hexsolve.support.limits import MAX_FILE_BYTES

HOST = "127.0.0.1"
USUAL_PORT = 8648
"""A browser keeps unsaved work by port, so runs take the same one whenever it is free."""
POLL_SECONDS = 0.1


def serve(
    file: ServedFile,
    port: int | None,
    style: Style,
    threads: int | None,
    announce: Callable[[str], object],
) -> None:
    """`announce` is given the address, secret included, once the server listens."""
    with _listening(port) as listener, closing(Supervisor(style.lang, threads)) as engine:
        from tornado.httpserver import HTTPServer

        from hexsolve.server.routes import Board, application

        board = Board(secrets.token_urlsafe(18), file, engine, style)
        # A malformed request is answered, and is no news for the terminal.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)

        async def run(signals: list[int]) -> None:
            server = HTTPServer(application(board), max_body_size=MAX_FILE_BYTES)
            server.add_socket(listener)
            announce(f"http://{HOST}:{listener.getsockname()[1]}/{board.secret}/")
            while not signals:
                await asyncio.sleep(POLL_SECONDS)
            logging.disable()  # requests that Ctrl-C cuts short would each be reported

        with ctrl_c_deferred() as signals:
            asyncio.run(run(signals))


def _listening(port: int | None) -> socket.socket:
    if port is None:
        with suppress(BadRequest):
            return _listening(USUAL_PORT)
    try:
        listener = socket.create_server((HOST, port or 0))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise BadRequest(f"cannot listen on port {port}: {cause}; try another --port") from None
    listener.setblocking(False)
    return listener
