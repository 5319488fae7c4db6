import pytest

from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.puzzles.check import check
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.kinds.block.solver import veils
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.solve import solve

SHIPPED = load_pack("block").puzzles


def still_threatened(puzzle, move):
    """Whether the rival has the hexagon after `move`, or could complete it: by play alone."""
    game = puzzle.game.play(move)
    boards = [game.board.with_tiles([tile]) for tile in game.legal_moves(puzzle.threat.colour)]
    return any(board.covering(puzzle.threat) == 3 for board in [game.board, *boards])


@pytest.mark.parametrize("puzzle", SHIPPED[::3], ids=lambda puzzle: puzzle.id)
def test_one_move_of_many_blocks(puzzle):
    moves = puzzle.game.legal_moves()
    assert len(moves) >= 8
    assert [move for move in moves if not still_threatened(puzzle, move)] == list(puzzle.solution)
    assert [move for move in moves if check(puzzle, [move])] == list(puzzle.solution)


def test_the_grade_counts_what_hides_the_block():
    for puzzle in SHIPPED:
        assert DIFFICULTIES[sum(veils(puzzle, puzzle.solution[0]))] == puzzle.difficulty
        why = solve(puzzle, explain=True).steps[-1]
        assert why.tile == puzzle.solution[0]
        assert ("holds none" in why.message) == veils(puzzle, why.tile).hand


def test_the_size_is_the_tiles_left():
    puzzles = list(generate("block", "hard", count=2, size=40, seed=1))
    assert [puzzle.game.tiles_left.total for puzzle in puzzles] == [40, 40]
