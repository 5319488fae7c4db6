"""Making a duel: the end of a close casual game, if the engine proves that one move alone wins."""

from random import Random

from hexsolve.game.puzzles import Difficulty
from hexsolve.game.ratings import grade_of
from hexsolve.game.rules import Game
from hexsolve.game.threats import move_scores
from hexsolve.game.tiles import BOX, Supply, Tile
from hexsolve.kernel.play.engine import WIN, Engine
from hexsolve.kernel.playout import Playout
from hexsolve.puzzles.casual import casual_positions
from hexsolve.puzzles.endgame_solver import DEPTHS
from hexsolve.puzzles.kind import Sizes
from hexsolve.puzzles.kinds.duel import KIND, Duel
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
TRIAL_GAMES = 8
CLOSE_GAME = 0.6
"""A position seldom turns on one move unless the trial games end, on average, this near a tie."""
PATIENCE = 20_000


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
        if playout.key in tried or not _promising(playout, difficulty):
            continue
        tried.add(playout.key)
        game = playout.position()
        if move := _only_winner(game, patient=difficulty != "easy"):
            rating = KIND.solver.rate(Duel(game), (move,), Budget())
            if rating and grade_of(rating) == difficulty:
                return Duel(game, solution=(move,), rating=rating)
    return None


def _promising(playout: Playout, difficulty: Difficulty) -> bool:
    fewest, most = playout.score_range()
    if fewest == most or playout.move_count() < FEWEST_MOVES:
        return False
    # Trial games take every hexagon at once, which wins most easy duels.
    expected = 0.5 if difficulty == "easy" else 0
    return abs(playout.likely_lead(TRIAL_GAMES) - expected) <= CLOSE_GAME


def _only_winner(game: Game, *, patient: bool) -> Tile | None:
    """The one move that wins, if there is just one. If `patient`, another must score more."""
    engine, scores = Engine(game), move_scores(game)
    barred = max(scores.values()) if patient else None
    found = None
    for option in sorted(engine.options, key=lambda option: scores[option.tile] != barred):
        if engine.reaches([option], WIN):
            if found or scores[option.tile] == barred:
                return None
            found = option.tile
    return found
