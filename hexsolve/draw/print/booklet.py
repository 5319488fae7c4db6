"""A booklet for an office printer, and the key to a booklet or a book."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from hexsolve.draw.picture.scene import Box, Item, Scene, Text
from hexsolve.draw.picture.typeset import Block, Column, flowed, label, shortened, width_of
from hexsolve.draw.print.cut_outs import LEAST_CUT, cut_out_sheets
from hexsolve.draw.print.edition import Edition, Printed, ranges
from hexsolve.draw.print.grids import (
    GAP,
    Aside,
    Grid,
    common_cell,
    densities,
    no_aside,
    puzzle_grid,
    size_warnings,
    solution_pages,
)
from hexsolve.draw.print.paper import MM
from hexsolve.draw.print.rules_page import rule_blocks
from hexsolve.game.puzzles import Puzzle
from hexsolve.puzzles.kind import view_of

MARGIN = 14 * MM
FOOTER = 7 * MM
LEAST_CELL = 7.8
"""In millimetres. In a smaller cell it is hard to draw a tile."""
WORTH_A_SHEET = 1.3
"""A second size of cell, with its own tiles to cut out, has to be this much larger."""
RULE_SIZES = (12, 11, 10, 9, 8.5)


class _Sheet(NamedTuple):
    items: Sequence[Item]
    bookmark: str = ""


def booklet(edition: Edition) -> Printed:
    """The rules, the puzzles, tiles to cut out on leaves of their own, and the solutions."""
    style, body = edition.style, _body(edition)
    sheets = list(_rules(edition, body)) if edition.rules else []
    grids = _grids(edition, body)
    for grid in grids:
        for items, numbers in grid.pages(style):
            sheets.append(_Sheet(items, f"{style.say('puzzles')} {ranges(numbers)}"))
    blank = Column(body.x, body.centre[1], body.width)
    blank.centre(style.say("cut_out.blank"), 9, style.inks.quiet)
    for items in cut_out_sheets(grids, body, style) if edition.tiles else ():
        sheets += [_Sheet(blank.items)] * (len(sheets) % 2) + [_Sheet(items, style.say("cut_out"))]
    if edition.solutions:
        sheets += [_Sheet(blank.items)] * (edition.tiles and len(sheets) % 2)
        sheets += _solutions(edition, no_aside)
    return Printed(_bound(sheets, edition), list(size_warnings(grids, edition, edition.cell)))


def key(edition: Edition, aside: Aside = no_aside) -> list[Scene]:
    return _bound(list(_solutions(edition, aside)), edition)


def _body(edition: Edition) -> Box:
    margin = min(MARGIN, min(edition.paper) / 12)
    page = Box(0, 0, *edition.paper).grown(-margin, -margin)
    return page.between(page.y, page.bottom - FOOTER)


def _from_a_game(entry: tuple[int, Puzzle]) -> bool:
    """The tables of games are far larger, and would shrink the other puzzles to their size."""
    return view_of(entry[1]).game is not None


def _grids(edition: Edition, body: Box) -> list[Grid]:
    """A page each, with as many puzzles as leave room for a pencil."""
    least, counts = edition.cell or LEAST_CELL, densities(edition)
    left, grids = edition.puzzles, []
    while left:
        # The last puzzles take the roomiest layout that holds them all.
        most = edition.per_page or min((n for n in counts if n >= len(left)), default=counts[0])
        for count in (n for n in counts if n <= most):
            grid = puzzle_grid(left[:count], body, edition.style, [count], least)
            if grid.holds(least):
                break
        grids.append(grid)
        left = left[count:]
    return _levelled(grids, edition.cell)


def _levelled(grids: Sequence[Grid], asked: float | None) -> list[Grid]:
    """Pages that could take cut-out tiles share a size of cell, or two if some show games."""
    least = asked or LEAST_CUT
    rooms: dict[bool, list[float]] = defaultdict(list)
    games = [any(map(_from_a_game, grid.puzzles)) for grid in grids]
    for grid, game in zip(grids, games, strict=True):
        if min(grid.room) >= least:
            rooms[game] += grid.room
    cells = {game: common_cell(room, least, 1) for game, room in rooms.items()}
    if cells and max(cells.values()) < WORTH_A_SHEET * min(cells.values()):
        cells = dict.fromkeys(cells, min(cells.values()))
    return [
        replace(grid, cell=cells[game] if min(grid.room) >= least else asked or min(grid.room))
        for grid, game in zip(grids, games, strict=True)
    ]


def _rules(edition: Edition, body: Box) -> Iterator[_Sheet]:
    """In the largest type that fits one page, or else in the smallest."""
    puzzles = [puzzle for _, puzzle in edition.puzzles]
    for size in RULE_SIZES:
        rules = rule_blocks(puzzles, body.width, edition.style, size)
        pages = list(flowed([_title(edition, body.width, size), *rules], body))
        if len(pages) == 1:
            break
    for page in pages:
        yield _Sheet(page.items, edition.style.say("rules") * (page is pages[0]))


def _title(edition: Edition, width: float, size: float) -> Block:
    """With a line for the pupil's name."""
    head, inks, name = Column(0, 0, width), edition.style.inks, edition.style.say("name")
    scale = 2.4 if len(edition.name) < 60 else 1.6
    head.write(edition.name, size * scale, inks.text, bold=True, most=3)
    head.write(edition.byline, size * 1.15, inks.text, most=2)
    head.y += size * 1.2
    head.write(name, size, inks.quiet)
    line = Column(width_of(name, size) + size / 2, head.y, width / 2)
    line.rule(inks.faint)
    return Block([*head.items, *line.items], head.y + size * 1.6)


def _solutions(edition: Edition, aside: Aside) -> Iterator[_Sheet]:
    style, body = edition.style, _body(edition)
    head = Column(body.x, body.y, body.width)
    head.write(style.say("solutions"), 16, style.inks.text, bold=True)
    head.write(edition.about_solutions, 9, style.inks.quiet)
    room = body.between(head.y + GAP / 2, body.bottom)
    runs = [list(run) for _, run in groupby(edition.puzzles, _from_a_game)]
    for run in runs if len(runs) == 2 else [edition.puzzles]:
        for items, numbers in solution_pages(run, room, edition, aside):
            bookmark = f"{style.say('solutions')} {ranges(numbers)}" * bool(numbers)
            yield _Sheet([*head.items, *items], bookmark)


def _bound(sheets: Sequence[_Sheet], edition: Edition) -> list[Scene]:
    """The sheets as pages, with the title and the page number at the foot."""
    body, ink, size = _body(edition), edition.style.inks.quiet, 8
    y = body.bottom + FOOTER - size / 2
    # A plain str, as no warning is due when a footer is cut.
    title = str(shortened(edition.name, size, body.width * 0.75))

    def footer(number: int) -> list[Text]:
        folio = label((body.right, y), f"{number} / {len(sheets)}", size, ink, anchor="end")
        return [label((body.x, y), title, size, ink, anchor="start"), folio]

    return [
        Scene(*edition.paper, [*items, *footer(number)], bookmark)
        for number, (items, bookmark) in enumerate(sheets, 1)
    ]
