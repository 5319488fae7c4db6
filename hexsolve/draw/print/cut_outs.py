"""Sheets of tiles to cut out, each of which says which puzzles it fits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Group, Item
from hexsolve.draw.picture.typeset import Column
from hexsolve.draw.print.edition import ranges
from hexsolve.draw.print.layout import GAP, RADIUS_PER_MM, PagePlan
from hexsolve.draw.style import Style
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import BOX, FACES_OF, KINDS, Supply
from hexsolve.puzzles.kind import view_of
from hexsolve.support.phrases import phrase, phrase_in, plural, sentences

LEAST_CUT = 10
"""Tiles of fewer millimetres are too fiddly to cut and to turn."""
LOOSE_SIZES = range(20, LEAST_CUT - 1, -1)
"""Tiles that fit no puzzle have one of these sizes, for use beside the page."""
MOST_COPIES = 3


def cut_out_sheets(plans: Sequence[PagePlan], body: Box, style: Style) -> list[list[Item]]:
    """Draw a set for each size of cell that is worth cutting; failing that, one of a handy size."""
    sizes: dict[float, dict[int, Puzzle]] = defaultdict(dict)
    for plan in plans:
        if LEAST_CUT <= plan.cell <= plan.room:
            sizes[plan.cell].update(plan.puzzles)
    if not sizes:
        text = phrase(
            "They do not fit the smaller cells of these puzzles: use them beside the page."
        )
        left = _head(LEAST_CUT, text, True, body, style)[1]
        handy = next((n for n in LOOSE_SIZES if _capacity(n, left) >= BOX.total), LEAST_CUT)
        return list(_sheets(handy, BOX, text, body, style))
    sheets: list[list[Item]] = []
    for cell, puzzles in sizes.items():
        text = plural(
            "They fit puzzle {numbers}, and do not fit the others.",
            "They fit puzzles {numbers}, and do not fit the others.",
            len(puzzles),
            numbers=ranges(list(puzzles)),
        )
        if len(puzzles) == sum(len(plan.puzzles) for plan in plans):
            text = phrase("They fit every puzzle here.")
        needed = Supply(*map(max, zip(*map(_needed, puzzles.values()), strict=True)))
        whole = _capacity(cell, _head(cell, text, True, body, style)[1]) >= BOX.total
        whole = whole and min(BOX.minus(needed)) >= 0
        sheets += _sheets(cell, BOX if whole else needed, text, body, style)
    return sheets


def _needed(puzzle: Puzzle) -> Supply:
    """Return the tiles to try a puzzle with. Of a hand, one of each kind will do."""
    return Supply(*(min(n, 1) for n in puzzle.tray)) if view_of(puzzle).game else puzzle.tray


def _head(cell: float, fit: str, whole: bool, body: Box, style: Style) -> tuple[list[Item], Box]:
    head, mm = Column(body.x, body.y, body.width), f"{cell:g}"
    head.write(phrase("Tiles to cut out"), 16, style.inks.text, bold=True)
    head.y += 3
    width = phrase("For cells {mm} mm wide.", mm=mm.replace(".", phrase_in("decimal point", ".")))
    head.write(sentences(width, fit), 9, style.inks.text, bold=True)
    advice = sentences(
        phrase("Each block is a whole box.")
        if whole
        else phrase("Here are enough tiles for any one puzzle."),
        phrase("Glue the sheet to card, then cut in straight lines along the sides of the tiles."),
        "" if style.press else phrase("Print at actual size (100%)."),
    )
    head.write(advice, 9, style.inks.quiet)
    return head.items, body.between(head.y + GAP / 2, body.bottom)


def _shape(cell: float, room: Box) -> tuple[int, int]:
    """Count how many columns and rows fit. Every other column is set lower by a radius."""
    radius = cell * RADIUS_PER_MM
    return max(1, int(room.width / (radius * art.CELL_WIDTH))), max(
        1, int((room.height / radius - 1) / 2)
    )


def _capacity(cell: float, room: Box) -> int:
    columns, rows = _shape(cell, room)
    return columns * rows


def _sheets(cell: float, supply: Supply, fit: str, body: Box, style: Style) -> Iterator[list[Item]]:
    """Draw as many copies as fit a sheet. Tiles touch only at corners, so cuts are straight."""
    head, room = _head(cell, fit, supply == BOX, body, style)
    radius, (columns, rows) = cell * RADIUS_PER_MM, _shape(cell, room)
    step = radius * art.CELL_WIDTH
    left = room.centre[0] - step * (columns - 1) / 2
    faces = [FACES_OF[kind][0] for kind in KINDS for _ in range(supply.held(kind))]
    for start in range(0, len(faces), columns * rows):
        block = []
        for place, face in enumerate(faces[start : start + columns * rows]):
            row, column = divmod(place, columns)
            at = (left + step * column, room.y + radius * (1 + 2 * row + column % 2))
            block.append(art.tile(face, at, style.inks, radius))
        height = max(tile.at[1] for tile in block) + radius - room.y + GAP
        copies = 1 if start else max(1, min(MOST_COPIES, int((room.height + GAP) / height)))
        yield [*head, *(Group(block, (0, height * copy)) for copy in range(copies))]
