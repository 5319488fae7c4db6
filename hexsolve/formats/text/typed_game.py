"""What the statements of a typed game add up to. Whatever they say twice has to agree."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, Origin, read_all
from hexsolve.formats.json.games import read_game, read_players
from hexsolve.formats.text import grammar
from hexsolve.formats.text.grammar import Statement
from hexsolve.formats.text.spelling import colours_in, folded
from hexsolve.formats.text.typed import headings, moves_of
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour, Json
from hexsolve.game.wording import player_name
from hexsolve.support.errors import BadFile, HexsolveError
from hexsolve.support.limits import MAX_FAULTS
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

_OF_A_GAME = ("format", "title", "players", "box", "scoring", "to_move", "hands_assumed")
_HANDS = ("red hand", "white hand", "blue hand")
_PLAYER = re.compile(r"\b(?!(?:v|vs|versus|and|against|contre|et)\b)\w+")
_BRACKETS = re.compile(r"\([^()]*\)")
_FILLER = re.compile(r"\b(?:x(?![a-z])|(?:and|et|tiles?|tuiles?)\b)")
_OF_A_TURN = re.compile(r"\b(?:mov|play|turn|start|first|next|trait|tour\b|jou|commenc)")
_OF_SCORING = re.compile(r"\b(?:scoring|d[eé]compte)\b.*\bpoints\b|\bpoints scoring\b")


def typed_game(statements: Sequence[Statement], origin: Origin) -> Json:
    lists = _lists(statements)
    read_all(statements, _check_line)
    seating = _seating(statements, lists.get("moves", []), origin)
    results = [said for said in statements if said.text and _is_result(said)]
    others = [replace(said, text="") if _is_result(said) else said for said in statements]
    document = headings(others, _OF_A_GAME + _HANDS)
    if results:
        document["result"] = results[0].gives("\n".join(said.text for said in results))
    document |= {key: moves_of(moves) for key, moves in lists.items()}
    root = Field(document, origin)
    seats = read_players(root.at(value=seating))[0]
    document["players"] = players = [dict[str, object](colour=colour) for colour in seats]
    for said in statements:
        if said.kind == "box":
            document["box"] = said.gives(_counts(said))
        elif said.kind in _HANDS:
            if said.colour not in seats:
                raise said.line.fault(phrase("this hand is that of none of the players"))
            players[seats.index(said.colour)]["hand"] = said.gives(_counts(said))
            del document[said.kind]
    moves = [said for said in lists.get("moves", []) if said.tiles]
    turns = [said for said in statements if said.kind == "words" and said.match(grammar.TURN)]
    for said in turns[:MAX_FAULTS]:
        _settle_turn(said, moves, document)
    if "format" not in document:  # what hexsolve writes has that line, and means what it says
        _check_remarks(root, seats)
    _check_movers(moves, document)
    return document


def _lists(statements: Sequence[Statement]) -> dict[str, list[Statement]]:
    """The lines of the board and of the moves, whose numbers must follow on."""
    lists: dict[str, list[Statement]] = {}
    current, last, due, has_begun = "moves", 0, 1, set()
    for said in statements:
        kind = "players" if said.is_match else said.kind
        is_again = kind in has_begun or (current == "moves" and said.number == 1 < last)
        if is_again and any(lists.values()):
            raise said.line.fault(phrase("a second game starts here; give each a file of its own"))
        has_begun |= {kind} & {"format", "title", "players"}
        if kind in ("board", "moves"):
            current, last, due = kind, 0, 0 if any(lists.values()) or kind == "board" else 1
            lists.setdefault(current, [])
        elif said.moves:
            if said.number is not None:
                _check_number(said, last, due, current == "board" and bool(lists[current]))
            last, due = (said.number, said.number + 1) if said.number else (last, due and due + 1)
            lists.setdefault(current, []).append(said)
    return lists


def _check_number(said: Statement, last: int, due: int, is_in_board: bool) -> None:
    number = said.number or 0
    if is_in_board and not last:
        raise said.line.fault(phrase('numbered moves after a board need the line "moves:"'))
    if number < last:
        message = phrase("move {n} comes after move {last}; put them in order", n=number, last=last)
        raise said.line.fault(message)
    if number > due > 0:
        raise said.line.fault(phrase("move {n} is missing; add it, or renumber the moves", n=due))


def _is_result(said: Statement) -> bool:
    """Whether a line is a result. On top, `Winner: red` is, but `Red wins again` is a title."""
    is_free = said.kind in ("words", "move") and not said.match(grammar.TURN)
    is_labelled = said.match(grammar.LABELLED)
    is_said = is_free and said.match(grammar.RESULT) and (is_labelled or not said.is_on_top)
    return said.kind == "result" or bool(is_said)


def _check_line(said: Statement) -> None:
    """Refuse free words that are none of those in the grammar, and a move with more after it."""
    if said.kind in ("name", "puzzle", "pupil", "pack", "saved", "hints"):  # a remark, in a game
        said.note = said.text if said.in_row else said.line.value.strip()
    if said.kind not in ("words", "move"):
        return
    if said.match(grammar.COUNT):
        message = phrase('write a hand or a box as "red hand: RWB 12" or "box: RWB 24, RBW 24"')
        raise said.line.fault(message)
    known = (grammar.MATCH, grammar.TURN, grammar.RESULT, grammar.LABELLED)
    is_known = not said.text or (not said.moves and (said.is_on_top or any(map(said.match, known))))
    if len(said.moves) > 1 or not is_known or said.match(grammar.MOVE_LIKE):
        message = phrase(
            "{text} is not a move; write one a line, as a cell and a face such as 2,-1 RRWWBB. "
            'Start a comment with #, and a title with "title:"',
            text=quoted(said.line.value.strip()),
        )
        raise said.line.fault(message)
    turn = said.match(grammar.TURN)
    if _is_result(said) or (turn and turn[0] == turn.string.rstrip(".!")):
        said.is_on_top = False


def _seating(statements: Sequence[Statement], moves: Sequence[Statement], origin: Origin) -> object:
    """The players are those of their heading, else of `red vs blue`, else the movers."""
    if not any(said.kind == "players" for said in statements):
        for said in statements:
            said.kind = "players" if said.is_match else said.kind
    for said in (said for said in statements if said.kind == "players"):
        named = folded(grammar.uncommented(said.text)[0])
        in_brackets = colours_in(" ".join(_BRACKETS.findall(named)))  # Anna (red), Ben (blue)
        return said.gives(in_brackets or _PLAYER.findall(_BRACKETS.sub(" ", named)))
    if len(movers := [*dict.fromkeys(said.colour for said in moves if said.colour)]) > 1:
        return movers
    lines = (said.line for said in statements if len(colours_in(said.text)) > 1)
    raise next(lines, Field(None, origin)).fault(grammar.needs())


def _counts(said: Statement) -> Json:
    """`RWB 12, RBW 11, solid 1`, or with each number before its word."""
    tokens = re.findall(r"[^\W\d]+|[-+]?[0-9.]+", _FILLER.sub(" ", folded(said.text)))
    numbers, names = sorted([tokens[::2], tokens[1::2]], key=lambda half: "".join(half).isalpha())
    if len(numbers) != len(set(names)) or not all(map(str.isalpha, names)):
        example = phrase("counts such as RWB 12, RBW 11, each once")
        raise said.line.at(value=said.text).unexpected(example)
    return dict(zip(names, numbers, strict=True))


def _played(document: Json) -> Game | None:
    """The game, if the document is a legal one. Its faults are reported when it is read."""
    with suppress(BadFile):
        return read_game(Field(document, Origin(None)))
    return None


def _settle_turn(said: Statement, moves: Sequence[Statement], document: Json) -> None:
    """Follow `Blue to move`. Above a record, the rules often tell whether it means the start."""
    turn, game = said.match(grammar.TURN), _played(document)
    assert turn
    colour = colours_in(turn[0])[0]
    is_above = not moves or (said.line.origin.line or 0) < (moves[0].line.origin.line or 0)
    moments = (game.start, game) if game else ()
    is_due = [colour in (at.to_move, at.players[at.turn]) for at in moments] or [False, False]
    fits_start = is_above and is_due[0]
    fits_end = moves and is_due[1] and not (is_above and turn["start"])
    if is_above and "to_move" not in document:
        if fits_start or not fits_end:
            document["to_move"] = said.gives(colour)
        elif _played(document | {"to_move": colour}):
            message = phrase(
                "it is unclear whether this is before the moves or after them; write "
                '"to move: {colour}" for before, or start the line with "title:" or #',
                colour=colour,
            )
            raise said.line.fault(message)
    elif game and not (fits_start or fits_end):
        raise _wrong_turn(said, game.start if is_above else game)


def _check_movers(moves: Sequence[Statement], document: Json) -> None:
    """As far as the record is legal, each colour that is named must be the one to move."""
    is_named = any(said.colour for said in moves)
    game = is_named and (_played(document) or _played(document | {"moves": []}))
    position = game.start if game else None
    for said in moves:
        if position and position.to_move and said.colour not in (None, position.to_move):
            raise _wrong_turn(said, position)
        try:
            position = position and position.play(parts.tile(said.line.at(value=said.moves[0])))
        except HexsolveError:
            return


def _wrong_turn(said: Statement, game: Game) -> BadFile:
    message = phrase(
        "by the rest of the file, the move here is {player}'s; check the order of the players and "
        'that no move is missing, or say who starts with "to move:"',
        player=player_name(game.to_move or game.players[game.turn]),
    )
    return said.line.fault(message)


def _check_remarks(root: Field, seats: Sequence[Colour]) -> None:
    """Refuse a title or a comment that may be meant as the scoring, the turn or the moves."""
    document, title = root.value, root.find("title")
    board, moves = document.get("board", ()), document.get("moves")
    for text in (title.value if title else "", *document.get("comment", "").split("\n")):
        others = sorted({*colours_in(text)} - {seats[len(board) % len(seats)]})
        if "scoring" not in document and _OF_SCORING.search(folded(text)):
            line = "scoring: points"
        elif not (board or moves) and grammar.is_whole_move(text):
            line = text
        elif board and not moves and "to_move" not in document and _OF_A_TURN.search(folded(text)):
            line = f"to move: {others[0]}" if others else ""
        else:
            line = ""
        if line:
            message = phrase(
                "{text} is only a title or a comment; settle it by a line such as {line}",
                text=quoted(text),
                line=quoted(line),
            )
            raise root.fault(message)
