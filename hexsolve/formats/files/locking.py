"""One writer at a time for each file, and noticing when another program has changed it.

A file is replaced by renaming, so it cannot carry its own lock. The lock is on a hidden file beside
it. The system lets go of it when the holder dies, so one that `kill -9` leaves stops nobody.
"""

import os
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from hexsolve.formats.files.places import PathLike, is_stream, real, unwritable
from hexsolve.support.errors import BadFile
from hexsolve.support.phrases import phrase

_held: dict[Path, object] = {}
"""Each file that this process has locked, with its `_state` when the process last saw it."""


@contextmanager
def locked(path: PathLike) -> Iterator[None]:
    """Keep other hexsolve commands from writing `path`, or refuse if one of them is at it."""
    from filelock import FileLock, Timeout

    with ExitStack() as stack:
        try:
            if not is_stream(path) and (file := real(path)) not in _held:
                file.parent.stat()  # or else filelock would make the folder
                stack.enter_context(FileLock(_lock_of(file), blocking=False))
                stack.callback(_forget, file)
                _held[file] = _state(file)
        except Timeout:
            busy = phrase("another hexsolve command is writing this file; wait, or name another")
            raise BadFile(busy, os.fspath(path)) from None
        except (OSError, ValueError) as error:
            raise unwritable(path, error) from None
        yield


def check_unlocked(path: PathLike) -> None:
    """A single write needs no lock of its own, but must respect that of another command."""
    if _lock_of(real(path)).exists():
        with locked(path):
            pass


def has_changed(path: PathLike) -> bool:
    """Whether another program has written `path` while this one held its lock."""
    file = real(path)
    return file in _held and _state(file) not in (None, _held[file])


def note_written(path: PathLike) -> None:
    if (file := real(path)) in _held:
        _held[file] = _state(file)


def _state(file: Path) -> object:
    with suppress(OSError):
        status = file.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None


def _lock_of(file: Path) -> Path:
    name = os.fsencode(os.path.normcase(file.name))
    return file.parent / f".hexsolve-{zlib.crc32(name):08x}.lock"


def _forget(file: Path) -> None:
    """The lock's file goes while it is still held: filelock takes no lock on a deleted one."""
    _held.pop(file, None)
    with suppress(OSError):
        _lock_of(file).unlink()
