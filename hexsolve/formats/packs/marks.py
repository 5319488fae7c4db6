"""A table of marks as a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from hexsolve.support.phrases import phrase_in
from hexsolve.support.text import printable

_MONTH = r"(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|aug|ao[uû]|sep|oct|nov|d[eé]c)[a-zé]*\.?"
_WORDED = rf"(true|false|vrai|faux|{_MONTH}\W*\d[\d\W]*|\d+\W*{_MONTH}[\d\W]*)\s*$"
_NOT_TEXT = re.compile(r"\s*([-+=@＝＋－＠]|[\d.,($€][\d\W_eE]*$|" + _WORDED + ")", re.I)
"""This matches what a spreadsheet would take for a formula, a number, a date or a truth value."""


def first_headings() -> list[str]:
    """The headings with which a spreadsheet of marks begins."""
    return [
        phrase_in("heading", "name"),
        phrase_in("heading", "right"),
        phrase_in("heading", "wrong"),
        phrase_in("heading", "unanswered"),
    ]


def spreadsheet(rows: Iterable[Sequence[str | int]]) -> str:
    """Write CSV in which text stays text. Its byte order mark tells a spreadsheet it is UTF-8."""
    # A spreadsheet splits rows at semicolons where the comma is the decimal point.
    separator = ";" if "," in phrase_in("decimal point", ".") else ","
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return "\ufeff" + text.getvalue()


def _as_text(cell: str) -> str:
    return f"'{printable(cell)}" if _NOT_TEXT.match(cell) else printable(cell)
