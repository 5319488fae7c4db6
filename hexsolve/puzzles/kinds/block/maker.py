"""Making a block puzzle: casual games, each with several endings, until one has a forced block."""

from dataclasses import replace
from random import Random

from hexsolve.game.hexes import neighbours
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.ratings import grade_of
from hexsolve.game.rules import Game
from hexsolve.game.tiles import BOX, Supply, Tile
from hexsolve.puzzles.casual import casual_positions
from hexsolve.puzzles.kind import Sizes
from hexsolve.puzzles.kinds.block.puzzle import Block, threatened
from hexsolve.puzzles.kinds.block.solver import CROWD, rate, solutions
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import phrase

FEWEST_MOVES = 8
THREE_PLAYER_SHARE = 0.25
PATIENCE = 1000
MOST_LEFT = 47
_FEWEST_LEFT = {"easy": 2, "medium": 2, "hard": 3, "expert": 6}
_USUAL = {
    "easy": range(27, 37),
    "medium": range(24, 35),
    "hard": range(18, 34),
    "expert": range(12, 28),
}


def sizes(difficulty: Difficulty) -> Sizes:
    fewest = _FEWEST_LEFT[difficulty]
    reason = phrase(
        "with fewer than {fewest} tiles left the mover has too little choice, "
        "and with more than {most} the game has hardly begun",
        fewest=fewest,
        most=MOST_LEFT,
    )
    return Sizes(range(fewest, MOST_LEFT + 1), _USUAL[difficulty], reason, PATIENCE)


def attempt(rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX) -> Block | None:
    players = 3 if rng.random() < THREE_PLAYER_SHARE else 2
    obstacles = DIFFICULTIES.index(difficulty)
    for playout in casual_positions(rng, size, players, box):
        for block, moves_beside, by_hand in playout.forced_blocks():
            # The third obstacle, a distraction, is left for `rate` to see.
            seen = (moves_beside > CROWD) + by_hand
            likely = obstacles - 1 <= seen <= obstacles and playout.move_count() >= FEWEST_MOVES
            if likely and (puzzle := _graded(playout.position(), block, difficulty)):
                return puzzle
    return None


def _graded(game: Game, block: Tile, difficulty: Difficulty) -> Block | None:
    for hexagon, cell in threatened(game).items():
        puzzle = Block(game, hexagon, solution=(block,))
        if cell in neighbours(block.at) and solutions(puzzle, 2, Budget()).found == ((block,),):
            rating = rate(puzzle, (block,), Budget())
            if grade_of(rating) == difficulty:
                return replace(puzzle, rating=rating)
    return None
