"""The inks of a drawing, and what it shows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexsolve.draw.picture.scene import Paint
from hexsolve.game.tiles import Colour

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
        """Return the colour as a line that shows on paper."""
        if self is not COLOUR_INKS:
            return BLACK
        shades = self.full[colour]
        return shades.symbol if colour == "white" else shades.field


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
GREY_INKS = Inks(
    "grey",
    full={
        "red": Shades("#9a9a9a", PAPER),
        "white": Shades(PAPER, "#555555"),
        "blue": Shades("#3a3a3a", PAPER),
    },
    faded={
        "red": Shades("#e0e0e0", "#8a8a8a"),
        "white": Shades(PAPER, "#a6a6a6"),
        "blue": Shades("#b8b8b8", PAPER),
    },
    quiet="#4d4d4d",
    faint="#8c8c8c",
    grid="#b3b3b3",
    empty="#e6e6e6",
    shade="#d2d2d2",
)
# Black and white only: a copier turns greys into either, as it pleases.
MONO_INKS = Inks(
    "mono",
    full={"red": Shades(PAPER, BLACK), "white": Shades(PAPER, BLACK), "blue": Shades(BLACK, PAPER)},
    faded=dict.fromkeys(("red", "white", "blue"), Shades(PAPER, BLACK)),
)
LIGHT_INKS = {
    COLOUR_INKS: COLOUR_INKS,
    GREY_INKS: replace(
        GREY_INKS,
        name="light-grey",
        full={
            "red": Shades("#d6d6d6", "#555555"),
            "white": Shades(PAPER, "#777777"),
            "blue": Shades("#8f8f8f", PAPER),
        },
        text="#666666",
        empty=PAPER,
    ),
    MONO_INKS: replace(MONO_INKS, name="outline", full=MONO_INKS.faded),
}
"""The tiles of a step are drawn in these, as black signs would be lost on dark tiles."""


@dataclass(frozen=True)
class Style:
    lang: str = "en"
    mono: bool = False
    coordinates: bool = False
    ids: bool = True
    press: bool = False
    """Whether it is for a printing press, which unlike a copier can be trusted with greys."""

    @property
    def inks(self) -> Inks:
        if not self.mono:
            return COLOUR_INKS
        return GREY_INKS if self.press else MONO_INKS
