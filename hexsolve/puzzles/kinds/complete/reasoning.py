"""Solving as a person does: find a tile that the goal cannot do without, lay it, and go on.

To test a tile, suppose that it is not laid. Either the count then falls short of the goal at
once, or other tiles have to be tried in turn, and each that the count cannot dismiss is a case.
The tile with the fewest cases goes first, and the cases of all steps add up to the grade.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import neighbours
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.tiles import Tile
from hexsolve.kernel.complete.completion import Completion
from hexsolve.puzzles.identity import canonical_symmetry
from hexsolve.puzzles.kind import Solution
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.support.budget import Budget

FEWEST_CASES: dict[Difficulty, int] = {"easy": 0, "medium": 1, "hard": 8, "expert": 30}
FIRST_EFFORT = 256
"""Nodes given to each tile at first, so that no hard proof holds up an easy one."""
EFFORT_GROWTH = 8


class Deduction(NamedTuple):
    """`cases` is None if the tile is only a choice: it can be done without, or time ran out."""

    tile: Tile
    cases: int | None


def deductions(
    puzzle: Complete, solution: Solution, laid: Solution, budget: Budget
) -> Iterator[Deduction]:
    # The search breaks ties by position, so it is shown the same image of the puzzle every time.
    image = canonical_symmetry(puzzle)
    colour = puzzle.goal.colour and image.colour(puzzle.goal.colour)
    table = Completion(
        image.board(puzzle.board), image.supply(puzzle.tray), puzzle.goal._replace(colour=colour)
    )
    moves = {tile: table.encode(image.tile(tile)) for tile in solution}
    for tile in laid:
        table.lay(moves[tile])
    while ready := _within_reach(puzzle.board, solution, laid):
        ready.sort(key=lambda tile: (-table.gain(moves[tile]), moves[tile]))
        deduction = _easiest(table, {tile: moves[tile] for tile in ready}, budget)
        yield deduction
        table.lay(moves[deduction.tile])
        laid = (*laid, deduction.tile)


def _within_reach(board: Board, solution: Solution, laid: Solution) -> list[Tile]:
    """The tiles of `solution` that are not yet `laid` and that touch the table."""
    cells = {*board, *(tile.at for tile in laid)}
    return [
        tile for tile in solution if tile not in laid and not cells.isdisjoint(neighbours(tile.at))
    ]


def _easiest(table: Completion, moves: dict[Tile, int], budget: Budget) -> Deduction:
    undecided = dict(moves)
    for attempt in count():
        proved: list[tuple[int, int, Tile]] = []
        for tile, move in list(undecided.items()):
            start = table.trail_size
            table.ban(move)
            needed = table.search(1, budget.part(FIRST_EFFORT * EFFORT_GROWTH**attempt))
            table.undo(start)
            if table.found:
                del undecided[tile]
            elif needed:
                proved.append((table.cases, len(proved), tile))
                if not table.cases:
                    break
        if proved:
            cases, _, tile = min(proved)
            return Deduction(tile, cases)
        if not undecided or budget.exhausted:
            break
    return Deduction(next(iter(moves)), None)


def grade(puzzle: Complete, solution: Solution, budget: Budget) -> Difficulty | None:
    total = 0
    for _, cases in deductions(puzzle, solution, (), budget):
        if cases is None:
            return None
        total += cases
        if total >= FEWEST_CASES["expert"]:
            break
    return [level for level in DIFFICULTIES if total >= FEWEST_CASES[level]][-1]
