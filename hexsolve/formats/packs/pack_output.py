"""Where puzzles go as they are made, so that no finished one is lost and no old file is harmed.

A `.jsonl` pack grows by a line for each puzzle and is never held in memory. Any other is written
whole when the run ends, however it ends. A run that is to replace a file works beside it, in
`NAME.partial.EXT`, which takes the old file's place only when it is complete. Nothing on the disk
changes until there is a puzzle to keep, so a command that is refused leaves no trace.
"""

import errno
import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import BinaryIO

from hexsolve.formats.converting import Annotations
from hexsolve.formats.files.places import is_stream, open_stream, real, unwritable
from hexsolve.formats.files.writing import (
    dumps,
    form_of,
    json_line,
    move_into_place,
    write_atomic,
    write_document,
)
from hexsolve.formats.packs.packs import Forms
from hexsolve.formats.reading import Document
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.tiles import Json
from hexsolve.support.errors import BadFile
from hexsolve.support.interrupts import ctrl_c_deferred
from hexsolve.support.limits import MAX_ITEM_BYTES

_CHUNK = 1 << 20


class Output:
    """A pack held in memory, for standard output."""

    streams = False
    resumed = False

    def __init__(self) -> None:
        self.header = Pack(())
        self.options: Json = {}
        """What `generator` records besides its own fields, under keys that start with `_`."""
        self._made: list[tuple[Puzzle, str]] = []

    @property
    def count(self) -> int:
        return len(self._made)

    @property
    def pack(self) -> Pack:
        return replace(self.header, puzzles=tuple(puzzle for puzzle, _ in self._made))

    def add(self, puzzle: Puzzle) -> None:
        # Laid out now, at its depth in the pack, so that Ctrl-C leaves only the writing to do.
        self._made.append((puzzle, "\n".join(dumps([[puzzle.to_json()]]).split("\n")[2:-3])))

    def reorder(self, puzzles: Iterable[Puzzle]) -> None:
        rows = {puzzle.id: row for puzzle, row in self._made}
        self._made = [(puzzle, rows[puzzle.id]) for puzzle in puzzles]

    def end(self, *, complete: bool) -> None:
        pass

    def text(self, *, ascii_only: bool = False) -> str:
        header = dumps(self._header_json() | {"puzzles": []}, ascii_only=ascii_only)
        before, _, after = header.rpartition("[]")
        return before + "[\n" + ",\n".join(row for _, row in self._made) + "\n  ]" + after

    def _header_json(self) -> Json:
        header = self.header.header_json()
        return header | {"generator": header["generator"] | self.options}


class FileOutput(Output):
    """A pack on its way to `target`. Until it is complete, what there is of it goes to `path`."""

    def __init__(self, target: Path, *, resume: bool, tell: Callable[[str], None]) -> None:
        super().__init__()
        self.target = self.path = target
        self.lasting = not is_stream(target)
        """Whether what is written can be read again, as it cannot from a pipe."""
        partial = target.with_name(f"{target.stem}.partial{target.suffix}")
        if self.lasting and (partial.exists() if resume else target.is_file()):
            self.path = partial
        self.resumed = resume and self.path.is_file() and self.path.stat().st_size > 0
        self._tell = tell
        self._annotations: Annotations | None = None

    def reopen(self, forms: Forms) -> Iterator[Puzzle]:
        """Take the header and options of the run to be resumed. Read its puzzles before adding."""
        self._annotations = Annotations(forms)
        pack = self._annotations.load_pack(self.path)
        self.header = replace(pack, puzzles=())
        self._take_options(self._annotations.added_to(self.header))
        for puzzle in pack:
            self.add(puzzle)
        return iter(pack)

    def _take_options(self, header: Json) -> None:
        recorded = header.get("generator") or {}
        self.options = {key: value for key, value in recorded.items() if key.startswith("_")}

    def end(self, *, complete: bool) -> None:
        if not self.count:
            return
        self._make_way()
        path = self.target if complete else self.path
        if self._annotations:
            write_document(self._annotations.added_to(self.pack), path, like=self.target)
        else:
            write_atomic(path, self.text(), like=self.target)
        if complete and self.resumed and self.path != self.target:
            self.path.unlink(missing_ok=True)

    def _make_way(self) -> None:
        """Rename what an earlier unfinished run left at `path`."""
        if self.path != self.target and not self.resumed and os.path.lexists(self.path):
            names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
            aside = self.path.rename(next(name for name in names if not os.path.lexists(name)))
            self._tell(f"the earlier {self.path} is now {aside}")


class LinesOutput(FileOutput):
    """A `.jsonl` pack, to which lines are only ever added."""

    streams = True
    _count = 0
    _stream: BinaryIO | None = None
    _torn = 0
    """The length of the part of a line that a killed run left at the end."""
    _line_end = b""
    """What the last line of a resumed file lacks."""

    @property
    def count(self) -> int:
        return self._count

    def reopen(self, forms: Forms) -> Iterator[Puzzle]:
        last = _last_line(self.path)
        self._torn = len(last) if _is_torn(last) else 0
        self._line_end = b"\n" if last and not self._torn else b""
        document = Document(self.path, "pack", torn=bool(self._torn))
        if document.lines is None:
            raise BadFile("this is not a pack in JSON lines, one puzzle a line", str(self.path))
        self.header, puzzles = document.stream(forms)
        self._take_options(document.root.value)
        return map(self._counted, puzzles)

    def _counted(self, puzzle: Puzzle) -> Puzzle:
        self._count += 1
        return puzzle

    def add(self, puzzle: Puzzle) -> None:
        line = (json_line(puzzle.to_json()) + "\n").encode()
        with self._writing():
            if self.lasting:
                with ctrl_c_deferred():
                    self._append(line)
                    self._count += 1
                return
            if self._stream is None:
                self._stream = open_stream(self.path)
                line = self._first_line() + line
            self._stream.write(line)
            self._stream.flush()
            self._count += 1

    def _first_line(self) -> bytes:
        return (json_line(self._header_json()) + "\n").encode()

    def _append(self, line: bytes) -> None:
        """Add a whole line or nothing."""
        if not (self._count or self.resumed):
            self._make_way()
            write_atomic(self.path, self._first_line() + line, like=self.target)
            return
        with self.path.open("r+b", buffering=0) as stream:
            length = stream.truncate(stream.seek(-self._torn, os.SEEK_END))
            self._torn, line = 0, self._line_end + line
            try:
                while line:
                    line = line[stream.write(line) :]
            except OSError:
                stream.truncate(length)
                raise
        self._line_end = b""

    def end(self, *, complete: bool) -> None:
        with self._writing():
            if self._stream is not None:
                with suppress(OSError):  # every line has been flushed, or has failed already
                    self._stream.close()
            if complete and (self._torn or self._line_end):
                self._append(b"")
            if complete and self.path != self.target:
                _move(self.path, self.target)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise unwritable(self.path, error) from None


def file_output(target: Path, *, resume: bool, tell: Callable[[str], None]) -> FileOutput:
    kind = LinesOutput if form_of(target) == "jsonl" else FileOutput
    return kind(target, resume=resume, tell=tell)


def _move(partial: Path, target: Path) -> None:
    try:
        move_into_place(real(partial), target)
    except OSError as error:
        if error.errno != errno.EXDEV:  # the target is a link to another disk
            raise
        with partial.open("rb") as stream:
            write_atomic(target, iter(lambda: stream.read(_CHUNK), b""))
    partial.unlink(missing_ok=True)


def _last_line(path: Path) -> bytes:
    """What follows the last line end."""
    with path.open("rb") as stream:
        if not json.detect_encoding(stream.read(4)).startswith("utf-8"):
            raise BadFile("lines can be added only to UTF-8: save it again as that", str(path))
        stream.seek(max(0, path.stat().st_size - MAX_ITEM_BYTES))
        return stream.read().replace(b"\r", b"\n").rpartition(b"\n")[2]


def _is_torn(line: bytes) -> bool:
    """Whether this is a puzzle's line that breaks off. Anything else there is the user's."""
    text = line.decode(errors="ignore")
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        broken_off = error.msg.startswith("Unterminated") or text[error.pos :] in ("", "-")
        return broken_off and '{"id": '.startswith(text[:7]) and bool(text)
    except (ValueError, RecursionError):
        pass
    return False
