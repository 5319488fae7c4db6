"""Making a complete puzzle, by climbing from a random table to one that defeats naive solvers.

1. On a small table, the planner lists every tray and goal that has one layout.
2. One that naive solvers seldom finish is the start of a climb, which keeps its solution.
3. The climb changes, adds and removes given tiles. It keeps each change that does not raise the
   score, which is the solvers' luck plus a penalty for many wrong turns, and lets in no rival.
4. Once the score suits the grade, the ladder has to finish the puzzle, briefly and with the idea.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.grid import usual_grid
from hexsolve.game.hexes import Cell, around, corner_numbers
from hexsolve.game.puzzles import Difficulty
from hexsolve.game.ratings import grade_of
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import COLOURS, COVERS, LETTER, Face, Supply
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.complete.luck import NaiveSolvers
from hexsolve.kernel.complete.planner import Planner, goal_by_colours
from hexsolve.puzzles.kind import Maker, Sizes
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.grading import (
    MOST_LUCK,
    PLAIN_FORMATIONS,
    WRONG_TURNS,
    grade_by_luck,
    key_step,
    naive_solvers,
    rating_of,
)
from hexsolve.puzzles.kinds.complete.ideas import ideas
from hexsolve.puzzles.kinds.complete.ladder import MOST_SURVEYED, canonical, climb, length
from hexsolve.puzzles.kinds.complete.plans import formation
from hexsolve.puzzles.kinds.complete.tables import TableMaker, centring
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose, shuffled
from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase

MOST_TILES = 8
TABLES = 30
"""How many tables one attempt tries to make."""
PATIENCE = 1500
"""How many attempts may fail in a row."""
FIRST_TRIES, CLIMBING_TRIES = 24, 100
"""How often each naive solver tries a new task, and each table of a climb."""
PROMISE = 0.05
"""By how much the luck at the start of a climb may exceed that of the grade."""
STALE = 20
"""A climb ends after so many changes in a row that did not lower its score."""
FREE_FAILURES, FAILED_PLAN = 7, 0.05
"""How many plans may fail freely, and the penalty for each further one, on the scale of luck."""
WORST = 2.0
LEAST_EASY_LUCK = 0.4
ANY_COLOUR, ONE_COLOUR = 0.15, 0.4
"""How often the goal is in any colours; and in one, if the ideas allow that."""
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
    given_tiles: range
    most_reasons: int
    """How many steps an explanation may have, besides one for each tile."""
    recipes: tuple[Recipe, ...]


_NO_BRIDGE = "twice scratch chain ring trap exclusion ration what-if"
"""On a compact table the bridge is the commonest way to save tiles, so most recipes go without."""
_ANY = f"{_NO_BRIDGE} bridge"
STANDARDS: dict[Difficulty, Standard] = {
    "easy": Standard(
        fewest_tiles=1,
        given_tiles=range(4, 10),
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
        given_tiles=range(6, 11),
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
        given_tiles=range(8, 12),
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
        given_tiles=range(8, 12),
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
    "hub": range(4, 6),
    "ring": range(5, MOST_TILES + 1),
}
"""The sizes of tray in which each idea turns up often enough to be asked for."""


def makers(difficulty: Difficulty, idea: str | None) -> list[Maker]:
    """Return the makers that a pack takes in turn, or the one for `idea` if the grade has it."""
    fewest, recipes = STANDARDS[difficulty].fewest_tiles, STANDARDS[difficulty].recipes
    if idea is not None:
        if difficulty not in ideas()[idea].grades:
            return []
        least = max(fewest + 1, TRAYS[idea].start)
        usual = tuple(size for size in (least, least + 1) if size in TRAYS[idea])
        recipes = (Recipe(idea, usual, solid=idea == "solid", any_size=True),)
    reason = phrase("a tray of that size has no room for the idea and the grade")
    found = []
    for recipe in recipes:
        trays = [TRAYS[name] for name in recipe.ideas.split()]
        least, stop = min(tray.start for tray in trays), max(tray.stop for tray in trays)
        if not recipe.any_size:
            least, stop = min(recipe.sizes), max(recipe.sizes) + 1
        sizes = Sizes(range(max(least, fewest), stop), recipe.sizes, reason, PATIENCE)
        found.append(Maker(sizes, partial(attempt, recipe=recipe)))
    return found


def attempt(
    rng: Random, difficulty: Difficulty, size: int, box: Supply, recipe: Recipe
) -> Complete | None:
    """Try a few tables, and return the first puzzle that has the grade and one of the ideas."""
    search = PuzzleSearch(rng, difficulty, size, box, recipe)
    for _ in range(TABLES):
        check_stop()
        if board := search.tables.new():
            for start in search.starts(board):
                if puzzle := search.climb_from(start):
                    return puzzle
    return None


class PuzzleSearch:
    """One attempt. Its sort of goal, its solid and the symmetry of its tables stay the same."""

    def __init__(
        self, rng: Random, difficulty: Difficulty, size: int, box: Supply, recipe: Recipe
    ) -> None:
        self.rng, self.difficulty, self.size, self.box = rng, difficulty, size, box
        self.ideas, self.most_luck = set(recipe.ideas.split()), MOST_LUCK[difficulty]
        colour = choose(rng, COLOURS)
        one_colour = self.ideas <= {"count", "cost", "solid"} and rng.random() < ONE_COLOUR
        self.colour = colour if one_colour else None
        self.by_colours = not one_colour and rng.random() > ANY_COLOUR
        self.tray = Supply(size - recipe.solid, **{LETTER[colour]: int(recipe.solid)})
        self.tables = TableMaker(rng, STANDARDS[difficulty].given_tiles, box)

    def starts(self, board: Board) -> Iterator[Complete]:
        """Yield the puzzles on this table that are worth a climb, each with its solution."""
        table = Completion(board, self.tray, Goal(self.colour, 0))
        planner, solvers = Planner(table), NaiveSolvers(table, self._seed())
        fewest = (self.size + (1 if self.difficulty == "easy" else 2)) // 2
        tasks = planner.tasks(fewest, self.by_colours)
        limit = self.most_luck + PROMISE
        for code, rwb, hexagons, moves in shuffled(self.rng, tasks):
            tray = self.tray._replace(RWB=rwb, RBW=self.tray.multicolour - rwb)
            goal = goal_by_colours(code) if self.by_colours else Goal(self.colour, code)
            table.pose(tray, goal)
            solvers.know(moves)
            if solvers.luckiest(FIRST_TRIES, limit) <= limit and self._may_suit(planner, hexagons):
                start = Complete(board, tray, goal, solution=table.tiles(moves))
                yield from [start] if _is_on_the_grid(start) else []

    def _seed(self) -> int:
        return choose(self.rng, range(2**30))

    def _may_suit(self, planner: Planner, hexagons: Sequence[int]) -> bool:
        """Say whether a solution with these hexagons can give a puzzle one of the ideas."""
        lacking = {hexagon: planner.lacking(hexagon) for hexagon in hexagons}
        name = formation(lacking, {h: planner.colour_of(h) for h in hexagons}).technique
        return name in self.ideas or (
            name in PLAIN_FORMATIONS and not self.ideas.isdisjoint(WRONG_TURNS)
        )

    def climb_from(self, puzzle: Complete) -> Complete | None:
        """Change the table around the puzzle's solution, for as long as that lowers its score."""
        needed, allowed = _conditions(puzzle)
        board, score, stale = puzzle.board, WORST, 0
        other: Board | None = board
        seen = set()
        while stale < STALE:
            stale += 1
            if other and other not in seen and needed.issubset(other):
                seen.add(other)
                candidate = replace(puzzle, board=other)
                now = self._score(candidate, score)
                if now <= self.most_luck:
                    return self._finished(candidate)
                if now <= score:
                    board, score, stale = other, now, stale if now == score else 0
            other = self.tables.changed(board, allowed)
        return None

    def _score(self, puzzle: Complete, to_beat: float) -> float:
        """Return the luck with its penalties. A score over `to_beat` is only rough."""
        if not _is_on_the_grid(puzzle):
            return WORST
        table = Completion(puzzle.board, puzzle.tray, puzzle.goal)
        layouts, failures = Planner(table).layouts()
        penalty = WORST if layouts > 1 else FAILED_PLAN * max(0, failures - FREE_FAILURES)
        if penalty >= to_beat:
            return WORST
        limit = min(self.most_luck + PROMISE, to_beat - penalty)
        luck = naive_solvers(puzzle, self._seed()).luckiest(CLIMBING_TRIES, limit)
        return WORST if self.difficulty == "easy" and luck < LEAST_EASY_LUCK else luck + penalty

    def _finished(self, puzzle: Complete) -> Complete | None:
        """Return the puzzle, rated and centred, if the ladder finishes it as is wanted."""
        if not self.box.covers(puzzle.tray.plus(Supply.of(puzzle.board.values()))):
            return None
        image, _ = canonical(puzzle)
        if self.difficulty != "easy" and grade_by_luck(image, self.difficulty) != self.difficulty:
            return None
        most_steps = min(self.size + STANDARDS[self.difficulty].most_reasons, MOST_STEPS)
        steps = climb(image, Budget(), most_steps)
        if sum(step.tile is not None for step in steps) < self.size:
            return None
        if length(steps) > most_steps or len(steps[0].hexagons) > MOST_SURVEYED:
            return None
        key = key_step(image, steps)
        if key is None or key.technique not in self.ideas:
            return None
        if self.difficulty not in ideas()[key.technique].grades:
            return None
        rating = rating_of(image, steps)
        if grade_of(rating) != self.difficulty:
            return None
        shift = Symmetry(shift=centring(puzzle.board))
        board, solution = shift.board(puzzle.board), tuple(map(shift.tile, puzzle.solution or ()))
        return replace(puzzle, board=board, solution=solution, rating=rating, idea=key.technique)


def _is_on_the_grid(puzzle: Complete) -> bool:
    """Say whether the grid that is drawn around the given tiles holds the solution."""
    grid = usual_grid(puzzle.board, puzzle.tray.total)
    return all(grid.holds(tile.at) for tile in puzzle.solution or ())


def _conditions(puzzle: Complete) -> tuple[set[Cell], dict[Cell, Collection[Face]]]:
    """Return the given cells that the solution needs, and the faces that it allows near it."""
    solution = Board(puzzle.solution or ())
    allowed: dict[Cell, Collection[Face]] = {cell: solution.fits(cell) for cell in around(solution)}
    solved, needed = puzzle.board.with_tiles(solution.tiles), set()
    for colour, cells in {h for tile in solution.tiles for h in solved.completed_by(tile)}:
        for cell, corner in zip(cells, corner_numbers(cells), strict=True):
            if cell in puzzle.board:
                needed.add(cell)
                allowed[cell] = [face for face in allowed[cell] if COVERS[face][corner] == colour]
    return needed, allowed | dict.fromkeys(solution, ())
