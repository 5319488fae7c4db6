"""What is dead, what is threatened, and what each move does about it. One move deep, no search."""

from collections.abc import Iterator
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, corner_numbers, neighbours
from hexsolve.game.rules import Game, legal_tiles
from hexsolve.game.tiles import COVERS, LETTER, Colour, Hexagon, Json, Supply, Tile, faces_fitting


class DeadCell(NamedTuple):
    """`reason` is `colours` if no face at all fits, and `supply` if no tile left does."""

    at: Cell
    reason: str

    def to_json(self) -> Json:
        return {"at": list(self.at), "reason": self.reason}


class Threat(NamedTuple):
    """A hexagon that a rival could complete in the cell `at`, and the moves that prevent it."""

    hexagon: Hexagon
    at: Cell
    blocks: tuple[Tile, ...]

    def to_json(self) -> Json:
        return self.hexagon.to_json() | {"blocks": [tile.to_json() for tile in self.blocks]}


class ShutOut(NamedTuple):
    tile: Tile
    colour: Colour

    def to_json(self) -> Json:
        return self.tile.to_json() | {"colour": self.colour}


class MoveEffect(NamedTuple):
    """A move, with the hexagons it scores and gives and the threats it blocks and allows."""

    tile: Tile
    scores: int
    gives: int
    blocks: int
    allows: int

    def to_json(self) -> Json:
        return self.tile.to_json() | {key: getattr(self, key) for key in self._fields[1:]}


def dead_cells(board: Board, supply: Supply) -> list[DeadCell]:
    return [
        DeadCell(cell, "supply" if faces_fitting(needs) else "colours")
        for cell, needs in board.frontier.items()
        if not any(map(supply.holds, faces_fitting(needs)))
    ]


def completions(board: Board, hexagon: Hexagon, supply: Supply) -> Iterator[tuple[Tile, ...]]:
    """Every way to complete `hexagon` from `supply` with all sides matching.

    Tiles that cover one corner in one colour match each other, so each cell is tried alone.
    """
    if board.covering(hexagon) is None:
        return
    ways: list[tuple[Tile, ...]] = [()]
    for cell, k in zip(hexagon.cells, corner_numbers(hexagon.cells), strict=True):
        if cell not in board:
            faces = [face for face in board.fits(cell) if COVERS[face][k] == hexagon.colour]
            ways = [(*way, Tile(cell, face)) for way in ways for face in faces]
    yield from (way for way in ways if supply.covers(Supply.of(tile.face for tile in way)))


def is_live(board: Board, hexagon: Hexagon, supply: Supply) -> bool:
    """Whether `hexagon` is complete or still can be: it is neither dead nor spoiled."""
    return next(completions(board, hexagon, supply), None) is not None


def dead_hexagons(game: Game) -> list[Hexagon]:
    supply = game.tiles_left
    return [
        hexagon
        for colour in game.players
        for hexagon in game.board.started(colour)
        if not is_live(game.board, hexagon, supply)
    ]


def _within_reach(game: Game, board: Board, cells: tuple[Cell, ...]) -> dict[Hexagon, Cell]:
    """The hexagons that the mover's rivals could complete by a tile in one of `cells`."""
    found: dict[Hexagon, Cell] = {}
    for colour in game.rivals(game.to_move) if game.to_move else ():
        hand = game.hand(colour)
        for cell in cells:
            needs = board.frontier.get(cell, "")
            if needs.count(LETTER[colour]) >= 2:
                for face in filter(hand.holds, faces_fitting(needs)):
                    made = board.completed_by(Tile(cell, face))
                    found |= {hexagon: cell for hexagon in made if hexagon.colour == colour}
    return found


def _outlooks(game: Game) -> Iterator[tuple[Tile, set[Hexagon], set[Hexagon]]]:
    """Each legal move, with the threats that it blocks and those that it allows."""
    before = _within_reach(game, game.board, tuple(game.board.frontier))
    for tile in game.legal_moves():
        near = neighbours(tile.at)
        after = _within_reach(game, game.board.with_tile(tile), near).keys()
        beside = {hexagon for hexagon, cell in before.items() if cell in near}
        yield tile, beside - after, after - before.keys()


def threats(game: Game) -> list[Threat]:
    threatened = _within_reach(game, game.board, tuple(game.board.frontier))
    outlooks = list(_outlooks(game)) if threatened else []
    return [
        Threat(hexagon, cell, tuple(tile for tile, blocked, _ in outlooks if hexagon in blocked))
        for hexagon, cell in sorted(threatened.items())
    ]


def move_scores(game: Game) -> dict[Tile, int]:
    """Each legal move, with the hexagons that it scores at once."""
    return {
        move: sum(made.colour == game.to_move for made in game.board.completed_by(move))
        for move in game.legal_moves()
    }


def move_effects(game: Game) -> list[MoveEffect]:
    effects = []
    for tile, blocked, allowed in _outlooks(game):
        colours = [hexagon.colour for hexagon in game.board.completed_by(tile)]
        scores = sum(colour == game.to_move for colour in colours)
        gives = sum(colour in game.players for colour in colours) - scores
        effects.append(MoveEffect(tile, scores, gives, len(blocked), len(allowed)))
    return effects


def shut_outs(game: Game) -> list[ShutOut]:
    found = []
    for tile in game.legal_moves():
        assert game.to_move
        board = game.board.with_tile(tile)
        for rival in game.rivals(game.to_move):
            hand = game.hand(rival)
            if hand.total and not any(legal_tiles(board, rival, hand)):
                found.append(ShutOut(tile, rival))
    return found
