"""What a position holds for each player in the next move or two, by the rules alone.

A player *threatens* a hexagon if they could complete it with one legal move. It is *safe* if no
single move of a rival blocks it, and *exposed* otherwise. A *spot* is a move that would give a
player a new safe hexagon. None of this depends on whose turn it is.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, neighbours
from hexsolve.game.rules import Game
from hexsolve.game.tiles import (
    COVERS,
    LETTER,
    Colour,
    Hexagon,
    Supply,
    Tile,
    faces_fitting,
    is_solid,
)


class Prospects:
    """The hexagons that `colour` is about to have, with a last tile in one of `cells`."""

    def __init__(
        self, board: Board, hands: Mapping[Colour, Supply], colour: Colour, cells: Iterable[Cell]
    ) -> None:
        self.board, self.hands, self.colour = board, hands, colour
        self.threats: dict[Hexagon, list[Tile]] = {}
        """Each with the moves that complete it."""
        for tile in self._moves(colour, cells, touching=2):
            for hexagon in board.completed_by(tile):
                if hexagon.colour == colour:
                    self.threats.setdefault(hexagon, []).append(tile)

    @classmethod
    def of(cls, game: Game, colour: Colour) -> Prospects:
        hands = dict(zip(game.players, game.hands, strict=True))
        return cls(game.board, hands, colour, game.board.frontier)

    def _moves(self, colour: Colour, cells: Iterable[Cell], touching: int = 1) -> Iterator[Tile]:
        """The moves of `colour` in those of `cells` where so many sides show it."""
        hand = self.hands[colour]
        for cell in cells:
            if cell in self.board:
                continue
            needs = self.board.needs(cell)
            if needs.count(LETTER[colour]) >= touching:
                yield from (Tile(cell, face) for face in faces_fitting(needs) if hand.holds(face))

    @cached_property
    def blocks(self) -> dict[Hexagon, list[Tile]]:
        """The rivals' blocks of each threat: moves that match no tile which completes it."""
        return {
            hexagon: [
                block
                for rival in self.hands
                if rival != self.colour
                for side, cell in enumerate(neighbours(completions[0].at))
                for block in self._moves(rival, [cell])
                if all(tile.face[side] != block.face[side - 3] for tile in completions)
            ]
            for hexagon, completions in self.threats.items()
        }

    @cached_property
    def safe(self) -> set[Hexagon]:
        return {hexagon for hexagon, blocks in self.blocks.items() if not blocks}

    @cached_property
    def exposed(self) -> set[Hexagon]:
        return self.threats.keys() - self.safe

    @cached_property
    def spots(self) -> dict[Hexagon, Tile]:
        """Each hexagon that one more tile would make safe, with such a tile."""
        found: dict[Hexagon, Tile] = {}
        for tile in filter(self._is_second, self._moves(self.colour, self.board.frontier)):
            hands = {**self.hands, self.colour: self.hands[self.colour].without(tile.face)}
            board = self.board.with_tiles([tile])
            for hexagon in Prospects(board, hands, self.colour, neighbours(tile.at)).safe:
                if tile.at in hexagon.cells:
                    found.setdefault(hexagon, tile)
        return found

    def _is_second(self, tile: Tile) -> bool:
        """Whether `tile` is the second of the three tiles of a hexagon in our colour."""
        near = [self.board.get(cell) for cell in neighbours(tile.at)]
        for k in range(6):
            left, right = near[k - 1], near[k]
            if COVERS[tile.face][k] == self.colour:
                if left and not right and COVERS[left][k - 4] == self.colour:
                    return True
                if right and not left and COVERS[right][k - 2] == self.colour:
                    return True
        return False


class Trial:
    """The first move of `line`, tried in `game`, and what it changes, if there is one.

    The rest of the line is the play that a search expects.
    """

    def __init__(self, game: Game, line: Sequence[Tile], before: Trial | None = None) -> None:
        assert game.to_move
        self.game, self.line, self.mover = game, line, game.to_move
        self.tile = tile = line[0] if line else None
        self.after = game if tile is None else game.play(tile)
        self.own = Prospects.of(self.after, self.mover)
        self.rivals = [Prospects.of(self.after, rival) for rival in game.rivals(self.mover)]
        self.before: Trial = self if tile is None else before or Trial(game, ())

        made = set() if tile is None else set(game.board.completed_by(tile))
        self.scored = {hexagon for hexagon in made if hexagon.colour == self.mover}
        self.threatened = {hexagon for rival in self.rivals for hexagon in rival.threats}
        """The hexagons that the rivals threaten."""
        self.blocked: set[Hexagon] = self.before.threatened - self.threatened - made
        self.built: set[Hexagon] = self.own.threats.keys() - self.before.own.threats.keys()

    @property
    def secured(self) -> set[Hexagon]:
        """The new threats that are safe."""
        return self.built & self.own.safe

    @cached_property
    def rival_spots(self) -> dict[Hexagon, Tile]:
        return {hexagon: tile for rival in self.rivals for hexagon, tile in rival.spots.items()}

    @cached_property
    def next_turn(self) -> Game | None:
        """The position after the rivals' expected replies, if the line goes that far."""
        game = self.after
        for tile in self.line[1:]:
            game = game.play(tile)
            if game.to_move == self.mover:
                return game
        return None

    @property
    def lays_solid(self) -> bool:
        return self.tile is not None and is_solid(self.tile.face)
