"""Reading files that may hold puzzles, of every kind that there is."""

from collections.abc import Iterator

from hexsolve.formats.reading import Document, Source
from hexsolve.game.puzzles import Answers, Pack, Puzzle
from hexsolve.game.rules import Game
from hexsolve.puzzles.kind import PUZZLE_KINDS


def load(source: Source) -> Game | Pack | Answers:
    """Read a game, a pack or answers. A single puzzle comes back as a pack of one.

    `source` is a path, `"-"` for standard input, the name of a shipped pack, or parsed JSON.
    """
    return Document(source).value(PUZZLE_KINDS)


def load_pack(source: Source) -> Pack:
    return Document(source, "pack").pack(PUZZLE_KINDS)


def open_pack(source: Source) -> tuple[Pack, Iterator[Puzzle]]:
    return Document(source, "pack").stream(PUZZLE_KINDS)
