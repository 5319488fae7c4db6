"""A simple seeded player, the source of sensible positions: own hexagons first, then blocks."""

from collections.abc import Iterator, Sequence
from random import Random

from hexsolve.game.dealing import dealt
from hexsolve.game.rules import Game
from hexsolve.game.threats import move_effects
from hexsolve.game.tiles import BOX, COLOURS, Colour, Supply, Tile
from hexsolve.support.chance import choose, shuffled


def deal(rng: Random, players: int | Sequence[Colour] = 2, box: Supply = BOX) -> Game:
    """A new game from a shuffled box, for the given colours or for that many random ones."""
    colours = shuffled(rng, COLOURS)[:players] if isinstance(players, int) else players
    return Game(tuple(colours), dealt(colours, box, rng), box=box)


def greedy_move(game: Game, rng: Random) -> Tile:
    """A move that scores most, then blocks most, then gives away least."""
    ranked = [((e.scores, e.blocks, -e.gives), e.tile) for e in move_effects(game)]
    top = max(rank for rank, _ in ranked)
    return choose(rng, [tile for rank, tile in ranked if rank == top])


def casual_game(rng: Random, players: int = 2, box: Supply = BOX) -> Iterator[Game]:
    """Every position of one game between greedy players, from the deal to the end."""
    game = deal(rng, players, box)
    yield game
    while not game.over:
        game = game.play(greedy_move(game, rng))
        yield game


def casual_position(rng: Random, tiles_left: int, players: int = 2, box: Supply = BOX) -> Game:
    """An unfinished position of greedy play with `tiles_left` tiles in the hands."""
    if not 1 <= tiles_left <= box.multicolour + players:
        raise ValueError(f"no unfinished game has {tiles_left} tiles left")
    while True:
        for game in casual_game(rng, players, box):
            if game.tiles_left.total == tiles_left and not game.over:
                return game
