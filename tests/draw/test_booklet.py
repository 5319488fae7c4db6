"""Booklets, and what they share with books: panels, cut-outs, keys and worked solutions."""

import re
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from printed import PUZZLES, cell_widths, edition, said, tiles_in
from pypdf import PdfReader

from hexsolve import load, render
from hexsolve.draw.picture import art
from hexsolve.draw.picture.art import cell_centre
from hexsolve.draw.picture.panels import puzzle_panel, question
from hexsolve.draw.picture.scene import Box, Disc, Group, Shape, flattened, texts
from hexsolve.draw.picture.table import Diagram, holes
from hexsolve.draw.picture.worked import step_board, step_table
from hexsolve.draw.print import matter, rules_page
from hexsolve.draw.print.booklet import booklet, key
from hexsolve.draw.print.layout import GAP, SHAPES
from hexsolve.draw.print.paper import MM, paper_named
from hexsolve.draw.print.printers import ink_of
from hexsolve.draw.style import GREY_INKS, MONO_INKS, PAPER, Style
from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.grid import usual_grid
from hexsolve.game.hexes import neighbours
from hexsolve.game.labels import FULL_FACES, labels_for
from hexsolve.game.lessons import Frame, frames
from hexsolve.game.puzzles import Pack
from hexsolve.game.steps import Sketch
from hexsolve.game.tiles import BOX, Supply
from hexsolve.puzzles.kind import kind_of, view_of
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.solve import solve_within
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import speaking
from hexsolve.support.phrases import spoken

SMALL, FILL, _, DUEL = PUZZLES
FILL_IN_FRENCH = spoken(kind_of(FILL).title(), "fr")
WORDY = replace(DUEL, id="i" * 300, title="Un très long titre " * 20, note="mot " * 500)


def within(items, outer):
    return Box.around([*ink_of(items, {}).corners, *outer.corners]) == pytest.approx(outer, abs=0.5)


def titles(puzzles, **options):
    return [page.title for page in booklet(edition(puzzles, **options)).pages]


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_every_puzzle_keeps_to_its_own_part_of_the_page(per_page):
    box = Box(0, 0, 515, 690).split(*SHAPES[per_page], GAP)[0]
    for puzzle in [*PUZZLES, WORDY]:
        panel = puzzle_panel(puzzle, 1, box, Style(), 9)
        radius = min(panel.widest, 20)
        own = box._replace(height=panel.height(radius))
        assert within(panel.draw(own, Style(), radius), own)
    assert len(titles(PUZZLES, per_page=per_page, rules=False, tiles=False)) == -(-4 // per_page)


@pytest.mark.parametrize("paper", ["a4", "a5", "11x8.5", "4x6"])
def test_every_page_keeps_to_the_paper(paper):
    printed = edition(PUZZLES, "Titre " * 90, paper, solutions=True, author="Moi", test=True)
    with speaking("fr"):
        pages = booklet(printed).pages
    for page in pages:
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


def test_a_small_game_alone_on_its_page_needs_no_cut_outs_of_its_own():
    pages = titles([*load("starter-0.2").puzzles[:4], PUZZLES[2]], rules=False)
    assert pages.count("Tiles to cut out") == 1


def test_the_task_keeps_clear_of_the_goals_signs():
    bare = replace(SMALL, difficulty=None)
    head = puzzle_panel(bare, None, Box(0, 0, 400, 400), Style(ids=False), 10).head
    task = next(text for text in texts(head.items) if text.text.startswith("Lay"))
    assert task.at[1] - task.size >= ink_of(head.items[:1], {}).corners[1][1] - 1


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
    warnings = booklet(edition([puzzle] * 6, per_page=6)).warnings
    assert any("had to be shrunk" in warning for warning in warnings) == warned


@pytest.mark.parametrize(
    ("goal", "counts"),
    [
        (Goal("red", 7), "×7"),
        (Goal(None, 7), "×7"),
        (Goal.by_colours({"red": 1, "blue": 2}), "×1 ×2"),
    ],
)
def test_each_part_of_the_goal_has_its_sign(goal, counts):
    assert counts in said(booklet(edition([replace(SMALL, goal=goal)], rules=False)).pages[0])


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_labels_along_the_grid_lead_to_the_cells_that_the_key_names(puzzle):
    panel = puzzle_panel(puzzle, 1, Box(0, 0, 900, 900), Style(), 10)
    *_, table, axes = panel.draw(Box(0, 0, 900, 900), Style(), 20)
    printed = {text.text: text.at for text in axes.items}
    labels = labels_for(puzzle, view_of(puzzle))
    listed = re.findall(r"([A-Z]+)(\d+)\xa0([RWB]{3})", said(key(edition([puzzle]))[0]))
    assert {(labels.cell(r + c), FULL_FACES[face]) for r, c, face in listed} == {*puzzle.solution}
    for row, column, _ in listed:
        x, y = (table.scale * axis for axis in cell_centre(labels.cell(row + column)))
        assert printed[column][0] == pytest.approx(x) and printed[row][1] == pytest.approx(y, abs=4)


def test_labels_mean_what_they_did_when_they_were_first_printed():
    first = load("starter-0.2").puzzles[0]
    labels = labels_for(first, view_of(first))
    assert [labels.label(cell) for cell in [(0, 0), (0, 2)]] == ["B3", "D5"]
    far = replace(first, tray=Supply(5))
    labels = labels_for(far, view_of(far))
    assert [labels.label(cell) for cell in [(0, 0), (-4, 0), (1, -3)]] == ["C5", "C21", "M4"]
    assert all(labels.cell(labels.label(cell)) == cell for cell in labels.reach.cells)
    assert [labels.cell(name) for name in ("C6", "C0", "C99", "Z5")] == [None] * 4


def test_a_test_has_no_note_or_solution_and_room_for_a_name_and_answers(tmp_path):
    render(
        replace(SMALL, note="Look left"), tmp_path / "a.pdf", test=True, rules=False, tiles=False
    )
    [page] = PdfReader(tmp_path / "a.pdf").pages
    words = page.extract_text()
    assert "Answer:" in words and "Name:" in words
    assert "Look left" not in words and "Solution" not in words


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
def test_a_worked_solution_takes_a_page_at_most_and_keeps_its_key_step(kind):
    puzzle = next(puzzle for puzzle in load(kind) if puzzle.difficulty == "hard")
    steps = list(frames(solve_within(puzzle, Budget(), explain=True).steps))
    [page] = key(edition([puzzle], paper="6x9", worked=True, frames={1: steps}))
    shown = [step for step in steps if spoken(step.words, drawn=True) in said(page)]
    assert shown and all(step in shown for step in steps if step.key)
    assert within(page.items, Box(20, 20, 392, 608))
    picture = " ".join(ElementTree.fromstring(render(puzzle, worked=True)).itertext()).split()
    assert all(spoken(step.words, drawn=True).split()[-1] in picture for step in steps)


@pytest.mark.parametrize("inks", [MONO_INKS, GREY_INKS])
def test_without_colour_a_shaded_cell_is_hatched_even_around_a_tile(inks):
    tile = SMALL.solution[0]
    frame = Frame("1", "", Sketch(shaded=(tile.at,)), tile=tile)
    style = Style(mono=True, press=inks is GREY_INKS)
    drawn = step_board(SMALL, frame, step_table(SMALL, [frame]), Box(0, 0, 200, 200), style, 9)
    parts = {item.name: item for item in drawn.items if isinstance(item, Group)}
    assert any(len(shape.paths) > 8 for shape in parts[f"shade-{inks.name}"].items)
    assert dict(tiles_in(drawn.items))[tile.face] < 0.7


def test_the_grid_holds_the_solution_and_does_not_point_to_it():
    for puzzle in load("complete-0.2"):
        grid = question(puzzle).faint
        assert question(puzzle).extent.centre == pytest.approx(Diagram(puzzle.board).extent.centre)
        assert {tile.at for tile in puzzle.solution} <= set(grid)
    for puzzle in load("complete"):
        assert question(puzzle).faint == usual_grid(puzzle.board, puzzle.tray.total).cells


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
def test_a_letter_that_cannot_be_printed_is_refused(name, tmp_path):
    with pytest.raises(BadRequest, match=r"cannot print א \(U\+05D0\), 六 \(U\+516D\):"):
        render(SMALL, tmp_path / name, title="é 六 א")
    assert not list(tmp_path.iterdir())


def test_text_that_is_cut_short_gets_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="was cut short"):
        render(WORDY, tmp_path / "a.pdf")
    for name in ("starter", "starter-fr"):
        render(load(name), tmp_path / "a.pdf", warn=pytest.fail)


@pytest.mark.parametrize(
    ("stored", "language", "lang", "shown"),
    [
        ("Fill the outline", None, "fr", FILL_IN_FRENCH),
        ("Fill the outline", "fr", None, FILL_IN_FRENCH),
        (FILL_IN_FRENCH, "fr", "en", "Fill the outline"),
        ("Fill the outline, class 3", None, "fr", "Fill the outline, class 3"),
    ],
)
def test_only_a_generated_title_follows_the_language(stored, language, lang, shown):
    pack = Pack(PUZZLES[:2], stored, language=language)
    assert f"<title>{shown}</title>" in render(pack, lang=lang)
