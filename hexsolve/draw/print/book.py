"""The interior of a bound book. Page 1 is a right-hand page, as every odd one is.

Two things depend on themselves. The gutter depends on the count of pages, so the book is laid out
again while its count asks for a wider one. And puzzles name the pages of their solutions, so they
are measured with 999, as all digits are equally wide, and drawn last.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from hexsolve.draw.picture.panels import puzzle_panel
from hexsolve.draw.picture.scene import Box, Group, Item, Scene, Text
from hexsolve.draw.picture.typeset import Band, flowed, shortened
from hexsolve.draw.print import matter
from hexsolve.draw.print.cut_outs import cut_out_sheets
from hexsolve.draw.print.edition import Edition, Numbered, Printed, grades, puzzles_named
from hexsolve.draw.print.layout import (
    GAP,
    RADIUS_PER_MM,
    Aside,
    PagePlan,
    common_cell,
    densities,
    no_aside,
    planned,
    size_warnings,
    solution_pages,
)
from hexsolve.draw.print.matter import ContentsLine
from hexsolve.draw.print.paper import INCH
from hexsolve.draw.print.printers import Printer, broken_rules, thickened
from hexsolve.draw.print.rules_page import rule_bands
from hexsolve.draw.print.teaching import Teaching, example_bands, hint_bands, idea_bands
from hexsolve.game.puzzles import DIFFICULTIES, Puzzle
from hexsolve.game.wording import grade_name
from hexsolve.puzzles.kind import kind_of
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import joined, phrase, plural

LEAST_CELL = 12
CELL_STEP = 3
"""Cells grow by so many millimetres. Few sizes need few sheets of tiles to cut out."""
MARGIN = 0.5 * INCH
LEAST_INSIDE = 0.625 * INCH
FOOT = 20
"""The page number and the running title have this much room."""
FOOT_SIZE, FOLIO_SIZE = 8, 9
WORTH_A_GRID = 0.25
"""If this much of a page of puzzles is left over, it gets an empty grid."""
PAGES_A_PUZZLE = 1.55
"""A puzzle and its worked solution take at most so many, which leaves a quarter for the rest."""
FULL_BOOK = 100
"""A book of fewer puzzles may spend the paper of so many."""


class Volume(NamedTuple):
    """What a book has besides its puzzles."""

    printer: Printer
    teaching: Teaching = Teaching()
    isbn: str = ""
    foreword: str = ""


class Book(NamedTuple):
    printed: Printed
    where: Aside
    """This names the page of each puzzle, for a key that is printed apart."""


class _Chapter(NamedTuple):
    title: str
    puzzles: Numbered


class _Leaf(NamedTuple):
    items: Sequence[Item] = ()
    part: str = ""
    """A leaf that belongs to a part of the book bears its title, and a page number."""


def book(edition: Edition, volume: Volume) -> Book:
    """Lay the book out by its printer's rules, or refuse it."""
    (chapters, warnings), printer = _chapters(edition), volume.printer
    each = PAGES_A_PUZZLE if edition.solutions and edition.worked else 1 / 4
    gutter = printer.gutter(int(each * len(edition.puzzles)))
    while True:
        inside = max(gutter + printer.curl * INCH, LEAST_INSIDE)
        binding = _Binding(edition, volume, chapters, inside)
        if printer.gutter(len(binding.leaves)) <= gutter:
            break
        gutter = printer.gutter(len(binding.leaves))
    pages = thickened(binding.pages())
    if broken := list(broken_rules(pages, printer)):
        raise BadRequest(joined("; ", broken))
    warnings += size_warnings(binding.plans, edition, edition.cell or LEAST_CELL)
    if binding.padding:
        warnings.append(
            plural(
                "{printer} binds at least {least} pages in this ink, so {n} page of empty grid was "
                "added: more puzzles would take its place",
                "{printer} binds at least {least} pages in this ink, so {n} pages of empty grid "
                "were added: more puzzles would take their place",
                binding.padding,
                printer=printer.name,
                least=printer.pages[0],
            )
        )
    return Book(Printed(pages, warnings), binding.where)


def _chapters(edition: Edition) -> tuple[list[_Chapter], list[str]]:
    """Make one for each kind; or, of one kind, for each grade. Warn if that reorders them."""
    puzzles = edition.puzzles
    by_kind = len({puzzle.kind for _, puzzle in puzzles}) > 1

    def title(puzzle: Puzzle) -> str:
        if by_kind or not puzzle.difficulty:
            return kind_of(puzzle).title()
        return grade_name(puzzle.difficulty)

    runs = [name for name, _ in groupby(title(puzzle) for _, puzzle in puzzles)]
    titles, warnings = list(dict.fromkeys(runs)), []
    if len(runs) > len(titles):
        rising = list(map(grade_name, DIFFICULTIES))
        titles.sort(key=lambda name: rising.index(name) if name in rising else -1)
        warnings.append(
            phrase(
                "the chapters do not have the puzzles in the order of their numbers; "
                "`hexsolve pick --sort {order}` renumbers them",
                order="kind" if by_kind else "difficulty",
            )
        )
    members = {name: [each for each in puzzles if title(each[1]) == name] for name in titles}
    return [_Chapter(*chapter) for chapter in members.items()], [*warnings]


def _solution_on(page: int) -> str:
    return phrase("Solution on page {page}", page=page)


class _Binding:
    """Where everything goes, given the inside margin."""

    def __init__(
        self, edition: Edition, volume: Volume, chapters: Sequence[_Chapter], inside: float
    ) -> None:
        # Only the puzzles' cells are large enough for coordinates in legible type.
        self.puzzle_style = edition.style
        self.style = style = replace(edition.style, coordinates=False)
        self.edition = edition = replace(edition, style=style)
        self.teaching, self.inside = volume.teaching, inside
        width, height = edition.paper
        self.body = body = Box(0, 0, width - inside - MARGIN, height - 2 * MARGIN - FOOT)
        self.contents: list[ContentsLine] = []
        self.plans: list[PagePlan] = []
        self.puzzle_pages: dict[int, int] = {}
        self.solution_pages: dict[int, int] = {}
        self.leaves = [
            _Leaf(matter.title_page(edition, body)),
            _Leaf(matter.copyright_page(edition, volume.isbn, body)),
            _Leaf(),
        ]
        if volume.foreword:
            self._add(phrase("Foreword"), matter.foreword(volume.foreword, body, style), recto=True)
        if edition.rules:
            self._add_rules()
        for number, chapter in enumerate(chapters, 1):
            self._add_chapter(number, chapter)
        if self.teaching.looks:
            self._add(phrase("Hints"), hint_bands(edition, self.teaching, body), recto=True)
        if edition.solutions:
            self._add_solutions(chapters)
        sheets = cut_out_sheets(self.plans, body, style) if edition.tiles else []
        self._pad(volume.printer.pages[0] - 2 * len(sheets))
        if sheets:
            self.contents.append(ContentsLine(phrase("Tiles to cut out"), len(self.leaves) + 1))
        for items in sheets:
            self.leaves += [_Leaf(items, phrase("Tiles to cut out")), _Leaf()]
        lines = matter.contents(self.contents, body, style)
        [whole] = flowed(lines, body._replace(height=float("inf")))
        self.leaves[2] = _Leaf(next(flowed([whole.band], body)).items)

    def where(self, number: int) -> str:
        return phrase("From page {page}", page=self.puzzle_pages[number])

    def _add(
        self,
        title: str,
        bands: Iterable[Band],
        detail: str = "",
        number: int | None = None,
        *,
        recto: bool = False,
    ) -> None:
        """Start a part of the book on a new page; if `recto`, on a right-hand one."""
        if recto and len(self.leaves) % 2:
            self.leaves.append(self._practice() if self.plans else _Leaf())
        self.contents.append(ContentsLine(title, len(self.leaves) + 1, detail, number))
        self.leaves += [_Leaf(page.items, title) for page in flowed(bands, self.body)]

    def _practice(self) -> _Leaf:
        radius = self.plans[-1].cell * RADIUS_PER_MM
        return _Leaf(matter.practice_page(self.body, self.style, radius), self.edition.name)

    def _pad(self, least: int) -> None:
        """Fill up to an even count of at least `least` pages."""
        if len(self.leaves) % 2:
            self.leaves.append(_Leaf())
        self.padding = max(0, least - len(self.leaves))
        self.leaves += [self._practice() for _ in range(self.padding)]

    def _add_rules(self) -> None:
        title, body, style = phrase("How to play"), self.body, self.style
        puzzles = [puzzle for _, puzzle in self.edition.puzzles]
        rules = rule_bands(puzzles, body.width, style, matter.text_size(body))
        if len(self.leaves) % 2 == 0:  # two pages of rules should face each other
            self.leaves.append(_Leaf())
        bands, example = [matter.display(title, body, style), *rules], self.teaching.example
        worked = list(example_bands(example, body, style)) if example else []
        start = len(self.leaves) + sum(1 for _ in flowed([*bands, *worked[:1]], body))
        self._add(title, [*bands, *worked])
        if worked:
            self.contents.append(ContentsLine(phrase("A worked puzzle"), start))

    def _add_chapter(self, number: int, chapter: _Chapter) -> None:
        edition, body, (title, puzzles) = self.edition, self.body, chapter
        which = puzzles_named([n for n, _ in puzzles])
        detail = which if grades(puzzles) == title else joined(" · ", [which, grades(puzzles)])
        eyebrow, rule = phrase("Chapter {number}", number=number), kind_of(puzzles[0][1]).rule()
        opener = matter.opener(eyebrow, title, detail, rule, body, self.style)
        ideas = idea_bands(puzzles, edition, self.teaching, body)
        sink = Band((), 0 if ideas else body.height * 0.2)
        self._add(title, [sink.above(opener), *ideas], detail, number, recto=True)
        least, make = edition.cell or LEAST_CELL, partial(puzzle_panel, titled=False)
        aside = (lambda _: _solution_on(999)) if edition.solutions else no_aside
        plans = planned(puzzles, body, make, self.puzzle_style, densities(edition), least, aside)
        cell = common_cell(plans, least, CELL_STEP)
        for plan in plans:
            self.plans.append(replace(plan, cell=cell))
            self.leaves.append(_Leaf((), title))
            self.puzzle_pages |= dict.fromkeys(plan.numbers, len(self.leaves))

    def _add_solutions(self, chapters: Sequence[_Chapter]) -> None:
        edition, body, title = self.edition, self.body, phrase("Solutions")
        opener = matter.opener("", title, "", edition.about_solutions, body, self.style)
        self._add(title, [Band((), body.height * 0.2), opener], recto=True)
        count = len(edition.puzzles)
        share = min(1, (PAGES_A_PUZZLE * max(count, FULL_BOOK) - len(self.plans)) / count)
        for name, puzzles in chapters:
            for items, numbers, _ in solution_pages(puzzles, body, edition, self.where, share):
                self.leaves.append(_Leaf(items, f"{title} · {name}"))
                self.solution_pages |= dict.fromkeys(numbers, len(self.leaves))

    def pages(self) -> list[Scene]:
        def aside(number: int) -> str:
            return _solution_on(self.solution_pages[number]) if self.solution_pages else ""

        leaves = list(self.leaves)
        for plan in self.plans:
            place = self.puzzle_pages[plan.numbers[0]] - 1
            items, _, bottom = plan.draw(aside)
            left = self.body.between(bottom + GAP, self.body.bottom)
            if left.height > self.body.height * WORTH_A_GRID:
                items = [*items, *matter.practice_page(left, self.style, plan.cell * RADIUS_PER_MM)]
            leaves[place] = leaves[place]._replace(items=items)
        return [self._page(number, leaf) for number, leaf in enumerate(leaves, 1)]

    def _page(self, number: int, leaf: _Leaf) -> Scene:
        items = [*leaf.items, *self._foot(number, leaf)]
        at = (self.inside if number % 2 else MARGIN, MARGIN)
        return Scene(*self.edition.paper, [Group(items, at)] if items else [])

    def _foot(self, number: int, leaf: _Leaf) -> Iterator[Text]:
        """Set the page number at the outer edge, beside the book's title or the part's."""
        if not leaf.part:
            return
        inks, body, y = self.style.inks, self.body, self.body.bottom + FOOT - 2
        indent = FOLIO_SIZE * (len(str(number)) * 0.65 + 1)
        # A plain str, as no warning is due when a running title is cut.
        title = str(
            shortened(
                leaf.part if number % 2 else self.edition.name, FOOT_SIZE, body.width - indent
            )
        )
        if number % 2:
            yield Text((body.right - indent, y), title, FOOT_SIZE, inks.quiet, anchor="end")
            yield Text((body.right, y), str(number), FOLIO_SIZE, inks.text, True, "end")
        else:
            yield Text((body.x, y), str(number), FOLIO_SIZE, inks.text, True)
            yield Text((body.x + indent, y), title, FOOT_SIZE, inks.quiet)
