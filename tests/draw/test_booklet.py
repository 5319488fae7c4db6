"""Booklets, and what they share with books: panels, cut-outs, keys and worked solutions."""

import shutil
import subprocess
from dataclasses import replace

import pytest
from printed import PUZZLES, cell_widths, edition, said, tiles_in

from hexsolve import load, render
from hexsolve.draw.picture import art
from hexsolve.draw.picture.art import cell_centre
from hexsolve.draw.picture.panels import question
from hexsolve.draw.picture.scene import Box, Disc, Shape, flattened, texts
from hexsolve.draw.picture.table import holes
from hexsolve.draw.print import matter, rules_page
from hexsolve.draw.print.booklet import booklet, key
from hexsolve.draw.print.grids import no_aside, puzzle_grid
from hexsolve.draw.print.paper import MM, paper_named
from hexsolve.draw.print.printers import ink_of
from hexsolve.draw.style import MONO_INKS, PAPER, Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import neighbours
from hexsolve.game.lessons import frames
from hexsolve.game.puzzles import Pack
from hexsolve.game.tiles import BOX, Supply
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.solve import solve
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import spoken

SMALL, FILL, _, DUEL = PUZZLES
WORDY = replace(DUEL, id="i" * 300, title="Un très long titre " * 20, note="mot " * 500)


def within(items, outer):
    return Box.around([*ink_of(items, {}).corners, *outer.corners]) == pytest.approx(outer, abs=0.5)


def titles(puzzles, **options):
    return [page.title for page in booklet(edition(puzzles, **options)).pages]


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_every_puzzle_keeps_to_its_own_part_of_the_page(per_page):
    style, numbered = Style("fr"), list(enumerate([*PUZZLES, WORDY], 1))
    grid = puzzle_grid(numbered, Box(0, 0, 515, 690), style, [per_page], 8)
    for panel, box in zip(grid.panels(style, no_aside), grid.boxes * 5, strict=False):
        assert panel.room.height > box.height / 5
        assert within(panel.draw(style, 99), box)
    assert len(titles(PUZZLES, per_page=per_page, rules=False, tiles=False)) == -(-4 // per_page)


@pytest.mark.parametrize("paper", ["a4", "a5", "11x8.5", "4x6"])
def test_every_page_keeps_to_the_paper(paper):
    printed = edition(PUZZLES, "Titre " * 90, paper, lang="fr", solutions=True, author="Moi")
    for page in booklet(printed).pages:
        assert within(page.items, Box(0, 0, *printed.paper).grown(-8 * MM, -8 * MM))


@pytest.mark.parametrize(
    ("name", "inches"),
    [("Letter", (8.5, 11)), ("6x9", (6, 9)), ("5,5 X 8.5in", (5.5, 8.5)), ("127×254mm", (5, 10))],
)
def test_paper_is_named_in_inches_or_millimetres(name, inches):
    assert [side / 72 for side in paper_named(name)] == pytest.approx(inches)


@pytest.mark.parametrize(
    ("name", "fault"),
    [("b5", "such as 6x9"), ("infxnan", "such as"), ("0x9", "from 3"), ("148x210", "148x210mm")],
)
def test_other_paper_is_refused(name, fault):
    with pytest.raises(BadRequest, match=fault):
        paper_named(name)


def test_cut_outs_match_the_cells_or_say_that_they_do_not():
    *pages, sheet = booklet(edition([SMALL, FILL], per_page=1, rules=False)).pages
    assert "They fit every puzzle" in said(sheet)
    assert [{cell} for page in pages for cell in cell_widths(page)] == [set(cell_widths(sheet))] * 2
    assert Supply.of(face for face, _ in tiles_in(sheet.items)) == BOX
    *_, sheet = booklet(edition([SMALL, DUEL], paper="a5")).pages
    assert "They fit puzzle 1, and do not fit the others" in said(sheet)
    *_, sheet = booklet(edition([DUEL], paper="a5")).pages
    assert "They do not fit" in said(sheet)


@pytest.mark.parametrize("count", [1, 2])
def test_cut_outs_have_a_leaf_to_themselves(count):
    pages = booklet(edition([SMALL, DUEL][:count], per_page=1, solutions=True)).pages
    sheets = [place for place, page in enumerate(pages) if page.title == "Tiles to cut out"]
    assert sheets
    assert all(place % 2 == 0 and "is blank" in said(pages[place + 1]) for place in sheets)


def test_a_large_puzzle_gets_more_room_and_small_ones_still_share():
    pages = titles([FILL] * 4 + [DUEL] + [FILL] * 3, rules=False, tiles=False)
    assert pages == ["Puzzles 1–4", "Puzzles 5–6", "Puzzles 7–8"]


def test_a_cell_that_is_asked_for_outranks_a_count():
    pages, warnings = booklet(edition([SMALL] * 4, per_page=4, cell=15, rules=False, tiles=False))
    assert min(cell for page in pages for cell in cell_widths(page)) >= 15
    assert warnings == ["cells of 15 mm leave no room for 4 puzzles on every page"]


@pytest.mark.parametrize(("puzzle", "warned"), [(DUEL, True), (SMALL, False)])
def test_a_layout_that_is_hard_to_read_gets_a_warning(puzzle, warned):
    warnings = booklet(edition([puzzle], per_page=6)).warnings
    assert any("hard to read" in warning for warning in warnings) == warned


@pytest.mark.parametrize("colour", ["red", None])
def test_the_goal_stands_beside_the_tray(colour):
    puzzle = replace(SMALL, goal=SMALL.goal._replace(colour=colour, hexagons=7))
    assert "×7" in said(booklet(edition([puzzle], rules=False)).pages[0])


def test_a_hole_in_an_outline_is_marked():
    ring = Fill(Board(), neighbours((0, 0)), Supply(6), ())
    assert holes(question(ring)) == [(0, 0)]
    assert holes(question(replace(ring, cells=ring.cells[1:]))) == []


def test_in_mono_the_heart_lies_on_a_clearing_in_the_stripes():
    *_, clearing, heart, _ = flattened([art.swatch("red", (0, 0), 1, MONO_INKS)])
    assert isinstance(clearing, Disc) and clearing.fill == PAPER and isinstance(heart, Shape)
    assert max(abs(complex(*point)) for point in heart.paths[0]) < clearing.radius * 0.8


def test_the_key_has_the_same_numbers_and_the_added_tiles():
    pages = key(edition(PUZZLES))
    words = [text.text for page in pages for text in texts(page.items)]
    assert [text for text in words if text.isdigit()] == ["1", "2", "3", "4"]
    drawn = [face for page in pages for face, _ in tiles_in(page.items)]
    assert drawn == [tile.face for p in PUZZLES for tile in (*p.board.tiles, *sorted(p.solution))]


@pytest.mark.parametrize("kind", ["complete", "fill", "block", "duel"])
def test_a_worked_solution_has_a_board_and_its_words_for_each_step(kind):
    puzzle = next(puzzle for puzzle in load(kind) if puzzle.difficulty == "hard")
    steps = list(frames(solve(puzzle, explain=True, solver="search").steps))
    pages = key(edition([puzzle], paper="6x9", lang="fr", frames={1: steps}))
    words = " ".join(map(said, pages))
    for step in steps:
        _, found, words = words.partition(spoken(step.words, "fr", drawn=True))
        assert found
        assert {each.letter for each in step.sketch.hexagons} - {""} <= set(_.split())
    assert all(within(page.items, Box(20, 20, 392, 608)) for page in pages)


def test_the_grid_holds_the_solution_and_does_not_point_to_it():
    for puzzle in load("complete"):
        given = Box.around(map(cell_centre, puzzle.board))
        solution = [Shape([art.hexagon(cell_centre(tile.at)) for tile in puzzle.solution])]
        for snug in (False, True):
            grid = question(puzzle, snug).extent
            assert grid.centre == pytest.approx(given.centre)
            assert within(solution, grid)


def test_the_worked_pictures_show_what_their_captions_say():
    pair = Board([rules_page.FIRST, rules_page.SECOND])
    assert not pair.mismatches(rules_page.SECOND) and not pair.mismatches(rules_page.THIRD)
    assert pair.completed_by(rules_page.THIRD) == [rules_page.RED_HEXAGON]
    assert "blue but" in str(Board([rules_page.FIRST]).mismatches(rules_page.CLASHING)[0])
    boards = Board(rules_page.NO_HEXAGON), matter.ROSETTE, matter.ROW
    assert [len(board.hexagons) for board in boards] == [0, 3, 0]
    assert not any(board.mismatches(tile) for board in boards for tile in board.tiles)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="there is no pdftotext to read a PDF")
def test_titles_in_any_european_script_and_markup_print_as_text(tmp_path):
    title, hostile = "Élève Ελλάδα Привет", '</script><b>&" (\\)'
    pack = Pack((replace(SMALL, id=hostile),), title.replace("É", "E\u0301"))
    render(pack, tmp_path / "a.pdf", warn=pytest.fail)
    text = subprocess.check_output(["pdftotext", "-enc", "UTF-8", tmp_path / "a.pdf", "-"]).decode()
    assert title in text
    assert hostile in text


@pytest.mark.parametrize("name", ["a.pdf", "a.png"])
def test_a_letter_that_cannot_be_printed_gets_a_warning(name, tmp_path):
    with pytest.warns(UserWarning, match=r"cannot print א \(U\+05D0\), 六 \(U\+516D\);"):
        render(SMALL, tmp_path / name, title="é 六 א")


def test_text_that_is_cut_short_gets_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="was cut short"):
        render(WORDY, tmp_path / "a.pdf")
    for name in ("starter", "starter-fr"):
        render(load(name), tmp_path / "a.pdf", warn=pytest.fail)


@pytest.mark.parametrize(
    ("stored", "language", "lang", "shown"),
    [
        ("Fill the outline", None, "fr", "Remplis la forme"),
        ("Fill the outline", "fr", None, "Remplis la forme"),
        ("Trouve la parade", "fr", "en", "Find the block"),
        ("Fill the outline, class 3", None, "fr", "Fill the outline, class 3"),
    ],
)
def test_only_a_generated_title_follows_the_language(stored, language, lang, shown):
    pack = Pack(PUZZLES[:2], stored, language=language)
    assert f"<title>{shown}</title>" in render(pack, lang=lang)
