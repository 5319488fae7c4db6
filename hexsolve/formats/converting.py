"""A file restated in clean form, with nothing added to it and nothing taken away."""

from typing import Any

from hexsolve.formats import jsontext
from hexsolve.formats.fields import Path, Remark
from hexsolve.formats.games import play_out, read_game_file
from hexsolve.formats.reading import Document, Source, load_pack
from hexsolve.game.puzzles import Pack
from hexsolve.game.tiles import Json


def restated(source: Document) -> Json:
    """The checked document. Unlike a `Game`, it states no hand or turn that was only assumed."""
    if source.content == "game":
        stated = read_game_file(source.root)
        play_out(stated, source.root)
        document = {
            key: value
            for key, value in stated.to_json().items()
            if value != [] or source.root.find(key)
        }
    elif source.lines:
        lines = list(source.lines)
        source.lines = iter(lines)
        document = source.value().to_json()
        for puzzle, line in zip(document["puzzles"], lines, strict=True):
            _keep_all(puzzle, line.origin.remarks)
    else:
        document = source.value().to_json()
    _keep_all(document, source.remarks)
    if comments := jsontext.comments(source.json_text):
        _keep_all(document, [((), "comment", "\n".join(comments))])
    return document


def _keep_all(document: Json, remarks: list[Remark]) -> None:
    for path, key, remark in remarks:
        holder = _object_at(document, path)
        holder[key] = f"{holder[key]}\n{remark}" if key in holder else remark


def _object_at(document: Json, path: Path) -> Json:
    """The object at `path`, or the nearest one around it."""
    found: Json = document
    inner: Any = document
    for step in path:
        try:
            inner = inner[step]
        except (LookupError, TypeError):
            break
        if isinstance(inner, dict):
            found = inner
    return found


class Remarks:
    """The remarks in some packs, held so that a pack made out of them can have them too."""

    def __init__(self) -> None:
        self._headers: list[Remark] = []
        self._puzzles: dict[str, tuple[Json, Json]] = {}

    def __bool__(self) -> bool:
        return bool(self._headers or self._puzzles)

    def load_pack(self, source: Source) -> Pack:
        document = restated(Document(source, "pack"))
        pack = load_pack(document)
        clean = {*pack.header_json(), "puzzles"}
        self._headers += [((), key, value) for key, value in document.items() if key not in clean]
        for puzzle, remarked in zip(pack, document["puzzles"], strict=True):
            if (plain := puzzle.to_json()) != remarked:
                self._puzzles.setdefault(puzzle.id, (plain, remarked))
        return pack

    def added_to(self, pack: Pack) -> Json:
        header = pack.header_json()
        _keep_all(header, self._headers)
        puzzles = [puzzle.to_json() for puzzle in pack]
        for puzzle in puzzles:
            plain, remarked = self._puzzles.get(puzzle["id"], ({}, {}))
            # A part that has not changed is taken whole, with any remarks inside it.
            puzzle |= {
                key: part for key, part in remarked.items() if puzzle.get(key) == plain.get(key)
            }
        return header | {"puzzles": puzzles}
