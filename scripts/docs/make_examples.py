"""Write the games in `examples/` again, from seeded greedy play."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from hexsolve.analysis.greedy import casual_game
from hexsolve.game.rules import Game
from hexsolve.game.threats import move_effects, threats
from hexsolve.puzzles.saving import save

EXAMPLES = Path(__file__).parents[2] / "examples"
WIDEST = 8
"""Cells from west to east, so that the table fits a terminal of 80 columns."""


def has_forced_block(game: Game) -> bool:
    return [len(threat.blocks) for threat in threats(game)] == [1]


def can_score(game: Game) -> bool:
    return any(move.scores for move in move_effects(game))


def is_close(game: Game) -> bool:
    first, second = (game.board.count(colour) for colour in game.players)
    return abs(first - second) <= 1


WANTED: dict[str, tuple[str, int, int, Callable[[Game], bool]]] = {
    "opening": ("An opening", 2, 5, lambda game: bool(threats(game))),
    "middle": (
        "A middle game with a forced block",
        2,
        18,
        lambda game: has_forced_block(game) and can_score(game) and is_close(game),
    ),
    "endgame": ("An endgame", 2, 42, lambda game: is_close(game) and can_score(game)),
    "finished": (
        "A finished game",
        2,
        50,
        lambda game: is_close(game) and len(game.winners()) == 1,
    ),
    "three-players": ("Three players", 3, 22, lambda game: len(threats(game)) > 1),
}


def find(name: str, players: int, tiles: int, wanted: Callable[[Game], bool]) -> Game:
    for seed in count():
        for game in casual_game(Random(f"{name} {seed}"), players):
            columns = [q + r / 2 for q, r in game.board] or [0]
            if max(columns) - min(columns) >= WIDEST:
                break
            if len(game.board) == tiles and wanted(game):
                return game
    raise AssertionError


if __name__ == "__main__":
    for name, (title, players, tiles, wanted) in WANTED.items():
        save(replace(find(name, players, tiles, wanted), title=title), EXAMPLES / f"{name}.json")
