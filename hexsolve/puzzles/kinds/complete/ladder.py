"""The ladder: techniques in the order of their difficulty, and a solver that climbs it.

The solver always uses the lowest technique that concludes anything. So the highest that it used is
one that the puzzle needs: at that point every lower one was stuck.
"""

from collections.abc import Collection, Sequence

from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.ratings import rating
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import Tile, is_solid
from hexsolve.puzzles.identity import canonical_symmetry
from hexsolve.puzzles.kind import Solution
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.combining import (
    count_of,
    counted,
    either_or,
    no_spare,
    ration,
    solid,
)
from hexsolve.puzzles.kinds.complete.looking import broken, dead, excluded, fit
from hexsolve.puzzles.kinds.complete.notes import Deduction, Notes, Rule, Table
from hexsolve.puzzles.kinds.complete.trimming import that_matter
from hexsolve.support.budget import Budget

TECHNIQUES: dict[str, tuple[Difficulty, int]] = {
    "dead": ("easy", 1),
    "pattern": ("easy", 2),
    "fit": ("easy", 1),
    "count": ("easy", 1),
    "cost": ("easy", 4),
    "twice": ("easy", 5),
    "solid": ("medium", 6),
    "ring": ("medium", 6),
    "exclusion": ("hard", 8),
    "ration": ("hard", 8),
    "no-spare": ("hard", 8),
    "trap": ("hard", 6),
    "what-if": ("expert", 8),
}
"""The lowest grade that may need each, and the effort of using it once."""
SUPPOSING = 3
"""The effort of each step that is kept in mind under a what-if."""
EFFORTS = {"easy": (2, 9), "medium": (10, 22), "hard": (16, 34), "expert": (28, 46)}
"""The efforts at the foot and in the middle of each band of ratings."""
BEYOND_THE_LADDER = 499
"""The rating of a puzzle that the techniques cannot finish."""

ROUNDS = 3
"""How often the solver may turn to traps and what-ifs."""
TILES_SUPPOSED = 3
"""How many tiles a what-if may lay, the first included."""
MOST_SUPPOSITIONS = 24
MOST_TILES = 8
"""No larger tray is made, and with one there is too much to try."""

_EASY = (broken, fit, counted)
_HARD = (*_EASY, solid, ration, no_spare, either_or, excluded)
_RULES: dict[Difficulty, tuple[Rule, ...]] = {
    "easy": _EASY,
    "medium": (*_EASY, solid),
    "hard": _HARD,
    "expert": _HARD,
}
_TRIALS = {"hard": ("trap",), "expert": ("trap", "what-if")}


def rank(step: Deduction) -> int:
    """The place of its technique's grade in `DIFFICULTIES`."""
    return DIFFICULTIES.index(TECHNIQUES[step.technique][0]) if step.technique in TECHNIQUES else 0


class Climb:
    """A solver on its way. `steps` are all that it has concluded, whether they matter or not.

    It knows the `solution` only so as not to waste a what-if on its tiles.
    """

    def __init__(
        self, table: Table, solution: Collection[Tile] = (), steps: Sequence[Deduction] = ()
    ) -> None:
        self.start = self.table = table
        self.solution, self.steps = solution, list(steps)

    def take(self, step: Deduction) -> None:
        self.steps.append(step)
        if step.tile:
            self.table = self.table.after(step.tile)

    def used(self) -> list[Deduction]:
        """Its steps, but for traps and what-ifs that turned out not to matter."""
        if not any(step.what_if for step in self.steps):
            return self.steps
        return [told.source for told in that_matter(self.start, self.steps, [])]

    def _notes(self) -> Notes:
        """With the dead hexagons crossed out, which is not kept as a step."""
        notes = Notes(self.table, self.steps)
        for fact in list(dead(notes)):
            notes.note(fact)
        return notes

    def _plain_step(self, top: Difficulty) -> Deduction | None:
        notes = self._notes()
        for rule in _RULES[top]:
            if found := next(rule(notes), None):
                found.rule = rule
                return found if rank(found) <= DIFFICULTIES.index(top) else None
        return None

    def run(self, top: Difficulty, budget: Budget, rounds: int = ROUNDS) -> bool:
        """Go on with the techniques up to `top`, and say whether they empty the tray."""
        while self.table.left and budget.spend(1):
            if step := self._plain_step(top):
                steps = [] if step.fails else [step]
            else:
                steps = self._trials(top, budget) if rounds else []
                rounds -= 1
            if not steps:
                break
            for step in steps:
                self.take(step)
        return not self.table.left

    def _trials(self, top: Difficulty, budget: Budget) -> list[Deduction]:
        """Every trap, or if there is none every what-if; the longest first."""
        if top not in _TRIALS or self.table.left > MOST_TILES:
            return []
        notes = self._notes()
        for technique in _TRIALS[top]:
            tiles = [tile for tile in _tempting(notes, technique) if tile not in self.solution]
            tried = (self._refuted(notes, tile, technique) for tile in tiles if budget.spend(1))
            if found := [step for step in tried if step]:
                return sorted(found, key=lambda step: -len(step.what_if))
        return []

    def _refuted(self, notes: Notes, tile: Tile, technique: str) -> Deduction | None:
        """The step that rules `tile` out. A trap has to fail at once, with no step between."""
        trial = Climb(self.table, self.solution, self.steps)
        trial.take(suppose := Deduction("suppose", ("suppose",), tile=tile))
        while True:
            step = trial._plain_step("easy" if technique == "trap" else "hard")
            if step and step.fails:
                break
            supposed = self.table.left - trial.table.left
            if not step or technique == "trap" or (step.tile and supposed == TILES_SUPPOSED):
                return None
            trial.take(step)
        plain = Notes(self.table)
        options = {h: plain.tiles(tile.at, at.get(tile.at, 0)) for h, at in notes.open.items()}
        suppose.shown = tuple(hexagon for hexagon, tiles in options.items() if tile in tiles)
        kills = tuple(hexagon for hexagon in suppose.shown if options[hexagon] == (tile,))
        return Deduction(
            technique,
            (technique, "no-other") if kills else (technique,),
            shown=suppose.shown,
            cells=(tile.at,),
            pale=(tile,),
            kills=kills,
            bans=(tile,),
            what_if=(*trial.steps[len(self.steps) :], step),
            prior=len(self.steps),
        )


def _tempting(notes: Notes, technique: str) -> list[Tile]:
    """The tiles worth supposing: solids, and those that close a hexagon or serve a needed one.

    A what-if also takes a tile without which a hexagon in the count could not be made.
    """
    count = count_of(notes)
    counted = count.hexagons if count and technique == "what-if" else ()
    found: dict[Tile, None] = {}
    for hexagon, lacking in notes.open.items():
        every = len(lacking) == 1 or hexagon in notes.needed
        for cell, covering in lacking.items():
            tiles = notes.tiles(cell, covering)
            for tile in tiles:
                solid = notes.table.colour and is_solid(tile.face)
                if every or solid or (len(tiles) == 1 and hexagon in counted):
                    found[tile] = None
    return list(found)[:MOST_SUPPOSITIONS]


def canonical(puzzle: Complete, solution: Solution) -> tuple[Climb, Symmetry]:
    """A solver for the puzzle's canonical image, so that ties are broken alike for every image."""
    image = canonical_symmetry(puzzle)
    goal = puzzle.goal.under(image)
    table = Table(Complete(image.board(puzzle.board), image.supply(puzzle.tray), goal))
    return Climb(table, set(map(image.tile, solution))), image


def rate(puzzle: Complete, solution: Solution, budget: Budget) -> int | None:
    """None if the budget runs out."""
    climb, _ = canonical(puzzle, solution)
    if climb.run("expert", budget):
        return rating_of(climb.start, climb.used())
    return None if budget.exhausted else BEYOND_THE_LADDER


def rating_of(start: Table, used: list[Deduction]) -> int:
    """Each hexagon in view takes effort, and more so one that is dead."""
    view = start.in_view()
    steps = [*(step for step in dead(Notes(start)) if step.kills[0] in view), *used]
    effort = len(view) + sum(TECHNIQUES[s.technique][1] + SUPPOSING * len(s.what_if) for s in steps)
    grade = DIFFICULTIES[max(map(rank, steps), default=0)]
    foot, middle = EFFORTS[grade]
    return rating(grade, max(0, effort - foot), middle - foot)
