"""Turning a layout into a legal game, by finding who lays which tile when."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from hexsolve.analysis.records.all_colours import assembled
from hexsolve.game.board import Board
from hexsolve.game.rules import Game
from hexsolve.game.symmetry import SYMMETRIES
from hexsolve.game.tiles import COLOURS, Supply, Tile, is_solid
from hexsolve.model.cases import cases
from hexsolve.model.records import CaseModel
from hexsolve.model.solver import Solver
from hexsolve.support.budget import Budget
from hexsolve.support.chance import shuffled

STEPS = 150_000
"""Conflicts and moves spent on each number of hexagons."""
MOVES = 6000
"""Moves tried on one layout."""
PATIENCE = 300
"""Moves tried before starting again. A search that goes wrong early seldom recovers."""


def best_game(start: Game, layout: Board, budget: Budget) -> Iterator[Game]:
    """Ever better games, from `layout` and then from others with as many hexagons or fewer."""
    best = play_layout(start, layout, budget.part(MOVES))
    yield best
    for hexagons in range(layout.count(), 0, -1):
        if best.board.count() >= hexagons:
            break
        part = budget.part(STEPS, share=0.5)
        for other in _layouts(start, hexagons, part):
            game = play_layout(start, other, part.part(MOVES))
            if game.board.count() > best.board.count():
                yield (best := game)
            if best.board.count() >= hexagons:
                break


def _layouts(start: Game, hexagons: int, budget: Budget) -> Iterator[Board]:
    """Layouts that might be playable: nobody can lay a tile on a colour that nobody plays."""
    for case in cases(start.tiles_left, hexagons):
        if budget.exhausted:
            return
        model = CaseModel(start.tiles_left, case)
        for colour in COLOURS:
            if colour not in start.players:
                model.hang_no_tile_on(colour)
        while Solver(budget).solve(model.formula):
            if layout := assembled(model.patches()):
                yield layout
            model.exclude_outline()


def play_layout(start: Game, layout: Board, budget: Budget) -> Game:
    """The finished game with the most hexagons that was found on the way to laying `layout`."""
    tiles = Supply.of(layout.values())
    images = [
        symmetry.board(layout)
        for symmetry in SYMMETRIES
        if not symmetry.turns and start.tiles_left.covers(symmetry.supply(tiles))
    ]
    rng, best = Random(0), start
    for image in cycle(images):
        for _, game in zip(range(PATIENCE), _orders(start, image, rng), strict=False):
            if len(game.board) > len(best.board):
                best = game
            budget.spend()
        if len(best.board) == len(layout) or budget.exhausted:
            break
    while not best.over:
        best = best.play(max(best.legal_moves(), key=lambda t: len(best.board.completed_by(t))))
    return best


def _orders(game: Game, layout: Board, rng: Random) -> Iterator[Game]:
    """Depth first, the positions that can be reached with tiles of `layout` alone."""
    yield game
    if game.board:
        moves = [tile for tile in game.legal_moves() if layout.get(tile.at) == tile.face]
    else:
        moves = [t for t in layout.tiles if game.hands[0].holds(t.face) and not is_solid(t.face)]
    for tile in sorted(shuffled(rng, moves), key=lambda tile: _plenty(game, tile), reverse=True):
        yield from _orders(game.play(tile), layout, rng)


def _plenty(game: Game, tile: Tile) -> tuple[bool, int]:
    """Solids go first, as only one player can lay each; then the pattern held most."""
    assert game.to_move
    return is_solid(tile.face), game.hand(game.to_move).held(tile.kind)
