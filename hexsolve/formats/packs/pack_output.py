"""Where puzzles go as they are made, so that no finished one is lost and no old file is harmed.

A `.jsonl` pack grows by a line for each puzzle and is never held in memory. Any other is written
whole when the run ends, however it ends. A run that is to replace a file works beside it, in
`NAME.partial.EXT`, which takes the old file's place only when it is complete. Nothing on the disk
changes until there is a puzzle to keep, so a command that is refused leaves no trace.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from hexsolve.formats.converting import restated_pack
from hexsolve.formats.files.locking import has_changed, note_written
from hexsolve.formats.files.places import is_stream, open_stream, unwritable
from hexsolve.formats.files.sources import is_utf8
from hexsolve.formats.files.writing import form_of, free_name, pack_text, puzzle_text, write_work
from hexsolve.formats.packs.packs import Forms
from hexsolve.formats.reading import Document
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Json
from hexsolve.support.errors import BadFile
from hexsolve.support.interrupts import ctrl_c_deferred
from hexsolve.support.limits import MAX_ITEM_BYTES
from hexsolve.support.phrases import phrase


class Output:
    """A pack held in memory, for standard output."""

    form = "json"
    resumed = False

    def __init__(self) -> None:
        self.header: Json = {}
        self.unfinished: Json = {}
        """What `generator` also records, for as long as the pack is not complete."""
        self.count = 0
        self.puzzles: list[Puzzle] = []
        self._texts: dict[str, str] = {}

    def add(self, puzzle: Puzzle, document: Json | None = None) -> None:
        # Laid out now, so that Ctrl-C leaves only the writing to do.
        self._texts[puzzle.id] = puzzle_text(document or puzzle.to_json(), self.form)
        self.puzzles.append(puzzle)
        self.count += 1

    def end(self, *, complete: bool) -> None:
        pass

    def text(self, *, complete: bool = True, ascii_only: bool = False) -> Iterator[str]:
        texts = (self._texts[puzzle.id] for puzzle in self.puzzles)
        return pack_text(self._header(complete), texts, self.form, ascii_only=ascii_only)

    def _header(self, complete: bool) -> Json:
        recorded = self.header["generator"] | ({} if complete else self.unfinished)
        return self.header | {"generator": recorded}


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

    def reopen(self, forms: Forms) -> Iterator[Puzzle]:
        """Take the header of the run to be resumed. Read all its puzzles before adding any."""
        _, self.header, puzzles = restated_pack(Document(self.path, "pack"), forms)
        for puzzle, document in puzzles:
            self.add(puzzle, document)
        return iter(self.puzzles)

    def end(self, *, complete: bool) -> None:
        if self.count:
            self._write(self.text(complete=complete), complete=complete)

    def _write(self, text: Iterable[str], *, complete: bool) -> None:
        is_beside = self.path != self.target
        if is_beside and not self.resumed and os.path.lexists(self.path):
            aside = self.path.rename(free_name(self.path))
            self._tell(phrase("the earlier {file} is now {other}", file=self.path, other=aside))
        write_work(self.target if complete else self.path, text, self.form, like=self.target)
        self.resumed = self.lasting
        if complete and is_beside:
            self.path.unlink(missing_ok=True)
            self.path = self.target


class LinesOutput(FileOutput):
    """A `.jsonl` pack, to which lines are added."""

    form = "jsonl"
    _stream: BinaryIO | None = None
    _torn = 0
    """The length of the part of a line that a killed run left at the end."""
    _line_end = b""
    """What the last line of a resumed file lacks."""

    def reopen(self, forms: Forms) -> Iterator[Puzzle]:
        last = _last_line(self.path)
        self._torn = len(last) if _is_torn(last) else 0
        self._line_end = b"\n" if last and not self._torn else b""
        document = Document(self.path, "pack", torn=bool(self._torn))
        if document.lines is None:
            message = phrase("this is not a pack in JSON lines, one puzzle a line")
            raise BadFile(message, str(self.path))
        _, self.header, puzzles = restated_pack(document, forms)
        self._first = (document.root.origin.line or 1, json.dumps(self.header))
        return (self._counted(puzzle) for puzzle, _ in puzzles)

    def _counted(self, puzzle: Puzzle) -> Puzzle:
        self.count += 1
        return puzzle

    def add(self, puzzle: Puzzle, document: Json | None = None) -> None:
        line = puzzle_text(puzzle.to_json(), self.form)
        header = self._header(complete=False)
        if not (self.count or self.resumed):
            self._first = (1, json.dumps(header))
            line = puzzle_text(header, self.form) + line
        try:
            if not self.lasting:
                self._stream = self._stream or open_stream(self.path)
                self._stream.write(line.encode())
                self._stream.flush()
            with ctrl_c_deferred():
                if self.resumed:
                    self._append(line.encode())
                elif self.lasting:
                    self._write([line], complete=False)
                self.count += 1
        except BrokenPipeError:
            raise
        except OSError as error:
            raise unwritable(self.path, error) from None

    def _append(self, line: bytes) -> None:
        """Add a whole line or nothing, and nothing to a file that somebody has edited."""
        if has_changed(self.path):
            message = phrase("the file was changed while this command ran, and is left as it is")
            raise BadFile(message, str(self.path))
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
        note_written(self.path)

    def end(self, *, complete: bool) -> None:
        if self._stream is not None:
            with suppress(OSError):  # every line has been flushed, or has failed already
                self._stream.close()
        elif complete:
            self._append(b"")
            header_line, header = self._first
            if self.path != self.target or header != json.dumps(self.header):
                self._write(self._under_header(header_line), complete=True)

    def _under_header(self, header_line: int) -> Iterator[str]:
        with self.path.open(encoding="utf-8-sig") as lines:
            yield from islice(lines, header_line - 1)
            next(lines)
            yield from pack_text(self.header, lines, self.form)


def file_output(target: Path, *, resume: bool, tell: Callable[[str], None]) -> FileOutput:
    kind = LinesOutput if form_of(target) == "jsonl" else FileOutput
    return kind(target, resume=resume, tell=tell)


def _last_line(path: Path) -> bytes:
    """What follows the last line end."""
    if not is_utf8(path):
        raise BadFile(phrase("lines can be added only to UTF-8: save it again as that"), str(path))
    with path.open("rb") as stream:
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
