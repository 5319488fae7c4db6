"""The document that the lines of the text notation add up to, with the line of each part."""

from collections.abc import Iterator
from typing import Any

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, Origin, Path
from hexsolve.formats.text import free_lines, headings, phrases
from hexsolve.formats.text.headings import Heading
from hexsolve.formats.text.numbering import Numbering
from hexsolve.formats.text.phrases import SPACED_COMMENT, Entry, uncommented
from hexsolve.formats.text.seating import Clues
from hexsolve.formats.text.spelling import colour_named, folded
from hexsolve.game.tiles import COLOURS, Json
from hexsolve.support.errors import BadFile, warn
from hexsolve.support.limits import MAX_FAULTS, MAX_MOVES, MAX_TEXT
from hexsolve.support.text import quoted

NOT_OURS = "this is neither JSON nor the text notation: "
NEEDS = (
    'a game needs a line such as "players: red, blue", '
    'and answers need one such as "puzzle: c-1" above the tiles of each'
)


class Hopeless(BadFile):
    """A fault that every further line would only repeat."""


class NextGame(Exception):
    """The line belongs to another game than those before it."""


class Draft:
    def __init__(self, file: str) -> None:
        self.file = file
        self.preamble: list[Field] = []
        """Free lines from above the first heading, of which the first is the title."""
        self._document: Json = {}
        self._lines: dict[Path, int] = {}
        self._section: Path = ("moves",)
        self._comments: list[str] = []
        self._hands: dict[str, tuple[Json, Field]] = {}
        self._name: tuple[str, str] | None = None
        """A name, which only answers have, and its whole line."""
        self._last_tile: Json | None = None
        self._clues = Clues()
        self._numbering = Numbering(self._clues.doubts, from_one=True)

    @property
    def untitled(self) -> bool:
        """Whether a free line may yet be the title."""
        return self._lines.keys() <= {("format",)}

    @property
    def has_seating(self) -> bool:
        matches = (free_lines.is_a_match(line.value) for line in self._clues.seatings)
        return "players" in self._document or any(matches)

    @property
    def _has_tiles(self) -> bool:
        return bool(self._document.get("moves") or self._document.get("board"))

    def comment(self, comment: str) -> None:
        if comment:
            self._comments.append(comment)

    def doubt(self, line: Field, doubt: str) -> None:
        self._clues.doubts.append((line, doubt))

    def note_on_last_move(self, note: str) -> None:
        if self._last_tile is None or len(self._last_tile.get("comment", "")) > MAX_TEXT:
            self.comment(note)
        elif note:
            self._last_tile["comment"] = f"{self._last_tile.get('comment', '')} {note}".lstrip()

    def _said(self, split: tuple[str, str]) -> str:
        """The first of what a line says and its comment, keeping the second."""
        self.comment(split[1])
        return split[0]

    def free_line(self, line: Field) -> None:
        said = uncommented(line.value)[0]
        if phrases.is_seating(said):
            if self._has_tiles and ("players" in self._document or self._clues.seatings):
                raise NextGame
            self._clues.seatings.append(line)
        if turn := free_lines.turn_in(said):
            clues = self._clues.last_turns if self._document.get("moves") else self._clues.turns
            clues.append((line, turn))
        if self.untitled and not (turn and turn.alone):
            self.preamble.append(line)
        elif not (turn and turn.alone and turn.at_start):
            self.comment(line.value)

    def set(self, line: Field, heading: Heading) -> None:
        key, name, rest = heading
        assert key
        if key == "puzzle":
            self._begin_answer(line, self._said(phrases.free_text(rest, SPACED_COMMENT)))
        elif key == "hand":
            self._hand(line, str(phrases.hand_owner(name)), rest)
        elif key == "name":
            self._named(line, self._said(phrases.free_text(rest, None)), f"{name}: {rest}")
        elif key not in self._document:
            self._mark(line, key)
            self._document[key] = self._value(line, key, rest)
        elif self._has_tiles and key in ("format", "title", "players"):
            raise NextGame
        else:
            raise line.fault(
                f'"{headings.WORDS[key][0]}" is repeated: see line {self._lines[key,]}'
            )

    def _value(self, line: Field, key: str, rest: str) -> object:
        if key == "title":
            return self._said(phrases.free_text(rest, None))
        if key in ("board", "moves"):
            self._begin((key,), from_one=key == "moves" and not self._has_tiles)
            return []
        said = self._said(uncommented(rest))
        if key == "hands_assumed":
            return said == "yes"
        if key == "box":
            return phrases.counts(line, said)
        if key != "players":
            return said
        self._document[key] = players = phrases.seating(said)
        if len(players) > len(COLOURS) and not all(map(colour_named, players)):
            raise line.fault('name the players by colour alone: "players: red, blue  # names"')
        return players

    def _begin(self, section: Path, *, from_one: bool = False) -> None:
        self._section, self._last_tile = section, None
        self._numbering = Numbering(self._clues.doubts, from_one=from_one)

    def _begin_answer(self, line: Field, puzzle: str) -> None:
        answers = self._document.setdefault("answers", [])
        self._mark(line, "answers", len(answers))
        self._begin(("answers", len(answers), "tiles"))
        answers.append({"id": puzzle, "tiles": []})

    def _hand(self, line: Field, owner: str, rest: str) -> None:
        if owner in self._hands:
            raise line.fault(f"{owner}'s hand is repeated: see {self._hands[owner][1].where}")
        self._hands[owner] = (phrases.counts(line, self._said(uncommented(rest))), line)

    def _named(self, line: Field, name: str, text: str) -> None:
        if self._name is None:
            self._name = (name, text)
        elif name != self._name[0]:
            self.comment(text)
            if self._document.get("answers"):
                doubt = f"all these answers count as those of {quoted(self._name[0])}"
                self.doubt(line, f"{doubt}; give {quoted(name)} another file")

    def add(self, line: Field, entry: Entry, *, number_expected: bool = False) -> None:
        if entry.name:
            self._named(line, entry.name, f"name: {entry.name}")
        answers = self._document.get("answers")
        if entry.puzzle and not (answers and folded(answers[-1]["id"]) == folded(entry.puzzle)):
            self._begin_answer(line, entry.puzzle)
        note = " ".join(filter(None, entry.notes))
        if entry.move is None:
            self.comment(note)
            return
        self._number(line, entry, number_expected)
        if self._section == ("moves",) and "moves" not in self._document:
            self._document["moves"] = []
            self._mark(line, "moves")
        listed: Any = self._document
        for step in self._section:
            listed = listed[step]
        if len(listed) >= MAX_MOVES:
            message = f"these are more than the limit of {MAX_MOVES} moves in a row"
            raise Hopeless(message, self.file, line.where)
        self._mark(line, *self._section, len(listed))
        listed.append(entry.move)
        self._last_tile = entry.move if isinstance(entry.move, dict) else None
        self.note_on_last_move(note)
        if self._last_tile and self._section == ("moves",):
            self._clues.movers.append((line, entry.player))

    def _number(self, line: Field, entry: Entry, expected: bool) -> None:
        in_moves, last = self._section == ("moves",), self._numbering.last
        if in_moves and entry.number == self._numbering.first == 1 < last:
            raise NextGame
        self._numbering.take(line, entry, expected=expected and in_moves)
        on_board = self._section == ("board",) and self._document["board"]
        if entry.number is not None and not last and on_board:
            self._section = ("moves",)
            raise line.fault('numbered moves after a board need the line "moves:" above them')

    def _mark(self, line: Field, *path: str | int) -> None:
        assert line.origin.line
        self._lines[path] = line.origin.line

    def bad_tiles(self) -> Iterator[BadFile]:
        """The faults of a game's tiles, to be listed along with lines that made no sense."""
        origin = Origin(self.file, lines=self._lines)
        for key in ("board", "moves"):
            for index, move in enumerate(self._document.get(key, ())):
                try:
                    parts.move(Field(move, origin, (key, index)))
                except BadFile as fault:
                    yield fault

    def finish(self) -> Field:
        document = self._document
        root = Field(document, Origin(self.file, lines=self._lines))
        if "answers" in document or "answers" in folded(document.get("format", "")):
            self._finish_answers(root)
        else:
            self._finish_game(root)
        free = [line.value for line in self.preamble]
        if free and "title" not in document:
            document["title"] = free.pop(0)
        if comments := free + self._comments:
            document["comment"] = "\n".join(comments)
        firsts = {doubt: line for line, doubt in reversed(self._clues.doubts)}
        for doubt, line in [*reversed(firsts.items())][:MAX_FAULTS]:
            warn(doubt, self.file, line.where)
        return root

    def _finish_answers(self, root: Field) -> None:
        self._document.setdefault("answers", [])
        if self._name:
            self._document["name"] = self._name[0]
        for key in ("players", "box", "scoring", "to_move", "board", "moves"):
            if key in self._document:
                raise root.at(key).fault(
                    'this belongs to no puzzle; answers are a line such as "puzzle: c-1", '
                    "then its tiles"
                )
        for _, line in self._hands.values():
            raise line.fault("answers have no hands")

    def _finish_game(self, root: Field) -> None:
        if self._name:
            self.comment(self._name[1])
        if "players" not in self._document:
            line, self._document["players"] = self._clues.players()
            if not self._document["players"]:
                raise root.fault(NEEDS if self._lines else NOT_OURS + NEEDS)
            if line in self.preamble:
                self.preamble.remove(line)
            elif line:
                self._comments.remove(line.value)
        players = self._document["players"] = [{"colour": c} for c in self._document["players"]]
        seats = [colour_named(player["colour"]) for player in players]
        for owner, (hand, line) in self._hands.items():
            if owner in seats:
                seat = seats.index(owner)
                players[seat]["hand"] = hand
                self._mark(line, "players", seat, "hand")
            elif all(seats):
                raise line.fault(f"{owner} has a hand but is not one of the players")
        self._clues.settle_turn(self._document)
        unread = [self._document.get("title", ""), *(line.value for line in self.preamble)]
        self._clues.check_unread(root, unread + self._comments)
