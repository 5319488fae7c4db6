"""Files to values: find out what a file holds, and hand it to the reader for that."""

import os
from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any, Literal

from hexsolve.formats.files.sources import Text, label, opened
from hexsolve.formats.json import jsontext, parts
from hexsolve.formats.json.fields import Annotation, Field, Origin, read_all
from hexsolve.formats.json.games import read_game
from hexsolve.formats.packs.answers import read_answers
from hexsolve.formats.packs.packs import Forms, PuzzleReader, read_header, read_pack
from hexsolve.formats.text.spelling import folded
from hexsolve.game.answers import ANSWERS_FORMAT, Answers
from hexsolve.game.puzzles import PACK_FORMAT, Pack, Puzzle
from hexsolve.game.rules import GAME_FORMAT, Game
from hexsolve.support.arguments import wrong
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_ITEM_BYTES
from hexsolve.support.text import quoted, suggestion

Source = str | os.PathLike[str] | Mapping[str, Any]
"""A path, `-` for standard input, the name of a shipped pack, or a parsed JSON object."""
Content = Literal["game", "pack", "puzzle", "answers"]

_FORMATS: dict[Content, str] = {"game": GAME_FORMAT, "pack": PACK_FORMAT, "answers": ANSWERS_FORMAT}
_TELLING_KEYS: dict[str, Content] = {
    "puzzles": "pack",
    "answers": "answers",
    "kind": "puzzle",
    "players": "game",
    "tray": "puzzle",
    "moves": "game",
}
_DESCRIPTIONS: dict[Content, tuple[str, str]] = {
    "game": ("a game", "hexsolve analyze"),
    "pack": ("a pack of puzzles", "hexsolve solve"),
    "puzzle": ("a puzzle", "hexsolve solve"),
    "answers": ("a file of answers", "hexsolve verify PACK ANSWERS"),
}
_REPORTS = ("analysis", "best", "review", "marks", "model")
_LINE_ENDINGS = (".jsonl", ".ndjson")


def load_game(source: Source) -> Game:
    return read_game(Document(source, "game").root)


def load_answers(source: Source) -> Answers:
    return read_answers(Document(source, "answers").root)


def load_hand_ins(source: Source) -> list[Answers]:
    """Every pupil's answers in a file."""
    return [load_answers(source)]


class Document:
    """A file that has been parsed, and whose kind is known, but that is not yet checked."""

    def __init__(
        self, source: Source, wanted: Content | None = None, *, torn: bool = False
    ) -> None:
        """`torn` says that a `.jsonl` pack ends in part of a line, which is to be passed over."""
        self._torn = torn
        self.lines: Iterator[Field] | None = None
        """The puzzles of a `.jsonl` pack, whose `root` is its header."""
        self.json_text = ""
        """The text of the file, if it is one JSON document."""
        if isinstance(source, Mapping):
            self.root = Field(source, Origin(None))
        elif isinstance(source, str | os.PathLike):
            self._open(os.fsdecode(source))
        else:
            raise wrong("what is to be read", source, "a path or a dict")
        self.content = "pack" if self.lines else _content(self.root, wanted)
        if wanted and wanted != ("pack" if self.content == "puzzle" else self.content):
            found, command = _DESCRIPTIONS[self.content]
            message = f"this is {found}, where {_DESCRIPTIONS[wanted][0]} belongs; try {command}"
            raise BadFile(message, self.root.origin.file)

    @property
    def annotations(self) -> list[Annotation]:
        """The keys that reading has passed over, with their places in the clean document."""
        annotations = self.root.origin.annotations
        if self.content == "puzzle":
            return [(("puzzles", 0, *path), key, value) for path, key, value in annotations]
        return annotations

    def value(self, forms: Forms) -> Game | Pack | Answers:
        if self.content == "game":
            return read_game(self.root)
        return read_answers(self.root) if self.content == "answers" else self.pack(forms)

    def header(self) -> Pack:
        return read_header(self.root)

    def pack(self, forms: Forms) -> Pack:
        if self.lines is not None:
            return replace(self.header(), puzzles=tuple(read_all(self.lines, PuzzleReader(forms))))
        if self.content == "puzzle":
            return Pack((PuzzleReader(forms)(self.root),))
        return read_pack(self.root, forms)

    def stream(self, forms: Forms) -> tuple[Pack, Iterator[Puzzle]]:
        """A pack without its puzzles, and the puzzles: of a `.jsonl` pack, read one at a time."""
        if self.lines is None:
            pack = self.pack(forms)
            return replace(pack, puzzles=()), iter(pack)
        return self.header(), map(PuzzleReader(forms), self.lines)

    def _open(self, name: str) -> None:
        fields = self._fields(name)
        if (root := next(fields, None)) is None:
            raise BadFile("the file is cut short", label(name))
        self.root = root
        if self.root.origin.line is None:
            fields.close()
        elif self.root.find("kind"):
            self.lines = chain([self.root], fields)
            self.root = Field({}, Origin(label(name)))
        else:
            self.lines = fields

    def _fields(self, name: str) -> Generator[Field]:
        """The file's one document, or each of its lines if it is a `.jsonl` pack."""
        file = label(name)
        with opened(name) as text:
            start = _first_lines(text)
            if not _is_json_lines(start, name):
                yield self._whole("".join(start) + text.rest(), file)
                return
            begun = False
            for number, line in enumerate(chain(start, iter(text.line, "")), 1):
                if len(line) > MAX_ITEM_BYTES:
                    raise BadFile(jsontext.TOO_LARGE, file, f"line {number}")
                if jsontext.content_start(line) == len(line) or (self._torn and line[-1] != "\n"):
                    continue
                found = Field(jsontext.parse(line.rstrip(), file, number), Origin(file, number))
                if begun and found.find("format") and not found.find("kind"):
                    raise found.fault("a second pack starts here; merge packs with `hexsolve pick`")
                begun = True
                yield found

    def _whole(self, text: str, file: str) -> Field:
        if jsontext.content_start(text) == len(text):
            raise BadFile("the file is empty" + ", apart from comments" * bool(text.strip()), file)
        if jsontext.looks_like_json(text):
            self.json_text = text
            return _in_braces(Field(jsontext.parse(text, file), Origin(file)))
        if len(text) > MAX_ITEM_BYTES:
            limit = f"{MAX_ITEM_BYTES // 10**6} MB"
            raise BadFile(f"this is not JSON, and is larger than the {limit} limit for text", file)
        from hexsolve.formats.text.notation import read_notation

        return read_notation(text, file)


def _in_braces(root: Field) -> Field:
    """A bare list of puzzles or of answers, as the file that would hold it."""
    if not (isinstance(root.value, list) and root.value):
        return root
    first = root.at(0, value=root.value[0])
    if first.find("players"):
        if len(root.value) > 1:
            raise root.fault(f"the file holds {len(root.value)} games; give each a file of its own")
        return root.at(value=first.value)
    if (
        len(root.value) > 1
        and first.find("format")
        and not any(map(first.find, ("kind", "puzzles", "answers")))
    ):
        return root.at(value={**first.value, "puzzles": root.value[1:]})
    for key, telling in ("puzzles", "kind"), ("answers", "tiles"):
        if first.find(telling):
            return root.at(value={key: root.value})
    return root


def _first_lines(text: Text) -> list[str]:
    """The lines up to the second that says something."""
    lines: list[str] = []
    said = size = 0
    while said < 2 and size <= MAX_ITEM_BYTES and (line := text.line()):
        lines.append(line)
        said += jsontext.content_start(line) < len(line)
        size += len(line)
    return lines


def _is_json_lines(start: list[str], name: str) -> bool:
    said = [line for line in start if jsontext.content_start(line) < len(line)]
    if not said or not (name.lower().endswith(_LINE_ENDINGS) or len(said) > 1):
        return False
    if len(said[0]) > MAX_ITEM_BYTES or not jsontext.looks_like_json(said[0]):
        return False
    try:
        first = Field(jsontext.parse(said[0], name), Origin(name))
    except BadFile:
        return False
    whole = any(first.find(key) for key in ("puzzles", "players", "answers"))
    return isinstance(first.value, dict) and not whole


def _content(root: Field, wanted: Content | None) -> Content:
    """What the document is, by its `format`, or else by its keys."""
    if not isinstance(root.value, Mapping):
        raise root.unexpected('a game, a pack or answers in braces, such as {"players": [...]}')
    if stated := root.find("format"):
        content = _content_of_format(stated)
        return "puzzle" if content == "pack" and root.find("kind") else content
    for key, content in _TELLING_KEYS.items():
        if root.find(key):
            return content
    for written in list(root.value)[: len(_TELLING_KEYS)]:
        if close := suggestion(str(written), list(_TELLING_KEYS), strictly=True):
            return _TELLING_KEYS[close]
    if wanted:
        return wanted
    raise root.fault('expected a game with "players", a pack with "puzzles", or "answers"')


def _content_of_format(stated: Field) -> Content:
    name = folded(stated.text()).partition("/")[0].strip()
    for content, known in _FORMATS.items():
        if known.startswith(name + "/"):
            parts.format_reader(stated, known)
            return content
    if close := suggestion(stated.text(), list(_FORMATS.values()), strictly=True):
        advice = f'did you mean "{close}"?'
    else:
        advice = "it reads " + ", ".join(_FORMATS.values())
    if name.removeprefix("hexsolve-") in _REPORTS:
        advice = "it is a report, so give the file that it was made from"
    if name == "hexsolve-games":
        advice = "it holds several games; `play --games N -o NAME.json` saves each in its own file"
    raise stated.fault(f"hexsolve does not read the format {quoted(stated.text())}; {advice}")
