"""The tiles on the table, and what can be read off them without knowing whose turn it is."""

from __future__ import annotations

from collections.abc import ItemsView, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from hexsolve.game.hexes import (
    OPPOSITE,
    Cell,
    around,
    cell_name,
    corner_at,
    corner_numbers,
    neighbours,
    pieces,
)
from hexsolve.game.tiles import (
    COLOUR_OF,
    COVERS,
    FREE,
    Colour,
    Face,
    Hexagon,
    Tile,
    faces_fitting,
    is_solid,
)
from hexsolve.game.wording import colour_name, side_name
from hexsolve.support.phrases import phrase

_UNTOUCHED = FREE * 6


class Mismatch(NamedTuple):
    """A side of `tile` whose colour differs from that of the tile `other` beside it."""

    tile: Tile
    side: int
    other: Tile

    @property
    def message(self) -> str:
        return phrase(
            "its {side} side is {mine} but the tile at {at} is {theirs} there",
            side=side_name(self.side),
            mine=colour_name(COLOUR_OF[self.tile.face[self.side]]),
            at=cell_name(self.other.at),
            theirs=colour_name(COLOUR_OF[self.other.face[OPPOSITE[self.side]]]),
        )

    def __str__(self) -> str:
        return str(self.message)


class Board(Mapping[Cell, Face]):
    """An immutable map from cells to faces, in the order in which they were laid.

    A board may hold tiles that do not match, or lie in pieces: `mismatches` and `pieces` tell.
    """

    def __init__(self, tiles: Iterable[Tile] = ()) -> None:
        self._faces: dict[Cell, Face] = dict(tiles)

    def __getitem__(self, cell: Cell) -> Face:
        return self._faces[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._faces

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._faces)

    def __len__(self) -> int:
        return len(self._faces)

    def items(self) -> ItemsView[Cell, Face]:
        return self._faces.items()

    def __hash__(self) -> int:
        return hash(frozenset(self._faces.items()))

    def __repr__(self) -> str:
        return f"Board({list(self.tiles)})"

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(map(Tile._make, self._faces.items()))

    def with_tiles(self, tiles: Iterable[Tile]) -> Board:
        board = Board()
        board._faces = self._faces.copy()
        board._faces.update(tiles)
        return board

    def with_tile(self, tile: Tile) -> Board:
        """Like `with_tiles`, but carries the frontier over, and the hexagons if they are known."""
        board = self.with_tiles([tile])
        frontier = dict(self.frontier)
        frontier.pop(tile.at, None)
        for cell in neighbours(tile.at):
            if cell not in self._faces:
                frontier[cell] = board.needs(cell)
        board.frontier = dict(sorted(frontier.items()))
        if "hexagons" in vars(self) and tile.at not in self._faces:
            board.hexagons = tuple(sorted([*self.hexagons, *self.completed_by(tile)]))
        return board

    def needs(self, cell: Cell) -> str:
        """The letter that each side of a tile in `cell` must have, or `FREE`."""
        get, none, (q, r) = self._faces.get, _UNTOUCHED, cell
        # `neighbours`, spelt out: nearly every question about a board comes down to this line.
        return (
            f"{get((q + 1, r - 1), none)[3]}{get((q + 1, r), none)[4]}{get((q, r + 1), none)[5]}"
            f"{get((q - 1, r + 1), none)[0]}{get((q - 1, r), none)[1]}{get((q, r - 1), none)[2]}"
        )

    def fits(self, cell: Cell) -> tuple[Face, ...]:
        """The faces that match every tile around `cell`."""
        return faces_fitting(self.needs(cell))

    @cached_property
    def frontier(self) -> Mapping[Cell, str]:
        """The empty cells next to the table, sorted, each with its `needs`."""
        return {cell: self.needs(cell) for cell in around(self._faces)}

    def mismatches(self, tile: Tile) -> list[Mismatch]:
        """The sides at which `tile`, laid or not, differs from the tiles around it."""
        return [
            Mismatch(tile, side, Tile(near, self._faces[near]))
            for side, near in enumerate(neighbours(tile.at))
            if near in self._faces and self._faces[near][OPPOSITE[side]] != tile.face[side]
        ]

    def pieces(self) -> list[list[Cell]]:
        return pieces(self._faces)

    def covering(self, hexagon: Hexagon) -> int | None:
        """How many tiles cover the corner in the colour; None if one there spoils it."""
        count = 0
        for cell, k in zip(hexagon.cells, corner_numbers(hexagon.cells), strict=True):
            if cell in self._faces:
                if COVERS[self._faces[cell]][k] != hexagon.colour:
                    return None
                count += 1
        return count

    def completed_by(self, tile: Tile) -> list[Hexagon]:
        """The hexagons of which `tile`, laid or not, is the third tile."""
        near = [self._faces.get(cell) for cell in neighbours(tile.at)]
        found = []
        for k, colour in enumerate(COVERS[tile.face]):
            left, right = near[k - 1], near[k]
            if colour and left and right and COVERS[left][k - 4] == colour == COVERS[right][k - 2]:
                found.append(Hexagon(colour, corner_at(tile.at, k)))
        return found

    @cached_property
    def hexagons(self) -> tuple[Hexagon, ...]:
        return tuple(sorted({made for tile in self.tiles for made in self.completed_by(tile)}))

    def count(self, colour: Colour | None = None) -> int:
        """The number of hexagons in `colour`, or in all colours."""
        return sum(colour in (None, hexagon.colour) for hexagon in self.hexagons)

    def bonus(self, colour: Colour) -> int:
        """1 if the colour's solid has all six neighbours."""
        return sum(
            is_solid(face) and COLOUR_OF[face[0]] == colour and FREE not in self.needs(cell)
            for cell, face in self._faces.items()
        )

    def started(self, colour: Colour) -> list[Hexagon]:
        """The corners with one or two tiles, each covering it in `colour`, sorted."""
        covered = {
            Hexagon(colour, corner_at(cell, k))
            for cell, face in self._faces.items()
            for k in range(6)
            if COVERS[face][k] == colour
        }
        return sorted(hexagon for hexagon in covered if self.covering(hexagon) in (1, 2))
