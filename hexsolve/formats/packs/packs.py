"""Packs, their puzzles, and answers to them. A puzzle that contradicts itself is refused here."""

from collections.abc import Callable, Mapping
from math import isfinite
from typing import Any, NamedTuple, Protocol

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, read_all
from hexsolve.formats.json.fields import Readers as Readers
from hexsolve.formats.text.spelling import folded
from hexsolve.game.puzzles import DIFFICULTIES, PACK_FORMAT, Generator, Pack, Puzzle
from hexsolve.game.tiles import KINDS, Json, Supply
from hexsolve.game.wording import listed
from hexsolve.support.language import LANGUAGES
from hexsolve.support.limits import MAX_SEED, MAX_TILES, MAX_TRAY
from hexsolve.support.text import quoted, suggestion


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
    return Generator(**field.record("a generator", readers))


_HEADER: Readers = {
    "format": lambda field: parts.format_reader(field, PACK_FORMAT),
    "title": Field.text,
    "language": lambda field: field.choice("a language that hexsolve speaks", LANGUAGES),
    "generator": _generator,
}


def read_header(field: Field) -> Pack:
    """The first line of a `.jsonl` pack, as a pack with no puzzles."""
    return _pack(field.record("the first line of a pack", _HEADER))


def read_pack(field: Field, forms: Forms) -> Pack:
    def puzzles(field: Field) -> list[Puzzle]:
        return read_all(field.items("puzzles"), PuzzleReader(forms))

    return _pack(field.record("a pack", {**_HEADER, "puzzles": puzzles}, ["puzzles"]))


def _pack(found: dict[str, Any]) -> Pack:
    found.pop("format", None)
    return Pack(found.pop("puzzles", ()), **found)


class PuzzleReader:
    """Reads the puzzles of one pack in order, numbering those that have no id.

    One id for two different puzzles is ambiguous. The same puzzle twice is for the audit to report.
    """

    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._count = 0
        self._seen: dict[str, int] = {}

    def __call__(self, field: Field) -> Puzzle:
        self._count += 1
        puzzle = _puzzle(field, str(self._count), self._forms)
        fingerprint = hash(puzzle)
        if self._seen.setdefault(puzzle.id, fingerprint) != fingerprint:
            message = f"the id {quoted(puzzle.id)} is repeated; give each puzzle its own"
            raise field.at("id").fault(message)
        return puzzle


def _rating(field: Field) -> float:
    if isinstance(field.value, float) and isfinite(field.value):
        return field.value
    return field.integer(-MAX_SEED, MAX_SEED, "a number")


_EVERY_PUZZLE: Readers = {
    "format": _HEADER["format"],
    "id": Field.text,
    "kind": Field.text,
    "difficulty": lambda field: field.choice("a difficulty", DIFFICULTIES),
    "rating": _rating,
    "title": Field.text,
    "note": Field.text,
    "solution": parts.tiles,
}


def _puzzle(field: Field, number: str, forms: Forms) -> Puzzle:
    if not isinstance(field.value, Mapping):
        raise field.unexpected("a puzzle in braces")
    if (stated := field.find("kind")) is None:
        close = suggestion("kind", [str(key) for key in field.value if key != "id"], strictly=True)
        slip = f"unknown key {quoted(close)}: " if close and folded(close) != "kind" else ""
        raise field.fault(f'{slip}a puzzle needs "kind": {listed(forms, "or")}')
    kind = stated.choice("a kind of puzzle", list(forms))
    keys = forms[kind].keys
    readers = {name: key.read for name, key in keys.items()}
    required = [name for name, key in keys.items() if key.required]
    found = field.record(f"a {kind} puzzle", {**_EVERY_PUZZLE, **readers}, required)
    del found["kind"]
    found.pop("format", None)
    return forms[kind].read(field, found | {"id": found.get("id") or number})


def read_tray(field: Field) -> Supply:
    tray = Supply(**parts.counts(field, "a tray", KINDS))
    if tray.total > MAX_TRAY:
        raise field.fault(f"{tray.total} tiles in a tray are more than the limit of {MAX_TRAY}")
    if not tray.total:
        raise field.fault("the tray is empty, so there is nothing to lay")
    return tray


def check_size(field: Field, puzzle: Puzzle) -> None:
    if (total := len(puzzle.board) + puzzle.tray.total) > MAX_TILES:
        raise field.fault(f"{total} tiles with the tray are more than the limit of {MAX_TILES}")
