"""The sessions of the live board, kept on disk so that they outlast a run and its port.

A session is the page's own record, which the server does not interpret. Each change is filed under
a new id, which starts with the time, and then replaces the one before. So two tabs never write to
the same file.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hexsolve.formats.files.writing import write_atomic
from hexsolve.game.tiles import Json
from hexsolve.support.errors import BadFile, HexsolveError, cause_of


@dataclass(frozen=True)
class Shelf:
    folder: Path

    def sessions(self) -> Iterator[Json]:
        """The latest come first. A file that is damaged, or has just been replaced, is skipped."""
        for path in sorted(self.folder.glob("*.json"), reverse=True):
            with suppress(OSError, ValueError):
                yield json.loads(path.read_bytes())

    def last_ports(self) -> list[int]:
        """The port of the run before, if it is known.

        A browser's storage is by port, and holds the moves that a stopped server could not take.
        """
        with suppress(OSError, ValueError):
            if (port := int((self.folder / "port").read_bytes())) in range(1, 2**16):
                return [port]
        return []

    def note_port(self, port: int) -> None:
        with suppress(HexsolveError):  # the page says so when the shelf takes no sessions
            self._write("port", str(port))

    def put(self, name: str, session: Json) -> None:
        self._write(f"{name}.json", json.dumps(session))

    def _write(self, name: str, text: str) -> None:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BadFile(cause_of(error), str(self.folder)) from None
        write_atomic(self.folder / name, text)

    def drop(self, names: Iterable[str]) -> None:
        for name in names:
            with suppress(OSError):
                (self.folder / f"{name}.json").unlink()
