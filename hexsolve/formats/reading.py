"""Files to values: find out what a file holds, and hand it to the reader for that."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, Literal

from hexsolve.formats.files.sources import label, opened, rest_of
from hexsolve.formats.json import jsontext, parts
from hexsolve.formats.json.fields import Field, Origin, read_all
from hexsolve.formats.json.games import read_game
from hexsolve.formats.json.jsontext import line_named
from hexsolve.formats.packs.answers import read_answers
from hexsolve.formats.packs.packs import Forms, puzzle_reader, read_header
from hexsolve.formats.text.spelling import folded
from hexsolve.game.answers import ANSWERS_FORMAT, Answers
from hexsolve.game.puzzles import PACK_FORMAT, Pack, Puzzle
from hexsolve.game.rules import GAME_FORMAT, Game
from hexsolve.support.arguments import wrong
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_ITEM_BYTES
from hexsolve.support.phrases import phrase
from hexsolve.support.text import suggestion

Source = str | os.PathLike[str] | Mapping[str, Any]
"""A path, `-` for standard input, the name of a shipped pack, or a parsed JSON object."""
Content = Literal["game", "pack", "puzzle", "answers"]

_FORMATS: dict[Content, str] = {"game": GAME_FORMAT, "pack": PACK_FORMAT, "answers": ANSWERS_FORMAT}
_TELLING_KEYS: dict[str, Content] = {"puzzles": "pack", "answers": "answers", "kind": "puzzle"}
_TELLING_KEYS |= {"players": "game", "tray": "puzzle", "moves": "game"}
_COMMANDS = {"game": "analyze", "answers": "verify PACK ANSWERS"}
_REPORTS = ("analysis", "best", "review", "marks", "model")


def load_game(source: Source) -> Game:
    return read_game(Document(source, "game").root)


def load_answers(source: Source) -> Answers:
    return read_answers(Document(source, "answers").root)


def load_hand_ins(source: Source) -> list[Answers | BadFile]:
    """Each pupil's answers in a file, or the fault of a hand-in code that was mistyped."""
    document = Document(source, "answers")
    return [
        root if isinstance(root, BadFile) else replace(read_answers(root), coded=document.is_coded)
        for root in document.roots
    ]


class Document:
    """A file that has been parsed, and whose kind is known, but that is not yet checked."""

    def __init__(self, source: Source, wanted: Content | None = None, torn: bool = False) -> None:
        """`torn` says that a `.jsonl` pack ends in part of a line, which is to be passed over."""
        self.lines: Iterator[Field] | None = None
        """The puzzles of a `.jsonl` pack, whose `root` is its header."""
        self.json_text = ""
        """The text of the file, if it is one JSON document."""
        self.roots: list[Field | BadFile] = []
        """The file's documents. Only the answers of a class are more than one."""
        self.is_coded = False
        self._file = label(os.fsdecode(source)) if isinstance(source, str | os.PathLike) else None
        if isinstance(source, Mapping):
            self.roots = [Field(source, Origin(None))]
        elif isinstance(source, str | os.PathLike):
            self._open(os.fsdecode(source), torn)
        else:
            raise wrong("source", source, phrase("a path or a dict"))
        self.content: Content = "pack" if self.lines else "answers"
        if not (self.lines or self.is_coded or len(self.roots) > 1):
            self.content = _content(self.root, wanted)
        if wanted and wanted != ("pack" if self.content == "puzzle" else self.content):
            message = phrase(
                "this is {found}, where {wanted} belongs; try hexsolve {command}",
                found=_described(self.content),
                wanted=_described(wanted),
                command=_COMMANDS.get(self.content, "solve"),
            )
            raise BadFile(message, self._file)

    @property
    def root(self) -> Field:
        """The file's only document."""
        if isinstance(first := self.roots[0], BadFile):
            raise first
        if (n := len(self.roots)) > 1:
            message = phrase("the file holds {n} hand-ins; mark them with `hexsolve verify`", n=n)
            raise BadFile(message, self._file)
        return first

    def value(self, forms: Forms) -> Game | Pack | Answers:
        if self.content == "game":
            return read_game(self.root)
        return read_answers(self.root) if self.content == "answers" else self.pack(forms)

    def split(self) -> tuple[Pack, Iterator[Field]]:
        """A pack without its puzzles, and the puzzles, which are parsed one at a time."""
        if self.content == "puzzle":
            return Pack(()), iter([self.root])
        header, puzzles = read_header(self.root)
        return header, self.lines or puzzles

    def pack(self, forms: Forms) -> Pack:
        header, fields = self.split()
        with puzzle_reader(forms) as read:
            return replace(header, puzzles=tuple(read_all(fields, read)))

    def stream(self, forms: Forms) -> tuple[Pack, Iterator[Puzzle]]:
        """A pack without its puzzles, and the puzzles: of a `.jsonl` pack, read one at a time."""
        if self.lines is None:
            pack = self.pack(forms)
            return replace(pack, puzzles=()), iter(pack)
        return self.split()[0], self._streamed(forms)

    def _streamed(self, forms: Forms) -> Iterator[Puzzle]:
        with puzzle_reader(forms) as read:
            yield from map(read, self.lines or ())

    def _open(self, name: str, torn: bool) -> None:
        fields = self._json_lines(name, torn)
        if first := next(fields, None):
            is_puzzle = first.find("kind")
            self.roots = [first.at(value={}) if is_puzzle else first]
            self.lines = chain([first], fields) if is_puzzle else fields
        elif not self.roots:
            raise BadFile(phrase("the file is cut short"), label(name))

    def _json_lines(self, name: str, torn: bool) -> Iterator[Field]:
        """Each line of a `.jsonl` pack. Any other file has none, and is read whole into `roots`."""
        file = label(name)
        with opened(name) as stream:
            lines = iter(partial(stream.readline, MAX_ITEM_BYTES + 1), "")
            start, is_json_lines = _first_lines(lines, name)
            if not is_json_lines:
                self.roots = self._whole(rest_of(stream, name, "".join(start)), file)
                return
            begun = False
            for number, line in enumerate(chain(start, lines), 1):
                if len(line) > MAX_ITEM_BYTES:
                    raise BadFile(jsontext.too_large(), file, line_named(number))
                if jsontext.is_blank(line) or (torn and line[-1] != "\n"):
                    continue
                found = Field(jsontext.parse(line.rstrip(), file, number), Origin(file, number))
                if begun and not found.find("kind") and found.find("format"):
                    raise found.fault(phrase("a second pack starts here; use `hexsolve pick`"))
                begun = True
                yield found

    def _whole(self, text: str, file: str) -> list[Field | BadFile]:
        if jsontext.is_blank(text):
            raise BadFile(phrase("the file is empty, apart from any comments"), file)
        if jsontext.looks_like_json(text):
            self.json_text = text
            return [_in_braces(Field(jsontext.parse(text, file), Origin(file)))]
        if len(text) > MAX_ITEM_BYTES:
            message = phrase(
                "this is not JSON, and is larger than the {limit} MB limit for text",
                limit=MAX_ITEM_BYTES // 10**6,
            )
            raise BadFile(message, file)
        from hexsolve.formats.text.notation import read_codes, read_notation

        self.is_coded = bool(codes := read_codes(text, file))
        return codes or [*read_notation(text, file)]


def _described(content: Content) -> str:
    return {
        "game": phrase("a game"),
        "pack": phrase("a pack of puzzles"),
        "puzzle": phrase("a puzzle"),
        "answers": phrase("a file of answers"),
    }[content]


def _in_braces(root: Field) -> Field:
    """A bare list of puzzles or of answers, as the file that would hold it."""
    first = root.at(value=root.value[0] if isinstance(root.value, list) and root.value else None)
    if first.find("players"):
        raise root.fault(phrase("this is a list of games; give each a file of its own"))
    key = "puzzles" if first.find("kind") else "answers" if first.find("tiles") else None
    return root.at(value={key: root.value}) if key else root


def _first_lines(source: Iterator[str], name: str) -> tuple[list[str], bool]:
    """The lines up to the second that says something, and whether they begin a `.jsonl` pack."""
    lines, said, size = list[str](), list[str](), 0
    while len(said) < 2 and size <= MAX_ITEM_BYTES and (line := next(source, "")):
        lines.append(line)
        if not jsontext.is_blank(line):
            said.append(line)
        size += len(line)
    least = 1 if name.lower().endswith((".jsonl", ".ndjson")) else 2
    if len(said) >= least and len(said[0]) <= MAX_ITEM_BYTES and jsontext.looks_like_json(said[0]):
        with suppress(BadFile):
            first = Field(jsontext.parse(said[0], name), Origin(name))
            is_whole = any(map(first.find, ("puzzles", "players", "answers")))
            return lines, isinstance(first.value, dict) and not is_whole
    return lines, False


def _content(root: Field, wanted: Content | None) -> Content:
    """What the document is, by its `format`, or else by its keys."""
    if not isinstance(root.value, Mapping):
        raise root.unexpected(phrase("a game, a pack or answers in braces"))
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
    raise root.fault(phrase('expected a game with "players", a pack with "puzzles", or "answers"'))


def _content_of_format(stated: Field) -> Content:
    name = folded(stated.text()).partition("/")[0].strip()
    for content, known in _FORMATS.items():
        if known.startswith(name + "/"):
            parts.format_reader(stated, known)
            return content
    if name.removeprefix("hexsolve-") in _REPORTS:
        raise stated.fault(phrase("it is a report, so give the file that it was made from"))
    if name == "hexsolve-games":
        raise stated.fault(phrase("it holds several games; `play --games N -o NAME` saves each"))
    known = stated.choice(phrase("a format that hexsolve reads"), list(_FORMATS.values()))
    return next(content for content in _FORMATS if _FORMATS[content] == known)
