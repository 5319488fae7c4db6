"""The bodies of requests, read with the checks and limits of a file."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hexsolve.analysis.levels import LEVELS
from hexsolve.formats.json import jsontext
from hexsolve.formats.json.fields import Field, Origin
from hexsolve.formats.json.games import play_out, read_game, read_game_file
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Json
from hexsolve.support.errors import BadFile, BadRequest, HexsolveError
from hexsolve.support.limits import MAX_TILES
from hexsolve.support.phrases import listing, phrase

_MOST_SESSIONS = 10_000
_SESSION_ID = re.compile(r"[a-z0-9-]{1,64}")
"""A session's id becomes the name of a file."""


@dataclass(frozen=True)
class Question:
    """What the engine is asked about. `level` is there for the route that takes one."""

    game: Game
    level: str = ""


@dataclass(frozen=True)
class Saving:
    """`document` is the checked game file, and `revision` the one that it is meant to replace."""

    document: Json
    game: Game
    revision: str | None
    overwrite: bool


@dataclass(frozen=True)
class Keeping:
    """The sessions to `put` on the shelf, by id, and the ids of those to `drop` from it."""

    put: dict[str, Json]
    drop: tuple[str, ...]


def _session_id(field: Field) -> str:
    if not _SESSION_ID.fullmatch(field.text()):
        raise field.unexpected(phrase("the id of a session"))
    return field.text()


def _session(field: Field) -> tuple[str, Json]:
    if (name := field.find("id")) is None:
        raise field.unexpected(phrase("the id of a session"))
    return _session_id(name), field.value


def _level(field: Field) -> str:
    if field.value not in LEVELS:
        raise field.unexpected(phrase("a level: {levels}", levels=listing(LEVELS, "or")))
    return field.text()


Readers = Mapping[str, Callable[[Field], object]]

_POSITION: Readers = {
    "game": read_game,
    "at": lambda field: field.integer(0, MAX_TILES),
}
QUESTIONS: Mapping[str, Readers] = {
    "analysis": {},
    "hint": {},
    "move": {"level": _level},
    "review": {},
}
"""Each route of the engine, with the keys that it needs besides the game."""


def _record(body: bytes, readers: Readers, required: list[str]) -> dict[str, Any]:
    source = phrase("the request")
    try:
        value = jsontext.parse(body.decode(), source)
    except UnicodeDecodeError:
        raise BadRequest(phrase("this is not UTF-8 text"), source) from None
    return Field(value, Origin(source)).record(phrase("a request"), readers, required)


def read_question(route: str, body: bytes) -> Question:
    """The game is always a document in the request. Nothing here can name a file."""
    found = _record(body, {**_POSITION, **QUESTIONS[route]}, ["game", *QUESTIONS[route]])
    game: Game = found["game"]
    game = game.at(found["at"]) if "at" in found else game
    if route == "review" and not game.laid:
        raise BadRequest(phrase("there are no moves to review"))
    if route != "review" and game.over:
        raise BadRequest(phrase("the game is over: nobody can move"))
    return Question(game, found.get("level", ""))


def read_saving(body: bytes) -> Saving:
    def game_file(field: Field) -> tuple[Json, Game]:
        stated = read_game_file(field)
        return stated.to_json(), play_out(stated, field)

    found = _record(
        body, {"game": game_file, "revision": Field.text, "overwrite": Field.flag}, ["game"]
    )
    document, game = found["game"]
    return Saving(document, game, found.get("revision"), found.get("overwrite", False))


def read_keeping(body: bytes) -> Keeping:
    readers: Readers = {
        "put": lambda field: field.each("put", _session, _MOST_SESSIONS),
        "drop": lambda field: field.each("drop", _session_id, _MOST_SESSIONS),
    }
    found = _record(body, readers, ["put", "drop"])
    return Keeping(dict(found["put"]), tuple(found["drop"]))


def read_upload(body: bytes) -> Game:
    """The game in a file that the user opened from the page, in any form that a command reads."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "game")
        path.write_bytes(body)
        try:
            return load_game(path)
        except HexsolveError as error:
            raise BadFile(error.message, None, error.where) from None
