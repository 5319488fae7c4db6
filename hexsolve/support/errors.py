"""One family of errors, each with a cause and, where there is one, a place."""

import errno
import warnings
from collections.abc import Sequence

from hexsolve.support.phrases import phrase

INTERRUPTED = 130
"""The exit status after Ctrl-C. Each error has its own `exit_code`."""


class HexsolveError(Exception):
    """The base of every error that hexsolve raises on purpose."""

    exit_code = 2

    def __init__(self, message: str, file: str | None = None, where: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.where = where

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.where, self.message) if part)

    def to_json(self) -> dict[str, object]:
        return {"error": self._fields()}

    def _fields(self) -> dict[str, object]:
        return {"message": self.message, "file": self.file, "where": self.where}


class BadFile(HexsolveError):
    """A file that cannot be read, understood or written. `more` holds its further faults."""

    def __init__(
        self,
        message: str,
        file: str | None = None,
        where: str | None = None,
        more: Sequence[HexsolveError] = (),
    ) -> None:
        super().__init__(message, file, where)
        self.more = tuple(more)

    def to_json(self) -> dict[str, object]:
        first, *more = (fault._fields() for fault in (self, *self.more))
        return {"error": first | {"more": more} if more else first}


class FileWarning(UserWarning):
    """A file was read, but on a guess that its owner should check."""


def warn(message: str, file: str | None, where: str | None = None) -> None:
    warnings.warn(FileWarning(str(HexsolveError(message, file, where))), stacklevel=2)


class BadRequest(HexsolveError):
    """An argument or option that makes no sense."""


class IllegalMove(HexsolveError):
    """A move that the rules forbid. `where` is its cell."""


class UnmetRequest(HexsolveError):
    """A well-formed request that cannot be met."""

    exit_code = 1


class WorkersLost(UnmetRequest):
    """The job itself is sound, and may be tried again."""


class SolverFault(HexsolveError):
    """The rules code rejected a solver's answer: a bug in hexsolve, never shown as a result."""

    exit_code = 1


def cause_of(error: OSError) -> str:
    """The system's words for `error`, which are translated if they are common ones."""
    common = {
        errno.EACCES: phrase("Permission denied"),
        errno.EFBIG: phrase("File too large"),
        errno.EISDIR: phrase("Is a directory"),
        errno.ELOOP: phrase("Too many levels of symbolic links"),
        errno.ENAMETOOLONG: phrase("File name too long"),
        errno.ENOENT: phrase("No such file or directory"),
        errno.ENOSPC: phrase("No space left on device"),
        errno.ENOTDIR: phrase("Not a directory"),
        errno.EROFS: phrase("Read-only file system"),
        errno.EADDRINUSE: phrase("Address already in use"),
        errno.EADDRNOTAVAIL: phrase("Cannot assign requested address"),
    }
    return common.get(error.errno or 0) or error.strerror or str(error)
