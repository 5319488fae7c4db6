"""Measuring and breaking text, with the one font that every output uses."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

from hexsolve.draw.picture.scene import Anchor, Item, Paint, Point, Text, texts
from hexsolve.formats.text import printable

_FOLDER = Path(__file__).parent / "fonts"
FONT_FILES = {
    False: _FOLDER / "DejaVuSansCondensed.ttf",
    True: _FOLDER / "DejaVuSansCondensed-Bold.ttf",
}
LEADING = 1.3
CAP_HEIGHT = 0.73
ELLIPSIS = "…"
_BREAKS = re.compile(r"[ \t\r\n]+")
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_RIGHT_TO_LEFT = ("R", "AL")


class Cut(str):
    """A text that lost its end to fit."""


@cache
def font(bold: bool) -> TTFont:
    return TTFont(f"hexsolve-{FONT_FILES[bold].stem}", str(FONT_FILES[bold]))


def plain(text: str) -> str:
    """Somebody's text as one line that is safe to draw, with accents joined to their letters."""
    line = printable(_BREAKS.sub(" ", text).strip())
    return unicodedata.normalize("NFC", _NOT_IN_XML.sub("\ufffd", line))


def width_of(text: str, size: float, bold: bool = False) -> float:
    return float(font(bold).stringWidth(text, size))


def _fitting(text: str, size: float, width: float, bold: bool) -> int:
    """How many of the first letters fit."""
    for count, letter in enumerate(text):
        width -= width_of(letter, size, bold)
        if width < -1e-6:
            return count
    return len(text)


def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    if _fitting(text, size, width, bold) == len(text):
        return text
    count = _fitting(text, size, width - width_of(ELLIPSIS, size, bold), bold)
    return Cut(text[:count].rstrip() + ELLIPSIS)


def wrapped(text: str, size: float, width: float, bold: bool = False, most: int = 99) -> list[str]:
    """At most `most` lines, broken between words where that can be done."""
    lines: list[str] = []
    while len(lines) < most - 1 and (count := _fitting(text, size, width, bold)) < len(text):
        space = text.rfind(" ", 0, count + 1)
        cut = space if space > 0 else max(count, 1)
        lines.append(text[:cut])
        text = text[cut:].lstrip(" ")
    return [*lines, shortened(text, size, width, bold)] if text else lines


class Column:
    """Paragraphs set one under another. `y` is how far down they have come."""

    def __init__(self, x: float, y: float, width: float) -> None:
        self.x, self.y, self.width = x, y, width
        self.items: list[Item] = []

    def write(
        self, text: str, size: float, paint: Paint, *, bold: bool = False, most: int = 99
    ) -> None:
        for line in wrapped(text, size, self.width, bold, most):
            self.items.append(Text((self.x, self.y + size), line, size, paint, bold))
            self.y += size * LEADING


def label(
    at: Point, text: str, size: float, paint: Paint, bold: bool = False, anchor: Anchor = "middle"
) -> Text:
    """Text whose capitals are centred on the height of `at`."""
    return Text((at[0], at[1] + size * CAP_HEIGHT / 2), text, size, paint, bold, anchor)


def cut_short(items: Iterable[Item]) -> list[str]:
    return [text.text for text in texts(items) if isinstance(text.text, Cut)]


def unprintable(items: Iterable[Item]) -> list[str]:
    """The letters that the font lacks, or that would be printed in the wrong order."""
    used = {(letter, text.bold) for text in texts(items) for letter in text.text}
    return sorted(
        {
            letter
            for letter, bold in used
            if ord(letter) not in font(bold).face.charToGlyph
            or unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT
        }
    )
