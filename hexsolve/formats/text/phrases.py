"""What one line of the text notation may say: a move, counts, a seating, a title, a comment."""

import json
import re
from typing import NamedTuple

from hexsolve.formats.json.fields import Field
from hexsolve.formats.text.spelling import colour_named, folded, is_pass, tidy, tile_named
from hexsolve.game.rules import PASS
from hexsolve.game.tiles import Colour, Json
from hexsolve.support.text import quoted

SEPARATORS = " \t,;"
COMMENT = re.compile(r"#|//")
SPACED_COMMENT = re.compile(r"\s(?:#|//)(?=\s)")
"""After an id, which may itself be `#3`, the mark of a comment needs a space on each side."""

FACE_LIKE = re.compile(r"(?:[RWB][ -]?){6}|[0-9]\W{1,9}[RWB]{4}", re.IGNORECASE)

_BETWEEN_PLAYERS = {"v", "vs", "versus", "and", "against", "contre", "et"}
_OF_A_HAND = {"hand", "main", "s", "de", "du"}
_INFLECTED = {
    "bleue": "bleu",
    "blanche": "blanc",
    "bleus": "bleu",
    "blancs": "blanc",
    "rouges": "rouge",
}
_NUMBERED = re.compile(r"([0-9]{1,6})(?:[.):]+[ ,;]*|[ ,;]+|(?=[\[(]))(.*)")
_MARKED_NUMBER = re.compile(r"[0-9]+[.):]+(?!0)")
_WORD_OR_NUMBER = re.compile(r"[^\W\d]+|[-+]?[0-9.]+")
_NOTE = re.compile(
    r"(?:#|//)(.*)|\{([^}]*)\}?|\(((?:[^()]|\([^()]*\))*+)\)|\[((?:[^\[\]]|\[[^\[\]]*\])*+)\]"
    r"|([!?‼⁇⁈⁉]+)"
)
_AFTER_A_FACE = re.compile(r"(?<![^\W\d])((?:[RWB][ -]?){5}[RWB])(?=\W)(.*)", re.IGNORECASE)
_MORE_OF_A_MOVE = re.compile(r"(?i)[0-9] ?[,; ] ?-?[0-9]|[RWB]{4}|^[RWB\W]*[RWB][\W]*$|^passe?s?$")
_BEFORE_A_NUMBER = re.compile(r"^(?:[*•] |(?:move|coup) (?=[0-9]+[.):]))", re.IGNORECASE)
_PLAYER_FIRST = re.compile(r"(?:([0-9]{1,6})[.):]*[ ,;]*)?([^\W\d_]+)[ ,;:]+(.*)")
_EMPTY_CELL = re.compile(r"^[^\s,;]+([,;\t])(?:\1[^\s,;]+\1|[^\s,;]+\1\1)[^\W\d]")


class Entry(NamedTuple):
    """What one line of a record says. `move` is as JSON would give it."""

    number: int | None
    move: Json | str | None
    notes: list[str]
    player: Colour | None = None
    puzzle: str | None = None
    name: str | None = None
    typed: bool = False
    """Whether it was read by the order of its parts, not by a header's columns."""
    bare: bool = False
    """Whether only that order tells its number from a coordinate."""
    gapped: bool = False
    """Whether it has an empty cell before its face."""


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def split_comment(text: str, mark: re.Pattern[str] = COMMENT) -> tuple[str, str]:
    said, *comment = mark.split(text, maxsplit=1)
    return said, "".join(comment).strip()


def uncommented(text: str, mark: re.Pattern[str] = COMMENT) -> tuple[str, str]:
    """What `text` says, and its comment."""
    said, comment = split_comment(text, mark)
    return said.strip(SEPARATORS), comment


def face_and_notes(text: str) -> tuple[str, list[str]]:
    """`text` up to the end of its face, and the marks, notes and comment that go with it."""
    notes = []
    face = FACE_LIKE.search(text)

    def take(match: re.Match[str]) -> str:
        note = match[match.lastindex or 0]
        after_face = face and face.start() < match.start()
        if match[0][0] in "([" and not after_face and not re.search(r"[^\W\d]|[!?]", note):
            return match[0]  # a cell in brackets
        notes.append(note.strip())
        return ";" if after_face else " "

    said = tidy(_NOTE.sub(take, text).replace('"', " ").replace("|", " ")).strip(SEPARATORS)
    if (match := _AFTER_A_FACE.search(said)) and not _MORE_OF_A_MOVE.search(
        rest := match[2].strip(SEPARATORS + "-.:")
    ):
        said = said[: match.end(1)]
        notes.append(rest)
    return said, [note for note in notes if note]


def opens_a_note(text: str) -> bool:
    """Whether a note in braces runs on past the end of `text`."""
    return any(m[0][0] == "{" and not m[0].endswith("}") for m in _NOTE.finditer(text))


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
    if not mark:
        return text, ""
    said, comment = uncommented(text, mark)
    return said[1:-1] if said[:1] + said[-1:] == "“”" else said, comment


def seating(text: str) -> list[str]:
    """The players of `red, blue` or `red vs blue`."""
    return [word for word in words(uncommented(text)[0]) if word not in _BETWEEN_PLAYERS]


def is_seating(text: str) -> bool:
    players = seating(text)
    return len(players) > 1 and all(map(colour_named, players))


def colour_of(word: str) -> Colour | None:
    return colour_named(_INFLECTED.get(word, word))


def hand_owner(name: str) -> Colour | None:
    """The colour of a heading such as `red`, `red's hand` or `main bleue`."""
    return colour_of(" ".join(word for word in words(name) if word not in _OF_A_HAND))


def entry(line: Field, text: str) -> Entry:
    """A line such as `3. blue 2,-1 RRWWBB! {at last}`, of which any part may be missing."""
    said, notes = face_and_notes(text)
    said, player = _BEFORE_A_NUMBER.sub("", said), None
    if (match := _PLAYER_FIRST.fullmatch(said)) and (player := colour_named(match[2])):
        said = f"{match[1]}. {match[3]}" if match[1] else match[3]
    marked = bool(_MARKED_NUMBER.match(said))
    plain = None if marked else _move(said)
    numbered = _NUMBERED.fullmatch(said)
    if not numbered or not (move := _move(numbered[2])):
        return Entry(None, plain, notes, player, typed=True, gapped=bool(_EMPTY_CELL.match(text)))
    if plain:
        raise line.fault(
            f"in {quoted(said)} it is unclear whether {numbered[1]} is the move's number; "
            "put a space after a move's number, and no point in a coordinate"
        )
    return Entry(
        int(numbered[1]), move, notes, player, typed=True, bare=not marked and move != PASS
    )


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
