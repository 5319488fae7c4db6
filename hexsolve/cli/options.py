"""The types and options that any command may take."""

import os
import sys
import time
from typing import Any

import click

from hexsolve.support.limits import MAX_SECONDS, MAX_TEXT
from hexsolve.support.phrases import phrase

STARTED = "hexsolve.started"
"""The key in click's `meta` under which the command's starting time is kept."""


class _Seconds(click.types.FloatParamType):
    name = "seconds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            seconds = float(str(value).replace(",", "."))
        except ValueError:
            seconds = float("nan")
        if not 0 < seconds <= MAX_SECONDS:
            fault = phrase(
                "{value} is not a number of seconds above 0 and at most {max_seconds}",
                value=repr(value),
                max_seconds=MAX_SECONDS,
            )
            self.fail(fault, param, ctx)
        return seconds


class _Colour(click.Choice[str]):
    """A colour, spelt in any way that a file may spell it."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from hexsolve.formats.text.spelling import colour_named

        return super().convert(colour_named(value) or value, param, ctx)


class _Path(click.Path):
    """A file's name. A Windows shell leaves `~` for the program to expand."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if sys.platform == "win32" and not os.path.lexists(value):
            value = os.path.expanduser(value)  # noqa: PTH111
        return super().convert(value, param, ctx)


def expand_patterns_in(command: click.Command) -> None:
    """Expand `*.json` among a command's files, which a Windows shell does not do."""
    for param in command.params:
        if isinstance(param, click.Argument) and isinstance(param.type, click.Path):
            param.callback = _expanded


def _expanded(ctx: click.Context, param: click.Parameter, value: Any) -> Any:
    from glob import glob

    def files(name: str) -> list[str]:
        return [name] if os.path.lexists(name) else sorted(glob(name)) or [name]  # noqa: PTH207

    if isinstance(value, tuple):
        return tuple(file for name in value for file in files(name))
    return found[0] if value and len(found := files(value)) == 1 else value


class _Text(click.types.StringParamType):
    """A title or an id, held to what a file may contain."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from hexsolve.formats.files.sources import shown_name

        if len(value) > MAX_TEXT:
            self.fail(
                phrase("it is longer than the limit of {max_text} characters", max_text=MAX_TEXT),
                param,
                ctx,
            )
        return shown_name(value)


FILE = _Path(allow_dash=True, readable=False)
OUTPUT = _Path(readable=False)
TEXT = _Text()
SECONDS = _Seconds()
COLOUR = _Colour(["red", "white", "blue"])

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")
time_limit_option = click.option(
    "--time-limit", type=SECONDS, help="Stop after this many seconds, with what is known by then."
)


def example(*lines: str) -> str:
    """The closing part of a command's help."""
    heading = "Example:" if len(lines) == 1 else "Examples:"
    return "\n".join(["\b", heading, *(f"  {line}" for line in lines)])


def remaining(time_limit: float | None) -> float | None:
    """What is left of a limit that has run since the command began."""
    context = click.get_current_context(silent=True)
    if time_limit is None or context is None:
        return time_limit
    started: float = context.meta.get(STARTED, time.monotonic())
    return max(0.0, time_limit - (time.monotonic() - started))
