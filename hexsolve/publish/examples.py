"""What a book teaches with, taken from the shipped packs so that it spoils none of its own."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from string import ascii_lowercase

from hexsolve.draw.print.edition import Edition
from hexsolve.draw.print.teaching import Explained, IdeaKey, Teaching, ideas_of
from hexsolve.game.lessons import Frame, frames
from hexsolve.game.puzzles import Puzzle
from hexsolve.puzzles.identity import fingerprint
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.solve import solve_within
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import sentences

EXAMPLE_STEPS = 3
"""The worked puzzle has about so many pictures: enough to show the method, on one page."""
MOST_TRIED = 12
"""So many shipped puzzles are solved in search of one example."""


def teaching(edition: Edition, looks: Mapping[int, Frame]) -> Teaching:
    """Find a worked puzzle, and a picture of each idea that the book needs."""
    own = [Explained(puzzle, edition.frames[number]) for number, puzzle in edition.puzzles]
    taken = {fingerprint(puzzle) for puzzle, _ in own}

    @cache
    def shipped(kind: str) -> list[Puzzle]:
        packs = [load_pack(name) for name in ("starter", kind) if kind in GENERATED_KINDS]
        puzzles = chain(*packs, *(pack.retired for pack in packs))
        return [puzzle for puzzle in puzzles if puzzle.kind == kind]

    def others(puzzles: Iterable[Puzzle]) -> Iterator[Explained]:
        apart = (puzzle for puzzle in puzzles if fingerprint(puzzle) not in taken)
        return map(explained, islice(apart, MOST_TRIED))

    explained = cache(_explained)
    ideas: dict[IdeaKey, tuple[Puzzle, Frame]] = {}
    for each in own:
        kind = each.puzzle.kind
        for code in ideas_of(*each):
            if (kind, code) not in ideas:
                likely = sorted(shipped(kind), key=lambda other: _unlikeness(other, each, code))
                ideas[kind, code] = next(_steps(chain(others(likely), [each]), code))
    example = min(others(shipped(own[0].puzzle.kind)), key=_unsuitability, default=None)
    return Teaching(example, ideas, looks)


def _unsuitability(example: Explained) -> tuple[bool, int]:
    return len(example.puzzle.solution or ()) < 2, abs(len(example.frames) - EXAMPLE_STEPS)


def _unlikeness(other: Puzzle, own: Explained, code: str) -> tuple[bool, bool]:
    """A puzzle that states the idea is sure to show it, and one of the same grade is likely to."""
    return other.idea != code, other.idea is None and other.difficulty != own.puzzle.difficulty


def _explained(puzzle: Puzzle) -> Explained:
    solved = solve_within(puzzle, Budget(), 1, explain=True)
    return Explained(
        replace(puzzle, solution=solved.solutions[0]), list(frames(solved.steps or ()))
    )


def _steps(candidates: Iterable[Explained], code: str) -> Iterator[tuple[Puzzle, Frame]]:
    for puzzle, steps in candidates:
        for frame in sorted(steps, key=lambda frame: (not frame.key, len(frame.run))):
            if frame.technique == code:
                tried = [
                    each for each in steps if each.number.rstrip(ascii_lowercase) == frame.number
                ]
                if len(tried) > 2:  # a what-if is shown at its dead end
                    words = sentences(tried[0].words, tried[-2].words)
                    yield puzzle, tried[-2]._replace(words=words)
                yield puzzle, frame
