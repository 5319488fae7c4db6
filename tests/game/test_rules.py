from random import Random

import pytest
from minimax import perft
from positions import any_symmetry

from hexsolve import BadRequest, Game, IllegalMove, Tile, load
from hexsolve.analysis.greedy import casual_game, casual_position
from hexsolve.game.board import Board
from hexsolve.game.hexes import as_corner, corner_at, corner_numbers, neighbours, pieces
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import FACES, Hexagon, Supply

FIRST = Tile((0, 0), "RRWWBB")
RED_HEXAGON = [FIRST, Tile((1, -1), "BBRRWW"), Tile((1, 0), "WWBBRR")]


def flower(solid):
    """A solid at the origin with all six neighbours."""
    tiles = [Tile((0, 0), solid * 6)]
    for cell in neighbours((0, 0)):
        tiles.append(Tile(cell, Board(tiles).fits(cell)[0]))
    return tiles


def test_move_counts_from_the_empty_table():
    assert [perft(Game.new(), depth) for depth in range(1, 6)] == [12, 120, 1740, 16200, 230076]


def test_there_are_fifteen_faces():
    assert len(set(FACES)) == 15


@pytest.mark.parametrize("k", range(6))
def test_a_corner_is_the_same_from_each_of_its_cells(k):
    corner = corner_at((2, -3), k)
    assert {corner_at(*pair) for pair in zip(corner, corner_numbers(corner), strict=True)} == {
        corner
    }
    assert as_corner(reversed(corner)) == corner


def test_three_cells_in_a_row_are_no_corner():
    assert as_corner([(0, 0), (1, 0), (2, 0)]) is None


def test_pieces():
    assert pieces([(0, 0), (5, 5), (1, 0)]) == [[(0, 0), (1, 0)], [(5, 5)]]


def test_three_tiles_that_cover_a_corner_make_a_hexagon():
    assert Board(RED_HEXAGON).hexagons == (Hexagon("red", ((0, 0), (1, -1), (1, 0))),)
    assert Board(RED_HEXAGON[:2]).hexagons == ()


def test_a_surrounded_solid_is_worth_four_points():
    game = Game(("red", "blue"), (Supply(), Supply()), Board(flower("R")))
    assert (game.score("red"), game.score("red").points) == ((3, 1), 4)
    assert Board(flower("R")[:-1]).bonus("red") == 0


@pytest.mark.parametrize(
    ("red", "blue", "winners", "by_points"),
    [
        ((3, 1), (3, 0), ("red",), ("red",)),
        ((3, 1), (4, 0), ("blue",), ("red", "blue")),
        ((3, 1), (3, 1), ("red", "blue"), ("red", "blue")),
        ((0, 0), (0, 0), ("red", "blue"), ("red", "blue")),
    ],
)
def test_winners(red, blue, winners, by_points):
    tiles = []
    for row, (letters, (hexagons, bonus)) in enumerate([("RWB", red), ("BWR", blue)]):
        groups = [flower("R")] if bonus else [RED_HEXAGON] * hexagons
        for column, group in enumerate(groups):
            moved = Symmetry(letters=letters, shift=(5 * column, 5 * row))
            tiles += map(moved.tile, group)
    game = Game(("red", "blue"), (Supply(), Supply()), Board(tiles))
    assert (game.winners(), game.winners(by_points=True)) == (winners, by_points)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (((0, 0), "RRWWBB"), "already a tile"),
        (((3, 0), "RRWWBB"), "touches no tile"),
        (((-1, 0), "RRWWBB"), r"its east side is red but the tile at \[0,0\] is blue there"),
        (((1, 0), "WWBBRR"), "none of its touching sides is blue"),
        (((1, 0), "RRRRRR"), "blue holds no red solid"),
        (((-1, 0), "RWBRWB"), "not the face of any tile"),
        ("pass", "may not pass"),
    ],
)
def test_an_illegal_move_is_told_its_rule(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        Game.new().play(FIRST).play(move)


def test_the_first_tile_is_multicolour_and_may_lie_anywhere():
    assert Game.new().play(((7, -3), "RRWWBB")).to_move == "blue"
    with pytest.raises(IllegalMove, match="must be multicolour"):
        Game.new().play(((0, 0), "RRRRRR"))


def test_a_forced_pass_may_be_played_or_left_out():
    game = Game(("blue", "red"), (Supply(), Supply(1)), Board([FIRST]))
    move = game.legal_moves()[0]
    assert (game.passing, game.to_move) == (("blue",), "red")
    assert game.play(move).moves == game.play("pass").play(move).moves == ("pass", move)
    assert game.play(move).over


@pytest.mark.parametrize("players", [("red",), ("red", "red"), ("red", "green")])
def test_a_game_needs_two_or_three_colours(players):
    with pytest.raises(BadRequest):
        Game.new(*players)


def test_playing_leaves_the_old_game_as_it_was():
    game = Game.new()
    game.play(FIRST)
    assert game == Game.new()
    assert hash(game) == hash(Game.new())


@pytest.mark.parametrize("players", [2, 3])
def test_a_record_replays(players):
    positions = list(casual_game(Random(5), players))
    end = positions[-1]
    assert end.over
    assert load(end.to_json()) == end
    assert end.at(17) == positions[17]
    assert dict(end.board.frontier) == dict(Board(end.board.tiles).frontier)


@pytest.mark.parametrize("seed", range(6))
def test_legal_moves_follow_a_symmetry(seed):
    game, symmetry = casual_position(Random(seed), 25, 2 + seed % 2), any_symmetry(seed)
    assert set(symmetry.game(game).legal_moves()) == set(map(symmetry.tile, game.legal_moves()))
