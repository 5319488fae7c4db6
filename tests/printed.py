"""Small aids for the tests of booklets and books."""

from dataclasses import replace

from files import frozen

from hexsolve import load
from hexsolve.draw.picture.scene import Group, Text, texts
from hexsolve.draw.print.book import Volume, book
from hexsolve.draw.print.edition import Edition
from hexsolve.draw.print.layout import RADIUS_PER_MM
from hexsolve.draw.print.paper import paper_named
from hexsolve.draw.print.printers import printer_for
from hexsolve.draw.style import Style
from hexsolve.game.tiles import FACES

PUZZLES = load(frozen("puzzle-page-1.json")["pack"]).puzzles[:4]
"""A small complete puzzle, a fill, a block, and a duel on a wide table."""


def edition(puzzles, title="Title", paper="a4", **options):
    return Edition(list(enumerate(puzzles, 1)), title, Style(), paper_named(paper), **options)


def bound(puzzles, paper="6x9", printer="kdp", **options):
    """The pages of a book in greys that teaches nothing, and its warnings."""
    plain = replace(edition(puzzles, paper=paper, **options), style=Style(mono=True, press=True))
    return book(plain, Volume(printer_for(printer, plain.paper, mono=True))).printed


def said(page):
    return " ".join(text.text for text in texts(page.items))


def tiles_in(items, scale=1):
    """The face and radius of each tile drawn."""
    for item in items:
        if isinstance(item, Group) and (item.name or "")[:6] in FACES:
            yield item.name[:6], scale * item.scale
        elif isinstance(item, Group):
            yield from tiles_in(item.items, scale * item.scale)


def cell_widths(page):
    """In millimetres, of the tiles on a page. A tray's, which stand among words, are left out."""

    def widths(items, scale):
        for group in (item for item in items if isinstance(item, Group)):
            if (group.name or "")[:6] in FACES:
                yield round(scale * group.scale / RADIUS_PER_MM, 3)
            elif not _is_tray(group):
                yield from widths(group.items, scale * group.scale)

    return sorted(set(widths(page.items, 1)))


def _is_tray(group):
    return any(isinstance(item, Text) and item.text == "Tiles" for item in group.items)
