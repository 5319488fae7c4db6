"""Puzzles, packs and answers as values."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.tiles import Colour, Json, Supply, Tile
from hexsolve.support.errors import BadRequest

PACK_FORMAT = "hexsolve-pack/1"
ANSWERS_FORMAT = "hexsolve-answers/1"

Difficulty = Literal["easy", "medium", "hard", "expert"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard", "expert")


def _present(**fields: object) -> Json:
    return {key: value for key, value in fields.items() if value is not None}


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """What all puzzles have. Each kind adds what is given, a `board` and a `tray` among it."""

    kind: ClassVar[str]

    id: str = ""
    difficulty: Difficulty | None = None
    title: str | None = None
    note: str | None = None
    solution: tuple[Tile, ...] | None = None

    if TYPE_CHECKING:

        @property
        def board(self) -> Board: ...
        @property
        def tray(self) -> Supply: ...

    def _given_json(self) -> Json:
        raise NotImplementedError

    def to_json(self) -> Json:
        solution = None if self.solution is None else [tile.to_json() for tile in self.solution]
        return _present(
            id=self.id,
            kind=self.kind,
            difficulty=self.difficulty,
            title=self.title,
            note=self.note,
            **self._given_json(),
            solution=solution,
        )

    def _repr_svg_(self) -> str:
        from hexsolve.draw.notebook import notebook_svg

        return notebook_svg(self)


class Goal(NamedTuple):
    """At least `hexagons` new ones in `colour`; None stands for any colours, added up."""

    colour: Colour | None
    hexagons: int

    def to_json(self) -> Json:
        return {"colour": self.colour or "any", "hexagons": self.hexagons}


class Generator(NamedTuple):
    """What made a pack. Its grades hold under version `grader` of the grading rules."""

    version: str | None = None
    grader: int | None = None
    seed: int | None = None

    def to_json(self) -> Json:
        return _present(**self._asdict())


@dataclass(frozen=True)
class Pack:
    puzzles: tuple[Puzzle, ...]
    title: str | None = None
    generator: Generator | None = None

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)

    def find(self, puzzle_id: str) -> Puzzle:
        for puzzle in self.puzzles:
            if puzzle.id == puzzle_id:
                return puzzle
        ids = ", ".join(puzzle.id for puzzle in self.puzzles[:5]) + ", ..." * (len(self) > 5)
        raise BadRequest(f"no puzzle has the id {puzzle_id!r}; the pack has {ids or 'none'}")

    def header_json(self) -> Json:
        generator = None if self.generator is None else self.generator.to_json()
        return _present(format=PACK_FORMAT, title=self.title, generator=generator)

    def to_json(self) -> Json:
        return self.header_json() | {"puzzles": [puzzle.to_json() for puzzle in self.puzzles]}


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

    def __iter__(self) -> Iterator[Answer]:
        return iter(self.answers)

    def __len__(self) -> int:
        return len(self.answers)

    def to_json(self) -> Json:
        answers = [answer.to_json() for answer in self.answers]
        return _present(format=ANSWERS_FORMAT, title=self.title, answers=answers)


def given_puzzle(value: object) -> Puzzle:
    """For an argument of the public API, where a pack of one stands for its puzzle."""
    if isinstance(value, Puzzle):
        return value
    if not isinstance(value, Pack):
        name = type(value).__name__
        raise BadRequest(f"expected a puzzle, not a {name}; `load` reads them from a file")
    if len(value) != 1:
        raise BadRequest(f"the pack has {len(value)} puzzles: choose one with its `find`")
    return value.puzzles[0]
