from itertools import product
from random import Random

import pytest
from samples import cases, unordered

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.tiles import COLOURS, FACES, Supply, Tile, faces_fitting
from hexsolve.puzzles.check import check
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete import solver as complete
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.solve import solve
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from hexsolve.support.errors import BadFile

ALL = 10**6
ONE_TILE = Board([Tile((0, 0), "RRWWBB")])


def next_tiles(board, tray):
    return [
        Tile(at, face)
        for at, needs in board.frontier.items()
        for face in faces_fitting(needs)
        if tray.holds(face)
    ]


def all_layouts(board, tray):
    """Every way to lay the tray, found by the rules code alone, with the table that it gives."""
    layouts = {frozenset(): board}
    for _ in range(tray.total):
        layouts = {
            laid | {tile}: table.with_tile(tile)
            for laid, table in layouts.items()
            for tile in next_tiles(table, tray.minus(Supply.of(face for _, face in laid)))
        }
    return {laid: table for laid, table in layouts.items() if len(table.pieces()) == 1}


def solved(puzzle):
    found, exhausted = complete.solutions(puzzle, ALL, Budget())
    assert exhausted
    assert len(set(map(frozenset, found))) == len(found)
    return set(map(frozenset, found))


def assert_agrees_with_exhaustion(board, tray, colours=(None, *COLOURS)):
    layouts = all_layouts(board, tray)
    for colour in colours:
        scores = {
            laid: table.count(colour) - board.count(colour) for laid, table in layouts.items()
        }
        for goal in range(max(scores.values(), default=0) + 2):
            expected = {laid for laid, score in scores.items() if score >= goal}
            assert solved(Complete(board, tray, Goal(colour, goal))) == expected
    for counts in product(range(3), repeat=3):
        goal = Goal.by_colours(dict(zip(COLOURS, counts, strict=True)))
        old = set(board.hexagons)
        expected = {laid for laid, t in layouts.items() if not goal.missing({*t.hexagons} - old)}
        assert solved(Complete(board, tray, goal)) == expected


@pytest.mark.parametrize("case", [c for c in cases("puzzles") if c["puzzle"]["kind"] == "complete"])
def test_known_solutions_are_reproduced(case):
    (puzzle,) = load_pack(case["puzzle"])
    found = [[tile.to_json() for tile in solution] for solution in solved(puzzle)]
    assert unordered(found) == unordered(case["expected"]["solutions"])


@pytest.mark.parametrize("case", cases("colour_goals"))
def test_goals_by_colours(case):
    (puzzle,) = load_pack(case["puzzle"])
    assert puzzle.goal.to_json() == case["puzzle"]["goal"]
    for solver in ("search", "sat"):
        found = solve(puzzle, limit=ALL, solver=solver).to_json()["solutions"]
        assert unordered(found) == unordered(case["expected"]["solutions"])
    for layout in case["wrong_colours"]:
        assert {problem.code for problem in check(puzzle, layout).problems} == {"goal"}


def test_colours_may_stand_alone_but_not_contradict_the_rest():
    def read(**goal):
        return load_pack(cases("colour_goals")[0]["puzzle"] | {"goal": goal}).puzzles[0].goal

    assert read(colours={"blue": 2, "red": 1}) == Goal(None, 3, (("red", 1), ("blue", 2)))
    assert read(colours={"blue": 2, "red": 0}) == Goal("blue", 2)
    for wrong in ({"hexagons": 4}, {"colour": "red"}, {"colours": {}}, {"colours": {"pink": 1}}):
        with pytest.raises(BadFile):
            read(**{"colours": {"blue": 2, "red": 1}} | wrong)


@pytest.mark.parametrize("seed", range(24))
def test_the_search_agrees_with_exhaustion(seed):
    """Trays and tables here may hold several solids of a colour, which no box does."""
    rng = Random(seed)
    board = ONE_TILE
    for _ in range(choose(rng, range(2, 7))):
        board = board.with_tile(choose(rng, next_tiles(board, Supply(9, 9, R=seed % 2))))
    faces = [choose(rng, FACES + ("RRRRRR",) * 4) for _ in range(3 if seed < 4 else 2)]
    assert_agrees_with_exhaustion(board, Supply.of(faces))


def test_hexagons_of_tray_tiles_alone_are_found():
    blue = Board([Tile((0, 0), "BBBBBB")])
    assert_agrees_with_exhaustion(blue, Supply(RWB=2, R=1), ["red"])
    assert solved(Complete(blue, Supply(RWB=2, R=1), Goal("red", 1)))


def test_solids_of_one_colour_make_hexagons_side_by_side():
    assert_agrees_with_exhaustion(Board([Tile((0, 0), "RRRRRR")]), Supply(R=4), ["red", None])


def test_a_table_in_pieces_must_be_joined():
    board = ONE_TILE.with_tiles([Tile((3, 0), "RRWWBB")])
    assert_agrees_with_exhaustion(board, Supply(1, 1), [None])
    assert solved(Complete(board, Supply(1, 1), Goal(None, 0)))
    far = ONE_TILE.with_tiles([Tile((10**6, -(10**6)), "RRWWBB")])
    assert not solved(Complete(far, Supply(4, 4), Goal(None, 0)))


def test_an_empty_tray_has_the_empty_solution_only_for_no_hexagons():
    assert solved(Complete(ONE_TILE, Supply(), Goal(None, 0))) == {frozenset()}
    assert not solved(Complete(ONE_TILE, Supply(), Goal(None, 1)))


def test_a_limit_or_a_spent_budget_is_never_called_exhausted():
    loose = Complete(ONE_TILE, Supply(2, 2), Goal(None, 1))
    found, exhausted = complete.solutions(loose, 3, Budget())
    assert (len(found), exhausted) == (3, False)
    huge = Complete(ONE_TILE, Supply(20, 20), Goal(None, 32))
    assert complete.solutions(huge, 2, Budget(steps=200)) == ((), False)
