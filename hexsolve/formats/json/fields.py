"""A walk through a parsed document that knows where it is, and finds many faults in one pass."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from hexsolve.formats.json.jsontext import TOO_DEEP, LongList, Repeating
from hexsolve.formats.text.spelling import folded, number_named
from hexsolve.game.wording import listed
from hexsolve.support.errors import BadFile, HexsolveError
from hexsolve.support.limits import MAX_FAULTS, MAX_NESTING, MAX_TEXT
from hexsolve.support.text import quoted, suggestion

T = TypeVar("T")
Readers = Mapping[str, Callable[["Field"], object]]
Path = tuple[str | int, ...]
Annotation = tuple[Path, str, object]
"""The place of an object, and a key and value in it that mean nothing to hexsolve."""

ANNOTATIONS = (
    *("$schema", "author", "date", "description", "name"),
    *("comment", "comments", "note", "notes", "remark", "remarks"),
)
"""Keys that carry no meaning and are allowed anywhere, like any key that starts with `_`."""
_REPORTED = ("scores", "gives", "blocks", "allows")
"""What an analysis adds to a move or a threat, so that these can be pasted into a file."""
_ALIASES = {"color": "colour", "couleur": "colour", "solids": "solid"}
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass
class Origin:
    """What the fields of one document share."""

    file: str | None
    line: int | None = None
    """The line of a `.jsonl` pack that holds the document."""
    lines: Mapping[Path, int] | None = None
    """For the text notation, the line from which each part of the document came."""
    annotations: list[Annotation] = field(default_factory=list)


def refuse(faults: Iterable[HexsolveError]) -> None:
    """Raise the faults as one error, if there are any."""
    found: list[HexsolveError] = []
    for fault in faults:
        found += [fault, *getattr(fault, "more", ())]
        if len(found) >= MAX_FAULTS:
            break
    if found:
        first, *more = found[:MAX_FAULTS]
        more = [BadFile(fault.message, fault.file, fault.where) for fault in more]
        raise BadFile(first.message, first.file, first.where, more) from None


def read_all(fields: Iterable[Field], reader: Callable[[Field], T]) -> list[T]:
    """`reader` applied to every field, with the faults of all of them raised together."""
    values, faults = [], []
    try:
        for item in fields:
            try:
                values.append(reader(item))
            except BadFile as fault:
                faults.append(fault)
                if len(faults) >= MAX_FAULTS:
                    break
    except BadFile as fault:
        faults.append(fault)
    refuse(faults)
    return values


def is_annotation(key: str) -> bool:
    return key.startswith(("_", "//", "#")) or folded(key) in ANNOTATIONS + _REPORTED


@lru_cache(maxsize=256)
def plain_key(key: str) -> str:
    """`key` as it is compared: `To Move`, `to-move` and `toMove` are all `tomove`."""
    plain = re.sub("[ _-]", "", folded(key))
    return _ALIASES.get(plain, plain)


class Field:
    """A value and its place in a document."""

    __slots__ = ("origin", "path", "value")

    def __init__(self, value: Any, origin: Origin, path: Path = ()) -> None:
        self.value = value
        self.origin = origin
        self.path = path

    def at(self, *steps: str | int, value: Any = None) -> Field:
        return Field(value, self.origin, self.path + steps)

    @property
    def where(self) -> str | None:
        if (lines := self.origin.lines) is not None:
            paths = (self.path[:n] for n in range(len(self.path), 0, -1))
            return next((f"line {lines[path]}" for path in paths if path in lines), None)
        path = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in self.path).lstrip(".")
        line = f"line {self.origin.line}" if self.origin.line else ""
        return ", ".join(filter(None, [line, path])) or None

    def fault(self, message: str) -> BadFile:
        return BadFile(message, self.origin.file, self.where)

    def unexpected(self, expected: str) -> BadFile:
        return self.fault(f"expected {expected}, not {_described(self.value)}")

    def find(self, key: str) -> Field | None:
        """The field under `key`, however it is spelt, if this is an object that has it."""
        if isinstance(self.value, Mapping):
            for written, value in self.value.items():
                if isinstance(written, str) and plain_key(written) == plain_key(key):
                    return None if value is None else self.at(key, value=value)
        return None

    def record(
        self,
        what: str,
        readers: Mapping[str, Callable[[Field], object]],
        required: Collection[str] = (),
        nulls: bool = True,
    ) -> dict[str, Any]:
        """An object's values, each read by the reader of its key. With `nulls`, null is absent."""
        if not isinstance(self.value, Mapping):
            raise self.unexpected(f"{what} in braces, with {listed(_quoted(readers))}")
        values: dict[str, Any] = {}
        faults: list[BadFile] = []
        seen = self._keys(what, list(readers), faults)
        for key, value in seen.items():
            if value is not None or not nulls:
                try:
                    values[key] = readers[key](self.at(key, value=value))
                except BadFile as fault:
                    faults.append(fault)
        for key in required:
            if seen.get(key) is None and not any(f'mean "{key}"' in f.message for f in faults):
                faults.append(self.fault(f'{what} needs "{key}"'))
        refuse(faults)
        return values

    def _keys(self, what: str, known: list[str], faults: list[BadFile]) -> dict[str, object]:
        """The object under its proper keys. Keys that cannot stand are added to `faults`."""
        seen: dict[str, object] = {}
        if isinstance(self.value, Repeating):
            faults.append(
                self.fault(f"the key {quoted(self.value.repeated)} is repeated; keep one")
            )
        for written, value in self.value.items():
            key = written if written in known else _proper(str(written), known)
            if key in seen:
                faults.append(self.fault(f'the key "{key}" is repeated as {quoted(written)}'))
            elif key is not None:
                seen[key] = value
            elif not self._is_annotation(str(written), known):
                faults.append(self.fault(_unknown_key(str(written), what, known)))
            elif _deeper(value, MAX_NESTING - len(self.path) - 1):
                faults.append(self.fault(TOO_DEEP))
            else:
                self.origin.annotations.append((self.path, written, value))
            if len(faults) >= MAX_FAULTS:
                refuse(faults)
        return seen

    def _is_annotation(self, written: str, known: list[str]) -> bool:
        """An annotation's key, unless it may be a slip for a missing one: `notes` for `note`."""
        if not is_annotation(written):
            return False
        close = suggestion(written, known, strictly=True) if written.isalpha() else None
        return close is None or self.find(close) is not None

    def items(self, what: str, most: int | None = None) -> Iterator[Field]:
        if not isinstance(self.value, list | tuple | LongList):
            raise self.unexpected(f"a list of {what} in square brackets")
        if most is not None and len(self.value) > most:
            raise self.fault(f"{len(self.value)} {what} are more than the limit of {most}")
        return (Field(v, self.origin, (*self.path, i)) for i, v in enumerate(self.value))

    def each(self, what: str, reader: Callable[[Field], T], most: int | None) -> tuple[T, ...]:
        return tuple(read_all(self.items(what, most), reader))

    def integer(self, low: int, high: int, what: str = "a whole number") -> int:
        number = self.value
        if isinstance(number, str):
            number = number_named(number)
        elif isinstance(number, float) and number.is_integer():
            number = int(number)
        if not isinstance(number, int) or isinstance(number, bool):
            raise self.unexpected(what)
        if not low <= number <= high:
            raise self.unexpected(f"{what} from {low} to the limit of {high}")
        return number

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.unexpected("true or false")
        return self.value

    def text(self) -> str:
        if type(self.value) is int:
            return str(self.value)
        if not isinstance(self.value, str):
            raise self.unexpected("text in double quotes")
        if len(self.value) > MAX_TEXT:
            raise self.fault(f"the text is longer than the limit of {MAX_TEXT} characters")
        if _SURROGATE.search(self.value):
            raise self.fault("the text holds half of a Unicode character")
        return self.value

    def choice(self, what: str, options: Sequence[str]) -> str:
        word = folded(self.value) if isinstance(self.value, str) else ""
        if word in options:
            return word
        close = suggestion(word, options)
        advice = f'did you mean "{close}"?' if close else f"use {listed(options, 'or')}"
        raise self.fault(f"{_described(self.value)} is not {what}; {advice}")


def _quoted(keys: Iterable[str]) -> list[str]:
    return [f'"{key}"' for key in keys]


def _proper(written: str, known: list[str]) -> str | None:
    if written.startswith("_"):
        return None
    return next((key for key in known if plain_key(key) == plain_key(written)), None)


def _unknown_key(written: str, what: str, known: list[str]) -> str:
    if close := suggestion(written, known):
        return f'unknown key {quoted(written)}; did you mean "{close}"?'
    return (
        f"unknown key {quoted(written)}; {what} may have {listed(_quoted(known))} "
        "(start a key with _ to keep it as a remark)"
    )


def _deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels <= 0 or any(_deeper(item, levels - 1) for item in inner)


def _described(value: object) -> str:
    match value:
        case str():
            return quoted(value)
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case int() if value.bit_length() > 64:
            return "so large a number"
        case int() | float():
            return str(value)
        case list() | tuple() | LongList():
            return f"a list of {len(value)}"
    return "an object" if isinstance(value, Mapping) else f"a {type(value).__name__}"
