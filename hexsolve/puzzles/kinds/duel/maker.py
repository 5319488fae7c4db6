"""Making a duel: the end of a close casual game, if the engine proves that one move alone wins.

From medium up, another move scores more at once.
"""

from random import Random

from hexsolve.game.puzzles import Difficulty
from hexsolve.game.ratings import grade_of
from hexsolve.game.rules import Game
from hexsolve.game.tiles import BOX, Supply, Tile
from hexsolve.kernel.play.engine import WIN, Engine
from hexsolve.kernel.playout import Playout
from hexsolve.puzzles.casual import casual_positions
from hexsolve.puzzles.endgame_solver import DEPTHS
from hexsolve.puzzles.kind import Sizes
from hexsolve.puzzles.kinds.duel.puzzle import Duel
from hexsolve.puzzles.kinds.duel.solver import DuelSolver
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import phrase

FEWEST_MOVES = 6
USUAL_SIZES: dict[Difficulty, range] = {
    "easy": range(3, 6),
    "medium": range(4, 7),
    "hard": range(5, 9),
    "expert": range(8, 11),
}
LARGEST = 12
TRIAL_GAMES = 4
CLOSE_GAME = 1
"""A position seldom turns on one move unless its trial games end, on average, this near a tie."""
MOST_LIKELY = 2
"""A position seldom turns on one move if more than this win their trial games, or none does."""
PATIENCE = 5000


def sizes(difficulty: Difficulty) -> Sizes:
    fewest = max(2, DEPTHS[difficulty].start)
    reason = phrase(
        "this grade needs at least {fewest} tiles left to look ahead through, "
        "and with more than {most} the proofs take too long",
        fewest=fewest,
        most=LARGEST,
    )
    return Sizes(range(fewest, LARGEST + 1), USUAL_SIZES[difficulty], reason, PATIENCE)


def attempt(rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX) -> Duel | None:
    tried = set()
    for playout in casual_positions(rng, size, 2, box, building=True):
        if playout.key in tried or playout.move_count() < FEWEST_MOVES:
            continue
        tried.add(playout.key)
        greediest = playout.greediest()
        barred = [] if difficulty == "easy" else greediest
        if greediest and _promising(playout, barred):
            game = playout.position()
            if move := _only_winner(game, barred):
                rating = DuelSolver().rate(Duel(game), (move,), Budget())
                if rating and grade_of(rating) == difficulty:
                    return Duel(game, solution=(move,), rating=rating)
    return None


def _promising(playout: Playout, barred: list[Tile]) -> bool:
    if abs(playout.likely_lead(TRIAL_GAMES)) > CLOSE_GAME:
        return False
    likely = playout.likely_winners(TRIAL_GAMES, MOST_LIKELY)
    return len(likely) <= MOST_LIKELY and any(move not in barred for move in likely)


def _only_winner(game: Game, barred: list[Tile]) -> Tile | None:
    """The one move that wins, if there is just one and it is not `barred`."""
    engine, found = Engine(game), None
    for option in sorted(engine.options, key=lambda option: option.tile not in barred):
        if engine.reaches([option], WIN):
            if found or option.tile in barred:
                return None
            found = option.tile
    return found
