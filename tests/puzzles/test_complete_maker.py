"""The maker of complete puzzles, and the planner and naive solvers that it rests on."""

import subprocess
import sys
from random import Random

import pytest

from hexsolve.game.goals import Goal
from hexsolve.game.grid import usual_grid
from hexsolve.game.hexes import corner_at
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.ratings import grade_of
from hexsolve.game.symmetry import SYMMETRIES
from hexsolve.game.tiles import BOX, COVERS, Hexagon, Supply, Tile
from hexsolve.kernel import compiled
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.complete.luck import SOLVERS, NaiveSolvers
from hexsolve.kernel.complete.planner import Planner, goal_by_colours
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.kinds.complete import KIND, Complete
from hexsolve.puzzles.kinds.complete.grading import idea_of
from hexsolve.puzzles.kinds.complete.solver import rate, solutions
from hexsolve.puzzles.kinds.complete.tables import TableMaker, centring
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.budget import Budget
from hexsolve.support.errors import UnmetRequest
from scripts.bench.complete import centred, commonest, luck_of

pytestmark = pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")
SHIPPED = load_pack("complete").puzzles


def is_symmetric(cells):
    def shape(cells):
        q0, r0 = min(cells)
        return {(q - q0, r - r0) for q, r in cells}

    return any(shape([*map(each.cell, cells)]) == shape(cells) for each in SYMMETRIES[1:12])


def assert_keeps_its_promises(puzzle):
    found, exhausted = solutions(puzzle, 2, Budget())
    assert exhausted
    assert [sorted(each) for each in found] == [sorted(puzzle.solution)]
    assert rate(puzzle, puzzle.solution, Budget()) == puzzle.rating
    assert grade_of(puzzle.rating) == puzzle.difficulty
    assert idea_of(puzzle) == puzzle.idea
    assert len(puzzle.board) <= 11
    assert len(puzzle.board.hexagons) <= 3
    assert len(puzzle.board.pieces()) == 1
    assert centring(puzzle.board) == (0, 0)
    assert list(puzzle.board) == sorted(puzzle.board)
    assert all(usual_grid(puzzle.board, puzzle.tray.total).holds(at) for at, _ in puzzle.solution)


@pytest.mark.parametrize("puzzle", SHIPPED[::5], ids=lambda puzzle: puzzle.id)
def test_shipped_puzzles_keep_their_promises(puzzle):
    assert_keeps_its_promises(puzzle)


@pytest.mark.parametrize("idea", KIND.ideas())
def test_an_idea_can_be_asked_for(idea):
    grade = KIND.ideas()[idea].grades[0]
    (puzzle,) = generate("complete", grade, count=1, seed=1, idea=idea, solver="search")
    assert (puzzle.idea, puzzle.difficulty) == (idea, grade)
    assert_keeps_its_promises(puzzle)


def test_most_tables_are_symmetric():
    assert sum(is_symmetric(puzzle.board) for puzzle in SHIPPED) >= 0.7 * len(SHIPPED)


def test_an_idea_that_a_grade_lacks_is_refused():
    with pytest.raises(UnmetRequest, match="Try the difficulty easy"):
        generate("complete", "expert", idea="count")


def test_luck_falls_with_each_grade_and_no_cell_gives_the_answer_away():
    means = []
    for grade in DIFFICULTIES:
        puzzles = [puzzle for puzzle in SHIPPED if puzzle.difficulty == grade]
        means.append(sum(max(luck_of(puzzle)) for puzzle in puzzles) / len(puzzles))
    assert means == sorted(means, reverse=True)
    assert all(luck <= most for luck, most in zip(means[1:], (0.2, 0.06, 0.02), strict=True))
    assert commonest(map(centred, SHIPPED[20:])) <= 0.45


def greedy_wins(puzzle, rng):
    """The greedy solver, written again with the plain rules."""

    def score(tile):
        wanted = {colour for colour, _ in puzzle.goal.parts}
        corners = [(k, c) for k, c in enumerate(COVERS[tile.face]) if c and wanted & {c, None}]
        tiles = [board.covering(Hexagon(c, corner_at(tile.at, k))) for k, c in corners]
        return sum({0: 0.2, 1: 0.5, 2: 1, None: 0}[n] for n in tiles) + 0.3 * rng.random()

    while puzzle.tray.total:
        board = puzzle.board
        moves = [
            Tile(at, f) for at in board.frontier for f in board.fits(at) if puzzle.tray.holds(f)
        ]
        if not moves:
            return False
        puzzle = puzzle.after([max(moves, key=score)])
    return not puzzle.goal.hexagons


@pytest.mark.parametrize("puzzle", SHIPPED[3:30:5], ids=lambda puzzle: puzzle.id)
def test_the_greedy_solver_wins_as_often_as_a_plain_one(puzzle):
    rng, luck = Random(1), dict(zip(SOLVERS, luck_of(puzzle), strict=True))
    plain = sum(greedy_wins(puzzle, rng) for _ in range(150)) / 150
    assert luck["greedy"] == pytest.approx(plain, abs=0.12)
    assert luck["taking back"] >= luck["greedy"] - 0.05


def test_the_naive_solvers_leave_the_table_as_it_was():
    puzzle = SHIPPED[-1]
    table = Completion(puzzle.board, puzzle.tray, puzzle.goal)
    NaiveSolvers(table, 1).luckiest(50, 1.0)
    assert table.search(2, Budget())
    assert [sorted(table.tiles(moves)) for moves in table.found] == [sorted(puzzle.solution)]


@pytest.mark.parametrize("seed", range(8))
def test_the_planner_s_tasks_have_the_layout_that_the_search_finds(seed):
    tables = TableMaker(Random(seed), range(6, 10), BOX)
    for board in filter(None, (tables.new(6 + n % 4) for n in range(500))):
        table = Completion(board, Supply(4), Goal(None, 0))
        if tasks := Planner(table).tasks(3, True):
            break
    assert tasks
    for code, rwb, _, moves in tasks:
        puzzle = Complete(board, Supply(rwb, 4 - rwb), goal_by_colours(code))
        found = solutions(puzzle, 1000, Budget()).found
        layouts, _ = Planner(Completion(board, puzzle.tray, puzzle.goal)).layouts()
        assert sorted(table.tiles(moves)) in map(sorted, found)
        assert (layouts == 1) == (len(found) == 1)


_PLAIN_KERNEL = """
import importlib.util, pathlib, sys, hexsolve.kernel.complete as folder
for name in ("completion", "luck", "planner"):
    path = pathlib.Path(folder.__file__).with_name(f"{name}.py")
    spec = importlib.util.spec_from_file_location(f"{folder.__name__}.{name}", path)
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
from hexsolve import generate
from hexsolve.puzzles.kinds.complete import maker
assert maker.Planner is sys.modules[spec.name].Planner
print(list(generate("complete", "easy", count=3, seed=1, solver="search")))
"""


def test_plain_python_makes_the_same_puzzles_as_the_compiled_kernel():
    plain = subprocess.run([sys.executable, "-c", _PLAIN_KERNEL], capture_output=True, text=True)
    made = list(generate("complete", "easy", count=3, seed=1, solver="search"))
    assert plain.stdout.strip() == str(made), plain.stderr
