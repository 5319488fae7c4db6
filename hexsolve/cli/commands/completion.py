"""`hexsolve completion`: tab completion for the shell."""

import os
from pathlib import Path

import click
from click.shell_completion import get_completion_class

from hexsolve.cli.options import example
from hexsolve.cli.output import echo
from hexsolve.support.phrases import phrase

SHELLS = ("bash", "zsh", "fish")


@click.command(
    "completion",
    epilog=example(
        'eval "$(hexsolve completion bash)"    # ~/.bashrc',
        'eval "$(hexsolve completion zsh)"     # ~/.zshrc',
        "hexsolve completion fish | source     # ~/.config/fish/config.fish",
    ),
)
@click.argument("shell", type=click.Choice(SHELLS), required=False)
@click.pass_context
def command(context: click.Context, shell: str | None) -> None:
    """Print the script that completes commands, options and file names in your shell."""
    completion = get_completion_class(shell or Path(os.environ.get("SHELL", "")).name)
    if completion is None:
        raise click.UsageError(phrase("Name your shell: {shells}.", shells=", ".join(SHELLS)))
    echo(completion(context.find_root().command, {}, "hexsolve", "_HEXSOLVE_COMPLETE").source())
