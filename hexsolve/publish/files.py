"""Scenes as the content of a file, with a warning for whatever could not be drawn."""

from collections.abc import Callable, Sequence

from hexsolve.draw.picture.scene import Scene
from hexsolve.draw.picture.typeset import cut_short, unprintable
from hexsolve.draw.style import Style
from hexsolve.support.text import quoted

MOST_LETTERS_NAMED = 8
Warn = Callable[[str], object]


def picture_file(scene: Scene, ending: str, style: Style, warn: Warn) -> str | bytes:
    if ending == ".pdf":
        return pdf_file([scene], scene.title, "", style, warn)
    _check_text([scene], warn, own_font=ending == ".png")
    if ending == ".png":
        from hexsolve.draw.picture.png import scene_png

        return scene_png(scene)
    from hexsolve.draw.picture.svg import scene_svg

    return scene_svg(scene)


def pdf_file(pages: Sequence[Scene], title: str, author: str, style: Style, warn: Warn) -> bytes:
    from hexsolve.draw.print.pdf import scenes_pdf

    _check_text(pages, warn, own_font=True)
    return scenes_pdf(pages, title, style.lang, author)


def _check_text(scenes: Sequence[Scene], warn: Warn, *, own_font: bool) -> None:
    items = [item for scene in scenes for item in scene.items]
    if cut := cut_short(items):
        warn(f"a title, id or note is too long for its place and was cut short: {quoted(cut[0])}")
    if own_font and (letters := unprintable(items)):
        named = ", ".join(f"{c} (U+{ord(c):04X})" for c in letters[:MOST_LETTERS_NAMED])
        more = " and more" * (len(letters) > MOST_LETTERS_NAMED)
        warn(f"the font cannot print {named}{more}; a .svg or .html file can show them")
