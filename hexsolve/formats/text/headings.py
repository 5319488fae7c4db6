"""Telling a heading of the text notation, such as `players: red, blue`, from other lines."""

import re
from typing import NamedTuple

from hexsolve.formats.json.fields import plain_key
from hexsolve.formats.text import phrases
from hexsolve.formats.text.phrases import SEPARATORS, SPACED_COMMENT, uncommented
from hexsolve.support.text import suggestion

WORDS = {
    "format": ["format"],
    "title": ["title", "titre"],
    "name": ["name", "nom"],
    "players": ["players", "joueurs"],
    "box": ["box", "boîte", "boite"],
    "scoring": ["scoring", "décompte", "decompte"],
    "to_move": ["to move", "trait", "au trait"],
    "hands_assumed": ["hands assumed"],
    "board": ["board", "plateau"],
    "moves": ["moves", "coups"],
    "puzzle": ["puzzle", "id", "answer", "réponse", "défi"],
}
_KEY_OF = {plain_key(word): key for key, words in WORDS.items() for word in words}
_NOT_SUGGESTED = ("name", "scoring")
"""Ordinary titles start with words as close to these as `Game:` and `Storing:`."""
_WITH_COLON = re.compile(r"([^\W\d]++(?:[\s'’-][^\W\d]++){0,2})\s*[:=]")
_IN_A_CELL = re.compile(r"([^\W\d]++(?:[ '’-][^\W\d]++){0,2})[,;\t](?! )")
_LIKE_AN_ID = re.compile(r"[^\s0-9]*[0-9]\S*")


class Heading(NamedTuple):
    """`key` is one of `WORDS`, `hand`, or None for any other word before a colon."""

    key: str | None
    name: str
    rest: str


def marked(text: str) -> Heading | None:
    """A heading that ends in a colon."""
    match = _WITH_COLON.match(text)
    return _heading(match[1], text[match.end() :]) if match else None


def unmarked(text: str) -> Heading | None:
    """The colon may be left out where the line could not be taken for a title."""
    name, *others = re.split(r"[\s,;]+", text, maxsplit=1)
    key, _, rest = heading = _heading(name, "".join(others))
    said = uncommented(rest)[0]
    if (
        (key in ("board", "moves") and not said)
        or (key == "players" and phrases.is_seating(rest))
        or (key == "puzzle" and _LIKE_AN_ID.fullmatch(uncommented(rest, SPACED_COMMENT)[0]))
    ):
        return heading._replace(rest=rest.removesuffix(":"))
    if match := _IN_A_CELL.match(text):  # of a spreadsheet, with its value in the next
        heading = _heading(match[1], text[match.end() :])
        return heading if heading.key not in (None, "board", "moves") else None
    return None


def _heading(name: str, rest: str) -> Heading:
    rest = rest.strip().lstrip(SEPARATORS)
    key = _KEY_OF.get(plain_key(name))
    if phrases.hand_owner(name) and phrases.is_counts(rest):
        key = "hand"
    if key == "scoring" and len(phrases.words(uncommented(rest)[0])) > 1:
        key = None
    return Heading(key, name, rest)


def meant(heading: Heading) -> str | None:
    """The heading that an unknown one is a slip for."""
    value = phrases.words(uncommented(heading.rest)[0])
    about_scoring = value in (["points"], ["hexagons"])
    known = [words[0] for key, words in WORDS.items() if key not in _NOT_SUGGESTED]
    return "scoring" if about_scoring else suggestion(heading.name, known, strictly=True)
