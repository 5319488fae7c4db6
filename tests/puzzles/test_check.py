from dataclasses import replace

import pytest
from samples import cases, unordered

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.hexes import around
from hexsolve.game.tiles import FACES, Hexagon, Supply, Tile
from hexsolve.puzzles.check import check
from hexsolve.puzzles.kind import Solutions
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.kinds.fill import solver as fill
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.solve import solve
from hexsolve.support.errors import SolverFault

GIVEN = Board([Tile((0, 0), "RRWWBB"), Tile((1, -1), "BBRRWW")])
CLOSING = Tile((1, 0), "WWBBRR")
RED = Hexagon("red", ((0, 0), (1, -1), (1, 0)))
COMPLETE = Complete(GIVEN, Supply(RWB=1), Goal("red", 1))
FILL = Fill(GIVEN, ((1, 0),), Supply(RWB=1), (RED,))


def codes(puzzle, tiles):
    return [(problem.code, problem.at) for problem in check(puzzle, tiles).problems]


@pytest.mark.parametrize("case", cases("puzzles"), ids=lambda case: case["puzzle"]["id"])
def test_known_solutions_are_found_and_accepted(case):
    (puzzle,) = load_pack(case["puzzle"])
    solved = solve(puzzle, limit=1000)
    assert solved.exhausted
    assert unordered(solved.to_json()["solutions"]) == unordered(case["expected"]["solutions"])
    assert all(check(puzzle, reversed(solution)) for solution in solved.solutions)


@pytest.mark.parametrize(
    ("puzzle", "tiles", "expected"),
    [
        (COMPLETE, [CLOSING], []),
        (replace(COMPLETE, solution=(Tile((9, 9), "RRRRRR"),)), [([1, 0], "WWBBRR")], []),
        (COMPLETE, [], [("tray", None), ("goal", None)]),
        (COMPLETE, [((1, 0), "RWRWRW")], [("face", (1, 0)), ("goal", None)]),
        (COMPLETE, [((0, 0), "RRWWBB")], [("occupied", (0, 0)), ("goal", None)]),
        (COMPLETE, [((5, 5), "RRWWBB")], [("pieces", (5, 5)), ("goal", None)]),
        (COMPLETE, [((1, 0), "BBWWRR")], [("tray", (1, 0)), ("tray", None)]),
        (COMPLETE, [CLOSING, CLOSING], [("tray", (1, 0)), ("occupied", (1, 0))]),
        (FILL, [CLOSING], []),
        (FILL, [], [("tray", None), ("empty", (1, 0)), ("mark", (1, 0))]),
        (FILL, [((1, 0), "RWWBBR")], [("mismatch", (1, 0)), ("mark", (1, 0))]),
        (FILL, [((-1, 0), "BBRRWW")], [("outside", (-1, 0)), ("empty", (1, 0)), ("mark", (1, 0))]),
    ],
)
def test_each_problem_has_its_code_and_cell(puzzle, tiles, expected):
    assert codes(puzzle, tiles) == expected


def test_only_new_hexagons_of_the_goals_colour_count():
    done = Complete(GIVEN.with_tiles([CLOSING]), Supply(RWB=1), Goal(None, 2))
    (problem,) = check(done, [((-1, 0), "BBRRWW")]).problems
    assert problem.message == "0 new hexagons, 2 short of the 2 asked"
    assert codes(replace(COMPLETE, goal=Goal("blue", 1)), [CLOSING]) == [("goal", None)]


def reasons(puzzle, tiles):
    """What is wrong with tiles in distinct empty cells, worked out from the finished table."""
    table = puzzle.board.with_tiles(tiles)
    faults = {
        "mismatch": any(map(table.mismatches, tiles)),
        "tray": Supply.of(tile.face for tile in tiles) != puzzle.tray,
    }
    if isinstance(puzzle, Fill):
        faults["mark"] = not set(puzzle.marks) <= set(table.hexagons)
    else:
        faults["goal"] = any(
            table.count(colour) - puzzle.board.count(colour) < wanted
            for colour, wanted in puzzle.goal.parts
        )
        faults["pieces"] = len(table.pieces()) > 1
    return {code for code, found in faults.items() if found}


@pytest.mark.parametrize("name", ["complete", "fill"])
def test_every_change_of_one_tile_is_rejected_for_its_reason(name):
    for puzzle in load_pack(name).puzzles[::20]:
        free = around([*puzzle.board, *(tile.at for tile in puzzle.solution)])
        for tile in puzzle.solution:
            rest = [other for other in puzzle.solution if other != tile]
            changes = [Tile(tile.at, face) for face in FACES if face != tile.face]
            changes += [Tile(cell, tile.face) for cell in free] if name == "complete" else []
            for change in changes:
                found = {code for code, _ in codes(puzzle, [*rest, change])}
                assert found == reasons(puzzle, [*rest, change]) != set()


def test_a_move_is_told_which_rule_it_breaks():
    puzzle = load_pack("block").puzzles[-1]
    (block,) = puzzle.solution
    legal = puzzle.game.legal_moves()
    fitting = [
        Tile(cell, face) for cell in puzzle.board.frontier for face in puzzle.board.fits(cell)
    ]
    not_own = next(tile for tile in fitting if puzzle.tray.holds(tile.face) and tile not in legal)
    idle = next(move for move in legal if move != block and move.at not in puzzle.threat.cells)
    assert codes(puzzle, []) == [("empty", None)]
    assert codes(puzzle, [not_own]) == [("colour", not_own.at)]
    assert codes(puzzle, [((99, 0), block.face)]) == [("pieces", (99, 0))]
    assert ("tray", None) in codes(puzzle, [block, ((99, 0), block.face)])
    (problem,) = check(puzzle, [idle]).problems
    assert problem.code == "threat"
    assert puzzle.threat in puzzle.board.completed_by(problem.tiles[0])


def test_a_solvers_wrong_answer_is_never_shown(monkeypatch):
    wrong = Solutions(((Tile((1, 0), "RWWBBR"),),), exhausted=True)
    monkeypatch.setattr(fill, "solutions", lambda *_: wrong)
    with pytest.raises(SolverFault):
        solve(FILL)


def test_the_limit_and_exhausted_tell_the_truth():
    loose = replace(COMPLETE, goal=Goal("red", 0))
    count = len(solve(loose, limit=1000).solutions)
    assert solve(loose, limit=count).exhausted
    assert not solve(loose, limit=count - 1).exhausted
    assert solve(loose, time_limit=0).to_json() == {
        "id": "",
        "solutions": [],
        "exhausted": False,
        "confirmed": False,
        "timed_out": True,
    }
