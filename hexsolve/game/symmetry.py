"""Turning, mirroring, shifting and recolouring: the changes that leave a position the same."""

from dataclasses import dataclass
from itertools import permutations

from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, Cell
from hexsolve.game.rules import Game
from hexsolve.game.tiles import (
    COLOUR_OF,
    FACES_OF,
    KIND_OF,
    KINDS,
    LETTER,
    Colour,
    Face,
    Hexagon,
    Supply,
    Tile,
    turned,
)


@dataclass(frozen=True)
class Symmetry:
    """Mirror east and west, turn clockwise, shift; and write `letters` for R, W and B."""

    turns: int = 0
    mirror: bool = False
    letters: str = "RWB"
    shift: Cell = ORIGIN

    def cell(self, cell: Cell) -> Cell:
        q, r = cell
        if self.mirror:
            q = -q - r
        for _ in range(self.turns):
            q, r = -r, q + r
        return (q + self.shift[0], r + self.shift[1])

    def colour(self, colour: Colour) -> Colour:
        return COLOUR_OF[self.letters["RWB".index(LETTER[colour])]]

    def face(self, face: Face) -> Face:
        face = face.translate(str.maketrans("RWB", self.letters))
        return turned(face[::-1] if self.mirror else face, self.turns)

    def tile(self, tile: Tile) -> Tile:
        return Tile(self.cell(tile.at), self.face(tile.face))

    def hexagon(self, hexagon: Hexagon) -> Hexagon:
        a, b, c = sorted(map(self.cell, hexagon.cells))
        return Hexagon(self.colour(hexagon.colour), (a, b, c))

    def supply(self, supply: Supply) -> Supply:
        return Supply(**{KIND_OF[self.face(FACES_OF[k][0])]: supply.held(k) for k in KINDS})

    def board(self, board: Board) -> Board:
        return Board(map(self.tile, board.tiles))

    def game(self, game: Game) -> Game:
        """The image of the position, without its record."""
        return Game(
            tuple(map(self.colour, game.players)),
            tuple(map(self.supply, game.hands)),
            self.board(game.board),
            game.turn,
            self.supply(game.box),
            scoring=game.scoring,
        )


SYMMETRIES = tuple(
    Symmetry(turns, mirror, "".join(letters))
    for letters in permutations("RWB")
    for mirror in (False, True)
    for turns in range(6)
)
"""All 72 that keep the origin in place."""
