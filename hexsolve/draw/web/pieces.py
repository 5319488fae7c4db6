"""The drawings that a page's script may put on the table, by name."""

from collections.abc import Sequence
from dataclasses import replace

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Disc, Item, Shape
from hexsolve.draw.style import PAPER, Inks
from hexsolve.game.tiles import COLOURS, COVERS, FACES, KIND_OF, PATTERNS

Drawings = dict[str, Sequence[Item]]


def pieces(inks: Inks) -> Drawings:
    """Tiles and signs keep their inks. What is drawn on the bare table follows the page's theme."""
    themed = replace(
        inks, quiet="var(--quiet)", faint="var(--faint)", grid="var(--grid)", empty="var(--empty)"
    )
    at = art.MIDDLE
    cell, inner = [art.hexagon()], [art.hexagon(radius=0.86)]
    edge = [art.hexagon(radius=art.TILE_RADIUS)]
    arms = [[art.polar(angle, 0.17), art.polar(angle + 180, 0.17)] for angle in (45, 135)]
    drawings: Drawings = {
        "faint": [Shape(cell, None, themed.grid, 0.03)],
        "empty": [Shape(cell, themed.empty, themed.faint, 0.035)],
        "legal": [Shape([art.hexagon(radius=0.9)], themed.empty, themed.quiet, 0.05)],
        "laid": [Shape(edge, None, "var(--text)", 0.1)],
        "active": [Shape(cell, None, "var(--card)", 0.24), Shape(cell, None, "var(--text)", 0.15)],
        "ring": [Shape(inner, None, PAPER, 0.22), Shape(inner, None, inks.remedy, 0.15)],
        "reply": [Shape(inner, PAPER, inks.alarm, 0.15)],
        "block": [Shape(inner, PAPER, inks.remedy, 0.15)],
        "blocks": [art.blocker(None, at, inks)],
        "clash": [
            Disc(at, 0.3, inks.alarm, PAPER, 0.06),
            Shape(arms, None, PAPER, 0.08, closed=False),
        ],
        "hole": [art.hole(at, themed)],
        "dead": [art.cross(at, themed)],
        "made": [art.made(at, inks)],
        "threat": [art.threatened(at, inks)],
    }
    for colour in COLOURS:
        drawings[colour] = [art.swatch(colour, at, 0.9, inks)]
        drawings[f"wanted-{colour}"] = [art.wanted(colour, at, inks)]
        drawings[f"hexagon-{colour}"] = [
            Shape([art.hexagon(radius=art.MADE_RADIUS)], inks.full[colour].field),
            art.symbol(colour, at, 0.42, inks.full[colour].symbol),
            art.made(at, inks),
        ]
        drawings[f"tint-{colour}"] = [art.tint(colour, at, inks)]
    for face in FACES:
        kind = KIND_OF[face]
        red = 60 * COVERS[face].index("red") if kind in PATTERNS else None
        drawings[face] = [art.tile(face, at, inks)]
        drawings[f"arrow-{face}"] = [] if red is None else art.turning_arrow(kind, themed, red)
    return drawings
