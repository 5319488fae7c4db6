"""Users' text, made fit to keep and safe to show."""

import re
from collections.abc import Sequence

# Control characters, line separators, marks that reorder text, and halves of surrogate pairs.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LOOK_ALIKES = dict(zip("‘’“”«»–—−·×", '\'\'""""---.x', strict=True)) | {"œ": "oe", "ß": "ss"}
_QUOTED_LENGTH = 40
_ALIKE = 0.6
_VERY_ALIKE = 0.75


def printable(text: str) -> str:
    """`text` on one line, with each control character written out as an escape."""
    if text.isprintable():
        return text
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def quoted(text: str) -> str:
    """`text` as a message cites it: in quotes, printable, and cut short if it is long."""
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "..."
    return f'"{printable(text)}"'


def suggestion(word: str, known: Sequence[str], *, strictly: bool = False) -> str | None:
    """The known word that `word` is most likely a slip for."""
    from difflib import get_close_matches

    by_folded = {candidate.casefold(): candidate for candidate in known}
    likeness = _VERY_ALIKE if strictly else _ALIKE
    close = get_close_matches(word[:_QUOTED_LENGTH].casefold(), by_folded, 1, likeness)
    return by_folded[close[0]] if close else None


def plainer(character: str) -> str:
    """The nearest thing in ASCII: a letter without its accent, a straight quote, or else `?`."""
    import unicodedata

    parts = unicodedata.normalize("NFKD", _LOOK_ALIKES.get(character, character))
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return bare if bare.isascii() else "?"
