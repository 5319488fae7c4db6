"""What a pack already holds, and how much a new puzzle would repeat it.

All of it follows from the puzzles that were taken, so a run that is resumed chooses as before.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple

from hexsolve.game.puzzles import Difficulty, Puzzle, given_puzzle
from hexsolve.puzzles.identity import puzzle_id
from hexsolve.puzzles.kind import PuzzleKind, kind_of
from hexsolve.support.budget import Budget

TRIES = 128
"""How often a place is tried again for the sake of variety. Each failure in a grade halves it."""
FULL_TRIES_UP_TO = 120
"""Puzzles of a grade. Beyond them the tries thin out, so that time keeps in step with the count."""
FEWEST_TRIES = 2
TYPE_SHARE = 4
"""No type or idea is more than one in so many of a grade, beyond its first few puzzles."""
FIRST_FEW = 3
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
    """In what a puzzle would repeat the pack. Less is better."""

    shape: bool = False
    idea: bool = False
    type: bool = False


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
            return Sameness()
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
        self._made[puzzle.difficulty] += 1
        if seen:
            self._frames.add(seen.frame)
            self._shapes.add(seen.shape)
            self._types[puzzle.difficulty, seen.type] += 1
            self._ideas[puzzle.difficulty, seen.idea] += 1
