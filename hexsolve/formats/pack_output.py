"""Where puzzles go as they are made, so that no finished one is lost and no old file is harmed.

A `.jsonl` pack grows by a line for each puzzle and is never held in memory. Any other is written
whole when the run ends, however it ends. A run that is to replace a file works beside it, in
`NAME.partial.EXT`, which takes the old file's place only when it is complete.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from hexsolve.formats.converting import Annotations
from hexsolve.formats.packs import Forms
from hexsolve.formats.reading import Document
from hexsolve.formats.writing import dumps, form_of, json_line, write_atomic
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_ITEM_BYTES

_OPENING = json_line(Pack(()).header_json()).removesuffix("}").encode()


class Output:
    """A pack held in memory, for standard output."""

    streams = False
    resumed = False

    def __init__(self) -> None:
        self.header = Pack(())
        self.count = 0
        self._puzzles: list[Puzzle] = []
        self._rows: list[str] = []

    def add(self, puzzle: Puzzle) -> None:
        # Laid out now, at its depth in the pack, so that Ctrl-C leaves only the writing to do.
        self._rows.append("\n".join(dumps([[puzzle.to_json()]]).split("\n")[2:-3]))
        self._puzzles.append(puzzle)
        self.count += 1

    def end(self, *, complete: bool) -> None:
        pass

    def text(self, *, ascii_only: bool = False) -> str:
        header = dumps(self.header.to_json(), ascii_only=ascii_only)
        before, _, after = header.rpartition("[]")
        return before + "[\n" + ",\n".join(self._rows) + "\n  ]" + after

    @property
    def pack(self) -> Pack:
        return replace(self.header, puzzles=tuple(self._puzzles))


class FileOutput(Output):
    """A pack on its way to `target`. Until it is complete, what there is of it goes to `path`."""

    def __init__(self, target: Path, forms: Forms, *, resume: bool) -> None:
        super().__init__()
        self.target = target
        partial = partial_path(target)
        replacing = partial.exists() if resume else target.is_file()
        self.path = partial if replacing else target
        self.streams = form_of(target) == "jsonl"
        self.resumed = resume and self.path.is_file() and self.path.stat().st_size > 0
        self._forms = forms
        self._annotations = Annotations(forms)

    def make_way(self) -> Path | None:
        """Rename what an unfinished run left at `path`, and return its new name."""
        if self.path == self.target or not self.path.is_file() or not self.path.stat().st_size:
            return None
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    def reopen(self) -> tuple[Pack, Iterator[Puzzle]]:
        """The header and the puzzles of the run to be resumed. Read these before adding any."""
        if self.streams:
            _mend_last_line(self.path)
            header, puzzles = Document(self.path, "pack").stream(self._forms)
        else:
            pack = self._annotations.load_pack(self.path)
            header, puzzles = replace(pack, puzzles=()), iter(pack)
        return header, map(self._keep, puzzles)

    def _keep(self, puzzle: Puzzle) -> Puzzle:
        if self.streams:
            self.count += 1
        else:
            super().add(puzzle)
        return puzzle

    def add(self, puzzle: Puzzle) -> None:
        if not self.streams:
            return super().add(puzzle)
        line = json_line(puzzle.to_json()) + "\n"
        if self.count:
            _append(self.path, line.encode())
        else:
            write_atomic(self.path, json_line(self.header.header_json()) + "\n" + line)
        self.count += 1
        return None

    def end(self, *, complete: bool) -> None:
        if self.count and not self.streams:
            text = (
                dumps(self._annotations.added_to(self.pack)) if self._annotations else self.text()
            )
            write_atomic(self.target if complete else self.path, text)
        if complete and self.path != self.target:
            if self.streams:
                self.path.replace(self.target.resolve())
            self.path.unlink(missing_ok=True)


def partial_path(target: Path) -> Path:
    return target.with_name(f"{target.stem}.partial{target.suffix}")


def _append(path: Path, line: bytes) -> None:
    """Add a whole line or nothing."""
    try:
        with path.open("ab", buffering=0) as stream:
            length = stream.tell()
            try:
                while line:
                    line = line[stream.write(line) :]
            except OSError:
                stream.truncate(length)
                raise
    except OSError as error:
        raise BadFile(f"cannot be written: {(error.strerror or '').lower()}", str(path)) from None


def _mend_last_line(path: Path) -> None:
    """A run that was killed may have left part of a line. Files not written here are left alone."""
    with path.open("r+b") as stream:
        first = stream.readline(MAX_ITEM_BYTES)
        if not (first.startswith(_OPENING) and first.endswith(b"}\n")):
            return
        end = path.stat().st_size
        stream.seek(max(0, end - MAX_ITEM_BYTES))
        last = stream.read().rpartition(b"\n")[2]
        try:
            json.loads(last)
        except ValueError:
            stream.truncate(end - len(last))
        else:
            stream.write(b"\n")
