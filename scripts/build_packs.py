"""Rebuild the packs in `puzzles/`. The same source gives the same bytes.

python scripts/build_packs.py [--jobs N] [NAME ...]
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from hexsolve.formats.writing import save
from hexsolve.game.puzzles import Difficulty, Pack, Puzzle
from hexsolve.puzzles.block import veils
from hexsolve.puzzles.generate import Plan, generate
from hexsolve.puzzles.identity import puzzle_id
from hexsolve.puzzles.solve import solve

FOLDER = Path(__file__).parent.parent / "puzzles"
SEED = 1
CANDIDATES = 2000
"""How many puzzles are looked through for one that suits a lesson."""

GRADED = {"complete": 80, "fill": 80, "block": 40, "duel": 24}


class Lesson(NamedTuple):
    """One idea, and how to know a small puzzle that shows it."""

    title: str
    note: str
    kind: str
    difficulty: Difficulty
    size: int
    suits: Callable[[Any], bool]


def techniques(puzzle: Puzzle) -> list[str]:
    return [step.technique for step in solve(puzzle, explain=True).steps or ()]


def plain(puzzle: Any) -> bool:
    """No solid anywhere, and few tiles to look at."""
    return (
        len(puzzle.board) <= 8
        and all(len(set(f)) > 1 for f in puzzle.board.values())
        and (puzzle.tray.total == puzzle.tray.multicolour)
    )


def patterns(puzzle: Puzzle) -> int:
    return bool(puzzle.tray.RWB) + bool(puzzle.tray.RBW)


LESSONS = (
    Lesson(
        "Close a hexagon",
        "Three tiles that meet at a corner in one colour make a hexagon. Two are there already. "
        "Turn your tile until every side that touches has the same colour as its neighbour.",
        "complete", "easy", 1,
        lambda p: plain(p) and p.goal.colour is not None and p.goal.hexagons == 1,
    ),
    Lesson(
        "Every tile counts",
        "The whole tray has to be laid, and here each tile must make a hexagon. "
        "Look for corners where two tiles already show the colour.",
        "complete", "easy", 2,
        lambda p: plain(p) and p.goal.colour is not None and p.goal.hexagons == 2
        and patterns(p) == 1,
    ),
    Lesson(
        "Mirror twins",
        "One tile goes red, white, blue clockwise and the other goes red, blue, white. "
        "No turning makes one into the other, so see which is needed where.",
        "complete", "easy", 2,
        lambda p: plain(p) and p.goal.colour is not None and patterns(p) == 2,
    ),
    Lesson(
        "The solid",
        "A solid shows its colour at every corner, so it can be part of more than one hexagon "
        "of that colour. Every side that it touches must have that colour too.",
        "complete", "easy", 2,
        lambda p: p.tray.multicolour == 1 and p.goal.colour is not None and len(p.board) <= 10,
    ),
    Lesson(
        "Any colour",
        "Now hexagons of all colours count. A tile has a corner in each colour, "
        "so one tile can close more than one hexagon.",
        "complete", "easy", 2,
        lambda p: plain(p) and p.goal.colour is None and p.goal.hexagons > 2,
    ),
    Lesson(
        "Look before you grab",
        "Taking the most hexagons with each tile in turn does not reach this goal. "
        "Ask what each tile leaves for the others.",
        "complete", "medium", 3,
        lambda p: len(p.board) <= 12,
    ),
    Lesson(
        "Fill the outline",
        "Every outlined cell gets a tile, and each mark must become a hexagon of its colour. "
        "Find a cell where only one tile fits, lay it, and look again.",
        "fill", "easy", 4,
        lambda p: plain(p) and len(p.board) >= 4,
    ),
    Lesson(
        "Marks are clues",
        "A mark tells you the colour of two sides of each of its three tiles. Start there.",
        "fill", "easy", 6,
        lambda p: plain(p) and len(p.marks) >= 2,
    ),
    Lesson(
        "Cross out",
        "When no cell is settled, list what two neighbouring cells could take. "
        "Cross out whatever nothing next door would match.",
        "fill", "medium", 5,
        lambda p: plain(p) and techniques(p).count("cross-out") == 2,
    ),
    Lesson(
        "Count the tray",
        "If some cells need all the tiles of one kind, the other cells must do without.",
        "fill", "hard", 6,
        lambda p: plain(p) and techniques(p).count("count") == 2,
    ),
    Lesson(
        "Try it and see",
        "When a cell has two choices left, follow one in your head. "
        "If it leads to a cell where nothing fits, the other is right.",
        "fill", "expert", 7,
        lambda p: plain(p) and techniques(p).count("trial") == 2,
    ),
    Lesson(
        "Block from next door",
        "Your rival needs one more tile for the marked hexagon. A tile of yours in that cell would "
        "only finish it. Play beside it, so that nothing fits there any more.",
        "block", "easy", 42,
        lambda p: len(p.game.players) == 2,
    ),
    Lesson(
        "Read their hand",
        "This time a tile will still fit after your block. Make it one that your rival lacks.",
        "block", "medium", 38,
        lambda p: len(p.game.players) == 2 and veils(p, p.solution[0]).hand,
    ),
    Lesson(
        "The last word",
        "The game is nearly over, and only one move wins against every reply. "
        "Count the hexagons on both sides first.",
        "duel", "easy", 3,
        lambda p: len(p.game.players) == 2,
    ),
)  # fmt: skip


def starter() -> Pack:
    chosen: list[Puzzle] = []
    for number, lesson in enumerate(LESSONS, 1):
        candidates = generate(
            lesson.kind,
            lesson.difficulty,
            count=CANDIDATES,
            size=lesson.size,
            seed=SEED,
            exclude=chosen,
        )
        puzzle = next(filter(lesson.suits, candidates))
        chosen.append(replace(puzzle, id=f"s{number}", title=lesson.title, note=lesson.note))
    header = Plan("complete", None, len(chosen), None, SEED).header("One idea at a time")
    return replace(header, puzzles=tuple(chosen))


def graded(kind: str, lessons: Pack, jobs: int) -> Pack:
    plan = Plan(kind, None, GRADED[kind], None, SEED)
    puzzles = plan.puzzles(set(map(puzzle_id, lessons)), jobs=jobs)
    return replace(plan.header(), puzzles=tuple(puzzles))


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the shipped packs.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these packs")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    known = ["starter", *GRADED]
    if unknown := set(options.names) - set(known):
        parser.error(f"no pack is called {min(unknown)}: they are {', '.join(known)}")
    lessons = starter()
    for name in options.names or known:
        pack = lessons if name == "starter" else graded(name, lessons, options.jobs)
        save(pack, FOLDER / f"{name}.json")
        print(f"{name}: {len(pack)} puzzles")


if __name__ == "__main__":
    main()
