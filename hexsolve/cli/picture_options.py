"""What the commands that draw share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from hexsolve.cli.options import FILE, OUTPUT, TEXT

F = TypeVar("F", bound=Callable[..., Any])


class _Paper(click.Choice[str]):
    """The usual sizes, for the shell to offer. Any other passes, to be checked with the rest."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return str(value)


mono_option = click.option(
    "--mono", is_flag=True, help="Use no colour: black and white, and in a book greys."
)
_RENDER_OPTIONS = (
    click.option(
        "--solutions", is_flag=True, default=None, help="Show solutions; in a booklet, at the back."
    ),
    click.option(
        "--worked", is_flag=True, help="Show solutions step by step, as strips of boards."
    ),
    click.option(
        "--key", type=OUTPUT, metavar="KEY.pdf", help="Write the solutions to a PDF of their own."
    ),
    mono_option,
    click.option("--coordinates", is_flag=True, help="Name every cell."),
    click.option("--ids/--no-ids", default=True, help="Show each puzzle's id."),
    click.option("--book", is_flag=True, help="Lay out a bound book, for print on demand."),
    click.option(
        "--printer",
        type=click.Choice(["kdp", "lulu"], case_sensitive=False),
        help="Whose rules a book is laid out for.  [default: kdp]",
    ),
    click.option("--cover", type=OUTPUT, metavar="COVER.pdf", help="Also write the book's cover."),
    click.option("--isbn", type=TEXT, metavar="NUMBER", help="The book's ISBN."),
    click.option("--foreword", type=FILE, help="A text file to print as the book's foreword."),
    click.option("--author", type=TEXT, help="The author of a book or a booklet."),
    click.option(
        "--paper",
        type=_Paper(["a4", "a5", "letter", "6x9", "8.5x11"]),
        default="a4",
        show_default=True,
        metavar="SIZE",
        help="a4, a5, letter, or any WxH: 6x9 and 8.5x11 in inches, 170x240mm.",
    ),
    click.option(
        "--per-page",
        type=click.Choice([1, 2, 4, 6]),
        help="Puzzles on a page.  [default: up to 4, leaving room for a pencil]",
    ),
    click.option(
        "--cell",
        type=float,
        metavar="MM",
        help="The least width of a cell.  [default: 12 in a book, else about 8]",
    ),
    click.option("--rules/--no-rules", default=True, help="Open a booklet with the rules."),
    click.option("--tiles/--no-tiles", default=True, help="Add a sheet of tiles to cut out."),
    click.option("--hints/--no-hints", default=True, help="Offer hints on a page or in a book."),
    click.option(
        "--test", is_flag=True, help="Make a test, with no verdict, hint, note or solution in it."
    ),
)


def render_options(function: F) -> F:
    """Add the options that a command passes on to `render`, under the same names."""
    for option in reversed(_RENDER_OPTIONS):
        function = option(function)
    return function
