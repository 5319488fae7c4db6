"""A simple seeded player, the source of sensible positions: own hexagons first, then blocks."""

from collections.abc import Iterator, Sequence
from random import Random, SystemRandom
from typing import TypeVar

from hexsolve.game.blocks import move_effects
from hexsolve.game.rules import Game
from hexsolve.game.tiles import BOX, COLOURS, Colour, Supply, Tile

T = TypeVar("T")

FRESH_SEEDS = 1_000_000
"""A seed that nobody chose is below this, to be easy to type."""


def fresh_seed() -> int:
    return SystemRandom().randrange(FRESH_SEEDS)


def choose(rng: Random, options: Sequence[T]) -> T:
    """Like `rng.choice`, but built on `random()`, the one method that Python keeps stable."""
    return options[int(rng.random() * len(options))]


def shuffled(rng: Random, items: Sequence[T]) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


def deal(rng: Random, players: int | Sequence[Colour] = 2) -> Game:
    """A shuffled box, dealt to the given colours or to that many random ones."""
    colours = shuffled(rng, COLOURS)[:players] if isinstance(players, int) else players
    pile = shuffled(rng, ["RWB"] * BOX.RWB + ["RBW"] * BOX.RBW)
    shares = [pile[seat :: len(colours)] for seat in range(len(colours))]
    hands = [
        Supply.hand(colour, share.count("RWB"), share.count("RBW"))
        for colour, share in zip(colours, shares, strict=True)
    ]
    return Game(tuple(colours), tuple(hands))


def greedy_move(game: Game, rng: Random) -> Tile:
    """A move that scores most, then blocks most, then gives away least."""
    ranked = [((e.scores, e.blocks, -e.gives), e.tile) for e in move_effects(game)]
    top = max(rank for rank, _ in ranked)
    return choose(rng, [tile for rank, tile in ranked if rank == top])


def casual_game(rng: Random, players: int = 2) -> Iterator[Game]:
    """Every position of one game between greedy players, from the deal to the end."""
    game = deal(rng, players)
    yield game
    while not game.over:
        game = game.play(greedy_move(game, rng))
        yield game


def casual_position(rng: Random, tiles_left: int, players: int = 2) -> Game:
    """An unfinished position of greedy play with `tiles_left` tiles in the hands."""
    if not 1 <= tiles_left <= BOX.multicolour + players:
        raise ValueError(f"no unfinished game has {tiles_left} tiles left")
    while True:
        for game in casual_game(rng, players):
            if game.tiles_left.total == tiles_left and not game.over:
                return game
