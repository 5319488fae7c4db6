"""The rules in pictures, and those of the kinds of puzzle at hand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Group, Item
from hexsolve.draw.picture.table import Diagram, draw_labels, draw_table
from hexsolve.draw.picture.trays import RED_ON_TOP
from hexsolve.draw.picture.typeset import SMALL, Band, Column, label
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.grid import Rectangle
from hexsolve.game.labels import Labels, short_face
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import COLOURS, PATTERNS, Hexagon, Tile
from hexsolve.game.wording import colour_name
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.support.phrases import phrase, phrase_in

FIRST = Tile((0, 0), "RRWWBB")
SECOND = Tile((1, 0), "WWBBRR")
THIRD = Tile((1, -1), "BBRRWW")
CLASHING = Tile((1, 0), "RRWWBB")
RED_HEXAGON = Hexagon("red", (FIRST.at, THIRD.at, SECOND.at))
NO_HEXAGON = (Tile((0, 0), "RWWBBR"), Tile((1, -1), "WBBRRW"), Tile((1, 0), "BRRWWB"))

PICTURE_SHARE = 0.5
SIDE_BY_SIDE = 40
"""From this width, in sizes of the text, a picture stands beside its words."""


class Rule(NamedTuple):
    heading: str
    text: str
    picture: Callable[[Box, float, Style], list[Item]]
    """This draws in a box, with captions that suit a size of text."""
    height: float = 7
    """The picture needs so many times the size of the text."""


def illustrated_rules() -> list[Rule]:
    tiles = phrase(
        "Most tiles have three colours. There are two sorts, and each is the mirror image of the "
        "other. From red to white to blue you go clockwise on a plain tile, and the other way on a "
        "tile with a dot. A solid tile has one colour."
    )
    match = phrase("Wherever two tiles touch, their two sides must have the same colour.")
    hexagon = phrase(
        "When three diamonds of one colour meet at a corner, they make a hexagon of that colour. A "
        "solid tile counts as a diamond at each of its corners. Sides that match are not enough: "
        "all three diamonds must have the same colour."
    )
    return [
        Rule(phrase("Turn a tile, but never flip it"), tiles, _tiles),
        Rule(phrase("Touching sides must match"), match, _match),
        Rule(phrase("Three tiles make a hexagon"), hexagon, _hexagon, 10),
    ]


def rule_bands(puzzles: Sequence[Puzzle], width: float, style: Style, size: float) -> list[Band]:
    """Set the rules for paper, which end with how to write an answer down."""
    bands = [_illustrated(rule, width, style, size) for rule in illustrated_rules()]
    for place, (heading, text) in enumerate(topics(puzzles)):
        column = Column(0, 0, width)
        if place == 0:
            column.rule(style.inks.faint)
            column.y += size
        _paragraph(column, heading, text, size, style)
        bands.append(column.band)
    text = phrase(
        "With a pencil, split a cell into three diamonds and mark each with its sign: ♥\u00a0red, "
        "○\u00a0white, "
        "★\u00a0blue. To write a tile down, give its row and the number straight above it. "
        "Then give its three right-hand sides from the top: R for red, W for white, B for blue."
    )
    return [
        *bands,
        _illustrated(Rule(phrase("Writing an answer"), text, _naming, 8), width, style, size),
    ]


def _illustrated(rule: Rule, width: float, style: Style, size: float) -> Band:
    beside, column = width >= size * SIDE_BY_SIDE, Column(0, 0, width)
    column.rule(style.inks.faint)
    words = Column(0, size * 0.8, width * (1 - PICTURE_SHARE) - size * 1.5 if beside else width)
    _paragraph(words, rule.heading, rule.text, size, style)
    room = Box(0, words.y, width, size * rule.height)
    if beside:
        height = max(room.height, words.y - size * 1.5)
        room = Box(words.width + size * 1.5, size * 0.8, width * PICTURE_SHARE, height)
    return Band([*column.items, *words.items, *rule.picture(room, size, style)], room.bottom, size)


def topics(puzzles: Sequence[Puzzle]) -> list[tuple[str, str]]:
    """List the heading and the text of each rule that only some kinds need."""
    held = {puzzle.kind for puzzle in puzzles}
    needed = [PUZZLE_KINDS[kind] for kind in PUZZLE_KINDS if kind in held]
    return list(dict.fromkeys(topic for kind in needed for topic in kind.rules()))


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
        name = colour_name(colour)
        items.append(label((box.x + size * 2.2, y), name, size * 0.85, inks.text, anchor="start"))
    names = {
        "RWB": phrase_in("tile", "plain"),
        "RBW": phrase_in("tile", "with a dot"),
        "B": phrase_in("tile", "solid"),
    }
    for (kind, name), box in zip(names.items(), boxes, strict=True):
        radius = min(box.width / 2.3, size * 2.1)
        items.append(art.tile(RED_ON_TOP[kind], box.centre, inks, radius))
        if kind in PATTERNS:
            items.append(Group(art.turning_arrow(kind, inks), box.centre, radius))
        under = box.between(box.y, box.centre[1] + radius + size * 1.4)
        items.append(_caption(under, name, size, style))
    return items


def _captioned(
    cases: Sequence[tuple[Diagram, str]], room: Box, size: float, style: Style
) -> list[Item]:
    items: list[Item] = []
    for (diagram, caption), box in zip(cases, room.split(len(cases), 1, size / 2), strict=True):
        items.append(draw_table(diagram, box.between(box.y, box.bottom - size * 1.3), style, 28))
        items.append(_caption(box, caption, size, style))
    return items


def _match(room: Box, size: float, style: Style) -> list[Item]:
    cases = [
        (Diagram(Board([FIRST, SECOND])), phrase("✓ red meets red")),
        (Diagram(Board([FIRST, CLASHING])), phrase("✗ red meets blue")),
    ]
    return _captioned(cases, room, size, style)


def _hexagon(room: Box, size: float, style: Style) -> list[Item]:
    cases = [
        (
            Diagram(Board([FIRST, SECOND]), empty=[THIRD.at], marks=[RED_HEXAGON]),
            phrase("one tile to go"),
        ),
        (Diagram(Board([FIRST, SECOND, THIRD])), phrase("✓ a red hexagon")),
        (Diagram(Board(NO_HEXAGON)), phrase("✗ no hexagon")),
    ]
    return _captioned(cases, room, size, style)


def _naming(room: Box, size: float, style: Style) -> list[Item]:
    left, right = room.split(2, 1, size)
    grid, inks = Rectangle(range(2), range(5)), style.inks
    labels, tile = Labels(grid, grid), Tile((1, 1), FIRST.face)
    diagram = Diagram(Board([tile]), faint=grid.cells)
    table = draw_table(diagram, left.grown(-size, -size), style, size * 1.7)
    radius = min(size * 2.2, right.width / 4)
    x, y = right.centre[0], right.centre[1] - size * 0.7
    items: list[Item] = [table, draw_labels(diagram, labels, table, size * SMALL, inks.quiet)]
    items.append(art.tile(tile.face, (x, y), inks, radius))
    for side, letter in enumerate(short_face(tile.face)):
        dx, dy = art.polar(30 + 60 * side, radius * 0.87 + size * 0.7)
        items.append(label((x + dx, y + dy), letter, size, inks.text, bold=True))
    written = f"{labels.label(tile.at)} {short_face(tile.face)}"
    return [*items, label((x, y + radius + size * 1.5), written, size * 1.1, inks.text, bold=True)]
