"""Reading files that may hold puzzles, of every kind that there is."""

import json
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from hexsolve.formats.packs.shipped import (
    TEXT_CONTEXT,
    editions_of,
    shipped_bytes,
    shipped_names,
    shipped_packs,
)
from hexsolve.formats.reading import Document, Source
from hexsolve.game.answers import Answers
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.rules import Game
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.support.language import translated
from hexsolve.support.phrases import Phrase, Voice


def load(source: Source) -> Game | Pack | Answers:
    """Read a game, a pack or answers. A single puzzle comes back as a pack of one.

    `source` is a path, `"-"` for standard input, the name of a shipped pack, or parsed JSON.
    """
    if is_shipped(source):
        return load_pack(source)
    return Document(source).value(PUZZLE_KINDS)


def load_pack(source: Source) -> Pack:
    if is_shipped(source):
        return as_shipped(_read(str(source)), source)
    return Document(source, "pack").pack(PUZZLE_KINDS)


def open_pack(source: Source) -> tuple[Pack, Iterator[Puzzle]]:
    """A pack without its puzzles, and the puzzles, which may be read one at a time."""
    if is_shipped(source):
        pack = load_pack(source)
        return replace(pack, puzzles=()), iter(pack)
    return Document(source, "pack").stream(PUZZLE_KINDS)


def is_shipped(source: Source) -> bool:
    """Whether `source` names a shipped pack. A file of that name comes first."""
    return isinstance(source, str) and source in shipped_names() and not Path(source).is_file()


def shipped_pack(name: str) -> Pack:
    """The shipped pack of that name alone, even if a file has the name too."""
    return _translated(_read(name))


def as_shipped(pack: Pack, source: Source) -> Pack:
    """Give `pack` what it gains if `source` named a shipped one.

    Its titles and notes become phrases. Under a bare name, it also finds by id the puzzles that
    only its earlier editions have.
    """
    if not is_shipped(source):
        return pack
    retired: list[Puzzle] = []
    for edition in editions_of(str(source))[1:] if source in shipped_packs() else ():
        retired += _translated(_read(edition, but={each.id for each in (*pack, *retired)}))
    return replace(_translated(pack), retired=tuple(retired))


def _read(name: str, but: Container[str] = ()) -> Pack:
    document = json.loads(shipped_bytes(name))
    if puzzles := [puzzle for puzzle in document["puzzles"] if puzzle["id"] not in but]:
        return Document(document | {"puzzles": puzzles}, "pack").pack(PUZZLE_KINDS)
    return Pack(())


def _translated(pack: Pack) -> Pack:
    puzzles = tuple(
        replace(puzzle, title=_translatable(puzzle.title), note=_translatable(puzzle.note))
        for puzzle in pack
    )
    return replace(pack, title=_translatable(pack.title), puzzles=puzzles)


def _translatable(text: str | None) -> str | None:
    return text and Phrase(partial(_translation, text))


def _translation(text: str, voice: Voice) -> str:
    return translated(text, voice.lang, TEXT_CONTEXT)
