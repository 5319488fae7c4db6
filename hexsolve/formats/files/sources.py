"""Where text comes from: a file, standard input or a shipped pack."""

import io
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from hexsolve.formats.packs.shipped import shipped_bytes, shipped_names
from hexsolve.support.errors import BadFile, cause_of
from hexsolve.support.interrupts import waiting_for_input
from hexsolve.support.limits import MAX_FILE_BYTES, MAX_ITEM_BYTES
from hexsolve.support.phrases import phrase
from hexsolve.support.text import suggestion

_DOCUMENTS = (b"%PDF", b"{\\rtf", b"<!doctype", b"<!DOCTYPE", b"<svg")
STANDARD_INPUT = "-"
_UNICODE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    *_UNICODE,
    "cp1252",
    "cp1254",
    "euc-jp",
    "euc-kr",
    "gb18030",
)
"""Any other that chardet may choose from takes the place of Windows-1252 in some short file."""


def encoding_of(start: bytes) -> str | None:
    """The encoding of a file that starts so, or None if it is not text."""
    import chardet  # `--help` and a new game read no file

    found = chardet.detect(start, max_bytes=MAX_ITEM_BYTES, include_encodings=ENCODINGS)["encoding"]
    return "utf-8" if found == "ascii" else found


def is_utf8(path: Path) -> bool:
    with path.open("rb") as stream:
        return str(encoding_of(stream.read(MAX_ITEM_BYTES))).lower().startswith("utf-8")


def label(name: str) -> str:
    """What a message calls the file."""
    return phrase("standard input") if name == STANDARD_INPUT else name


def shown_name(name: str) -> str:
    """A file's name or an argument, without the bytes that the system could not decode."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def read_text(name: str) -> str:
    with opened(name) as stream:
        return rest_of(stream, name)


def rest_of(stream: TextIO, name: str, start: str = "") -> str:
    """The whole of a file whose `start` has been read."""
    if len(text := start + stream.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
        message = phrase(
            "the file is larger than the limit of {limit} MB; only a .jsonl pack may be larger",
            limit=MAX_FILE_BYTES // 10**6,
        )
        raise BadFile(message, label(name))
    return text


@contextmanager
def opened(name: str) -> Iterator[TextIO]:
    try:
        with _binary(name) as raw:
            buffer = io.BufferedReader(_Borrowed(raw), MAX_ITEM_BYTES)
            encoding = encoding_of(start := buffer.peek())
            if not encoding or start.startswith(_DOCUMENTS):
                message = phrase("this is not a text file; hexsolve reads JSON, CSV or plain text")
                raise BadFile(message, label(name))
            with io.TextIOWrapper(buffer, encoding) as stream:
                yield stream
    except UnicodeError:
        raise BadFile(phrase("the text is damaged; save it again as UTF-8"), label(name)) from None
    except OSError as error:
        message = phrase("cannot be read: {cause}", cause=cause_of(error).lower())
        raise BadFile(message, label(name)) from None


class _Borrowed(io.RawIOBase):
    """A stream that our wrappers may close without closing the one beneath.

    It also stays ended once it has ended, so that one Ctrl-D finishes what is typed at a terminal.
    """

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._ended = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        with waiting_for_input():
            data = b"" if self._ended else self._stream.read(len(buffer))
        self._ended = len(data) < len(buffer)
        buffer[: len(data)] = data
        return len(data)


def _binary(name: str) -> AbstractContextManager[BinaryIO]:
    if name == STANDARD_INPUT:
        if sys.stdin is None:
            raise BadFile(phrase("it is closed"), label(name))
        given = getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())
        return nullcontext(given)
    if not name or "\0" in name:
        raise BadFile(phrase("{name} is not the name of a file", name=repr(name)))
    path = Path(name)
    if not path.is_file() and name in shipped_names():
        return io.BytesIO(shipped_bytes(name))
    if path.is_dir():
        raise BadFile(phrase("this is a folder, not a file"), name)
    with suppress(FileNotFoundError, NotADirectoryError), waiting_for_input():
        return path.open("rb")
    raise BadFile(_missing(path), name)


def _missing(path: Path) -> str:
    if path.is_symlink():
        return phrase("this is a link that leads to no file")
    with suppress(OSError):
        names = sorted(near.name for near in path.parent.iterdir())
        if close := suggestion(path.name, names, strictly=True):
            return phrase("there is no such file; did you mean {file}?", file=path.with_name(close))
    if close := suggestion(str(path), shipped_names()):
        return phrase("there is no such file; did you mean the shipped pack {pack}?", pack=close)
    return phrase("there is no such file")
