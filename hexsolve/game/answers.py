"""Somebody's answers to a pack, as values."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from hexsolve.game.hexes import Cell
from hexsolve.game.labels import Labels
from hexsolve.game.puzzles import Puzzle, present
from hexsolve.game.tiles import KIND_OF, Json, Tile, face_fault
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

ANSWERS_FORMAT = "hexsolve-answers/1"
_NOT_GIVEN = ("id", "difficulty", "rating", "title", "note", "idea", "solution")


def pack_key(puzzles: Iterable[Puzzle]) -> str:
    """What answers state as their `pack`: eight hex digits, from what its puzzles give, in order.

    Titles, grades and solutions make no difference, so a pupil's copy has the teacher's key.
    """
    import hashlib

    digest = hashlib.sha256()
    for puzzle in puzzles:
        given = {key: part for key, part in puzzle.to_json().items() if key not in _NOT_GIVEN}
        digest.update(json.dumps(given, sort_keys=True).encode())
    return digest.hexdigest()[:8]


class LabelledTile(NamedTuple):
    """A tile whose cell is named by a label such as `C4`, which only its puzzle can place."""

    label: str
    face: str

    def to_json(self) -> Json:
        return {"at": self.label, "face": self.face}


class Slip(NamedTuple):
    """A face or a label that does not exist, so that nobody can tell which tile was meant."""

    message: str
    where: str | None
    """Its place in the file, such as "line 3"."""


@dataclass(frozen=True)
class Answer:
    """Somebody's tiles for one puzzle. A face or a label here may be a slip: see `placed`."""

    id: str
    tiles: tuple[Tile, ...]
    hints: int = 0
    """How many hints were taken."""
    labelled: tuple[LabelledTile, ...] = ()
    places: tuple[str | None, ...] = field(default=(), compare=False, repr=False)
    """Where the file has each of `tiles`, and then each of `labelled`."""

    def placed(self, labels: Labels) -> tuple[tuple[Tile, ...], tuple[Slip, ...]]:
        """The tiles in their cells, and the slips. An answer with a slip cannot be marked."""
        tiles, slips, places = [], [], iter(self.places)
        typed: list[tuple[Cell | str, str]] = [*self.tiles, *self.labelled]
        for at, face in typed:
            where = next(places, None)
            cell = labels.cell(at) if isinstance(at, str) else at
            if cell is None:
                message = phrase("{label} is not a cell of this puzzle", label=quoted(str(at)))
                slips.append(Slip(message, where))
            elif face not in KIND_OF:
                said, cause = quoted(face), face_fault(face)
                message = phrase("{face} is not a face: {cause}", face=said, cause=cause)
                slips.append(Slip(message, where))
            else:
                tiles.append(Tile(cell, face))
        return tuple(tiles), tuple(slips)

    def to_json(self) -> Json:
        tiles = [tile.to_json() for tile in self.tiles] + [tile.to_json() for tile in self.labelled]
        return present(id=self.id, tiles=tiles, hints=self.hints or None)


@dataclass(frozen=True)
class Answers:
    """One hand-in."""

    answers: tuple[Answer, ...]
    title: str | None = None
    name: str | None = None
    """Whose they are."""
    pack: str | None = None
    """The `pack_key` of the puzzles that were answered."""
    saved: datetime | None = None
    """When they were handed in, with its time zone."""
    pupil: str | None = None
    """A random key from the page, which tells two pupils of one name apart."""
    coded: bool = field(default=False, compare=False, repr=False)
    """Whether they were found as a hand-in code."""

    def __iter__(self) -> Iterator[Answer]:
        return iter(self.answers)

    def __len__(self) -> int:
        return len(self.answers)

    def to_json(self) -> Json:
        return present(
            format=ANSWERS_FORMAT,
            title=self.title,
            name=self.name,
            pupil=self.pupil,
            pack=self.pack,
            saved=self.saved and self.saved.astimezone(UTC).isoformat().replace("+00:00", "Z"),
            answers=[answer.to_json() for answer in self.answers],
        )
