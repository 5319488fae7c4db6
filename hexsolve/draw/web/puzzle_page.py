"""The puzzle page."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple

from hexsolve.draw.picture.panels import question
from hexsolve.draw.picture.scene import Box
from hexsolve.draw.picture.svg import FONTS, items_svg
from hexsolve.draw.picture.table import holes
from hexsolve.draw.picture.typeset import plain
from hexsolve.draw.print.rules_page import ILLUSTRATIONS, topics
from hexsolve.draw.style import Style
from hexsolve.draw.web.assembly import (
    assemble,
    cell_data,
    hexagon_data,
    record_data,
    storage_key,
    tile_data,
    tiles_data,
)
from hexsolve.game.puzzles import ANSWERS_FORMAT, Puzzle
from hexsolve.game.tiles import Json, Tile
from hexsolve.puzzles.kind import Ruling, Stage, kind_of, view_of

ILLUSTRATION = Box(0, 0, 280, 110)


class Prepared(NamedTuple):
    """A puzzle with all that its page needs from a solver. `unique` is None without hints."""

    number: int
    puzzle: Puzzle
    rulings: Mapping[Tile, Ruling] | None
    unique: bool | None = None
    hints: Sequence[tuple[Tile, Sequence[Stage]]] = ()


def puzzle_page(prepared: Sequence[Prepared], title: str, style: Style) -> str:
    rules = "\n".join(_rules({each.puzzle.kind for each in prepared}, style))
    data = {"format": ANSWERS_FORMAT, "puzzles": [_puzzle_data(each, style) for each in prepared]}
    return assemble("puzzle", ["tray"], title, data, style, rules=rules)


def _rules(kinds: set[str], style: Style) -> Iterator[str]:
    def paragraph(heading: str, text: str) -> str:
        return f"<h3>{escape(heading)}</h3><p>{escape(text)}</p>"

    for key, picture in ILLUSTRATIONS.items():
        yield paragraph(style.say(f"rules.{key}"), style.say(f"rules.{key}.text"))
        view = f"0 0 {ILLUSTRATION.width} {ILLUSTRATION.height}"
        drawing = items_svg(picture(ILLUSTRATION, 11, style))
        yield f'<svg viewBox="{view}" font-family="{FONTS}" aria-hidden="true">{drawing}</svg>'
    yield from (paragraph(*topic) for topic in topics(kinds, style))


def _puzzle_data(prepared: Prepared, style: Style) -> Json:
    number, puzzle, rulings, unique, hints = prepared
    kind, view = kind_of(puzzle), view_of(puzzle)
    given: Json = {"id": puzzle.id, "board": tiles_data(puzzle.board.tiles)}
    given["tray"] = puzzle.tray.to_json()
    if view.goal:
        given["goal"] = view.goal.to_json()
    if view.outline is not None:
        given["cells"] = [cell_data(cell) for cell in view.outline]
        given["holes"] = [cell_data(cell) for cell in holes(question(puzzle))]
        given["marks"] = [hexagon_data(mark) for mark in view.marks]
    if view.game:
        given["game"] = record_data(view.game.position())
    data = given | {
        "key": storage_key(given),
        "number": number,
        "name": plain(puzzle.title or "") or kind.title(style.say),
        "grade": style.say(f"grade.{puzzle.difficulty}") if puzzle.difficulty else "",
        "task": kind.task(puzzle, style.say),
        "note": plain(puzzle.note or ""),
        "hints": [_hint_data(tile, stages, style) for tile, stages in hints],
    }
    if view.threats:
        data["threat"] = hexagon_data(view.threats[0])
    if rulings is not None:
        data["verdicts"] = {
            " ".join(tile_data(move)): said._asdict()
            | {"reply": said.reply and tile_data(said.reply)}
            for move, said in rulings.items()
        }
    return data if unique is None else data | {"unique": unique}


def _hint_data(tile: Tile, stages: Sequence[Stage], style: Style) -> Json:
    reveal = {"text": style.say("hint.tile"), "cell": cell_data(tile.at), "tile": tile_data(tile)}
    return {"tile": tile_data(tile), "stages": [*map(_stage_data, stages), reveal]}


def _stage_data(stage: Stage) -> Json:
    data: Json = dict(stage, cell=cell_data(stage["cell"])) if "cell" in stage else dict(stage)
    if "cells" in stage:
        data["cells"] = [cell_data(cell) for cell in stage["cells"]]
    return data | ({"hexagon": hexagon_data(stage["hexagon"])} if "hexagon" in stage else {})
