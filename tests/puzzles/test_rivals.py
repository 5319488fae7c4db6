import json
from dataclasses import replace

import pytest

import hexsolve
from hexsolve.game.board import Board
from hexsolve.puzzles.kind import GENERATED_KINDS

FILL = replace(hexsolve.load("fill-0.2").find(30), marks=())
COMPLETE = hexsolve.load("complete-0.2").find(30)
FEWER = Board(tile for tile in COMPLETE.board.tiles if tile.at != (2, -1))
LOOSE = replace(COMPLETE, board=FEWER, solution=None)


@pytest.mark.parametrize("puzzle", [FILL, LOOSE], ids=["fill", "complete"])
def test_each_suggestion_leaves_the_solution_that_it_names(puzzle):
    solved = hexsolve.solve(puzzle, suggest=True)
    assert solved.suggestions
    for suggestion in solved.suggestions:
        changed = hexsolve.load(suggestion.puzzle.to_json()).puzzles[0]
        assert set(changed.board.tiles) == {*puzzle.board.tiles, *suggestion.given}
        left = hexsolve.solve(changed, solver="sat")
        assert left.unique
        kept = set(solved.solutions[suggestion.keeps - 1])
        assert set(left.solutions[0]) == kept - set(suggestion.given)


def test_a_stored_solution_is_the_one_that_is_kept():
    for number, solution in enumerate(hexsolve.solve(FILL).solutions, 1):
        solved = hexsolve.solve(replace(FILL, solution=solution), suggest=True)
        assert {suggestion.keeps for suggestion in solved.suggestions} == {number}


def test_a_sound_puzzle_gets_no_suggestion():
    assert not hexsolve.solve(COMPLETE, suggest=True).suggestions


def test_solve_draws_rivals_side_by_side(cli, tmp_path):
    draft, picture = json.dumps(FILL.to_json()), tmp_path / "rivals.svg"
    lines = cli("solve", "-", "--picture", picture, input=draft).stdout.splitlines()
    assert lines[0].split() == ["Solution", "1", "Solution", "2"]
    assert any(line.startswith("To leave only solution") for line in lines)
    assert "Solution 2" in picture.read_text(encoding="utf-8")
    [result] = json.loads(cli("solve", "-", "--json", input=draft).stdout)["results"]
    assert result["suggestions"][0]["puzzle"]["kind"] == "fill"


@pytest.mark.parametrize("kind", GENERATED_KINDS)
def test_nothing_that_a_solver_is_given_depends_on_the_answer(kind):
    for puzzle in hexsolve.load(kind).puzzles[::11]:
        assert list(puzzle.board) == sorted(puzzle.board)
        assert hexsolve.render(puzzle) == hexsolve.render(puzzle.without_solution())
