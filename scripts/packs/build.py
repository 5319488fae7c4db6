"""Rebuild the packs in `puzzles/`. The same source gives the same bytes.

    python -m scripts.packs.build [--jobs N] [NAME ...]

A starter lesson keeps its puzzle and its id for good. So the lessons and their English words are
edited in `starter.json` itself, and only their grades and ideas are renewed here; `starter-fr`
follows from the French catalogue. Before a release changes a pack, its edition is frozen in
`puzzles/earlier/`.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from hexsolve import __version__, save, solve
from hexsolve.formats.packs.shipped import TEXT_CONTEXT
from hexsolve.game.puzzles import DIFFICULTIES, Generator, Pack, Puzzle
from hexsolve.puzzles.generate import Plan, by_rating
from hexsolve.puzzles.kind import GRADER, kind_named, kind_of
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.variety import History
from hexsolve.support.language import translated

FOLDER = Path(__file__).parents[2] / "puzzles"
SEED = 1
STARTERS = {"starter": "en", "starter-fr": "fr"}
GRADED = {"complete": 80, "fill": 80, "block": 40, "duel": 24}


def regraded(lesson: Puzzle) -> Puzzle:
    solved = solve(lesson, explain=True, grade=True)
    ideas = kind_of(lesson).ideas()
    keys = [step.technique for step in solved.steps or () if step.key and step.technique in ideas]
    idea = keys[0] if keys else None
    return replace(lesson, difficulty=solved.difficulty, rating=solved.rating, idea=idea)


def starter(lang: str) -> Pack:
    """Return the lessons in `lang`, by grade, and within a grade in the order of the file."""

    def words(english: str | None) -> str:
        return translated(english or "", lang, TEXT_CONTEXT)

    stored = load_pack(FOLDER / "starter.json")
    lessons = [replace(regraded(p), title=words(p.title), note=words(p.note)) for p in stored]
    lessons.sort(key=lambda lesson: DIFFICULTIES.index(lesson.difficulty or "easy"))
    pack = Pack(tuple(lessons), words(stored.title), Generator(__version__, GRADER))
    return pack if lang == "en" else replace(pack, language=lang)


def graded(kind: str, jobs: int) -> Pack:
    plan = Plan(kind, None, GRADED[kind], None, SEED)
    puzzles = plan.puzzles(History(load_pack(FOLDER / "starter.json")), jobs=jobs)
    return replace(plan.header(str(kind_named(kind).title())), puzzles=by_rating(puzzles))


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the shipped packs.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these packs")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    known = [*STARTERS, *GRADED]
    if unknown := set(options.names) - set(known):
        parser.error(f"no pack is called {min(unknown)}: they are {', '.join(known)}")
    for name in options.names or known:
        pack = starter(STARTERS[name]) if name in STARTERS else graded(name, options.jobs)
        save(pack, FOLDER / f"{name}.json")
        print(f"{name}: {len(pack)} puzzles")


if __name__ == "__main__":
    main()
