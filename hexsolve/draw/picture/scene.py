"""A drawing as plain values, which `svg` and `pdf` each put on their own surface.

`x` grows to the right and `y` downwards. Paints are `#rrggbb`; nothing is translucent, so that
every output and a printer agree.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Paint = str
Anchor = Literal["start", "middle", "end"]


class Shape(NamedTuple):
    """Polygons, or open lines, that share one look. `dash` is the length of a dash and a gap."""

    paths: Sequence[Sequence[Point]]
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0
    dash: tuple[float, float] | None = None
    closed: bool = True


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0


class Text(NamedTuple):
    """One line, with `at` on its baseline."""

    at: Point
    text: str
    size: float
    fill: Paint
    bold: bool = False
    anchor: Anchor = "start"
    downwards: bool = False
    """Whether it is turned about `at` to read from top to bottom, as on a spine."""


class Group(NamedTuple):
    """Items scaled and then moved. Groups with the same `name` hold the same items."""

    items: Sequence[Item]
    at: Point = (0, 0)
    scale: float = 1
    name: str | None = None


Item = Shape | Disc | Text | Group


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, dx: float, dy: float) -> Box:
        return Box(self.x - dx, self.y - dy, self.width + 2 * dx, self.height + 2 * dy)

    def between(self, top: float, bottom: float) -> Box:
        return Box(self.x, top, self.width, bottom - top)

    def scale_to_fit(self, room: Box) -> float:
        return min(room.width / self.width, room.height / self.height)

    def split(self, columns: int, rows: int, gap: float) -> list[Box]:
        """Equal boxes, in reading order."""
        width = (self.width + gap) / columns - gap
        height = (self.height + gap) / rows - gap
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


class Scene(NamedTuple):
    """A whole picture or page. `title` is what a screen reader or a PDF's bookmarks call it."""

    width: float
    height: float
    items: Sequence[Item]
    title: str = ""


def centred(items: Sequence[Item], extent: Box, room: Box, scale: float) -> Group:
    """`items`, which span `extent`, scaled and set in the middle of `room`."""
    (x, y), (to_x, to_y) = extent.centre, room.centre
    return Group(items, (to_x - x * scale, to_y - y * scale), scale)


def flattened(
    items: Iterable[Item], at: Point = (0, 0), scale: float = 1
) -> Iterator[Shape | Disc | Text]:
    """The items out of their groups, in the coordinates of the scene."""

    def moved(point: Point) -> Point:
        return (at[0] + point[0] * scale, at[1] + point[1] * scale)

    for item in items:
        match item:
            case Group():
                yield from flattened(item.items, moved(item.at), scale * item.scale)
            case Shape(dash=dash):
                yield item._replace(
                    paths=[[moved(point) for point in path] for path in item.paths],
                    width=item.width * scale,
                    dash=dash and (dash[0] * scale, dash[1] * scale),
                )
            case Disc():
                radius, width = item.radius * scale, item.width * scale
                yield item._replace(centre=moved(item.centre), radius=radius, width=width)
            case Text():
                yield item._replace(at=moved(item.at), size=item.size * scale)


def texts(items: Iterable[Item]) -> Iterator[Text]:
    for item in items:
        if isinstance(item, Text):
            yield item
        elif isinstance(item, Group):
            yield from texts(item.items)


MARGIN = 20
"""The empty border of a picture that stands alone."""


def with_margin(items: Sequence[Item], width: float, height: float, title: str) -> Scene:
    return Scene(width + 2 * MARGIN, height + 2 * MARGIN, [Group(items, (MARGIN, MARGIN))], title)
