"""Seeded positions that sensible play seldom reaches, and the plain searches that judge them."""

from functools import cache
from random import Random

from hexsolve.analysis.greedy import deal
from hexsolve.game.rules import Game
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import Supply, Tile, faces_fitting


def odd_position(seed, laid, left):
    """`laid` tiles of random play, and `left` tiles shared out anyhow, unplayed solids first."""
    rng = Random(seed)
    game = deal(rng, rng.choice([2, 3]))
    while len(game.board) < laid and not game.over:
        moves = game.legal_moves()
        game = game.play(rng.choice(moves))
    hands = [[0, 0, 0] for _ in game.players]
    for seat, hand in enumerate(game.hands):
        if left and hand.total > hand.multicolour and rng.random() < 0.6:
            hands[seat][2] = 1
            left -= 1
    for _ in range(left):
        rng.choice(hands)[rng.randrange(2)] += 1
    supplies = tuple(Supply.hand(c, *hand) for c, hand in zip(game.players, hands, strict=True))
    return Game(game.players, supplies, game.board, rng.randrange(len(hands)))


def any_symmetry(seed):
    rng = Random(seed)
    shift = (rng.randint(-9, 9), rng.randint(-9, 9))
    return Symmetry(rng.randrange(6), rng.random() < 0.5, "".join(rng.sample("RWB", 3)), shift)


def _most(start, colours, successors):
    """For each colour, the most hexagons that any sequence of `successors` adds."""

    @cache
    def gains(state):
        best = dict.fromkeys(colours, 0)
        for board, tile, after in successors(state):
            made = [hexagon.colour for hexagon in board.completed_by(tile)]
            later = gains(after()) if after else {}
            best = {c: max(best[c], made.count(c) + later.get(c, 0)) for c in colours}
        return best

    return gains(start)


def exhaustive_max(game):
    def successors(game):
        last = game.tiles_left.total == 1
        for move in game.legal_moves():
            yield game.board, move, None if last else lambda move=move: game.play(move)

    gains = _most(game, game.players, successors)
    return {colour: game.board.count(colour) + gain for colour, gain in gains.items()}


def exhaustive_ceiling(game):
    def successors(state):
        board, supply = state
        for cell, needs in board.frontier.items():
            for face in filter(supply.holds, faces_fitting(needs)):
                tile = Tile(cell, face)

                def after(tile=tile):
                    return board.with_tile(tile), supply.without(tile.face)

                yield board, tile, after if supply.total > 1 else None

    gains = _most((game.board, game.tiles_left), game.players, successors)
    return {colour: game.board.count(colour) + gain for colour, gain in gains.items()}
