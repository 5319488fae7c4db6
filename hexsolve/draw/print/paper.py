"""Sizes of paper, in points."""

import re
from typing import NamedTuple

from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase

INCH = 72.0
MM = INCH / 25.4
LEAST_SIDE, MOST_SIDE = 3 * INCH, 50 * INCH
_NUMBER = r"\s*([0-9]{1,4}(?:[.,][0-9]{1,6})?)\s*"
_SIZE = re.compile(rf"{_NUMBER}[x×]{_NUMBER}(mm|in|)")


class Paper(NamedTuple):
    width: float
    height: float


PAPERS = {
    "a4": Paper(210 * MM, 297 * MM),
    "a5": Paper(148 * MM, 210 * MM),
    "letter": Paper(8.5 * INCH, 11 * INCH),
}


def paper_named(name: object) -> Paper:
    """Read one of `PAPERS`, or a width and a height: `6x9` in inches, `170x240mm`."""
    text = name.strip().lower() if isinstance(name, str) else ""
    if text in PAPERS:
        return PAPERS[text]
    if not (size := _SIZE.fullmatch(text)):
        message = phrase(
            "paper must be {names} or a size such as 6x9 (in inches) or 170x240mm, not {paper}",
            names=", ".join(PAPERS),
            paper=repr(name),
        )
        raise BadRequest(message)
    unit = MM if size[3] == "mm" else INCH
    paper = Paper(*(float(side.replace(",", ".")) * unit for side in size.group(1, 2)))
    if min(paper) < LEAST_SIDE or max(paper) > MOST_SIDE:
        message = phrase(
            "each side of the paper must be from 3 to 50 inches (76.2 to 1270 mm), not {paper}",
            paper=repr(name),
        )
        if not size[3] and min(paper) > MOST_SIDE:
            message = phrase("{fault}; for millimetres write {paper}mm", fault=message, paper=text)
        raise BadRequest(message)
    return paper
