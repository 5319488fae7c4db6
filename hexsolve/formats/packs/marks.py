"""A class's files of answers, found and read; and a table for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from hexsolve.formats.files.encodings import mended
from hexsolve.formats.files.places import real
from hexsolve.formats.files.sources import STANDARD_INPUT, label
from hexsolve.formats.reading import load_answers
from hexsolve.game.answers import Answer
from hexsolve.support.errors import BadFile
from hexsolve.support.text import printable

ENDINGS = (".json", ".txt")
"""Of the files in a folder that are taken for answers."""
SEPARATORS = {"en": ",", "fr": ";"}
"""A spreadsheet splits a row where its language does not put a decimal point."""
_MONTH = r"(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|aug|ao[uû]|sep|oct|nov|d[eé]c)[a-zé]*\.?"
_WORDED = rf"(true|false|vrai|faux|{_MONTH}\W*\d[\d\W]*|\d+\W*{_MONTH}[\d\W]*)\s*$"
_NOT_TEXT = re.compile(r"\s*([-+=@＝＋－＠]|[\d.,($€][\d\W_eE]*$|" + _WORDED + ")", re.I)
"""What a spreadsheet would take for a formula, a number, a date or a truth value."""


class Sheet(NamedTuple):
    name: str
    file: str
    answers: Sequence[Answer]


def answer_files(names: Iterable[str], besides: str) -> tuple[list[str], list[str]]:
    """The files named, or in the folders named, each once; and those passed over in the folders.

    Hidden files there, and the pack `besides`, are not even mentioned.
    """
    found: dict[object, str] = {}
    others = []
    for name in names:
        if name == STANDARD_INPUT or not Path(name).is_dir():
            found.setdefault(name if name == STANDARD_INPUT else real(name), name)
            continue
        paths = [path for path in _listed(name) if real(path) != real(besides)]
        wanted = [path for path in paths if path.suffix.lower() in ENDINGS and not path.is_dir()]
        if not wanted:
            raise BadFile(
                f"this folder has no file of answers: none ends in {' or '.join(ENDINGS)}", name
            )
        for path in wanted:
            found.setdefault(real(path), str(path))
        others += [str(path) for path in paths if path not in wanted]
    return list(found.values()), others


def _listed(folder: str) -> list[Path]:
    try:
        paths = [path for path in Path(folder).iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise BadFile(f"cannot be read: {(error.strerror or '').lower()}", folder) from None
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))


def read_sheet(file: str) -> Sheet:
    answers = load_answers(file)
    name = (answers.name or "").strip() or Path(mended(label(file))).stem
    return Sheet(name, mended(file), answers.answers)


def spreadsheet(rows: Iterable[Sequence[str | int]], lang: str) -> str:
    """CSV in which text stays text. Its byte order mark tells a spreadsheet that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=SEPARATORS[lang], quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return "\ufeff" + text.getvalue()


def _as_text(cell: str) -> str:
    return "'" * bool(_NOT_TEXT.match(cell)) + printable(cell)
