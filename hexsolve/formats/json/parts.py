"""The parts that every kind of file is made of: colours, cells, tiles, boards and hexagons."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from hexsolve.formats.json.fields import Field, refuse
from hexsolve.formats.text.spelling import (
    COLOUR_NAMES,
    cell_named,
    colour_named,
    face_letters,
    folded,
    is_pass,
    tile_named,
)
from hexsolve.game.answers import LabelledTile
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, as_corner, cell_name
from hexsolve.game.rules import PASS, Move
from hexsolve.game.tiles import COLOURS, KIND_OF, Colour, Face, Hexagon, Tile, face_fault
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_COORDINATE, MAX_TILES
from hexsolve.support.text import quoted, suggestion


def format_reader(field: Field, expected: str) -> str:
    """The value of a `format` key, which must be `expected`."""
    name, _, version = expected.partition("/")
    written, _, written_version = folded(field.text()).replace(" ", "").partition("/")
    if written == name and written_version.isdecimal() and len(written_version) < 10:
        if int(written_version) > int(version):
            raise field.fault(
                f"{name}/{written_version} is the format of a newer release; "
                f"this one reads {expected}, so upgrade hexsolve"
            )
        if written_version == version:
            return expected
    raise field.unexpected(f'the format "{expected}"')


def colour(field: Field) -> Colour:
    if not isinstance(field.value, str):
        raise field.unexpected('"red", "white" or "blue"')
    if named := colour_named(field.value):
        return named
    close = suggestion(field.value, list(COLOUR_NAMES))
    advice = f'did you mean "{close}"?' if close else f"the colours are {', '.join(COLOURS)}"
    raise field.fault(f"{quoted(field.value)} is not a colour; {advice}")


def _count(field: Field) -> int:
    return field.integer(0, MAX_TILES, "a count")


def counts(field: Field, what: str, keys: Iterable[str]) -> dict[str, int]:
    """A count for each key. One that is left out is 0, but `null` could as well mean unknown."""
    readers = dict.fromkeys(keys, _count)
    return dict.fromkeys(readers, 0) | field.record(what, readers, nulls=False)


def _coordinate(field: Field) -> int:
    return field.integer(-MAX_COORDINATE, MAX_COORDINATE, "a whole number as coordinate")


def cell(field: Field) -> Cell:
    value = field.value
    if isinstance(value, Mapping):
        found = field.record("a cell", {"q": _coordinate, "r": _coordinate}, "qr")
        return (found["q"], found["r"])
    pair = cell_named(value) if isinstance(value, str) else value
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise field.unexpected("a cell such as [2, -1]")
    return (_coordinate(field.at(value=pair[0])), _coordinate(field.at(value=pair[1])))


def _any_face(field: Field) -> Face:
    if not isinstance(field.value, str):
        raise field.unexpected('a face such as "RRWWBB"')
    return face_letters(field.text())


def _face(field: Field) -> Face:
    letters = _any_face(field)
    if letters not in KIND_OF:
        raise field.fault(f"{quoted(field.value)} is not a face: {face_fault(letters)}")
    return letters


def _clean_tile(value: object) -> Tile | None:
    """A tile written as hexsolve writes it, which nearly all are, needs no closer look."""
    if type(value) is dict and len(value) == 2:
        at, face = value.get("at"), value.get("face")
        if type(at) is list and len(at) == 2 and type(face) is str and face in KIND_OF:
            q, r = at
            if type(q) is int is type(r) and abs(q) <= MAX_COORDINATE >= abs(r):
                return Tile((q, r), face)
    return None


def tile(field: Field, *, any_face: bool = False) -> Tile:
    if clean := _clean_tile(field.value):
        return clean
    if isinstance(field.value, str):
        if not (named := tile_named(field.value)):
            raise field.unexpected("a cell and a face, such as 2,-1 RRWWBB")
        field = field.at(value={"at": named[0], "face": named[1]})
    readers = {"at": cell, "face": _any_face if any_face else _face}
    found = field.record("a tile", readers, readers)
    return Tile(found["at"], found["face"])


def offered_tile(field: Field) -> Tile | LabelledTile:
    """A tile of an answer, whose cell may be a label and whose face may not exist."""
    at = field.find("at")
    if at and isinstance(at.value, str) and not cell_named(at.value):
        found = field.record("a tile", {"at": Field.text, "face": _any_face}, ["at", "face"])
        return LabelledTile(found["at"].strip().upper(), found["face"])
    return tile(field, any_face=True)


def move(field: Field) -> Move:
    return PASS if isinstance(field.value, str) and is_pass(field.value) else tile(field)


def tiles(field: Field) -> tuple[Tile, ...]:
    return field.each("tiles", tile, MAX_TILES)


def offered_tiles(field: Field) -> tuple[Tile, ...]:
    """The tiles of an answer. A face that does not exist is a wrong answer, not a bad file."""
    return field.each("tiles", lambda item: tile(item, any_face=True), MAX_TILES)


def board(field: Field) -> Board:
    """Tiles that match, one to a cell."""
    given = tiles(field)
    refuse(repeats(field, [at for at, _ in given], "two tiles are in the cell {}; keep one"))
    table = Board(given)
    refuse(_mismatches(field, table))
    return table


def repeats(field: Field, cells: Sequence[Cell], message: str) -> Iterator[BadFile]:
    seen = set()
    for index, at in enumerate(cells):
        if at in seen:
            yield field.at(index).fault(message.format(cell_name(at)))
        seen.add(at)


def _mismatches(field: Field, table: Board) -> Iterator[BadFile]:
    """Each pair of sides that differ, blamed on the later tile."""
    earlier: set[Cell] = set()
    for index, laid in enumerate(table.tiles):
        for mismatch in table.mismatches(laid):
            if mismatch.other.at in earlier:
                message = f"the tile at {cell_name(laid.at)} does not match: {mismatch}"
                yield field.at(index).fault(message)
        earlier.add(laid.at)


def whole_board(field: Field) -> Board:
    """Tiles that match and lie in one piece."""
    table = board(field)
    pieces = table.pieces()
    if len(pieces) > 1:
        main, stray = max(pieces, key=len)[0], min(reversed(pieces), key=len)[0]
        raise field.at(list(table).index(stray)).fault(
            f"the table is in {len(pieces)} pieces, and must be in one: "
            f"the tile at {cell_name(stray)} is not connected to the one at {cell_name(main)}"
        )
    return table


def cells(field: Field) -> tuple[Cell, ...]:
    return field.each("cells", cell, MAX_TILES)


def hexagon(field: Field) -> Hexagon:
    readers = {"colour": colour, "cells": cells}
    found = field.record("a hexagon", readers, readers)
    if corner := as_corner(found["cells"]):
        return Hexagon(found["colour"], corner)
    raise field.at("cells").fault(
        "a hexagon is three cells that meet at a corner, such as [0,0], [1,-1] and [1,0]"
    )
