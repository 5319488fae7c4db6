"""Writing solutions and grades into a pack."""

from collections.abc import Mapping
from dataclasses import replace

from hexsolve.game.puzzles import Generator, Pack
from hexsolve.puzzles.audit import grades_are_ours
from hexsolve.puzzles.kind import GRADER
from hexsolve.puzzles.solve import Solved


def with_solutions(pack: Pack, results: Mapping[str, Solved]) -> Pack:
    """`pack` with a solution, a grade and a rating on each puzzle that was proved sound.

    The pack names this version's grader only if no grade in it came from elsewhere.
    """
    graded = {name: solved for name, solved in results.items() if solved.difficulty}
    puzzles = tuple(
        replace(
            puzzle, solution=solved.solutions[0], difficulty=solved.difficulty, rating=solved.rating
        )
        if (solved := graded.get(puzzle.id))
        else puzzle
        for puzzle in pack
    )
    if not graded or grades_are_ours(pack):
        return replace(pack, puzzles=puzzles)
    all_ours = all(
        puzzle.id in graded or (puzzle.difficulty, puzzle.rating) == (None, None) for puzzle in pack
    )
    origin = (pack.generator or Generator())._replace(grader=GRADER if all_ours else None)
    return replace(pack, puzzles=puzzles, generator=None if origin == Generator() else origin)
