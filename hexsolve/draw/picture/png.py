"""A scene as PNG. Pillow draws hard edges, so the picture is drawn large and then reduced."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from hexsolve.draw.picture.scene import Disc, Paint, Point, Scene, Shape, Text, flattened
from hexsolve.draw.picture.typeset import FONT_FILES

PIXELS_PER_UNIT = 2
OVERSAMPLING = 3
MOST_PIXELS = 4_000_000
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def scene_png(scene: Scene) -> bytes:
    density = min(PIXELS_PER_UNIT, math.sqrt(MOST_PIXELS / (scene.width * scene.height)))
    width, height = round(scene.width * density), round(scene.height * density)
    image = Image.new("RGB", (width * OVERSAMPLING, height * OVERSAMPLING), "white")
    pen = ImageDraw.Draw(image)
    for item in flattened(scene.items, scale=density * OVERSAMPLING):
        match item:
            case Shape():
                _shape(pen, item)
            case Disc():
                _disc(pen, item)
            case Text():
                font = _font(item.bold, max(item.size, 1))
                pen.text(item.at, item.text, item.fill, font, _ANCHORS[item.anchor])
    file = BytesIO()
    image.reduce(OVERSAMPLING).save(file, "PNG")
    return file.getvalue()


@lru_cache(maxsize=32)
def _font(bold: bool, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONT_FILES[bold]), size, layout_engine=ImageFont.Layout.BASIC)


def _shape(pen: ImageDraw.ImageDraw, shape: Shape) -> None:
    for path in shape.paths:
        if shape.fill:
            pen.polygon(path, shape.fill)
        if shape.stroke:
            points = [*path, path[0]] if shape.closed else path
            for piece in _dashes(points, *shape.dash) if shape.dash else [points]:
                _line(pen, piece, shape.stroke, shape.width)


def _line(pen: ImageDraw.ImageDraw, points: Sequence[Point], paint: Paint, width: float) -> None:
    pen.line(points, paint, max(1, round(width)))
    for joint in points[points[0] != points[-1] : -1]:
        _disc(pen, Disc(joint, max(0, width / 2 - 0.5), paint))


def _dashes(points: Sequence[Point], dash: float, gap: float) -> Iterator[list[Point]]:
    travelled = 0.0
    for (x, y), (to_x, to_y) in pairwise(points):
        length = math.hypot(to_x - x, to_y - y)
        start = -(travelled % (dash + gap))
        while start < length:
            if start + dash > 0:
                shares = (max(start, 0) / length, min(start + dash, length) / length)
                yield [(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares]
            start += dash + gap
        travelled += length


def _disc(pen: ImageDraw.ImageDraw, disc: Disc) -> None:
    (x, y), reach = disc.centre, disc.radius + disc.width / 2
    corners = (x - reach, y - reach, x + reach, y + reach)
    pen.ellipse(corners, disc.fill, disc.stroke, max(1, round(disc.width)))
