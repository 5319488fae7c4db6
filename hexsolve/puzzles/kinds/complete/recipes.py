"""What the maker aims at in each grade: the ideas, the trays and the tables."""

from typing import NamedTuple

from hexsolve.game.puzzles import Difficulty

MOST_TILES = 8
MOST_STEPS = 20
"""The longest explanation, with the steps inside what-ifs."""


class Recipe(NamedTuple):
    """The ideas that a puzzle may have, its usual sizes, and whether its tray has a solid."""

    ideas: str
    sizes: tuple[int, ...]
    solid: bool = False
    any_size: bool = False
    """Whether it also makes the sizes that are not usual."""


class Standard(NamedTuple):
    """What a grade asks for. A pack takes its `recipes` in turn."""

    fewest_tiles: int
    sizes_for_an_idea: tuple[int, ...]
    given_tiles: range
    first_tiles: range
    """The sizes of table from which a climb starts. Small ones are the quicker to give a puzzle."""
    most_reasons: int
    """How many steps an explanation may have, besides one for each tile."""
    recipes: tuple[Recipe, ...]


_NO_BRIDGE = "twice scratch chain ring trap exclusion ration what-if"
"""On a compact table the bridge is the commonest way to save tiles, so most recipes go without."""
_ANY = f"{_NO_BRIDGE} bridge"
STANDARDS: dict[Difficulty, Standard] = {
    "easy": Standard(
        fewest_tiles=1,
        sizes_for_an_idea=(2, 3),
        given_tiles=range(4, 10),
        first_tiles=range(4, 10),
        most_reasons=5,
        recipes=(
            Recipe("count", (2, 3), any_size=True),
            Recipe("cost", (3, 3, 4), any_size=True),
            Recipe("twice", (2, 3, 3)),
            Recipe("count cost solid", (2, 3, 3), solid=True),
            Recipe("exclusion ration scratch", (2, 3, 3)),
        ),
    ),
    "medium": Standard(
        fewest_tiles=3,
        sizes_for_an_idea=(4, 5, 5),
        given_tiles=range(6, 11),
        first_tiles=range(6, 11),
        most_reasons=9,
        recipes=(
            Recipe("twice scratch", (5, 6)),
            Recipe(_ANY, (4, 4, 5), any_size=True),
            Recipe(_ANY, (4, 5)),
            Recipe(_NO_BRIDGE, (4, 5)),
            Recipe(_NO_BRIDGE, (5,)),
            Recipe("solid", (4, 4, 5), solid=True),
        ),
    ),
    "hard": Standard(
        fewest_tiles=4,
        sizes_for_an_idea=(6,),
        given_tiles=range(8, 12),
        first_tiles=range(8, 10),
        most_reasons=13,
        recipes=(
            Recipe(_ANY, (5, 6), any_size=True),
            Recipe(_ANY, (5, 6)),
            Recipe(_NO_BRIDGE, (5, 6, 6)),
            Recipe(_NO_BRIDGE, (5, 6, 6)),
            Recipe(f"{_NO_BRIDGE} solid", (5, 6), solid=True),
        ),
    ),
    "expert": Standard(
        fewest_tiles=5,
        sizes_for_an_idea=(6, 7),
        given_tiles=range(8, 12),
        first_tiles=range(8, 10),
        most_reasons=MOST_STEPS,
        recipes=(
            Recipe(_ANY, (6,), any_size=True),
            Recipe(_NO_BRIDGE, (6, 6, 7)),
            Recipe(f"{_ANY} solid", (5, 6, 6), solid=True),
            Recipe(f"{_NO_BRIDGE} solid", (6,), solid=True),
        ),
    ),
}
TRAYS = {
    "count": range(1, 5),
    "cost": range(2, MOST_TILES + 1),
    "twice": range(2, MOST_TILES + 1),
    "exclusion": range(2, MOST_TILES + 1),
    "ration": range(2, MOST_TILES + 1),
    "solid": range(2, MOST_TILES + 1),
    "scratch": range(3, MOST_TILES + 1),
    "bridge": range(3, MOST_TILES + 1),
    "trap": range(4, MOST_TILES + 1),
    "what-if": range(4, MOST_TILES + 1),
    "chain": range(5, MOST_TILES + 1),
    "hub": range(5, 6),
    "ring": range(5, MOST_TILES + 1),
}
"""The sizes of tray in which each idea turns up often enough to be asked for."""
