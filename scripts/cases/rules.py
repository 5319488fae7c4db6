"""Positions from random games, with their moves, scores, threats and winners."""

import json
from collections.abc import Iterator
from random import Random

from hexsolve.draw.web.assembly import hexagon_data, tiles_data
from hexsolve.game.dealing import dealt
from hexsolve.game.hexes import around
from hexsolve.game.rules import Game
from hexsolve.game.threats import threats
from hexsolve.game.tiles import COLOURS, Json, is_solid
from hexsolve.support.chance import choose, shuffled

GAMES = 8
EVERY = 3


def positions(seed: int) -> Iterator[Game]:
    """Yield some positions of one game, with the first and the last among them."""
    rng = Random(seed)
    players = tuple(shuffled(rng, COLOURS)[: 2 + seed % 2])
    first, *others = dealt(players, rng=rng)
    hands = (first._replace(RWB=max(first.RWB - seed, 0)), *others)  # a short hand has to pass
    game = Game(players, hands, scoring="points" if seed % 4 > 1 else "hexagons")
    while not game.over:
        if len(game.board) % EVERY == 0 or game.passing:
            yield game
        moves = game.legal_moves()
        ring = around(cell for cell, face in game.board.items() if is_solid(face))
        for_bonus = [move for move in moves if move.at in ring or is_solid(move.face)]
        game = game.play(choose(rng, for_bonus or moves))
    yield game


def case(game: Game) -> Json:
    return {
        "position": {
            "players": game.players,
            "hands": [hand._asdict() for hand in game.hands],
            "board": tiles_data(game.board.tiles),
            "turn": game.turn,
            "scoring": game.scoring,
        },
        "mover": game.to_move,
        "moves": tiles_data(game.legal_moves()),
        "scores": [game.score(colour)._asdict() for colour in game.players],
        "winners": game.winners(),
        "threats": [
            hexagon_data(threat.hexagon) | {"blocks": tiles_data(threat.blocks)}
            for threat in threats(game)
        ],
    }


if __name__ == "__main__":
    print(json.dumps([case(game) for seed in range(GAMES) for game in positions(seed)]))
