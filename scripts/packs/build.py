"""Rebuild the packs in `puzzles/`. The same source gives the same bytes.

    python -m scripts.packs.build [--jobs N] [NAME ...]

A starter lesson keeps its puzzle and its id for good, so those are read from `starter.json`, and
only their words and ratings are renewed. A lesson that is new in `starter_lessons.toml` is given
the smallest puzzle found for its technique. A released puzzle that a graded pack loses
belongs in `puzzles/retired/`, so that answers to it can still be marked.
"""

import argparse
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from hexsolve import __version__, save, solve
from hexsolve.game.puzzles import Generator, Pack, Puzzle
from hexsolve.game.ratings import grade_of
from hexsolve.game.tiles import BOX
from hexsolve.puzzles.generate import Plan, by_rating
from hexsolve.puzzles.kind import GRADER, kind_named, rate
from hexsolve.puzzles.kinds.complete import maker
from hexsolve.puzzles.kinds.complete.ladder import TECHNIQUES, canonical
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.variety import History
from hexsolve.support.budget import Budget
from hexsolve.support.language import speaker

FOLDER = Path(__file__).parents[2] / "puzzles"
WORDS = tomllib.loads(Path(__file__).with_name("starter_lessons.toml").read_text(encoding="utf-8"))
SEED = 1
CANDIDATES = 6
"""Among how many puzzles for a technique the smallest is chosen."""

STARTERS = {"starter": "en", "starter-fr": "fr"}
GRADED = {"complete": 80, "fill": 80, "block": 40, "duel": 24}

_CROWDED = maker.GAPS._replace(eager=0.95, more=4)
_CROWDED_ANY = maker.ANY_GAPS._replace(eager=0.8, more=3)
DRAFTS = {
    "dead": (_CROWDED, 1, False),
    "pattern": (_CROWDED, 1, False),
    "cost": (maker.GAPS._replace(pairs=1), 3, False),
    "twice": (maker.ANY_GAPS, 2, False),
    "solid": (maker.SPARSE_BRIDGE, 3, True),
    "ring": (maker.RING, 4, True),
    "exclusion": (_CROWDED_ANY, 2, False),
    "ration": (_CROWDED_ANY, 2, False),
    "no-spare": (_CROWDED_ANY, 2, False),
    "trap": (maker.BRIDGE, 3, True),
    "what-if": (maker.BRIDGE, 4, True),
}
"""Where to look for each technique: the recipe, the size of the tray, and whether greed fails."""


def showing(technique: str) -> Iterator[tuple[int, Puzzle]]:
    """Puzzles that need the technique and no other as hard, with how much there is to take in."""
    rng, (recipe, size, trap) = Random(SEED), DRAFTS[technique]
    grade = TECHNIQUES[technique][0]
    rivals = {name for name in TECHNIQUES if TECHNIQUES[name][0] == grade} - {"count", "fit"}
    while True:
        for puzzle in maker.drafts(rng, recipe, size, BOX, trap=trap):
            climb, _ = canonical(puzzle, puzzle.solution or ())
            taken = climb.run(grade, Budget()) and {step.technique for step in climb.steps}
            if taken and (technique in taken or grade == "easy"):
                steps = solve(puzzle, explain=True, solver="search").steps or ()
                alone = rivals.intersection(step.technique for step in steps) == {technique}
                forces = any(each.tile for step in steps for each in step.what_if[1:])
                if alone and (forces or technique != "what-if"):
                    told = sum(1 + len(step.what_if) for step in steps)
                    yield len(puzzle.board) + 2 * told + len(steps[0].sketch.hexagons), puzzle


def lesson_puzzles() -> dict[str, Puzzle]:
    """By the name of the lesson in `WORDS`."""
    kept = load_pack(FOLDER / "starter.json").puzzles
    lessons = {}
    for place, name in enumerate(name for name in WORDS["en"] if name != "title"):
        if place < len(kept):
            puzzle = kept[place]
        else:
            _, puzzle = min(islice(showing(name), CANDIDATES), key=lambda each: each[0])
        solution = tuple(sorted(puzzle.solution or ()))
        rating = rate(puzzle, solution, Budget())
        assert rating
        rated = replace(puzzle, difficulty=grade_of(rating), rating=rating)
        lessons[name] = replace(rated, id=f"s{place + 1}", solution=solution)
    return lessons


def starter(lessons: dict[str, Puzzle], lang: str) -> Pack:
    words = WORDS[lang]
    puzzles = tuple(replace(puzzle, **words[name]) for name, puzzle in lessons.items())
    pack = Pack(puzzles, words["title"], Generator(__version__, GRADER))
    return pack if lang == "en" else replace(pack, language=lang)


def graded(kind: str, lessons: dict[str, Puzzle], jobs: int) -> Pack:
    plan = Plan(kind, None, GRADED[kind], None, SEED)
    puzzles = plan.puzzles(History(lessons.values()), jobs=jobs)
    return replace(plan.header(kind_named(kind).title(speaker("en"))), puzzles=by_rating(puzzles))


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
