"""Packs and their puzzles. A puzzle that contradicts itself is refused here."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import count
from math import isfinite
from typing import Any, NamedTuple, Protocol

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field
from hexsolve.formats.json.fields import Readers as Readers
from hexsolve.game.puzzles import DIFFICULTIES, PACK_FORMAT, Generator, Pack, Puzzle
from hexsolve.game.tiles import KINDS, Json, Supply
from hexsolve.support.interrupts import check_stop
from hexsolve.support.language import LANGUAGES
from hexsolve.support.limits import MAX_SEED, MAX_TILES, MAX_TRAY
from hexsolve.support.phrases import listing, phrase
from hexsolve.support.text import quoted


class Key(NamedTuple):
    """One key of a kind of puzzle: its reader and its JSON Schema."""

    read: Callable[[Field], object]
    schema: Json
    required: bool = True


class Form(Protocol):
    """What files need to know of a kind of puzzle."""

    about: str
    keys: Mapping[str, Key]

    def read(self, field: Field, found: dict[str, Any]) -> Puzzle: ...


Forms = Mapping[str, Form]


def _generator(field: Field) -> Generator:
    readers: Readers = {
        "version": Field.text,
        "grader": lambda number: number.integer(0, MAX_SEED),
        "seed": lambda number: number.integer(-MAX_SEED, MAX_SEED),
    }
    return Generator(**field.record(phrase("a generator"), readers))


_HEADER: Readers = {
    "format": lambda field: parts.format_reader(field, PACK_FORMAT),
    "title": Field.text,
    "language": lambda field: field.choice(phrase("a language that hexsolve speaks"), LANGUAGES),
    "generator": _generator,
}


def read_header(field: Field) -> tuple[Pack, Iterator[Field]]:
    """A pack without its puzzles, and those yet to be read. A `.jsonl` header has none."""
    readers = {**_HEADER, "puzzles": lambda puzzles: puzzles.items(phrase("puzzles"))}
    found = field.record(phrase("a pack"), readers, [] if field.origin.line else ["puzzles"])
    found.pop("format", None)
    puzzles = found.pop("puzzles", iter(()))
    return Pack((), **found), puzzles


@contextmanager
def puzzle_reader(forms: Forms) -> Iterator[Callable[[Field], Puzzle]]:
    """A reader for the puzzles of one pack in order, which numbers those that have no id.

    One id for two different puzzles is ambiguous. The same puzzle twice is for the audit to report.
    The ids are kept in a temporary database, so that no pack is too long for the memory.
    """
    import sqlite3

    numbers = count(1)

    def read(field: Field) -> Puzzle:
        check_stop()
        puzzle = _puzzle(field, str(next(numbers)), forms)
        row = (puzzle.id, hash(puzzle))
        is_new = seen.execute("INSERT OR IGNORE INTO ids VALUES (?, ?)", row).rowcount
        if not is_new and seen.execute("SELECT * FROM ids WHERE id = ?", row[:1]).fetchone() != row:
            message = phrase("the id {id} is repeated; give each its own", id=quoted(puzzle.id))
            raise field.at("id").fault(message)
        return puzzle

    with closing(sqlite3.connect("", check_same_thread=False)) as seen:
        seen.execute("CREATE TABLE ids (id TEXT PRIMARY KEY, hash) WITHOUT ROWID")
        yield read


def _rating(field: Field) -> float:
    if isinstance(field.value, float) and isfinite(field.value):
        return field.value
    return field.integer(-MAX_SEED, MAX_SEED, phrase("a number"))


_EVERY_PUZZLE: dict[str, Callable[[Field], object]] = {
    "format": _HEADER["format"],
    "id": Field.text,
    "kind": Field.text,
    "difficulty": lambda field: field.choice(phrase("a difficulty"), DIFFICULTIES),
    "rating": _rating,
    "title": Field.text,
    "note": Field.text,
    "idea": Field.text,
    "solution": parts.tiles,
}


def _puzzle(field: Field, number: str, forms: Forms) -> Puzzle:
    if not isinstance(field.value, Mapping):
        raise field.unexpected(phrase("a puzzle in braces"))
    if (stated := field.find("kind")) is None:
        raise field.fault(phrase('a puzzle needs "kind": {kinds}', kinds=listing(forms, "or")))
    kind = stated.choice(phrase("a kind of puzzle"), list(forms))
    keys = forms[kind].keys
    readers = {name: key.read for name, key in keys.items()}
    required = [name for name, key in keys.items() if key.required]
    found = field.record(phrase("a {kind} puzzle", kind=kind), _EVERY_PUZZLE | readers, required)
    del found["kind"]
    found.pop("format", None)
    return forms[kind].read(field, found | {"id": found.get("id") or number})


def read_tray(field: Field) -> Supply:
    tray = Supply(**parts.counts(field, phrase("a tray"), KINDS))
    if tray.total > MAX_TRAY:
        raise field.fault(phrase("the tray is over the limit of {n} tiles", n=MAX_TRAY))
    if not tray.total:
        raise field.fault(phrase("the tray is empty, so there is nothing to lay"))
    return tray


def check_size(field: Field, puzzle: Puzzle) -> None:
    if len(puzzle.board) + puzzle.tray.total > MAX_TILES:
        raise field.fault(phrase("with the tray, that is over the limit of {n} tiles", n=MAX_TILES))
