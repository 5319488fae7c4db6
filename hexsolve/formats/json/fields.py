"""A walk through a parsed document that knows where it is, and finds many faults in one pass."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from hexsolve.formats.json.jsontext import LongList, Repeating, line_named, too_deep
from hexsolve.formats.text.spelling import COLOUR_NAMES, folded, number_named
from hexsolve.support.errors import BadFile, HexsolveError
from hexsolve.support.limits import MAX_FAULTS, MAX_NESTING, MAX_TEXT
from hexsolve.support.phrases import joined, listing, phrase
from hexsolve.support.text import quoted, suggestion

T = TypeVar("T")
Item = TypeVar("Item")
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
_ALIASES = {
    "color": "colour",
    "couleur": "colour",
    "solids": "solid",
    "unie": "solid",
    **COLOUR_NAMES,
}
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass
class Origin:
    """What the fields of one document share."""

    file: str | None
    line: int | None = None
    """The line that holds the document, as in a `.jsonl` pack."""
    annotations: list[Annotation] = field(default_factory=list)


@dataclass(frozen=True)
class OnLine:
    """A value in the document of a typed file, with the line that it came from."""

    value: object
    line: int | None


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


def read_all(items: Iterable[Item], reader: Callable[[Item], T]) -> list[T]:
    """`reader` applied to every item, with the faults of all of them raised together."""
    values, faults = [], []
    try:
        for item in items:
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

    __slots__ = ("line", "origin", "path", "value")

    def __init__(self, value: Any, origin: Origin, path: Path = (), line: int | None = None):
        self.origin, self.path = origin, path
        self.value: Any = value.value if type(value) is OnLine else value
        self.line: int | None = value.line if type(value) is OnLine else line

    def at(self, *steps: str | int, value: Any = None) -> Field:
        """The field further in. Without a `value` it only stands for that place."""
        line, inner = self.line, self.value
        if value is None:
            with suppress(LookupError, TypeError):
                for step in steps:
                    if type(inner := inner[step]) is OnLine:
                        line, inner = inner.line, inner.value
        return Field(value, self.origin, self.path + steps, line)

    @property
    def where(self) -> str | None:
        if self.line:
            return line_named(self.line)
        path = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in self.path).lstrip(".")
        line = line_named(self.origin.line) if self.origin.line else ""
        return joined(", ", [line, path]) or None

    def fault(self, message: str) -> BadFile:
        return BadFile(message, self.origin.file, self.where)

    def unexpected(self, expected: str) -> BadFile:
        said = _described(self.value)
        return self.fault(phrase("expected {this}, not {that}", this=expected, that=said))

    def find(self, key: str) -> Field | None:
        """The field under `key`, however it is spelt, if this is an object that has it."""
        if isinstance(self.value, Mapping):
            for written, value in self.value.items():
                if isinstance(written, str) and plain_key(written) == plain_key(key):
                    return None if value is None else self.at(key, value=value)
        return None

    def record(
        self, what: str, readers: Readers, required: Collection[str] = (), nulls: bool = True
    ) -> dict[str, Any]:
        """An object's values, each read by the reader of its key. With `nulls`, null is absent."""
        if not isinstance(self.value, Mapping):
            keys = listing(map(quoted, readers))
            raise self.unexpected(phrase("{what} in braces, with {keys}", what=what, keys=keys))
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
            if seen.get(key) is None and not any(quoted(key) in f.message[-20:] for f in faults):
                faults.append(self.fault(phrase('{what} needs "{key}"', what=what, key=key)))
        refuse(faults)
        return values

    def _keys(self, what: str, known: list[str], faults: list[BadFile]) -> dict[str, object]:
        """The object under its proper keys. Keys that cannot stand are added to `faults`."""
        seen: dict[str, object] = {}
        repeated = [self.value.repeated] if isinstance(self.value, Repeating) else []
        for written, value in self.value.items():
            key = written if written in known else _proper(str(written), known)
            if key in seen:
                repeated.append(written)
            elif key is not None:
                seen[key] = value
            elif not self._is_annotation(str(written), known):
                faults.append(self.fault(_unknown_key(str(written), what, known)))
            elif _deeper(value, MAX_NESTING - len(self.path) - 1):
                faults.append(self.fault(too_deep()))
            else:
                self.origin.annotations.append((self.path, written, value))
            if len(faults) >= MAX_FAULTS:
                refuse(faults)
        for key in map(quoted, repeated[:1]):
            faults.append(self.fault(phrase("the key {key} is repeated; keep one", key=key)))
        return seen

    def _is_annotation(self, written: str, known: list[str]) -> bool:
        """An annotation's key, unless it may be a slip for a missing one: `notes` for `note`."""
        if not is_annotation(written):
            return False
        close = suggestion(written, known, strictly=True) if written.isalpha() else None
        return close is None or self.find(close) is not None

    def items(self, what: str, most: int | None = None) -> Iterator[Field]:
        if not isinstance(self.value, list | tuple | LongList):
            raise self.unexpected(phrase("a list of {what} in square brackets", what=what))
        if most is not None and len(self.value) > most:
            message = phrase("the {what} are more than the limit of {most}", what=what, most=most)
            raise self.fault(message)
        return (Field(v, self.origin, (*self.path, i), self.line) for i, v in enumerate(self.value))

    def each(self, what: str, reader: Callable[[Field], T], most: int | None) -> tuple[T, ...]:
        return tuple(read_all(self.items(what, most), reader))

    def integer(self, low: int, high: int, what: str | None = None) -> int:
        number = self.value
        if isinstance(number, str):
            number = number_named(number)
        elif isinstance(number, float) and number.is_integer():
            number = int(number)
        if type(number) is int and low <= number <= high:
            return number
        what = what or phrase("a whole number")
        if type(number) is int:
            what = phrase("{what} from {low} to the limit of {high}", what=what, low=low, high=high)
        raise self.unexpected(what)

    def flag(self) -> bool:
        if (said := str(self.value).lower()) not in ("true", "false", "yes", "no", "oui", "non"):
            raise self.unexpected(phrase("true or false"))
        return said in ("true", "yes", "oui")

    def text(self) -> str:
        if type(self.value) is int:
            return str(self.value)
        if not isinstance(self.value, str):
            raise self.unexpected(phrase("text in double quotes"))
        if len(self.value) > MAX_TEXT:
            message = phrase("the text is longer than the limit of {n} characters", n=MAX_TEXT)
            raise self.fault(message)
        if _SURROGATE.search(self.value):
            raise self.fault(phrase("the text holds half of a Unicode character"))
        return self.value

    def choice(self, what: str, options: Sequence[str], shown: Sequence[str] = ()) -> str:
        """One of `options`. A message lists those `shown`, or else all."""
        word = folded(self.value) if isinstance(self.value, str) else ""
        if word in options:
            return word
        advice = phrase("use {options}", options=listing(shown or options, "or"))
        if close := suggestion(word, options):
            advice = phrase('did you mean "{close}"?', close=close)
        values = {"said": _described(self.value), "what": what, "advice": advice}
        raise self.fault(phrase("{said} is not {what}; {advice}", **values))


def _proper(written: str, known: list[str]) -> str | None:
    if written.startswith("_"):
        return None
    return next((key for key in known if plain_key(key) == plain_key(written)), None)


def _unknown_key(written: str, what: str, known: list[str]) -> str:
    key = quoted(written)
    if close := suggestion(written, known):
        return phrase('unknown key {key}; did you mean "{close}"?', key=key, close=close)
    return phrase(
        "unknown key {key}; {what} may have {keys} (start a key with _ to keep it as a remark)",
        key=key,
        what=what,
        keys=listing(map(quoted, known)),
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
        case int() if value.bit_length() > 64:
            return phrase("so large a number")
        case None | int() | float():
            return "null" if value is None else str(value).lower()
        case list() | tuple() | LongList():
            return phrase("a list of {n}", n=len(value))
    return phrase("an object") if isinstance(value, Mapping) else type(value).__name__
