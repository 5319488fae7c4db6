"""What each print-on-demand service asks of a paperback: how to meet it, and the check."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hexsolve.draw.picture.scene import Box, Disc, Group, Item, Point, Scene, Shape, Text
from hexsolve.draw.picture.typeset import text_box
from hexsolve.draw.print.edition import ranges
from hexsolve.draw.print.paper import INCH, Paper
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import listing, phrase, plural

BLEED = 0.125 * INCH
LEAST_TEXT = 7
LEAST_LINE = 0.75
LEAST_PAGES_FOR_SPINE_TEXT = 81
TOLERANCE = 1e-3
TRIM_TOLERANCE = 0.015
"""A page is of a printer's size if it is within this many inches of it."""

Inches = tuple[float, float]
A4: Inches = (8.27, 11.69)
KDP_WIDTHS, KDP_HEIGHTS = (4, 8.5), (6, 11.69)
KDP_MOST_PAGES: dict[Inches, int] = {
    (8.25, 6): 800, (8.25, 8.25): 800, (8.5, 8.5): 590, (8.5, 11): 590, A4: 780,
}  # fmt: skip
KDP_COLOUR_PAGES = range(72, 601)
LULU_SIZES: Sequence[Inches] = (
    (4.25, 6.875), (5, 8), (5.5, 8.5), (5.83, 8.27), (6, 9), (6.14, 9.21), (6.625, 10.25), (7, 10),
    (7.44, 9.68), (7.5, 7.5), (8.5, 8.5), (8.5, 11), A4, (9, 7), (11, 8.5), (11.69, 8.27),
)  # fmt: skip


class Printer(NamedTuple):
    """One service's rules for one size of page and sort of ink. Lengths are in inches."""

    name: str
    pages: range
    gutters: Mapping[int, float]
    """A book of up to so many pages needs this inside margin."""
    margin: float
    curl: float
    """This is added to the inside margin, so that a pencil can reach the innermost cells."""
    page_thickness: float
    cover_thickness: float = 0
    prints_barcode: bool = True

    def gutter(self, pages: int) -> float:
        most = min((most for most in self.gutters if pages <= most), default=max(self.gutters))
        return self.gutters[most] * INCH

    def spine(self, pages: int) -> float:
        return (pages * self.page_thickness + self.cover_thickness) * INCH


def printer_for(name: str, paper: Paper, *, mono: bool) -> Printer:
    """Return the rules of `kdp` or `lulu` on white paper. A size that it lacks is refused."""
    size = (paper.width / INCH, paper.height / INCH)
    if name == "lulu":
        if not any(_is(size, each) for each in LULU_SIZES):
            sizes = listing((f"{width:g}x{height:g}" for width, height in LULU_SIZES), "or")
            raise BadRequest(phrase("Lulu prints only these sizes: --paper {sizes}", sizes=sizes))
        gutters = {60: 0.5, 150: 0.625, 400: 1.0, 600: 1.125, 800: 1.25}
        return Printer(
            "Lulu",
            range(32, 801),
            gutters,
            margin=0.5,
            curl=0,
            page_thickness=1 / 444,
            cover_thickness=0.06,
            prints_barcode=False,
        )
    limits = zip(size, (KDP_WIDTHS, KDP_HEIGHTS), strict=True)
    if not all(low <= round(side, 2) <= high for side, (low, high) in limits):
        raise BadRequest(
            phrase("KDP prints pages 4 to 8.5 inches wide and 6 to 11.69 high: change --paper")
        )
    thickness = 0.002252
    if mono:  # a size of the author's own is held to the limit of any listed size that it covers
        most = min((n for each, n in KDP_MOST_PAGES.items() if _covers(size, each)), default=828)
        pages = range(24, most + 1)
    elif _is(size, A4):  # which comes only in premium colour, on thicker paper
        pages, thickness = range(KDP_COLOUR_PAGES.start, 591), 0.002347
    else:
        pages = KDP_COLOUR_PAGES
    gutters = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
    return Printer("KDP", pages, gutters, margin=0.25, curl=0.25, page_thickness=thickness)


def _is(size: Inches, other: Inches) -> bool:
    return _covers(size, other) and _covers(other, size)


def _covers(size: Inches, other: Inches) -> bool:
    return all(a >= b - TRIM_TOLERANCE for a, b in zip(size, other, strict=True))


def thickened(pages: Sequence[Scene]) -> list[Scene]:
    """Make every line as wide as a press needs.

    A named group's lines scale with it, so it gets a version for each eighth of an octave of scale.
    """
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
    """What some items put on paper: the corners of where, and their smallest text."""

    corners: Sequence[Point]
    text: float = math.inf


def ink_of(items: Sequence[Item], known: dict[str, Ink]) -> Ink:
    """`known` keeps the ink of named groups."""
    inks = [_ink(item, known) for item in items]
    points = [point for ink in inks for point in ink.corners]
    corners = Box.around(points).corners[::2] if points else ()
    return Ink(corners, min((ink.text for ink in inks), default=math.inf))


def _ink(item: Item, known: dict[str, Ink]) -> Ink:
    match item:
        case Text():
            return Ink(text_box(item).corners, item.size) if item.text else Ink(())
        case Shape():
            return Ink([point for path in item.paths for point in path])
        case Disc():
            return Ink(Box(*item.centre, 0, 0).grown(item.radius, item.radius).corners)
        case Group(at=(left, top), scale=scale):
            inner = known.get(item.name or "") or ink_of(item.items, known)
            if item.name:
                known[item.name] = inner
            return Ink(
                [(left + x * scale, top + y * scale) for x, y in inner.corners], inner.text * scale
            )


def broken_rules(pages: Sequence[Scene], printer: Printer) -> Iterator[str]:
    """Measure the finished pages, and say which of the printer's rules they break."""
    count, width, height = len(pages), pages[0].width, pages[0].height
    if count not in printer.pages:
        yield phrase(
            "{printer} binds {least} to {most} pages of this size and ink, and this book has "
            "{count}: make several volumes with `hexsolve pick`",
            printer=printer.name,
            least=printer.pages[0],
            most=printer.pages[-1],
            count=count,
        )
    known: dict[str, Ink] = {}
    inks = {number: ink_of(page.items, known) for number, page in enumerate(pages, 1)}
    gutter, margin = printer.gutter(count), printer.margin * INCH

    def strays(number: int, ink: Ink) -> bool:
        left, right = (gutter, margin) if number % 2 else (margin, gutter)
        safe = Box(left, margin, width - left - right, height - 2 * margin).grown(0.5, 0.5)
        return not all(
            safe.x <= x <= safe.right and safe.y <= y <= safe.bottom for x, y in ink.corners
        )

    if numbers := [number for number, ink in inks.items() if strays(number, ink)]:
        yield plural(
            "page {pages} runs into the margins that {printer} asks for: choose a larger --paper",
            "pages {pages} run into the margins that {printer} asks for: choose a larger --paper",
            len(numbers),
            pages=ranges(numbers),
            printer=printer.name,
        )
    if numbers := [number for number, ink in inks.items() if ink.text < LEAST_TEXT - TOLERANCE]:
        yield plural(
            "page {pages} would have text under the {size} pt that {printer} asks for: choose a "
            "larger --paper, or leave out --per-page and --coordinates",
            "pages {pages} would have text under the {size} pt that {printer} asks for: choose a "
            "larger --paper, or leave out --per-page and --coordinates",
            len(numbers),
            pages=ranges(numbers),
            size=LEAST_TEXT,
            printer=printer.name,
        )
