"""The fixed work behind python -m scripts.audit.signature, and the nodes that it takes."""

from random import Random

from hexsolve.game.rules import Game


def position(seed: int, tiles_left: int, players: int = 2) -> Game:
    """Random play from an even deal, which owes nothing to any dealer or engine."""
    rng, game = Random(seed), Game.new(*("red", "blue", "white")[:players])
    while game.tiles_left.total > tiles_left:
        moves = sorted(game.legal_moves())
        game = game.play(moves[int(rng.random() * len(moves))])
    return game
