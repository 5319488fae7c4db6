"""The routes of the live board, each behind the same guards."""

import hmac
import re
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from tornado.web import Application, HTTPError, RequestHandler, stream_request_body

from hexsolve.analysis.levels import LEVELS
from hexsolve.draw.style import Style
from hexsolve.draw.web.board.page import board_page
from hexsolve.formats.files.writing import json_line
from hexsolve.formats.json.jsontext import TOO_LARGE
from hexsolve.game.tiles import Json
from hexsolve.server.questions import QUESTIONS, read_question, read_saving
from hexsolve.server.served_file import FileChanged, ServedFile
from hexsolve.server.supervisor import Job, Supervisor
from hexsolve.support.errors import BadRequest, HexsolveError
from hexsolve.support.limits import MAX_ITEM_BYTES

USUAL_LEVEL = "medium"

_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Board:
    """What one run of the server shares among its requests."""

    secret: str
    file: ServedFile
    engine: Supervisor
    style: Style


class Refusal(HTTPError):
    def __init__(self, status: HTTPStatus, cause: str | HexsolveError) -> None:
        super().__init__(status)
        self.error = BadRequest(cause) if isinstance(cause, str) else cause


@stream_request_body
class Guarded(RequestHandler):
    """The guards run before any of the body is read, and a body past the limit is not kept."""

    def initialize(self, board: Board) -> None:
        self.board = board
        self._body = bytearray()

    def set_default_headers(self) -> None:
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        host = self.request.headers.get("Host", "")
        if not _LOCAL_HOST.fullmatch(host):
            raise Refusal(HTTPStatus.FORBIDDEN, "the Host header must be 127.0.0.1 or localhost")
        if self.request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise Refusal(HTTPStatus.FORBIDDEN, "requests from other sites are not answered")
        given = self.request.path.removeprefix("/").partition("/")[0]
        if not hmac.compare_digest(given.encode(), self.board.secret.encode()):
            raise Refusal(
                HTTPStatus.FORBIDDEN, "open the whole address that hexsolve serve printed"
            )

    def data_received(self, chunk: bytes) -> None:
        if len(self._body) <= MAX_ITEM_BYTES:
            self._body += chunk

    @property
    def body(self) -> bytes:
        if len(self._body) > MAX_ITEM_BYTES:
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, TOO_LARGE)
        return bytes(self._body)

    def reply(self, document: Json) -> None:
        self.set_header("Content-Type", "application/json")
        self.finish(json_line(document, ascii_only=True) + "\n")

    def write_error(self, status_code: int, **details: Any) -> None:
        cause = details["exc_info"][1] if "exc_info" in details else None
        phrase = HTTPStatus(status_code).phrase.lower()
        self.reply((cause.error if isinstance(cause, Refusal) else BadRequest(phrase)).to_json())


class Missing(Guarded):
    def prepare(self) -> None:
        super().prepare()
        raise Refusal(HTTPStatus.NOT_FOUND, "there is no such route")


class Page(Guarded):
    def get(self) -> None:
        if not self.request.path.endswith("/"):
            return self.redirect(f"/{self.board.secret}/")
        file = self.board.file
        file.refresh()
        live = {
            "name": file.path and file.path.name,
            "stem": file.path and file.path.stem,
            "revision": file.revision,
            "deaths": self.board.engine.deaths(),
            "levels": LEVELS,
            "level": USUAL_LEVEL,
        }
        self.finish(board_page(file.game, None, self.board.style, live=live, place=file.place))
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


def application(board: Board) -> Application:
    routes = {"/?": Page, "/status": Status, "/save": Save, f"/({'|'.join(QUESTIONS)})": Ask}
    return Application(
        [(f"/[^/]+{path}", handler, {"board": board}) for path, handler in routes.items()],
        default_handler_class=Missing,
        default_handler_args={"board": board},
        log_function=lambda _: None,
    )
