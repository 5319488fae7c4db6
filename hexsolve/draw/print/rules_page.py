"""The rules in pictures, and those of the kinds of puzzle at hand."""

from collections.abc import Sequence

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Group, Item
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import RED_ON_TOP
from hexsolve.draw.picture.typeset import SMALL, Block, Column, label
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import COLOURS, PATTERNS, Hexagon, Tile
from hexsolve.puzzles.kind import PUZZLE_KINDS

FIRST = Tile((0, 0), "RRWWBB")
SECOND = Tile((1, 0), "WWBBRR")
THIRD = Tile((1, -1), "BBRRWW")
CLASHING = Tile((1, 0), "RRWWBB")
RED_HEXAGON = Hexagon("red", (FIRST.at, THIRD.at, SECOND.at))
NO_HEXAGON = (Tile((0, 0), "RWWBBR"), Tile((1, -1), "WBBRRW"), Tile((1, 0), "BRRWWB"))

PICTURE_SHARE = 0.5
SIDE_BY_SIDE = 40
"""The least width, in sizes of the text, at which a picture stands beside its words."""


def rule_blocks(puzzles: Sequence[Puzzle], width: float, style: Style, size: float) -> list[Block]:
    inks, say = style.inks, style.say
    blocks = []
    for key, picture in ILLUSTRATIONS.items():
        beside = width >= size * SIDE_BY_SIDE
        block = Column(0, 0, width)
        block.rule(inks.faint)
        words = Column(0, size, width * (1 - PICTURE_SHARE) - size * 1.5 if beside else width)
        _paragraph(words, say(f"rules.{key}"), say(f"rules.{key}.text"), size, style)
        height = size * (10 if key == "hexagon" else 7)
        room = Box(0, words.y, width, height)
        if beside:
            room = Box(
                words.width + size * 1.5, size, width * PICTURE_SHARE, max(height, words.y - size)
            )
        items = [*block.items, *words.items, *picture(room, size, style)]
        blocks.append(Block(items, room.bottom, size * 1.2))
    for heading, text in topics(puzzles, style):
        block = Column(0, 0, width)
        if len(blocks) == len(ILLUSTRATIONS):
            block.rule(inks.faint)
            block.y += size
        _paragraph(block, heading, text, size, style)
        blocks.append(block.block)
    block = Column(0, blocks[-1].height, width)
    block.write(say("rules.pencil"), size, inks.quiet)
    return [*blocks[:-1], Block([*blocks[-1].items, *block.items], block.y)]


def topics(puzzles: Sequence[Puzzle], style: Style) -> list[tuple[str, str]]:
    """The heading and the text of each rule that only some kinds need."""
    held = {puzzle.kind for puzzle in puzzles}
    needed = [PUZZLE_KINDS[kind] for kind in PUZZLE_KINDS if kind in held]
    return list(dict.fromkeys(topic for kind in needed for topic in kind.rules(style.say)))


def _paragraph(column: Column, heading: str, text: str, size: float, style: Style) -> None:
    column.write(heading, size * 1.15, style.inks.text, bold=True)
    column.y += size / 5
    column.write(text, size, style.inks.text)
    column.y += size * 0.7


def _caption(box: Box, text: str, size: float, style: Style) -> Item:
    words = Column(box.x, box.bottom - size * 1.1, box.width)
    words.centre(text, size * SMALL, style.inks.text)
    return Group(words.items)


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
        radius = min(box.width / 2.3, size * 2.1)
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
