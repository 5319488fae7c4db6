"""Packs, their puzzles, and answers to them. A puzzle that contradicts itself is refused here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from hexsolve.formats import parts
from hexsolve.formats.fields import Field, read_all, refuse
from hexsolve.formats.games import read_game
from hexsolve.formats.spelling import folded
from hexsolve.formats.text import quoted, suggestion
from hexsolve.game.board import Board
from hexsolve.game.hexes import cell_name
from hexsolve.game.puzzles import (
    ANSWERS_FORMAT,
    DIFFICULTIES,
    PACK_FORMAT,
    PUZZLE_KINDS,
    Answer,
    Answers,
    Block,
    Complete,
    Duel,
    Fill,
    Generator,
    Goal,
    Pack,
    Puzzle,
)
from hexsolve.game.rules import Game
from hexsolve.game.tiles import KINDS, Colour, Supply
from hexsolve.game.wording import listed
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_HEXAGONS, MAX_SEED, MAX_SPAN, MAX_TILES, MAX_TRAY

Readers = Mapping[str, Callable[[Field], object]]


def _generator(field: Field) -> Generator:
    readers: Readers = {
        "version": Field.text,
        "grader": lambda number: number.integer(0, MAX_SEED),
        "seed": lambda number: number.integer(-MAX_SEED, MAX_SEED),
    }
    return Generator(**field.record("a generator", readers))


_HEADER: Readers = {
    "format": lambda field: parts.format_reader(field, PACK_FORMAT),
    "title": Field.text,
    "generator": _generator,
}


def read_header(field: Field) -> Pack:
    """The first line of a `.jsonl` pack, as a pack with no puzzles."""
    found = field.record("the first line of a pack", _HEADER)
    return Pack((), found.get("title"), found.get("generator"))


def read_pack(field: Field) -> Pack:
    def puzzles(field: Field) -> list[Puzzle]:
        return read_all(field.items("puzzles"), PuzzleReader())

    found = field.record("a pack", {**_HEADER, "puzzles": puzzles}, ["puzzles"])
    return Pack(tuple(found["puzzles"]), found.get("title"), found.get("generator"))


class PuzzleReader:
    """Reads the puzzles of one pack in order, numbering those that have no id.

    One id for two different puzzles is ambiguous. The same puzzle twice is for the audit to report.
    """

    def __init__(self) -> None:
        self._count = 0
        self._seen: dict[str, int] = {}

    def __call__(self, field: Field) -> Puzzle:
        self._count += 1
        puzzle = _puzzle(field, str(self._count))
        fingerprint = hash(puzzle)
        if self._seen.setdefault(puzzle.id, fingerprint) != fingerprint:
            message = f"the id {quoted(puzzle.id)} is repeated; give each puzzle its own"
            raise field.at("id").fault(message)
        return puzzle


def _kind(field: Field) -> str:
    return field.choice("a kind of puzzle", PUZZLE_KINDS)


_EVERY_PUZZLE: Readers = {
    "format": _HEADER["format"],
    "id": Field.text,
    "kind": _kind,
    "difficulty": lambda field: field.choice("a difficulty", DIFFICULTIES),
    "title": Field.text,
    "note": Field.text,
    "solution": parts.tiles,
}


def _puzzle(field: Field, number: str) -> Puzzle:
    if not isinstance(field.value, Mapping):
        raise field.unexpected("a puzzle in braces")
    if (stated := field.find("kind")) is None:
        close = suggestion("kind", [str(key) for key in field.value if key != "id"], strictly=True)
        slip = f"unknown key {quoted(close)}: " if close and folded(close) != "kind" else ""
        raise field.fault(f'{slip}a puzzle needs "kind": {listed(PUZZLE_KINDS, "or")}')
    kind = _kind(stated)
    build, readers, required = _KINDS[kind]
    found = field.record(f"a {kind} puzzle", {**_EVERY_PUZZLE, **readers}, required)
    del found["kind"]
    found.pop("format", None)
    return build(field, found | {"id": found.get("id") or number})


def _tray(field: Field) -> Supply:
    tray = Supply(**parts.counts(field, "a tray", KINDS))
    if tray.total > MAX_TRAY:
        raise field.fault(f"{tray.total} tiles in a tray are more than the limit of {MAX_TRAY}")
    if not tray.total:
        raise field.fault("the tray is empty, so there is nothing to lay")
    return tray


def _goal_colour(field: Field) -> Colour | None:
    if isinstance(field.value, str) and folded(field.value) == "any":
        return None
    return parts.colour(field)


def _goal(field: Field) -> Goal:
    readers: Readers = {
        "colour": _goal_colour,
        "hexagons": lambda number: number.integer(0, MAX_HEXAGONS, "a count"),
    }
    return Goal(**field.record("a goal", readers, readers))


def _check_size(field: Field, puzzle: Complete | Fill) -> None:
    if (total := len(puzzle.board) + puzzle.tray.total) > MAX_TILES:
        raise field.fault(f"{total} tiles with the tray are more than the limit of {MAX_TILES}")


def _complete(field: Field, found: dict[str, Any]) -> Puzzle:
    puzzle = Complete(**found)
    if not puzzle.board:
        raise field.at("board").fault("a complete puzzle needs at least one tile on the table")
    _check_size(field, puzzle)
    return puzzle


def _fill(field: Field, found: dict[str, Any]) -> Puzzle:
    optional: dict[str, Any] = {"board": Board(), "marks": ()}
    puzzle = Fill(**optional | found)
    _check_size(field, puzzle)
    refuse(_fill_faults(field, puzzle))
    return puzzle


def _fill_faults(field: Field, puzzle: Fill) -> Iterator[BadFile]:
    yield from parts.repeats(field.at("cells"), puzzle.cells, "the cell {} is listed twice")
    for index, cell in enumerate(puzzle.cells):
        if cell in puzzle.board:
            message = f'{cell_name(cell)} holds a given tile; "cells" lists only the empty cells'
            yield field.at("cells", index).fault(message)
    if puzzle.tray.total != len(puzzle.cells):
        yield field.at("tray").fault(
            f"the tray needs one tile for each empty cell: {len(puzzle.cells)}, "
            f"not {puzzle.tray.total}"
        )
    outline = {*puzzle.cells, *puzzle.board}
    if any(max(axis) - min(axis) >= MAX_SPAN for axis in zip(*outline, strict=True)):
        message = f"the outline is more than the limit of {MAX_SPAN} cells across"
        yield field.at("cells").fault(message)
    for index, mark in enumerate(puzzle.marks):
        if outside := [cell_name(cell) for cell in mark.cells if cell not in outline]:
            message = f"the mark is off the outline, which lacks {listed(outside)}"
            yield field.at("marks", index).fault(message)


def _unfinished_game(field: Field) -> Game:
    game = read_game(field)
    if game.over:
        raise field.fault("the game is over, so there is no move to find")
    return game


def _block(field: Field, found: dict[str, Any]) -> Puzzle:
    puzzle = Block(**found)
    game, threat = puzzle.game, puzzle.threat
    if threat.colour == game.to_move or threat.colour not in game.players:
        cause = f"it is {game.to_move}'s move, and {threat.colour} is not a rival"
    elif not any(
        move.at in threat.cells and threat in game.board.completed_by(move)
        for move in game.legal_moves(threat.colour)
    ):
        cause = f"{threat.colour} cannot complete the hexagon at {threat} with one move"
    else:
        return puzzle
    raise field.at("threat").fault(f"this is not a threat: {cause}")


def _marks(field: Field) -> object:
    return field.each("marks", parts.hexagon, MAX_HEXAGONS)


_KINDS: dict[str, tuple[Callable[[Field, dict[str, Any]], Puzzle], Readers, list[str]]] = {
    "complete": (
        _complete,
        {"board": parts.whole_board, "tray": _tray, "goal": _goal},
        ["board", "tray", "goal"],
    ),
    "fill": (
        _fill,
        {"board": parts.board, "cells": parts.cells, "tray": _tray, "marks": _marks},
        ["cells", "tray"],
    ),
    "block": (_block, {"game": _unfinished_game, "threat": parts.hexagon}, ["game", "threat"]),
    "duel": (lambda _, found: Duel(**found), {"game": _unfinished_game}, ["game"]),
}
"""For each kind: what builds and checks it, the readers of its own keys, and those it needs."""


def _answer(field: Field) -> Answer:
    readers: Readers = {"id": Field.text, "tiles": parts.offered_tiles}
    return Answer(**field.record("an answer", readers, readers))


def read_answers(field: Field) -> Answers:
    readers: Readers = {
        "format": lambda name: parts.format_reader(name, ANSWERS_FORMAT),
        "title": Field.text,
        "answers": lambda items: items.each("answers", _answer, None),
    }
    found = field.record("a file of answers", readers, ["answers"])
    return Answers(found["answers"], found.get("title"))
