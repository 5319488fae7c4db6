"""How fast puzzles are made, and how fast answers are judged."""

import json
import tempfile
from dataclasses import replace
from pathlib import Path

from hexsolve.game.answers import Answer, Answers
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.hand_ins import HandIn
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.marking import mark
from hexsolve.puzzles.saving import save
from scripts.bench.measure import HEXSOLVE, Table, rounded, run_process, timed

SEED = 2024
RUNS = [
    ("complete", "search", 120),
    ("complete", "auto", 30),
    ("fill", "search", 40),
    ("block", "auto", 100),
    ("duel", "auto", 40),
]


def run(quick: bool) -> list[Table]:
    rows = []
    for kind, solver, count in [(*each[:2], 2) for each in RUNS[:3]] if quick else RUNS:
        rates = []
        for grade in DIFFICULTIES:
            _, seconds = timed(list, generate(kind, grade, count=count, seed=SEED, solver=solver))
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
        return [speed, answers(Path(name), quick)]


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
        _, seconds = timed(mark, puzzles, [HandIn("", "", given)])
        rows.append([kind, count, rounded(count / done.cpu_seconds), rounded(count / seconds)])
    return Table(
        "Answers verified a second",
        "CPU time; the shipped packs, repeated under new ids. The whole command is "
        "`hexsolve verify PACK ANSWERS --json`, with starting up and reading both files.",
        ["kind", "answers", "whole command", "checker alone"],
        rows,
    )
