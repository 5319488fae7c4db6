"""The pieces that pictures are made of, each drawn about the origin with a tile's radius as unit.

Colour is never the only sign: red has a heart, white a ring and blue a star, and in mono red is
also striped and blue is black. An `RBW` tile has a dot at its centre and an `RWB` tile has none.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from hexsolve.draw.picture.scene import Disc, Group, Item, Paint, Point, Shape
from hexsolve.draw.picture.typeset import label
from hexsolve.draw.style import BLACK, MONO_INKS, PAPER, Inks
from hexsolve.game.hexes import Cell, Corner
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.tiles import COLOUR_OF, COVERS, KIND_OF, Colour, Face, is_solid

CELL_WIDTH = math.sqrt(3)
ROW_HEIGHT = 1.5
TILE_RADIUS = 0.955
"""A tile is a little smaller than its cell, so that a line of paper shows where it ends."""
MADE_RADIUS = 0.89
"""The outline runs inside its hexagon, so that two that touch can be counted."""
DOTTED = "RBW"
STRIPE_GAP = CELL_WIDTH / 9
PIP_STEP = 0.85
MIDDLE: Point = (0, 0)


def polar(degrees: float, radius: float) -> Point:
    """Return the point at `degrees` clockwise from the north."""
    angle = math.radians(degrees)
    return (radius * math.sin(angle), -radius * math.cos(angle))


CORNERS = tuple(polar(60 * k, 1) for k in range(6))


def cell_centre(cell: Cell) -> Point:
    return (CELL_WIDTH * (cell[0] + cell[1] / 2), ROW_HEIGHT * cell[1])


def corner_point(corner: Corner) -> Point:
    xs, ys = zip(*map(cell_centre, corner), strict=True)
    return (sum(xs) / 3, sum(ys) / 3)


def hexagon(centre: Point = MIDDLE, radius: float = 1) -> list[Point]:
    """Outline a cell; or a scoring hexagon, which is the same shape about a corner."""
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in CORNERS]


def _heart_point(angle: float) -> Point:
    weights = (13, -5, -2, -1)
    height = sum(weight * math.cos(k * angle) for k, weight in enumerate(weights, 1))
    return (math.sin(angle) ** 3, -(height + 2) / 16)


_HEART = [_heart_point(math.tau * step / 24) for step in range(24)]
_STAR = [polar(36 * k, 0.52 if k % 2 else 1.18) for k in range(10)]


def symbol(colour: Colour, at: Point, radius: float, paint: Paint) -> Item:
    if colour == "white":
        return Disc(at, radius * 0.7, stroke=paint, width=radius * 0.32)
    points = _HEART if colour == "red" else _STAR
    return Shape([[(at[0] + x * radius, at[1] + y * radius) for x, y in points]], paint)


def hatching(outline: Sequence[Point], gap: float, width: float, *, slant: bool = False) -> Shape:
    """Draw parallel lines across a convex outline near the origin: upright, or on the `slant`."""
    across = polar(135 if slant else 90, 1)
    points = [(x, y, x * across[0] + y * across[1]) for x, y in [*outline, outline[0]]]
    lines = []
    for step in range(-math.ceil(1.1 / gap), math.ceil(1.1 / gap)):
        at = step * gap + 1e-6
        ends = [
            (x1 + (x2 - x1) * (at - a) / (b - a), y1 + (y2 - y1) * (at - a) / (b - a))
            for (x1, y1, a), (x2, y2, b) in pairwise(points)
            if (a < at) != (b < at)
        ]
        lines += [ends] if ends else []
    return Shape(lines, stroke=BLACK, width=width, closed=False)


def _field(
    colour: Colour,
    outline: Sequence[Point],
    spots: Sequence[Point],
    size: float,
    inks: Inks,
    faded: bool,
) -> list[Item]:
    """Draw an area of one colour, with its symbol on each of the `spots`."""
    shades = (inks.faded if faded else inks.full)[colour]
    items: list[Item] = [Shape([outline], shades.field)]
    if inks is MONO_INKS and colour == "red" and not faded:
        size *= 1.1
        items.append(hatching(outline, STRIPE_GAP, STRIPE_GAP * 0.27))
        items += [Disc(at, size * 1.5, PAPER) for at in spots]
    size *= 0.75 if faded else 1
    return [*items, *(symbol(colour, at, size, shades.symbol) for at in spots)]


@cache
def _face_items(face: Face, inks: Inks, faded: bool) -> list[Item]:
    corners = hexagon(radius=TILE_RADIUS)
    line = inks.faint if faded else inks.text
    edge = Shape([corners], stroke=line, width=0.02 if faded else 0.045)
    if is_solid(face):
        # A symbol in the middle would be hidden by the outlines of hexagons.
        return [*_field(COLOUR_OF[face[0]], corners, hexagon(radius=0.54), 0.16, inks, faded), edge]
    items: list[Item] = []
    spokes = []
    for k, colour in enumerate(COVERS[face]):
        if colour:
            rhombus = [MIDDLE, corners[k - 1], corners[k], corners[k - 5]]
            items += _field(colour, rhombus, [polar(60 * k, 0.5)], 0.19, inks, faded)
        else:
            spokes.append([MIDDLE, corners[k]])
    items += [Shape(spokes, stroke=line, width=edge.width / 2, closed=False), edge]
    if KIND_OF[face] == DOTTED:
        items.append(Disc(MIDDLE, 0.09 if faded else 0.14, line, PAPER, 0.05))
    return items


def tile(face: Face, at: Point, inks: Inks, radius: float = 1, *, faded: bool = False) -> Group:
    name = f"{face}-{inks.name}-faded" if faded else f"{face}-{inks.name}"
    return Group(_face_items(face, inks, faded), at, radius, name)


def swatch(colour: Colour, at: Point, radius: float, inks: Inks) -> Group:
    """Draw a round token that stands for a colour or its player."""
    outline = [polar(degrees, 0.85) for degrees in range(0, 360, 10)]
    items = _field(colour, outline, [MIDDLE], 0.45, inks, False)
    rim = Disc(MIDDLE, 0.85, stroke=inks.text, width=0.09)
    return Group([*items, rim], at, radius / 0.85, f"swatch-{colour}-{inks.name}")


def coloured_hexagon(colour: Colour, at: Point, inks: Inks, radius: float = 1) -> Group:
    """Draw a finished hexagon of one colour, apart from its tiles."""
    outline = hexagon(radius=MADE_RADIUS)
    items = [*_field(colour, outline, [MIDDLE], 0.42, inks, False), made(MIDDLE, inks)]
    return Group(items, at, radius, f"hexagon-{colour}-{inks.name}")


def made(at: Point, inks: Inks, radius: float = 1) -> Group:
    """Outline a complete hexagon."""
    outline = [hexagon(radius=MADE_RADIUS)]
    lines = [Shape(outline, None, inks.text, 0.15), Shape(outline, None, inks.made, 0.1)]
    return Group(lines, at, radius)


def wanted(colour: Colour, at: Point, inks: Inks) -> Group:
    """Mark a hexagon that has to be made."""
    outline = [hexagon(radius=0.93)]
    dashes = Shape(outline, None, inks.line(colour), 0.07, (0.19, 0.12))
    casing = Shape(outline, None, PAPER, 0.13)
    return Group([casing, dashes, swatch(colour, MIDDLE, 0.3, inks)], at)


def tint(colour: Colour, at: Point, inks: Inks) -> Shape:
    """Tint what lies under the tiles where a hexagon is wanted."""
    return Shape([hexagon(at, 0.93)], inks.faded[colour].field)


def threatened(at: Point, inks: Inks) -> Group:
    outline = [hexagon(radius=0.97)]
    dashes = Shape(outline, None, inks.alarm, 0.13, (0.21, 0.113))
    # The "!" is drawn, as a letter this small would be too small for a printer's rules.
    stem = Shape([[(-0.055, -0.19), (0.055, -0.19), (0.03, 0.05), (-0.03, 0.05)]], PAPER)
    sign: list[Item] = [
        Disc(MIDDLE, 0.3, inks.alarm, PAPER, 0.045),
        stem,
        Disc((0, 0.145), 0.052, PAPER),
    ]
    return Group([Shape(outline, None, PAPER, 0.26), dashes, *sign], at)


def chosen(at: Point, inks: Inks) -> Group:
    """Draw the bold edge of the tile that is spoken of."""
    edge = [hexagon()]
    lines = [Shape(edge, None, PAPER, 0.22), Shape(edge, None, inks.text, 0.14)]
    return Group(lines, at, name=f"chosen-{inks.name}")


def badge(text: str, paint: Paint, at: Point = MIDDLE, radius: float = 0.3) -> Group:
    """Draw a number or a sign on a disc."""
    size = 13 if len(text) < 3 else 27 / len(text)
    items: list[Item] = [
        Disc(MIDDLE, 10, paint, PAPER, 1.5),
        label(MIDDLE, text, size, PAPER, bold=True),
    ]
    return Group(items, at, radius / 10)


def hole(at: Point, inks: Inks) -> Group:
    arms = [[polar(angle, 0.42), polar(angle + 180, 0.42)] for angle in (45, 135)]
    return Group([Shape(arms, None, inks.quiet, 0.11, closed=False)], at)


def cross(at: Point, inks: Inks) -> Group:
    """Cross out a dead cell."""
    return Group(
        [Shape([hexagon(radius=0.88)], inks.empty, inks.faint, 0.02), hole(MIDDLE, inks)], at
    )


def blocker(face: Face | None, at: Point, inks: Inks) -> Group:
    """Ring a cell in which a block can be played, showing the face if only one does it."""
    ring = Shape([hexagon(radius=0.86)], PAPER, inks.remedy, 0.15)
    tick = Shape([[(-0.35, 0), (-0.1, 0.28), (0.38, -0.3)]], None, inks.remedy, 0.15, closed=False)
    return Group([ring, tile(face, MIDDLE, inks, 0.66) if face else tick], at)


def turning_arrow(kind: str, inks: Inks, red: float = 0) -> list[Item]:
    """Draw an arrow around a tile, from red (at `red` degrees) towards white."""
    way = -1 if kind == DOTTED else 1
    arc = [polar(red + way * degrees, 1.22) for degrees in range(-5, 56, 5)]
    head = [polar(red + way * degrees, far) for degrees, far in ((50, 1.04), (68, 1.2), (50, 1.42))]
    return [Shape([arc], None, inks.quiet, 0.08, closed=False), Shape([head], inks.quiet)]


def pips(filled: int, at: Point, size: float, inks: Inks) -> list[Item]:
    """Draw a grade as a row of dots, to the right of `at`, for beside text of that `size`."""
    paints = [inks.quiet if step < filled else PAPER for step in range(len(DIFFICULTIES))]
    return [
        Disc(
            (at[0] + size * (0.35 + PIP_STEP * step), at[1]),
            size * 0.3,
            paint,
            inks.quiet,
            size / 12,
        )
        for step, paint in enumerate(paints)
    ]


def number_plate(number: int, at: Point, radius: float, inks: Inks) -> Group:
    size = min(11, 23.5 / len(str(number)))
    items: list[Item] = [
        Shape([hexagon(radius=10)], inks.text),
        label(MIDDLE, str(number), size, PAPER, True),
    ]
    return Group(items, at, radius / 10)
