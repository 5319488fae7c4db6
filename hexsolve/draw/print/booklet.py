"""A booklet for an office printer, and the key to a booklet or a book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from hexsolve.draw.picture.panels import Panel, puzzle_panel
from hexsolve.draw.picture.scene import Box, Item, Scene, Text
from hexsolve.draw.picture.typeset import Band, Column, flowed, label, shortened, width_of
from hexsolve.draw.print.cut_outs import LEAST_CUT, cut_out_sheets
from hexsolve.draw.print.edition import Edition, Printed, puzzles_named, ranges
from hexsolve.draw.print.layout import (
    GAP,
    Aside,
    PagePlan,
    common_cell,
    densities,
    no_aside,
    planned,
    size_warnings,
    solution_pages,
)
from hexsolve.draw.print.paper import MM
from hexsolve.draw.print.rules_page import rule_bands
from hexsolve.draw.style import Style
from hexsolve.game.puzzles import Puzzle
from hexsolve.puzzles.kind import view_of
from hexsolve.support.phrases import phrase

MARGIN = 14 * MM
FOOTER = 7 * MM
LEAST_CELL = 7.8
"""In a cell of fewer millimetres it is hard to draw a tile."""
WORTH_A_SHEET = 1.3
"""A second size of cell, with its own tiles to cut out, has to be this much larger."""
RULE_SIZES = (12, 11, 10, 9, 8.5)
WRITTEN_TILE = 5.5
"""A pupil needs so many times the size of the text to write down one tile."""


class _Sheet(NamedTuple):
    items: Sequence[Item]
    bookmark: str = ""


def booklet(edition: Edition) -> Printed:
    """Set the rules, the puzzles, tiles to cut out on leaves of their own, and the solutions."""
    style, body = edition.style, _body(edition)
    sheets = list(_rules(edition, body)) if edition.rules else []
    make = _test_panel if edition.test else puzzle_panel
    least = edition.cell or LEAST_CELL
    plans = planned(edition.puzzles, body, make, style, densities(edition), least)
    plans = _levelled(plans, edition.cell)
    for items, numbers, _ in (plan.draw() for plan in plans):
        sheets.append(_Sheet(items, puzzles_named(numbers)))
    blank = Column(body.x, body.centre[1], body.width)
    why = phrase("This page is blank so that the tiles to cut out have a leaf to themselves.")
    blank.centre(why, 9, style.inks.quiet)

    def end_leaf() -> None:
        if len(sheets) % 2:
            sheets.append(_Sheet(blank.items))

    for items in cut_out_sheets(plans, body, style) if edition.tiles else ():
        end_leaf()
        sheets.append(_Sheet(items, phrase("Tiles to cut out")))
    if edition.solutions:
        if edition.tiles:
            end_leaf()
        sheets += _solutions(edition, no_aside)
    return Printed(_bound(sheets, edition), list(size_warnings(plans, edition, edition.cell)))


def key(edition: Edition, aside: Aside = no_aside) -> list[Scene]:
    return _bound(list(_solutions(edition, aside)), replace(edition, test=False))


def _body(edition: Edition) -> Box:
    margin = min(MARGIN, min(edition.paper) / 12)
    page = Box(0, 0, *edition.paper).grown(-margin, -margin)
    return page.between(page.y, page.bottom - FOOTER)


def _test_panel(
    puzzle: Puzzle, number: int, box: Box, style: Style, size: float, aside: str
) -> Panel:
    """Add lines on which to write the answer."""
    foot, words = Column(0, size, box.width), phrase("Answer:")
    foot.write(words, size, style.inks.quiet)
    tiles = 1 if view_of(puzzle).game else puzzle.tray.total
    needed = tiles * size * WRITTEN_TILE + width_of(words, size)
    foot.rule(style.inks.faint)
    for _ in range(min(int(needed / box.width), 4)):
        foot.y += size * 2
        foot.rule(style.inks.faint)
    return replace(puzzle_panel(puzzle, number, box, style, size), foot=foot.band)


def _from_a_game(entry: tuple[int, Puzzle]) -> bool:
    """The tables of games are far larger, and would shrink the other puzzles to their size."""
    return view_of(entry[1]).game is not None


def _levelled(plans: Sequence[PagePlan], asked: float | None) -> list[PagePlan]:
    """Pages that could take cut-out tiles share a size of cell, unless games need a smaller."""
    least = asked or LEAST_CUT
    games = [any(map(_from_a_game, plan.puzzles)) for plan in plans]
    roomy = [(plan, game) for plan, game in zip(plans, games, strict=True) if plan.room >= least]
    cells = {
        sort: common_cell([plan for plan, game in roomy if game == sort], least, 1)
        for sort in {game for _, game in roomy}
    }
    if len(cells) == 2 and cells[False] < WORTH_A_SHEET * cells[True]:
        cells = dict.fromkeys(cells, min(cells.values()))
    return [
        replace(plan, cell=cells[game] if plan.room >= least else plan.room)
        for plan, game in zip(plans, games, strict=True)
    ]


def _rules(edition: Edition, body: Box) -> Iterator[_Sheet]:
    """Set the rules in the largest type that fits one page, or else in the smallest."""
    puzzles = [puzzle for _, puzzle in edition.puzzles]
    for size in RULE_SIZES:
        rules = rule_bands(puzzles, body.width, edition.style, size)
        first, *others = flowed([_title(edition, body.width, size), *rules], body)
        if not others:
            break
    yield _Sheet(first.items, phrase("How to play"))
    yield from (_Sheet(page.items) for page in others)


def _title(edition: Edition, width: float, size: float) -> Band:
    """Set the title, with a line for the pupil's name."""
    head, inks, name = Column(0, 0, width), edition.style.inks, phrase("Name:")
    scale = 2.4 if len(edition.name) < 60 else 1.6
    head.write(edition.name, size * scale, inks.text, bold=True, most=3)
    head.write(edition.byline, size * 1.15, inks.text, most=2)
    head.y += size
    head.write(name, size, inks.quiet)
    line = Column(width_of(name, size) + size / 2, head.y, width / 2)
    line.rule(inks.faint)
    return Band([*head.items, *line.items], head.y + size * 1.2)


def _solutions(edition: Edition, aside: Aside) -> Iterator[_Sheet]:
    style, body, title = edition.style, _body(edition), phrase("Solutions")
    head = Column(body.x, body.y, body.width)
    head.write(title, 16, style.inks.text, bold=True)
    head.write(edition.about_solutions, 9, style.inks.quiet)
    room = body.between(head.y + GAP / 2, body.bottom)
    runs = [list(run) for _, run in groupby(edition.puzzles, _from_a_game)]
    for run in runs if len(runs) == 2 else [edition.puzzles]:
        for items, numbers, _ in solution_pages(run, room, edition, aside):
            yield _Sheet([*head.items, *items], f"{title} {ranges(numbers)}" if numbers else "")


def _bound(sheets: Sequence[_Sheet], edition: Edition) -> list[Scene]:
    """Put the title and the page number at the foot of each sheet; in a test, room for a name."""
    body, ink, size = _body(edition), edition.style.inks.quiet, 8
    y = body.bottom + FOOTER - size / 2
    # A plain str, as no warning is due when a footer is cut.
    title = str(shortened(edition.name, size, body.width * (0.4 if edition.test else 0.75)))

    def footer(number: int) -> Iterator[Text]:
        yield label((body.x, y), title, size, ink, anchor="start")
        yield label((body.right, y), f"{number} / {len(sheets)}", size, ink, anchor="end")
        if edition.test:
            yield label((body.centre[0], y), phrase("Name:"), size, ink, anchor="end")

    return [
        Scene(*edition.paper, [*items, *footer(number)], bookmark)
        for number, (items, bookmark) in enumerate(sheets, 1)
    ]
