"""Reading the text notation and spreadsheets, whose lines are those of `grammar`.

The lines are put into the document that a JSON file would hold, along with the number of each, and
that goes through the same checks as any other.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from hexsolve.formats.codes import find_codes
from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, Origin
from hexsolve.formats.packs.answers import offered
from hexsolve.formats.text import grammar, sheets
from hexsolve.formats.text.grammar import Statement
from hexsolve.formats.text.spelling import folded, tidy
from hexsolve.formats.text.typed import typed_answers
from hexsolve.formats.text.typed_game import typed_game
from hexsolve.game.answers import ANSWERS_FORMAT, Answer
from hexsolve.game.tiles import Tile
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.phrases import phrase
from hexsolve.support.text import suggestion

_STATED_DELIMITER = re.compile(r'"?sep=([^"])"?[,;\t ]*', re.IGNORECASE)
_SUGGESTED = ("format", "title", "players", "box", "to move", "board", "moves", "puzzle")
"""Ordinary words come too close to the other headings, as `Game:` does to `name:`."""
_MOST_TITLES = 50
_LONGEST_RUN = 5_000
"""Lines of one kind, after which a file is taken for something else, unless hexsolve wrote it."""


def read_codes(text: str, file: str) -> list[Field | BadFile]:
    """The document of each hand-in code in a chat or a form, or its fault if it is mistyped."""
    found: list[Field | BadFile] = []
    for offset, answers in [] if text.startswith("format: ") else find_codes(text):
        line = Field(answers and answers.to_json(), Origin(file, text.count("\n", 0, offset) + 1))
        mistyped = phrase("this hand-in code is mistyped or cut short; ask for it again")
        found.append(line.fault(mistyped) if answers is None else line)
    for line in _lines(text, file) if found else ():
        if grammar.is_whole_move(line.value) and re.search(r"\d[\s\])]+[^\W\d]", line.value):
            raise line.fault(phrase("a typed tile is among hand-in codes; put it in another file"))
    return found


def read_notation(text: str, file: str) -> list[Field]:
    """The document of the game, or one for each pupil's answers."""
    lines: list[Statement] = []
    is_on_top, last, run = True, "", 0
    for said in _statements(text, file):
        if label := said.kind == "words" and said.match(grammar.LABELLED):
            _check_unknown_heading(said.line, label["word"])
        last, run = said.kind, run + 1 if said.kind == last else 1
        if run > _LONGEST_RUN and not text.startswith("format: "):
            raise said.line.fault(phrase("such lines are more than the limit of {n}", n=run - 1))
        if said.kind == "header":  # a spreadsheet may have rows of titles anywhere above it
            for above in takewhile(lambda each: not each.moves, lines[:_MOST_TITLES]):
                above.is_on_top = True
            continue
        if said.kind == "note" and lines and lines[-1].tiles:
            lines[-1].note = f"{lines[-1].note} {said.note}".lstrip()
            continue
        if lines and _is_one_name(lines[-1], said):
            lines[-1].text = f"{lines[-1].text} {said.text}"
            continue
        said.kind, said.is_on_top = said.kind.replace("note", "words"), is_on_top
        is_on_top &= said.kind in ("words", "format", "name", "puzzle") and not said.in_row
        lines.append(said)
    kinds = {"players" if said.colour or said.is_match else said.kind for said in lines}
    is_game = kinds & {"players", "board"}
    if not is_game and ("puzzle" in kinds or ANSWERS_FORMAT in text):
        return [Field(document, Origin(file)) for document in typed_answers(lines)]
    return [Field(typed_game(lines, origin := Origin(file)), origin)]


def _is_one_name(above: Statement, said: Statement) -> bool:
    """Whether these are a first name and a surname, under two different headings."""
    is_typed = above.kind == said.kind == "name" and not (above.in_row or said.in_row)
    return is_typed and folded(above.line.value)[:3] != folded(said.line.value)[:3]


def _check_unknown_heading(line: Field, word: str) -> None:
    if word in ("tray", "réserve", "goal", "kind"):
        raise line.fault(phrase("this is part of a puzzle, and puzzles are written in JSON"))
    if close := suggestion(word, _SUGGESTED, strictly=True):
        message = phrase('unknown heading "{word}"; did you mean "{it}"?', word=word, it=close)
        raise line.fault(message)


def _lines(text: str, file: str) -> Iterator[Field]:
    numbered = enumerate(text.replace("\ufeff", "").rstrip("\x1a").split("\n"), 1)
    return (Field(line, Origin(file, number)) for number, line in numbered if line.strip())


def _statements(text: str, file: str) -> Iterator[Statement]:
    lines, delimiter, header = _lines(text, file), None, None
    is_under_puzzle = False
    for line in lines:
        if stated := _STATED_DELIMITER.fullmatch(line.value):
            delimiter = stated[1]
        elif found := sheets.Header.of(line, delimiter):
            header = found
            yield Statement(line, "header")
        elif header:
            yield from header.statements(line, lines)
        else:
            typed = sheets.unquoted(line, lines)
            answer = grammar.ANSWER.match(typed)  # elsewhere, `answer:` is a puzzle's heading
            start = answer.end() if answer and is_under_puzzle else 0
            for said in grammar.statements(line, typed[start:], lines):
                is_under_puzzle = said.kind == "puzzle" and not answer
                yield said


def parse_answer(text: str) -> Answer:
    """Typed tiles, such as `2,-1 RRWWBB; C4 bbr`. Their faces and labels are yet to be judged."""
    tiles, end = grammar.tiles_in(text := tidy(text))
    try:
        if rest := text[end:].strip(" ,;.!?"):
            raise parts.not_a_tile(Field(rest, Origin(None)))
        return replace(offered(Field(tiles, Origin(None))), places=())
    except BadFile as error:
        raise BadRequest(error.message) from None


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Typed tiles where there are no labels, as in a game."""
    answer = parse_answer(text)
    for label, face in answer.labelled:
        raise BadRequest(parts.not_a_tile(Field(f"{label} {face}", Origin(None))).message)
    return answer.tiles
