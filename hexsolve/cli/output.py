"""The ways in which commands print."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol, TextIO

from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase
from hexsolve.support.text import plainer

_BAR_DELAY = 0.5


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
    try:
        stream.write(text + "\n")
        stream.flush()
    except OSError as error:
        if error.errno == errno.EINVAL and sys.platform == "win32":  # its word for a closed pipe
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
        raise


def echo(text: str = "") -> None:
    """Print a line of the result."""
    check_stop()
    _write(sys.stdout, text)


def note(text: str) -> None:
    """Print a message that is no part of the result."""
    _write(sys.stderr, text)


def emit_json(document: object) -> None:
    """Print a JSON document. It is pure ASCII, so no locale or pipe can change its meaning."""
    from hexsolve.formats.files.writing import dumps

    echo(dumps(document, ascii_only=True).removesuffix("\n"))


def use_colour() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    return not plain and sys.stdout.isatty()


class Advance(Protocol):
    def __call__(self, n: int = 1, /) -> object: ...


@contextmanager
def progress(total: int | None, description: str = "", unit: str = "") -> Iterator[Advance]:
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
            phrase(
                "note: the search is running as plain Python, which is far slower; install a C "
                "compiler and reinstall hexsolve to compile it"
            )
        )


def terminal_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def remark(message: str) -> None:
    note(phrase("note: {message}", message=message))


def warn(message: str) -> None:
    note(phrase("warning: {message}", message=message))
