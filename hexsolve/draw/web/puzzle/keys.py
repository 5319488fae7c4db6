"""The keys under which a browser stores work. Stored work is lost if any of them changes."""

from collections.abc import Iterable

from hexsolve.draw.web.assembly import cell_data, hexagon_data, record_data, storage_key, tiles_data
from hexsolve.game.hexes import Cell, around, neighbours
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Json
from hexsolve.puzzles.kind import view_of


def puzzle_key(puzzle: Puzzle) -> str:
    """Return the key for the id of `puzzle` and all that it gives."""
    view = view_of(puzzle)
    given: Json = {"id": puzzle.id, "board": tiles_data(puzzle.board.tiles)}
    given["tray"] = puzzle.tray.to_json()
    if view.goal:
        given["goal"] = view.goal.to_json()
    if view.outline is not None:
        given["cells"] = [cell_data(cell) for cell in view.outline]
        given["holes"] = [cell_data(cell) for cell in holes([*puzzle.board, *view.outline])]
        given["marks"] = [hexagon_data(mark) for mark in view.marks]
    if view.game:
        given["game"] = record_data(view.game.position())
    return storage_key(given)


def version_key(puzzle_keys: Iterable[str]) -> str:
    """Return the key for a page with these puzzles, in this order."""
    return storage_key(["pupil", *puzzle_keys])


def holes(cells: Iterable[Cell]) -> list[Cell]:
    """Return the gaps that have one of `cells` on every side."""
    inside = set(cells)
    return [cell for cell in around(inside) if inside.issuperset(neighbours(cell))]
