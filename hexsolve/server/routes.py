"""The routes of the live board, each behind the same guards."""

import hmac
import re
from dataclasses import dataclass
from html import escape
from http import HTTPStatus
from typing import Any

from tornado.web import Application, HTTPError, RequestHandler, stream_request_body

from hexsolve.analysis.levels import LEVELS
from hexsolve.draw.style import Style
from hexsolve.draw.web.board.page import board_page, box_data, study_data
from hexsolve.formats.files.writing import json_line
from hexsolve.game.tiles import Json, Supply
from hexsolve.server.questions import (
    QUESTIONS,
    read_keeping,
    read_question,
    read_saving,
    read_upload,
)
from hexsolve.server.served_file import FileChanged, ServedFile
from hexsolve.server.shelf import Shelf
from hexsolve.server.supervisor import Job, Supervisor
from hexsolve.support.errors import BadRequest, HexsolveError
from hexsolve.support.limits import MAX_ITEM_BYTES
from hexsolve.support.phrases import phrase

USUAL_LEVEL = "medium"

_PORT = re.compile(r":[0-9]{1,5}$")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class LiveBoard:
    """What one run of the server shares among its requests."""

    host: str
    secret: str
    file: ServedFile
    shelf: Shelf
    engine: Supervisor
    style: Style
    box: Supply | None


class Refusal(HTTPError):
    def __init__(self, status: HTTPStatus, cause: str | HexsolveError) -> None:
        super().__init__(status)
        self.error = BadRequest(cause) if isinstance(cause, str) else cause


@stream_request_body
class Guarded(RequestHandler):
    """The guards run before any of the body is read, and a body past the limit is not kept."""

    def initialize(self, board: LiveBoard) -> None:
        self.board = board
        self._body = bytearray()

    def set_default_headers(self) -> None:
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        host = self.request.headers.get("Host", "")
        # Any port will do, so that a tunnel works.
        if _PORT.sub("", host).lower() not in (self.board.host, "127.0.0.1", "localhost"):
            raise Refusal(
                HTTPStatus.FORBIDDEN, phrase("the Host header must be the board's own address")
            )
        if self.request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise Refusal(
                HTTPStatus.FORBIDDEN, phrase("requests from other sites are not answered")
            )
        given = self.request.path.removeprefix("/").partition("/")[0]
        if not hmac.compare_digest(given.encode(), self.board.secret.encode()):
            raise Refusal(
                HTTPStatus.FORBIDDEN, phrase("open the whole address that hexsolve serve printed")
            )

    def data_received(self, chunk: bytes) -> None:
        if len(self._body) <= MAX_ITEM_BYTES:
            self._body += chunk

    @property
    def body(self) -> bytes:
        if len(self._body) > MAX_ITEM_BYTES:
            raise Refusal(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                phrase("this is larger than the limit of {size} MB", size=MAX_ITEM_BYTES // 10**6),
            )
        return bytes(self._body)

    def reply(self, document: Json) -> None:
        self.set_header("Content-Type", "application/json")
        self.finish(json_line(document, ascii_only=True) + "\n")

    def write_error(self, status_code: int, **details: Any) -> None:
        cause = details["exc_info"][1] if "exc_info" in details else None
        if status_code == HTTPStatus.FORBIDDEN and "text/html" in self.request.headers.get(
            "Accept", ""
        ):
            self.finish(_stale_page(self.board.style.lang))
        elif isinstance(cause, Refusal):
            self.reply(cause.error.to_json())
        else:
            self.reply(BadRequest(HTTPStatus(status_code).phrase.lower()).to_json())


def _stale_page(lang: str) -> str:
    """What a person sees who reloads the tab of an earlier run."""
    heading = phrase("This address does not open the board")
    advice = phrase(
        "Each run of hexsolve serve has an address of its own. Open the whole address that it "
        "printed in the terminal, or scan its code again. Your game is kept."
    )
    return (
        f'<!DOCTYPE html><html lang="{lang}"><meta name="viewport" content="width=device-width">'
        '<meta name="color-scheme" content="light dark"><title>hexsolve</title>'
        '<body style="font: 18px/1.5 system-ui; max-width: 32em; margin: 15vh auto; padding: 1em">'
        f"<h1>{escape(heading)}</h1><p>{escape(advice)}</p>"
    )


class Missing(Guarded):
    def prepare(self) -> None:
        super().prepare()
        raise Refusal(HTTPStatus.NOT_FOUND, phrase("there is no such route"))


class Front(Guarded):
    def get(self) -> None:
        if not self.request.path.endswith("/"):
            return self.redirect(f"/{self.board.secret}/")
        file = self.board.file
        file.refresh()
        live = {
            "key": self.board.shelf.folder.name,
            "name": file.path and file.path.name,
            "revision": file.revision,
            "deaths": self.board.engine.deaths(),
            "levels": LEVELS,
            "level": USUAL_LEVEL,
            "box": self.board.box and box_data(self.board.box),
            "latest": next(self.board.shelf.sessions(), None),
        }
        self.finish(board_page(file.game, None, self.board.style, live=live))
        return None


class Status(Guarded):
    def get(self) -> None:
        self.reply({"deaths": self.board.engine.deaths()})


class Save(Guarded):
    def post(self) -> None:
        try:
            saving = read_saving(self.body)
        except HexsolveError as error:
            raise Refusal(HTTPStatus.BAD_REQUEST, error) from None
        try:
            self.board.file.save(saving)
        except FileChanged as error:
            raise Refusal(HTTPStatus.CONFLICT, error) from None
        except HexsolveError as error:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, error) from None
        self.reply({"revision": self.board.file.revision})


class Sessions(Guarded):
    def get(self) -> None:
        self.reply({"sessions": list(self.board.shelf.sessions())})

    def post(self) -> None:
        try:
            keeping = read_keeping(self.body)
        except HexsolveError as error:
            raise Refusal(HTTPStatus.BAD_REQUEST, error) from None
        try:
            for name, session in keeping.put.items():
                self.board.shelf.put(name, session)
        except HexsolveError as error:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, error) from None
        self.board.shelf.drop(keeping.drop)
        self.reply({})


class Open(Guarded):
    def post(self) -> None:
        try:
            self.reply({"study": study_data(read_upload(self.body))})
        except HexsolveError as error:
            raise Refusal(HTTPStatus.BAD_REQUEST, error) from None


class Ask(Guarded):
    """A question for the engine, whose answers are streamed as lines of JSON."""

    _job: Job | None = None

    async def post(self, route: str) -> None:
        try:
            read_question(route, self.body)
        except HexsolveError as error:
            raise Refusal(HTTPStatus.BAD_REQUEST, error) from None
        self.set_header("Content-Type", "application/x-ndjson")
        self._job = Job(route, self.body, self._send)
        await self.board.engine.run(self._job)

    def _send(self, line: bytes) -> None:
        self.write(line)
        # A reader that has gone is dealt with below.
        self.flush().add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self._job is not None:
            self.board.engine.cancel(self._job)


def application(board: LiveBoard) -> Application:
    routes = {
        "/?": Front,
        "/status": Status,
        "/save": Save,
        "/sessions": Sessions,
        "/open": Open,
        f"/({'|'.join(QUESTIONS)})": Ask,
    }
    return Application(
        [(f"/[^/]+{path}", handler, {"board": board}) for path, handler in routes.items()],
        default_handler_class=Missing,
        default_handler_args={"board": board},
        log_function=lambda _: None,
    )
