"""A scene as SVG text. It has no ids or style sheets, so any number can share a notebook."""

from collections.abc import Iterable
from html import escape

from hexsolve.draw.picture.scene import Disc, Group, Item, Paint, Scene, Shape, Text

FONTS = "'DejaVu Sans Condensed',Helvetica,Arial,sans-serif"


def scene_svg(scene: Scene) -> str:
    width, height = round(scene.width), round(scene.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" '
        f'stroke-linejoin="round">\n<title>{escape(scene.title)}</title>\n'
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>\n'
        f"{items_svg(scene.items)}\n</svg>\n"
    )


def items_svg(items: Iterable[Item]) -> str:
    return "\n".join(map(_element, items))


def _element(item: Item) -> str:
    match item:
        case Group():
            place = f"translate({_numbers(*item.at)}) scale({_numbers(item.scale)})"
            return f'<g transform="{place}">{items_svg(item.items)}</g>'
        case Shape():
            outline = "".join(
                "M" + " ".join(_numbers(*point) for point in path) + ("Z" if item.closed else "")
                for path in item.paths
            )
            dash = f' stroke-dasharray="{_numbers(*item.dash)}"' if item.dash else ""
            return f'<path d="{outline}"{_look(item.fill, item.stroke, item.width)}{dash}/>'
        case Disc():
            x, y, radius = map(_numbers, (*item.centre, item.radius))
            look = _look(item.fill, item.stroke, item.width)
            return f'<circle cx="{x}" cy="{y}" r="{radius}"{look}/>'
        case Text():
            x, y, size = map(_numbers, (*item.at, item.size))
            weight = ' font-weight="bold"' if item.bold else ""
            turn = f' transform="rotate(90 {x} {y})"' if item.downwards else ""
            return (
                f'<text x="{x}" y="{y}" font-size="{size}" fill="{item.fill}" '
                f'text-anchor="{item.anchor}"{weight}{turn}>{escape(item.text)}</text>'
            )


def _look(fill: Paint | None, stroke: Paint | None, width: float) -> str:
    line = f' stroke="{stroke}" stroke-width="{_numbers(width)}"' if stroke else ""
    return f' fill="{fill or "none"}"{line}'


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 3) + 0:.9g}" for value in values)
