"""The parts that every kind of file is made of: colours, cells, tiles, boards and hexagons."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from hexsolve.formats.json.fields import Field, Readers, refuse
from hexsolve.formats.text import spelling
from hexsolve.formats.text.spelling import CELL, COLOUR_NAMES, cell_named, folded, tidy
from hexsolve.game.answers import LabelledTile
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, as_corner, cell_name
from hexsolve.game.rules import PASS, Move
from hexsolve.game.tiles import COLOURS, KIND_OF, Colour, Face, Hexagon, Tile, face_fault
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_COORDINATE, MAX_TILES
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

_TYPED_TILE = re.compile(
    rf"(?P<at>{CELL}|[A-Za-z]{{1,2}}\d+)[ ,;:=]*(?P<face>[^\W\d_][^\d,;]*)[,;]*"
)


def format_reader(field: Field, expected: str) -> str:
    """The value of a `format` key, which must be `expected`."""
    name, _, version = expected.partition("/")
    written = folded(field.text()).replace(" ", "")
    if written == expected:
        return expected
    if (later := re.fullmatch(rf"{name}/([0-9]{{1,9}})", written)) and int(later[1]) > int(version):
        message = phrase(
            "{format} is the format of a newer release; this one reads {ours}, so upgrade hexsolve",
            format=written,
            ours=expected,
        )
        raise field.fault(message)
    raise field.unexpected(phrase('the format "{format}"', format=expected))


def colour(field: Field) -> Colour:
    return COLOUR_NAMES[field.choice(phrase("a colour"), list(COLOUR_NAMES), COLOURS)]


def _count(field: Field) -> int:
    is_plain = type(field.value) is int and 0 <= field.value <= MAX_TILES
    return int(field.value) if is_plain else field.integer(0, MAX_TILES, phrase("a count"))


def counts(field: Field, what: str, keys: Iterable[str]) -> dict[str, int]:
    """A count for each key. One that is left out is 0, but `null` could as well mean unknown."""
    readers = dict.fromkeys(keys, _count)
    return dict.fromkeys(readers, 0) | field.record(what, readers, nulls=False)


def _coordinate(field: Field) -> int:
    return field.integer(-MAX_COORDINATE, MAX_COORDINATE)


def cell(field: Field) -> Cell:
    value = field.value
    if isinstance(value, Mapping):
        found = field.record(phrase("a cell"), {"q": _coordinate, "r": _coordinate}, "qr")
        return (found["q"], found["r"])
    pair = cell_named(value) if isinstance(value, str) else value
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise field.unexpected(phrase("a cell such as [2, -1]"))
    return (_coordinate(field.at(value=pair[0])), _coordinate(field.at(value=pair[1])))


def _any_face(field: Field) -> Face:
    if not isinstance(field.value, str):
        raise field.unexpected(phrase('a face such as "RRWWBB"'))
    return spelling.face_letters(field.text())


def _face(field: Field) -> Face:
    if (letters := _any_face(field)) not in KIND_OF:
        said, cause = quoted(field.value), face_fault(letters)
        raise field.fault(phrase("{face} is not a face: {cause}", face=said, cause=cause))
    return letters


def _clean_tile(value: object) -> Tile | None:
    """A tile written as hexsolve writes it, which nearly all are, needs no closer look."""
    if type(value) is dict and len(value) == 2:
        at, face = value.get("at"), value.get("face")
        if type(at) is list and len(at) == 2 and type(face) is str and face in KIND_OF:
            q, r = at
            if type(q) is int is type(r) and abs(q) <= MAX_COORDINATE >= abs(r):
                return _shared_tile(q, r, face)
    return None


@lru_cache(maxsize=1 << 14)
def _shared_tile(q: int, r: int, face: Face) -> Tile:
    """A large pack has the same few tiles over and over, which then take no more memory."""
    return Tile((q, r), face)


def not_a_tile(field: Field) -> BadFile:
    return field.unexpected(phrase("a cell and a face, such as 2,-1 RRWWBB"))


def _tile_keys(field: Field, readers: Readers) -> tuple[Any, Any]:
    if isinstance(field.value, str):
        if not (typed := _TYPED_TILE.fullmatch(tidy(field.text()))):
            raise not_a_tile(field)
        field = field.at(value=typed.groupdict())
    found = field.record(phrase("a tile"), readers, readers)
    return found["at"], found["face"]


def tile(field: Field) -> Tile:
    return _clean_tile(field.value) or Tile(*_tile_keys(field, {"at": cell, "face": _face}))


def _cell_or_label(field: Field) -> Cell | str:
    is_label = isinstance(field.value, str) and not cell_named(field.value)
    return field.text().strip().upper() if is_label else cell(field)


def offered_tile(field: Field) -> Tile | LabelledTile:
    """A tile of an answer. A label or a face that does not exist is for the marking to report."""
    readers = {"at": _cell_or_label, "face": _any_face}
    at, face = _clean_tile(field.value) or _tile_keys(field, readers)
    return LabelledTile(at, face) if isinstance(at, str) else Tile(at, face)


def move(field: Field) -> Move:
    return PASS if isinstance(field.value, str) and spelling.is_pass(field.value) else tile(field)


def tiles(field: Field) -> tuple[Tile, ...]:
    if type(field.value) is list and len(field.value) <= MAX_TILES:
        clean = tuple(filter(None, map(_clean_tile, field.value)))
        if len(clean) == len(field.value):
            return clean
    return field.each(phrase("tiles"), tile, MAX_TILES)


def board(field: Field) -> Board:
    """Tiles that match, one to a cell."""
    table = Board(given := tiles(field))
    if len(table) < len(given):
        message = phrase("two tiles are in the cell {cell}; keep one", cell="{}")
        refuse(repeats(field, [at for at, _ in given], message))
    if not _all_match(dict(given)):
        refuse(_mismatches(field, table))
    return table


def repeats(field: Field, cells: Sequence[Cell], message: str) -> Iterator[BadFile]:
    """A fault for each cell that comes again, whose name takes the place of `{}` in `message`."""
    seen = set()
    for index, at in enumerate(cells):
        if at in seen:
            yield field.at(index).fault(message.format(cell_name(at)))
        seen.add(at)


def _all_match(faces: dict[Cell, Face]) -> bool:
    """A quick look at each pair of neighbours, as checking tables is most of reading a pack."""
    for (q, r), face in faces.items():
        for side, near in (0, (q + 1, r - 1)), (1, (q + 1, r)), (2, (q, r + 1)):
            if near in faces and faces[near][side + 3] != face[side]:
                return False
    return True


def _mismatches(field: Field, table: Board) -> Iterator[BadFile]:
    """Each pair of sides that differ, blamed on the later tile."""
    earlier: set[Cell] = set()
    for index, laid in enumerate(table.tiles):
        for mismatch in table.mismatches(laid):
            if mismatch.other.at in earlier:
                message = phrase(
                    "the tile at {cell} does not match: {cause}",
                    cell=cell_name(laid.at),
                    cause=mismatch,
                )
                yield field.at(index).fault(message)
        earlier.add(laid.at)


def whole_board(field: Field) -> Board:
    """Tiles that match and lie in one piece."""
    table = board(field)
    if len(pieces := table.pieces()) > 1:
        main, stray = max(pieces, key=len)[0], min(reversed(pieces), key=len)[0]
        message = phrase(
            "the table is in {n} pieces, and must be in one: "
            "the tile at {stray} is not connected to the one at {main}",
            n=len(pieces),
            stray=cell_name(stray),
            main=cell_name(main),
        )
        raise field.at(list(table).index(stray)).fault(message)
    return table


def cells(field: Field) -> tuple[Cell, ...]:
    return field.each(phrase("cells"), cell, MAX_TILES)


def hexagon(field: Field) -> Hexagon:
    readers = {"colour": colour, "cells": cells}
    found = field.record(phrase("a hexagon"), readers, readers)
    if corner := as_corner(found["cells"]):
        return Hexagon(found["colour"], corner)
    raise field.at("cells").fault(
        phrase("a hexagon is three cells that meet at a corner, such as [0,0], [1,-1] and [1,0]")
    )
