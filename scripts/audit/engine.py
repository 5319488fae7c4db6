"""Check every pruning of the prover against plain alpha-beta, on seeded positions.

python -m scripts.audit.engine [POSITIONS] [FIRST_SEED]

Plain alpha-beta has no bounds, drops no move, and merges only positions with the same tiles. The
cell states that both searches stand on are checked against the rules along a random line.
"""

import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from hexsolve.analysis.greedy import casual_position, deal
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Supply, is_solid
from hexsolve.kernel.play.engine import Engine
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.values import HEXAGON
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))
from minimax import odd_endgame

MOST_TILES = {2: 8, 3: 6}
NEARBY = range(-4, 5)
"""Targets around each true value. A bound that is too tight fails at the nearest of them."""


def unscored(rng: Random, tiles: int, players: int) -> Game:
    """A table on which nobody has completed a hexagon, so that many are ready; and no solids."""
    game = deal(rng, players)
    for _ in range(choose(rng, range(8, 30))):
        moves = [move for move in game.legal_moves() if not is_solid(move.face)]
        quiet = [move for move in moves if not game.board.completed_by(move)]
        game = game.play(choose(rng, quiet)) if quiet else game
    shares = [(tiles + seat) // players for seat in range(players)]
    hands = [Supply(rwb := choose(rng, range(share + 1)), share - rwb) for share in shares]
    return replace(game.position(), hands=tuple(hands))


def position(seed: int) -> Game:
    rng = Random(f"audit {seed}")
    players = choose(rng, (2, 3))
    tiles = choose(rng, range(3, MOST_TILES[players] + 1))
    game = choose(rng, (odd_endgame, odd_endgame, casual_position, unscored))(rng, tiles, players)
    return replace(game, scoring=choose(rng, ("hexagons", "hexagons", "points")))


def faults(game: Game) -> list[str]:
    plain = Engine(game)
    values = {o.tile: plain.counted(o, game.tiles_left.total) for o in plain.options}
    found = []
    for offset in NEARBY:
        pruned = Engine(game)
        for option in pruned.options:
            value = values[option.tile]
            pruned.reaches([option], value + offset)
            if not option.low <= value <= option.high:
                found.append(f"{option.tile} is worth {value}, not {option.low} to {option.high}")
    return found


def table_faults(game: Game, rng: Random) -> list[str]:
    """Where the search's position and the rules part, in one random line to the end."""
    table = SearchPosition(game, Budget())
    bonus = HEXAGON if game.scoring == "points" else 1
    while True:
        scores = [HEXAGON * s.hexagons + bonus * s.bonus for s in map(game.score, game.players)]
        if scores != [table.score(seat) for seat in range(table.seats)]:
            return [f"the score is wrong after {game.laid}"]
        if sorted(map(table.decode, table.moves())) != sorted(game.legal_moves()):
            return [f"the moves are wrong after {game.laid}"]
        if game.over:
            return []
        move = choose(rng, table.moves())
        game = game.play(table.decode(move))
        table.advance(move)


def main(count: int = 1000, first: int = 0) -> None:
    for seed in range(first, first + count):
        game = position(seed)
        if found := table_faults(game, Random(seed)) or faults(game):
            raise SystemExit(f"seed {seed}: {found[0]}")
    print(f"{count} positions: every bound holds for every move")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
