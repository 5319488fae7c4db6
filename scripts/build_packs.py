"""Rebuild the packs in `puzzles/`. The same source gives the same bytes.

python scripts/build_packs.py [--jobs N] [NAME ...]
"""

import argparse
import tomllib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from hexsolve import __version__
from hexsolve.draw.style import Style
from hexsolve.game.puzzles import Difficulty, Generator, Pack, Puzzle
from hexsolve.puzzles.generate import Plan, generate, tiles_needed
from hexsolve.puzzles.identity import puzzle_id
from hexsolve.puzzles.kind import GRADER
from hexsolve.puzzles.kinds.block.solver import veils
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.saving import save
from hexsolve.puzzles.solve import solve

FOLDER = Path(__file__).parent.parent / "puzzles"
WORDS = Path(__file__).with_name("starter_lessons.toml")
SEED = 1
CANDIDATES = 2000
"""How many puzzles are looked through for one that suits a lesson."""
FEW_TILES = 9

STARTERS = {"starter": "en", "starter-fr": "fr"}
GRADED = {"complete": 80, "fill": 80, "block": 40, "duel": 24}


class Lesson(NamedTuple):
    """How to find a small puzzle that shows one idea. Its words are in `WORDS`."""

    kind: str
    difficulty: Difficulty
    size: int
    suits: Callable[[Any], object]


def plain(puzzle: Puzzle) -> bool:
    """No solid anywhere, and few tiles to look at."""
    tiles = tiles_needed(puzzle)
    return len(puzzle.board) <= FEW_TILES and tiles.total == tiles.multicolour


def asks(puzzle: Complete, hexagons: int, patterns: int) -> bool:
    """A plain puzzle for so many hexagons of one colour, with so many patterns in the tray."""
    held = bool(puzzle.tray.RWB) + bool(puzzle.tray.RBW)
    one_colour = puzzle.goal.colour is not None
    return plain(puzzle) and one_colour and (puzzle.goal.hexagons, held) == (hexagons, patterns)


def needs_once(puzzle: Puzzle, technique: str) -> bool:
    """A plain puzzle with one deduction of this kind, and the tile that follows from it."""
    steps = solve(puzzle, explain=True).steps or ()
    return plain(puzzle) and [step.technique for step in steps].count(technique) == 2


LESSONS = {
    "close": Lesson(
        "complete", "easy", 1, lambda p: plain(p) and p.goal == ("red", 1) and not p.board.hexagons
    ),
    "every": Lesson("complete", "easy", 2, lambda p: asks(p, hexagons=2, patterns=1)),
    "twins": Lesson("complete", "easy", 2, lambda p: asks(p, hexagons=2, patterns=2)),
    "solid": Lesson(
        "complete",
        "easy",
        2,
        lambda p: p.tray.multicolour == 1 and p.goal.colour and p.goal.hexagons > 2,
    ),
    "any": Lesson("complete", "easy", 2, lambda p: plain(p) and p.goal.hexagons > 2),
    "greed": Lesson("complete", "medium", 3, lambda p: len(p.board) <= FEW_TILES),
    "fill": Lesson("fill", "easy", 4, lambda p: plain(p) and len(p.board) >= 4),
    "marks": Lesson("fill", "easy", 6, lambda p: plain(p) and len(p.marks) >= 2),
    "cross": Lesson("fill", "medium", 5, lambda p: needs_once(p, "cross-out")),
    "count": Lesson("fill", "hard", 6, lambda p: needs_once(p, "count")),
    "trial": Lesson("fill", "expert", 7, lambda p: needs_once(p, "trial")),
    "block": Lesson("block", "easy", 42, lambda p: len(p.game.players) == 2),
    "hand": Lesson(
        "block", "medium", 38, lambda p: len(p.game.players) == 2 and veils(p, p.solution[0]).hand
    ),
    "duel": Lesson("duel", "easy", 3, lambda p: len(p.game.players) == 2),
}


def lesson_puzzles() -> list[Puzzle]:
    chosen: list[Puzzle] = []
    for kind, difficulty, size, suits in LESSONS.values():
        made = generate(kind, difficulty, count=CANDIDATES, size=size, seed=SEED, exclude=chosen)
        chosen.append(next(filter(suits, made)))
    return chosen


def starter(lessons: list[Puzzle], lang: str) -> Pack:
    words = tomllib.loads(WORDS.read_text(encoding="utf-8"))[lang]
    puzzles = tuple(
        replace(puzzle, id=f"s{number}", **words[name])
        for number, (name, puzzle) in enumerate(zip(LESSONS, lessons, strict=True), 1)
    )
    return Pack(puzzles, words["title"], Generator(__version__, GRADER))


def graded(kind: str, lessons: list[Puzzle], jobs: int) -> Pack:
    plan = Plan(kind, None, GRADED[kind], None, SEED)
    puzzles = plan.puzzles(set(map(puzzle_id, lessons)), jobs=jobs)
    return replace(plan.header(Style().kind_title(kind)), puzzles=tuple(puzzles))


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the shipped packs.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these packs")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    known = [*STARTERS, *GRADED]
    if unknown := set(options.names) - set(known):
        parser.error(f"no pack is called {min(unknown)}: they are {', '.join(known)}")
    lessons = lesson_puzzles()
    for name in options.names or known:
        pack = (
            starter(lessons, STARTERS[name])
            if name in STARTERS
            else graded(name, lessons, options.jobs)
        )
        save(pack, FOLDER / f"{name}.json")
        print(f"{name}: {len(pack)} puzzles")


if __name__ == "__main__":
    main()
