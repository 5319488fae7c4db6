"""A scene as PNG: its SVG, painted by resvg with the font that the text was measured in."""

import math

import resvg_py

from hexsolve.draw.picture.scene import Scene
from hexsolve.draw.picture.svg import scene_svg
from hexsolve.draw.picture.typeset import FONT_FILES

PIXELS_PER_UNIT = 2
MOST_PIXELS = 4_000_000


def scene_png(scene: Scene) -> bytes:
    density = min(PIXELS_PER_UNIT, math.sqrt(MOST_PIXELS / (scene.width * scene.height)))
    return resvg_py.svg_to_bytes(
        scene_svg(scene),
        width=round(round(scene.width) * density),
        skip_system_fonts=True,
        font_files=[str(path) for path in FONT_FILES.values()],
        sans_serif_family="DejaVu Sans",
    )
