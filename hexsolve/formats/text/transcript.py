"""Writing the text notation, from the document of a game or of answers."""

import json
from collections.abc import Iterator

from hexsolve.formats.json.fields import is_annotation
from hexsolve.formats.text.grammar import HEADINGS, SEPARATORS, tiles_in
from hexsolve.game.tiles import Json
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase
from hexsolve.support.text import printable, quoted

_CELL_WIDTH = len("-10,-10")


def transcript(document: Json, *, ascii_only: bool = False) -> str:
    is_answers = "answers" in document
    keys = ["title", "name", "pupil", "pack", "saved"] if is_answers else ["title"]
    stated = [key for key in keys if isinstance(document.get(key), str)]
    lines = [f"format: {document['format']}"]
    lines += [f"{HEADINGS[key][0]}: {_text(document[key], ascii_only)}" for key in stated]
    lines += _comment_lines({key: part for key, part in document.items() if key not in stated})
    lines += _answers(document, ascii_only) if is_answers else _game(document)
    if "result" in document:
        lines += ["", f"result: {_text(document['result'], ascii_only)}"]
    return "\n".join(lines) + "\n"


def _game(document: Json) -> Iterator[str]:
    yield "players: " + ", ".join(player["colour"] for player in document["players"])
    if "scoring" in document:
        yield f"scoring: {document['scoring']}"
    if "box" in document:
        yield f"box: {_counts(document['box'])}"
        yield from _comment_lines(document["box"])
    for player in document["players"]:
        if "hand" in player:
            yield f"{player['colour']} hand: {_counts(player['hand'])}"
            yield from _comment_lines(player["hand"], f"{player['colour']}'s hand, ")
        yield from _comment_lines(player, f"{player['colour']}, ")
    if document.get("hands_assumed"):
        yield "hands assumed: yes"
    if "to_move" in document:
        yield f"to move: {document['to_move']}"
    if "board" in document:
        yield from ("", "board:", *map(_tile, document["board"]))
    if "moves" in document:
        yield from ("", "moves:")
    laid = 0
    for move in document.get("moves", ()):
        if isinstance(move, str):
            yield f"     {move}"
        else:
            laid += 1
            yield f"{laid:3}. {_tile(move)}"


def _answers(document: Json, ascii_only: bool) -> Iterator[str]:
    for answer in document["answers"]:
        yield from ("", f"puzzle: {_text(answer['id'], ascii_only)}")
        if "hints" in answer:
            yield f"hints: {answer['hints']}"
        yield from _comment_lines(answer)
        yield from map(_tile, answer["tiles"])


def _tile(tile: Json) -> str:
    at = tile["at"] if isinstance(tile["at"], str) else "{},{}".format(*tile["at"])
    line = f"{at:{_CELL_WIDTH}} {tile['face']}"
    if tiles_in(line)[0] != [{"at": at, "face": tile["face"]}]:
        raise BadRequest(phrase("the text notation cannot hold the tile {tile}", tile=quoted(line)))
    return "  # ".join([line, *_annotations(tile)])


def _counts(counts: Json) -> str:
    return ", ".join(f"{kind} {count}" for kind, count in counts.items() if not is_annotation(kind))


def _text(text: str, ascii_only: bool) -> str:
    """A title or an id, in quotes if it would not be read back as it is."""
    bare = text.strip().strip(SEPARATORS + '"“')
    escaped = not text.isprintable() or (ascii_only and not text.isascii())
    plain = text and text == bare and not escaped and "#" not in text and "//" not in text
    return text if plain else json.dumps(text, ensure_ascii=escaped)


def _annotations(document: Json) -> Iterator[str]:
    for key, value in document.items():
        if is_annotation(key):
            text = value if isinstance(value, str) else json.dumps(value)
            label = "" if key == "comment" else f"{key}: "
            yield from (printable(label + line) for line in text.splitlines())


def _comment_lines(document: Json, about: str = "") -> list[str]:
    return [f"# {about}{annotation}" for annotation in _annotations(document)]
