"""Colours, faces, tiles and supplies of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from operator import add, ge, index, sub
from typing import Any, Literal, NamedTuple

from hexsolve.game.hexes import OPPOSITE, Cell, Corner, cell_name
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase

Json = dict[str, Any]
Colour = Literal["red", "white", "blue"]
Face = str
"""A tile as it lies: the letters of its six side colours from side 0, such as `RRWWBB`."""
TileLike = tuple[Cell, Face] | Json
TileKind = str
"""A tile as it is held: one of `KINDS`."""

COLOURS: tuple[Colour, ...] = ("red", "white", "blue")
LETTER: dict[Colour, str] = {"red": "R", "white": "W", "blue": "B"}
COLOUR_OF: dict[str, Colour] = {letter: colour for colour, letter in LETTER.items()}

PATTERNS: tuple[TileKind, ...] = ("RWB", "RBW")
KINDS: tuple[TileKind, ...] = (*PATTERNS, "R", "W", "B")


def turned(face: Face, steps: int = 1) -> Face:
    """`face` after `steps` sixths of a turn clockwise."""
    cut = -steps % 6
    return face[cut:] + face[:cut]


def _faces_of(kind: TileKind) -> tuple[Face, ...]:
    if kind not in PATTERNS:
        return (kind * 6,)
    return tuple(turned("".join(letter * 2 for letter in kind), steps) for steps in range(6))


FACES_OF: dict[TileKind, tuple[Face, ...]] = {kind: _faces_of(kind) for kind in KINDS}
KIND_OF: dict[Face, TileKind] = {face: kind for kind in KINDS for face in FACES_OF[kind]}
FACES: tuple[Face, ...] = tuple(KIND_OF)
COVERS: dict[Face, tuple[Colour | None, ...]] = {
    face: tuple(COLOUR_OF[face[k]] if face[k - 1] == face[k] else None for k in range(6))
    for face in FACES
}
"""The colour in which a face covers each of its six corners, if any."""

FREE = "."


def full_face(letters: str) -> Face:
    """The face whose first three sides are `letters`; any others are returned as they are."""
    if len(letters) != 3:
        return letters
    return next((face for face in FACES if face.startswith(letters)), letters)


def is_solid(face: Face) -> bool:
    return face[0] == face[3]


@cache
def faces_fitting(needs: str) -> tuple[Face, ...]:
    """The faces that have the six side letters of `needs`, where `FREE` stands for any."""
    side = len(needs.rstrip(FREE)) - 1  # the last that is not free; the others are likely cached
    if side < 0:
        return FACES
    others = faces_fitting(needs[:side].ljust(6, FREE))
    return tuple([face for face in others if face[side] == needs[side]])


@cache
def faces_beside(face: Face, side: int) -> tuple[Face, ...]:
    """The faces that match `face` from across its `side`."""
    return faces_fitting((FREE * OPPOSITE[side] + face[side]).ljust(6, FREE))


@cache
def faces_covering(colour: Colour, corner: int) -> tuple[Face, ...]:
    return tuple(face for face in FACES if COVERS[face][corner] == colour)


def face_fault(letters: str) -> str:
    """Why `letters` are not a face, and how to mend them."""
    if letters in PATTERNS:
        return phrase(
            "that is a pattern; a face gives all six sides, such as {face}, or the first three, "
            "such as {short}",
            face="".join(letter * 2 for letter in letters),
            short=letters[0] * 2 + letters[1],
        )
    if len(letters) != 6:
        return phrase(
            "a face is six letters, one a side, clockwise from the north-east, such as RRWWBB, or "
            "the first three, such as RRW"
        )
    if set(letters) - set("RWB"):
        return phrase("its letters must be R (red), W (white) and B (blue)")
    if sorted(letters) == sorted("RRBBBB"):
        return phrase("white is W, also in French: B is blue (bleu), never blanc")
    return phrase(
        "a tile has each colour on two neighbouring sides, as in RRWWBB, or is all one colour"
    )


class Tile(NamedTuple):
    """A face in a cell: a tile on the table, or the move that lays it."""

    at: Cell
    face: Face

    @classmethod
    def of(cls, value: TileLike) -> Tile:
        """A tile from a cell and a face, or from what `to_json` gives. The face is not judged."""
        try:
            (q, r), face = (value["at"], value["face"]) if isinstance(value, dict) else value
            if isinstance(face, str):
                return cls((index(q), index(r)), full_face(face))
        except (KeyError, TypeError, ValueError):
            pass
        raise BadRequest(f'a tile is a cell and a face, as in ((2, -1), "RRWWBB"), not {value!r}')

    @property
    def kind(self) -> TileKind:
        return KIND_OF[self.face]

    def __str__(self) -> str:
        return f"{cell_name(self.at)} {self.face}"

    def to_json(self) -> Json:
        return {"at": list(self.at), "face": self.face}


class Hexagon(NamedTuple):
    """A corner and a colour: a hexagon that is made, or one that might be."""

    colour: Colour
    cells: Corner

    def __str__(self) -> str:
        return " ".join(map(cell_name, self.cells))

    def to_json(self) -> Json:
        return {"colour": self.colour, "cells": [list(cell) for cell in self.cells]}


class Supply(NamedTuple):
    """How many tiles there are of each of `KINDS`: a hand, a tray, a box, the tiles left."""

    RWB: int = 0
    RBW: int = 0
    R: int = 0
    W: int = 0
    B: int = 0

    @classmethod
    def of(cls, faces: Iterable[Face]) -> Supply:
        kinds = [KIND_OF[face] for face in faces]
        return cls._make(map(kinds.count, KINDS))

    @classmethod
    def hand(cls, colour: Colour, rwb: int, rbw: int, solid: int = 1) -> Supply:
        return cls(rwb, rbw, **{LETTER[colour]: solid})

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def multicolour(self) -> int:
        return self.RWB + self.RBW

    def held(self, kind: TileKind) -> int:
        return self[KINDS.index(kind)]

    def holds(self, face: Face) -> bool:
        return self.held(KIND_OF[face]) > 0

    def covers(self, other: Supply) -> bool:
        return all(map(ge, self, other))

    def plus(self, other: Supply) -> Supply:
        return Supply._make(map(add, self, other))

    def minus(self, other: Supply) -> Supply:
        return Supply._make(map(sub, self, other))

    def without(self, face: Face) -> Supply:
        return self.minus(_ONE[face])

    def to_json(self) -> Json:
        """The supply as a tray, which lists only the kinds that are there."""
        return {kind: count for kind, count in zip(KINDS, self, strict=True) if count}

    def to_hand_json(self) -> Json:
        return {"RWB": self.RWB, "RBW": self.RBW, "solid": self.total - self.multicolour}


_ONE = {face: Supply.of([face]) for face in FACES}
BOX = Supply(24, 24, 1, 1, 1)
