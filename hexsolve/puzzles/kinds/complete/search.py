"""The solutions of a complete puzzle."""

from collections.abc import Sequence

from hexsolve.game.tiles import Tile
from hexsolve.kernel.complete.completion import Completion
from hexsolve.puzzles.kind import Solutions
from hexsolve.puzzles.kinds.complete.puzzle import Complete
from hexsolve.support.budget import Budget

FIRST_EFFORT = 256
"""Nodes given to each tile at first, so that no hard proof holds up an easy one."""
EFFORT_GROWTH = 8


def solutions(puzzle: Complete, limit: int, budget: Budget) -> Solutions:
    if _too_scattered(puzzle):
        return Solutions((), exhausted=True)
    table = Completion(puzzle.board, puzzle.tray, puzzle.goal)
    exhausted = table.search(limit, budget)
    return Solutions(tuple(map(table.tiles, table.found)), exhausted or not puzzle.tray.total)


def forced(puzzle: Complete, tiles: Sequence[Tile], budget: Budget) -> Tile | None:
    """Return one of `tiles` that is in every solution, if one is proved to be."""
    table = Completion(puzzle.board, puzzle.tray, puzzle.goal)
    undecided, effort, start = list(tiles), FIRST_EFFORT, table.trail_size
    while undecided and not budget.exhausted:
        for tile in undecided.copy():
            table.ban(table.encode(tile))
            ended = table.search(1, budget.part(effort))
            table.undo(start)
            if table.found:
                undecided.remove(tile)
            elif ended:
                return tile
        effort *= EFFORT_GROWTH
    return None


def _too_scattered(puzzle: Complete) -> bool:
    """Say whether the given tiles lie further apart than a row of all the tiles would reach."""
    tiles = len(puzzle.board) + puzzle.tray.total
    return any(max(axis) - min(axis) >= tiles for axis in zip(*puzzle.board, strict=True))
