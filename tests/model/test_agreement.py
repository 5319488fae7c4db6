"""The model and the searches give the same answers. `scripts/audit/model.py` does this in bulk."""

from random import Random

import pytest
from positions import exhaustive_max, odd_position
from samples import cases

from hexsolve import layout_of, solve
from hexsolve.analysis.confirmation import max_by_model
from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Supply, Tile
from hexsolve.model.methods import SAT
from hexsolve.model.play import Play, max_model
from hexsolve.model.solver import Solver
from hexsolve.puzzles.kind import kind_of
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.budget import Budget
from scripts.audit import model as audit_model

MODELLED = [case for case in cases("puzzles") if case["puzzle"]["kind"] != "duel"]


@pytest.mark.parametrize("number", range(20))
def test_odd_cases(number):
    question = audit_model.QUESTIONS[number % len(audit_model.QUESTIONS)]
    assert question(Random(number))  # it raises at a disagreement


@pytest.mark.parametrize("case", MODELLED)
def test_the_model_alone_finds_the_known_solutions(case):
    (puzzle,) = load_pack(case["puzzle"])
    solved = solve(puzzle, limit=1000, solver="glucose42")
    known = {frozenset(map(Tile.of, solution)) for solution in case["expected"]["solutions"]}
    assert (set(map(frozenset, solved.solutions)), solved.exhausted) == (known, True)
    assert not solved.confirmed


def test_a_narrow_window_is_kept_only_if_nothing_can_lie_beyond_it():
    def depth(puzzle):
        return len(kind_of(puzzle).model(puzzle, Solver(Budget())).rings)

    table = Board([Tile((0, 0), "RRWWBB")])
    assert depth(Complete(table, Supply(5), Goal(None, 3))) == 3
    in_a_row = Complete(table, Supply(R=3), Goal(None, 0))
    assert depth(in_a_row) == 3
    assert layout_of(in_a_row).count() == len(solve(in_a_row, limit=999, solver="search").solutions)


@pytest.mark.parametrize("seed", range(4))
def test_max_hexagons_equals_exhaustive_play(seed):
    game = odd_position(seed, 3 + seed, 3)
    found = max_by_model(game, game.players, SAT, Budget())
    assert {colour: most for colour, (most, _) in found.items()} == exhaustive_max(game)


def test_nobody_passes_by_choice():
    game = odd_position(176, 3, 2)
    most, free = exhaustive_max(game)["blue"], Play(game)
    assert free.solve(free.at_least("blue", most + 1)) is not None
    assert max_model(game, "blue", most + 1).solve() is None
    assert max_model(game, "blue", most).solve() is not None


def test_play_from_the_empty_table():
    game = Game(("red", "blue"), (Supply(R=1), Supply(1, 1)))
    found = max_by_model(game, game.players, SAT, Budget())
    assert {colour: most for colour, (most, _) in found.items()} == exhaustive_max(game)
