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
from copy import copy
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

import click

from hexsolve import __version__
from hexsolve.cli.help import in_current_language, translate_click
from hexsolve.cli.language import LANG_OPTION, language_for
from hexsolve.cli.options import STARTED, example, expand_patterns_in
from hexsolve.cli.output import emit_json, note, warn
from hexsolve.support.errors import (
    INTERRUPTED,
    BadFile,
    BadRequest,
    FileWarning,
    HexsolveError,
    cause_of,
)
from hexsolve.support.language import speaking
from hexsolve.support.phrases import phrase, sentences
from hexsolve.support.text import printable, suggestion

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

COMMANDS = (
    *("analyze", "generate", "verify"),
    *("serve", "play", "best", "review", "learn", "show", "edit"),
    *("solve", "hint", "pick", "packs"),
    *("render", "convert", "completion"),
    *("max", "model", "schema"),
)


def _sections() -> dict[str, dict[str, str]]:
    """The commands as `--help` lists them."""
    return {
        phrase("Main jobs"): {
            "analyze": phrase("Who can still win, what to play, and what a position still holds."),
            "generate": phrase("Make a pack of puzzles, each with exactly one solution."),
            "verify": phrase("Judge answers, mark a class, or audit a pack."),
        },
        phrase("Games"): {
            "serve": phrase("Play, analyse and review on a live board in the browser."),
            "play": phrase("Play or record a game in the terminal."),
            "best": phrase("Find the best move and its value."),
            "review": phrase("Go through a recorded game, move by move."),
            "learn": phrase("Learn how to win: the game's ideas, each with a position."),
            "show": phrase("Draw a game or a puzzle in the terminal."),
            "edit": phrase("Open a page for copying a table or recording a game."),
        },
        phrase("Puzzles"): {
            "solve": phrase("Solve puzzles, and explain how."),
            "hint": phrase("Give the next step, or point out the first mistake."),
            "pick": phrase("Merge, select and reorder packs."),
            "packs": phrase("List the packs that come with hexsolve."),
        },
        phrase("Files"): {
            "render": phrase("Draw a picture, a booklet or a page to play on."),
            "convert": phrase("Turn JSON into the text notation, and back."),
            "completion": phrase("Print the script that completes commands in your shell."),
        },
        phrase("For the curious"): {
            "max": phrase("Find the most hexagons that a set of tiles can make."),
            "model": phrase(
                "Write a puzzle or a question about a game as a formula for any SAT solver."
            ),
            "schema": phrase("Print the JSON Schema of a kind of file."),
        },
    }


_help_option = click.help_option("-h", "--help", help="Show this message and exit.")
"""click's own would keep the language in which it was first shown."""
CLOSED_PIPE = 141
"""What a shell reports for any program whose reader went away."""


def command_named(name: str) -> click.Command:
    """A subcommand in English, with the options that all of them take."""
    command = copy(import_module(f"hexsolve.cli.commands.{name}").command)
    assert isinstance(command, click.Command)
    command.params = [*command.params, LANG_OPTION]
    return _help_option(command)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = "analyze" if cmd_name == "analyse" else cmd_name
        if name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            unknown = phrase("No such command {name}.", name=repr(name))
            if close := suggestion(name, COMMANDS):
                ctx.fail(sentences(unknown, phrase("Did you mean {name}?", name=repr(close))))
            ctx.fail(unknown)
        command = in_current_language(command_named(name))
        if sys.platform == "win32":
            expand_patterns_in(command)
        return command

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Group.format_help(in_current_language(self), ctx, formatter)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, section in _sections().items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), text) for name, text in section.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        from click.shell_completion import CompletionItem

        listed = [entry for section in _sections().values() for entry in section.items()]
        options = click.Command.shell_complete(self, ctx, incomplete)
        return [
            CompletionItem(name, help=text) for name, text in listed if name.startswith(incomplete)
        ] + options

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
        options |= {"standalone_mode": False, "windows_expand_args": False}
        translate_click()
        try:
            status: int = super().main(args, *more, **options) or 0
        except (click.Abort, KeyboardInterrupt):
            with suppress(OSError):
                note(phrase("interrupted"))
            status = INTERRUPTED
        except click.ClickException as error:
            status = _refuse_usage(error, as_json)
        except HexsolveError as error:
            status = _report(error, as_json)
        except OSError as error:  # a full disk under standard output, for one
            file = error.filename and str(error.filename)
            status = _report(BadFile(cause_of(error), file), as_json)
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
            note(phrase("Try '{command} --help'.", command=context.command_path))
    return error.exit_code


def _report(error: HexsolveError, as_json: bool) -> int:
    if error.file == "-":
        error.file = phrase("standard input")
    try:
        for fault in (error, *getattr(error, "more", ())):
            note(phrase("error: {message}", message=printable(str(fault))))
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
    context_settings={"help_option_names": [], "max_content_width": 100},
    epilog=example(
        "hexsolve analyze game.json",
        "hexsolve generate --count 12 -o booklet.pdf",
        "hexsolve show starter",
    ),
)
@click.version_option(
    __version__, message="hexsolve %(version)s", help="Show the version and exit."
)
@_help_option
def main() -> None:
    """Analyze games of red, white and blue hexagonal tiles, and make puzzles from them."""
