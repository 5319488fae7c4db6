import pytest
from positions import exhaustive_ceiling, odd_position

from hexsolve import SolverFault, Tile
from hexsolve.analysis import ceiling as module
from hexsolve.analysis.ceiling import Ceiling, ceiling, close_with_sat
from hexsolve.game.board import Board
from hexsolve.game.tiles import BOX, Supply
from hexsolve.support.budget import Budget


def ranges(game):
    found = {c: ceiling(game.board, c, game.tiles_left, Budget()) for c in game.players}
    return {colour: (each.low, each.high) for colour, each in found.items()}


@pytest.mark.parametrize("seed", range(12))
def test_equals_exhaustive_search(seed):
    game = odd_position(seed, 2 + seed % 6, 3 if seed < 4 else 2)
    assert ranges(game) == {c: (most, most) for c, most in exhaustive_ceiling(game).items()}


@pytest.mark.parametrize("seed", range(6))
def test_equals_the_sat_model_on_a_window_that_holds_everything(seed):
    game = odd_position(seed, 5 + seed, 3 if seed < 3 else 4)
    colour = game.players[0]
    made = game.board.count(colour)
    sat = close_with_sat(game.board, colour, game.tiles_left, Ceiling(made, 99, ()), Budget())
    assert (sat.low, sat.high) == ranges(game)[colour]


@pytest.mark.parametrize(
    ("supply", "most"),
    [
        (BOX, 17),
        (Supply(24, 24), 16),
        (Supply(3, 3, R=1), 3),
        (Supply(4, 2, R=1), 2),  # six tiles around a solid are three of each pattern
        (Supply(2, 0, R=1), 1),
        (Supply(1, 0, R=1), 0),
        (Supply(), 0),
    ],
)
def test_from_the_empty_table(supply, most):
    found = ceiling(Board(), "red", supply, Budget())
    assert (found.low, found.high) == (most, most)


def test_out_of_effort_leaves_the_range_open():
    board = Board([Tile((0, 0), "RRWWBB")])
    known = Ceiling(0, 1, ())
    assert close_with_sat(board, "red", Supply(2), known, Budget(steps=0)) == known


def test_the_sat_model_takes_over_when_the_quick_layout_falls_short(monkeypatch):
    monkeypatch.setattr(module, "_build", lambda *_: ())
    found = ceiling(Board([Tile((0, 0), "RRWWBB")]), "red", Supply(3, 2), Budget())
    assert (found.low, found.high) == (2, 2)


def test_a_wrong_layout_never_reaches_the_user(monkeypatch):
    monkeypatch.setattr(module, "_build", lambda *_: (Tile((1, 0), "RRWWBB"),))
    with pytest.raises(SolverFault):
        ceiling(Board([Tile((0, 0), "RRWWBB")]), "red", Supply(2), Budget())


def test_a_packing_cut_short_still_gives_a_true_range(monkeypatch):
    game = odd_position(4, 20, 14)
    colour = game.players[0]
    most, _ = ranges(game)[colour]
    monkeypatch.setattr(module, "QUICK_STATES", 0)
    found = ceiling(game.board, colour, game.tiles_left, Budget(seconds=0))
    assert found.low < most <= found.high
