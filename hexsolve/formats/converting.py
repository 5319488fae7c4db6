"""A file restated in clean form, with nothing added to it and nothing taken away."""

from typing import Any

from hexsolve.formats import jsontext
from hexsolve.formats.fields import Path
from hexsolve.formats.games import play_out, read_game_file
from hexsolve.formats.reading import Document
from hexsolve.game.tiles import Json


def restated(source: Document) -> Json:
    """The checked document. Unlike a `Game`, it states no hand or turn that was only assumed."""
    if source.content == "game":
        stated = read_game_file(source.root)
        play_out(stated, source.root)
        document = stated.to_json()
    else:
        document = source.value().to_json()
    for path, key, value in source.remarks:
        _keep(_object_at(document, path), key, value)
    for comment in jsontext.comments(source.json_text):
        _keep(document, "comment", comment)
    return document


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


def _keep(holder: Json, key: str, remark: object) -> None:
    holder[key] = f"{holder[key]}\n{remark}" if key in holder else remark
