"""Help for an author whose puzzle has several solutions: given tiles that would leave one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import BOX, Json, Supply, Tile
from hexsolve.puzzles.check import broken_rules
from hexsolve.puzzles.confirmation import find_solutions
from hexsolve.puzzles.kind import Solution, kind_of, view_of
from hexsolve.support.budget import Budget

MOST_SUGGESTIONS = 3
MOST_FROM_TRAY = 3
MOST_TRIED = 150
STEPS_EACH = 20_000
"""The effort spent on one changed puzzle. One that takes more is not suggested."""


class Suggestion(NamedTuple):
    """With the `given` tiles on its table, the puzzle becomes `puzzle`, which has one solution."""

    given: tuple[Tile, ...]
    from_tray: bool
    """Whether the tiles leave the tray, or are further ones out of the box."""
    keeps: int
    """The number, from 1, of the solution that is left."""
    puzzle: Puzzle

    def to_json(self) -> Json:
        given = [tile.to_json() for tile in self.given]
        return self._asdict() | {"given": given, "puzzle": self.puzzle.to_json()}


def suggestions(
    puzzle: Puzzle, solutions: Sequence[Solution], shown: int, budget: Budget
) -> tuple[Suggestion, ...]:
    """A few changes of the fewest tiles that are each proved to leave just one solution.

    That is one of the first `shown`, and the stored one if it is among them. Nothing is suggested
    for a game, whose table comes from play.
    """
    if view_of(puzzle).game:
        return ()
    numbered = list(enumerate(solutions[:shown], 1))
    meant = [each for each in numbered if set(each[1]) == set(puzzle.solution or ())] or numbered
    bare = replace(puzzle, difficulty=None, rating=None, idea=None)
    found: list[Suggestion] = []
    for tried, change in enumerate(_changes(bare, meant, solutions)):
        larger = found and len(change.given) > len(found[0].given)
        if larger or len(found) == MOST_SUGGESTIONS or tried == MOST_TRIED or budget.exhausted:
            break
        left = find_solutions(change.puzzle, 2, budget.part(STEPS_EACH))
        if left.exhausted and left.found == (change.puzzle.solution,):
            found.append(change)
    return tuple(found)


def _changes(
    puzzle: Puzzle, meant: Sequence[tuple[int, Solution]], solutions: Sequence[Solution]
) -> Iterator[Suggestion]:
    """The changes that spoil every known rival, first those that leave the tray whole."""
    kind, anywhere = kind_of(puzzle), view_of(puzzle).outline is None
    for number, solution in meant if anywhere else ():
        for tile in _further_tiles(puzzle, solution):
            table: dict[str, Any] = {"board": puzzle.board.with_tiles([tile])}
            changed = replace(puzzle, solution=solution, **table)
            if [each for each in solutions if not broken_rules(changed, each)] == [solution]:
                yield Suggestion((tile,), False, number, changed)
    for count in range(1, min(MOST_FROM_TRAY + 1, puzzle.tray.total)):
        for number, solution in meant:
            for given in combinations(solution, count):
                alone = sum(set(given) <= set(each) for each in solutions) == 1
                if alone and (rest := kind.giving(puzzle, given)):
                    left = tuple(tile for tile in solution if tile not in given)
                    yield Suggestion(given, True, number, replace(rest, solution=left))


def _further_tiles(puzzle: Puzzle, solution: Solution) -> Iterator[Tile]:
    """The tiles still in the box that could lie by the table, out of the way of `solution`."""
    solved = puzzle.board.with_tiles(solution)
    spare = BOX.minus(Supply.of(solved.values()))
    for cell in puzzle.board.frontier:
        if cell not in solved:
            yield from (Tile(cell, face) for face in solved.fits(cell) if spare.holds(face))
