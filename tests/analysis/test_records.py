import re
from itertools import combinations

import networkx as nx
import pytest
from samples import ROOT

from hexsolve.analysis.records.all_colours import assembled
from hexsolve.analysis.records.record import records
from hexsolve.formats.reading import load_game
from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.hexes import corner_at, corner_numbers
from hexsolve.game.patches import PATCH_CORNERS, counting_bound, most_hexagons, triangle
from hexsolve.game.rules import Game
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import BOX, Supply, Tile
from hexsolve.kernel import compiled
from hexsolve.model import cases as case_module
from hexsolve.model.cases import Case, cases
from hexsolve.model.records import CaseModel
from hexsolve.model.solver import Solver
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.solver import solutions
from hexsolve.support.budget import Budget

STATED = re.findall(
    r"\[(\d+)\]\(\.\./\.\./(examples/records/[\w-]+\.json)\)",
    (ROOT / "docs" / "guide" / "model.md").read_text(encoding="utf-8"),
)


def record(tiles, colour=None, players=None, seconds=None):
    *_, last = records(tiles, colour, players, seconds)
    return last


def test_every_stored_record_is_in_the_manual():
    stored = {f"examples/records/{path.name}" for path in ROOT.glob("examples/records/*.json")}
    assert len(stored) == 8
    assert {name for _, name in STATED} == stored


@pytest.mark.parametrize(("hexagons", "name"), STATED)
def test_stored_records_hold_by_the_rules(hexagons, name):
    game = load_game(ROOT / name)
    board = game.board
    assert board.count("red" if "/red" in name else None) == int(hexagons)
    assert not any(board.mismatches(tile) for tile in board.tiles)
    assert len(board.pieces()) == 1
    assert (Supply(24, 24) if "no-solids" in name else BOX).covers(Supply.of(board.values()))
    if "players" in name:
        assert len(game.players) == (2 if "two" in name else 3)
        assert Game.new(*game.players).play_all(game.moves).board == board
        assert game.over


def test_no_cells_of_a_triangle_beat_the_count_of_patches():
    cells = triangle(5)
    corners = {frozenset(corner_at(cell, k)) for cell in cells for k in PATCH_CORNERS}
    for count in range(len(cells) + 1):
        chosen = map(frozenset, combinations(cells, count))
        assert max(sum(c <= tiles for c in corners) for tiles in chosen) == most_hexagons(count)


@pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")
@pytest.mark.parametrize(
    "tiles", [Supply(2, 1), Supply(4, 2), Supply(4, 4), Supply(2, 2, 1), Supply(3, 3, 1, 1)]
)
def test_small_sets_agree_with_the_search_of_the_whole_table(tiles):
    found = record(tiles)
    assert found.low == found.high
    table, tray = Board([Tile((0, 0), "RRWWBB")]), tiles.without("RRWWBB")
    assert solutions(Complete(table, tray, Goal(None, found.low)), 1, Budget()).found
    assert solutions(Complete(table, tray, Goal(None, found.low + 1)), 1, Budget()) == ((), True)


@pytest.mark.parametrize("tiles", [Supply(5, 5), Supply(9, 9), Supply(12, 7), Supply(11, 11)])
def test_the_solver_alone_confirms_the_rule_about_patterns(tiles, monkeypatch):
    with_rule = record(tiles)
    monkeypatch.setattr(case_module, "_room", lambda _, side: side * (side - 1) // 2)
    without = record(tiles)
    assert with_rule.low == with_rule.high == without.low == without.high


def test_patches_that_share_two_solids_are_allowed_and_put_together():
    tiles, case = Supply(14, 14, R=1, B=1), Case(8, (5,), (5,), 2)
    model = CaseModel(tiles, case)
    layout = None
    while not layout:
        assert Solver(Budget()).solve(model.formula)
        layout = assembled(model.patches())
        model.exclude_outline()
    assert layout.count() >= 8
    assert tiles.covers(Supply.of(layout.values()))
    assert not any(layout.mismatches(tile) for tile in layout.tiles)


def test_the_cases_of_the_box():
    found = {(case.north, case.south, case.shared) for case in cases(BOX, 40)}
    assert len(found) == 11
    assert {((11,), (), 0), ((10,), (2,), 1), ((7,), (7,), 3), ((9, 2), (3,), 3)} < found


def patches_pointing_north(board):
    """Each patch of `board` at the tip of a triangle, the largest first."""
    graph = nx.Graph()
    for _, cells in board.hexagons:
        if corner_numbers(cells) == PATCH_CORNERS:
            nx.add_path(graph, cells)
    for cells in sorted(nx.connected_components(graph), key=len, reverse=True):
        east, tip = max(q for q, _ in cells), min(q + r for q, r in cells)
        yield [Tile((q - east, r + east - tip), board[q, r]) for q, r in cells]


def admits(case, north, south):
    if (len(north), len(south)) != (len(case.north), len(case.south)):
        return False
    model = CaseModel(BOX, case)
    for patch, cells in zip(north + south, model.triangles, strict=True):
        for (q, r), face in patch:
            if (cell := (q + cells[0][0], r)) not in cells:
                return False
            model.require(model.has(cell, face))
    return Solver(Budget()).solve(model.formula)


@pytest.mark.parametrize("name", [name for hexagons, name in STATED if hexagons == "39"])
def test_the_cases_behind_the_bound_of_39_overlook_no_record(name):
    """Cases or formulas that were too narrow would refute 40 as well, and prove nothing."""
    board = load_game(ROOT / name).board
    up, down = (list(patches_pointing_north(Symmetry(turns).board(board))) for turns in (0, 3))
    ways = [(up, down), (down, up), (up + down, []), (down + up, [])]
    assert any(admits(case, *way) for case in cases(BOX, 39) for way in ways)


def test_the_short_cases_behind_the_bound_of_39_are_refuted():
    short = [case for case in cases(BOX, 40) if sum(s * s for s in case.north + case.south) <= 100]
    assert len(short) == 5
    assert [Solver(Budget(20_000)).solve(CaseModel(BOX, case).formula) for case in short] == [
        False
    ] * 5


def test_the_box_without_solids_and_in_one_colour():
    for tiles, colour, players, most in [
        (Supply(24, 24), None, None, 34),
        (Supply(48, 0), None, None, 38),
        (Supply(24, 24), "red", None, 16),
        (BOX, "white", None, 17),
        (BOX, "white", 2, 17),
        (BOX, "blue", 3, 17),
    ]:
        found = record(tiles, colour, players)
        assert (found.low, found.high) == (most, most)


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_in_all_colours_is_legal_and_finished(players):
    found = record(Supply(6, 6, 1, 1, 1), None, players)
    assert found.game.start.play_all(found.game.moves).over
    assert not found.game.start.board
    assert found.tiles.total == 12 + players
    assert found.low == found.high


def test_out_of_time_leaves_a_true_range():
    found = record(BOX, seconds=0)
    assert (found.low, found.high, found.timed_out) == (34, counting_bound(BOX), True)
    assert found.bound == "counting"
