"""Books, read back from the file by another library than the one that wrote it."""

import math
import re
from dataclasses import replace
from io import BytesIO
from itertools import chain

import pytest
from PIL import Image
from printed import PUZZLES, bound, cell_widths, edition, said
from pypdf import PdfReader
from pypdf.generic import ContentStream

from hexsolve import BadRequest, load, render
from hexsolve.draw.picture.panels import written_answer
from hexsolve.draw.picture.png import scene_png
from hexsolve.draw.picture.scene import Box, Scene, Text, flattened, texts
from hexsolve.draw.print.book import Volume
from hexsolve.draw.print.cover import cover
from hexsolve.draw.print.isbn import bars, checked_isbn
from hexsolve.draw.print.paper import paper_named
from hexsolve.draw.print.printers import broken_rules, printer_for
from hexsolve.game.puzzles import DIFFICULTIES, Pack
from hexsolve.puzzles.kind import kind_of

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


def pages_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.mark.parametrize(
    ("paper", "options", "fewest"),
    [("6x9", {"mono": True}, 24), ("a5", {"lang": "fr", "worked": True, "printer": "lulu"}, 32)],
)
def test_the_file_meets_the_printers_rules(tmp_path, paper, options, fewest):
    path, pack = tmp_path / "book.pdf", Pack([SMALL] * 2 + [FILL] * 2 + [BLOCK])
    render(pack, path, book=True, paper=paper, author="Zoé", warn=len, **options)
    reader = PdfReader(path)
    assert len(reader.pages) >= fewest and len(reader.pages) % 2 == 0
    assert (reader.outline, reader.metadata.author) == ([], "Zoé")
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


@pytest.fixture(scope="module")
def volume(tmp_path_factory):
    """A book of 100 with all its parts, and the text of each page."""
    folder = tmp_path_factory.mktemp("book")
    (folder / "words.txt").write_text("Once upon\na time.\n\nLà-bas.", encoding="cp1252")
    shipped = load("complete").puzzles
    pack = Pack([shipped[n * len(shipped) // 100] for n in range(100)], "A Hundred")
    options = {"author": "Zoé", "isbn": "ISBN 0-306-40615-2", "foreword": folder / "words.txt"}
    options |= {"book": True, "paper": "6x9", "worked": True, "cover": folder / "cover.pdf"}
    files = []
    with pytest.MonkeyPatch.context() as patch:  # reading so many pages back takes too long
        patch.setattr(
            "hexsolve.publish.puzzles.pdf_file", lambda pages, *_: files.append(pages) or b""
        )
        render(pack, folder / "book.pdf", warn=pytest.fail, **options)
    interior, [wrap] = files
    return pack, list(map(said, interior)), wrap, interior


def test_a_hundred_worked_puzzles_take_200_pages_at_most_with_full_cells(volume):
    _, pages, *_ = volume
    assert len(pages) <= 200
    assert min(map(int, re.findall(r"For cells (\d+) mm", " ".join(pages)))) >= 12
    assert sum(page.count("Solution on page") == 2 for page in pages) >= 45
    assert "actual size" not in " ".join(pages)


def test_worked_solutions_fill_their_pages(volume):
    def depth(page):
        *words, _, folio = (item for item in flattened(page.items) if isinstance(item, Text))
        return max(text.at[1] for text in words) / folio.at[1]

    depths = [depth(page) for page in volume[3] if "From page" in said(page)]
    assert sum(depth < 0.7 for depth in depths) <= len(depths) / 10


def test_the_contents_name_every_part_on_its_page(volume):
    _, pages, *_ = volume
    entries = re.findall(r"([A-Z][A-Za-z ]+?) (?:Puzzles \S+ )?(\d+)\b", pages[2][8:])
    assert [title for title, _ in entries] == [
        *("Foreword", "How to play", "A worked puzzle", "Easy", "Medium", "Hard", "Expert"),
        *("Hints", "Solutions", "Tiles to cut out"),
    ]
    assert all(title in pages[int(number) - 1] for title, number in entries)
    assert all(int(number) % 2 for _, number in entries[3:])
    assert "© Zoé" in pages[1] and "ISBN 978-0-306-40615-7" in pages[1]
    assert "Once upon a time. Là-bas." in pages[4]


def test_chapters_open_with_their_ideas_and_every_puzzle_has_a_hint(volume):
    pack, pages, *_ = volume
    ideas, text = kind_of(pack.puzzles[0]).ideas(), " ".join(pages)
    hints = text[text.index("Stuck?") :]
    for number, puzzle in enumerate(pack, 1):
        chapter = text[text.index(f"CHAPTER {DIFFICULTIES.index(puzzle.difficulty) + 1}") :]
        assert ideas[puzzle.idea].about in chapter[: chapter.index("Solution on page")]
        assert f" {number} {ideas[puzzle.idea].hint}" in hints


def test_the_cover_is_sized_from_the_interior(volume):
    _, pages, wrap, _ = volume
    inches = [wrap.width / 72, wrap.height / 72]
    assert inches == pytest.approx([12.25 + 0.002252 * len(pages), 9.25], abs=0.001)
    assert said(wrap).count("A Hundred") == 2, "on the front and on the spine"


@pytest.mark.parametrize(("printer", "spine", "margin"), [("kdp", 0.135, 18), ("lulu", 0.195, 36)])
def test_a_thin_spine_is_bare_and_only_lulu_needs_a_barcode_drawn(printer, spine, margin):
    plain = edition(PUZZLES, "Thin", "6x9")
    rules = printer_for(printer, plain.paper, mono=True)
    scene = cover(plain, Volume(rules, isbn="9780306406157"), 60)
    assert scene.width / 72 == pytest.approx(12.25 + spine, abs=0.001)
    assert not any(text.downwards for text in texts(scene.items))
    image = Image.open(BytesIO(scene_png(scene))).convert("L")
    scale, right, bottom = image.width / scene.width, 441 - margin, 657 - margin
    place = image.crop(
        [round(side * scale) for side in (right - 144, bottom - 86.4, right, bottom)]
    )
    assert (place.getextrema()[0] == 255) == (printer == "kdp")


def test_the_bars_spell_the_isbn():
    modules = [0] * 95
    for path in bars("978-0-306-40615-7", Box(0, 0, 95, 1)).paths:
        for place in range(round(path[0][0]), round(path[1][0])):
            modules[place] = 1
    code = "".join(map(str, modules))
    assert (code[:3], code[45:50], code[-3:]) == ("101", "01010", "101")
    assert (code[3:10], code[-10:-3]) == ("0111011", "1000100"), "a 7 at each end"


@pytest.mark.parametrize("typed", ["978-0-306-40615-8", "0-306-40615-3", "12345", "٩٧٨٠٣٠٦٤٠٦١٥٧"])
def test_a_mistyped_isbn_is_refused(typed):
    with pytest.raises(BadRequest, match="is not an ISBN"):
        checked_isbn(typed)


def test_puzzles_and_solutions_name_each_others_pages():
    pack = [replace(puzzle, id=f"p{n}") for n, puzzle in enumerate(MIXED, 1)]
    pages = dict(enumerate(map(said, bound(pack, "8.5x11", solutions=True).pages), 1))
    for puzzle in pack:
        [(here, there)] = [
            (number, int(found[1]))
            for number, page in pages.items()
            if (found := re.search(rf"\b{puzzle.id}\W+Solution on page (\d+)", page))
        ]
        assert f"{puzzle.id} From page {here}" in pages[there]


def test_a_chapter_has_one_size_of_cell_which_its_cut_outs_share():
    pages = bound([SMALL] * 3 + [FILL] * 5, "a4").pages
    sizes = {}
    for page in pages:
        for words in ("Lay the", "Fill every", "Tiles to cut out For"):
            if words in said(page) and "CHAPTER" not in said(page) and "How to" not in said(page):
                sizes.setdefault(words, set()).update(cell_widths(page))
    complete, fill, cut = sizes.values()
    assert len(complete) == len(fill) == 1 and complete | fill == cut and min(cut) >= 12
    for number, page in enumerate(pages, 1):
        assert "For cells" not in said(page) or (number % 2 and not pages[number].items)


@pytest.mark.parametrize(("paper", "printer"), [("5x8", "kdp"), ("4.25x6.875", "lulu")])
def test_three_full_hands_are_legible_in_a_small_book(paper, printer):
    puzzle = max(load("block-0.2"), key=lambda each: sum(map(bool, chain(*each.game.hands))))
    assert len(puzzle.game.players) == 3
    assert any("Red" in said(page) for page in bound([puzzle], paper, printer, rules=False).pages)


def test_a_puzzle_too_wide_for_its_page_is_shrunk_with_a_warning():
    assert "cells of puzzle 2 had to be shrunk" in bound([BLOCK, DUEL]).warnings[0]


def test_mixed_grades_are_gathered_into_rising_chapters_with_a_warning():
    pages, warnings = bound([replace(FILL, difficulty=grade) for grade in ("hard", "easy", "hard")])
    assert re.search("Easy Puzzle 2 .* Hard Puzzles 1, 3", said(pages[2]))
    assert "--sort difficulty" in warnings[0]


@pytest.mark.parametrize(("printer", "insides"), [("kdp", (45, 54)), ("lulu", (45, 72))])
def test_a_thick_book_gets_a_wider_gutter(printer, insides):
    options = {"per_page": 1, "rules": False, "tiles": False}
    books = [bound([FILL] * count, printer=printer, **options).pages for count in (145, 146)]
    assert [(len(pages), pages[0].items[0].at[0]) for pages in books] == [
        *zip((150, 152), insides, strict=True)
    ]


@pytest.mark.parametrize(("printer", "count"), [("kdp", 24), ("lulu", 32)])
def test_a_thin_book_is_filled_up_to_what_its_printer_binds(printer, count):
    pages, [warning] = bound([SMALL], printer=printer)
    assert len(pages) == count and f"at least {count} pages" in warning


@pytest.mark.parametrize(
    ("printer", "paper", "mono", "most"),
    [
        ("kdp", "6x9", True, 828),
        ("kdp", "8.5x11", True, 590),
        ("kdp", "8.5x11", False, 600),
        ("kdp", "a4", True, 780),
        ("kdp", "a4", False, 590),
        ("lulu", "8.5x11", True, 800),
    ],
)
def test_each_printer_has_its_own_most_pages(printer, paper, mono, most):
    rules, page = printer_for(printer, paper_named(paper), mono=mono), Scene(1, 1, [])
    assert not list(broken_rules([page] * most, rules))
    assert "several volumes" in next(broken_rules([page] * (most + 2), rules))


def test_ink_in_a_margin_and_small_text_are_found():
    stray = Scene(432, 648, [Text((30, 50), "x", 6, "#000000")])
    pages = [stray, *[stray._replace(items=[])] * 39]
    for printer, count in (("kdp", 1), ("lulu", 2)):
        broken = list(broken_rules(pages, printer_for(printer, paper_named("6x9"), mono=True)))
        assert len(broken) == count and "page 1 would have text under the 7 pt" in broken[-1]


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"paper": "11x8.5"}, "KDP prints pages"),
        ({"paper": "8x10", "printer": "lulu"}, "Lulu prints only"),
        ({"paper": "6x9", "coordinates": True, "per_page": 6}, "under the 7 pt"),
    ],
)
def test_a_book_that_its_printer_would_not_take_is_refused(tmp_path, options, fault):
    with pytest.raises(BadRequest, match=fault):
        render([SMALL] * 6, tmp_path / "a.pdf", book=True, cover=tmp_path / "c.pdf", **options)
    assert not list(tmp_path.iterdir())


def test_a_key_takes_the_solutions_out_of_a_book_and_refers_to_its_pages(tmp_path):
    render([SMALL] * 2, tmp_path / "a.pdf", book=True, key=tmp_path / "k.pdf", warn=len)
    pages = pages_of(tmp_path / "a.pdf")
    assert "Solutions" not in "".join(pages) and len(pages) == 72, "the fewest in colour"
    number = re.search(r"From page (\d+)", pages_of(tmp_path / "k.pdf")[0])[1]
    assert SMALL.id in pages[int(number) - 1]


def test_a_book_without_solutions_has_no_hints_and_teaches_with_other_puzzles(tmp_path):
    render([SMALL], tmp_path / "a.pdf", book=True, solutions=False, worked=True, warn=len)
    text = " ".join(pages_of(tmp_path / "a.pdf"))
    assert "Hints" not in text and "Solutions" not in text and "A worked puzzle" in text
    assert " ".join(written_answer(SMALL).split()) not in text


def test_the_same_pack_and_options_give_the_same_bytes(tmp_path):
    for name, options in zip("abc", [{}, {"mono": True, "lang": "fr"}, {}], strict=True):
        out, wrap = tmp_path / f"{name}.pdf", tmp_path / f"{name}-cover.pdf"
        render(PUZZLES[:2], out, book=True, cover=wrap, warn=len, **options)
    for ending in (".pdf", "-cover.pdf"):
        assert (tmp_path / f"a{ending}").read_bytes() == (tmp_path / f"c{ending}").read_bytes()
