from functools import cache
from itertools import count
from random import Random

import pytest
from minimax import minimax, move_values
from positions import any_symmetry

from hexsolve.analysis.advice import best
from hexsolve.analysis.greedy import casual_position
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.ratings import grade_of
from hexsolve.game.threats import move_effects
from hexsolve.kernel.play.engine import Engine
from hexsolve.puzzles.endgame_solver import DEPTHS
from hexsolve.puzzles.kinds.duel import KIND, Duel
from hexsolve.puzzles.kinds.duel.maker import attempt
from hexsolve.support.budget import Budget

duel = KIND.solver
SIZES = {"easy": 3, "medium": 3, "hard": 5, "expert": 7}


@cache
def mined(difficulty):
    attempts = (attempt(Random(seed), difficulty, SIZES[difficulty]) for seed in count())
    return next(filter(None, attempts))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_mined_duel_keeps_every_promise(difficulty):
    puzzle = mined(difficulty)
    game, (winner,) = puzzle.game, puzzle.solution
    moves = best(game, all_moves=True).moves
    assert game.tiles_left.total == SIZES[difficulty]
    assert len(moves) >= 6
    assert [move.tile for move in moves if move.outcome == "win"] == [winner]
    assert duel.solutions(puzzle, 2, Budget()) == (((winner,),), True)
    scores = {effect.tile: effect.scores for effect in move_effects(game)}
    assert difficulty == "easy" or scores[winner] < max(scores.values())

    engine = Engine(game)
    depths = range(1, SIZES[difficulty] + 1)
    hidden = [depth for depth in depths if not engine.stands_out(engine.option(winner), depth)]
    assert difficulty == "easy" or max(hidden) + 1 in DEPTHS[difficulty]
    rating = duel.rate(puzzle, puzzle.solution, Budget())
    image = any_symmetry(1)
    assert duel.rate(Duel(image.game(game)), (image.tile(winner),), Budget()) == rating
    assert grade_of(rating) == difficulty


def test_each_wrong_move_is_shown_a_reply_that_does_refute_it():
    puzzle = mined("medium")
    game, rulings = puzzle.game, KIND.rulings(puzzle, Budget())
    for move, value in move_values(game).items():
        problem = KIND.refute(puzzle, (move,), Budget())
        assert (problem is None) == (value > (0, 0)) == (rulings[move].tone == "good")
        if problem:
            assert problem.code == "refuted"
            assert str(problem.tiles[0]) in problem.message
            assert minimax(game.play_all([move, *problem.tiles]), game.to_move) == value


def test_the_explanation_ends_by_laying_the_winner():
    puzzle = mined("hard")
    steps = duel.explain(puzzle, puzzle.solution, (), Budget())
    assert tuple(step.technique for step in steps) == ("duel-count", "duel-tempting", "duel-win")
    assert [step.tile for step in steps] == [None, None, *puzzle.solution]
    assert str(steps[1].rules_out[0]) in steps[2].message  # it tells the two moves apart
    assert puzzle.solution[0].face not in steps[2].reason
    ruled_out = [tile for step in steps for tile in step.rules_out]
    assert sorted([*ruled_out, *puzzle.solution]) == sorted(puzzle.game.legal_moves())


def test_out_of_time_is_unknown_and_never_no():
    puzzle = mined("expert")
    assert KIND.refute(puzzle, puzzle.solution, Budget(0)).code == "unknown"
    assert duel.solutions(puzzle, 2, Budget(0)) == ((), False)
    assert duel.rate(puzzle, puzzle.solution, Budget(0)) is None
    assert duel.explain(puzzle, puzzle.solution, (), Budget(0))[-1].tile == puzzle.solution[0]


def test_a_position_with_many_winning_moves_is_not_exhausted_by_two():
    games = (casual_position(Random(seed), 2) for seed in count())
    game = next(game for game in games if min(move_values(game).values()) > (0, 0))
    found, exhausted = duel.solutions(Duel(game), 2, Budget())
    assert (len(found), exhausted) == (2, False)
