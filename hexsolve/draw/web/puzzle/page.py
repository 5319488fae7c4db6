"""What is written into the puzzle page. `web/src/puzzle/state/data.ts` describes each field."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from hexsolve.draw.picture.scene import Group
from hexsolve.draw.picture.sketches import cells_of, sketched
from hexsolve.draw.picture.typeset import plain
from hexsolve.draw.style import Style
from hexsolve.draw.web.assembly import cell_data, hexagon_data, offline_page, tile_data, tiles_data
from hexsolve.draw.web.pieces import Drawings
from hexsolve.draw.web.puzzle.keys import holes, puzzle_key, version_key
from hexsolve.game.answers import pack_key
from hexsolve.game.grid import grid_holding
from hexsolve.game.hexes import ORIGIN
from hexsolve.game.lessons import Frame, Lesson
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.tiles import Json, Tile
from hexsolve.game.wording import grade_name
from hexsolve.puzzles.kind import Ruling, kind_of, view_of
from hexsolve.support.phrases import spoken

Mode = Literal["practice", "unaided", "test"]
"""A page with hints, one with verdicts alone, or one that says nothing of the answers."""

JUDGED_KINDS = ("complete", "fill", "block", "duel", "best")
"""The kinds that have a judge in `web/src/puzzle/state/judges.ts`."""
SCREEN_TAG = 0.33
"""The radius of the disc that bears a letter: larger than in print, to be read on a phone."""


class Prepared(NamedTuple):
    """A puzzle with all that its page needs from a solver. Its solution only widens its grid."""

    number: int
    puzzle: Puzzle
    rulings: Mapping[Tile, Ruling] | None = None
    unique: bool = False
    """Whether the puzzle is known to be a dead end with any tile but those of `lessons`."""
    lessons: Sequence[Lesson] = ()


def puzzle_page(
    pack: Pack, prepared: Sequence[Prepared], title: str, mode: Mode, style: Style
) -> str:
    """Return the HTML for some `prepared` puzzles of `pack`."""
    drawings: Drawings = {}
    puzzles = [_puzzle_data(each, style, drawings) for each in prepared]
    kinds = dict.fromkeys(kind_of(each.puzzle) for each in prepared)
    rules = dict.fromkeys(rule for kind in kinds for rule in kind.rules())
    data = {
        "title": _text(title, style),
        "mode": mode,
        "key": pack_key(pack.puzzles),
        "version": version_key(puzzle["key"] for puzzle in puzzles),
        "puzzles": puzzles,
        "retired": [_identity(puzzle) for puzzle in pack.retired if len(puzzles) > 1],
        "rules": [[_text(words, style) for words in rule] for rule in rules],
    }
    return offline_page("puzzle", _text(title, style), data, style, drawings=drawings)


def _text(words: str | None, style: Style) -> str:
    return plain(spoken(words or "", style.lang, drawn=True))


def _identity(puzzle: Puzzle) -> Json:
    size = 1 if view_of(puzzle).game else puzzle.tray.total
    return {"id": puzzle.id, "key": puzzle_key(puzzle), "size": size}


def _puzzle_data(prepared: Prepared, style: Style, drawings: Drawings) -> Json:
    number, puzzle, rulings, unique, lessons = prepared
    kind = kind_of(puzzle)
    idea = kind.ideas().get(puzzle.idea or "") if lessons else None
    data = {
        **_identity(puzzle),
        "kind": puzzle.kind,
        "number": number,
        "name": _text(puzzle.title, style) or _text(kind.title(), style),
        "grade": _text(puzzle.difficulty and grade_name(puzzle.difficulty), style),
        "caption": plain(puzzle.id) if style.ids else "",
        "task": _text(kind.task(puzzle), style),
        "note": _text(puzzle.note, style),
        "idea": _text(idea.name if idea else None, style),
        "unique": unique,
        **_table_data(puzzle),
        **_lesson_data(puzzle, lessons, style, drawings),
    }
    if rulings is not None:
        data["rulings"] = {
            " ".join(tile_data(move)): {
                "tone": ruling.tone,
                "text": _text(ruling.text, style),
                "reply": ruling.reply and tile_data(ruling.reply),
            }
            for move, ruling in rulings.items()
        }
    return data


def _table_data(puzzle: Puzzle) -> Json:
    board, view = puzzle.board, view_of(puzzle)
    data: Json = {"board": tiles_data(board.tiles), "tray": puzzle.tray.to_json()}
    if game := view.game:
        cells = list(board.frontier) or [ORIGIN]
        data["game"] = {
            "players": game.players,
            "hands": [game.hand(colour)._asdict() for colour in game.players],
            "turn": game.seat(game.to_move or game.players[0]),
            "scoring": game.scoring,
        }
    elif view.outline is not None:
        cells = list(view.outline)
        data["holes"] = [cell_data(cell) for cell in holes([*board, *cells])]
        data["marks"] = [hexagon_data(mark) for mark in view.marks]
    else:
        needed = [tile.at for tile in puzzle.solution or ()]
        cells = grid_holding(board, puzzle.tray.total, needed)
    if view.goal:
        data["goal"] = view.goal.parts
    if view.threats:
        data["threat"] = hexagon_data(view.threats[0])
    return data | {"cells": [cell_data(cell) for cell in sorted(cells) if cell not in board]}


def _lesson_data(
    puzzle: Puzzle, lessons: Sequence[Lesson], style: Style, drawings: Drawings
) -> Json:
    """Return the hints. The signs that they use are added to `drawings`."""

    def sign(group: Group) -> list[object]:
        drawings[str(group.name)] = group.items
        return [group.name, *(round(number, 3) for number in (*group.at, group.scale))]

    def frame_data(frame: Frame) -> Json:
        under, over = sketched(frame, {*puzzle.board, *dict(frame.laid)}, style.inks, SCREEN_TAG)
        return {
            "number": frame.number,
            "text": _text(frame.words, style),
            "laid": len(frame.laid),
            "supposed": [tile.face for tile in frame.supposed],
            "cells": [cell_data(cell) for cell in cells_of(frame._replace(laid=()))],
            "under": [sign(group) for group in under],
            "over": [sign(group) for group in over],
        }

    steps: list[Json] = []
    taught = []
    for lesson in lessons:
        span = {"first": len(steps), "last": len(steps) + len(lesson.reasons) - 1}
        taught.append({"tile": tile_data(lesson.tile), "look": frame_data(lesson.look), **span})
        steps += map(frame_data, lesson.reasons)
    return {"lessons": taught, "steps": steps}
