"""The packs that come with hexsolve, in every edition.

Today's edition of `fill` is `fill.json`, and that of release 0.2 is `earlier/fill-0.2.json`. An
earlier edition may be `based_on` another: each of its puzzles then has only an id, and the fields
in which it differs from the puzzle that has that id there. A field that it lacks is null.
"""

import json
from importlib import import_module
from pathlib import Path

from hexsolve.game.puzzles import present
from hexsolve.game.tiles import Json

EDITION = "0.3"
"""The release that brought today's editions."""
TEXT_CONTEXT = "pack"
"""The context of the packs' titles and notes in a catalogue."""


def _folder() -> Path:
    return Path(import_module("hexsolve.shipped").__path__[0])


def shipped_packs() -> list[str]:
    """The bare names, each of which stands for today's edition."""
    return sorted(path.stem for path in _folder().glob("*.json"))


def editions_of(name: str) -> list[str]:
    """The full name of each edition of a pack, the latest first."""
    earlier = sorted((_folder() / "earlier").glob(f"{name}-[0-9]*.json"), reverse=True)
    return [f"{name}-{EDITION}", *(path.stem for path in earlier)]


def shipped_names() -> list[str]:
    """Every name that stands for a shipped pack, with or without its edition."""
    return [each for name in shipped_packs() for each in (name, *editions_of(name))]


def shipped_bytes(name: str) -> bytes:
    """The file that one of the `shipped_names` stands for."""
    name = name.removesuffix(f"-{EDITION}")
    if name in shipped_packs():
        return (_folder() / f"{name}.json").read_bytes()
    return json.dumps(_earlier(name)).encode()


def _earlier(name: str) -> Json:
    pack: Json = json.loads((_folder() / "earlier" / f"{name}.json").read_bytes())
    if base := pack.pop("based_on", None):
        known = {puzzle["id"]: puzzle for puzzle in _earlier(base)["puzzles"]}
        pack["puzzles"] = [present(**known[each["id"]] | each) for each in pack["puzzles"]]
    return pack
