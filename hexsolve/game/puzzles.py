"""Puzzles and packs as values."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Integral
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

from hexsolve.game.board import Board
from hexsolve.game.tiles import Json, Supply, Tile
from hexsolve.support.arguments import check_language, check_type, items
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import listing, phrase

PACK_FORMAT = "hexsolve-pack/1"

Difficulty = Literal["easy", "medium", "hard", "expert"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard", "expert")
_NAMED = 5
"""How many of a pack's ids an error lists."""
_DIGITS = 9
"""The most in the number of a puzzle."""
_NUMBER = re.compile(rf"(?:#|n[o°]\.?)? ?(\d{{1,{_DIGITS}}})(?:[.,]0*|\))?", re.IGNORECASE)
"""A number as people and spreadsheets write it: `7`, `#7`, `no. 7`, `7.`, `7)` or `7.0`."""


def present(**fields: object) -> Json:
    """The fields that have a value."""
    return {key: value for key, value in fields.items() if value is not None}


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """What all puzzles have. Each kind adds what is given, a `board` and a `tray` among it."""

    kind: ClassVar[str]

    id: str = ""
    difficulty: Difficulty | None = None
    rating: float | None = None
    title: str | None = None
    note: str | None = None
    idea: str | None = None
    """The technique of the step that unlocks the puzzle."""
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
        return present(
            id=self.id,
            kind=self.kind,
            difficulty=self.difficulty,
            rating=self.rating,
            title=self.title,
            note=self.note,
            **self._given_json(),
            idea=self.idea,
            solution=solution,
        )

    def without_solution(self) -> Self:
        """The puzzle with nothing that would give its answer away."""
        return replace(self, idea=None, solution=None)


class Generator(NamedTuple):
    """What made a pack. Its grades hold under version `grader` of the grading rules."""

    version: str | None = None
    grader: int | None = None
    seed: int | None = None

    def to_json(self) -> Json:
        return present(**self._asdict())


class Index:
    """The place in a pack that a name stands for: an id, else a number, else an id in any case."""

    def __init__(self, ids: Iterable[str], retired: Iterable[str] = ()) -> None:
        """The `retired` ids come after the others, and have no numbers."""
        self.ids = list(ids)
        self.numbered = len(self.ids)
        self.ids += retired
        self._exact = {name: place for place, name in reversed(list(enumerate(self.ids)))}
        self._folded: dict[str, list[str]] = {}
        for name in self._exact:
            self._folded.setdefault(self.loosely(name), []).append(name)

    @staticmethod
    def loosely(name: str) -> str:
        """`name` as it is compared where no id is exactly that."""
        name = name.strip("“”«» \xa0")
        if number := _NUMBER.fullmatch(name):
            return str(int(number[1]))
        return unicodedata.normalize("NFC", name).casefold()

    def get(self, name: str) -> int | None:
        if name in self._exact:
            return self._exact[name]
        loose = self.loosely(name)
        if loose.isdecimal() and len(loose) <= _DIGITS and 1 <= int(loose) <= self.numbered:
            return int(loose) - 1
        alike = self._folded.get(loose, [])
        return self._exact[alike[0]] if len(alike) == 1 else None

    def mix_up(self) -> str | None:
        """A warning, if some puzzle's id is the number of another."""
        numbers = set(map(str, range(1, self.numbered + 1)))
        for place, name in enumerate(self.ids[: self.numbered], 1):
            if name in numbers and name != str(place):
                return phrase(
                    "puzzle number {place} has the id {id}, so --id {id} and answers to "
                    "{id} mean it, and not number {id}; give the puzzles ids with a letter",
                    place=place,
                    id=name,
                )
        return None

    def place(self, name: str) -> int:
        if (place := self.get(name)) is not None:
            return place
        if alike := self._folded.get(self.loosely(name)):
            ids = listing(map(repr, alike), "or")
            raise BadRequest(phrase("the id {id} could be {ids}", id=repr(name), ids=ids))
        if not self.numbered:
            raise BadRequest(phrase("no puzzle has the id {id}; the pack has none", id=repr(name)))
        first = (
            self.ids[: self.numbered] if self.numbered <= _NAMED else [*self.ids[:_NAMED], "..."]
        )
        blanks = {"id": repr(name), "ids": ", ".join(first), "n": self.numbered}
        if name.isdecimal() and self.numbered > 1:
            raise BadRequest(
                phrase("no puzzle has the id {id}; the pack has {ids}, numbered 1 to {n}", **blanks)
            )
        raise BadRequest(phrase("no puzzle has the id {id}; the pack has {ids}", **blanks))


@dataclass(frozen=True)
class Pack:
    puzzles: tuple[Puzzle, ...]
    title: str | None = None
    generator: Generator | None = None
    language: str | None = None
    """The language of its titles and notes, and by default of whatever is said about it."""
    retired: tuple[Puzzle, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    """The puzzles of a shipped pack's earlier editions: no part of it, but still found by id."""

    def __post_init__(self) -> None:
        for name in ("puzzles", "retired"):
            puzzles = items(name, getattr(self, name), phrase("a list of puzzles"))
            object.__setattr__(self, name, tuple(map(given_puzzle, puzzles)))
        check_type(phrase("the title"), self.title, str | None, phrase("text"))
        check_type("generator", self.generator, Generator | None, phrase("that of another pack"))
        if self.language is not None:
            check_language(self.language)

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)

    @cached_property
    def index(self) -> Index:
        return Index((each.id for each in self.puzzles), (each.id for each in self.retired))

    def find(self, puzzle_id: str | int) -> Puzzle:
        """The puzzle with this id, this number counted from 1, or this id in another case."""
        check_type(phrase("the id"), puzzle_id, str | Integral, phrase("text or a number"))
        place = self.index.place(str(puzzle_id))
        return self.puzzles[place] if place < len(self) else self.retired[place - len(self)]

    def header_json(self) -> Json:
        generator = None if self.generator is None else self.generator.to_json()
        return present(
            format=PACK_FORMAT, title=self.title, language=self.language, generator=generator
        )

    def to_json(self) -> Json:
        return self.header_json() | {"puzzles": [puzzle.to_json() for puzzle in self.puzzles]}


def given_puzzle(value: object) -> Puzzle:
    """Check an argument of the public API that should be a puzzle, or a pack of one."""
    if isinstance(value, Puzzle):
        return value
    if not isinstance(value, Pack):
        name = type(value).__name__
        raise BadRequest(f"expected a puzzle, not a {name}; `load` reads them from a file")
    if len(value) != 1:
        raise BadRequest(
            phrase("the pack has {n} puzzles: choose one with its `find`", n=len(value))
        )
    return value.puzzles[0]
