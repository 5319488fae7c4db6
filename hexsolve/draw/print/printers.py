"""What print-on-demand services ask of a book's interior: how to meet it, and the check."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexsolve.draw.picture.scene import Box, Disc, Group, Item, Point, Scene, Shape, Text
from hexsolve.draw.picture.typeset import text_box
from hexsolve.draw.print.edition import ranges
from hexsolve.draw.print.paper import INCH

LEAST_PAGES = 24
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
"""The least inside margin in inches, for a book of up to so many pages."""
MOST_PAGES = max(GUTTERS)
LEAST_MARGIN = 0.25 * INCH
LEAST_TEXT = 7
LEAST_LINE = 0.75
WIDTHS, HEIGHTS = (4, 8.5), (6, 11.7)
"""Of the trimmed page, in inches."""
TOLERANCE = 1e-3


def least_gutter(pages: int) -> float:
    return INCH * GUTTERS[min((most for most in GUTTERS if pages <= most), default=MOST_PAGES)]


def thickened(pages: Sequence[Scene]) -> list[Scene]:
    """With every line as wide as a press needs. A named group gets a version for each width."""
    versions: dict[str, list[Item]] = {}

    def thicken(item: Item, scale: float) -> Item:
        if isinstance(item, Text):
            return item
        if not isinstance(item, Group):
            least = math.ceil(1000 * (LEAST_LINE + TOLERANCE) / scale) / 1000
            return item._replace(width=least) if item.stroke and item.width < least else item
        scale *= item.scale
        if item.name is None:
            return item._replace(items=[thicken(each, scale) for each in item.items])
        size = math.floor(8 * math.log2(scale))
        name = f"{item.name}-{size}"
        if name not in versions:
            versions[name] = [thicken(each, 2 ** (size / 8)) for each in item.items]
        return item._replace(items=versions[name], name=name)

    return [page._replace(items=[thicken(item, 1) for item in page.items]) for page in pages]


class Ink(NamedTuple):
    """What some items put on paper: the corners of where, their finest line and smallest text."""

    corners: Sequence[Point]
    line: float = math.inf
    text: float = math.inf


def ink_of(items: Sequence[Item], known: dict[str, Ink]) -> Ink:
    """`known` keeps the ink of named groups."""
    inks = [_ink(item, known) for item in items]
    points = [point for ink in inks for point in ink.corners]
    return Ink(
        Box.around(points).corners[::2] if points else (),
        min((ink.line for ink in inks), default=math.inf),
        min((ink.text for ink in inks), default=math.inf),
    )


def _ink(item: Item, known: dict[str, Ink]) -> Ink:
    match item:
        case Text():
            return Ink(text_box(item).corners, text=item.size) if item.text else Ink(())
        case Shape():
            points = [point for path in item.paths for point in path]
            return Ink(points, item.width if item.stroke else math.inf)
        case Disc():
            corners = Box(*item.centre, 0, 0).grown(item.radius, item.radius).corners
            return Ink(corners, item.width if item.stroke else math.inf)
        case Group(at=(left, top), scale=scale):
            inner = known.get(item.name or "") or ink_of(item.items, known)
            if item.name:
                known[item.name] = inner
            corners = [(left + x * scale, top + y * scale) for x, y in inner.corners]
            return Ink(corners, inner.line * scale, inner.text * scale)


def broken_rules(pages: Sequence[Scene], pdf: bytes) -> Iterator[str]:
    """Each rule that these pages miss, or the file that was made of them."""
    count, width, height = len(pages), pages[0].width, pages[0].height
    if count < LEAST_PAGES:
        yield f"at least {LEAST_PAGES} pages, and this book has {count}: add puzzles"
    if count > MOST_PAGES:
        yield f"at most {MOST_PAGES} pages, and this book has {count}: make several volumes"
    if any(
        not a <= round(side / INCH, 2) <= b for side, (a, b) in ((width, WIDTHS), (height, HEIGHTS))
    ):
        sides = "{:g} to {:g} inches wide and {:g} to {:g} high".format(*WIDTHS, *HEIGHTS)
        yield f"a page {sides}, as a rule, and this is {width / INCH:.3g} by {height / INCH:.3g}"
    known: dict[str, Ink] = {}
    inks = {number: ink_of(page.items, known) for number, page in enumerate(pages, 1)}
    gutter = least_gutter(count)

    def strays(number: int, ink: Ink) -> bool:
        left, right = (gutter, LEAST_MARGIN) if number % 2 else (LEAST_MARGIN, gutter)
        return not all(
            left <= x <= width - right and LEAST_MARGIN <= y <= height - LEAST_MARGIN
            for x, y in ink.corners
        )

    margins = f"margins of {gutter / INCH:g} in inside and {LEAST_MARGIN / INCH:g} in outside"
    missed = {
        margins: [n for n, ink in inks.items() if strays(n, ink)],
        f"text of {LEAST_TEXT} pt or more": [
            n for n, ink in inks.items() if ink.text < LEAST_TEXT - TOLERANCE
        ],
        f"lines of {LEAST_LINE} pt or more": [
            n for n, ink in inks.items() if ink.line < LEAST_LINE
        ],
    }
    for rule, numbers in missed.items():
        if numbers:
            yield f"{rule}, which is missed on page{'s' * (len(numbers) > 1)} {ranges(numbers)}"
    if len(re.findall(rb"/BaseFont /", pdf)) > len(re.findall(rb"/FontFile2 \d+ 0 R", pdf)):
        yield "embedded fonts, and one is not"
    if re.search(rb"/(Outlines|Annots|SMask) (\d+ 0 R|\[)|/ca [.0]", pdf):
        yield "no bookmarks, annotations or transparency, and the file has some"
