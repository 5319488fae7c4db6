"""The `Solver` of duels, which mines them from the ends of casual games."""

from functools import partial
from random import Random

from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.value import Value
from hexsolve.game.puzzles import Difficulty
from hexsolve.game.ratings import grade_of
from hexsolve.game.rules import Game
from hexsolve.game.threats import move_scores
from hexsolve.game.tiles import BOX, Supply, Tile
from hexsolve.kernel.play.engine import DRAW, WIN, Engine, Option
from hexsolve.puzzles.endgame_solver import DEPTHS, EndgameSolver
from hexsolve.puzzles.kind import Sizes, Solution
from hexsolve.puzzles.kinds.duel import Duel
from hexsolve.puzzles.one_move import LAST_MOVES, WAYS, can_be_dealt, played_on
from hexsolve.support.budget import Budget
from hexsolve.support.chance import shuffled

FEWEST_MOVES = 6
USUAL_SIZES: dict[Difficulty, range] = {
    "easy": range(3, 6),
    "medium": range(4, 8),
    "hard": range(6, 10),
    "expert": range(8, 11),
}
LARGEST = 12
CLOSE_GAME = 2
"""A game in which the lead is more hexagons than this seldom turns on one move."""
PATIENCE = 1000


class DuelSolver(EndgameSolver[Duel]):
    def sizes(self, difficulty: Difficulty, /) -> Sizes:
        fewest = max(2, DEPTHS[difficulty].start)
        reason = (
            f"a {difficulty} duel needs at least {fewest} tiles left to look ahead through, "
            f"and with more than {LARGEST} the proofs make mining too slow"
        )
        return Sizes(range(fewest, LARGEST + 1), USUAL_SIZES[difficulty], reason, PATIENCE)

    def attempt(
        self, rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX, /
    ) -> Duel | None:
        if not can_be_dealt(size, box):
            return None
        start = casual_position(rng, size + LAST_MOVES, box=box)
        if abs(Value.of(start, start.players[0]).hexagons) > CLOSE_GAME:
            return None
        for game in played_on(start, partial(_sensible, rng)):
            scores = move_scores(game)
            if len(scores) < FEWEST_MOVES:
                continue
            top = max(scores.values())
            allowed = [move for move in scores if difficulty == "easy" or scores[move] < top]
            if allowed and (move := _only_winner(game, allowed)):
                puzzle = Duel(game.position(game.to_move), solution=(move,))
                rated = self.rate(puzzle, (move,), Budget())
                if rated and grade_of(rated) == difficulty:
                    return puzzle
        return None

    def target(self, engine: Engine) -> int:
        return WIN

    def verdict(self, option: Option) -> str:
        return "loss" if option.high < DRAW else "draw" if option.low == DRAW else "no_win"

    def equals(self, engine: Engine, solution: Solution) -> list[Option]:
        return [engine.option(solution[0])]


def _sensible(rng: Random, game: Game) -> list[Tile]:
    """The moves that look best at a glance."""
    return [option.tile for option in shuffled(rng, Engine(game, rng).options[:WAYS])]


def _only_winner(game: Game, allowed: list[Tile]) -> Tile | None:
    """The one move that wins, if there is just one and it is among `allowed`."""
    engine = Engine(game)
    found = None
    for option in sorted(engine.options, key=lambda option: option.tile in allowed):
        if engine.reaches([option], WIN):
            if found or option.tile not in allowed:
                return None
            found = option.tile
    return found
