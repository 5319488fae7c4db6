"""The exact solver's two questions: which layouts reach a goal, and which goal is the highest."""

from hexsolve.budget import Budget
from hexsolve.game.board import Board
from hexsolve.game.hexes import neighbours
from hexsolve.game.puzzles import Complete, Goal
from hexsolve.game.tiles import Colour, Supply, Tile
from hexsolve.kernel.completion import Completion
from hexsolve.puzzles.kind import Solution, Solutions


def solutions(puzzle: Complete, limit: int, budget: Budget) -> Solutions:
    if _too_scattered(puzzle):
        return Solutions((), exhausted=True)
    table = Completion(puzzle.board, puzzle.tray, puzzle.goal)
    exhausted = table.search(limit, budget)
    return Solutions(tuple(table.found), exhausted or not puzzle.tray.total)


def _too_scattered(puzzle: Complete) -> bool:
    """Whether the given tiles lie further apart than a row of all the tiles would reach."""
    tiles = len(puzzle.board) + puzzle.tray.total
    return any(max(axis) - min(axis) >= tiles for axis in zip(*puzzle.board, strict=True))


def best_layouts(
    board: Board, tray: Supply, colour: Colour | None, limit: int, budget: Budget
) -> Completion | None:
    """A search whose `goal` is the most that can be reached, with up to `limit` layouts `found`.

    None if the tray cannot make a hexagon, or if the budget runs out.
    """
    table = Completion(board, tray, Goal(colour, 0))
    for goal in range(table.count(), 0, -1):
        table.goal = goal
        if not table.search(limit, budget) and len(table.found) < limit:
            return None
        if table.found:
            return table
    return None


def greedy_finds(table: Completion, board: Board, solution: Solution) -> bool:
    """Whether `solution` can be laid so that each tile makes as many hexagons as any could."""
    dead_ends: set[frozenset[Tile]] = set()

    def finishes(laid: frozenset[Tile]) -> bool:
        if len(laid) == len(solution):
            return True
        if laid in dead_ends:
            return False
        most, start = table.best_gain(), table.trail_size
        for tile in within_reach(board, solution, tuple(laid)):
            if table.gain(move := table.encode(tile)) == most:
                table.lay(move)
                done = finishes(laid | {tile})
                table.undo(start)
                if done:
                    return True
        dead_ends.add(laid)
        return False

    return finishes(frozenset())


def within_reach(board: Board, solution: Solution, laid: Solution) -> list[Tile]:
    """The tiles of `solution` that are not yet `laid` and that touch the table."""
    cells = {tile.at for tile in laid}
    return [
        tile
        for tile in solution
        if tile.at not in cells and any(at in board or at in cells for at in neighbours(tile.at))
    ]
