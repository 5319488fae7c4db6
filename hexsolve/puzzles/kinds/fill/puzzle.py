"""A fill puzzle as a value."""

from dataclasses import dataclass, replace
from typing import Self

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Hexagon, Json, Supply, Tile


@dataclass(frozen=True)
class Fill(Puzzle):
    """Fill the empty `cells` from the tray so as to complete every mark."""

    kind = "fill"

    board: Board
    cells: tuple[Cell, ...]
    tray: Supply
    marks: tuple[Hexagon, ...]

    def after(self, laid: tuple[Tile, ...]) -> Self:
        """The puzzle that is left once the tiles `laid` have gone from the tray to the table."""
        cells = tuple(cell for cell in self.cells if cell not in dict(laid))
        tray = self.tray.minus(Supply.of(tile.face for tile in laid))
        return replace(self, board=self.board.with_tiles(laid), cells=cells, tray=tray)

    def _given_json(self) -> Json:
        return {
            "board": [tile.to_json() for tile in self.board.tiles],
            "cells": [list(cell) for cell in self.cells],
            "tray": self.tray.to_json(),
            "marks": [mark.to_json() for mark in self.marks],
        }
