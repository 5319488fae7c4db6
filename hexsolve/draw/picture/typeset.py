"""Measuring and breaking text, with the one font that every output uses."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hexsolve.draw.picture.scene import Anchor, Box, Group, Item, Paint, Point, Shape, Text, texts
from hexsolve.support.phrases import spoken
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

_FOLDER = Path(__file__).parent / "fonts"
FONT_FILES = {
    False: _FOLDER / "DejaVuSansCondensed.ttf",
    True: _FOLDER / "DejaVuSansCondensed-Bold.ttf",
}
LEADING = 1.3
SMALL = 0.85
"""Small print has this share of the size of the text."""
CAP_HEIGHT = 0.73
ELLIPSIS = "…"
_BREAKS = re.compile(r"[ \t\r\n]+")
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_RIGHT_TO_LEFT = ("R", "AL")


class Cut(str):
    """A text that lost its end to fit."""


class Band(NamedTuple):
    """Items set from the origin down, which no page break may part."""

    items: Sequence[Item]
    height: float
    gap: float = 0
    """The space after it, which it needs only if something follows on its page."""

    def above(self, other: Band) -> Band:
        """Join `other` to this band, so that they stay on one page."""
        top = self.height + self.gap
        return Band([*self.items, Group(other.items, (0, top))], top + other.height, other.gap)


NO_BAND = Band((), 0)


@cache
def font(bold: bool) -> TTFont:
    from reportlab.pdfbase.ttfonts import TTFont  # slow, and the live board measures no text

    return TTFont(f"hexsolve-{FONT_FILES[bold].stem}", str(FONT_FILES[bold]))


def plain(text: str) -> str:
    """Make somebody's text one line that is safe to draw, with accents joined to letters."""
    line = printable(_BREAKS.sub(" ", spoken(text)).strip())
    return unicodedata.normalize("NFC", _NOT_IN_XML.sub("\ufffd", line))


def width_of(text: str, size: float, bold: bool = False) -> float:
    return float(font(bold).stringWidth(text, size))


@cache
def _advance(letter: str, bold: bool) -> float:
    return width_of(letter, 1, bold)


def _fitting(text: str, size: float, width: float, bold: bool) -> int:
    """Count how many of the first letters fit."""
    for count, letter in enumerate(text):
        width -= size * _advance(letter, bold)
        if width < -1e-6:
            return count
    return len(text)


def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    if _fitting(text, size, width, bold) == len(text):
        return text
    count = _fitting(text, size, width - width_of(ELLIPSIS, size, bold), bold)
    return Cut(text[:count].rstrip() + ELLIPSIS)


def wrapped(
    text: str, size: float, width: float, bold: bool = False, most: float = math.inf
) -> list[str]:
    """Return at most `most` lines, broken between words where that can be done."""
    lines: list[str] = []
    while len(lines) < most - 1 and (count := _fitting(text, size, width, bold)) < len(text):
        space = text.rfind(" ", 0, count + 1)
        cut = space if space > 0 else max(count, 1)
        lines.append(text[:cut])
        text = text[cut:].lstrip(" ")
    return [*lines, shortened(text, size, width, bold)] if text else lines


def largest_size(text: str, sizes: Sequence[float], width: float, most: int) -> float:
    """Return the first of `sizes` at which `text` fits `most` bold lines with every word whole."""
    whole = (size for size in sizes if " ".join(wrapped(text, size, width, True, most)) == text)
    return next(whole, sizes[-1])


class Column:
    """Paragraphs set one under another. `y` is how far down they have come."""

    def __init__(self, x: float, y: float, width: float) -> None:
        self.x, self.y, self.width = x, y, width
        self.items: list[Item] = []

    def write(
        self, text: str, size: float, paint: Paint, *, bold: bool = False, most: float = math.inf
    ) -> None:
        for line in wrapped(spoken(text, drawn=True), size, self.width, bold, most):
            self.items.append(Text((self.x, self.y + size), line, size, paint, bold))
            self.y += size * LEADING

    def centre(
        self, text: str, size: float, paint: Paint, *, bold: bool = False, most: float = math.inf
    ) -> None:
        """Write centred lines, as even in length as they can be without taking one more."""
        text = spoken(text, drawn=True)
        width, lines = self.width, wrapped(text, size, self.width, bold, most)
        while len(lines) > 1 and " ".join(lines) == text:
            width -= size / 2
            narrower = wrapped(text, size, width, bold, len(lines))
            if " ".join(narrower) != text:
                break
            lines = narrower
        for line in lines:
            at = (self.x + self.width / 2, self.y + size)
            self.items.append(Text(at, line, size, paint, bold, "middle"))
            self.y += size * LEADING

    def rule(self, paint: Paint, width: float = 0.6) -> None:
        ends = [(self.x, self.y), (self.x + self.width, self.y)]
        self.items.append(Shape([ends], None, paint, width, closed=False))

    def add(self, band: Band) -> None:
        self.items.append(Group(band.items, (self.x, self.y)))
        self.y += band.height + band.gap

    @property
    def band(self) -> Band:
        """Return all of a column that began at the origin."""
        return Band(self.items, self.y)


def flowed(bands: Iterable[Band], room: Box) -> Iterator[Column]:
    """Yield as many pages as the bands fill. A band that is taller than a page is shrunk."""
    page = Column(room.x, room.y, room.width)
    for band in bands:
        if page.items and page.y + band.height > room.bottom:
            yield page
            page = Column(room.x, room.y, room.width)
        if band.height > room.height:
            band = Band([Group(band.items, scale=room.height / band.height)], room.height)
        page.add(band)
    yield page


def label(
    at: Point, text: str, size: float, paint: Paint, bold: bool = False, anchor: Anchor = "middle"
) -> Text:
    """Return text whose capitals are centred on the height of `at`."""
    return Text((at[0], at[1] + size * CAP_HEIGHT / 2), text, size, paint, bold, anchor)


def text_box(text: Text) -> Box:
    """Measure a text from its baseline to the top of the capitals."""
    width, (x, y) = width_of(text.text, text.size, text.bold), text.at
    left = x - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    return Box(left, y - text.size * CAP_HEIGHT, width, text.size * CAP_HEIGHT)


def cut_short(items: Iterable[Item]) -> list[str]:
    return [text.text for text in texts(items) if isinstance(text.text, Cut)]


def unprintable(items: Iterable[Item]) -> list[str]:
    """List the letters that the font lacks, or that would be printed in the wrong order."""
    used = {(letter, text.bold) for text in texts(items) for letter in text.text}
    return sorted(
        {
            letter
            for letter, bold in used
            if ord(letter) not in font(bold).face.charToGlyph
            or unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT
        }
    )
