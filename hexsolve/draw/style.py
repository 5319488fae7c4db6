"""The inks and the words of a drawing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hexsolve.draw.picture.scene import Paint
from hexsolve.game.tiles import Colour
from hexsolve.support.language import Say, speaker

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
    shade: Paint = PAPER
    gap: Paint = PAPER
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
    shade="#9fdfb9",
    gap="#e2e7ef",
    alarm="#a3149b",
    remedy="#0b7d47",
)
# Black and white only: a copier turns greys into either, as it pleases.
MONO_INKS = Inks(
    "mono",
    full={"red": Shades(PAPER, BLACK), "white": Shades(PAPER, BLACK), "blue": Shades(BLACK, PAPER)},
    faded=dict.fromkeys(("red", "white", "blue"), Shades(PAPER, BLACK)),
)


@dataclass(frozen=True)
class Style:
    lang: str = "en"
    mono: bool = False
    coordinates: bool = False
    ids: bool = True

    @property
    def inks(self) -> Inks:
        return MONO_INKS if self.mono else COLOUR_INKS

    @property
    def say(self) -> Say:
        return speaker(self.lang)
