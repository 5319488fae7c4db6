"""What the commands that draw share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

lang_option = click.option(
    "--lang",
    type=click.Choice(["en", "fr"], case_sensitive=False),
    default="en",
    show_default=True,
    help="The language of the words.",
)
mono_option = click.option("--mono", is_flag=True, help="Black and white only, for a copier.")
_PICTURE_OPTIONS = (
    click.option("--solutions", is_flag=True, help="Show solutions; in a booklet, at the back."),
    click.option("--key", metavar="KEY.pdf", help="Write the solutions to a PDF of their own."),
    mono_option,
    lang_option,
    click.option("--coordinates", is_flag=True, help="Name every cell."),
    click.option(
        "--paper",
        type=click.Choice(["a4", "letter"], case_sensitive=False),
        default="a4",
        show_default=True,
        help="A booklet's paper.",
    ),
    click.option(
        "--per-page",
        type=click.Choice([1, 2, 4, 6]),
        help="Puzzles on a page.  [default: up to 4, leaving room for a pencil]",
    ),
    click.option("--rules/--no-rules", default=True, help="Open a booklet with the rules."),
    click.option("--tiles/--no-tiles", default=True, help="Add a sheet of tiles to cut out."),
    click.option("--hints/--no-hints", default=True, help="Offer hints on a puzzle page."),
)


def picture_options(function: F) -> F:
    """The options that a command passes on to `render`, under the same names."""
    for option in reversed(_PICTURE_OPTIONS):
        function = option(function)
    return function
