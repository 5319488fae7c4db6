"""A file restated in clean form, with nothing added to it and nothing taken away."""

from typing import Any

from hexsolve.formats.json import jsontext
from hexsolve.formats.json.fields import Annotation, Path
from hexsolve.formats.json.games import play_out, read_game_file
from hexsolve.formats.packs.packs import Forms
from hexsolve.formats.reading import Document, Source
from hexsolve.game.puzzles import Pack
from hexsolve.game.tiles import Json


def restated(source: Document, forms: Forms) -> Json:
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
        document = source.value(forms).to_json()
        for puzzle, line in zip(document["puzzles"], lines, strict=True):
            _keep_all(puzzle, line.origin.annotations)
    else:
        document = source.value(forms).to_json()
    _keep_all(document, source.annotations)
    if comments := jsontext.comments(source.json_text):
        _keep_all(document, [((), "comment", "\n".join(comments))])
    return document


def _keep_all(document: Json, annotations: list[Annotation]) -> None:
    for path, key, annotation in annotations:
        holder = _object_at(document, path)
        holder[key] = f"{holder[key]}\n{annotation}" if key in holder else annotation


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


class Annotations:
    """The annotations in some packs, held so that a pack made out of them can have them too."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._headers: list[Annotation] = []
        self._generators: list[tuple[Json, Json]] = []
        self._puzzles: dict[str, tuple[Json, Json]] = {}

    def __bool__(self) -> bool:
        return bool(self._headers or self._generators or self._puzzles)

    def load_pack(self, source: Source) -> Pack:
        document = restated(Document(source, "pack"), self._forms)
        pack = Document(document, "pack").pack(self._forms)
        clean = {*pack.header_json(), "puzzles"}
        self._headers += [((), key, value) for key, value in document.items() if key not in clean]
        if pack.generator and pack.generator.to_json() != document["generator"]:
            self._generators.append((pack.generator.to_json(), document["generator"]))
        for puzzle, annotated in zip(pack, document["puzzles"], strict=True):
            if (plain := puzzle.to_json()) != annotated:
                self._puzzles.setdefault(puzzle.id, (plain, annotated))
        return pack

    def added_to(self, pack: Pack) -> Json:
        header = pack.header_json()
        _keep_all(header, self._headers)
        for plain, annotated in self._generators:
            if header.get("generator") == plain:
                header["generator"] = annotated
        puzzles = [puzzle.to_json() for puzzle in pack]
        for puzzle in puzzles:
            plain, annotated = self._puzzles.get(puzzle["id"], ({}, {}))
            # A part that has not changed is taken whole, with any annotations inside it.
            puzzle |= {
                key: part for key, part in annotated.items() if puzzle.get(key) == plain.get(key)
            }
        return header | {"puzzles": puzzles}
