"""Reading files that may hold puzzles, of every kind that there is."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from hexsolve.formats.files.sources import shipped_packs
from hexsolve.formats.reading import Document, Source
from hexsolve.game.answers import Answers
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.rules import Game
from hexsolve.puzzles.kind import PUZZLE_KINDS


def load(source: Source) -> Game | Pack | Answers:
    """Read a game, a pack or answers. A single puzzle comes back as a pack of one.

    `source` is a path, `"-"` for standard input, the name of a shipped pack, or parsed JSON.
    """
    value = Document(source).value(PUZZLE_KINDS)
    return with_retired(value, source) if isinstance(value, Pack) else value


def load_pack(source: Source) -> Pack:
    return with_retired(Document(source, "pack").pack(PUZZLE_KINDS), source)


def open_pack(source: Source) -> tuple[Pack, Iterator[Puzzle]]:
    header, puzzles = Document(source, "pack").stream(PUZZLE_KINDS)
    return with_retired(header, source), puzzles


def with_retired(pack: Pack, source: Source) -> Pack:
    """If `source` named a shipped pack: with the puzzles that only its earlier editions had."""
    if not (isinstance(source, str) and source in shipped_packs()) or Path(source).is_file():
        return pack
    from importlib.resources import files

    earlier = files("hexsolve.shipped") / "retired" / f"{source}.json"
    return replace(pack, retired=load_pack(str(earlier)).puzzles) if earlier.is_file() else pack
