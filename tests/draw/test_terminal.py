import re
from dataclasses import replace

from samples import ROOT

from hexsolve import Game, Tile, load
from hexsolve.draw.text.terminal import draw_board, draw_game
from hexsolve.game.board import Board

HEXAGON = Board([Tile((0, 0), "RRWWBB"), Tile((1, -1), "BBRRWW"), Tile((1, 0), "WWBBRR")])


def test_a_hexagon():
    assert draw_board(HEXAGON, frontier=False).splitlines() == [
        r"     /W   B\ "[:-1],
        r"    |W 1,-1B|",
        r"     \R   R/",
        r" /B   R\*/R   W\ "[:-1],
        r"|B 0,0 R|R 1,0 W|",
        r" \W   W/ \B   B/",
    ]


def test_colour_only_adds_to_the_letters():
    coloured = draw_board(HEXAGON, colour=True)
    assert coloured != re.sub(r"\x1b\[[\d;]*m", "", coloured) == draw_board(HEXAGON)


def test_a_wide_table_fits_a_narrow_terminal_and_loses_no_tile():
    board = load(ROOT / "examples" / "finished.json").board
    text = draw_board(board, width=30)
    assert max(map(len, text.splitlines())) <= 30
    assert sum(map(text.count, "RWB")) == 6 * len(board)


def test_far_apart_cells_stay_a_small_picture():
    assert len(draw_board(HEXAGON, outline=[(900_000, 0), (0, 900_000)], frontier=False)) < 5000


def test_a_title_cannot_steer_the_terminal():
    assert "\x1b" not in draw_game(replace(Game.new(), title="a\x1b[2Jb"))


def test_a_low_picture_shares_the_lines_whose_letters_are_the_same():
    assert draw_board(HEXAGON, frontier=False, low=True).splitlines() == [
        r"     /W   B\ "[:-1],
        r"    |W 1,-1B|",
        r" /B  \R\*/R/  W\ "[:-1],
        r"|B 0,0 R|R 1,0 W|",
        r" \W   W/ \B   B/",
    ]
