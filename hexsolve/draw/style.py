"""The inks and the words of a drawing."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from hexsolve.draw.picture.scene import Paint
from hexsolve.game.puzzles import PUZZLE_KINDS
from hexsolve.game.tiles import Colour

SINGULAR = {"en": (1,), "fr": (0, 1)}
"""The numbers that take the singular."""
LANGUAGES = tuple(SINGULAR)
PAPER = "#ffffff"
BLACK = "#000000"


class Shades(NamedTuple):
    """One colour's field and the symbol on it."""

    field: Paint
    symbol: Paint


@dataclass(frozen=True, eq=False)
class Inks:
    """`faded` is for tiles in the background, and for the tint of a hexagon yet to be made."""

    name: str
    full: Mapping[Colour, Shades]
    faded: Mapping[Colour, Shades]
    text: Paint = BLACK
    quiet: Paint = BLACK
    faint: Paint = BLACK
    grid: Paint = BLACK
    empty: Paint = PAPER
    made: Paint = PAPER
    glow: Paint = PAPER
    alarm: Paint = BLACK
    remedy: Paint = BLACK

    def line(self, colour: Colour) -> Paint:
        """The colour as a line that shows on paper."""
        shades = self.full[colour]
        paint = shades.symbol if colour == "white" else shades.field
        return BLACK if paint == PAPER else paint


COLOUR_INKS = Inks(
    "colour",
    full={
        "red": Shades("#dc3f3c", "#ffd9d3"),
        "white": Shades("#fff3d6", "#a08a58"),
        "blue": Shades("#22559f", "#c5dcff"),
    },
    faded={
        "red": Shades("#f7cfcb", "#d98680"),
        "white": Shades("#fffaec", "#c4b48c"),
        "blue": Shades("#c3d4ee", "#7695c6"),
    },
    text="#1d2433",
    quiet="#5a6375",
    faint="#9aa3b2",
    grid="#cdd3dc",
    empty="#eef1f5",
    made="#ffc61a",
    glow="#fff2b8",
    alarm="#a3149b",
    remedy="#0b7d47",
)
# Black and white only: a copier turns greys into either, as it pleases.
MONO_INKS = Inks(
    "mono",
    full={"red": Shades(PAPER, BLACK), "white": Shades(PAPER, BLACK), "blue": Shades(BLACK, PAPER)},
    faded=dict.fromkeys(("red", "white", "blue"), Shades(PAPER, BLACK)),
)


@cache
def vocabulary(lang: str) -> dict[str, str | list[str]]:
    """Each phrase by its key. A pair is the singular and the plural, chosen by `n`."""
    file = Path(__file__).parent.parent / "support" / "languages" / f"{lang}.json"
    return dict(json.loads(file.read_text(encoding="utf-8")))


@dataclass(frozen=True)
class Style:
    lang: str = "en"
    mono: bool = False
    coordinates: bool = False

    @property
    def inks(self) -> Inks:
        return MONO_INKS if self.mono else COLOUR_INKS

    def say(self, key: str, **values: object) -> str:
        phrase = vocabulary(self.lang)[key]
        if not isinstance(phrase, str):
            phrase = phrase[values["n"] not in SINGULAR[self.lang]]
        return phrase.format(**values)

    def kind_title(self, kind: str) -> str:
        """The title of a puzzle or a generated pack that was given none."""
        return self.say(f"kind.{kind}")

    def pack_title(self, title: str | None) -> str | None:
        """`title` in this language if it is a `kind_title`, and otherwise unchanged."""
        for kind, lang in product(PUZZLE_KINDS, LANGUAGES):
            if title == Style(lang).kind_title(kind):
                return self.kind_title(kind)
        return title
