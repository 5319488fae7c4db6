"""A complete puzzle as a value."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Json, Supply, Tile


@dataclass(frozen=True)
class Complete(Puzzle):
    """Lay the whole tray, anywhere, so as to reach the goal."""

    kind = "complete"

    board: Board
    tray: Supply
    goal: Goal

    def after(self, tiles: Sequence[Tile]) -> "Complete":
        """Return the puzzle that is left once `tiles` are laid."""
        board = self.board.with_tiles(tiles)
        made = {hexagon for tile in tiles for hexagon in board.completed_by(tile)}
        tray = self.tray.minus(Supply.of(tile.face for tile in tiles))
        return Complete(board, tray, self.goal.after(made))

    def _given_json(self) -> Json:
        return {
            "board": [tile.to_json() for tile in self.board.tiles],
            "tray": self.tray.to_json(),
            "goal": self.goal.to_json(),
        }
