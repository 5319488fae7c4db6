"""The ways in which people write a colour, a face, a number or a cell, in any kind of file."""

import re
import unicodedata

from hexsolve.game.labels import FULL_FACES
from hexsolve.game.tiles import COLOURS, KIND_OF, Colour, Face

COLOUR_NAMES: dict[str, Colour] = {colour: colour for colour in COLOURS} | {
    **dict.fromkeys(["rouge", "rouges"], "red"),
    **dict.fromkeys(["blanc", "blancs", "blanche"], "white"),
    **dict.fromkeys(["bleu", "bleus", "bleue"], "blue"),
}
COLOUR = rf"\b(?:{'|'.join(COLOUR_NAMES)})\b"
NUMBER = r"[-+]?[0-9]{1,18}(?:\.0+)?"
_PAIR = rf"{NUMBER}(?: *+[,;] *+| ++){NUMBER}"
CELL = rf"(?:{_PAIR}|\[ *+{_PAIR} *+\]|\( *+{_PAIR} *+\))"
PASSING = r"pass(?:es?)?"
_DASHES = str.maketrans("−‐‑‒–—", "------")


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


def colours_in(text: str) -> list[Colour]:
    return [COLOUR_NAMES[word] for word in re.findall(COLOUR, folded(text))]


def number_named(text: str) -> int | None:
    text = tidy(text)
    return int(text.partition(".")[0]) if re.fullmatch(NUMBER, text) else None


def cell_named(text: str) -> tuple[int, int] | None:
    if not re.fullmatch(CELL, text := tidy(text)):
        return None
    q, r = (int(number.partition(".")[0]) for number in re.findall(NUMBER, text))
    return (q, r)


def is_pass(text: str) -> bool:
    return bool(re.fullmatch(PASSING, folded(text)))


def face_letters(text: str) -> Face:
    """All six sides if `text` names a face; otherwise its letters, in capitals."""
    if text in KIND_OF:
        return text
    letters = tidy(text).replace(" ", "").replace("-", "").upper()
    bare = letters.rstrip(".!?")
    return bare if bare in KIND_OF else FULL_FACES.get(bare, letters)
