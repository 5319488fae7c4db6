"""The outlines of fill puzzles: those that have a name, and an author's own drawing.

A drawing has a character for each cell, and lays its rows out as the table does:

     o o
    o . o
     o o

A dot or a space is no cell.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from os import PathLike, fspath
from pathlib import Path

from hexsolve.formats.files.sources import read_text
from hexsolve.game.hexes import ORIGIN, Cell, around
from hexsolve.game.tiles import Tile
from hexsolve.support.arguments import items
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.limits import MAX_SPAN
from hexsolve.support.phrases import listing, phrase
from hexsolve.support.text import quoted

Outline = tuple[Cell, ...]
OutlineSource = str | PathLike[str] | Iterable[Cell]
"""A name, a file with a drawing, or the cells themselves."""

FEWEST_CELLS = 5
MOST_CELLS = 48

_DRAWINGS = {
    "butterfly": ["o o . o o/ o o o o/. o o o/ o o o o/o o . o o", "o . o/ o o/. o/ o o/o . o"],
    "fish": [". . o o . o/ . o o o o/. o o o o/ . o o o o/. . o o . o"],
    "heart": [
        " o o . o o/o o o o o o/ o o o o o/. o o o o/ . o o o/. . o o",
        " o . o/o o o o/ o o o/. o o/ . o",
    ],
    "hourglass": ["o o o/ o o/. o/ o o/o o o", "o o o o/ o o o/. o o/ o o o/o o o o"],
    "tree": [". . o/ . o o/. o o o/ . o o/. o o o/ o o o o/. . o"],
}
"""Each size of an outline, with a slash between its rows."""


@cache
def named_outlines() -> dict[str, list[Outline]]:
    """Each name with its outlines, from the smallest up."""
    hexagons = [{ORIGIN, *around([ORIGIN], reach)} for reach in range(4)]
    found: dict[str, list[Iterable[Cell]]] = {
        "hexagon": [*hexagons[1:]],
        "star": [{*_star_half(n), *((-q, -r) for q, r in _star_half(n))} for n in (1, 2)],
        "ring": [hexagons[out] - hexagons[hole] for out in (1, 2, 3) for hole in range(out)],
        "triangle": [[(-q, r) for r in range(n) for q in range(r + 1)] for n in range(3, 10)],
        "diamond": [[(-a, a + b) for a in range(n) for b in range(n)] for n in range(3, 7)],
    }

    for name, drawings in _DRAWINGS.items():
        found[name] = [list(_drawn_cells(rows.split("/"), name)) for rows in drawings]
    return {name: sorted(map(centred, sizes), key=len) for name, sizes in found.items()}


def _star_half(reach: int) -> list[Cell]:
    """One of the two triangles that make a star around a hexagon of that reach."""
    span = range(-2 * reach, reach + 1)
    return [(q, r) for q in span for r in span if -q - r <= reach]


def centred(cells: Iterable[Cell]) -> Outline:
    """The cells in order, shifted so that their middle is as near the origin as can be."""
    cells = sorted(set(cells))
    dq, dr = (round(sum(axis) / len(cells)) for axis in zip(*cells, strict=True))
    return tuple((q - dq, r - dr) for q, r in cells)


def outline_of(source: OutlineSource | None) -> str | Outline | None:
    """The name of an outline, or its cells. A name comes before a file that is called the same."""
    if source is None:
        return None
    if isinstance(source, str) and source.lower() in named_outlines():
        return source.lower()
    if not isinstance(source, str | PathLike):
        given = items(phrase("the outline"), source, phrase("a name, a file or a list of cells"))
        return _checked([Tile.of((cell, "")).at for cell in given], None)
    file = fspath(source)
    if file.isalpha() and not Path(file).exists():
        raise BadRequest(
            phrase(
                "there is no outline {name}, and no file of that name: try {names}",
                name=quoted(file),
                names=listing(named_outlines(), "or"),
            )
        )
    return _checked(list(_drawn_cells(read_text(file).splitlines(), file)), file)


def _drawn_cells(rows: Iterable[str], file: str) -> Iterator[Cell]:
    shift = None
    for r, row in enumerate(rows):
        for column, mark in enumerate(row):
            if mark.isspace() or mark in ".·":
                continue
            shift = (column - r) % 2 if shift is None else shift
            if (column - r) % 2 != shift or "\t" in row[:column]:
                message = phrase(
                    "this cell is out of place: put one space between the cells of a row, and "
                    "start each row one space to the side of the row above"
                )
                where = phrase("line {line}, column {column}", line=r + 1, column=column + 1)
                raise BadFile(message, file, where)
            yield (column - r) // 2, r


def _checked(cells: list[Cell], file: str | None) -> Outline:
    if not FEWEST_CELLS <= len(set(cells)) <= MOST_CELLS:
        message = phrase(
            "an outline takes {least} to {most} cells, and this has {n}",
            least=FEWEST_CELLS,
            most=MOST_CELLS,
            n=len(set(cells)),
        )
    elif any(max(axis) - min(axis) >= MAX_SPAN for axis in zip(*cells, strict=True)):
        message = phrase("the outline is more than the limit of {n} cells across", n=MAX_SPAN)
    else:
        return centred(cells)
    raise BadRequest(message) if file is None else BadFile(message, file)
