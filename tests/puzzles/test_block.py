from dataclasses import replace
from random import Random

import pytest

from hexsolve.analysis.greedy import deal
from hexsolve.game.board import Board
from hexsolve.game.lessons import lessons
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.threats import threats
from hexsolve.game.tiles import Tile
from hexsolve.kernel.playout import Playout
from hexsolve.puzzles.check import check
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.kinds.block.solver import obstacles
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.solve import solve
from hexsolve.puzzles.variety import GameTables, History
from hexsolve.support.phrases import spoken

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
        assert DIFFICULTIES[sum(obstacles(puzzle, puzzle.solution[0]))] == puzzle.difficulty
        why = solve(puzzle, explain=True).steps[-1]
        assert why.tile == puzzle.solution[0]
        assert ("holds none" in why.message) == obstacles(puzzle, why.tile).hand


def test_the_size_is_the_tiles_left():
    puzzles = list(generate("block", "hard", count=2, size=40, seed=1))
    assert [puzzle.game.tiles_left.total for puzzle in puzzles] == [40, 40]


def test_the_first_hint_shades_only_cells_to_block_from():
    for puzzle in SHIPPED:
        look = next(lessons(solve(puzzle, explain=True, solver="search").steps)).look
        shaded = look.sketch.shaded
        assert puzzle.solution[0].at in shaded
        assert not set(shaded) & set(puzzle.threat.cells)
        assert ("shaded cells" in spoken(look.words, drawn=True)) == (len(shaded) > 1)


@pytest.mark.parametrize("players", [2, 3])
def test_a_playout_is_a_legal_game_and_sees_the_blocks_that_the_rules_see(players):
    start = deal(Random(players), players)
    playout, game, blocks = Playout(start, 7), start, 0
    for left in reversed(range(start.tiles_left.total)):
        if not playout.play_to(left, left % 5 == 0):
            break
        position = playout.position()
        [move] = set(position.board.tiles) - set(game.board.tiles)
        game = game.play(move)
        assert position == game.position(game.to_move)
        assert playout.move_count() == len(game.legal_moves())
        found = {block for block, _, _ in playout.forced_blocks()}
        forced = {threat.blocks[0] for threat in threats(game) if len(threat.blocks) == 1}
        assert found == forced or players == 3
        blocks += len(found & forced)
    assert blocks


def test_no_two_puzzles_share_most_of_their_table():
    first = SHIPPED[0]
    turned = Symmetry(2, True, "WBR", (3, -5)).game(first.game)
    tiles = turned.board.tiles
    (history := History()).add(first, None)
    for kept, is_shared in (len(tiles) // 2 + 1, True), (len(tiles) // 2, False):
        others = [Tile((q + 40 * n, r), face) for n, ((q, r), face) in enumerate(tiles[kept:], 1)]
        game = replace(turned, board=Board([*tiles[:kept], *others]))
        assert history.sameness(replace(first, game=game), None).table == is_shared
    tables = GameTables()
    for puzzle in SHIPPED:
        assert not tables.shares_most(puzzle)
        tables.add(puzzle)
