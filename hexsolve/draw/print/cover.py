"""A paperback's cover: back, spine and front on one page, drawn from the book's own puzzles.

A printer prints the cover in colour whatever the interior. The samples on the back are in the
interior's inks, so that a buyer sees what is inside.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hexsolve.draw.picture import art
from hexsolve.draw.picture.art import cell_centre, corner_point, hexagon
from hexsolve.draw.picture.panels import question
from hexsolve.draw.picture.scene import Box, Item, Point, Scene, Shape, Text, centred
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import RED_ON_TOP
from hexsolve.draw.picture.typeset import (
    CAP_HEIGHT,
    Column,
    label,
    largest_size,
    shortened,
    width_of,
)
from hexsolve.draw.print.book import Volume
from hexsolve.draw.print.edition import Edition, grades
from hexsolve.draw.print.isbn import bars
from hexsolve.draw.print.paper import INCH
from hexsolve.draw.print.printers import BLEED, LEAST_PAGES_FOR_SPINE_TEXT, LEAST_TEXT
from hexsolve.draw.style import BLACK, COLOUR_INKS, PAPER
from hexsolve.game.board import Board
from hexsolve.game.grid import Rectangle
from hexsolve.game.hexes import around, distance
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import KINDS
from hexsolve.game.wording import grade_name
from hexsolve.puzzles.kind import view_of
from hexsolve.support.phrases import phrase, plural

NIGHT = "#0f2347"
GLOW = ("#8fd0e0", "#1f6f8f", "#1a547a", "#163f68", "#132f59")
"""The empty cells fade through these paints with their distance from the front's puzzle."""
RED, CREAM, GOLD = "#d63a37", "#fff3d6", COLOUR_INKS.made
SAFE = 0.5 * INCH
"""Words keep this far from every cut and fold."""
SPINE_SAFE = 0.0625 * INCH
BARCODE = (2 * INCH, 1.2 * INCH)
BEST_TABLE = 9
"""A table of about so many tiles fills the front and is still taken in at a glance."""
SAMPLES = 3
MOST_LOOSE_TILES = 6


def cover(edition: Edition, volume: Volume, pages: int) -> Scene:
    """Draw the cover for an interior of so many `pages`."""
    width, height = edition.paper
    back = Box(BLEED, BLEED, width, height)
    spine = Box(back.right, BLEED, volume.printer.spine(pages), height)
    front = back._replace(x=spine.right)
    sheet = Box(0, 0, front.right + BLEED, height + 2 * BLEED)
    unit = min(width / 6, height / 9) / 7.2  # the size of running text, 10 pt on a 6 x 9 page
    band = sheet.between(
        front.bottom - volume.printer.margin * INCH - BARCODE[1] - 0.15 * INCH, sheet.bottom
    )
    title = _title(edition, front, unit)
    stage = front.grown(-SAFE / 2, 0).between(title.y + unit, band.y - unit * 2.5)
    puzzle = _showpiece(edition)
    items: list[Item] = [
        Shape([sheet.grown(1, 1).corners], NIGHT),
        _honeycomb(puzzle, stage, sheet),
        Shape([band.grown(1, 1).corners], RED),
        Shape([band.grown(1, 0).between(band.y - unit / 3, band.y).corners], GOLD),
        *_tray(puzzle, (front.centre[0], band.y), unit * 2.5),
        *title.items,
        _byline(
            edition,
            front.grown(-SAFE, 0).between(band.y + unit * 2.5, front.bottom - SAFE / 2),
            unit,
        ),
        *_back(edition, volume, back, unit),
        *_barcode(volume, back),
    ]
    if pages >= LEAST_PAGES_FOR_SPINE_TEXT:
        items += _spine(edition, spine.between(spine.y + SAFE, band.y - unit * 2), unit)
    return Scene(sheet.width, sheet.height, items)


def _showpiece(edition: Edition) -> Puzzle:
    def distance_from_best(puzzle: Puzzle) -> tuple[int, float]:
        extent = Diagram(puzzle.board).extent
        return abs(len(puzzle.board) - BEST_TABLE) // 2, extent.width * extent.height / (
            len(puzzle.board) + 1
        )

    return min((puzzle for _, puzzle in edition.puzzles), key=distance_from_best)


def _title(edition: Edition, front: Box, unit: float) -> Column:
    column = Column(front.x + SAFE, front.y + SAFE + unit, front.width - 2 * SAFE)
    sizes = [unit * n / 4 for n in range(22, 7, -1)]
    size = largest_size(edition.name, sizes, column.width, 2 if len(edition.name) < 36 else 4)
    for line in _lines(edition.name, size, column.width):
        at = (front.centre[0], column.y + size * 0.85)
        column.items.append(Text(at, line, size, PAPER, True, "middle"))
        column.y += size * 1.08
    column.y += unit
    count = plural("{n} puzzle", "{n} puzzles", len(edition.puzzles))
    column.centre(count.upper(), unit * 2.3, GOLD, bold=True)
    column.centre(grades(edition.puzzles), unit * 1.4, CREAM)
    return column


def _lines(text: str, size: float, width: float) -> list[str]:
    even = Column(0, 0, width)
    even.centre(text, size, PAPER, bold=True, most=4)
    return [item.text for item in even.items if isinstance(item, Text)]


def _honeycomb(puzzle: Puzzle, stage: Box, sheet: Box) -> Item:
    """Draw an unsolved puzzle on a honeycomb that covers the sheet."""
    view, inks = view_of(puzzle), COLOUR_INKS
    lit = [*puzzle.board, *(view.outline or ())] or [(0, 0)]
    extent = Diagram(Board(), faint=lit).extent.grown(0.7, 0.5)
    radius = max(min(extent.scale_to_fit(stage), stage.width / 8), stage.width / 60)
    table = centred([], extent, stage, radius)
    (x, y), half_cell, row = table.at, radius * art.CELL_WIDTH / 2, radius * art.ROW_HEIGHT
    honeycomb = Rectangle(
        range(math.floor(-y / row), math.ceil((sheet.height - y) / row) + 1),
        range(math.floor(-x / half_cell) - 1, math.ceil((sheet.width - x) / half_cell) + 2),
    )
    near, items = set(around(lit, len(GLOW))), []
    for cell in honeycomb.cells:
        steps = min(distance(cell, each) for each in lit) if cell in near or cell in lit else 99
        paint = GLOW[min(steps, len(GLOW) - 1)]
        items.append(Shape([hexagon(cell_centre(cell), 0.95)], paint))
    tiles: list[Item] = [Shape([hexagon(cell_centre(at), 1.04) for at in puzzle.board], PAPER)]
    tiles += [art.tile(face, cell_centre(at), inks) for at, face in puzzle.board.items()]
    tiles += [art.made(corner_point(each.cells), inks) for each in puzzle.board.hexagons]
    tiles += [art.wanted(each.colour, corner_point(each.cells), inks) for each in view.marks]
    return table._replace(items=[*items, *tiles])


def _tray(puzzle: Puzzle, middle: Point, radius: float) -> Iterator[Item]:
    kinds = [kind for kind in KINDS for _ in range(puzzle.tray.held(kind))]
    loose = kinds if len(kinds) <= MOST_LOOSE_TILES else list(dict.fromkeys(kinds))
    for place, kind in enumerate(loose):
        at = (middle[0] + radius * 2.4 * (place - (len(loose) - 1) / 2), middle[1])
        yield Shape([hexagon(at, radius * 1.1)], GOLD)
        yield art.tile(RED_ON_TOP[kind], at, COLOUR_INKS, radius)


def _byline(edition: Edition, room: Box, unit: float) -> Item:
    words = edition.byline or phrase("Match the sides. Make the hexagons.")
    size = largest_size(words, [unit * n / 5 for n in range(11, 4, -1)], room.width, 1)
    return label(room.centre, shortened(words, size, room.width, True), size, PAPER, bold=True)


def _back(edition: Edition, volume: Volume, back: Box, unit: float) -> Iterator[Item]:
    words = Column(back.x + SAFE * 1.2, back.y + SAFE + unit * 2, back.width - 2.4 * SAFE)
    words.write(
        phrase("Three colours. Six sides. Where does each tile go?"), unit * 2.3, GOLD, bold=True
    )
    words.y += unit
    blurb = phrase(
        "Turn the red, white and blue tiles until every side matches. Where three corners of one "
        "colour meet, a hexagon appears. The rules take a minute to learn, and all you need is a "
        "pencil."
    )
    words.write(blurb, unit * 1.2, PAPER)
    cards = Box(words.x, words.y + unit * 2, words.width, min(words.width / 2.6, back.height / 5))
    yield from _samples(edition, cards, unit)
    words.y = cards.bottom + unit * 2
    indent = unit * 2
    for place, feature in enumerate(_features(edition, volume)):
        line = Column(words.x + indent, words.y, words.width - indent)
        line.write(feature, unit * 1.25, PAPER)
        if line.y > back.bottom - SAFE - BARCODE[1] - unit * 2:
            break
        sign = hexagon((words.x + unit * 0.6, words.y + unit * 0.8), unit * 0.6)
        words.items += [Shape([sign], (RED, CREAM, GLOW[0])[place % 3]), *line.items]
        words.y = line.y + unit * 0.6
    yield from words.items


def _features(edition: Edition, volume: Volume) -> Iterator[str]:
    yield plural("{n} puzzle to solve", "{n} puzzles to solve", len(edition.puzzles))
    if volume.teaching.ideas:
        yield phrase("The ideas that you need, shown in pictures")
    if volume.teaching.looks:
        yield phrase("A hint for every puzzle")
    if edition.solutions:
        yield phrase("Solutions step by step") if edition.worked else phrase("All the solutions")
    if edition.tiles:
        yield phrase("Tiles to cut out")


def _samples(edition: Edition, room: Box, unit: float) -> Iterator[Item]:
    """Show a puzzle from the start, the middle and the end of the book."""
    count, style = len(edition.puzzles), replace(edition.style, coordinates=False)
    places = dict.fromkeys((count - 1) * step // (SAMPLES - 1) for step in range(SAMPLES))
    cards: Sequence[Box] = room.split(len(places), 1, unit)
    for place, card in zip(places, cards, strict=True):
        number, puzzle = edition.puzzles[place]
        yield Shape([card.corners], PAPER)
        inner = card.grown(-unit / 2, -unit / 2)
        table = inner.between(inner.y, inner.bottom - unit * 1.4)
        yield draw_table(question(puzzle), table, style, unit * 2)
        name = grade_name(puzzle.difficulty) if puzzle.difficulty else str(number)
        yield label((card.centre[0], inner.bottom - unit * 0.6), name, unit, NIGHT, bold=True)


def _barcode(volume: Volume, back: Box) -> Iterator[Item]:
    """Keep the barcode's place white. Draw the barcode only for a printer that does not."""
    margin = volume.printer.margin * INCH
    box = Box(back.right - margin - BARCODE[0], back.bottom - margin - BARCODE[1], *BARCODE)
    yield Shape([box.grown(1, 1).corners], PAPER)
    if volume.isbn and not volume.printer.prints_barcode:
        yield label((box.centre[0], box.y + 9), f"ISBN {volume.isbn}", 8, BLACK)
        yield bars(volume.isbn, box.grown(-16, -17))
        yield label((box.centre[0], box.bottom - 9), volume.isbn.replace("-", ""), 9, BLACK)


def _spine(edition: Edition, room: Box, unit: float) -> Iterator[Item]:
    """Set the title and the author, if the spine is wide enough for legible letters."""
    size = min(room.width - 2 * SPINE_SAFE, unit * 1.8)
    length = width_of(edition.name, 1, True) + width_of(edition.byline, 1) + 2
    size = min(size, max(room.height / length, LEAST_TEXT))
    if size < LEAST_TEXT:
        return
    x = room.centre[0] - size * CAP_HEIGHT * 0.36
    author = edition.byline if size * length <= room.height + 1 else ""
    title = str(shortened(edition.name, size, room.height, True))
    yield Text((x, room.y), title, size, PAPER, True, downwards=True)
    yield Text((x, room.bottom), author, size, GOLD, anchor="end", downwards=True)
