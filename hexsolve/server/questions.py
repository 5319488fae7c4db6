"""The bodies of requests, read with the checks and limits of a file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from hexsolve.analysis.levels import LEVELS
from hexsolve.formats.json import jsontext, parts
from hexsolve.formats.json.fields import Field, Origin
from hexsolve.formats.json.games import play_out, read_game, read_game_file
from hexsolve.game.rules import Evidence, Game
from hexsolve.game.tiles import Json, Tile
from hexsolve.game.wording import listed
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_TILES

_SOURCE = "the request"


@dataclass(frozen=True)
class Question:
    """What the engine is asked about. `level` and `move` are there for the routes that take one."""

    game: Game
    level: str = ""
    move: Tile | None = None


@dataclass(frozen=True)
class Saving:
    """`document` is the checked game file, and `revision` the one that it is meant to replace."""

    document: Json
    game: Game
    revision: str | None
    overwrite: bool


def _level(field: Field) -> str:
    if field.value not in LEVELS:
        raise field.unexpected(f"a level: {listed(LEVELS, 'or')}")
    return field.text()


def _flag(field: Field) -> bool:
    if not isinstance(field.value, bool):
        raise field.unexpected("true or false")
    return field.value


Readers = Mapping[str, Callable[[Field], object]]

_POSITION: Readers = {
    "game": read_game,
    "guessed": _flag,
    "at": lambda field: field.integer(0, MAX_TILES),
}
QUESTIONS: Mapping[str, Readers] = {
    "analysis": {},
    "hint": {},
    "move": {"level": _level},
    "verdict": {"move": parts.tile},
    "review": {},
}
"""Each route of the engine, with the keys that it needs besides the game."""


def _record(body: bytes, readers: Readers, required: list[str]) -> dict[str, Any]:
    try:
        value = jsontext.parse(body.decode(), _SOURCE)
    except UnicodeDecodeError:
        raise BadRequest("this is not UTF-8 text", _SOURCE) from None
    return Field(value, Origin(_SOURCE)).record("a request", readers, required)


def _guessed(game: Game) -> Game:
    """The page states its hands even if they are a guess, so that those on show are searched."""
    start = game.start
    evidence = Evidence(start.board, start.turn, game.laid)
    return replace(start, guessed_from=evidence).play_all(game.laid)


def read_question(route: str, body: bytes) -> Question:
    """The game is always a document in the request. Nothing here can name a file."""
    found = _record(body, {**_POSITION, **QUESTIONS[route]}, ["game", *QUESTIONS[route]])
    game: Game = _guessed(found["game"]) if found.get("guessed") else found["game"]
    game = game.at(found["at"]) if "at" in found else game
    if route == "review" and not game.laid:
        raise BadRequest("there are no moves to review", _SOURCE)
    if route != "review" and game.over:
        raise BadRequest("the game is over: nobody can move", _SOURCE)
    if "move" in found:
        game.play(found["move"])
    return Question(game, found.get("level", ""), found.get("move"))


def read_saving(body: bytes) -> Saving:
    def game_file(field: Field) -> tuple[Json, Game]:
        stated = read_game_file(field)
        return stated.to_json(), play_out(stated, field)

    found = _record(body, {"game": game_file, "revision": Field.text, "overwrite": _flag}, ["game"])
    document, game = found["game"]
    return Saving(document, game, found.get("revision"), found.get("overwrite", False))
