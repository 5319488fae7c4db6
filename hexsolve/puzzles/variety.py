"""What a pack already holds, and how much a new puzzle would repeat it.

All of it follows from the puzzles that were taken, so a run that is resumed chooses as before.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Difficulty, Puzzle, given_puzzle
from hexsolve.game.tiles import FACES, Face
from hexsolve.puzzles.identity import images, puzzle_id
from hexsolve.puzzles.kind import PuzzleKind, kind_of, view_of
from hexsolve.support.budget import Budget

TRIES = 128
"""How often a place is tried again for the sake of variety. Each failure in a grade halves it."""
FULL_TRIES_UP_TO = 120
"""Beyond so many puzzles of a grade the tries thin out, so that time grows as the count does."""
FEWEST_TRIES = 2
TYPE_SHARE = 4
"""No type or idea is more than one in so many of a grade, beyond its first few puzzles."""
FIRST_FEW = 3
COMPARED = 100
"""The tables of so many of a pack's first games are compared, each with all before it."""
SMALLEST_COMPARED = 10
"""Tables of fewer tiles cannot help having most of them in common."""
NODES = 100_000
"""The effort spent on the shape of a puzzle that comes without its solution."""


class Traits(NamedTuple):
    """A puzzle's `Likeness`, in little memory."""

    frame: int
    shape: int
    type: Hashable
    idea: str | None


def traits(puzzle: Puzzle) -> Traits | None:
    kind = kind_of(puzzle)
    if type(kind).likeness is PuzzleKind.likeness:
        return None
    if puzzle.solution is None:
        found = kind.solver.solutions(puzzle, 1, Budget(NODES)).found
        puzzle = replace(puzzle, solution=next(iter(found), ()))
    if (likeness := kind.likeness(puzzle)) is None:
        return None
    return Traits(_digest(likeness.frame), _digest(likeness.shape), likeness.type, likeness.idea)


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest(), "big")


class Sameness(NamedTuple):
    """The ways in which a puzzle would repeat the pack. Less is better."""

    table: bool = False
    shape: bool = False
    idea: bool = False
    type: bool = False


class GameTables:
    """The tables of the puzzles that come from games."""

    _ROW, _TABLE = 1 << 10, 1 << 20
    """A table and a cell make one number, so that a difference names the table and a shift."""

    def __init__(self) -> None:
        self._sizes: list[int] = []
        self._places: dict[Face, list[int]] = {face: [] for face in FACES}
        self._judged: dict[Board, bool] = {}

    def _is_compared(self, puzzle: Puzzle) -> bool:
        has_room = len(self._sizes) < COMPARED
        return has_room and len(puzzle.board) >= SMALLEST_COMPARED and bool(view_of(puzzle).game)

    def add(self, puzzle: Puzzle) -> None:
        self._judged.clear()
        if self._is_compared(puzzle):
            middle = len(self._sizes) * self._TABLE + self._TABLE // 2
            for (q, r), face in puzzle.board.items():
                self._places[face].append(middle + q * self._ROW + r)
            self._sizes.append(len(puzzle.board))

    def shares_most(self, puzzle: Puzzle) -> bool:
        """Whether an image of its table, shifted, has over half of its tiles and of another's."""
        if not (self._sizes and self._is_compared(puzzle)):
            return False
        if (board := puzzle.board) not in self._judged:
            self._judged[board] = any(map(self._overlaps, images(board)))
        return self._judged[board]

    def _overlaps(self, image: list[tuple[Cell, Face]]) -> bool:
        own = [(q * self._ROW + r, self._places[face]) for (q, r), face in image]
        shifts = Counter([place - at for at, places in own for place in places])
        return 2 * max(shifts.values(), default=0) > len(image) and any(
            2 * shared > max(len(image), self._sizes[shift // self._TABLE])
            for shift, shared in shifts.items()
        )


class History:
    """The puzzles that a run has made, and those that it was told to exclude.

    `repeats` counts those from medium up that have the shape of an earlier or excluded one, and
    `confirmed` those that the model confirmed in this run.
    """

    def __init__(self, excluded: Iterable[Puzzle] = ()) -> None:
        self.repeats = self.confirmed = 0
        self.excluded: set[str] = set()
        self._ids: set[str] = set()
        self._frames: set[int] = set()
        self._shapes: set[int] = set()
        self._tables = GameTables()
        self._made: Counter[Difficulty | None] = Counter()
        self._types: Counter[tuple[Difficulty | None, Hashable]] = Counter()
        self._ideas: Counter[tuple[Difficulty | None, str | None]] = Counter()
        self._failures: Counter[tuple[Difficulty | None, str]] = Counter()
        for puzzle in map(given_puzzle, excluded):
            self.excluded.add(puzzle_id(puzzle))
            if seen := traits(puzzle):
                self._shapes.add(seen.shape)

    def holds(self, puzzle: Puzzle, seen: Traits | None) -> bool:
        """Whether the puzzle is here already, or is but for its goal."""
        taken = puzzle.id in self._ids or puzzle.id in self.excluded
        return taken or (seen is not None and seen.frame in self._frames)

    def sameness(self, puzzle: Puzzle, seen: Traits | None) -> Sameness:
        if seen is None:
            return Sameness(table=self._tables.shares_most(puzzle))
        share = max(FIRST_FEW, (self._made[puzzle.difficulty] + 1) // TYPE_SHARE)
        counted = seen.idea is not None and puzzle.difficulty != "easy"
        return Sameness(
            shape=seen.shape in self._shapes,
            idea=counted and self._ideas[puzzle.difficulty, seen.idea] >= share,
            type=self._types[puzzle.difficulty, seen.type] >= share,
        )

    def worth_another_try(self, difficulty: Difficulty, best: Sameness, tries: int) -> bool:
        fewest = 0 if difficulty == "easy" else FEWEST_TRIES
        most = min(TRIES, TRIES * FULL_TRIES_UP_TO // (self._made[difficulty] + 1))
        return any(
            fault and tries <= max(fewest, most >> self._failures[difficulty, name])
            for name, fault in best._asdict().items()
        )

    def add(self, puzzle: Puzzle, seen: Traits | None) -> None:
        sameness = self.sameness(puzzle, seen)
        self.repeats += sameness.shape and puzzle.difficulty != "easy"
        for name, fault in sameness._asdict().items():
            self._failures[puzzle.difficulty, name] += fault
        self._ids.add(puzzle.id)
        self._tables.add(puzzle)
        self._made[puzzle.difficulty] += 1
        if seen:
            self._frames.add(seen.frame)
            self._shapes.add(seen.shape)
            self._types[puzzle.difficulty, seen.type] += 1
            self._ideas[puzzle.difficulty, seen.idea] += 1
