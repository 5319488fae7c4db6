"""The pages of a book that hold no puzzle: title, copyright, contents, foreword and openers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Item, Shape, Text
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.typeset import (
    Band,
    Column,
    largest_size,
    plain,
    shortened,
    width_of,
    wrapped,
)
from hexsolve.draw.print.edition import Edition, grades
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.grid import Rectangle
from hexsolve.game.hexes import ORIGIN, STEPS
from hexsolve.game.tiles import Tile
from hexsolve.support.phrases import joined, phrase, plural

_PETALS = ("WWBBRR", "WWRRBB", "RRWWBB", "BBWWRR", "BBRRWW", "RRBBWW")
ROSETTE = Board([Tile(ORIGIN, "BBBBBB"), *map(Tile, STEPS, _PETALS)])
"""The rosette is a solid with all six neighbours, and so three hexagons."""
ROW = Board(Tile((q, 0), face) for q, face in enumerate(("RRWWBB", "WBBRRW", "RWWBBR")))
LONGEST_TYPED_LINE = 100
"""A longer line of a foreword was not broken by hand, so its end is that of a paragraph."""


class ContentsLine(NamedTuple):
    title: str
    page: int
    detail: str = ""
    number: int | None = None


def text_size(body: Box) -> float:
    """Return the size of running text, in step with the measure."""
    return min(max(round(body.width / 18) / 2, 8.5), 11.5)


def title_page(edition: Edition, body: Box) -> list[Item]:
    style, size, inks = edition.style, text_size(body), edition.style.inks
    head = Column(body.x, body.y + body.height * 0.1, body.width)
    large = largest_size(edition.name, [size * n for n in (3.2, 2.7, 2.2, 1.7)], body.width, 3)
    head.centre(edition.name, large, inks.text, bold=True, most=4)
    head.y += size * 0.8
    count = plural("{n} puzzle", "{n} puzzles", len(edition.puzzles))
    head.centre(joined(" · ", [count, grades(edition.puzzles)]), size * 1.2, inks.quiet)
    foot = Column(body.x, body.y + body.height * 0.82, body.width)
    foot.centre(edition.byline, size * 1.6, inks.text, most=2)
    room = body.between(head.y + size * 2, body.y + body.height * 0.78)
    if room.height > size:
        head.items.append(draw_table(Diagram(ROSETTE), room, style, body.width / 11))
    return [*head.items, *foot.items]


def copyright_page(edition: Edition, isbn: str, body: Box) -> list[Item]:
    """Set the back of the title page. It has no year, so that a reprint gives the same file."""
    words, inks, author = Column(0, 0, body.width), edition.style.inks, edition.byline
    words.write(edition.name, 8, inks.text, bold=True, most=4)
    paragraphs = [
        phrase("Copyright © {author}", author=author) if author else phrase("Copyright ©"),
        phrase("All rights reserved."),
        f"ISBN {isbn}" if isbn else "",
        phrase("Drawn and typeset with hexsolve, in DejaVu Sans Condensed."),
    ]
    for text in filter(None, paragraphs):
        words.y += 6
        words.write(text, 8, inks.text)
    page = Column(body.x, body.bottom - words.y, body.width)
    page.add(words.band)
    return page.items


def display(title: str, body: Box, style: Style, text: str = "") -> Band:
    """Set the heading of a part of the book that starts a page, and a `text` to introduce it."""
    head, size = Column(0, 0, body.width), text_size(body)
    head.write(title, size * 2, style.inks.text, bold=True, most=2)
    head.y += size * 0.3
    head.write(text, size, style.inks.text)
    head.y += size
    return head.band


def foreword(text: str, body: Box, style: Style) -> Iterator[Band]:
    """Set a band for each line, so that a paragraph may run over a page."""
    size = text_size(body) * 1.05
    yield Band((), body.height * 0.1)
    yield display(phrase("Foreword"), body, style)
    marked = (f"{line}\n" if len(line) > LONGEST_TYPED_LINE else line for line in text.splitlines())
    for paragraph in "\n".join(line if line.strip() else "" for line in marked).split("\n\n"):
        lines = wrapped(plain(paragraph), size, body.width)
        for left, line in zip(range(len(lines), 0, -1), lines, strict=True):
            item = Text((0, size), line, size, style.inks.text)
            yield Band([item], size * 1.45, size * 0.7 if left == 1 else 0)


def contents(lines: Sequence[ContentsLine], body: Box, style: Style) -> list[Band]:
    size, inks = text_size(body), style.inks
    bands = [display(phrase("Contents"), body, style)]
    for title, page, detail, number in lines:
        line = Column(size * 2.6, size * 0.5, body.width - size * 6)
        y = line.y + size * 1.1
        title = shortened(title, size * 1.1, line.width, bold=bool(number))
        line.write(title, size * 1.1, inks.text, bold=bool(number))
        line.write(detail, size * 0.9, inks.quiet)
        start = line.x + width_of(title, size * 1.1, bool(number)) + size / 2
        leader = [(body.width - size * 2.6, y), (start, y)]
        line.items += [
            Shape([leader], None, inks.quiet, 0.8, (0.8, 3.2), closed=False),
            Text((body.width, y), str(page), size * 1.1, inks.text, anchor="end"),
        ]
        if number:
            line.items.append(art.number_plate(number, (size * 0.87, y - size * 0.4), size, inks))
        bands.append(Band(line.items, line.y + size * 0.4))
    spare = body.height - sum(band.height for band in bands)
    return [Band((), min(max(spare - 1, 0), body.height * 0.1)), *bands]


def opener(eyebrow: str, title: str, detail: str, text: str, body: Box, style: Style) -> Band:
    """Set the words with which a chapter begins."""
    size, inks = text_size(body), style.inks
    inset = body.width * 0.08
    page = Column(inset, size, body.width - 2 * inset)
    page.centre(eyebrow.upper(), size * 0.95, inks.quiet, bold=True)
    page.y += size * 0.2
    page.centre(title, size * 2.6, inks.text, bold=True, most=3)
    page.y += size * 0.2
    page.centre(detail, size * 1.1, inks.quiet)
    room = Box(page.x, page.y + size * 0.8, page.width, size * 3)
    page.items.append(draw_table(Diagram(ROW), room, style, size * 1.3))
    page.y = room.bottom + size * 0.8
    page.centre(text, size, inks.text)
    return Band(page.items, page.y, size * 1.6)


def practice_page(body: Box, style: Style, radius: float) -> list[Item]:
    """Fill a page with an empty grid."""
    head = Column(body.x, body.y, body.width)
    head.write(phrase("Room to try things out"), text_size(body), style.inks.quiet)
    room = body.between(head.y + radius / 2, body.bottom)
    rows = max(1, int((room.height / radius - 0.8) / art.ROW_HEIGHT))
    columns = max(1, int(2 * (room.width / radius - 0.3) / art.CELL_WIDTH) - 1)
    grid = Diagram(Board(), faint=Rectangle(range(rows), range(columns)).cells)
    return [*head.items, draw_table(grid, room, style, radius)]
