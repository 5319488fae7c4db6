"""A block puzzle as a value, and the threats in a game."""

from dataclasses import dataclass

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.rules import Game
from hexsolve.game.tiles import LETTER, Hexagon, Json, Tile, faces_fitting
from hexsolve.puzzles.one_move import MovePuzzle


@dataclass(frozen=True)
class Block(MovePuzzle):
    """Play the only move that blocks the threat."""

    kind = "block"

    threat: Hexagon

    def _given_json(self) -> Json:
        return super()._given_json() | {"threat": self.threat.to_json()}


def scoring_replies(puzzle: Block, board: Board) -> list[Tile]:
    """The rival's moves on `board` that complete the threatened hexagon.

    Such a tile touches two sides of the rival's own colour, so if it fits it is legal.
    """
    hand = puzzle.game.hand(puzzle.threat.colour)
    cells = [cell for cell in puzzle.threat.cells if cell not in board]
    tiles = [Tile(cell, face) for cell in cells for face in board.fits(cell) if hand.holds(face)]
    return [tile for tile in tiles if puzzle.threat in board.completed_by(tile)]


def threatened(game: Game) -> dict[Hexagon, Cell]:
    """Each hexagon that a rival of the mover could complete at once, with its last cell."""
    return {
        hexagon: cell
        for rival in (game.rivals(game.to_move) if game.to_move else ())
        for cell, needs in game.board.frontier.items()
        if needs.count(LETTER[rival]) > 1
        for face in filter(game.hand(rival).holds, faces_fitting(needs))
        for hexagon in game.board.completed_by(Tile(cell, face))
        if hexagon.colour == rival
    }
