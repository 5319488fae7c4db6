"""What the statements of a typed file add up to: the part that all files share, and answers."""

import re
from collections.abc import Sequence

from hexsolve.formats.json.fields import Field, Origin, Path, read_all
from hexsolve.formats.text.grammar import HEADINGS, LABELLED, MOVE_LIKE, Statement
from hexsolve.formats.text.spelling import cell_named, folded
from hexsolve.game.puzzles import Index
from hexsolve.game.tiles import Json
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted, suggestion

_SUGGESTED = ("format", "title", "players", "box", "to move", "board", "moves", "puzzle")
"""Ordinary words come too close to the other headings, as `Game:` does to `name:`."""
_PART_OF_A_TILE = re.compile(r"(?i)\W*[A-Z]{1,2}\d+\b")


def neither() -> str:
    return phrase(
        'this is neither JSON nor the text notation: a game needs a line such as "players: red, '
        'blue", and answers need one such as "puzzle: c-1" above the tiles of each'
    )


class Typed:
    """A document in the making, with the line of each part."""

    def __init__(self, file: str) -> None:
        self.document: Json = {}
        self.lines: dict[Path, int] = {}
        self.root = Field(self.document, Origin(file, lines=self.lines))
        self.preamble: list[str] = []
        """Free words from above the first heading, of which the first line is the title."""
        self.comments: list[str] = []
        self._last_tile: Json | None = None
        self._first_of: dict[bool, Field] = {}
        """The first tile of the list with a bare number, and the first with no number."""

    @property
    def untitled(self) -> bool:
        return self.lines.keys() <= {("format",)}

    def mark(self, line: Field, *path: str | int) -> None:
        self.lines[path] = line.origin.line or 0

    def put(self, said: Statement, value: object) -> None:
        """Give a heading its value."""
        if said.kind in self.document:
            name, first = HEADINGS[said.kind][0], self.root.at(said.kind).where
            raise said.line.fault(phrase('"{name}" is repeated: see {line}', name=name, line=first))
        self.document[said.kind] = value
        self.mark(said.line, said.kind)
        self.comments.append(said.note)

    def begin_list(self) -> None:
        self._last_tile, self._first_of = None, {}

    def add(
        self, said: Statement, move: Json | str, listed: list[Json | str], *path: str | int
    ) -> None:
        """Add a move to `listed`, whose place in the document is `path`."""
        self.mark(said.line, *path, len(listed))
        listed.append(move)
        self._last_tile = move if isinstance(move, dict) else None
        if self._last_tile and cell_named(self._last_tile["at"]) and not said.in_row:
            if said.bare or said.number is None:
                self._first_of.setdefault(said.bare, said.line)
            if len(self._first_of) > 1:
                full, short, self._first_of = self._first_of[True], self._first_of[False], {}
                message = phrase(
                    "this row has two numbers where {line} has three, so it is unclear whether "
                    "its move number or a coordinate is missing",
                    line=full.where,
                )
                raise short.fault(message)

    def note(self, note: str) -> None:
        """A note stays with the tile above it."""
        if self._last_tile is None:
            self.comments.append(note)
        elif note:
            self._last_tile.setdefault("comment", []).append(note)

    def check_no_heading(self, said: Statement) -> None:
        label = LABELLED.match(said.text)
        if label and (close := suggestion(label["word"], _SUGGESTED, strictly=True)):
            message = phrase(
                'unknown heading {word}; did you mean "{close}"?',
                word=quoted(label["word"]),
                close=close,
            )
            raise said.line.fault(message)

    def finish(self, tiles: Sequence[Json | str]) -> Field:
        for tile in tiles:
            if isinstance(tile, dict) and "comment" in tile:
                tile["comment"] = " ".join(tile["comment"])
        if self.preamble and "title" not in self.document:
            self.document["title"] = self.preamble.pop(0)
        if comments := [comment for comment in (*self.preamble, *self.comments) if comment]:
            self.document["comment"] = "\n".join(comments)
        return self.root


def typed_answers(statements: Sequence[Statement], file: str) -> list[Field]:
    """One document for each pupil, whose answers may lie in several places."""
    current = _TypedAnswers(file)
    pupils, named = [current], dict[str, _TypedAnswers]()
    puzzle: Statement | None = None
    named_late = False

    def take(said: Statement) -> None:
        nonlocal current, puzzle, named_late
        if said.kind == "format" and current.answers:  # one file pasted after another
            pupils.append(current := _TypedAnswers(file))
            named.clear()
        if said.kind != "name":
            puzzle = said if said.kind == "puzzle" else puzzle
            if said.moves and not current.is_answering and puzzle and puzzle.in_row:
                current.take(puzzle)
            current.take(said)
        elif folded(said.text) in named:
            current.is_answering &= current is named[folded(said.text)]
            current = named[folded(said.text)]
        else:
            if "name" not in current.document:
                named_late = named_late or bool(current.answers)
            elif named_late:
                raise said.line.fault(
                    phrase("with several pupils, put each name above its answers")
                )
            else:
                current.is_answering = False
                pupils.append(current := _TypedAnswers(file))
            named[folded(said.text)] = current
            current.put(said, said.text)

    read_all(statements, take)
    return [each.finished() for each in pupils]


class _TypedAnswers(Typed):
    """One pupil's answers. A line with a slip becomes a tile that the marking will report."""

    def __init__(self, file: str) -> None:
        super().__init__(file)
        self.answers: list[Json] = self.document.setdefault("answers", [])
        self.is_answering = False
        self._place = 0
        self._place_of: dict[str, int] = {}
        self._blank: set[int] = set()
        """The answers that count as not given, unless they get a tile."""

    def take(self, said: Statement) -> None:
        if said.kind == "puzzle":
            self._begin(said)
        elif said.kind in ("format", "title", "pupil", "pack", "saved"):
            self.put(said, said.text)
        elif said.kind == "hints" and self.is_answering:
            self.answers[self._place]["hints"] = said.text
        elif said.kind not in ("move", "note", "words"):
            raise said.line.fault(phrase("this heading has no place in answers"))
        else:
            self.check_no_heading(said)
            self._tiles(said)

    def _begin(self, said: Statement) -> None:
        """The rows of one puzzle may lie apart, whereas a repeated heading is a second answer."""
        key = Index.loosely(said.text)
        if not (said.in_row and key in self._place_of):
            self._place_of[key] = len(self.answers)
            self.mark(said.line, "answers", len(self.answers))
            self._blank |= {len(self.answers)} if said.in_row else set()
            self.answers.append({"id": said.text, "tiles": []})
        self._place, self.is_answering = self._place_of[key], True
        self.comments.append(said.note)
        self.begin_list()

    def _tiles(self, said: Statement) -> None:
        tiles = [move for move in said.moves if isinstance(move, dict)]
        like_a_tile = self.is_answering and _PART_OF_A_TILE.match(said.text)
        if like_a_tile or MOVE_LIKE.search(said.text) or (tiles and said.text):
            tiles.append({"at": said.text, "face": ""})
        elif said.text or (said.moves and not tiles):  # such as `no idea` or `pass`
            (self.preamble if self.untitled else self.comments).append(said.text)
            self._blank |= {self._place} if self.is_answering else set()
        for tile in tiles:
            if not self.is_answering:
                message = phrase(
                    'this belongs to no puzzle; answers are a line such as "puzzle: c-1", '
                    "then its tiles"
                )
                raise said.line.fault(message)
            self.add(
                said, tile, self.answers[self._place]["tiles"], "answers", self._place, "tiles"
            )
        (self.comments.append if said.kind == "words" else self.note)(said.note)

    def finished(self) -> Field:
        given = [
            n for n, answer in enumerate(self.answers) if answer["tiles"] or n not in self._blank
        ]
        places: dict[object, int] = {old: new for new, old in enumerate(given)}
        self.root.origin.lines = {
            (key, places[rest[0]], *rest[1:]) if rest else (key,): line
            for (key, *rest), line in self.lines.items()
            if not rest or rest[0] in places
        }
        self.document["answers"] = [self.answers[n] for n in given]
        return self.finish([tile for answer in self.answers for tile in answer["tiles"]])
