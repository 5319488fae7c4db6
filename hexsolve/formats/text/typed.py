"""What the statements of a typed file add up to: the parts that all files have, and answers."""

import re
from collections.abc import Collection, Sequence

from hexsolve.formats.json.fields import OnLine, is_annotation
from hexsolve.formats.text.grammar import HEADINGS, MOVE_LIKE, Statement, tiles_in
from hexsolve.formats.text.spelling import cell_named, folded
from hexsolve.game.puzzles import Index
from hexsolve.game.tiles import Json
from hexsolve.support.phrases import phrase

_OF_ANSWERS = ("format", "title", "name", "pupil", "pack", "saved")
_PART_OF_A_TILE = re.compile(r"^\W*[a-z]{0,2}\d")


def headings(statements: Sequence[Statement], kinds: Collection[str]) -> Json:
    """The headings of these `kinds`; and the free words and notes, as a title and a comment."""
    found: dict[str, Statement] = {}
    for said in statements:
        if said.kind in kinds and (first := found.setdefault(said.kind, said)) is not said:
            name, line = HEADINGS.get(said.kind, [said.kind])[0], first.line.where
            raise said.line.fault(phrase('"{name}" is repeated: see {line}', name=name, line=line))
    for said in statements:
        is_remark = ":" in said.text and is_annotation(said.text.partition(":")[0])
        if said.kind == "words" and said.text and said.is_on_top and not is_remark:
            found.setdefault("title", said)
    free = [said for said in statements if not said.tiles]
    words = [s.text for s in free if s.kind in ("words", "move") and s is not found.get("title")]
    comment = "\n".join(filter(None, [*words, *(said.note for said in free)]))
    document = {kind: said.gives(said.text) for kind, said in found.items()}
    return document | ({"comment": comment} if comment else {})


def moves_of(statements: Sequence[Statement], full: Statement | None = None) -> list[OnLine]:
    """One list of moves or tiles. Beside a `full` row of three numbers, one of two is in doubt."""
    full, due = full or next((said for said in statements if said.bare), None), 0
    moves: list[OnLine] = []
    for said in statements:
        due = due + 1 if said.number is None else said.number
        cell = said.tiles and said.number is None and cell_named(said.tiles[0]["at"])
        if full and cell and cell[0] == due:
            message = phrase(
                "this row has two numbers where {line} has three, so it is unclear whether its "
                "move number or a coordinate is missing",
                line=full.line.where,
            )
            raise said.line.fault(message)
        if said.tiles and said.note:
            said.tiles[-1]["comment"] = said.note
        moves += map(said.gives, said.moves)
    return moves


def typed_answers(statements: Sequence[Statement]) -> list[Json]:
    """One document for each pupil. A `format` line begins another file that was pasted in."""
    files: list[list[Statement]] = [[]]
    for said in statements:
        if said.kind == "format" and any(each.kind in ("puzzle", "format") for each in files[-1]):
            files.append([])
        files[-1].append(said)
    return [_hand_in(own) for file in files for own in _by_pupil(file)]


def _by_pupil(statements: list[Statement]) -> list[list[Statement]]:
    """Each pupil's statements, which may lie in several places. What is on top is the first's."""
    names = {folded(said.text): said for said in reversed(statements) if said.kind == "name"}
    pupils: dict[str, list[Statement]] = {}
    own: list[Statement] = []
    for said in statements:
        if said.kind == "name":
            own = pupils.setdefault(folded(said.text), [] if pupils else own)
        elif len(names) > 1 and not pupils and said.kind == "puzzle":
            raise said.line.fault(phrase("with several pupils, put each name above its answers"))
        if said.kind != "name" or said is names[folded(said.text)]:
            own.append(said)
        elif len(names) > 1:
            own.append(Statement(said.line, "same name"))
    return list(pupils.values()) or [own]


def _check_same_puzzle(answer: Sequence[Statement], said: Statement) -> None:
    """Tiles after `Exercise 2`, or a `2:` below `Puzzle 1: C4 RRW`, may be another puzzle's."""
    heading, last = answer[0], answer[-1]
    if said.in_row or not said.tiles or last is heading:
        return
    if last.kind == "words" and not last.moves and re.search(r"\d", last.text):
        doubtful = last
    elif said.number and answer[1].line is heading.line and answer[1].number is None:
        doubtful = said
    else:
        return
    message = phrase(
        'it is unclear whether another puzzle starts here; write a heading such as "puzzle 2", '
        "or take the number out"
    )
    raise doubtful.line.fault(message)


def _hand_in(statements: Sequence[Statement]) -> Json:
    """The rows of one puzzle may lie apart, whereas a repeated heading is a second answer."""
    answers: dict[object, list[Statement]] = {}
    current = None
    for said in statements:
        if said.kind == "result":
            said.kind, said.text, said.note = "words", "", said.line.value.strip()
        is_slip = said.match(MOVE_LIKE) or (current and said.match(_PART_OF_A_TILE))
        if said.kind in ("move", "words") and (is_slip or (said.tiles and said.text)):
            slips = tiles_in(said.text)[0] if not said.tiles else []
            said.moves = [*said.tiles, *(slips or [{"at": said.text, "face": ""}])]
        if said.kind == "puzzle":
            key = Index.loosely(said.text) if said.in_row else id(said)
            current = answers.setdefault(key, [said])
        elif said.kind == "same name":
            current = None
        elif current and said.kind in ("move", "words", "hints"):
            said.is_on_top = False
            _check_same_puzzle(current, said)
            current.append(said)
        elif said.tiles or said.kind not in (*_OF_ANSWERS, "move", "words"):
            message = phrase('this belongs to no puzzle; put a line such as "puzzle: 1" above it')
            raise said.line.fault(message)
    given, full = [], next((said for said in statements if said.bare), None)
    for first, *others in answers.values():
        tiles = moves_of([said for said in others if said.tiles], full)
        hints = next((said.gives(said.text) for said in others if said.kind == "hints"), None)
        # A row without a tile, or words such as `no idea`, leave the puzzle unanswered.
        if tiles or hints or not (first.in_row or any(said.text or said.moves for said in others)):
            given.append(first.gives({"id": first.text, "tiles": tiles, "hints": hints}))
    return headings(statements, _OF_ANSWERS) | {"answers": given}
