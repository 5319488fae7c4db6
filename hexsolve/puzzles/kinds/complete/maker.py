"""Making a complete puzzle: which drafts to try for each difficulty, and which to keep."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.tiles import BOX, COLOURS, Supply
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.complete.drafting import Draft
from hexsolve.puzzles.kind import Sizes
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.ladder import MOST_TILES, ROUNDS, canonical, rank, rating_of
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose

DRAFTS = 300
"""How many one attempt may start."""
PATIENCE = 1000
GIVEN_SOLID_CHANCE = 0.3
SPREAD = 3
"""Among how many sizes a table is grown."""
SPOILERS = 6
"""How many tiles may be given beyond those that a table is grown to."""


class Recipe(NamedTuple):
    """How a solution is begun. The rest of the tray closes a hexagon a tile."""

    one_colour: bool
    solid: bool = False
    """Whether the tray has one. It is the first of the planted tiles, if there are any."""
    planted: int = 0
    """How many tiles are planted together, to make `hexagons` between them."""
    hexagons: int = 0
    pairs: int = 0
    """How many further hexagons take two tiles."""
    late: bool = True
    """Whether the bait for greed is given last."""
    eager: float = 0.7
    """How strongly the table is grown towards hexagons that lack one tile."""
    more: int = 0
    """How many tiles it is grown beyond about twice the tray."""
    rounds: int = ROUNDS
    """How often its solver may turn to traps and what-ifs."""
    sizes: range = range(1, MOST_TILES + 1)

    def between(self, least: int, most: int = MOST_TILES) -> "Recipe":
        return self._replace(sizes=range(least, most + 1))


GAPS = Recipe(one_colour=True, eager=0.8)
ANY_GAPS = Recipe(one_colour=False, eager=0.5).between(1, 4)
BRIDGE = Recipe(one_colour=True, solid=True, planted=3, hexagons=2, eager=0.9).between(3)
"""The solid between two hexagons that each lack another tile."""
SPARSE_BRIDGE = BRIDGE._replace(eager=0.5)
BRIDGE_AND_PAIR = BRIDGE._replace(pairs=1, eager=0.7).between(5)
STAR = BRIDGE._replace(planted=4, hexagons=3, late=False, eager=0.7).between(5)
"""The solid between three. With no further tile it has only three shapes."""
RING = Recipe(one_colour=False, planted=3, hexagons=3).between(4, 5)
"""Its three tiles have one pattern, so it takes a fourth to mix them."""
BAITED_RING = RING._replace(more=4, eager=0.95).between(4, 4)


class Level(NamedTuple):
    least: int
    usual: tuple[int, ...]
    with_fewer: str
    recipes: dict[Recipe, int]
    """How often each is tried."""
    supposed: range = range(1)
    """How many steps its traps and what-ifs may take together, besides crossing out."""


_EASY = {
    GAPS: 4,
    GAPS._replace(pairs=1).between(2): 2,
    GAPS._replace(solid=True): 2,
    ANY_GAPS: 3,
    ANY_GAPS._replace(solid=True): 1,
}
_LEVELS: dict[Difficulty, Level] = {
    "easy": Level(1, (2, 3, 3), "there is nothing to lay", _EASY),
    "medium": Level(
        3,
        (3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6),
        "greed is hardly ever punished",
        {
            SPARSE_BRIDGE: 6,
            BRIDGE_AND_PAIR: 2,
            STAR: 4,
            RING.between(5, 5): 6,
        },
    ),
    "hard": Level(
        3,
        (3, 4, 4, 4, 5, 5, 5, 6, 6),
        "there is no room for a trap",
        {
            BRIDGE: 3,
            BRIDGE._replace(rounds=0).between(4): 2,
            BRIDGE_AND_PAIR: 1,
            STAR: 1,
            BAITED_RING: 12,
            BAITED_RING._replace(more=2).between(5, 5): 4,
        },
        range(5),
    ),
    "expert": Level(
        4,
        (4, 4, 5, 5, 5, 6),
        "a what-if has nothing to follow",
        {
            BRIDGE: 3,
            SPARSE_BRIDGE._replace(late=False): 1,
            BRIDGE_AND_PAIR: 1,
            BAITED_RING: 6,
            RING.between(5, 5): 1,
        },
        range(4, 9),
    ),
}


def sizes(difficulty: Difficulty, idea: str | None = None) -> Sizes:
    level = _LEVELS[difficulty]
    reason = f"with fewer tiles {level.with_fewer}, and trays of over {MOST_TILES} are not made"
    return Sizes(range(level.least, MOST_TILES + 1), level.usual, reason, PATIENCE)


def attempt(
    rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX, idea: str | None = None
) -> Complete | None:
    level = _LEVELS[difficulty]
    recipes = [each for each, n in level.recipes.items() if size in each.sizes for _ in range(n)]
    recipe = choose(rng, recipes)
    for puzzle in drafts(rng, recipe, size, box, trap=difficulty != "easy"):
        climb, _ = canonical(puzzle, puzzle.solution or ())
        if not climb.run(difficulty, Budget(), recipe.rounds):
            continue
        if DIFFICULTIES[max(map(rank, climb.steps))] == difficulty:
            used = climb.used()
            if sum(len(step.what_if) for step in used) in level.supposed:
                return replace(puzzle, rating=rating_of(climb.start, used))
    return None


def drafts(
    rng: Random, recipe: Recipe, size: int, box: Supply, *, trap: bool
) -> Iterator[Complete]:
    """Uncluttered puzzles with one solution. With `trap`, greed fails and the patterns mix."""
    colour, grown = choose(rng, COLOURS), 2 * size + SPREAD - 1 + recipe.more
    draft = Draft(rng, size, grown + SPOILERS, colour if recipe.one_colour else None, box)
    solid = 1 << enc.solid_face(COLOURS.index(colour)) if recipe.solid else 0
    first = solid if solid and recipe.planted else enc.MULTICOLOUR_FACES
    given = enc.ALL_FACES & ~solid if rng.random() < GIVEN_SOLID_CHANCE else enc.MULTICOLOUR_FACES
    for _ in range(DRAFTS):
        if not (draft.plant(recipe.planted, first) and draft.enclose(recipe.hexagons)):
            continue
        draft.grow(grown - choose(rng, range(SPREAD)), recipe.eager, given)
        if not draft.extend(recipe.pairs, solid & ~first):
            continue
        if trap and not (draft.tray.RWB and draft.tray.RBW):
            continue
        if found := draft.settle(trap, recipe.late):
            board, goal, solution = found
            yield Complete(board, draft.tray, goal, solution=solution)
