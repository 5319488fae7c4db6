"""Checks on what a user of the public model passes in."""

import re
from collections.abc import Collection, Iterable, Mapping
from operator import index
from typing import Any

from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, Cell, around, as_corner, cell_name
from hexsolve.game.tiles import (
    COLOURS,
    FACES,
    FACES_OF,
    KINDS,
    Colour,
    Face,
    Hexagon,
    Supply,
    Tile,
    face_fault,
    full_face,
)
from hexsolve.model.methods import method_named
from hexsolve.model.solver import Solver
from hexsolve.support.arguments import items, whole_number
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest

MOST_CELLS = 5000
MOST_REACH = 40


def given_cell(value: Any) -> Cell:
    try:
        q, r = value
        return (index(q), index(r))
    except (TypeError, ValueError):
        raise BadRequest(f"a cell is two whole numbers, as in (2, -1), not {value!r}") from None


def given_faces(names: Iterable[object]) -> list[Face]:
    """The faces that `names` stand for: each is a face, or a kind of tile."""
    faces: list[Face] = []
    for name in names:
        if not isinstance(name, str) or (full_face(name) not in FACES and name not in KINDS):
            raise BadRequest(f"{name!r} is no face or kind of tile: {face_fault(str(name))}")
        faces += FACES_OF.get(name, [full_face(name)])
    return faces


def given_colour(value: Any) -> Colour:
    if value not in COLOURS:
        raise BadRequest(f"{value!r} is not a colour: they are {', '.join(COLOURS)}")
    return COLOURS[COLOURS.index(value)]


def given_hexagon(value: Any) -> Hexagon:
    if isinstance(value, Hexagon):
        return value
    try:
        colour, cells = value
        corner = as_corner(map(given_cell, cells))
    except (TypeError, ValueError):
        corner = None
    if corner is None:
        raise BadRequest(f"a hexagon is a colour and three cells that meet, not {value!r}")
    return Hexagon(given_colour(colour), corner)


def given_supply(value: object) -> Supply:
    if isinstance(value, Supply):
        return value
    if not isinstance(value, Mapping) or not set(value) <= set(KINDS):
        kinds = ", ".join(KINDS)
        raise BadRequest(f'tiles are counted by kind ({kinds}), as in {{"RWB": 2}}, not {value!r}')
    return Supply(**{kind: whole_number(f"the count of {kind}", n) for kind, n in value.items()})


def given_board(value: Any) -> Board:
    """The board of a game or a puzzle, or one made of matching tiles."""
    value = getattr(value, "board", value)
    if isinstance(value, Board):
        return value
    board = Board()
    for tile in map(Tile.of, items("the table", value, "a game, a puzzle or a list of tiles")):
        if tile.face not in FACES:
            fault = f"{tile.face!r} is not the face of any tile: {face_fault(tile.face)}"
        elif tile.at in board:
            fault = "there are two tiles in that cell"
        elif not (fault := "".join(map(str, board.mismatches(tile)[:1]))):
            board = board.with_tiles([tile])
            continue
        raise BadRequest(fault, where=cell_name(tile.at))
    return board


def given_options(board: Board, cells: Any, reach: object) -> Mapping[Cell, Collection[Face]]:
    """The open cells, each with the faces that it may take."""
    if (cells is None) == (reach is None):
        raise BadRequest("a layout takes either its open `cells` or a `reach` from the table")
    if cells is None:
        steps = whole_number("the reach", reach, 0, MOST_REACH)
        cells = around(board, steps) if board else [ORIGIN, *around([ORIGIN], steps)]
    options: dict[Cell, Collection[Face]]
    if isinstance(cells, Mapping):
        options = {
            given_cell(cell): given_faces(items("the options of a cell", names, "a list of faces"))
            for cell, names in cells.items()
        }
    else:
        listed = items("the open cells", cells, "a list, as in [(0, 0), (1, 0)]")
        options = dict.fromkeys(map(given_cell, listed), FACES)
    if len(options) > MOST_CELLS:
        raise BadRequest(f"{len(options)} open cells are more than the limit of {MOST_CELLS}")
    return options


def given_solver(name: object, time_limit: float | None) -> Solver:
    backend = method_named(name).backend
    if backend is None:
        raise BadRequest("a layout has no search of its own: choose sat, or a PySAT back end")
    return Solver(Budget(seconds=time_limit), backend)


def given_assignment(output: str) -> set[int] | None:
    """The true literals in a solver's output, or None if it says that there is no assignment.

    Solvers write `s SATISFIABLE` and lines of `v`; MiniSat writes `SAT` and bare numbers.
    """
    lines = [line.split() for line in output.removeprefix("\ufeff").splitlines()]
    words = [word for line in lines if line[:1] != ["c"] for word in line]
    if {"UNSAT", "UNSATISFIABLE"} & set(words):
        return None
    literals = {int(word) for word in words if re.fullmatch(r"-?[1-9][0-9]{0,9}", word)}
    if not literals or any(-literal in literals for literal in literals):
        raise BadRequest(
            "this is no answer of a SAT solver: it gives no one value to each variable"
        )
    return literals
