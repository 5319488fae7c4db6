"""What one line of the text notation may say: a move, counts, a seating, a title, a comment."""

import json
import re

from hexsolve.formats.fields import Field
from hexsolve.formats.spelling import colour_named, folded, is_pass, tidy, tile_named
from hexsolve.formats.text import quoted
from hexsolve.game.rules import PASS
from hexsolve.game.tiles import Colour, Json

SEPARATORS = " \t,;"
COMMENT = re.compile(r"#|//")
SPACED_COMMENT = re.compile(r"\s(?:#|//)(?=\s)")
"""After an id, which may itself be `#3`, the mark of a comment needs a space on each side."""

_BETWEEN_PLAYERS = {"v", "vs", "versus", "and", "against", "contre", "et"}
_OF_A_HAND = {"hand", "main", "s", "de", "du"}
_FEMININE = {"bleue": "bleu", "blanche": "blanc"}
_OF_A_TURN = {"move", "moves", "play", "plays", "turn", "next", "first", "starts", "to", "s"} | {
    "trait", "tour", "jouer", "joue", "commence", "au", "aux", "à", "de", "du"
}  # fmt: skip
_A_COUNT = re.compile(r"\b(?:rwb|rbw)\W*[0-9]|[0-9]\W*(?:rwb|rbw)\b")
_NUMBERED = re.compile(r"([0-9]{1,6})(?:[.):]+[ ,;]*|[ ,;]+|(?=[\[(]))(.*)")
_MARKED_NUMBER = re.compile(r"[0-9]+[.):]+(?!0)")
_WORD_OR_NUMBER = re.compile(r"[^\W\d]+|[-+]?[0-9.]+")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def uncommented(text: str, mark: re.Pattern[str] = COMMENT) -> tuple[str, str]:
    """What `text` says, and its comment."""
    said, *comment = mark.split(text, maxsplit=1)
    return said.strip(SEPARATORS), "".join(comment).strip()


def free_text(text: str, mark: re.Pattern[str] | None) -> tuple[str, str]:
    """A title or an id, which goes in double quotes if it holds anything odd, and its comment."""
    if text.startswith('"'):
        try:
            said, end = json.JSONDecoder().raw_decode(text)
        except ValueError:
            return text, ""
        more, comment = uncommented(text[end:])
        if not more:
            return said, comment
    return uncommented(text, mark) if mark else (text, "")


def seating(text: str) -> list[str]:
    """The players of `red, blue` or `red vs blue`."""
    return [word for word in words(uncommented(text)[0]) if word not in _BETWEEN_PLAYERS]


def is_seating(text: str) -> bool:
    players = seating(text)
    return len(players) > 1 and all(map(colour_named, players))


def hand_owner(name: str) -> Colour | None:
    """The colour of a heading such as `red`, `red's hand` or `main bleue`."""
    return colour_named(" ".join(_FEMININE.get(w, w) for w in words(name) if w not in _OF_A_HAND))


def heading_meant(said: str) -> str | None:
    """The heading for a line that states a hand or a turn, and must not pass for a title."""
    colours = [colour for word in words(said) if (colour := hand_owner(word))]
    others = {word for word in words(said) if not hand_owner(word)}
    if _A_COUNT.search(folded(said)):
        return f"{colours[0]} hand: RWB 12, RBW 11, solid 1" if colours else "box: RWB 24, RBW 24"
    if len(colours) == 1 and others and others <= _OF_A_TURN:
        return f"to move: {colours[0]}"
    return None


def numbered_move(line: Field, said: str) -> tuple[int | None, Json | str | None]:
    """The number of the move on a line, and the move as JSON would give it; either may be None."""
    said = tidy(said.replace('"', " ").replace("|", " ")).strip(SEPARATORS)
    plain = None if _MARKED_NUMBER.match(said) else _move(said)
    numbered = _NUMBERED.fullmatch(said)
    if not numbered or not (move := _move(numbered[2])):
        return None, plain
    if plain:
        raise line.fault(
            f"in {quoted(said)} it is unclear whether {numbered[1]} is the move's number; "
            "put a space after a move's number, and no point in a coordinate"
        )
    return int(numbered[1]), move


def _move(text: str) -> Json | str | None:
    if is_pass(text):
        return PASS
    named = tile_named(text)
    return {"at": list(named[0]), "face": named[1]} if named else None


def is_counts(text: str) -> bool:
    """Whether `text` reads as a hand does, which a title that starts with a colour does not."""
    said = folded(uncommented(text)[0])
    return not said or bool(re.search("rwb|rbw|solid", said))


def counts(line: Field, said: str) -> Json:
    """`RWB 12, RBW 11, solid 1`, or with each number before its word."""
    tokens = _WORD_OR_NUMBER.findall(tidy(said))
    names, numbers = tokens[::2], tokens[1::2]
    if names and not names[0].isalpha():
        names, numbers = numbers, names
    if len(names) != len(numbers) or not all(map(str.isalpha, names)):
        raise line.fault(f"expected counts such as RWB 12, RBW 11, not {quoted(said)}")
    if len(set(names)) < len(names):
        raise line.fault(f"a count is repeated in {quoted(said)}")
    return dict(zip(names, numbers, strict=True))
