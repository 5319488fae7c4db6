"""A book's ISBN: its check digit, and its barcode."""

import re
from typing import Any

from hexsolve.draw.picture.scene import Box, Item, Shape
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

_PREFIX = re.compile(r"\s*ISBN(-1[03])?\s*:?", re.IGNORECASE)
_SEPARATORS = re.compile(r"[-\s\u2010-\u2015]+")


def checked_isbn(typed: str) -> str:
    """Return the ISBN with plain hyphens. One of ten digits is given its thirteen."""
    text = _SEPARATORS.sub("-", _PREFIX.sub("", typed, 1).strip()).upper()
    digits = text.replace("-", "")
    if re.fullmatch("[0-9]{9}[0-9X]", digits):
        values = ["0123456789X".index(digit) for digit in digits]
        if sum(value * weight for weight, value in enumerate(values, 1)) % 11 == 0:
            prefix = "978-" if "-" in text else "978"
            return f"{prefix}{text[:-1]}{_check_digit(f'978{digits[:9]}')}"
    elif re.fullmatch("97[89][0-9]{10}", digits) and _check_digit(digits[:12]) == digits[12]:
        return text
    message = phrase(
        "{isbn} is not an ISBN: a digit is missing or mistyped", isbn=quoted(typed.strip())
    )
    raise BadRequest(message)


def _check_digit(twelve: str) -> str:
    return str(
        -sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(twelve)) % 10
    )


def bars(isbn: str, box: Box) -> Item:
    """Draw the EAN-13 bars of a checked ISBN so that they fill `box`."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget  # slow to import

    code: Any = Ean13BarcodeWidget(isbn.replace("-", "")[:12], humanReadable=False, quiet=False)
    drawn = [bar for bar in code.draw().contents if bar.fillColor]
    left = drawn[0].x
    scale = box.width / (drawn[-1].x + drawn[-1].width - left)
    placed = [box._replace(x=box.x + (b.x - left) * scale, width=b.width * scale) for b in drawn]
    return Shape([bar.corners for bar in placed], "#000000")
