"""Small aids for the tests that write a file and read it."""

import json

import pytest
from samples import DATA

from hexsolve.puzzles.loading import load
from hexsolve.support.errors import BadFile

FROZEN = DATA / "frozen"
FORMS = sorted(path for kind in ("answers", "game", "pack") for path in FROZEN.glob(f"{kind}-?.*"))
"""One file in each form of each format."""


def frozen(name):
    return json.loads((FROZEN / name).read_text(encoding="utf-8"))


def frozen_puzzle(kind):
    return next(puzzle for puzzle in frozen("pack-1.json")["puzzles"] if puzzle["kind"] == kind)


def tile(q, r, face):
    return {"at": [q, r], "face": face}


def written(folder, content, name="file.json"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def faults(source, read=load):
    """Every fault for which `source` is refused, as `place: cause`."""
    with pytest.raises(BadFile) as caught:
        read(source)
    return [f"{fault.where}: {fault.message}" for fault in (caught.value, *caught.value.more)]


def fault(source, read=load):
    (only,) = faults(source, read)
    return only
