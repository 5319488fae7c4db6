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

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, Origin, is_annotation, refuse
from hexsolve.formats.text import columns, free_lines, headings, phrases
from hexsolve.formats.text.columns import Columns
from hexsolve.formats.text.draft import NEEDS, NOT_OURS, Draft, Hopeless, NextGame
from hexsolve.formats.text.headings import Heading
from hexsolve.formats.text.phrases import SEPARATORS, uncommented
from hexsolve.formats.text.spelling import tidy
from hexsolve.game.answers import Answer
from hexsolve.game.rules import PASS
from hexsolve.game.tiles import Tile
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.limits import MAX_FAULTS, MAX_TEXT
from hexsolve.support.text import quoted

_LONGEST_PREAMBLE = 50
"""Lines of free text before the first heading, after which a file is taken to be something else."""
_FENCE = "```"
_UNCLOSED_NOTE = "the note that starts here has no closing brace"
_OF_A_GAME = re.compile(r'^[\s",;]{0,9}(?:players|joueurs|board|plateau)[ \xa0"]*[:=]', re.I | re.M)
_QUOTED_CELLS = re.compile(r'"[,;\t]|[,;\t]"')
_TYPED_TILE = re.compile(r"[^0-9]*[0-9][\W0-9]*(?:[^\W\d]|\s(?=[^\W\d]))*")


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Typed tiles, such as `2,-1 RRWWBB; [0,1] bbrrww`. Their faces are for the rules to judge."""
    typed = _TYPED_TILE.findall(text := tidy(text))
    pieces = [piece.strip(SEPARATORS) for piece in (*typed, text[sum(map(len, typed)) :])]
    try:
        return parts.offered_tiles(Field([piece for piece in pieces if piece], Origin(None)))
    except BadFile as error:
        raise BadRequest(error.message) from None


def parse_answer(text: str) -> Answer:
    """Likewise for the answer to a puzzle, whose cells may be labels."""
    return Answer("", parse_tiles(text))


def read_notation(text: str, file: str) -> Field:
    reader = _Reader(file, text)
    faults: list[BadFile] = []
    starts: list[Field] = []
    for line in _lines(text, file):
        try:
            try:
                reader.take(line)
            except NextGame:
                starts.append(reader.since_last_move or line)
                if len(starts) == MAX_FAULTS:
                    break
                reader.begin_again()
                reader.take(line)
        except BadFile as fault:
            faults.append(fault)
            if isinstance(fault, Hopeless) or len(faults) >= MAX_FAULTS:
                break
    if starts:
        games = {1: "two", MAX_FAULTS: f"over {MAX_FAULTS}"}.get(len(starts), len(starts) + 1)
        raise starts[0].fault(
            f"the file holds {games} games, and the second starts here; give each a file of its own"
        )
    if reader.open_note:
        faults.append(reader.open_note.fault(_UNCLOSED_NOTE))
    if reader.open_row:
        faults.append(reader.open_row.fault("a cell that starts here has no closing quote"))
    if faults:
        refuse([*faults, *reader.draft.bad_tiles()])
    return reader.draft.finish()


def _lines(text: str, file: str) -> Iterator[Field]:
    lines = enumerate(text.split("\n"), 1)
    return (Field(line, Origin(file, number)) for number, line in lines if line.strip())


class _Reader:
    """Tells what kind of line each is, and hands it to the draft."""

    def __init__(self, file: str, text: str) -> None:
        self.draft = Draft(file)
        self.open_note: Field | None = None
        self.open_row: Field | None = None
        self.since_last_move: Field | None = None
        """The first line after the last move that could belong to another game."""
        self._is_game = bool(_OF_A_GAME.search(text))
        self._has_quoted_cells = bool(_QUOTED_CELLS.search(text))
        self._delimiter: str | None = None
        self._columns: Columns | None = None

    def begin_again(self) -> None:
        self.draft, self.since_last_move = Draft(self.draft.file), None

    def take(self, line: Field) -> None:
        if self.open_row:
            self._doubt_swallowed(line, line.value, "the quoted cell", self.open_row)
            line = self.open_row.at(value=f"{self.open_row.value} {line.value}")
            self.open_row = None
        if self._columns and len(line.value) < MAX_TEXT and self._columns.runs_on(line.value):
            self.open_row = line
            return
        if self.open_note:
            note, closed, rest = line.value.partition("}")
            if "{" in note:
                unclosed, self.open_note = self.open_note, None
                raise unclosed.fault(_UNCLOSED_NOTE)
            self._doubt_swallowed(line, note, "the note", self.open_note)
            self.draft.note_on_last_move(note.strip())
            if not closed:
                return
            self.open_note, line = None, line.at(value=rest)
        text = line.value.strip().strip(SEPARATORS)
        if text.startswith(_FENCE):
            return
        if self.draft.untitled and (delimiter := columns.stated_delimiter(line.value.strip(" "))):
            self._delimiter = delimiter
        elif not headings.marked(text) and (header := Columns.of(line, self._delimiter)):
            self._columns = header
        else:
            self._say(line, self._unquoted(text))

    def _doubt_swallowed(self, line: Field, text: str, holder: str, start: Field) -> None:
        """A forgotten brace or quote would otherwise take moves away in silence."""
        text = text.strip()
        heading = headings.marked(text)
        is_row = self._columns is not None and self._columns.is_row(line)
        try:
            is_move = bool(phrases.entry(line, text).move)
        except BadFile:  # a move, with a slip in it
            is_move = True
        if is_move or (is_row and free_lines.is_like_a_tile(text)) or (heading and heading.key):
            self.draft.doubt(line, f"{quoted(text)} is read as part of {holder} on {start.where}")

    def _unquoted(self, text: str) -> str:
        if not text.startswith('"') and not (headings.unmarked(text) and '"' in text):
            return text
        plain = columns.unquoted(text, self._delimiter).strip().strip(SEPARATORS)
        in_cells = self._has_quoted_cells or self._delimiter or not self.draft.untitled
        return plain if in_cells or headings.marked(plain) or phrases.is_seating(plain) else text

    def _say(self, line: Field, text: str) -> None:
        said, comment = uncommented(text)
        heading = headings.marked(text)
        if self._columns:
            self._columns.check_formulas(line)
            if self._columns.starts_with_free_text(line) and self._row(line, self._columns):
                return
        if not (words := phrases.words(said)) or columns.is_names_only(words):
            self.draft.comment(comment)
        elif heading and heading.key:
            self._heading(line, heading, text)
        elif self._columns and self._row(line, self._columns):
            pass
        elif heading and is_annotation(heading.name):
            self.draft.comment(text)
        elif heading and (close := headings.meant(heading)):
            raise line.fault(f'unknown heading {quoted(heading.name)}; did you mean "{close}"?')
        elif not heading and (heading := headings.unmarked(text)):
            self._heading(line, heading, text)
        else:
            self._move_or_words(line, text)

    def _heading(self, line: Field, heading: Heading, text: str) -> None:
        self.since_last_move = self.since_last_move or line
        if self._is_game and heading.key == "puzzle":  # `Puzzle 3` above a position
            self.draft.free_line(line.at(value=text))
        elif self._is_game and heading.key == "name":
            self.draft.comment(text)
        else:
            self.draft.set(line, heading)
            if heading.key in ("board", "moves"):
                self._say(line.at(value=heading.rest), heading.rest.strip(SEPARATORS))

    def _row(self, line: Field, header: Columns) -> bool:
        if not (entry := header.entry(line)):
            return False
        if self._is_game or self.draft.has_seating:
            entry = entry._replace(puzzle=None, name=None, notes=[*entry.notes, entry.name or ""])
        self.draft.add(line, entry)
        self.since_last_move = None
        return True

    def _move_or_words(self, line: Field, text: str) -> None:
        said = uncommented(text)[0]
        entry = phrases.entry(line, text)
        is_row = self._columns is not None and self._columns.is_row(line)
        may_be_title = self.draft.untitled and not (is_row or free_lines.is_like_a_tile(said))
        if entry.move and (entry.move == PASS or not may_be_title):
            if self._columns:
                self._columns.adopt(line, entry)
            numbered = bool(self._columns and "number" in self._columns.roles)
            self.draft.add(line, entry, number_expected=numbered)
            self.since_last_move = None
        elif heading := free_lines.counts_meant(said):
            raise line.fault(
                f'{quoted(said)} is not a heading; write it as "{heading}"{self._or_title}'
            )
        elif may_be_title:
            self.draft.free_line(line.at(value=text))
            if len(self.draft.preamble) > _LONGEST_PREAMBLE:
                raise Hopeless(NOT_OURS + NEEDS, self.draft.file, line.where)
            return
        else:
            self._words_among_moves(line, text, entry.notes)
        if phrases.opens_a_note(text):
            self.open_note = line

    def _words_among_moves(self, line: Field, text: str, notes: list[str]) -> None:
        said = uncommented(text)[0]
        like_a_tile = free_lines.is_like_a_tile(said)
        if not phrases.face_and_notes(text)[0] and (text.startswith("{") or not like_a_tile):
            self.draft.note_on_last_move(" ".join(notes))
        elif not like_a_tile and (free_lines.turn_in(said) or phrases.is_seating(said)):
            self.draft.free_line(line.at(value=text))
        elif free_lines.is_about_the_game(said):
            self.draft.comment(text)
        else:
            self.since_last_move = self.since_last_move or line
            raise (self._columns and self._columns.fault(line)) or line.fault(
                f"{quoted(said)} is not a move; write one a line, as a cell and a face such as "
                f"2,-1 RRWWBB, and start a comment with #{self._or_title}"
            )

    @property
    def _or_title(self) -> str:
        return ', or start a title with "title:"' * self.draft.untitled
