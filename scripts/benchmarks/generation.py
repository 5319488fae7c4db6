"""How fast puzzles are made and answers judged, and how large jobs scale."""

import json
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.measure import HEXSOLVE, Contradiction, Run, Table, run_process, timed
from hexsolve.game.puzzles import DIFFICULTIES, Answer, Answers, Difficulty
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.marking import mark
from hexsolve.puzzles.saving import save

SEED = 2024
PAIRS = 3
COUNTS = {"complete": 100, "fill": 100, "block": 25, "duel": 10}
TARGETS = {"complete": "easy 20, expert 2", "fill": "easy 20, expert 2"}


def run(quick: bool) -> list[Table]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        return [rates(quick), answers(folder, quick), jobs(folder, quick), streams(folder, quick)]


def rates(quick: bool) -> Table:
    counts = dict.fromkeys(TARGETS, 2) if quick else COUNTS
    return Table(
        "Puzzles made a second",
        "One core and default sizes. Every puzzle is proved unique, graded, checked by the rules "
        "and given its id.",
        ["kind", "puzzles a figure", *DIFFICULTIES, "target"],
        [
            [
                kind,
                count,
                *(rate(kind, grade, count) for grade in DIFFICULTIES),
                TARGETS.get(kind, ""),
            ]
            for kind, count in counts.items()
        ],
    )


def rate(kind: str, difficulty: Difficulty, count: int) -> str:
    made, seconds = timed(list, generate(kind, difficulty, count=count, seed=SEED))
    per_second = len(made) / seconds
    return f"{per_second:,.{0 if per_second >= 10 else 1}f}"


def answers(folder: Path, quick: bool) -> Table:
    copies = 2 if quick else 60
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
        rows.append(
            [kind, count, f"{count / done.seconds:,.0f}", f"{count / seconds:,.0f}", "1,000"]
        )
    return Table(
        "Answers verified a second",
        "One core; the shipped packs, repeated under new ids. The whole command is "
        "`hexsolve verify PACK ANSWERS --json`, with starting up and reading both files.",
        ["kind", "answers", "whole command", "checker alone", "target"],
        rows,
    )


def generated(path: Path, options: str, count: int, jobs: int = 1) -> Run:
    words = f"generate {options} --count {count} --seed {SEED} --jobs {jobs} --force -o".split()
    return run_process(*HEXSOLVE, *words, path)


def jobs(folder: Path, quick: bool) -> Table:
    rows = []
    one, two = folder / "one.jsonl", folder / "two.jsonl"
    for options, count in (("--kind complete", 200), ("--kind fill", 1200)):
        count = 4 if quick else count
        pairs = [
            (generated(one, options, count).seconds, generated(two, options, count, jobs=2).seconds)
            for _ in range(1 if quick else PAIRS)
        ]
        if one.read_bytes() != two.read_bytes():
            raise Contradiction(f"generate {options} gives other bytes with two jobs")
        rows.append(speed_up(f"`generate {options} --count {count}`", pairs))
    return Table(
        "Two jobs against one",
        f"Whole commands, with starting the workers; the medians of {PAIRS} runs of each, taken in "
        "turn. The two packs are compared byte for byte.",
        ["command", "one job", "two jobs", "speed-up", "each pair", "target"],
        rows,
    )


def speed_up(name: str, pairs: list[tuple[float, float]]) -> list[str]:
    one, two = map(median, zip(*pairs, strict=True))
    each = ", ".join(f"{alone / together:.2f}" for alone, together in pairs)
    return [name, f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}", each, "1.7"]


def streams(folder: Path, quick: bool) -> Table:
    count = 20 if quick else 1000
    small, large = folder / "small.jsonl", folder / "large.jsonl"
    options = "--kind fill --difficulty easy"
    made = generated(small, options, count), generated(large, options, 10 * count)
    audited = run_process(*HEXSOLVE, "verify", small), run_process(*HEXSOLVE, "verify", large)
    return Table(
        f"{10 * count:,} streamed puzzles against {count:,}",
        f"Whole commands on a `.jsonl` pack made with `{options}`. The target is at most 11 times "
        "the time and 1.3 times the peak memory.",
        ["command", f"{count:,}", f"{10 * count:,}", "time", "memory"],
        [
            [
                f"`{name}`",
                *(f"{each.seconds:.1f} s, {each.megabytes:.0f} MB" for each in (few, many)),
                f"{many.seconds / few.seconds:.1f} times",
                f"{many.megabytes / few.megabytes:.2f} times",
            ]
            for name, (few, many) in (("generate", made), ("verify", audited))
        ],
    )
