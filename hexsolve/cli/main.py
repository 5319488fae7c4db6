"""The `hexsolve` command: its list of subcommands, and how every one of them ends.

A subcommand's module is imported only when it runs, so `--help` costs little more than click.
"""

from __future__ import annotations

import os
import sys
import time
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

import click

from hexsolve import __version__
from hexsolve.cli.language import LANG_OPTION, language_for
from hexsolve.cli.options import STARTED, example
from hexsolve.cli.output import emit_json, note, warn
from hexsolve.support.errors import INTERRUPTED, BadFile, BadRequest, FileWarning, HexsolveError
from hexsolve.support.language import speaking
from hexsolve.support.text import printable, suggestion

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

SECTIONS = {
    "Games": {
        "analyze": "Score, threats, blocks and the most hexagons still possible.",
        "show": "Draw a game or a puzzle in the terminal.",
        "best": "Find the best move and its value.",
        "review": "Go through a recorded game, move by move.",
        "play": "Play or record a game in the terminal.",
        "serve": "Play, analyse and review on a live board in the browser.",
        "edit": "Open a page for copying a table or recording a game.",
        "max": "Find the most hexagons that a set of tiles can make.",
    },
    "Puzzles": {
        "generate": "Make a pack of puzzles, each with exactly one solution.",
        "verify": "Judge answers, or audit a pack.",
        "solve": "Solve puzzles, and explain how.",
        "hint": "Give the next step, or point out the first mistake.",
        "pick": "Merge, select and reorder packs.",
        "packs": "List the packs that come with hexsolve.",
    },
    "Files": {
        "model": "Write a puzzle or a question about a game as a formula for any SAT solver.",
        "render": "Draw a picture, a booklet or a page to play on.",
        "convert": "Turn JSON into the text notation, and back.",
        "schema": "Print the JSON Schema of a kind of file.",
        "completion": "Print the script that completes commands in your shell.",
    },
}
COMMANDS = {name: summary for section in SECTIONS.values() for name, summary in section.items()}

CLOSED_PIPE = 141
"""What a shell reports for any program whose reader went away."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = "analyze" if cmd_name == "analyse" else cmd_name
        if name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            close = suggestion(name, list(COMMANDS))
            ctx.fail(f"No such command {name!r}." + (f" Did you mean {close!r}?" if close else ""))
        command: click.Command = import_module(f"hexsolve.cli.commands.{name}").command
        if all(param.name != "lang" for param in command.params):
            command.params.append(LANG_OPTION)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, section in SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), text) for name, text in section.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        from click.shell_completion import CompletionItem

        names = [name for name in COMMANDS if name.startswith(incomplete)]
        options = click.Command.shell_complete(self, ctx, incomplete)
        return [CompletionItem(name, help=COMMANDS[name]) for name in names] + options

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _our_endings(ctx):  # --help and --version print here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        ctx.meta[STARTED] = time.monotonic()
        with _our_endings(ctx), _warnings_shown():
            super().invoke(ctx)

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> NoReturn:
        words = sys.argv[1:] if args is None else args
        with speaking(language_for(words)):
            sys.exit(self._status(args, "--json" in words, *more, **options))

    def _status(self, args: Sequence[str] | None, as_json: bool, *more: Any, **options: Any) -> int:
        options |= {"standalone_mode": False}
        try:
            status: int = super().main(args, *more, **options) or 0
        except (click.Abort, KeyboardInterrupt):
            with suppress(OSError):
                note("interrupted")
            status = INTERRUPTED
        except click.ClickException as error:
            status = _refuse_usage(error, as_json)
        except HexsolveError as error:
            status = _report(error, as_json)
        except OSError as error:  # a full disk under standard output, for one
            file = error.filename and str(error.filename)
            status = _report(BadFile(error.strerror or str(error), file), as_json)
        return status


@contextmanager
def _our_endings(ctx: click.Context) -> Iterator[None]:
    """Keep click from giving these two endings its own status."""
    try:
        yield
    except KeyboardInterrupt:
        raise click.Abort from None
    except BrokenPipeError:
        _silence_output()
        ctx.exit(CLOSED_PIPE)


@contextmanager
def _warnings_shown() -> Iterator[None]:
    """Print each warning about a file once, as a message of ours, whatever Python is set to do."""
    shown, show_others = set(), warnings.showwarning

    def show(message: Warning | str, *more: Any) -> None:
        if not isinstance(message, FileWarning):
            show_others(message, *more)
        elif (text := printable(str(message))) not in shown:
            shown.add(text)
            warn(text)

    with warnings.catch_warnings(action="always", category=FileWarning):
        warnings.showwarning = show  # type: ignore[assignment]
        yield


def _refuse_usage(error: click.ClickException, as_json: bool) -> int:
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        error.show()
    else:
        context = getattr(error, "ctx", None)
        _report(BadRequest(error.format_message()), as_json)
        if context is not None:
            note(f"Try '{context.command_path} --help'.")
    return error.exit_code


def _report(error: HexsolveError, as_json: bool) -> int:
    if error.file == "-":
        error.file = "standard input"
    try:
        for fault in (error, *getattr(error, "more", ())):
            note(f"error: {printable(str(fault))}")
        if as_json:
            emit_json(error.to_json())
        sys.stdout.flush()
    except OSError:
        _silence_output()
    return error.exit_code


def _silence_output() -> None:
    """Let go of a standard output that takes no more, or Python would complain of it on exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(
    "hexsolve",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=example(
        "hexsolve analyze game.json",
        "hexsolve generate --count 12 -o booklet.pdf",
        "hexsolve show starter",
    ),
)
@click.version_option(__version__, message="hexsolve %(version)s")
def main() -> None:
    """Analyze games of red, white and blue hexagonal tiles, and make puzzles from them."""
