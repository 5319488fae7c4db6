"""`hexsolve schema`: the JSON Schemas of our files."""

import click

from hexsolve.cli.options import example
from hexsolve.cli.output import emit_json
from hexsolve.formats.json.schemas import schema
from hexsolve.puzzles.kind import PUZZLE_KINDS


@click.command("schema", epilog=example("hexsolve schema game > game.schema.json"))
@click.argument("name", type=click.Choice(["game", "pack", "answers"], case_sensitive=False))
def command(name: str) -> None:
    """Print the JSON Schema of a kind of file, for an editor or another program to check it by."""
    emit_json(schema(name, PUZZLE_KINDS))
