from itertools import combinations, product

import pytest

from hexsolve.game.board import Board
from hexsolve.game.hexes import around
from hexsolve.game.tiles import FACES, Supply, Tile
from hexsolve.model.layout import Layout
from hexsolve.model.solver import Solver
from hexsolve.support.budget import Budget

ONE_TILE = Board([Tile((0, 0), "RRWWBB")])


def every_layout(layout):
    found = set()
    while layout.solve(Budget()):
        found.add(frozenset(layout.tiles()))
        layout.exclude(layout.tiles())
    return found


@pytest.mark.parametrize(("reach", "count"), [(1, 84), (2, 12)])
def test_tilings_of_solid_outlines(reach, count):
    layout = Layout(Board(), [(0, 0), *around([(0, 0)], reach)])
    layout.fill_every_cell()
    layout.use_at_most(Supply(24, 24))
    assert len(every_layout(layout)) == count


def test_layouts_in_one_piece_equal_exhaustion():
    cells, tray = around(ONE_TILE, 2), Supply(RWB=1, B=1)
    expected = set()
    for pair, faces in product(combinations(cells, 2), product(FACES, repeat=2)):
        if Supply.of(faces) == tray:
            tiles = list(map(Tile, pair, faces))
            board = ONE_TILE.with_tiles(tiles)
            if len(board.pieces()) == 1 and not any(map(board.mismatches, tiles)):
                expected.add(frozenset(tiles))
    layout = Layout(ONE_TILE, cells)
    layout.use_exactly(tray)
    layout.stay_in_one_piece()
    assert every_layout(layout) == expected


@pytest.mark.parametrize(("wanted", "possible"), [(1, True), (2, False)])
def test_counting_new_hexagons(wanted, possible):
    layout = Layout(ONE_TILE, around(ONE_TILE))
    layout.use_at_most(Supply(2, 1))
    layout.require_at_least(layout.new_hexagons(), wanted)
    assert layout.solve(Budget()) is possible


@pytest.mark.parametrize("count", range(-1, 6))
def test_any_bound_may_be_asked_for(count):
    solver = Solver()
    literals = [solver.true, -solver.true, *(solver.variable() for _ in range(3))]
    solver.exactly(literals, count)
    assert solver.solve(Budget()) is (1 <= count <= 4)


def test_a_spent_budget_means_unknown_not_no():
    solver = Solver()
    pigeons = [[solver.variable() for _ in range(11)] for _ in range(12)]
    for holes in pigeons:
        solver.add(holes)
    for hole in zip(*pigeons, strict=True):
        for a, b in combinations(hole, 2):
            solver.add([-a, -b])
    assert solver.solve(Budget(steps=500)) is None
