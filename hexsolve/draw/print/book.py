"""The interior of a bound book. Page 1 is a right-hand page, as every odd one is.

Pages are set in a body at the origin, and moved away from the spine once their number is known.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from hexsolve.draw.picture.scene import Box, Group, Item, Scene, Text
from hexsolve.draw.picture.typeset import Block, flowed, shortened
from hexsolve.draw.print import matter
from hexsolve.draw.print.cut_outs import cut_out_sheets
from hexsolve.draw.print.edition import Edition, Numbered, Printed, ranges
from hexsolve.draw.print.grids import (
    TEXT_SIZES,
    Aside,
    Grid,
    common_cell,
    densities,
    no_aside,
    puzzle_grid,
    size_warnings,
    solution_pages,
)
from hexsolve.draw.print.paper import INCH
from hexsolve.draw.print.printers import least_gutter, thickened
from hexsolve.draw.print.rules_page import rule_blocks
from hexsolve.game.puzzles import DIFFICULTIES, Puzzle
from hexsolve.puzzles.kind import kind_of

LEAST_CELL = 12
CELL_STEP = 3
"""In millimetres. Few sizes of cell need few sheets of tiles to cut out."""
MARGIN = 0.5 * INCH
CURL = 0.25 * INCH
"""Added to a printer's least gutter, since a pencil has to reach the innermost cells."""
HEAD = FOOT = 24
"""The room for the running head and for the page number."""
HEAD_SIZE, FOLIO_SIZE = 8, 9


class Book(NamedTuple):
    printed: Printed
    where: Aside
    """The page of each puzzle, in words, for a key that is printed apart."""


class _Chapter(NamedTuple):
    title: str
    puzzles: Numbered


class _Leaf(NamedTuple):
    items: Sequence[Item] = ()
    head: str = ""
    folio: bool = False


def book(edition: Edition) -> Book:
    """A thicker book needs a wider gutter, which may make it thicker still."""
    chapters, warnings = _chapters(edition)
    gutter = least_gutter(len(edition.puzzles) // 4)
    while True:
        binding = _Binding(edition, chapters, gutter + CURL)
        if least_gutter(binding.count) <= gutter:
            break
        gutter = least_gutter(binding.count)
    warnings += size_warnings(binding.grids, edition, edition.cell or LEAST_CELL)
    return Book(Printed(thickened(binding.pages()), warnings), binding.where)


def _chapters(edition: Edition) -> tuple[list[_Chapter], list[str]]:
    """One for each kind; or, of one kind, for each grade. And a warning if that reorders them."""
    say, puzzles = edition.style.say, edition.puzzles
    by_kind = len({puzzle.kind for _, puzzle in puzzles}) > 1

    def title(puzzle: Puzzle) -> str:
        if by_kind or not puzzle.difficulty:
            return kind_of(puzzle).title(say)
        return say(f"grade.{puzzle.difficulty}")

    runs = [name for name, _ in groupby(title(puzzle) for _, puzzle in puzzles)]
    titles, warnings = list(dict.fromkeys(runs)), []
    if len(runs) > len(titles):
        rising = [say(f"grade.{grade}") for grade in DIFFICULTIES]
        titles.sort(key=lambda name: rising.index(name) if name in rising else -1)
        mixed, order = ("kinds", "kind") if by_kind else ("grades", "difficulty")
        warnings.append(
            f"the pack mixes its {mixed}, so the chapters do not have the puzzles in the order "
            f"of their numbers; `hexsolve pick --sort {order}` renumbers them"
        )
    members = {name: [each for each in puzzles if title(each[1]) == name] for name in titles}
    return [_Chapter(*chapter) for chapter in members.items()], warnings


def _on_the_right(page: int) -> int:
    return page | 1


class _Binding:
    """Where everything goes, given the inside margin. Puzzles are drawn last, by `pages`."""

    def __init__(self, edition: Edition, chapters: Sequence[_Chapter], inside: float) -> None:
        self.edition, self.chapters, self.inside = edition, chapters, inside
        self.style = style = edition.style
        width, height = edition.paper
        self.body = body = Box(0, 0, width - inside - MARGIN, height - 2 * MARGIN - HEAD - FOOT)
        least = edition.cell or LEAST_CELL
        # All digits are as wide, so any three stand for a page that is not yet known.
        unknown = self._aside("book.solution", lambda _: 999) if edition.solutions else no_aside
        self.grids: list[Grid] = []
        for _, puzzles in chapters:
            grid = puzzle_grid(puzzles, body, style, densities(edition), least, unknown)
            self.grids.append(replace(grid, cell=common_cell(grid.room, least, CELL_STEP)))
        self.leaves: dict[int, _Leaf] = {}
        self.entries: list[matter.Entry] = []
        self.puzzle_pages: dict[int, int] = {}
        self.solution_pages: dict[int, int] = {}
        self.where = self._aside("book.puzzle", self.puzzle_pages.__getitem__)
        self.leaves[1] = _Leaf(matter.title_page(edition, body))
        self.leaves[2] = _Leaf(matter.imprint(edition, body))
        self.count = 3
        if edition.rules:
            self._add_rules()
        for number, (chapter, grid) in enumerate(zip(chapters, self.grids, strict=True), 1):
            self._add_chapter(number, chapter, grid)
        if edition.solutions:
            self._add_solutions()
        for place, items in enumerate(cut_out_sheets(self.grids, body, style) * edition.tiles):
            self.count = _on_the_right(self.count + 1)
            self.leaves[self.count] = _Leaf(items, folio=True)
            self.entries += [matter.Entry(style.say("cut_out"), "", self.count)] * (not place)
        self.count += self.count % 2
        self.leaves[3] = _Leaf(self._one_page(matter.contents(self.entries, body, style)))

    def _aside(self, key: str, page_of: Callable[[int], int]) -> Aside:
        return lambda number: self.style.say(key, page=page_of(number))

    def _one_page(self, blocks: Iterable[Block]) -> list[Item]:
        [whole] = flowed(blocks, self.body._replace(height=float("inf")))
        return next(flowed([whole.block], self.body)).items

    def _add(self, leaf: _Leaf) -> None:
        self.count += 1
        self.leaves[self.count] = leaf

    def _open(self, eyebrow: str, entry: matter.Entry, texts: Sequence[str]) -> None:
        self.count = _on_the_right(self.count + 1) - 1
        blocks = matter.opener(eyebrow, entry.title, entry.detail, texts, self.body, self.style)
        self._add(_Leaf(self._one_page(blocks), folio=True))
        self.entries.append(entry._replace(page=self.count))

    def _add_rules(self) -> None:
        title, body = self.style.say("rules"), self.body
        puzzles = [puzzle for _, puzzle in self.edition.puzzles]
        head, full = matter.display(title, body, self.style), matter.text_size(body)
        settings = (
            list(flowed([head, *rule_blocks(puzzles, body.width, self.style, size)], body))
            for size in (full, max(full - 1, TEXT_SIZES[0]))
        )
        self.entries.append(matter.Entry(title, "", self.count + 1))
        shortest = min(settings, key=len)
        for place, page in enumerate(shortest):
            self._add(_Leaf(page.items, title * bool(place), folio=True))

    def _add_chapter(self, number: int, chapter: _Chapter, grid: Grid) -> None:
        say, (title, puzzles) = self.style.say, chapter
        numbers = [n for n, _ in puzzles]
        facts = [say("book.puzzles", n=len(numbers), numbers=ranges(numbers))]
        facts += {matter.grades(puzzles, self.style)} - {title, ""}
        _, rule = kind_of(puzzles[0][1]).rules(say)[-1]
        entry = matter.Entry(title, " · ".join(facts), 0, number)
        self._open(say("book.chapter", n=number), entry, [rule])
        for place, n in enumerate(numbers):
            self.puzzle_pages[n] = self.count + 1 + place // grid.density
        self.count += len(grid)

    def _add_solutions(self) -> None:
        say = self.style.say
        self._open("", matter.Entry(say("solutions"), "", 0), [self.edition.about_solutions])
        for title, puzzles in self.chapters:
            for items, numbers in solution_pages(puzzles, self.body, self.edition, self.where):
                self._add(_Leaf(items, f"{say('solutions')} · {title}", folio=True))
                self.solution_pages |= dict.fromkeys(numbers, self.count)

    def pages(self) -> list[Scene]:
        aside = self._aside("book.solution", self.solution_pages.__getitem__)
        leaves = dict(self.leaves)
        for (title, _), grid in zip(self.chapters, self.grids, strict=True):
            for items, numbers in grid.pages(
                self.style, aside if self.solution_pages else no_aside
            ):
                leaves[self.puzzle_pages[numbers[0]]] = _Leaf(items, title, folio=True)
        return [self._page(n, leaves.get(n, _Leaf())) for n in range(1, self.count + 1)]

    def _page(self, number: int, leaf: _Leaf) -> Scene:
        at = (self.inside if number % 2 else MARGIN, MARGIN + HEAD)
        items = [*leaf.items, *self._furniture(number, leaf)]
        return Scene(*self.edition.paper, [Group(items, at)] * bool(items))

    def _furniture(self, number: int, leaf: _Leaf) -> Iterator[Text]:
        """At the outer edge: the book's title on the left page and the chapter's on the right."""
        inks, body = self.style.inks, self.body
        edge = Text((0, 0), "", 0, inks.quiet, anchor="end" if number % 2 else "start")
        x = body.right if number % 2 else body.x
        if leaf.head:
            # A plain str, as no warning is due when a running head is cut.
            words = str(
                shortened(leaf.head if number % 2 else self.edition.name, HEAD_SIZE, body.width)
            )
            yield edge._replace(at=(x, HEAD_SIZE - HEAD), text=words, size=HEAD_SIZE)
        if leaf.folio:
            at = (x, body.bottom + FOOT)
            yield edge._replace(at=at, text=str(number), size=FOLIO_SIZE, fill=inks.text, bold=True)
