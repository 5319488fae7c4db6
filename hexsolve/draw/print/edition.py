"""What is to be printed, and what comes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hexsolve.draw.picture.scene import Scene
from hexsolve.draw.picture.typeset import plain
from hexsolve.draw.print.paper import PAPERS, Paper
from hexsolve.draw.style import Style
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import DIFFICULTIES, Puzzle
from hexsolve.game.wording import grade_name
from hexsolve.support.phrases import phrase, plural

Numbered = Sequence[tuple[int, Puzzle]]
MOST_RANGES = 12


@dataclass(frozen=True)
class Edition:
    puzzles: Numbered
    title: str | None
    style: Style
    paper: Paper = PAPERS["a4"]
    author: str | None = None
    per_page: int | None = None
    cell: float | None = None
    """This is the least width of a cell, in millimetres."""
    rules: bool = True
    tiles: bool = True
    solutions: bool = False
    worked: bool = False
    frames: Mapping[int, Sequence[Frame]] = field(default_factory=dict)
    """A book and worked solutions need the steps of each puzzle, by its number."""
    test: bool = False

    @property
    def name(self) -> str:
        return plain(self.title or "") or phrase("Hexagon puzzles")

    @property
    def about_solutions(self) -> str:
        if self.worked:
            return phrase(
                "Each small board is one of the steps that matter, so some numbers are skipped. "
                "The tiles above it are left to lay, and a tile with a bold edge has just been "
                "laid. Steps 3a, 3b and so on try an idea, which step 3 then settles."
            )
        return phrase(
            "The given tiles are pale. The tiles to lay are bold, and the new hexagons are "
            "outlined."
        )

    @property
    def byline(self) -> str:
        return plain(self.author or "")


class Printed(NamedTuple):
    """The pages, and what could not be done as asked."""

    pages: list[Scene]
    warnings: list[str]


def ranges(numbers: Sequence[int]) -> str:
    """Write numbers as `1–4, 7`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][-1] + 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    named = ", ".join("–".join(map(str, run)) for run in runs[:MOST_RANGES])
    return f"{named}, …" if len(runs) > MOST_RANGES else named


def puzzles_named(numbers: Sequence[int]) -> str:
    return plural("Puzzle {numbers}", "Puzzles {numbers}", len(numbers), numbers=ranges(numbers))


def grades(puzzles: Numbered) -> str:
    """Name the span of the grades, as in "Easy to expert"."""
    held = {puzzle.difficulty for _, puzzle in puzzles}
    names = [grade_name(grade) for grade in DIFFICULTIES if grade in held]
    if len(names) < 2:
        return "".join(names)
    return phrase("{low} to {high}", low=names[0], high=names[-1].lower())
