import shutil
import subprocess
from dataclasses import replace

import pytest

from hexsolve.draw.picture.art import cell_centre
from hexsolve.draw.picture.panels import puzzle_panel, question
from hexsolve.draw.picture.scene import Box, Disc, Group, Shape, flattened, texts
from hexsolve.draw.picture.table import holes
from hexsolve.draw.picture.typeset import width_of
from hexsolve.draw.print import rules_page
from hexsolve.draw.print.booklet import GUTTER, LAYOUTS, MARGIN, PAPERS, Booklet
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import neighbours
from hexsolve.game.puzzles import Pack
from hexsolve.game.tiles import BOX, FACES, Supply
from hexsolve.publish.render import render
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.language import LANGUAGES

PUZZLES = [load_pack(kind).puzzles[end] for kind in GENERATED_KINDS for end in (0, -1)]
WORDY = replace(PUZZLES[-1], id="i" * 300, title="Un très long titre " * 20, note="mot " * 500)


def booklet(puzzles=PUZZLES, title="Title", paper="a4", **style):
    return Booklet(list(enumerate(puzzles, 1)), title, Style(**style), paper)


def extent(items):
    points = []
    for item in flattened(items):
        if isinstance(item, Shape):
            points += [point for path in item.paths for point in path]
        elif isinstance(item, Disc):
            points += Box(*item.centre, 0, 0).grown(item.radius, item.radius).corners
        else:
            width = width_of(item.text, item.size, item.bold)
            left = item.at[0] - width * {"start": 0, "middle": 0.5, "end": 1}[item.anchor]
            points += [(left, item.at[1] - item.size * 0.75), (left + width, item.at[1])]
    return Box.around(points)


def within(inner, outer):
    return Box.around(inner.corners + outer.corners) == pytest.approx(outer, abs=0.5)


def tiles_in(items, scale=1):
    """The face and radius of each tile drawn."""
    for item in items:
        if isinstance(item, Group) and (item.name or "")[:6] in FACES:
            yield item.name[:6], round(scale * item.scale, 6)
        elif isinstance(item, Group):
            yield from tiles_in(item.items, scale * item.scale)


@pytest.mark.parametrize("per_page", LAYOUTS)
@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "fr")])
def test_every_puzzle_keeps_to_its_own_part_of_the_page(per_page, paper, lang):
    book = booklet([*PUZZLES, WORDY], paper=paper, lang=lang)
    columns, rows, size = LAYOUTS[per_page]
    box = book._body.split(columns, rows, GUTTER)[0]
    for number, puzzle in book.puzzles:
        panel = puzzle_panel(puzzle, number, box, book.style, size)
        assert panel.room.height > box.height / 5
        assert within(extent(panel.draw(book.style, 99)), box)
    pages = book.pages(per_page, rules=False, tiles=False, solutions=False)
    assert len(pages) == -(-len(book.puzzles) // per_page)


@pytest.mark.parametrize("paper", PAPERS)
def test_rules_cut_outs_and_solutions_keep_to_the_margins(paper):
    for puzzles in (PUZZLES, PUZZLES[:1]):
        book = booklet(puzzles, "Titre " * 90, paper, lang="fr")
        for page in book.pages(6, rules=True, tiles=True, solutions=True):
            assert within(extent(page.items), Box(0, 0, *PAPERS[paper]).grown(-MARGIN, -MARGIN))
            assert within(extent(page.items[:-2]), book._body), "it runs into the footer"


@pytest.mark.parametrize("puzzles", [PUZZLES[:4], PUZZLES[4:]])
def test_cut_outs_are_a_whole_box_at_the_size_of_the_one_a_page_puzzles(puzzles):
    *puzzle_pages, sheet = booklet(puzzles).pages(1, rules=False, tiles=True, solutions=False)
    faces, radii = zip(*tiles_in(sheet.items), strict=True)
    copies = max(1, len(faces) // BOX.total)
    assert Supply.of(faces) == tuple(count * copies for count in BOX)
    assert {round(page.items[-3].scale, 6) for page in puzzle_pages} == set(radii)
    assert sheet.items[-3] in [page.items[-3] for page in booklet().pages(1, False, True, False)]


def test_a_large_puzzle_gets_a_page_and_small_ones_still_share():
    small, large = PUZZLES[0], PUZZLES[-1]
    pages = booklet([small] * 4 + [large]).pages(None, rules=False, tiles=False, solutions=False)
    assert [page.title for page in pages] == ["Puzzles 1–4", "Puzzles 5"]


def test_the_last_puzzles_fill_their_page_unless_a_number_is_given():
    book = booklet([PUZZLES[0]] * 6)

    def height(per_page):
        last = book.pages(per_page, rules=False, tiles=False, solutions=False)[-1]
        assert last.title == "Puzzles 5–6"
        return extent(last.items[:-2]).height / book._body.height

    assert height(None) > 0.9
    assert height(4) < 0.5


@pytest.mark.parametrize("colour", ["red", None])
def test_the_goal_stands_beside_the_tray(colour):
    puzzle = replace(PUZZLES[0], goal=PUZZLES[0].goal._replace(colour=colour, hexagons=7))
    [page] = booklet([puzzle]).pages(1, rules=False, tiles=False, solutions=False)
    assert "×7" in [text.text for text in texts(page.items)]


def test_a_hole_in_an_outline_is_marked():
    ring = Fill(Board(), neighbours((0, 0)), Supply(6), ())
    assert holes(question(ring)) == [(0, 0)]
    assert holes(question(replace(ring, cells=ring.cells[1:]))) == []


def test_the_key_has_the_same_numbers_and_the_added_tiles():
    said = [text.text for page in booklet().key() for text in texts(page.items)]
    assert [text for text in said if text.isdigit()] == [str(n + 1) for n in range(len(PUZZLES))]
    drawn = [face for page in booklet().key() for face, _ in tiles_in(page.items)]
    tiles = [tile for p in PUZZLES for tile in (*p.board.tiles, *sorted(p.solution))]
    assert drawn == [tile.face for tile in tiles]


def test_the_grid_holds_the_solution_and_does_not_point_to_it():
    for puzzle in load_pack("complete"):
        grid, given = question(puzzle).extent, Box.around(map(cell_centre, puzzle.board))
        assert grid.centre == pytest.approx(given.centre)
        assert within(
            Box.around(cell_centre(tile.at) for tile in puzzle.solution), grid.grown(-0.8, -1)
        )


def test_the_worked_pictures_show_what_their_captions_say():
    pair = Board([rules_page.FIRST, rules_page.SECOND])
    assert not pair.mismatches(rules_page.SECOND) and not pair.mismatches(rules_page.THIRD)
    assert pair.completed_by(rules_page.THIRD) == [rules_page.RED_HEXAGON]
    assert "blue but" in str(Board([rules_page.FIRST]).mismatches(rules_page.CLASHING)[0])
    trio = Board(rules_page.NO_HEXAGON)
    assert not trio.hexagons and not any(map(trio.mismatches, trio.tiles))


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="there is no pdftotext to read a PDF")
def test_titles_in_any_european_script_and_markup_print_as_text(tmp_path):
    title, hostile = "Élève Ελλάδα Привет", '</script><b>&" (\\)'
    pack = Pack((replace(PUZZLES[0], id=hostile),), title.replace("É", "E\u0301"))
    render(pack, tmp_path / "a.pdf", warn=pytest.fail)
    text = subprocess.check_output(["pdftotext", "-enc", "UTF-8", tmp_path / "a.pdf", "-"]).decode()
    assert title in text
    assert hostile in text


@pytest.mark.parametrize("name", ["a.pdf", "a.png"])
def test_a_letter_that_cannot_be_printed_gets_a_warning(name, tmp_path):
    with pytest.warns(UserWarning, match=r"cannot print א \(U\+05D0\), 六 \(U\+516D\);"):
        render(PUZZLES[0], tmp_path / name, title="é 六 א")


def test_text_that_is_cut_short_gets_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="was cut short"):
        render(WORDY, tmp_path / "a.pdf")
    for lang in LANGUAGES:
        told = []
        render(load_pack("starter"), tmp_path / "a.pdf", per_page=6, lang=lang, warn=told.append)
        assert [warning for warning in told if "hard to read" not in warning] == []


def test_the_same_pack_gives_the_same_bytes(tmp_path):
    for name in "ab":
        render(PUZZLES, tmp_path / f"{name}.pdf", solutions=True)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


@pytest.mark.parametrize(("kind", "warned"), [("duel", True), ("complete", False)])
def test_a_layout_that_is_hard_to_read_gets_a_warning(tmp_path, kind, warned):
    warnings = []
    render(load_pack(kind).puzzles[0], tmp_path / "six.pdf", per_page=6, warn=warnings.append)
    assert any("hard to read" in warning for warning in warnings) == warned


@pytest.mark.parametrize(
    ("stored", "lang", "shown"),
    [
        ("Fill the outline", "fr", "Remplis la forme"),
        ("Trouve la parade", "en", "Find the block"),
        ("Fill the outline, class 3", "fr", "Fill the outline, class 3"),
    ],
)
def test_only_a_generated_title_follows_the_language(stored, lang, shown, tmp_path):
    render(Pack(tuple(PUZZLES[:2]), stored), tmp_path / "a.html", lang=lang, hints=False)
    assert f"<title>{shown}</title>" in (tmp_path / "a.html").read_text(encoding="utf-8")
