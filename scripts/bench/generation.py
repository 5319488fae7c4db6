"""How fast puzzles are made, how varied they are, and how fast answers are judged."""

import json
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import median

from hexsolve.game.answers import Answer, Answers
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty, Puzzle
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.kinds.complete import KIND, Complete
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.marking import mark
from hexsolve.puzzles.saving import save
from hexsolve.puzzles.solve import solve
from scripts.bench.measure import HEXSOLVE, Table, rounded, run_process, timed

SEED = 2024
RUNS = [
    ("complete", "search", 120),
    ("complete", "auto", 30),
    ("fill", "search", 100),
    ("block", "search", 15),
    ("duel", "search", 5),
]


def run(quick: bool) -> list[Table]:
    rows, packs = [], {}
    for kind, solver, count in [(*each[:2], 2) for each in RUNS[:3]] if quick else RUNS:
        rates = []
        for grade in DIFFICULTIES:
            made, seconds = timed(
                list, generate(kind, grade, count=count, seed=SEED, solver=solver)
            )
            packs.setdefault(grade, made)
            rates.append(rounded(count / seconds))
        rows.append([kind, f"`{solver}`", count, *rates])
    speed = Table(
        "Puzzles made a second",
        "CPU time on one core, at the usual sizes. Every puzzle is proved unique, rated, checked "
        "by the rules and given its id. With `--solver auto`, the default, the model confirms it.",
        ["kind", "solver", "puzzles a figure", *DIFFICULTIES],
        rows,
    )
    with tempfile.TemporaryDirectory() as name:
        return [speed, variety(packs), answers(Path(name), quick)]


def variety(packs: dict[Difficulty, list[Puzzle]]) -> Table:
    rows = []
    for grade, pack in packs.items():
        puzzles = [puzzle for puzzle in pack if isinstance(puzzle, Complete)]
        types = Counter(KIND.likeness(puzzle).type for puzzle in puzzles)
        told = [solve(puzzle, explain=True, solver="search").steps or () for puzzle in puzzles]
        steps = [[each for step in steps for each in (step, *step.what_if)] for steps in told]
        rows.append(
            [
                grade,
                len({KIND.likeness(puzzle).shape for puzzle in puzzles}),
                len(types),
                max(types.values()),
                sum(puzzle.goal.colour is None for puzzle in puzzles),
                f"{median(map(len, steps)):.0f} / {max(map(len, steps))}",
            ]
        )
    return Table(
        "The variety of complete puzzles",
        f"The {len(packs['easy'])} of each grade from the first row above. Steps include those "
        "within a what-if.",
        ["grade", "shapes", "types", "commonest type", "any colour", "steps, median / most"],
        rows,
    )


def answers(folder: Path, quick: bool) -> Table:
    copies = 2 if quick else 30
    rows = []
    for kind in ("complete", "fill", "block"):
        shipped = load_pack(kind)
        puzzles = [
            replace(puzzle, id=f"{puzzle.id}-{copy}")
            for copy in range(copies)
            for puzzle in shipped
        ]
        given = Answers(tuple(Answer(puzzle.id, puzzle.solution or ()) for puzzle in puzzles))
        save(replace(shipped, puzzles=tuple(puzzles)), folder / "pack.json")
        save(given, folder / "answers.json")
        done = run_process(
            *HEXSOLVE, "verify", folder / "pack.json", folder / "answers.json", "--json"
        )
        count = sum(result["ok"] for result in json.loads(done.output)["results"])
        _, seconds = timed(mark, puzzles, [given])
        rows.append([kind, count, rounded(count / done.cpu_seconds), rounded(count / seconds)])
    return Table(
        "Answers verified a second",
        "CPU time; the shipped packs, repeated under new ids. The whole command is "
        "`hexsolve verify PACK ANSWERS --json`, with starting up and reading both files.",
        ["kind", "answers", "whole command", "checker alone"],
        rows,
    )
