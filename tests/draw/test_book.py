"""Books, read back from the file by another library than the one that wrote it."""

import math
import re
from dataclasses import replace

import pytest
from printed import PUZZLES, cell_widths, edition, said
from pypdf import PdfReader
from pypdf.generic import ContentStream

from hexsolve import load, render
from hexsolve.draw.picture.scene import Shape, Text
from hexsolve.draw.print.book import book
from hexsolve.draw.print.booklet import booklet
from hexsolve.draw.print.pdf import scenes_pdf
from hexsolve.draw.print.printers import broken_rules
from hexsolve.game.puzzles import DIFFICULTIES, Pack

SMALL, FILL, BLOCK, DUEL = PUZZLES
MIXED = Pack([SMALL] * 5 + [FILL] * 4 + [BLOCK] * 3, "A Book")


def marks(reader, stream, resources, scale=1.0, left=0.0):
    """Each width of line and size of text in points, and each point's distance from the left."""
    stack, width = [], 1
    for values, operator in ContentStream(stream, reader).operations:
        match operator.decode():
            case "q":
                stack.append((scale, left, width))
            case "Q":
                scale, left, width = stack.pop()
            case "cm":
                scale, left = scale * values[0], left + scale * values[4]
            case "w":
                width = values[0]
            case "S" | "B" | "B*":
                yield "line", width * scale
            case "Tf":
                size = values[1]
            case "Tj":
                yield "text", size * scale
            case "m" | "l":
                yield "x", left + scale * values[0]
            case "Tm" if values[3] < 0:
                yield "x", left + scale * values[4]
            case "rg" | "RG":
                yield "colour", 1
            case "Do":
                form = resources["/XObject"][values[0]].get_object()
                yield from marks(reader, form, form["/Resources"], scale, left=left)


@pytest.mark.parametrize(
    ("paper", "options"),
    [("6x9", {"mono": True}), ("a5", {"lang": "fr", "worked": True, "ids": False})],
)
def test_the_file_meets_the_printers_rules(tmp_path, paper, options):
    path, pack = tmp_path / "book.pdf", Pack([SMALL] * 2 + [FILL] * 2 + [BLOCK] * 7)
    render(pack, path, book=True, paper=paper, author="Zoé", warn=pytest.fail, **options)
    reader = PdfReader(path)
    assert len(reader.pages) >= 24 and len(reader.pages) % 2 == 0
    assert (reader.outline, reader.metadata.author) == ([], "Zoé")
    assert "Zoé" in reader.pages[0].extract_text()
    least = dict.fromkeys(("line", "text", "colour"), math.inf)
    for number, page in enumerate(reader.pages, 1):
        resources, width = page["/Resources"], page.mediabox.width
        assert "/Annots" not in page and "/ExtGState" not in resources
        assert all(
            "/FontFile2" in font["/FontDescriptor"]
            for font in map(resources["/Font"].__getitem__, resources["/Font"])
        )
        low, high = (45, width - 36) if number % 2 else (36, width - 45)
        for kind, value in marks(reader, page.get_contents(), resources):
            if kind == "x":
                assert low - 1 <= value <= high + 1, f"page {number}"
            else:
                least[kind] = min(least[kind], value)
    assert 0.75 <= least["line"] < 0.8 and 7 <= least["text"] < 8
    assert (least["colour"] == math.inf) == ("mono" in options)
    assert (SMALL.id in reader.pages[7].extract_text()) == ("ids" not in options)


def test_the_contents_and_the_solutions_name_the_right_pages():
    pages = dict(enumerate(book(edition(MIXED, paper="8.5x11", solutions=True)).printed.pages, 1))
    entries = re.findall(r"([A-Z][a-z ]+) (?:Puzzles \S+ · \w+ )? ?(\d+)", said(pages[3]))
    assert [title for title, _ in entries] == [
        "How to play",
        "Complete the hexagons",
        "Fill the outline",
        "Find the block",
        "Solutions",
        "Tiles to cut out",
    ]
    for title, number in entries:
        assert title in said(pages[int(number)])
        assert int(number) % 2 or title == "How to play"
    links = {"Solution on page": set(), "From page": set()}
    for number, page in pages.items():
        for words, found in links.items():
            pairs = re.findall(rf"(?:^| )(\d+) \D*?s\d+ {words} (\d+)", said(page))
            found |= {(int(n), number, int(other)) for n, other in pairs}
    forth, back = links.values()
    assert forth == {(n, there, here) for n, here, there in back}
    assert sorted(n for n, _, _ in forth) == list(range(1, len(MIXED) + 1))


def test_a_chapter_has_one_size_of_cell_which_its_cut_outs_share():
    puzzles = [replace(FILL, difficulty=grade) for grade in DIFFICULTIES for _ in range(3)]
    pages = book(
        edition([SMALL, *load("complete").puzzles[:4], *puzzles], paper="a4")
    ).printed.pages
    sizes = {}
    for number, page in enumerate(pages, 1):
        for words in ("Lay the", "Fill every", "Tiles to cut out For"):
            if words in said(page) and number > 5:
                sizes.setdefault(words, set()).update(cell_widths(page))
        if "For cells" in said(page):
            assert number % 2 and not pages[number].items
    complete, fill, cut = sizes.values()
    assert len(complete) == len(fill) == 1 and complete | fill == cut and min(cut) >= 12


def test_a_puzzle_too_wide_for_its_page_is_shrunk_with_a_warning():
    [warning] = book(edition([BLOCK, DUEL], paper="6x9")).printed.warnings
    assert "puzzle 2 are under 12 mm wide" in warning


def test_mixed_grades_are_gathered_into_rising_chapters_with_a_warning():
    puzzles = [replace(FILL, difficulty=grade) for grade in ("hard", "easy", "hard")]
    pages, [warning] = book(edition(puzzles)).printed
    assert re.search("Easy Puzzle 2 .* Hard Puzzles 1, 3", said(pages[2]))
    assert "--sort difficulty" in warning


def test_a_thick_book_gets_a_wider_gutter():
    def inside(count):
        options = {"per_page": 1, "rules": False, "tiles": False}
        return book(edition([FILL] * count, paper="6x9", **options)).printed.pages[0].items[0].at[0]

    assert (inside(145), inside(146)) == (45, 54)


def test_each_rule_that_is_missed_is_named():
    pages = booklet(edition([SMALL], paper="11x8.5")).pages
    stray = [Text((1, 50), "x", 6, "#000000"), Shape([[(99, 99), (99, 100)]], None, "#000000", 0.5)]
    pages[1] = pages[1]._replace(items=stray)
    pdf = scenes_pdf(pages, "", "en")
    rules = "\n".join(broken_rules(pages, pdf))
    for rule in (
        "at least 24 pages",
        "11 by 8.5",
        "margins.* page 2",
        "7 pt.* page 2",
        "0.75 pt",
        "bookmarks",
    ):
        assert re.search(rule, rules)
    assert "fonts" not in rules
    assert "fonts" in "".join(broken_rules(pages, pdf.replace(b"/FontFile2", b"/Nothing")))
    assert "at most 828" in "".join(broken_rules(pages[1:2] * 830, pdf))


def test_a_key_takes_the_solutions_out_of_a_book_and_refers_to_its_pages(tmp_path):
    told = []
    render(
        MIXED.puzzles[:2], tmp_path / "a.pdf", book=True, key=tmp_path / "k.pdf", warn=told.append
    )
    assert "Solution" not in "".join(p.extract_text() for p in PdfReader(tmp_path / "a.pdf").pages)
    assert "From page 6" in PdfReader(tmp_path / "k.pdf").pages[0].extract_text()
    assert len(told) == 1 and "at least 24 pages" in told[0]


def test_the_same_pack_and_options_give_the_same_bytes(tmp_path):
    for name, options in zip("abc", [{}, {"mono": True, "lang": "fr"}, {}], strict=True):
        render(PUZZLES, tmp_path / f"{name}.pdf", book=True, warn=len, **options)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "c.pdf").read_bytes()
