"""One writer at a time for each file.

A file is replaced by renaming, so it cannot carry its own lock. The lock is on a hidden file beside
it, which the holder deletes. The system lets go of it when the holder dies, so one that `kill -9`
leaves behind stops nobody. (`filelock` would leave a file beside every output.)
"""

import atexit
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from hexsolve.formats.files.places import PathLike, is_stream, real, unwritable
from hexsolve.support.errors import BadFile
from hexsolve.support.interrupts import ctrl_c_deferred

_held: dict[Path, int] = {}
"""The handle of each lock that this process holds."""


@contextmanager
def locked(path: PathLike) -> Iterator[None]:
    """Keep other processes from writing `path`, or refuse if one of them is at it."""
    with ExitStack() as stack:
        try:
            if not is_stream(path) and (lock := _lock_of(path)) not in _held:
                with ctrl_c_deferred():
                    _held[lock] = _acquire(lock, path)
                    stack.callback(_release, lock)
        except (OSError, ValueError) as error:
            raise unwritable(path, error) from None
        yield


def check_unlocked(path: PathLike) -> None:
    """For a single write, which needs no lock of its own."""
    if _lock_of(path).exists():
        with locked(path):
            pass


def _lock_of(path: PathLike) -> Path:
    file = real(path)
    name = os.fsencode(os.path.normcase(file.name))
    return file.parent / f".hexsolve-{zlib.crc32(name):08x}.lock"


def _acquire(lock: Path, path: PathLike) -> int:
    while True:
        try:
            handle = os.open(lock, os.O_RDWR | os.O_CREAT, 0o666)
        except PermissionError:
            if not lock.exists():
                raise
            handle = os.open(lock, os.O_RDONLY)  # another user's, in a shared folder
        if not _take(handle):
            os.close(handle)
            raise BadFile(
                "another hexsolve command is writing this file; wait for it, or name another",
                os.fspath(path),
            )
        # The last holder may have deleted it between the opening and the taking.
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(handle), lock.stat()):
                return handle
        os.close(handle)


def _take(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # a file system without locks can still be written to
    return True


def _release(lock: Path) -> None:
    with ctrl_c_deferred():
        if (handle := _held.pop(lock, None)) is None:
            return
        if sys.platform == "win32":  # which deletes no open file
            os.close(handle)
        with suppress(OSError):
            lock.unlink()
        if sys.platform != "win32":
            os.close(handle)


@atexit.register
def _release_the_rest() -> None:
    """Ctrl-C can land just as `locked` ends, before it has begun to let go."""
    for lock in list(_held):
        _release(lock)
