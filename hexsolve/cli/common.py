"""What the commands share: options, and the ways to print."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol, TextIO

import click

from hexsolve.formats.text import mended, plainer
from hexsolve.support.limits import MAX_SECONDS, MAX_TEXT

STARTED = "hexsolve.started"
"""The key in click's `meta` under which the command's starting time is kept."""
_BAR_DELAY = 0.5


class _Seconds(click.types.FloatParamType):
    name = "seconds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            seconds = float(str(value).replace(",", "."))
        except ValueError:
            seconds = float("nan")
        if not 0 < seconds <= MAX_SECONDS:
            fault = f"{value!r} is not a number of seconds above 0 and at most {MAX_SECONDS}"
            self.fail(fault, param, ctx)
        return seconds


class _Colour(click.Choice[str]):
    """A colour, spelt in any way that a file may spell it."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from hexsolve.formats.spelling import colour_named

        return super().convert(colour_named(value) or value, param, ctx)


class _Text(click.types.StringParamType):
    """A title or an id, held to what a file may contain."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if len(value) > MAX_TEXT:
            self.fail(f"it is longer than the limit of {MAX_TEXT} characters", param, ctx)
        return mended(value)


FILE = click.Path(allow_dash=True, readable=False)
OUTPUT = click.Path(readable=False)
TEXT = _Text()
SECONDS = _Seconds()
COLOUR = _Colour(["red", "white", "blue"])

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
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


def can_show(text: str, stream: TextIO | None = None) -> bool:
    """Whether the encoding of `stream`, or of standard output, has every character of `text`."""
    try:
        text.encode((stream or sys.stdout).encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def _write(stream: TextIO, text: str) -> None:
    if not can_show(text, stream):
        text = "".join(c if can_show(c, stream) else plainer(c) for c in text)
    stream.write(text + "\n")
    stream.flush()


def echo(text: str = "") -> None:
    """Print a line of the result."""
    _write(sys.stdout, text)


def note(text: str) -> None:
    """Print a message that is no part of the result."""
    _write(sys.stderr, text)


def emit_json(document: object) -> None:
    """Print a JSON document. It is pure ASCII, so no locale or pipe can change its meaning."""
    from hexsolve.formats.writing import dumps

    echo(dumps(document, ascii_only=True).removesuffix("\n"))


def use_colour() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return not plain and sys.stdout.isatty()


class Advance(Protocol):
    def __call__(self, n: int = 1, /) -> object: ...


@contextmanager
def progress(total: int | None, description: str = "", unit: str = "step") -> Iterator[Advance]:
    """A bar on standard error, if that is a terminal and the work takes a while."""
    if not sys.stderr.isatty():
        yield lambda n=1: None
        return
    from tqdm import tqdm

    with tqdm(total=total, desc=description, unit=unit, leave=False, delay=_BAR_DELAY) as bar:
        yield bar.update


def note_if_uncompiled() -> None:
    from hexsolve.kernel import compiled

    if not compiled():
        note(
            "note: the search is running as plain Python, which is far slower; "
            "install a C compiler and reinstall hexsolve to compile it"
        )
