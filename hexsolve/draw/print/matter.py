"""The pages of a book that hold no puzzle: title, imprint, contents and openers."""

from collections.abc import Sequence
from typing import NamedTuple

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Item, Shape, Text
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.typeset import Block, Column, shortened, width_of
from hexsolve.draw.print.edition import Edition, Numbered
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, STEPS
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.tiles import Tile

_PETALS = ("WWBBRR", "WWRRBB", "RRWWBB", "BBWWRR", "BBRRWW", "RRBBWW")
ROSETTE = Board([Tile(ORIGIN, "BBBBBB"), *map(Tile, STEPS, _PETALS)])
"""A solid with all six neighbours, and so three hexagons."""
ROW = Board(Tile((q, 0), face) for q, face in enumerate(("RRWWBB", "WBBRRW", "RWWBBR")))
SINK = 0.2
"""How far down an opener's words begin, as a share of the page."""


class Entry(NamedTuple):
    """A line of the contents."""

    title: str
    detail: str
    page: int
    number: int | None = None


def text_size(body: Box) -> float:
    """For running text, in step with the measure."""
    return min(max(round(body.width / 18) / 2, 8.5), 11.5)


def grades(puzzles: Numbered, style: Style) -> str:
    """Such as "Easy to Expert"."""
    held = {puzzle.difficulty for _, puzzle in puzzles}
    names = [style.say(f"grade.{grade}") for grade in DIFFICULTIES if grade in held]
    if len(names) < 2:
        return "".join(names)
    return style.say("book.grades", low=names[0], high=names[-1].lower())


def title_page(edition: Edition, body: Box) -> list[Item]:
    style, size, inks = edition.style, text_size(body), edition.style.inks
    head = Column(body.x, body.y + body.height * 0.1, body.width)
    head.centre(
        edition.name, size * (2.9 if len(edition.name) < 45 else 1.7), inks.text, bold=True, most=4
    )
    head.y += size * 0.8
    facts = style.say("book.count", n=len(edition.puzzles)), grades(edition.puzzles, style)
    head.centre(" · ".join(filter(None, facts)), size * 1.2, inks.quiet)
    foot = Column(body.x, body.y + body.height * 0.82, body.width)
    foot.centre(edition.byline, size * 1.6, inks.text, most=2)
    room = body.between(head.y + size * 2, body.y + body.height * 0.78)
    rosette = [draw_table(Diagram(ROSETTE), room, style, body.width / 11)] * (room.height > size)
    return [*head.items, *rosette, *foot.items]


def imprint(edition: Edition, body: Box) -> list[Item]:
    """The back of the title page."""
    words, inks = Column(0, 0, body.width), edition.style.inks
    words.write(edition.name, 8, inks.text, bold=True, most=4)
    words.write(edition.byline, 8, inks.text, most=2)
    words.y += 6
    words.write(edition.style.say("book.imprint"), 8, inks.quiet)
    page = Column(body.x, body.bottom - words.y, body.width)
    page.add(words.block)
    return page.items


def display(title: str, body: Box, style: Style) -> Block:
    """The heading of a part of the book that starts a page."""
    head, size = Column(0, 0, body.width), text_size(body)
    head.write(title, size * 2, style.inks.text, bold=True, most=2)
    head.y += size * 1.2
    return head.block


def contents(entries: Sequence[Entry], body: Box, style: Style) -> list[Block]:
    size, inks = text_size(body), style.inks
    blocks = [Block((), body.height * SINK / 2), display(style.say("book.contents"), body, style)]
    for title, detail, page, number in entries:
        line = Column(size * 2.6, size * 0.7, body.width - size * 6)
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
        blocks.append(Block(line.items, line.y + size * 0.5))
    return blocks


def opener(
    eyebrow: str, title: str, detail: str, texts: Sequence[str], body: Box, style: Style
) -> list[Block]:
    """The right-hand page with which a chapter begins."""
    size, inks = text_size(body), style.inks
    inset = body.width * 0.1
    page = Column(inset, body.height * SINK, body.width - 2 * inset)
    page.centre(eyebrow.upper(), size * 0.95, inks.quiet, bold=True)
    page.y += size * 0.5
    page.centre(title, size * 2.4, inks.text, bold=True, most=3)
    page.y += size * 0.4
    page.centre(detail, size * 1.1, inks.quiet)
    room = Box(page.x, page.y + size * 1.6, page.width, size * 4)
    page.items.append(draw_table(Diagram(ROW), room, style, size * 1.5))
    page.y = room.bottom + size * 1.6
    for text in texts:
        page.centre(text, size, inks.text)
        page.y += size * 0.8
    return [page.block]
