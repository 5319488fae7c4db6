"""Reading the text notation and spreadsheets, whose lines are those of `grammar`.

The lines are put into the document that a JSON file would hold, along with the number of each, and
that goes through the same checks as any other.
"""

import re
from collections.abc import Iterator

from hexsolve.formats.codes import find_codes
from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, Origin
from hexsolve.formats.packs.answers import offered
from hexsolve.formats.text import grammar, sheets
from hexsolve.formats.text.grammar import Statement
from hexsolve.formats.text.spelling import tidy
from hexsolve.formats.text.typed import neither, typed_answers
from hexsolve.formats.text.typed_game import TypedGame
from hexsolve.game.answers import Answer
from hexsolve.game.tiles import Tile
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.phrases import phrase

_STATED_DELIMITER = re.compile(r'"?sep=([^"])"?[,;\t ]*', re.IGNORECASE)
_MOST_WORDS = 10_000
"""Lines of free words, after which a file is taken to be something else."""


def read_codes(text: str, file: str) -> list[Field | BadFile]:
    """The document of each hand-in code in a chat or a form, or its fault if it is mistyped."""
    found: list[Field | BadFile] = []
    for offset, answers in [] if text.startswith("format: ") else find_codes(text):
        line = Field(answers and answers.to_json(), Origin(file, text.count("\n", 0, offset) + 1))
        mistyped = phrase("this hand-in code is mistyped or cut short; ask for it again")
        found.append(line.fault(mistyped) if answers is None else line)
    for line in _lines(text, file) if found else ():
        if grammar.is_whole_move(line.value) and re.search(r"\d[\s\])]+[^\W\d]", line.value):
            raise line.fault(
                phrase("a typed tile is among hand-in codes; give each their own file")
            )
    return found


def read_notation(text: str, file: str) -> list[Field]:
    """The document of the game, or one for each pupil's answers."""
    said, words = [], 0
    for statement in _statements(text, file):
        said.append(statement)
        if (words := words + bool(statement.kind == "words" and statement.text)) > _MOST_WORDS:
            raise BadFile(neither(), file)
    is_game = any(
        each.kind in ("players", "board") or each.colour or grammar.MATCH.fullmatch(each.text)
        for each in said
        if each.kind not in ("title", "name", "puzzle")
    )
    if not is_game and any(
        each.kind == "puzzle" or (each.kind == "format" and "answers" in each.text.lower())
        for each in said
    ):
        return typed_answers(said, file)
    return [TypedGame(file).read(said)]


def _lines(text: str, file: str) -> Iterator[Field]:
    numbered = enumerate(text.replace("\ufeff", "").rstrip("\x1a").split("\n"), 1)
    return (Field(line, Origin(file, number)) for number, line in numbered if line.strip())


def _statements(text: str, file: str) -> Iterator[Statement]:
    lines, delimiter, header = _lines(text, file), None, None
    for line in lines:
        if stated := _STATED_DELIMITER.fullmatch(line.value):
            delimiter = stated[1]
        elif found := sheets.Header.of(line, delimiter):
            header = found
        elif header:
            yield from header.statements(line, lines)
        else:
            yield from grammar.statements(line, sheets.unquoted(line, lines), lines)


def parse_answer(text: str) -> Answer:
    """Typed tiles, such as `2,-1 RRWWBB; C4 bbr`. Their faces and labels are yet to be judged."""
    tiles, end = grammar.tiles_in(text := tidy(text))
    try:
        if rest := text[end:].strip(" ,;.!?"):
            raise parts.not_a_tile(Field(rest, Origin(None)))
        return offered(Field(tiles, Origin(None, lines={})))
    except BadFile as error:
        raise BadRequest(error.message) from None


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Typed tiles where there are no labels, as in a game."""
    answer = parse_answer(text)
    for label, face in answer.labelled:
        raise BadRequest(parts.not_a_tile(Field(f"{label} {face}", Origin(None))).message)
    return answer.tiles
