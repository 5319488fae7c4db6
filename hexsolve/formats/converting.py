"""A file restated in clean form, with nothing added to it and nothing taken away."""

from typing import Any

from hexsolve.formats import jsontext
from hexsolve.formats.fields import Path, Remark
from hexsolve.formats.games import play_out, read_game_file
from hexsolve.formats.reading import Document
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
