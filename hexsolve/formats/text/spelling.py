"""The many ways in which people write a colour, a face, a number or a cell."""

import re
import unicodedata

from hexsolve.game.labels import FULL_FACES
from hexsolve.game.tiles import COLOURS, KIND_OF, Colour, Face

COLOUR_NAMES: dict[str, Colour] = {colour: colour for colour in COLOURS} | {
    "rouge": "red",
    "blanc": "white",
    "bleu": "blue",
}
_DASHES = str.maketrans("−‐‑‒–—", "------")
_NUMBER = r"[-+]?[0-9]{1,18}(?:\.0*)?"
_CELL = re.compile(rf"[\[(]? ?({_NUMBER})(?: ?[,;] ?| )({_NUMBER}) ?[\])]?")
_TILE = re.compile(r"(.*?[0-9] ?[\])]?)[ ,;:=]*([^\W\d_][^\d,;]*?)[ ,;.]*")
_PASSES = ("pass", "passe", "passes")
_LONGEST_TILE = 200


def tidy(text: str) -> str:
    """`text` with single plain spaces, plain digits and plain minus signs."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
        text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(text.split())


def folded(text: str) -> str:
    """`text` as keys and names are compared."""
    return tidy(text).casefold()


def colour_named(text: str) -> Colour | None:
    return COLOUR_NAMES.get(folded(text))


def number_named(text: str) -> int | None:
    text = tidy(text)
    return int(text.partition(".")[0]) if re.fullmatch(_NUMBER, text) else None


def cell_named(text: str) -> tuple[int, int] | None:
    match = _CELL.fullmatch(tidy(text))
    return (int(match[1].partition(".")[0]), int(match[2].partition(".")[0])) if match else None


def tile_named(text: str) -> tuple[tuple[int, int], str] | None:
    """The cell and the letters of `2,-1 RRWWBB`, whether or not those make a face."""
    match = _TILE.fullmatch(text) if len(text := tidy(text)) <= _LONGEST_TILE else None
    at = cell_named(match[1]) if match else None
    return (at, match[2]) if match and at else None


def is_pass(text: str) -> bool:
    return folded(text) in _PASSES


def face_letters(text: str) -> Face:
    """`text` in capitals and without spaces or hyphens, whether or not that makes a face."""
    if text in KIND_OF:
        return text
    letters = tidy(text).replace(" ", "").replace("-", "").upper()
    bare = letters.rstrip(".!?")
    return bare if bare in KIND_OF else FULL_FACES.get(bare, letters)
