"""A file restated in clean form, with nothing added to it and nothing taken away."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hexsolve.formats.json import jsontext
from hexsolve.formats.json.fields import Field
from hexsolve.formats.json.games import play_out, read_game_file
from hexsolve.formats.packs.packs import Forms, puzzle_reader
from hexsolve.formats.reading import Document, Source
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.tiles import Json


def restated(source: Document, forms: Forms) -> Json:
    """The checked document. Unlike a `Game`, it states no hand or turn that was only assumed."""
    if source.content in ("pack", "puzzle"):
        _, header, puzzles = restated_pack(source, forms)
        return header | {"puzzles": [document for _, document in puzzles]}
    if source.content == "answers":
        return _annotated(source.value(forms).to_json(), source.root, source.json_text)
    stated = read_game_file(source.root)
    play_out(stated, source.root)
    parts = stated.to_json().items()
    document = {key: part for key, part in parts if part != [] or source.root.find(key)}
    return _annotated(document, source.root, source.json_text)


def restated_pack(
    source: Document, forms: Forms
) -> tuple[Pack, Json, Iterator[tuple[Puzzle, Json]]]:
    """The header, and then the puzzles one at a time, each as a value and as a clean document."""
    header, fields = source.split()

    def puzzles() -> Iterator[tuple[Puzzle, Json]]:
        with puzzle_reader(forms) as read:
            for field in fields:
                own = Field(field.value, replace(field.origin, annotations=[]), field.path)
                puzzle = read(own)
                yield puzzle, _annotated(puzzle.to_json(), own)

    return header, _annotated(header.header_json(), source.root, source.json_text), puzzles()


def _annotated(document: Json, field: Field, json_text: str = "") -> Json:
    """`document` with the keys that reading `field` has passed over, and the JSON's comments."""
    comments = [(field.path, "comment", text) for text in jsontext.comments(json_text)]
    for path, key, annotation in [*field.origin.annotations, *comments]:
        holder = document
        inner: Any = document
        for step in path[len(field.path) :]:  # to the object there, or the nearest around it
            try:
                inner = inner[step]
            except (LookupError, TypeError):
                break
            holder = inner if isinstance(inner, dict) else holder
        holder[key] = f"{holder[key]}\n{annotation}" if key in holder else annotation
    return document


def keeping_remarks(new: Json, plain: Json, annotated: Json) -> Json:
    """`new`, which was made from `plain`, with the annotations of each part that is unchanged."""
    return new | {key: part for key, part in annotated.items() if new.get(key) == plain.get(key)}


class Annotations:
    """The annotations of a pack, held so that a pack made out of it can have them too."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._read: dict[str | None, tuple[Json, Json]] = {}

    def load_pack(self, source: Source) -> Pack:
        header, annotated, stream = restated_pack(Document(source, "pack"), self._forms)
        puzzles = list(stream)
        self._read = {puzzle.id: (puzzle.to_json(), document) for puzzle, document in puzzles}
        self._read[None] = (header.header_json(), annotated)
        return replace(header, puzzles=tuple(puzzle for puzzle, _ in puzzles))

    def added_to(self, pack: Pack) -> Json:
        puzzles = [keeping_remarks(each.to_json(), *self._read[each.id]) for each in pack]
        return keeping_remarks(pack.header_json(), *self._read[None]) | {"puzzles": puzzles}
