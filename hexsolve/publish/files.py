"""Scenes as the content of a file. Text that the font cannot print is refused."""

from collections.abc import Callable, Sequence

from hexsolve.draw.picture.scene import Scene
from hexsolve.draw.picture.typeset import cut_short, unprintable
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import current_language
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

MOST_LETTERS_NAMED = 8
Warn = Callable[[str], object]


def picture_file(scene: Scene, ending: str, warn: Warn) -> str | bytes:
    if ending == ".pdf":
        return pdf_file([scene], scene.title, "", warn)
    _check_text([scene], warn, own_font=ending == ".png")
    if ending == ".png":
        from hexsolve.draw.picture.png import scene_png

        return scene_png(scene)
    from hexsolve.draw.picture.svg import scene_svg

    return scene_svg(scene)


def pdf_file(pages: Sequence[Scene], title: str, author: str, warn: Warn) -> bytes:
    from hexsolve.draw.print.pdf import scenes_pdf

    _check_text(pages, warn, own_font=True)
    return scenes_pdf(pages, title, current_language(), author)


def _check_text(scenes: Sequence[Scene], warn: Warn, *, own_font: bool) -> None:
    items = [item for scene in scenes for item in scene.items]
    if own_font and (letters := unprintable(items)):
        named = [f"{letter} (U+{ord(letter):04X})" for letter in letters]
        if len(named) > MOST_LETTERS_NAMED:
            named[MOST_LETTERS_NAMED:] = ["…"]
        message = phrase(
            "the font cannot print {letters}: change the text, or write a .svg or .html file",
            letters=", ".join(named),
        )
        raise BadRequest(message)
    if cut := cut_short(items):
        message = phrase(
            "a title, id or note is too long for its place and was cut short: {text}",
            text=quoted(cut[0]),
        )
        warn(message)
