"""One move of a game: the threats, and the moves that block them."""

from collections.abc import Iterable

from hexsolve.game.hexes import OPPOSITE, neighbours
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, LETTER, Colour, Hexagon, Supply, Tile
from hexsolve.model.formula import FALSE
from hexsolve.model.layout import Layout
from hexsolve.model.solver import Solver
from hexsolve.model.tiling import stocked


def one_move(game: Game, colour: Colour | None) -> Layout:
    """`colour` lays one tile from its hand, in a cell that touches its own colour."""
    frontier = game.board.frontier.items()
    cells = [cell for cell, needs in frontier if colour and LETTER[colour] in needs]
    layout = Layout(game.board, stocked(cells, game.hand(colour) if colour else Supply()))
    filled = [layout.filled(cell) for cell in layout.cells]
    layout.formula.add(filled)
    layout.formula.at_most_one(filled)
    return layout


def threats(game: Game, solver: Solver) -> list[Hexagon] | None:
    """What the mover's rivals could complete with one move; None if the budget ran out."""
    found = []
    for rival in game.rivals(game.to_move) if game.to_move else ():
        layout = one_move(game, rival)
        for hexagon in game.board.started(rival):
            made = layout.completes(hexagon)
            verdict = made != FALSE and solver.solve(layout.formula, made)
            if verdict is None:
                return None
            if verdict:
                found.append(hexagon)
    return sorted(found)


def blocks_model(game: Game, hexagons: Iterable[Hexagon] | None = None) -> Layout:
    """The mover blocks the threat to complete one of `hexagons`, or any threat at all."""
    if hexagons is None:
        rivals = game.rivals(game.to_move) if game.to_move else ()
        hexagons = [hexagon for rival in rivals for hexagon in game.board.started(rival)]
    layout = one_move(game, game.to_move)
    layout.require(layout.any_of([_blocks(layout, game, hexagon) for hexagon in hexagons]))
    return layout


def _blocks(layout: Layout, game: Game, hexagon: Hexagon) -> int:
    """The hexagon's last cell stays empty, and no tile of its owner's fits there any longer."""
    if game.board.covering(hexagon) != 2:
        return FALSE
    (last,) = (cell for cell in hexagon.cells if cell not in game.board)
    replies = filter(game.hand(hexagon.colour).holds, game.board.fits(last))
    spoiled = [_spoils(layout, Tile(last, face)) for face in replies]
    return layout.all_of([-layout.filled(last), *spoiled]) if spoiled else FALSE


def _spoils(layout: Layout, tile: Tile) -> int:
    return layout.any_of(
        layout.shows(near, OPPOSITE[side], LETTER[colour])
        for side, near in enumerate(neighbours(tile.at))
        for colour in COLOURS
        if LETTER[colour] != tile.face[side]
    )
