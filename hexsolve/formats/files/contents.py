"""Whether a file that is about to be replaced holds somebody's work: a game, a pack or answers."""

import re
import warnings
from pathlib import Path
from typing import Literal

from hexsolve.formats.files.places import PathLike
from hexsolve.formats.files.sources import opened
from hexsolve.formats.reading import Document
from hexsolve.support.errors import BadFile

Work = Literal["game", "pack", "answers"]
DESCRIPTIONS: dict[Work, str] = {"game": "a game", "pack": "a pack", "answers": "answers"}

_LINES_SEARCHED = 200
_FORMAT = re.compile(r"format\W+hexsolve-([a-z]+)/", re.IGNORECASE)
_FORMATS: dict[str, Work] = {"game": "game", "games": "game", "pack": "pack", "answers": "answers"}
_SIGNS: dict[Work, str] = {
    "pack": r"""\b(?:puzzles|tray)["'”]?\s*:\s*[\[{]""",
    "answers": r"""\banswers["'”]?\s*:\s*\[|^\W{0,3}(?:puzzle|réponse) *:""",
    "game": r"""\b(?:players|joueurs)["'”]?\s*[:=]|^[^a-z\n]{0,30}\d\W{1,3}[RWB]{6}\b""",
}


def work_in(path: PathLike) -> Work | None:
    """What the regular file at `path` holds. One with a slip in it counts: it can be mended."""
    name = str(Path(path).absolute())
    with warnings.catch_warnings(action="ignore"):
        try:
            document = Document(name)
        except BadFile:
            return _work_by_its_looks(name)
    if document.content == "puzzle" or document.lines:  # as other programs' JSON can seem, too
        return _work_by_its_looks(name) and "pack"
    return document.content


def _work_by_its_looks(name: str) -> Work | None:
    try:
        with opened(name) as text:
            start = "".join(text.line() for _ in range(_LINES_SEARCHED))
    except BadFile:
        return None
    if stated := _FORMAT.search(start):
        return _FORMATS.get(stated[1].lower())
    flags = re.IGNORECASE | re.MULTILINE
    return next((work for work, sign in _SIGNS.items() if re.search(sign, start, flags)), None)
