"""Reading the text notation: a game or answers, one move a line.

    Sunday's game
    players: red, blue
    1. 0,0 RRWWBB
    2. -1,0 BBRRWW   # a comment

Only the lines are understood here. They are put into the document that the JSON file would hold,
along with the number of each, and that goes through the same checks as any other.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from hexsolve.formats import parts, phrases
from hexsolve.formats.fields import Field, Origin, Path, is_annotation, plain_key, read_all, refuse
from hexsolve.formats.phrases import SEPARATORS, SPACED_COMMENT, uncommented
from hexsolve.formats.spelling import colour_named, folded, tidy
from hexsolve.formats.text import quoted, suggestion
from hexsolve.game.tiles import COLOURS, Json, Tile
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.limits import MAX_MOVES

_HEADINGS = {
    "format": ["format"],
    "title": ["title", "titre"],
    "players": ["players", "joueurs"],
    "box": ["box", "boîte", "boite"],
    "scoring": ["scoring", "décompte", "decompte"],
    "to_move": ["to move", "trait", "au trait"],
    "board": ["board", "plateau"],
    "moves": ["moves", "coups"],
    "puzzle": ["puzzle", "id", "answer", "réponse"],
}
_HEADING_OF = {plain_key(word): key for key, words in _HEADINGS.items() for word in words}
_COLUMN_NAMES = {"move", "no", "n", "number", "coup", "q", "r", "cell", "at", "case", "face"}

_NOT_OURS = "this is neither JSON nor the text notation: "
_NEEDS = (
    'a game needs a line such as "players: red, blue", '
    'and answers need one such as "puzzle: c-1" above the tiles of each'
)
_LONGEST_PREAMBLE = 50
"""Lines of free text before the first heading, after which a file is taken to be something else."""

_FENCE = "```"
_HEADING = re.compile(r"([^\W\d]+(?:[\s'’-][^\W\d]+){0,2})(?:\s*([:=])|(?=[\s,;]|$))")
_LIKE_A_TILE = re.compile(
    r"(?:[RWB] ?){6}|[0-9]\W+[RWB]{4}|[0-9] ?, ?-?[0-9]{1,2}\b(?!:[0-9])", re.IGNORECASE
)
_LIKE_AN_ID = re.compile(r"[^\s0-9]*[0-9]\S*")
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
    said = (Field(line, Origin(file, number)) for number, line in lines if line.strip())
    try:
        read_all(takewhile(lambda _: not notation.hopeless, said), notation.take)
    except BadFile as error:
        refuse([error, *notation.bad_tiles()])
    return notation.finish()


class _Notation:
    """The document so far, as the lines are taken one by one."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.document: Json = {}
        self.lines: dict[Path, int] = {}
        self.section: Path = ("moves",)
        self.last_number = 0
        self.preamble: list[str] = []
        self.comments: list[str] = []
        self.hands: dict[str, tuple[Json, Field]] = {}
        self.name: tuple[str, tuple[str, str]] | None = None
        self.hopeless = False
        """Whether a fault has been found that every further line would only repeat."""

    def take(self, line: Field) -> None:
        text = line.value.strip().strip(SEPARATORS)
        if text.startswith(_FENCE):
            return
        said, comment = uncommented(text)
        if not (words := phrases.words(said)) or (
            len(words) > 1 and _COLUMN_NAMES.issuperset(words)
        ):
            self._comment(comment)
        elif not self._heading(line, text):
            self._move_or_title(line, text)

    def _move_or_title(self, line: Field, text: str) -> None:
        said, comment = uncommented(text)
        number, move = phrases.numbered_move(line, said)
        if number is not None:
            last, self.last_number = self.last_number, number
            if number < last:
                raise line.fault(f"move {number} comes after move {last}; put the lines in order")
            if not last and self.section == ("board",) and self.document["board"]:
                self.section = ("moves",)
                raise line.fault('numbered moves after a board need the line "moves:" above them')
        untitled = self.lines.keys() <= {("format",)}
        or_title = ', or start a title with "title:"' * untitled
        if move:
            self._add(line, move, comment)
        elif heading := phrases.heading_meant(said):
            raise line.fault(f'{quoted(said)} is not a heading; write it as "{heading}"{or_title}')
        elif untitled and not _LIKE_A_TILE.search(said):
            self.preamble.append(text)
            if len(self.preamble) > _LONGEST_PREAMBLE:
                self.hopeless = True
                raise line.fault(_NOT_OURS + _NEEDS)
        else:
            raise line.fault(
                f"{quoted(said)} is not a move; write one a line, as a cell and a face such as "
                f"2,-1 RRWWBB, and start a comment with #{or_title}"
            )

    def _comment(self, comment: str) -> None:
        if comment:
            self.comments.append(comment)

    def _said(self, split: tuple[str, str]) -> str:
        """The first of what a line says and its comment, keeping the second."""
        self._comment(split[1])
        return split[0]

    def _heading(self, line: Field, text: str) -> bool:
        """Take a line such as `players: red, blue`, if this is one."""
        match = _HEADING.match(text)
        if match and not match[2]:
            return self._heading_without_colon(line, text)
        if not match:
            return False
        name, rest = match[1], text[match.end() :].strip().lstrip(SEPARATORS)
        owner = phrases.hand_owner(name)
        if key := _HEADING_OF.get(plain_key(name)):
            self._set(line, key, rest)
        elif owner and phrases.is_counts(rest):
            self._hand(line, owner, rest)
        elif plain_key(name) in ("name", "nom") and not self.name:
            self.name = (text, phrases.free_text(rest, None))
        elif is_annotation(name):
            self._comment(text)
        elif close := suggestion(name, [w[0] for w in _HEADINGS.values()], strictly=True):
            raise line.fault(f'unknown heading {quoted(name)}; did you mean "{close}"?')
        else:
            return False
        return True

    def _heading_without_colon(self, line: Field, text: str) -> bool:
        """The colon may be left out where the line could not be taken for a title."""
        name, *others = re.split(r"[\s,;]+", text, maxsplit=1)
        key, rest = _HEADING_OF.get(plain_key(name)), "".join(others)
        if key and (
            (key in ("board", "moves") and not uncommented(rest)[0])
            or (key == "players" and phrases.is_seating(rest))
            or (key == "puzzle" and _LIKE_AN_ID.fullmatch(uncommented(rest, SPACED_COMMENT)[0]))
        ):
            self._set(line, key, rest)
            return True
        return False

    def _set(self, line: Field, key: str, rest: str) -> None:
        if key == "puzzle":
            answers = self.document.setdefault("answers", [])
            self._mark(line, "answers", len(answers))
            self.section, self.last_number = ("answers", len(answers), "tiles"), 0
            answers.append({"id": self._said(phrases.free_text(rest, SPACED_COMMENT)), "tiles": []})
            return
        if key in self.document:
            raise line.fault(f'"{_HEADINGS[key][0]}" is repeated: see line {self.lines[key,]}')
        self._mark(line, key)
        if key == "title":
            self.document[key] = self._said(phrases.free_text(rest, None))
        elif key in ("board", "moves"):
            self.document[key] = []
            self.section, self.last_number = (key,), 0
            self.take(line.at(value=rest))
        elif key == "box":
            self.document[key] = phrases.counts(line, self._said(uncommented(rest)))
        elif key == "players":
            self.document[key] = players = phrases.seating(self._said(uncommented(rest)))
            if len(players) > len(COLOURS) and not all(map(colour_named, players)):
                raise line.fault('name the players by colour alone: "players: red, blue  # names"')
        else:
            self.document[key] = self._said(uncommented(rest))

    def _hand(self, line: Field, owner: str, rest: str) -> None:
        if owner in self.hands:
            raise line.fault(f"{owner}'s hand is repeated: see {self.hands[owner][1].where}")
        self.hands[owner] = (phrases.counts(line, self._said(uncommented(rest))), line)

    def _add(self, line: Field, move: Json | str, comment: str) -> None:
        if self.section == ("moves",) and "moves" not in self.document:
            self.document["moves"] = []
            self._mark(line, "moves")
        listed: Any = self.document
        for step in self.section:
            listed = listed[step]
        if len(listed) >= MAX_MOVES:
            self.hopeless = True
            raise line.fault(f"these are more than the limit of {MAX_MOVES} moves in a row")
        self._mark(line, *self.section, len(listed))
        if isinstance(move, dict) and comment:
            move["comment"] = comment
        else:
            self._comment(comment)
        listed.append(move)

    def _mark(self, line: Field, *path: str | int) -> None:
        assert line.origin.line
        self.lines[path] = line.origin.line

    def bad_tiles(self) -> Iterator[BadFile]:
        """The faults of a game's tiles, to be listed along with lines that made no sense."""
        origin = Origin(self.file, lines=self.lines)
        for key in ("board", "moves"):
            for index, move in enumerate(self.document.get(key, ())):
                try:
                    parts.move(Field(move, origin, (key, index)))
                except BadFile as fault:
                    yield fault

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
        if self.name:
            self.document["name"] = self._said(self.name[1])
        for key in ("players", "box", "scoring", "to_move", "board", "moves"):
            if key in self.document:
                raise root.at(key).fault(
                    'this belongs to no puzzle; answers are a line such as "puzzle: c-1", '
                    "then its tiles"
                )
        for _, line in self.hands.values():
            raise line.fault("answers have no hands")

    def _finish_game(self, root: Field) -> None:
        if self.name:
            self._comment(self.name[0])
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
            if phrases.is_seating(text):
                self.preamble.remove(text)
                return phrases.seating(text)
        raise root.fault(_NEEDS if self.lines else _NOT_OURS + _NEEDS)
