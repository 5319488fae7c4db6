import re
from dataclasses import replace

import pytest

from hexsolve.game.board import Board
from hexsolve.game.lessons import frames, lessons
from hexsolve.game.tiles import Hexagon, Supply, Tile
from hexsolve.puzzles.check import check
from hexsolve.puzzles.hint import hint
from hexsolve.puzzles.kind import GENERATED_KINDS, kind_of
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.budget import Budget
from hexsolve.support.errors import UnmetRequest
from hexsolve.support.phrases import spoken

STARTER = load_pack("starter")
ROW = Fill(Board(), tuple((q, 0) for q in range(12)), Supply(6, 6), ())


@pytest.mark.parametrize("puzzle", [*STARTER, ROW], ids=lambda puzzle: puzzle.id)
def test_following_the_hints_solves_the_puzzle(puzzle):
    laid = []
    while (given := hint(puzzle, laid)).tile:
        assert not given.mistake
        assert given.tile.face in given.message
        laid.append(given.tile)
    assert check(puzzle, laid)
    assert given.message == "The puzzle is solved."


@pytest.mark.parametrize("puzzle", STARTER.puzzles, ids=lambda puzzle: puzzle.id)
def test_the_first_wrong_tile_is_named(puzzle):
    *right, last = puzzle.solution
    wrong = Tile(last.at, last.face[1:] + last.face[0] if len(set(last.face)) > 1 else "RRWWBB")
    given = hint(puzzle, [*right, wrong, ((50, 50), "RRWWBB")])
    assert (given.tile, given.mistake) == (wrong, True)


def test_a_tile_that_matches_but_leads_nowhere_is_a_mistake():
    puzzle = STARTER.find("s11")
    tiles = [Tile(cell, face) for cell in puzzle.cells for face in puzzle.board.fits(cell)]
    held = [tile for tile in tiles if puzzle.tray.holds(tile.face)]
    hints = [hint(puzzle, [tile]) for tile in held]
    assert [given.mistake for given in hints] == [tile not in puzzle.solution for tile in held]
    assert any("cannot be finished" in given.message for given in hints)
    assert any("marked hexagon" in given.message for given in hints)


def test_any_good_start_on_a_loose_puzzle_is_accepted():
    assert not hint(ROW, [((5, 0), "BBWWRR"), ((0, 0), "WBBRRW")]).mistake


def test_there_is_no_hint_without_a_solution_or_without_time():
    corner = ((0, 0), (0, 1), (1, 0))
    marks = (Hexagon("red", corner), Hexagon("blue", corner))
    with pytest.raises(UnmetRequest, match="no solution"):
        hint(replace(ROW, cells=corner, tray=Supply(3), marks=marks))
    with pytest.raises(UnmetRequest, match="in time"):
        hint(ROW, time_limit=0)


SAMPLE = [puzzle for kind in GENERATED_KINDS for puzzle in load_pack(kind).puzzles[::-11]]
CODE = re.compile(r"-?\d,-?\d|\b[RWB]{3,6}\b")


@pytest.mark.parametrize("puzzle", SAMPLE[::2], ids=lambda puzzle: puzzle.id)
def test_only_the_last_stage_gives_the_tile(puzzle):
    look, reason, answer = (hint(puzzle, stage=stage) for stage in (1, 2, 3))
    assert (look.tile, reason.tile, answer.tile) == (None, None, hint(puzzle).tile)
    assert look.sketch.shaded or look.sketch.hexagons
    assert answer.tile.face not in look.message
    assert str(answer.tile) not in reason.message
    assert str(answer.tile) in answer.message


def test_a_mistake_comes_in_stages_too():
    puzzle, wrong = STARTER.find("s1"), Tile((50, 50), "RRRRRR")
    told = [hint(puzzle, [wrong], stage=stage, lang="fr") for stage in (1, 2, 3)]
    assert [(each.mistake, each.tile) for each in told] == [(True, None)] * 2 + [(True, wrong)]
    assert ["aucune tuile unie rouge" in each.message for each in told] == [False, True, True]


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_beside_a_drawing_the_words_need_no_code_in_either_language(puzzle):
    steps = kind_of(puzzle).solver.explain(puzzle, puzzle.solution, (), Budget())
    taught = list(lessons(steps))
    assert sorted(lesson.tile for lesson in taught) == sorted(puzzle.solution)
    for frame in [*frames(steps), *(each for one in taught for each in (one.look, *one.reasons))]:
        english, french = (spoken(frame.words, lang, drawn=True) for lang in ("en", "fr"))
        assert not CODE.search(english + french)
        assert not {"the", "and", "or", "tile", "cell", "red", "blue"} & set(french.split())
        assert len(english.split()) <= (70 if puzzle.kind == "duel" else 50)  # it adds a reason
        assert ("shaded" in english) <= bool(frame.sketch.shaded)
        assert all(int(n) <= len(frame.sketch.numbered) for n in re.findall(r"cell (\d)", english))
    for lesson in taught:
        assert not any(frame.tile for frame in (lesson.look, *lesson.reasons))
