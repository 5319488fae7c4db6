"""The grammar of the text notation, in which a file is a list of lines.

    line    = header | row | heading | move | note | comment | words
    heading = word ( ":" | "=" | cell-break ) value [ comment ]  |  "puzzle" id [ ":" ] [ move ]
    move    = { number | colour } ( tile { tile } | "pass" ) { mark | note | word } [ comment ]
    number  = digits [ "." | ")" | ":" ]
    tile    = ( cell | label ) face
    cell    = q r  |  "[" q r "]"  |  "(" q r ")"
    face    = six letters | the first three
    mark    = "!" | "?"
    note    = "{" text "}"  |  "(" text ")"  |  "[" text "]"
    comment = ( "#" | "//" ) text
    words   = match | turn | result | word ":" text | title

Spaces, commas, semicolons or tabs lie between the parts of a move, and letter case is free. A note
may run over lines, none of which is a whole move. A header and its rows are CSV: see `sheets`.
The first alternative that fits is the only reading. What fits none is refused.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from hexsolve.formats.json.fields import Field, OnLine, plain_key
from hexsolve.formats.text.spelling import (
    CELL,
    COLOUR,
    PASSING,
    colour_named,
    colours_in,
    folded,
    tidy,
)
from hexsolve.game.rules import PASS, StatedResult
from hexsolve.game.tiles import Colour, Json
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

HEADINGS = {
    "format": ["format"],
    "title": ["title", "titre"],
    "players": ["players", "joueurs"],
    "box": ["box", "boîte", "boite"],
    "scoring": ["scoring", "décompte", "decompte"],
    "to_move": ["to move", "side to move", "trait", "au trait"],
    "hands_assumed": ["hands assumed", "mains supposées"],
    "result": ["result", "résultat", "resultat"],
    "board": ["board", "plateau"],
    "moves": ["moves", "coups"],
    "name": ["name", "nom", "first name", "prénom", "prenom", "pupil", "student", "élève", "eleve"],
    "pupil": ["pupil key"],
    "pack": ["pack key"],
    "saved": ["saved at"],
    "puzzle": ["puzzle", "id", "answer", "réponse", "défi", "defi"],
    "hints": ["hints", "indices"],
}
_HEADING_OF = {plain_key(word): key for key, words in HEADINGS.items() for word in words}
SEPARATORS = " \t,;"
_LETTERS = r"[^\W\d_]++"
_WORD = rf"(?P<word>{_LETTERS}(?:[\s'’-]{_LETTERS}){{0,2}})"
_FACE = r"(?:(?:[RWB][ -]?){5}[RWB]|[RWB]{3})(?!\w|[ -][RWB]+\b)"
_SLIP = rf"{_LETTERS}(?:[ -]{_LETTERS}(?!\d))*"
_pattern = partial(re.compile, flags=re.IGNORECASE)

LABELLED = _pattern(rf"^{_WORD}\s*[:=]")
_HEADING = _pattern(rf"{_WORD}(?:\s*[:=]|[,;\t](?! ))|(?P<bare>board|plateau|moves|coups)$")
_HAND = _pattern(rf"(?P<before>main (?:d[eu] )?)?(?P<owner>{COLOUR})(?P<after>(?:['’]s)? hand)?")
_NUMBER = r"(?:move |coup )?(?P<number>\d{1,6}+)(?:\.0+(?=[ ,;]))?(?P<mark>[.):]*)[ ,;]*"
_TILE = rf"(?P<at>{CELL}|[A-Z]{{1,2}}\d{{1,4}})[ ,;:=>→-]*+(?P<face>{_FACE}|{_SLIP})"
TILE = _pattern(rf"[ ,;]*+(?:(?:and|et|[&+/]) +)?{_TILE}")
PUZZLE = _pattern(
    r"(?:puzzle|d[eé]fi)(?:\s+|(?=[\d#]))(?:n[o°º]\.?\s*(?=\d))?(?P<id>[^\s\d:]*+\d[^\s:)]*+)"
    rf"\)?(?:\s*\([^\W\d]+\))?\s*(?::|[-–—]\s|$|(?=#|{_TILE}))"
)
ANSWER = _pattern(r"\s*(?:answer|r[eé]ponse|solution)\s*[:=]")
_MOVE = _pattern(
    rf"[ *•]*+(?:(?P<first>{COLOUR})[ ,;:]+)?(?:{_NUMBER})??"
    rf"(?(first)|(?:(?P<colour>{COLOUR})[ ,;:]+)?)(?:{_TILE}|{PASSING}\b(?! *[^\W\d]))"
)
_UNCLEAR_NUMBER = re.compile(r"(\d+)\.0+[ ,;]+-?\d+")
_COMMENT = re.compile(r"#|//")
_NOTE = re.compile(r"(?P<comment>#|//)|(?P<mark>[!?‼⁇⁈⁉]+)|[{(\[]")
_CLOSERS = {"{": "}", "(": ")", "[": "]"}

FACE_LIKE = _pattern(r"(?:[RWB][ -]?){6}|(?<![^\W\d])[RWB]{3,}\b|\d\W*[RWB]{3}")
MOVE_LIKE = _pattern(rf"{FACE_LIKE.pattern}|^\W{{0,3}}(?:\d+\W{{1,3}})?{CELL}(?![\d:/])")
"""A move with a slip in it, which must not pass for a title or a comment."""
_NO_NOTE = _pattern(
    rf"{FACE_LIKE.pattern}|\d ?[,; ] ?-?\d|^{PASSING}$|(?<![:;-])[)}}\]]|\b(?:puzzle|défi) ?[:\d]"
)
"""Words after a face that belong to another line, or to a note that has lost its bracket."""
MATCH = _pattern(rf"^{COLOUR}(?: (?:v|vs|versus|against|contre)\.? {COLOUR})+$")
COUNT = _pattern(r"\b(?:rwb|rbw)\W*\d|\d\W*(?:rwb|rbw)\b")
TURN = _pattern(
    rf"(?:{COLOUR}(?: (?:is )?to (?:move|play|go|win)|['’]s (?:turn|move)| moves| plays)"
    rf"|{COLOUR} joue(?:nt)?|\b(?:à|aux?) {COLOUR} de jouer|\btrait (?:à|aux?) {COLOUR}"
    rf"|(?P<start>{COLOUR} (?:starts|begins|(?:moves|plays|goes) first|commence(?:nt)?)"
    rf"|(?:\bto (?:move|play)|^turn|^first|^next)[ :=,;]+{COLOUR}))"
    r"(?= *(?:$|[^\w ]|(?:and|et|in|en|now)\b))"
)
_SCORE = _pattern(r"[\d/⁄]+(?: ?[-:] ?[\d/⁄]+){1,2}")
_WINNER = _pattern(
    rf"{COLOUR} (?:wins|won|gagne(?:nt)?|(?:a|ont) gagné)\b"
    rf"|^(?:winner|vainqueur|gagnant|victoire(?: d[eu]s?)?)[ :=,;]+{COLOUR}"
)
_DRAW = _pattern(r"\b(?:drawn?|tied?|nul(?:le)?|égalité)\b|1[/⁄]2 ?- ?1[/⁄]2")
RESULT = _pattern(
    rf"^{_SCORE.pattern}$|{_DRAW.pattern}|^(?:{COLOUR}[ :]+\d+[ ,;-]*){{2,3}}$"
    r"|\b(?:r[eé]sult(?:at)?|score|total|winner|wins|won|resigns|resigned|over|end"
    r"|vainqueur|victoire|gagnant|gagn[eé](?:nt)?|abandonne|fin)\b"
)


def result_of(text: str, seats: Sequence[Colour]) -> StatedResult:
    """The result in `text`. A bare `1-0`, as a score or as in chess, is a win for seat one."""
    won, score = _WINNER.search(words := folded(text)), _SCORE.search(words)
    winner = colours_in(won[0])[0] if won else None
    if _DRAW.search(words):
        return StatedResult(text, "draw", None)
    if score and score[0] in ("1-0", "0-1"):
        return StatedResult(text, winner or seats[score[0] == "0-1"], None)
    numbers = tuple(map(int, re.findall(r"\d{1,4}", score[0] if score else words)))
    return StatedResult(text, winner, numbers if len(numbers) == len(seats) else None)


def needs() -> str:
    return phrase(
        'a game needs a line such as "players: red, blue", and answers need one such as '
        '"puzzle: c-1" above the tiles of each'
    )


@dataclass(eq=False)
class Statement:
    """What one line says. `kind` is a key of `HEADINGS`, `red hand`, `move`, `note` or `words`."""

    line: Field
    kind: str
    text: str = ""
    """The value of a heading, the words, or what follows a move and cannot be a note."""
    note: str = ""
    moves: Sequence[Json | str] = ()
    number: int | None = None
    colour: Colour | None = None
    """The mover, or the owner of a hand."""
    bare: bool = False
    """Whether only its place on the line tells the number from a coordinate."""
    in_row: bool = False
    is_on_top: bool = False
    """Whether it stands above the first heading and move, where free words are the title."""

    @property
    def tiles(self) -> list[Json]:
        return [move for move in self.moves if isinstance(move, dict)]

    @property
    def is_match(self) -> bool:
        return self.kind == "words" and bool(self.match(MATCH))

    @cached_property
    def _words(self) -> str:
        return folded(uncommented(self.text)[0])

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.search(self._words)

    def gives(self, value: object) -> OnLine:
        return OnLine(value, self.line.origin.line)


def statements(line: Field, text: str, later: Iterator[Field]) -> Iterator[Statement]:
    """Parse a line that is not CSV. A note that runs on takes its further lines from `later`."""
    text = text.strip().strip(SEPARATORS)
    if found := heading(line, text):
        yield found[0]
        text = found[1].strip(SEPARATORS)
    move = _MOVE.match(plain := _plain(text))
    if move and (not move["at"] or FACE_LIKE.search(plain)):  # `A4 paper` is no tile
        if not move["number"] and (either := _UNCLEAR_NUMBER.fullmatch(move["at"] or "")):
            unclear = phrase(
                "in {move} it is unclear whether {number} is the move's number; "
                "put a space after a move's number, and no point in a coordinate",
                move=quoted(text),
                number=either[1],
            )
            raise line.fault(unclear)
        tiles, end = tiles_in(plain, move.start("at")) if move["at"] else ([PASS], move.end())
        words, notes = _notes(line, text[end:], later)
        extra = words if _NO_NOTE.search(words) else ""
        note = " ".join(filter(None, [*notes, words]))
        number = move["number"] and int(move["number"])
        colour = colour_named(move["first"] or move["colour"] or "")
        bare = bool(move["at"]) and move["mark"] == ""
        yield Statement(line, "move", extra, note, tiles, number, colour, bare)
    elif text[:1] in _CLOSERS and not re.match(CELL, plain):
        words, notes = _notes(line, text, later)
        note = " ".join(notes)
        yield Statement(line, "words", words, note) if words else Statement(line, "note", note=note)
    elif text and not text.startswith("```"):
        words, comment = uncommented(text)
        said = text if re.search(r"[^\W_]", words) else ""
        yield Statement(line, "words", said, "" if said else comment)


def tiles_in(text: str, start: int = 0) -> tuple[list[Json | str], int]:
    """The tiles that stand one after another from `start`, and where they end."""
    tiles: list[Json | str] = []
    while tile := TILE.match(text, start):
        tiles.append({"at": tile["at"], "face": tile["face"]})
        start = tile.end()
    return tiles, start


def is_whole_move(text: str) -> bool:
    move = _MOVE.fullmatch(_plain(text).rstrip(" ,;!?.)]}"))
    return bool(move and (not move["at"] or re.fullmatch("(?i)[RWB -]{3,}", move["face"])))


def heading(line: Field, text: str) -> tuple[Statement, str] | None:
    """The heading that `text` starts with, and any moves that follow it on the line."""
    if match := PUZZLE.match(text):
        return Statement(line, "puzzle", match["id"]), text[match.end() :]
    if not (match := _HEADING.match(text)):
        return None
    word, rest = match["word"] or match["bare"], text[match.end() :].strip().lstrip(SEPARATORS)
    kind, (value, comment) = _HEADING_OF.get(plain_key(word)), uncommented(rest)
    hand = _HAND.fullmatch(tidy(word))
    if hand and (hand["before"] or hand["after"] or re.search("(?i)rwb|rbw|solid", value)):
        owner = colour_named(hand["owner"])
        return Statement(line, f"{owner} hand", value, comment, colour=owner), ""
    if kind in ("board", "moves"):
        return Statement(line, kind), rest
    if kind == "scoring":
        value = re.sub("(?i)^(?:by|on|aux?) ", "", value).lower().replace("hexagones", "hexagons")
    if kind in ("title", "name", "pupil", "pack", "puzzle", "result"):
        value, comment = _free_text(rest, has_comment=kind in ("puzzle", "result"))
    return (Statement(line, kind, value, comment), "") if kind else None


def uncommented(text: str, mark: re.Pattern[str] = _COMMENT) -> tuple[str, str]:
    """What `text` says, and its comment."""
    said, *comment = mark.split(text, maxsplit=1)
    return said.strip(SEPARATORS), "".join(comment).strip()


def _free_text(text: str, *, has_comment: bool) -> tuple[str, str]:
    """A title or an id, and its comment. An id may be `#3`, so its comment needs spaces."""
    if match := re.fullmatch(r'("(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*+")(.*)', text):
        more, comment = uncommented(match[2])
        if not more:
            return json.loads(match[1]), comment
    return uncommented(text, re.compile(r"\s(?:#|//)(?=\s)")) if has_comment else (text, "")


def _plain(text: str) -> str:
    """`text` with plain spaces, digits and minus signs, each character still in its place."""
    if not text.isascii():
        text = "".join(tidy(character)[:1] or " " for character in text)
    return text.replace("\t", " ").replace("|", " ")


def _notes(line: Field, text: str, later: Iterator[Field]) -> tuple[str, list[str]]:
    """The bare words of `text`; and its marks, notes and comment."""
    words, notes, position = [], [], 0
    while match := _NOTE.search(text, position):
        words.append(text[position : match.start()])
        if match["comment"] or match["mark"]:
            notes.append(match["mark"] or text[match.end() :].strip())
            position = match.end() if match["mark"] else len(text)
        else:
            note, text, position = _closed(line, text, match.start(), later)
            notes.append(note)
    return " ".join(" ".join([*words, text[position:]]).split()).strip(" ,;.:|-+*"), notes


def _closed(line: Field, text: str, start: int, later: Iterator[Field]) -> tuple[str, str, int]:
    """The note that opens at `start`, the line on which it closes, and the place after it."""
    opener, closer = text[start], _CLOSERS[text[start]]
    brackets = re.compile(rf"[\{opener}\{closer}]")
    pieces, depth, start = [], 1, start + 1
    while True:
        for bracket in brackets.finditer(text, start):
            depth += 1 if bracket[0] == opener else -1
            if not depth:
                pieces.append(text[start : bracket.start()])
                return " ".join(" ".join(pieces).split()), text, bracket.end()
        pieces.append(text[start:])
        if (following := next(later, None)) is None:
            raise line.fault(phrase("the note that starts here has no closing {mark}", mark=closer))
        text, start = following.value.strip(), 0
        check_not_swallowed(line, closer, following, is_whole_move(uncommented(text)[0]))


def check_not_swallowed(start: Field, closer: str, inside: Field, is_move: bool) -> None:
    """A forgotten bracket or quote would otherwise take moves away in silence."""
    if is_move or heading(inside, inside.value.strip()):
        message = phrase(
            "the note or quoted cell that starts here would take in {line}; "
            "close it with {mark}, or keep it on one line",
            line=quoted(inside.value.strip()),
            mark=closer,
        )
        raise start.fault(message)
