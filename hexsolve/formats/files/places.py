"""What a name to write to stands for: a file, perhaps behind links, or a stream such as a pipe."""

import os
import stat
from pathlib import Path
from typing import BinaryIO

from hexsolve.support.errors import BadFile, cause_of
from hexsolve.support.phrases import phrase

PathLike = str | os.PathLike[str]

_MOST_LINKS = 40


def real(path: PathLike) -> Path:
    """The file behind any links. Unlike `Path.resolve`, this takes a loop of them calmly."""
    return Path(os.path.realpath(path))


def same_file(one: PathLike, other: PathLike) -> bool:
    """Whether two names are one file, or would be once it is written."""
    try:
        return Path(one).samefile(other)
    except OSError:
        return real(one) == real(other)
    except ValueError:
        return False


def descriptor(path: PathLike) -> int | None:
    """The open descriptor that a name such as `/dev/stdout` or `/dev/fd/63` stands for."""
    link, folder = Path(path), real("/dev/fd")
    for _ in range(_MOST_LINKS):
        if link.name.isdecimal() and real(link.parent) == folder:
            return int(link.name)
        if not link.is_symlink():
            break
        link = link.parent / link.readlink()
    return None


def is_stream(path: PathLike) -> bool:
    """A terminal, a pipe, the null device or an open descriptor is written to, never replaced."""
    if descriptor(path) is not None:
        return True
    try:
        mode = Path(path).stat().st_mode
    except FileNotFoundError:
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def open_stream(path: PathLike) -> BinaryIO:
    """Opening a descriptor by its name would empty a file that the shell is appending to."""
    number = descriptor(path)
    return Path(path).open("wb") if number is None else os.fdopen(os.dup(number), "wb")


def unwritable(path: PathLike, error: OSError | ValueError) -> BadFile:
    name = os.fspath(path)
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        for folder in (Path(name).parent, real(name).parent):
            if not folder.is_dir():
                message = phrase("cannot be written: there is no folder {folder}", folder=folder)
                return BadFile(message, name)
    cause = cause_of(error) if isinstance(error, OSError) else str(error)
    return BadFile(phrase("cannot be written: {cause}", cause=cause[:1].lower() + cause[1:]), name)
