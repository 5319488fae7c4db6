"""The outlines of fill puzzles: those that have a name, and an author's own drawing."""

from collections.abc import Iterable
from os import PathLike

from hexsolve.game.hexes import Cell

OutlineSource = str | PathLike[str] | Iterable[Cell]
"""A name, a file with a drawing, or the cells themselves."""


def outline_of(source: OutlineSource | None) -> str | tuple[Cell, ...] | None:
    """The name of an outline, or its cells."""
    if source is None or isinstance(source, str):
        return source
    return str(source) if isinstance(source, PathLike) else tuple(source)
