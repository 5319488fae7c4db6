"""Somebody's answers to a pack, as values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hexsolve.game.puzzles import present
from hexsolve.game.tiles import Json, Tile

ANSWERS_FORMAT = "hexsolve-answers/1"


class Answer(NamedTuple):
    """Somebody's tiles for one puzzle. A face here may be any text: the checker judges it."""

    id: str
    tiles: tuple[Tile, ...]

    def to_json(self) -> Json:
        return {"id": self.id, "tiles": [tile.to_json() for tile in self.tiles]}


@dataclass(frozen=True)
class Answers:
    answers: tuple[Answer, ...]
    title: str | None = None
    name: str | None = None
    """Whose they are."""

    def __iter__(self) -> Iterator[Answer]:
        return iter(self.answers)

    def __len__(self) -> int:
        return len(self.answers)

    def to_json(self) -> Json:
        answers = [answer.to_json() for answer in self.answers]
        return present(format=ANSWERS_FORMAT, title=self.title, name=self.name, answers=answers)
