"""Sizes of paper, in points."""

import re
from typing import NamedTuple

from hexsolve.support.errors import BadRequest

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
    """One of `PAPERS`, or a width and a height: `6x9` in inches, `170x240mm`."""
    text = name.strip().lower() if isinstance(name, str) else ""
    if text in PAPERS:
        return PAPERS[text]
    if not (size := _SIZE.fullmatch(text)):
        raise BadRequest(
            f"paper must be {', '.join(PAPERS)} or a size such as 6x9 (in inches) or 170x240mm, "
            f"not {name!r}"
        )
    unit = MM if size[3] == "mm" else INCH
    paper = Paper(*(float(side.replace(",", ".")) * unit for side in size.group(1, 2)))
    if min(paper) < LEAST_SIDE or max(paper) > MOST_SIDE:
        advice = f"; for millimetres write {text}mm" * (not size[3] and min(paper) > MOST_SIDE)
        raise BadRequest(
            f"each side of the paper must be from {LEAST_SIDE / INCH:g} to {MOST_SIDE / INCH:g} "
            f"inches ({LEAST_SIDE / MM:g} to {MOST_SIDE / MM:g} mm), not {name!r}{advice}"
        )
    return paper
