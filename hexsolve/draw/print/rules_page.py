"""A booklet's first page: its title, the rules in pictures, and the kinds of puzzle inside."""

from collections.abc import Collection, Sequence

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Group, Item, Shape
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import RED_ON_TOP
from hexsolve.draw.picture.typeset import Column, label, width_of
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.tiles import COLOURS, PATTERNS, Hexagon, Tile
from hexsolve.puzzles.kind import PUZZLE_KINDS

FIRST = Tile((0, 0), "RRWWBB")
SECOND = Tile((1, 0), "WWBBRR")
THIRD = Tile((1, -1), "BBRRWW")
CLASHING = Tile((1, 0), "RRWWBB")
RED_HEXAGON = Hexagon("red", (FIRST.at, THIRD.at, SECOND.at))
NO_HEXAGON = (Tile((0, 0), "RWWBBR"), Tile((1, -1), "WBBRRW"), Tile((1, 0), "BRRWWB"))

PICTURE_SHARE = 0.5
TEXT_SIZES = (12, 11, 10, 9, 8)


def rules_page(title: str, kinds: Collection[str], body: Box, style: Style) -> list[Item]:
    """Set in the largest type that fits."""
    for size in TEXT_SIZES:
        page = _set(title, kinds, body, style, size)
        if page.y <= body.bottom:
            break
    return page.items


def topics(kinds: Collection[str], style: Style) -> list[tuple[str, str]]:
    """The heading and the text of each rule that only some kinds need."""
    needed = [PUZZLE_KINDS[kind] for kind in PUZZLE_KINDS if kind in kinds]
    return list(dict.fromkeys(topic for kind in needed for topic in kind.rules(style.say)))


def _set(title: str, kinds: Collection[str], body: Box, style: Style, size: float) -> Column:
    inks, say = style.inks, style.say
    page = Column(body.x, body.y, body.width)
    page.write(title, size * (2.4 if len(title) < 60 else 1.6), inks.text, bold=True, most=3)
    page.y += size * 1.2
    page.write(say("name"), size, inks.quiet)
    start = body.x + width_of(say("name"), size) + size / 2
    page.items.append(_line(start, start + body.width / 2, page.y, style))
    page.y += size * 1.6
    for key, picture in ILLUSTRATIONS.items():
        page.items.append(_line(body.x, body.right, page.y, style))
        words = Column(body.x, page.y + size, body.width * (1 - PICTURE_SHARE) - size * 1.5)
        _paragraph(words, say(f"rules.{key}"), say(f"rules.{key}.text"), size, style)
        height = max(words.y - page.y, size * (8 if key == "match" else 11))
        width = body.width * PICTURE_SHARE
        room = Box(body.right - width, page.y + size, width, height - size)
        page.items += [*words.items, *picture(room, size, style)]
        page.y += height + size
    page.items.append(_line(body.x, body.right, page.y, style))
    page.y += size
    for heading, text in topics(kinds, style):
        _paragraph(page, heading, text, size, style)
    page.write(say("rules.pencil"), size, inks.quiet)
    return page


def _line(left: float, right: float, y: float, style: Style) -> Shape:
    return Shape([[(left, y), (right, y)]], None, style.inks.faint, 0.6, closed=False)


def _paragraph(column: Column, heading: str, text: str, size: float, style: Style) -> None:
    column.write(heading, size * 1.15, style.inks.text, bold=True)
    column.y += size / 5
    column.write(text, size, style.inks.text)
    column.y += size * 0.7


def _caption(box: Box, text: str, size: float, style: Style) -> Item:
    fitting = min(size * 0.85, box.width / width_of(text, 1))
    return label((box.centre[0], box.bottom - size / 2), text, fitting, style.inks.text)


def _tiles(room: Box, size: float, style: Style) -> list[Item]:
    inks = style.inks
    key, *boxes = room.split(4, 1, size / 2)
    items: list[Item] = []
    for colour, box in zip(COLOURS, key.grown(0, -size).split(1, 3, 0), strict=True):
        y = box.centre[1]
        items.append(art.swatch(colour, (box.x + size, y), size * 0.85, inks))
        name = style.say(f"colour.{colour}")
        items.append(label((box.x + size * 2.2, y), name, size * 0.85, inks.text, anchor="start"))
    for kind, box in zip((*PATTERNS, "B"), boxes, strict=True):
        radius = box.width / 2.3
        items.append(art.tile(RED_ON_TOP[kind], box.centre, inks, radius))
        if kind in PATTERNS:
            items.append(Group(art.turning_arrow(kind, inks), box.centre, radius))
        under = box.between(box.y, box.centre[1] + radius + size * 1.4)
        items.append(_caption(under, style.say(f"rules.tiles.{kind}"), size, style))
    return items


def _captioned(
    cases: Sequence[tuple[Diagram, str]], room: Box, size: float, style: Style
) -> list[Item]:
    items: list[Item] = []
    for (diagram, key), box in zip(cases, room.split(len(cases), 1, size / 2), strict=True):
        items.append(draw_table(diagram, box.between(box.y, box.bottom - size * 1.3), style, 28))
        items.append(_caption(box, style.say(f"rules.{key}"), size, style))
    return items


def _match(room: Box, size: float, style: Style) -> list[Item]:
    cases = [
        (Diagram(Board([FIRST, SECOND])), "match.yes"),
        (Diagram(Board([FIRST, CLASHING])), "match.no"),
    ]
    return _captioned(cases, room, size, style)


def _hexagon(room: Box, size: float, style: Style) -> list[Item]:
    cases = [
        (Diagram(Board([FIRST, SECOND]), empty=[THIRD.at], marks=[RED_HEXAGON]), "hexagon.start"),
        (Diagram(Board([FIRST, SECOND, THIRD])), "hexagon.yes"),
        (Diagram(Board(NO_HEXAGON)), "hexagon.no"),
    ]
    return _captioned(cases, room, size, style)


ILLUSTRATIONS = {"tiles": _tiles, "match": _match, "hexagon": _hexagon}
