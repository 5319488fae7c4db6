"""Making a complete puzzle: which goal, tray and table to try, for each difficulty."""

from random import Random
from typing import NamedTuple

from hexsolve.game.puzzles import Difficulty
from hexsolve.game.tiles import COLOURS, FACES, Colour, Supply
from hexsolve.kernel.complete.drafting import SPOILERS, Draft
from hexsolve.puzzles.kind import Sizes
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.reasoning import grade
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose, shuffled

MOST_TILES = 8
NODES = 60_000
"""The search effort of one attempt."""
PATIENCE = 60
GIVEN_SPREAD = 4
"""Among how many sizes a random table is drawn."""
GIVEN_SOLID_CHANCE = 0.25
TRAY_SOLID_CHANCE = 0.4
CROSSWISE_CHANCE = 0.3
"""For one colour, of keeping a given tile that covers the other three corners than most."""


class Level(NamedTuple):
    """The tray sizes at which each sort of goal leads to one difficulty."""

    one_colour: range
    any_colour: range
    one_colour_chance: float
    """At a size where both do."""
    usual: tuple[int, ...]
    with_fewer: str


_TOO_FEW = "there are too few cases to split"
_LEVELS: dict[Difficulty, Level] = {
    "easy": Level(range(1, 9), range(1, 4), 0.8, (2, 3), "there is nothing to lay"),
    "medium": Level(range(3, 9), range(3, 6), 0.5, (3, 4, 4), "greed is hardly ever punished"),
    "hard": Level(range(5, 9), range(4, 7), 0.25, (4, 5), _TOO_FEW),
    "expert": Level(range(0), range(5, 9), 0.0, (5, 6, 6), _TOO_FEW),
}


def sizes(difficulty: Difficulty) -> Sizes:
    level = _LEVELS[difficulty]
    least = min([*level.one_colour, *level.any_colour])
    reason = f"with fewer tiles {level.with_fewer}, and trays of over {MOST_TILES} are not made"
    return Sizes(range(least, MOST_TILES + 1), level.usual, reason, PATIENCE)


def attempt(rng: Random, difficulty: Difficulty, size: int) -> Complete | None:
    level, easy = _LEVELS[difficulty], difficulty == "easy"
    one_colour = size not in level.any_colour or (
        size in level.one_colour and rng.random() < level.one_colour_chance
    )
    # Without its solid, one colour gains a hexagon at a time, and greed is hardly ever punished.
    solid = rng.random() < TRAY_SOLID_CHANCE or (one_colour and not easy)
    draft = Draft(rng, size, _most_given(size) + SPOILERS, Budget(NODES), easy)
    while not draft.budget.exhausted:
        draft.scatter(
            _most_given(size) - choose(rng, range(GIVEN_SPREAD)),
            CROSSWISE_CHANCE if one_colour else 1.0,
            choose(rng, FACES[12:] if rng.random() < GIVEN_SOLID_CHANCE else FACES[:12]),
        )
        for colour in shuffled(rng, COLOURS):
            tray = _random_tray(rng, size, colour if solid else None, mixed=not easy)
            if found := draft.unique_puzzle(tray, colour if one_colour else None):
                board, goal, solution = found
                puzzle = Complete(board, tray, goal, solution=solution)
                if grade(puzzle, solution, Budget()) == difficulty:
                    return puzzle
    return None


def _most_given(size: int) -> int:
    return 3 * size // 2 + GIVEN_SPREAD + 1


def _random_tray(rng: Random, size: int, solid: Colour | None, *, mixed: bool) -> Supply:
    multicolour = size - bool(solid)
    rwb = choose(rng, range(mixed, multicolour + 1 - mixed))
    return Supply.hand(solid, rwb, multicolour - rwb) if solid else Supply(rwb, multicolour - rwb)
