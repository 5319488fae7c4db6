"""Scenes as the pages of a PDF, one unit to a point.

A named group, such as a tile's face, is stored once as a form and then referred to, which is what
keeps a long booklet small and quick.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from typing import Any

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from hexsolve.draw.picture.scene import Disc, Group, Item, Paint, Scene, Shape, Text
from hexsolve.draw.picture.typeset import font, text_box
from hexsolve.support.interrupts import check_stop

FORM_REACH = 3
"""Named groups are drawn about the origin, in units of a tile's radius."""
ROUND_JOIN = 1


def scenes_pdf(pages: Iterable[Scene], title: str, lang: str, author: str = "") -> bytes:
    for bold in (False, True):
        registerFont(font(bold))
    file = BytesIO()
    # Naming a first font keeps Helvetica, which is not embedded, out of the file.
    options: dict[str, Any] = {"initialFontName": font(False).fontName}
    canvas = Canvas(file, invariant=True, lang=lang, **options)
    canvas.setTitle(title)
    canvas.setCreator("hexsolve")
    canvas.setAuthor(author)
    canvas.setSubject("")
    for number, page in enumerate(pages):
        check_stop()
        canvas.setPageSize((page.width, page.height))
        if page.title:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(page.title, str(number))
        canvas.transform(1, 0, 0, -1, 0, page.height)
        canvas.setLineJoin(ROUND_JOIN)
        _draw(canvas, page.items)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, items: Sequence[Item]) -> None:
    for item in items:
        match item:
            case Group():
                _group(canvas, item)
            case Shape():
                canvas.addLiteral(_shape(item))
            case Disc():
                canvas.addLiteral(_look(item.fill, item.stroke, item.width))
                canvas.circle(*item.centre, item.radius, bool(item.stroke), bool(item.fill))
            case Text() if item.text:
                _text(canvas, item)


def _group(canvas: Canvas, group: Group) -> None:
    if group.name and not canvas.hasForm(group.name):
        canvas.beginForm(group.name, -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
        _draw(canvas, group.items)
        canvas.endForm()
    (x, y), scale = group.at, group.scale
    canvas.addLiteral(f"q {scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f} cm")
    if group.name:
        canvas.doForm(group.name)
    else:
        _draw(canvas, group.items)
    canvas.addLiteral("Q")


def _shape(shape: Shape) -> str:
    """Write the path operators out: reportlab's path objects take five times as long."""
    parts = [_look(shape.fill, shape.stroke, shape.width, shape.dash)]
    for (x, y), *rest in shape.paths:
        parts.append(f"{x:.3f} {y:.3f} m")
        parts += [f"{x:.3f} {y:.3f} l" for x, y in rest]
        if shape.closed:
            parts.append("h")
    parts.append("B" if shape.fill and shape.stroke else "f" if shape.fill else "S")
    return " ".join(parts)


def _look(
    fill: Paint | None, stroke: Paint | None, width: float, dash: Sequence[float] | None = None
) -> str:
    look = f"{_ink(fill)} " if fill else ""
    if stroke:
        lengths = " ".join(f"{length:.3f}" for length in dash or ())
        look += f"{_ink(stroke).upper()} {width:.3f} w [{lengths}] 0 d"
    return look


@cache
def _ink(paint: Paint) -> str:
    """Return the operator that fills with `paint`. A grey takes no coloured ink."""
    channels = [f"{channel / 255:.3f}" for channel in bytes.fromhex(paint[1:])]
    return f"{channels[0]} g" if len(set(channels)) == 1 else " ".join([*channels, "rg"])


def _text(canvas: Canvas, text: Text) -> None:
    line = canvas.beginText()
    line.setFont(font(text.bold).fontName, text.size)
    (x, y), left = text.at, text_box(text).x
    if text.downwards:
        line.setTextTransform(0, 1, 1, 0, x, y + left - x)
    else:
        line.setTextTransform(1, 0, 0, -1, left, y)
    line.textOut(text.text)
    canvas.addLiteral(_look(text.fill, None, 0))
    canvas.drawText(line)
