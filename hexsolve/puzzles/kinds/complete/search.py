"""The solutions of a complete puzzle."""

from hexsolve.kernel.complete.completion import Completion
from hexsolve.puzzles.kind import Solutions
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.support.budget import Budget


def solutions(puzzle: Complete, limit: int, budget: Budget) -> Solutions:
    if _too_scattered(puzzle):
        return Solutions((), exhausted=True)
    table = Completion(puzzle.board, puzzle.tray, puzzle.goal)
    exhausted = table.search(limit, budget)
    return Solutions(tuple(map(table.tiles, table.found)), exhausted or not puzzle.tray.total)


def _too_scattered(puzzle: Complete) -> bool:
    """Whether the given tiles lie further apart than a row of all the tiles would reach."""
    tiles = len(puzzle.board) + puzzle.tray.total
    return any(max(axis) - min(axis) >= tiles for axis in zip(*puzzle.board, strict=True))
