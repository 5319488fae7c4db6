"""The idea and the rating of a complete puzzle, from what a solver has to see on the way.

The effort counts the hexagons of the solution by how hard they are to see, and the wrong turns that
are at least as plain, since a solver meets those first. A puzzle that naive solvers often finish is
graded down, however long its proof.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.ratings import rating
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.complete.luck import NaiveSolvers
from hexsolve.puzzles.kind import Solution
from hexsolve.puzzles.kinds.complete.deductions import Deduction
from hexsolve.puzzles.kinds.complete.ladder import canonical, climb
from hexsolve.puzzles.kinds.complete.plans import sight
from hexsolve.puzzles.kinds.complete.puzzle import Complete
from hexsolve.support.budget import Budget

LEAST_EFFORT: dict[Difficulty, int] = {"easy": 0, "medium": 15, "hard": 21, "expert": 28}
TYPICAL_EFFORT = 9
"""How far above its least the effort is in the middle of a grade."""
MOST_LUCK: dict[Difficulty, float] = {"easy": 1.0, "medium": 0.26, "hard": 0.076, "expert": 0.032}
TRIES = 250
"""How often each naive solver tries."""

WRONG_TURNS = {"trap": 3, "exclusion": 3, "ration": 3, "what-if": 6}
"""The effort of getting past each. Any other refutation takes 2."""
SEARCHED_TILE = 6
"""The effort for each tile that the techniques cannot lay."""
PLAIN_FORMATIONS = ("count", "cost", "twice", "scratch")
"""Any wrong turn is a stronger idea than these."""
_STRENGTH = {
    **dict.fromkeys(PLAIN_FORMATIONS, 0),
    "trap": 1,
    **dict.fromkeys(("exclusion", "ration", "what-if"), 2),
    **dict.fromkeys(("chain", "bridge"), 3),
    **dict.fromkeys(("hub", "ring", "solid"), 10),
}
TEMPTING = 3
"""The strength that a wrong turn gains if it is plainer than the solution, or has several baits."""


def _on_the_way(puzzle: Complete, steps: Sequence[Deduction]) -> list[Deduction]:
    """Leave out the refutations of plans that are harder to see than the solution."""
    solution = sight(puzzle.board, steps[-1].plan)
    return [s for s in steps if not s.refutes or sight(puzzle.board, s.plan) <= solution]


def key_step(puzzle: Complete, steps: Sequence[Deduction]) -> Deduction | None:
    """Return the step of a climb that unlocks the puzzle: the first with the strongest idea."""

    def strength(step: Deduction) -> int:
        plainer = sight(puzzle.board, step.plan) < sight(puzzle.board, steps[-1].plan)
        if (step.refutes and plainer) or (step.technique == "trap" and len(step.hexagons) > 1):
            return _STRENGTH[step.technique] + TEMPTING
        return _STRENGTH[step.technique]

    ideas = [step for step in _on_the_way(puzzle, steps) if step.technique in _STRENGTH]
    return max(ideas, key=strength, default=None)


def idea_of(puzzle: Complete) -> str | None:
    """Return the technique of the puzzle's key step, if the ladder has one."""
    image, _ = canonical(puzzle)
    key = key_step(image, climb(image, Budget()))
    return key.technique if key else None


def effort(puzzle: Complete, steps: Sequence[Deduction]) -> int:
    laid = sum(step.tile is not None for step in steps)
    total = laid + SEARCHED_TILE * (puzzle.tray.total - laid)
    if steps:
        total += len(steps[0].hexagons) // 2 + sight(puzzle.board, steps[-1].plan)
        for step in _on_the_way(puzzle, steps):
            total += WRONG_TURNS.get(step.technique, 2 if step.refutes else 0)
    return total


def _naive_solvers(puzzle: Complete) -> NaiveSolvers:
    """Return the naive solvers at a puzzle that comes with its only solution."""
    table = Completion(puzzle.board, puzzle.tray, puzzle.goal)
    solvers = NaiveSolvers(table, 0)
    solvers.know([table.encode(tile) for tile in puzzle.solution or ()])
    return solvers


@lru_cache(maxsize=4)  # the maker asks before it climbs the ladder, and again to rate
def grade_by_luck(image: Complete, highest: Difficulty) -> Difficulty:
    """Return the highest grade, up to `highest`, that the luck of the naive solvers allows."""
    for grade in reversed(DIFFICULTIES[1 : DIFFICULTIES.index(highest) + 1]):
        if _naive_solvers(image).luckiest(TRIES, MOST_LUCK[grade]) <= MOST_LUCK[grade]:
            return grade
    return "easy"


def rating_of(image: Complete, steps: Sequence[Deduction]) -> int:
    """Rate a canonical image that comes with its solution, from the steps of its climb."""
    work = effort(image, steps)
    grade = grade_by_luck(image, [g for g in DIFFICULTIES if work >= LEAST_EFFORT[g]][-1])
    return rating(grade, work - LEAST_EFFORT[grade], TYPICAL_EFFORT)


def rate(puzzle: Complete, solution: Solution, budget: Budget) -> int | None:
    """Rate a puzzle with one solution, or return None if the budget runs out."""
    image, _ = canonical(replace(puzzle, solution=solution))
    steps = climb(image, budget)
    return None if budget.exhausted else rating_of(image, steps)
