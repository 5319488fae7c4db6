"""`hexsolve schema`: the JSON Schemas that come with the package."""

from importlib.resources import files

import click

from hexsolve.cli.common import echo, example


@click.command("schema", epilog=example("hexsolve schema game > game.schema.json"))
@click.argument("name", type=click.Choice(["game", "pack", "answers"], case_sensitive=False))
def command(name: str) -> None:
    """Print the JSON Schema of a kind of file, for an editor or another program to check it by."""
    schema = files("hexsolve.formats.schemas") / f"{name}.schema.json"
    echo(schema.read_text(encoding="utf-8").removesuffix("\n"))
