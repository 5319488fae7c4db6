"""The one file that a run of the server may read and write."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from hexsolve.formats.converting import restated
from hexsolve.formats.files.locking import locked
from hexsolve.formats.files.places import is_stream, real
from hexsolve.formats.files.writing import write_document
from hexsolve.formats.json.fields import is_annotation
from hexsolve.formats.json.games import continued
from hexsolve.formats.reading import Document, load_game
from hexsolve.game.rules import Game, Scoring
from hexsolve.game.tiles import Json, Supply, Tile
from hexsolve.server.questions import Saving
from hexsolve.support.errors import BadFile, BadRequest, HexsolveError
from hexsolve.support.limits import MAX_FILE_BYTES
from hexsolve.support.phrases import phrase

_OWN_KEYS = ("title", "scoring")
"""What the page may change of a file whose starting position it leaves alone."""


class FileChanged(BadFile):
    """The file is not as the page that wants to replace it last saw it."""


class ServedFile:
    def __init__(
        self, name: str | None, scoring: Scoring | None = None, box: Supply | None = None
    ) -> None:
        """A file that does not exist starts from a full `box`, and is made by the first save."""
        self.path = None if name is None or name == "-" or is_stream(name) else Path(name)
        """The file's path; None for a stream, which is only read."""
        self.revision: str | None = None
        """A digest of the bytes that `game` was read from."""
        self._scoring = scoring
        self._source: Json = {}
        stated = {"box": {"RWB": box.RWB, "RBW": box.RBW}} if box else {}
        self.game = load_game({"players": ["red", "blue"], **stated}).with_scoring(scoring)
        if name is not None and (self.path is None or os.path.lexists(name)):
            self._read(name)

    @property
    def place(self) -> str | None:
        """What tells this file from others, whatever it comes to hold."""
        return str(real(self.path)) if self.path else None

    def _digest(self) -> str | None:
        """The digest is None if the file cannot be read. Reading or writing then tells why."""
        if self.path is not None:
            with suppress(OSError), self.path.open("rb") as stream:
                return hashlib.sha256(stream.read(MAX_FILE_BYTES)).hexdigest()
        return None

    def _read(self, name: str) -> None:
        # The digest comes first: if the file changes in between, the next save asks.
        revision = self._digest()
        source = restated(Document(name, "game"), {})
        self.game = load_game(source).with_scoring(self._scoring)
        self._source, self.revision = source, revision

    def refresh(self) -> None:
        """Follow a change that another program made, unless it left the file unreadable."""
        with suppress(HexsolveError):
            if self._digest() not in (None, self.revision):
                self._read(str(self.path))

    def save(self, saving: Saving) -> None:
        if self.path is None:
            raise BadRequest(
                phrase("no file was given to hexsolve serve, so there is none to save in")
            )
        with locked(self.path):
            if not saving.overwrite and self._digest() not in (None, saving.revision):
                raise FileChanged(
                    phrase("the file has changed since the page read it"), self.path.name
                )
            self.refresh()
            write_document(self._document(saving), self.path)
            self._scoring = None
            self._read(str(self.path))

    def _document(self, saving: Saving) -> Json:
        """The file's notes stay, and so does its way of stating a start that has not changed."""
        if not (self._source and _same_start(self.game, saving.game)):
            return _with_notes(saving.document, self._source)
        document = continued(self._source, saving.game)
        for key in _OWN_KEYS:
            if key in saving.document:
                document[key] = saving.document[key]
            else:
                document.pop(key, None)
        return document


def _with_notes(document: Json, source: Json) -> Json:
    """`document`, with the notes of `source` on the game and on the players and tiles it keeps."""

    def subject(part: object) -> object:
        return part.get("colour") or Tile.of(part) if isinstance(part, dict) else None

    def notes(part: Json) -> Json:
        return {key: note for key, note in part.items() if is_annotation(key)}

    lists = ("players", "board", "moves")
    parts = [part for name in lists for part in source.get(name, ()) if subject(part)]
    noted = {subject(part): notes(part) for part in parts}
    kept = {
        name: [part | noted[key] if (key := subject(part)) in noted else part for part in given]
        for name in lists
        if (given := document.get(name))
    }
    return document | kept | notes(source)


def _same_start(one: Game, other: Game) -> bool:
    """Whether `other` starts as `one` does. A guess that states no hands agrees with any guess."""

    def stated(game: Game) -> object:
        return game.players, game.hands_assumed, game.start.board, game.start.turn, game.box

    states_none = other.guessed_from is not None and other.guessed_from.hands is None
    return stated(one) == stated(other) and (states_none or one.start.hands == other.start.hands)
