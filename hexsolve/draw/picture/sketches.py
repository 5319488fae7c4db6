"""What the words of a step point at, drawn under and over the table.

Every sign is a named group, so a page can place the same drawings that a picture does.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hexsolve.draw.picture import art
from hexsolve.draw.picture.art import MIDDLE, cell_centre, corner_point, hexagon, polar
from hexsolve.draw.picture.scene import Disc, Group, Item, Point, Shape
from hexsolve.draw.picture.typeset import label
from hexsolve.draw.style import COLOUR_INKS, PAPER, Inks
from hexsolve.game.hexes import Cell, Corner
from hexsolve.game.lessons import Frame
from hexsolve.game.steps import Outlined
from hexsolve.game.tiles import Face

TAG = 0.27
"""The radius of the disc that bears a letter or a number, in tile radii."""
TAG_TEXT = 1.6
"""The size of the letter, in radii of its disc."""
INSET = 0.62
"""A tile in a shaded cell has this radius, so that the shade shows around it."""
SMALL_TILES = {2: (0.44, 0.42), 3: (0.46, 0.42), 4: (0.52, 0.38), 5: (0.56, 0.34), 6: (0.6, 0.33)}
"""So many tiles in one cell lie this far from its middle, and have this radius."""


class Layers(NamedTuple):
    under: list[Group]
    over: list[Group]


def cells_of(frame: Frame) -> list[Cell]:
    """List every cell on which the frame draws something."""
    sketch = frame.sketch
    tiles = (*frame.laid, *frame.supposed, *sketch.pale, *frame.tiles)
    corners = (cell for each in sketch.hexagons for cell in each.hexagon.cells)
    return sorted({*sketch.shaded, *sketch.numbered, *corners, *(tile.at for tile in tiles)})


def sketched(frame: Frame, taken: Collection[Cell], inks: Inks, tag: float = TAG) -> Layers:
    """Draw all but the tiles that are laid for good, which lie in the cells `taken`."""
    sketch = frame.sketch
    thought: dict[Cell, list[Face]] = defaultdict(list)
    for tile in dict.fromkeys((*frame.supposed, *sketch.pale)):
        thought[tile.at].append(tile.face)
    covered = {*taken, *thought}
    lacking = {cell for each in sketch.hexagons for cell in each.hexagon.cells} - covered
    # Beside a shaded cell, a grey one could be taken for it.
    under = [_shade(cell_centre(cell), inks) for cell in sketch.shaded]
    under = under or [_gap(cell_centre(cell), inks) for cell in sorted(lacking)]
    over = [
        tile
        for cell, faces in thought.items()
        for tile in _thought(cell, faces, INSET if cell in sketch.shaded else 1, inks)
    ]
    corners: dict[Corner, list[Outlined]] = defaultdict(list)
    for each in sketch.hexagons:
        corners[each.hexagon.cells].append(each)
    for corner, alike in corners.items():
        at = corner_point(corner)
        over += [_outline(each, at, 1 - 0.16 * n, inks) for n, each in enumerate(alike)]
    over += [_rim(cell_centre(cell), inks) for cell in sketch.shaded if cell in taken]
    for number, cell in enumerate(sketch.numbered, 1):
        x, y = cell_centre(cell)
        over.append(_number(number, (x, y - 0.6 if cell in covered else y), tag, inks))
    for corner, alike in corners.items():
        x, y = corner_point(corner)
        for place, each in enumerate(alike):
            over.append(_tag(each, (x + tag * (2 * place + 1 - len(alike)), y), tag, inks))
    return Layers(under, over)


def _gap(at: Point, inks: Inks) -> Group:
    """Draw an empty cell of a hexagon, which must not pass for a white rhombus."""
    return Group(
        [Shape([hexagon(radius=0.98)], inks.gap, inks.faint, 0.03)], at, name=f"gap-{inks.name}"
    )


def _shade(at: Point, inks: Inks) -> Group:
    edge = hexagon(radius=0.95)
    items: list[Item] = [Shape([edge], inks.shade)]
    if inks is not COLOUR_INKS:  # no tile has slanting lines, while grey could be taken for red
        items.append(art.hatching(edge, 0.17, 0.06, slant=True))
    items.append(Shape([edge], None, inks.remedy, 0.06))
    return Group(items, at, name=f"shade-{inks.name}")


def _rim(at: Point, inks: Inks) -> Group:
    """Shade the edge of a cell that has a tile in it, with a band that lies over the tile."""
    outer, inner = hexagon(radius=1.04), hexagon(radius=0.78)
    sides = [[outer[k - 1], outer[k], inner[k], inner[k - 1]] for k in range(6)]
    items: list[Item] = [Shape(sides, inks.shade)]
    if inks is not COLOUR_INKS:
        items += [art.hatching(side, 0.17, 0.06, slant=True) for side in sides]
    items.append(Shape([outer, inner], None, inks.remedy, 0.05))
    return Group(items, at, name=f"rim-{inks.name}")


def _thought(cell: Cell, faces: Sequence[Face], alone: float, inks: Inks) -> Iterator[Group]:
    x, y = cell_centre(cell)
    if len(faces) == 1:
        edge = Shape([hexagon(radius=art.TILE_RADIUS)], None, inks.text, 0.06, (0.1, 0.09))
        items: list[Item] = [art.tile(faces[0], MIDDLE, inks, faded=True), edge]
        yield Group(items, (x, y), alone, f"pale-{faces[0]}-{inks.name}")
        return
    reach, radius = SMALL_TILES[min(len(faces), max(SMALL_TILES))]
    for place, face in enumerate(faces):
        dx, dy = polar(360 * (place - 0.5) / len(faces), reach)
        yield art.tile(face, (x + dx, y + dy), inks, radius)


def _outline(outlined: Outlined, at: Point, radius: float, inks: Inks) -> Group:
    colour, state = outlined.hexagon.colour, outlined.state
    edge, line = [hexagon(radius=0.9)], inks.line(colour)
    width = {"open": 0.08, "out": 0.04, "needed": 0.12}[state]
    dash = None if state == "needed" else (0.18, 0.12)
    casing = Shape(edge, None, PAPER, width + 0.09, dash if inks is COLOUR_INKS else None)
    items = [casing, Shape(edge, None, line, width, dash)]
    return Group(items, at, radius, f"outline-{colour}-{state}-{inks.name}")


def _tag(outlined: Outlined, at: Point, radius: float, inks: Inks) -> Group:
    """Draw the letter, or else the colour's sign; over a cross if the hexagon is ruled out."""
    colour, letter, out = outlined.hexagon.colour, outlined.letter, outlined.state == "out"
    items: list[Item] = []
    if out:
        arms = [[polar(angle, 1.9), polar(angle + 180, 1.9)] for angle in (45, 135)]
        strokes = ((PAPER, 0.6), (inks.text, 0.36))
        items += [Shape(arms, None, paint, width, closed=False) for paint, width in strokes]
    if letter:
        light = colour == "white" or (colour == "red" and inks is not COLOUR_INKS)
        field = (inks.faded if light else inks.full)[colour].field
        paint = inks.text if light else PAPER
        items += [
            Disc(MIDDLE, 1.22, PAPER),
            Disc(MIDDLE, 1.05, field, inks.text, 0.13),
            label(MIDDLE, letter, TAG_TEXT, paint, bold=True),
        ]
    else:
        items.append(art.swatch(colour, MIDDLE, 1.1, inks))
    return Group(items, at, radius, f"tag-{letter}-{colour}-{out:d}-{inks.name}")


def _number(number: int, at: Point, radius: float, inks: Inks) -> Group:
    items: list[Item] = [
        Disc(MIDDLE, 1.15, inks.text, PAPER, 0.15),
        label(MIDDLE, str(number), TAG_TEXT, PAPER, bold=True),
    ]
    return Group(items, at, radius, f"number-{number}-{inks.name}")
