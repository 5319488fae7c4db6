"""What is to be printed, and what comes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hexsolve.draw.picture.scene import Scene
from hexsolve.draw.picture.typeset import plain
from hexsolve.draw.print.paper import PAPERS, Paper
from hexsolve.draw.style import Style
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import Puzzle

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
    """The least width of a cell, in millimetres."""
    rules: bool = True
    tiles: bool = True
    solutions: bool = False
    frames: Mapping[int, Sequence[Frame]] | None = None
    """The steps of each solution by its puzzle's number, if solutions are to be worked."""

    @property
    def name(self) -> str:
        return plain(self.title or "") or self.style.say("untitled")

    @property
    def about_solutions(self) -> str:
        say = self.style.say
        if self.frames is None:
            return say("solutions.text")
        return say("solutions.worked") + f" {say('solutions.mono')}" * self.style.mono

    @property
    def byline(self) -> str:
        return plain(self.author or "")


class Printed(NamedTuple):
    """The pages, and what could not be done as asked."""

    pages: list[Scene]
    warnings: list[str]


def ranges(numbers: Sequence[int]) -> str:
    """Such as `1–4, 7`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][-1] + 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    named = ["–".join(map(str, run)) for run in runs[:MOST_RANGES]]
    return ", ".join(named + ["…"] * (len(runs) > MOST_RANGES))
