"""Making a complete puzzle, by climbing from a random table to one that defeats naive solvers.

1. On a small table, the planner lists every tray and goal that has one layout.
2. One that naive solvers seldom finish, and that has few wrong turns, is the start of a climb.
3. The climb changes, adds and removes given tiles around the solution. It keeps each change that
   lets in no rival and does not raise the score: the luck, plus a penalty for many wrong turns.
4. Once the score suits the grade, the ladder has to finish the puzzle, briefly and with the idea.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.grid import usual_grid
from hexsolve.game.hexes import Cell, around
from hexsolve.game.puzzles import Difficulty
from hexsolve.game.ratings import grade_of
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import COLOURS, LETTER, Supply
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.complete.luck import NaiveSolvers
from hexsolve.kernel.complete.planner import Planner, goal_by_colours
from hexsolve.puzzles.kind import Maker, Sizes
from hexsolve.puzzles.kinds.complete.grading import (
    MOST_LUCK,
    PLAIN_FORMATIONS,
    WRONG_TURNS,
    grade_by_luck,
    key_step,
    rating_of,
)
from hexsolve.puzzles.kinds.complete.ideas import ideas
from hexsolve.puzzles.kinds.complete.ladder import MOST_SURVEYED, canonical, climb, length
from hexsolve.puzzles.kinds.complete.plans import covering, formation, mask_of
from hexsolve.puzzles.kinds.complete.puzzle import Complete
from hexsolve.puzzles.kinds.complete.recipes import MOST_STEPS, STANDARDS, TRAYS, Recipe
from hexsolve.puzzles.kinds.complete.tables import TableMaker, centring
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose, shuffled
from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase

TABLES = 30
"""How many tables one attempt tries to make."""
PATIENCE = 4000
"""How many attempts may fail in a row."""
FIRST_TRIES, CLIMBING_TRIES = 24, 100
"""How often each naive solver tries a new task, and each table of a climb."""
PROMISE = 0.03
"""By how much the luck at the start of a climb may exceed that of the grade."""
STALE = 50
"""A climb ends after so many changes in a row that did not lower its score."""
FREE_FAILURES, FAILED_PLAN = 7, 0.05
"""How many plans may fail freely, and the penalty for each further one, on the scale of luck."""
WORST = 2.0
LEAST_EASY_LUCK = 0.4
ANY_COLOUR = {"easy": 0.15, "medium": 0.15, "hard": 0.05}
"""How often a goal in any colours is tried. It leaves too many ways open for an expert puzzle."""
ONE_COLOUR = 0.4
"""How often the goal is in one colour, if the ideas allow that."""


def makers(difficulty: Difficulty, idea: str | None) -> list[Maker]:
    """Return the makers that a pack takes in turn, or the one for `idea` if the grade has it."""
    fewest, recipes = STANDARDS[difficulty].fewest_tiles, STANDARDS[difficulty].recipes
    if idea is not None:
        if difficulty not in ideas()[idea].grades:
            return []
        usual = tuple(max(n, TRAYS[idea].start) for n in STANDARDS[difficulty].sizes_for_an_idea)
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
        if board := search.tables.new(choose(rng, STANDARDS[difficulty].first_tiles)):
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
        self.formations = set(self.ideas)
        if not self.ideas.isdisjoint(WRONG_TURNS):  # such an idea lies over a weaker formation
            self.formations.update(PLAIN_FORMATIONS)
        if self.ideas.issubset(WRONG_TURNS):
            self.formations.update(("bridge", "chain"))
        colour = choose(rng, COLOURS)
        one_colour = self.ideas <= {"count", "cost", "solid"} and rng.random() < ONE_COLOUR
        self.colour = colour if one_colour else None
        self.by_colours = not one_colour and rng.random() >= ANY_COLOUR.get(difficulty, 0)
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
                if _is_on_the_grid(start) and _penalty(table) <= FAILED_PLAN:
                    yield start

    def _seed(self) -> int:
        return choose(self.rng, range(2**30))

    def _may_suit(self, planner: Planner, hexagons: Sequence[int]) -> bool:
        """Say whether a solution with these hexagons can give a puzzle one of the ideas."""
        lacking = {hexagon: planner.lacking(hexagon) for hexagon in hexagons}
        colours = {hexagon: planner.colour_of(hexagon) for hexagon in hexagons}
        return formation(lacking, colours).technique in self.formations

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
        penalty = _penalty(table)
        if penalty >= to_beat:
            return WORST
        solvers = NaiveSolvers(table, self._seed())
        solvers.know([table.encode(tile) for tile in puzzle.solution or ()])
        luck = solvers.luckiest(CLIMBING_TRIES, min(self.most_luck + PROMISE, to_beat - penalty))
        return WORST if self.difficulty == "easy" and luck < LEAST_EASY_LUCK else luck + penalty

    def _finished(self, puzzle: Complete) -> Complete | None:
        """Return the puzzle, rated and centred, if the ladder finishes it as is wanted."""
        if not self.box.covers(puzzle.tray.plus(Supply.of(puzzle.board.values()))):
            return None
        judged = _judged(canonical(puzzle)[0], self.difficulty)
        if judged is None or judged[0] not in self.ideas:
            return None
        shift = Symmetry(shift=centring(puzzle.board))
        board, solution = shift.board(puzzle.board), tuple(map(shift.tile, puzzle.solution or ()))
        return replace(puzzle, board=board, solution=solution, idea=judged[0], rating=judged[1])


def _penalty(table: Completion) -> float:
    """Return what a rival layout, or many plans that fail, add to the score."""
    layouts, failures = Planner(table).layouts()
    return WORST if layouts > 1 else FAILED_PLAN * max(0, failures - FREE_FAILURES)


def _is_on_the_grid(puzzle: Complete) -> bool:
    """Say whether the grid that is drawn around the given tiles holds the solution."""
    grid = usual_grid(puzzle.board, puzzle.tray.total)
    return all(grid.holds(tile.at) for tile in puzzle.solution or ())


def _conditions(puzzle: Complete) -> tuple[set[Cell], dict[Cell, int]]:
    """Return the given cells that the solution needs, and the faces that it allows near it."""
    solution = Board(puzzle.solution or ())
    solved = puzzle.board.with_tiles(solution.tiles)
    needed = covering(solution, (h for tile in solution.tiles for h in solved.completed_by(tile)))
    allowed = {
        cell: mask_of(solution.fits(cell)) & needed.get(cell, enc.ALL_FACES)
        for cell in around(solution)
    }
    return set(needed), allowed | dict.fromkeys(solution, 0)


@lru_cache(maxsize=256)  # small symmetric tables come round again
def _judged(image: Complete, difficulty: Difficulty) -> tuple[str, int] | None:
    """Return the idea and the rating of a canonical image, if it suits the grade."""
    size = image.tray.total
    if grade_by_luck(image, difficulty) != difficulty:
        return None
    most_steps = min(size + STANDARDS[difficulty].most_reasons, MOST_STEPS)
    steps = climb(image, Budget(), most_steps)
    if sum(step.tile is not None for step in steps) < size:
        return None
    if length(steps) > most_steps or len(steps[0].hexagons) > MOST_SURVEYED:
        return None
    key, rating = key_step(image, steps), rating_of(image, steps)
    if key is None or difficulty not in ideas()[key.technique].grades:
        return None
    return (key.technique, rating) if grade_of(rating) == difficulty else None
