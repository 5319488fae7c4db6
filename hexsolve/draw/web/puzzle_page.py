"""The puzzle page."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple

from hexsolve.draw.picture.panels import LEAST_GRID, UNSOLVED_GRID, question
from hexsolve.draw.picture.scene import Box, Group, Item
from hexsolve.draw.picture.sketches import cells_of, sketched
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
from hexsolve.game.answers import ANSWERS_FORMAT
from hexsolve.game.hexes import around
from hexsolve.game.lessons import Frame, Lesson
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Json, Tile
from hexsolve.puzzles.kind import Ruling, kind_of, view_of
from hexsolve.support.phrases import spoken

ILLUSTRATION = Box(0, 0, 300, 110)
SCREEN_TAG = 0.33
"""Larger than in print, for a letter to be read on a phone."""
SCRIPTS = ("tray", "puzzle/progress", "puzzle/hints", "puzzle/pupil")
Drawings = dict[str, Sequence[Item]]


class Prepared(NamedTuple):
    """A puzzle with all that its page needs from a solver."""

    number: int
    puzzle: Puzzle
    rulings: Mapping[Tile, Ruling] | None
    unique: bool = False
    """Whether an unsolved puzzle is known to be a dead end with any tile but those of `hints`."""
    hints: Sequence[Lesson] = ()


def puzzle_page(prepared: Sequence[Prepared], title: str, style: Style) -> str:
    rules = "\n".join(_rules([each.puzzle for each in prepared], style))
    drawings: Drawings = {}
    puzzles = [_puzzle_data(each, style, drawings) for each in prepared]
    key = storage_key(["pupil", *(puzzle["key"] for puzzle in puzzles)])
    data = {"format": ANSWERS_FORMAT, "pupilKey": key, "puzzles": puzzles}
    return assemble("puzzle", SCRIPTS, title, data, style, drawings=drawings, rules=rules)


def _rules(puzzles: Sequence[Puzzle], style: Style) -> Iterator[str]:
    def paragraph(heading: str, text: str) -> str:
        return f"<h3>{escape(heading)}</h3><p>{escape(text)}</p>"

    for key, picture in ILLUSTRATIONS.items():
        yield paragraph(style.say(f"rules.{key}"), style.say(f"rules.{key}.text"))
        view = f"0 0 {ILLUSTRATION.width} {ILLUSTRATION.height}"
        drawing = items_svg(picture(ILLUSTRATION, 11, style))
        yield f'<svg viewBox="{view}" font-family="{FONTS}" aria-hidden="true">{drawing}</svg>'
    yield from (paragraph(*topic) for topic in topics(puzzles, style))


def _puzzle_data(prepared: Prepared, style: Style, drawings: Drawings) -> Json:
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
    # Progress is stored under `given`, so whatever is added to that loses what pupils have done.
    data = given | {
        "key": storage_key(given),
        "number": number,
        "name": plain(puzzle.title or "") or kind.title(style.say),
        "grade": style.say(f"grade.{puzzle.difficulty}") if puzzle.difficulty else "",
        "task": kind.task(puzzle, style.say),
        "note": plain(puzzle.note or ""),
        "caption": plain(puzzle.id) * style.ids,
        "unique": unique,
        **_hint_data(puzzle, hints, style, drawings),
    }
    if view.game:
        data["game"] = given["game"] | {"scoring": view.game.scoring}
    elif view.outline is None:
        data["rings"] = _rings(puzzle)
    if view.threats:
        data["threat"] = hexagon_data(view.threats[0])
    if rulings is not None:
        data["verdicts"] = {
            " ".join(tile_data(move)): said._asdict()
            | {"reply": said.reply and tile_data(said.reply)}
            for move, said in rulings.items()
        }
    return data


def _rings(puzzle: Puzzle) -> int:
    """How many rings of cells lie around the given tiles: as many as the solution needs."""
    if puzzle.solution is None:
        return min(puzzle.tray.total, UNSOLVED_GRID)
    cells, needed = set(puzzle.board), {tile.at for tile in puzzle.solution}
    for rings in range(1, puzzle.tray.total):
        cells.update(around(cells))
        if rings >= LEAST_GRID and needed <= cells:
            return rings
    return puzzle.tray.total


def _hint_data(puzzle: Puzzle, hints: Sequence[Lesson], style: Style, drawings: Drawings) -> Json:
    """The signs that the frames use are added to `drawings`."""

    def sign(group: Group) -> list[object]:
        drawings[str(group.name)] = group.items
        return [group.name, *(round(number, 3) for number in (*group.at, group.scale))]

    def frame_data(frame: Frame) -> Json:
        under, over = sketched(frame, {*puzzle.board, *dict(frame.laid)}, style.inks, SCREEN_TAG)
        return {
            "number": frame.number,
            "text": spoken(frame.words, style.lang, drawn=True),
            "laid": len(frame.laid),
            "supposed": [tile.face for tile in frame.supposed],
            "cells": [cell_data(cell) for cell in cells_of(frame._replace(laid=()))],
            "under": [sign(group) for group in under],
            "over": [sign(group) for group in over],
        }

    steps: list[Json] = []
    lessons = []
    for look, reasons, _, tile in hints:
        span = {"first": len(steps), "last": len(steps) + len(reasons) - 1}
        lessons.append({"tile": tile_data(tile), "look": frame_data(look), **span})
        steps += map(frame_data, reasons)
    return {"hints": lessons, "steps": steps}
