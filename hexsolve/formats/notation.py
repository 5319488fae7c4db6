"""Reading the text notation: a game or answers, one move a line.

    Sunday's game
    players: red, blue
    1. 0,0 RRWWBB
    2. -1,0 BBRRWW   # a comment

Only the lines are understood here. They are put into the document that the JSON file would hold,
along with the number of each, and that goes through the same checks as any other.
"""

from __future__ import annotations

import json
import re
from typing import Any

from hexsolve.errors import BadFile, BadRequest
from hexsolve.formats import parts
from hexsolve.formats.fields import Field, Origin, Path, plain_key, read_all
from hexsolve.formats.spelling import colour_named, folded, is_pass, tidy, tile_named
from hexsolve.formats.text import quoted, suggestion
from hexsolve.game.rules import PASS
from hexsolve.game.tiles import Json, Tile

_HEADINGS = {
    "format": ["format"],
    "title": ["title", "titre"],
    "players": ["players", "joueurs"],
    "box": ["box", "boîte", "boite"],
    "to_move": ["to move", "trait"],
    "board": ["board", "plateau"],
    "moves": ["moves", "coups"],
    "puzzle": ["puzzle", "id", "answer", "réponse"],
}
_HEADING_OF = {plain_key(word): key for key, words in _HEADINGS.items() for word in words}
_COLUMN_NAMES = {"move", "no", "n", "number", "coup", "q", "r", "cell", "at", "case", "face"}
_BETWEEN_PLAYERS = {"v", "vs", "versus", "and", "against", "contre", "et"}

SEPARATORS = " \t,;"
_COMMENT = re.compile(r"#|//")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)(?=\s)")
_HEADING = re.compile(r"([^\W\d]+(?:[ _'-][^\W\d]+){0,2})(?:\s*([:=])|(?=[\s,;]|$))")
_NUMBERED = re.compile(r"([0-9]{1,6})(?:[.):]+[ ,;]*|[ ,;]+|(?=[\[(]))(.*)")
_MARKED_NUMBER = re.compile(r"[0-9]+[.):]+(?!0)")
_LIKE_A_TILE = re.compile(r"[0-9][\W_]*(?:[RWB] ?){5}", re.IGNORECASE)
_COUNTS = re.compile(r"[^\W\d]+|[-+]?[0-9.]+")
_TYPED_TILE = re.compile(r"[^0-9]*[0-9][\W0-9]*(?:[^\W\d]|\s(?=[^\W\d]))*")


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Typed tiles, such as `2,-1 RRWWBB; [0,1] bbrrww`. Their faces are for the rules to judge."""
    typed = _TYPED_TILE.findall(text := tidy(text))
    pieces = [piece.strip(SEPARATORS) for piece in (*typed, text[sum(map(len, typed)) :])]
    try:
        return parts.offered_tiles(Field([piece for piece in pieces if piece], Origin(None)))
    except BadFile as error:
        raise BadRequest(error.message) from None


def read_notation(text: str, file: str) -> Field:
    notation = _Notation(file)
    lines = enumerate(text.split("\n"), 1)
    read_all((Field(line, Origin(file, n)) for n, line in lines if line.strip()), notation.take)
    return notation.finish()


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def _seating(text: str) -> list[str]:
    return [word for word in _words(text) if word not in _BETWEEN_PLAYERS]


def _uncommented(text: str, marker: re.Pattern[str] = _COMMENT) -> tuple[str, str]:
    said, *comment = marker.split(text, maxsplit=1)
    return said.strip(SEPARATORS), "".join(comment).strip()


class _Notation:
    def __init__(self, file: str) -> None:
        self.file = file
        self.document: Json = {}
        self.lines: dict[Path, int] = {}
        self.section: Path = ("moves",)
        self.last_number = 0
        self.preamble: list[str] = []
        self.comments: list[str] = []
        self.hands: dict[str, tuple[Json, Field]] = {}

    def take(self, line: Field) -> None:
        text = line.value.strip().strip(SEPARATORS)
        said, comment = _uncommented(text)
        if not (words := _words(said)) or (len(words) > 1 and _COLUMN_NAMES.issuperset(words)):
            self._comment(comment)
        elif self._heading(line, text):
            pass
        elif move := self._move(line, said):
            self._add(line, move, comment)
        elif self.lines.keys() <= {("format",)} and not _LIKE_A_TILE.search(said):
            self.preamble.append(text)
        else:
            raise line.fault(
                f"{quoted(said)} is not a move; write one a line, as a cell and a face such as "
                "2,-1 RRWWBB, and start a comment with #"
            )

    def _comment(self, comment: str) -> None:
        if comment:
            self.comments.append(comment)

    def _heading(self, line: Field, text: str) -> bool:
        """Take a line such as `players: red, blue`, if this is one."""
        match = _HEADING.match(text)
        if match and not match[2]:
            return self._heading_without_colon(line, text)
        if not match:
            return False
        name, rest = match[1], text[match.end() :].strip().lstrip(SEPARATORS)
        owner = colour_named(re.sub(r"(?i)\bhand\b|\bmain\b|'s\b", "", name))
        if key := _HEADING_OF.get(plain_key(name)):
            self._set(line, key, rest)
        elif owner and _is_counts(rest):
            self._hand(line, owner, rest)
        elif close := suggestion(name, [w[0] for w in _HEADINGS.values()], strictly=True):
            raise line.fault(f'unknown heading {quoted(name)}; did you mean "{close}"?')
        else:
            return False
        return True

    def _heading_without_colon(self, line: Field, text: str) -> bool:
        """The colon may be left out where the line could not be taken for a title."""
        name, *others = re.split(r"[\s,;]+", text, maxsplit=1)
        key, rest = _HEADING_OF.get(plain_key(name)), "".join(others)
        seating = _seating(_uncommented(rest)[0])
        if key and (
            (key in ("board", "moves") and not seating)
            or (key == "players" and seating and all(map(colour_named, seating)))
            or (key == "puzzle" and len(_uncommented(rest, _TRAILING_COMMENT)[0].split()) == 1)
        ):
            self._set(line, key, rest)
            return True
        return False

    def _set(self, line: Field, key: str, rest: str) -> None:
        if key == "puzzle":
            answers = self.document.setdefault("answers", [])
            self._mark(line, "answers", len(answers))
            self.section, self.last_number = ("answers", len(answers), "tiles"), 0
            answers.append({"id": self._text(rest, _TRAILING_COMMENT), "tiles": []})
            return
        if key in self.document:
            raise line.fault(f'"{_HEADINGS[key][0]}" is repeated: see line {self.lines[key,]}')
        self._mark(line, key)
        if key == "title":
            self.document[key] = self._text(rest, None)
        elif key in ("board", "moves"):
            self.document[key] = []
            self.section, self.last_number = (key,), 0
            self.take(line.at(value=rest))
        else:
            said, comment = _uncommented(rest)
            self._comment(comment)
            if key == "box":
                self.document[key] = _counts(line, said)
            else:
                self.document[key] = _seating(said) if key == "players" else said

    def _text(self, rest: str, marker: re.Pattern[str] | None) -> str:
        """A title or an id, which goes in double quotes if it holds anything odd."""
        if rest.startswith('"'):
            try:
                text, end = json.JSONDecoder().raw_decode(rest)
            except ValueError:
                return rest
            said, comment = _uncommented(rest[end:])
            if not said:
                self._comment(comment)
                return str(text)
        said, comment = _uncommented(rest, marker) if marker else (rest, "")
        self._comment(comment)
        return said

    def _hand(self, line: Field, owner: str, rest: str) -> None:
        if owner in self.hands:
            raise line.fault(f"{owner}'s hand is repeated: see {self.hands[owner][1].where}")
        said, comment = _uncommented(rest)
        self._comment(comment)
        self.hands[owner] = (_counts(line, said), line)

    def _move(self, line: Field, said: str) -> Json | str | None:
        said = tidy(said.replace('"', " ").replace("|", " ")).strip(SEPARATORS)
        plain = None if _MARKED_NUMBER.match(said) else _bare_move(said)
        numbered = _NUMBERED.fullmatch(said)
        if not numbered or not (move := _bare_move(numbered[2])):
            return plain
        if plain:
            raise line.fault(
                f"in {quoted(said)} it is unclear whether {numbered[1]} is the move's number; "
                "put a space after a move's number, and no point in a coordinate"
            )
        number, last = int(numbered[1]), self.last_number
        self.last_number = number
        if number < last:
            raise line.fault(f"move {number} comes after move {last}; put the lines in order")
        return move

    def _add(self, line: Field, move: Json | str, comment: str) -> None:
        if self.section == ("moves",) and "moves" not in self.document:
            self.document["moves"] = []
            self._mark(line, "moves")
        listed: Any = self.document
        for step in self.section:
            listed = listed[step]
        self._mark(line, *self.section, len(listed))
        if isinstance(move, dict) and comment:
            move["comment"] = comment
        else:
            self._comment(comment)
        listed.append(move)

    def _mark(self, line: Field, *path: str | int) -> None:
        assert line.origin.line
        self.lines[path] = line.origin.line

    def finish(self) -> Field:
        document = self.document
        root = Field(document, Origin(self.file, lines=self.lines))
        if "answers" in document or "answers" in folded(document.get("format", "")):
            self._finish_answers(root)
        else:
            self._finish_game(root)
        if self.preamble and "title" not in document:
            document["title"] = self.preamble.pop(0)
        if comments := self.preamble + self.comments:
            document["comment"] = "\n".join(comments)
        return root

    def _finish_answers(self, root: Field) -> None:
        self.document.setdefault("answers", [])
        for key in ("players", "box", "to_move", "board", "moves"):
            if key in self.document:
                raise root.at(key).fault(
                    'this belongs to no puzzle; answers are a line such as "puzzle: c-1", '
                    "then its tiles"
                )
        for _, line in self.hands.values():
            raise line.fault("answers have no hands")

    def _finish_game(self, root: Field) -> None:
        if "players" not in self.document:
            self.document["players"] = self._players_in_preamble(root)
        players = self.document["players"] = [{"colour": c} for c in self.document["players"]]
        seats = [colour_named(player["colour"]) for player in players]
        for owner, (hand, line) in self.hands.items():
            if owner in seats:
                seat = seats.index(owner)
                players[seat]["hand"] = hand
                self._mark(line, "players", seat, "hand")
            elif all(seats):
                raise line.fault(f"{owner} has a hand but is not one of the players")

    def _players_in_preamble(self, root: Field) -> list[str]:
        """The players of a line such as `red vs blue`."""
        for text in self.preamble:
            seating = _seating(_uncommented(text)[0])
            if len(seating) > 1 and all(map(colour_named, seating)):
                self.preamble.remove(text)
                return seating
        raise root.fault(
            ("" if self.lines else "this is neither JSON nor the text notation: ")
            + 'a game needs a line such as "players: red, blue", '
            + 'and answers need one such as "puzzle: c-1" above the tiles of each'
        )


def _bare_move(text: str) -> Json | str | None:
    if is_pass(text):
        return PASS
    named = tile_named(text)
    return {"at": list(named[0]), "face": named[1]} if named else None


def _is_counts(text: str) -> bool:
    """Whether `text` reads as a hand does, which a title that starts with a colour does not."""
    said = folded(_uncommented(text)[0])
    return not said or bool(re.search("rwb|rbw|solid", said))


def _counts(line: Field, text: str) -> Json:
    """`RWB 12, RBW 11, solid 1`, or with each number before its word."""
    tokens = _COUNTS.findall(tidy(text))
    names, numbers = tokens[::2], tokens[1::2]
    if names and not names[0].isalpha():
        names, numbers = numbers, names
    if len(names) != len(numbers) or not all(map(str.isalpha, names)):
        raise line.fault(f"expected counts such as RWB 12, RBW 11, not {quoted(text)}")
    if len(set(names)) < len(names):
        raise line.fault(f"a count is repeated in {quoted(text)}")
    return dict(zip(names, numbers, strict=True))
