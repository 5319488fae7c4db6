"""Where text comes from: a file, standard input or a shipped pack, in whatever encoding."""

import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from hexsolve.formats.files import encodings
from hexsolve.support.errors import BadFile, warn
from hexsolve.support.limits import MAX_FILE_BYTES, MAX_ITEM_BYTES
from hexsolve.support.text import quoted, suggestion

STANDARD_INPUT = "-"
_BYTE_ORDER_MARK = "\ufeff"
_END_OF_FILE = "\x1a"
"""What old Windows tools leave at the end of a text file."""
_SNIFFED_BYTES = 8192
"""What tells the kind of a file and its encoding."""
_SIGNATURES = {
    b"%PDF": "a PDF file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a rich text file",
    b"<!doctype": "a web page",
    b"<!DOCTYPE": "a web page",
    b"<svg": "a picture",
}


def shipped_packs() -> list[str]:
    """The names of the packs that come with hexsolve."""
    return sorted(path.stem for path in _shipped_folder().glob("*.json"))


def _shipped_folder() -> Path:
    from importlib import import_module

    return Path(import_module("hexsolve.shipped").__path__[0])


def label(name: str) -> str:
    """What a message calls the file."""
    return "standard input" if name == STANDARD_INPUT else name


class Text:
    """An open file, to be read by the line or whole, within the limits."""

    def __init__(self, stream: io.TextIOWrapper, name: str, size: int, start: bytes) -> None:
        self._start = start
        self._guess: str | None = None
        self._stream = stream
        self._size = size
        self._file = label(name)

    def line(self) -> str:
        """The next line, cut off once it is past the limit, or nothing at the end."""
        return self._cleaned(self._stream.readline(MAX_ITEM_BYTES + 1))

    def rest(self) -> str:
        text = "" if self._size > MAX_FILE_BYTES else self._stream.read(MAX_FILE_BYTES + 1)
        if max(self._size, len(text)) > MAX_FILE_BYTES:
            raise BadFile(
                f"the file is larger than the limit of {MAX_FILE_BYTES // 10**6} MB; "
                "only a .jsonl pack may be larger",
                self._file,
            )
        return self._cleaned(text)

    def _cleaned(self, text: str) -> str:
        if encodings.is_undecoded(text):
            first = self._guess is None
            self._guess = self._guess or encodings.guess(
                self._start + b"\n" + text.encode(errors="surrogateescape")
            )
            if first:
                self._warn(next(filter(encodings.is_undecoded, text.split("\n"))), self._guess)
            text = encodings.mended(text, self._guess)
        return text.lstrip(_BYTE_ORDER_MARK).rstrip(_END_OF_FILE)

    def _warn(self, line: str, guess: str) -> None:
        words = [word for word in line.split() if not word.isascii()]
        warn(
            f"the file is not UTF-8, and its encoding is a guess: as {encodings.NAMES[guess]} it "
            f"has {quoted(encodings.mended(' '.join(words), guess))}; if not, save it as UTF-8",
            self._file,
        )


@contextmanager
def opened(name: str) -> Iterator[Text]:
    """The text of a file in UTF-8, UTF-16, UTF-32 or an old encoding, with any line ends."""
    try:
        with _binary(name) as raw:
            size = 0 if name == STANDARD_INPUT else os.fstat(raw.fileno()).st_size
            buffer = io.BufferedReader(_Borrowed(raw), _SNIFFED_BYTES)
            encoding = _encoding(start := buffer.peek(), label(name))
            errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"
            with io.TextIOWrapper(buffer, encoding, errors) as stream:
                yield Text(stream, name, size, start)
    except UnicodeError:
        raise BadFile("the text is damaged; save it again as UTF-8", label(name)) from None
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise BadFile(f"cannot be read: {cause}", label(name)) from None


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
        data = b"" if self._ended else self._stream.read(len(buffer))
        self._ended = len(data) < len(buffer)
        buffer[: len(data)] = data
        return len(data)


def _binary(name: str) -> BinaryIO | nullcontext[BinaryIO]:
    if name == STANDARD_INPUT:
        if sys.stdin is None:
            raise BadFile("it is closed", label(name))
        return nullcontext(getattr(sys.stdin, "buffer", None) or _encoded(sys.stdin.read()))
    if not name or "\0" in name:
        raise BadFile(f"{name!r} is not the name of a file")
    path = Path(name)
    if path.exists() and not path.is_dir():
        return path.open("rb")
    if path.is_symlink() and not path.is_dir():
        raise BadFile("this is a link that leads to no file", name)
    if name in shipped_packs():
        return (_shipped_folder() / f"{name}.json").open("rb")
    with suppress(FileNotFoundError, NotADirectoryError):
        path.lstat()  # from Python 3.14, `exists` hides every other reason too
    raise BadFile("this is a folder, not a file" if path.is_dir() else _missing(path), name)


def _encoded(text: str) -> BinaryIO:
    return io.BytesIO(text.encode())


def _missing(path: Path) -> str:
    try:
        names = sorted(near.name for near in path.parent.iterdir())
    except OSError:
        names = []
    if close := suggestion(path.name, names, strictly=True):
        return f"there is no such file; did you mean {path.with_name(close)}?"
    if close := suggestion(str(path), shipped_packs()):
        return f"there is no such file; did you mean the shipped pack {close}?"
    return "there is no such file"


def _encoding(start: bytes, file: str) -> str:
    for signature, what in _SIGNATURES.items():
        if start.startswith(signature):
            raise BadFile(f"this is {what}; hexsolve reads JSON or plain text", file)
    encoding = json.detect_encoding(start)
    if "\0" in start.decode(encoding, "replace"):
        raise BadFile("this is not a text file; hexsolve reads JSON or plain text", file)
    return encoding
