"""`hexsolve learn`."""

import click

from hexsolve.cli.options import example, json_option
from hexsolve.cli.output import echo, emit_json, terminal_width, use_colour
from hexsolve.draw.text.primer import draw_primer
from hexsolve.game.primer import SHARES, primer


@click.command("learn", epilog=example("hexsolve learn", "hexsolve learn safe-hexagon"))
@click.argument("names", metavar="[IDEA]...", nargs=-1, type=click.Choice(list(SHARES)))
@json_option
def command(names: tuple[str, ...], as_json: bool) -> None:
    """Learn how to win: the ideas that the reasons of analyze, best and review name, each with a
    small position that shows it."""
    ideas = [idea for idea in primer() if not names or idea.name in names]
    if as_json:
        emit_json({"format": "hexsolve-primer/1", "ideas": [idea.to_json() for idea in ideas]})
    else:
        echo(draw_primer(ideas, colour=use_colour(), width=terminal_width()))
