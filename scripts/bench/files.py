"""Starting up, reading and verifying at two sizes, and refusing what is past a limit."""

import json
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from hexsolve.formats.packs.shipped import shipped_bytes
from hexsolve.game.answers import Answer, Answers
from hexsolve.game.puzzles import Pack
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.saving import save
from hexsolve.support import limits
from scripts.bench.measure import EARLIER, HEXSOLVE, Run, Table, duration, rounded, run_process

SEED = 7
_EXPECT_REFUSAL = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]) != 2)"
_TILE = '{"at": [0, 0], "face": "RRWWBB"}, '
_GAME = '{"players": ["red", "blue"], "board": [%s]}'
_PACK = '{"puzzles": [{"kind": "fill", "board": [%s]}]}'


def _tiles(size: int) -> str:
    return _TILE * (size // len(_TILE) - 10)


def _lines(megabytes: float) -> Iterator[str]:
    """Shipped puzzles, each time with another id and tray."""
    shipped, size = json.loads(shipped_bytes("complete-0.2"))["puzzles"], 0
    for number in count():
        turn, place = divmod(number, len(shipped))
        tray = {"RWB": 1 + turn % 60, "RBW": 1 + turn // 60}
        line = json.dumps(shipped[place] | {"id": f"p{number}", "tray": tray})
        if (size := size + len(line)) > megabytes * 10**6:
            return
        yield line


def _long_pack(megabytes: int, end: str) -> str:
    return '{"puzzles": [\n' + ",\n".join([*_lines(megabytes), end])


OVERSIZED: dict[str, Callable[[], str]] = {
    "a pack of 20 MB, cut short": lambda: _long_pack(20, '{"id": '),
    "a pack of 60 MB, cut short": lambda: _long_pack(60, '{"id": '),
    "a pack of 20 MB whose last puzzle is of no kind": lambda: _long_pack(20, '{"kind": "x"}]}'),
    "a file of 200 MB": lambda: _GAME % _tiles(200_000_000),
    "a game of 64 MB": lambda: _GAME % _tiles(limits.MAX_FILE_BYTES),
    "a puzzle of 64 MB in a pack": lambda: _PACK % _tiles(limits.MAX_FILE_BYTES),
    "29,000 tiles in a position": lambda: _GAME % _tiles(limits.MAX_ITEM_BYTES),
    "80,000 moves in the text notation": lambda: "red vs blue\n" + "0,0 RRWWBB\n" * 80_000,
    "brackets 500,000 deep": lambda: _GAME % ("[" * 500_000),
    "a coordinate of 500,000 digits": lambda: _GAME % ('{"at": [%s, 0]}' % ("9" * 500_000)),
    "a tray of a billion tiles": lambda: json.dumps(
        {"kind": "fill", "cells": [[0, 0]], "tray": {"RWB": 10**9}}
    ),
}


def run(quick: bool) -> list[Table]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        return [
            _start_up(3 if quick else 21),
            _scale(folder, quick),
            _refusals(folder, quick),
            _streams(folder, quick),
        ]


def _start_up(runs: int) -> Table:
    pythons = {"time": sys.executable} | ({"earlier: time": EARLIER} if EARLIER else {})
    rows = []
    for line in ("--help", "show examples/middle.json"):
        commands = [(python, "-P", "-m", "hexsolve", *line.split()) for python in pythons.values()]
        rounds = [[run_process(*command).cpu_seconds for command in commands] for _ in range(runs)]
        medians = map(statistics.median, zip(*rounds, strict=True))
        rows.append([f"`hexsolve {line}`", *map(duration, medians)])
    return Table(
        "Start-up",
        f"CPU time of the whole process; the median of {runs} runs of each, taken in turn.",
        ["command", *pythons],
        rows,
    )


def _scale(folder: Path, quick: bool) -> Table:
    small = 20 if quick else 200
    puzzles = tuple(generate("complete", "easy", count=10 * small, seed=SEED, solver="search"))
    sizes = (small, 10 * small)
    for size in sizes:
        answers = tuple(Answer(puzzle.id, puzzle.solution or ()) for puzzle in puzzles[:size])
        save(Pack(puzzles[:size]), folder / f"pack-{size}.json")
        save(Answers(answers), folder / f"answers-{size}.json")

    def verify(size: int, files: tuple[str, ...]) -> Run:
        command = (*HEXSOLVE, "verify", *(folder / f"{name}-{size}.json" for name in files))
        return run_process(*command)

    rows = []
    for files in (("pack", "answers"), ("pack",)):
        few, many = (verify(size, files) for size in sizes)
        rows.append(
            [
                f"`verify {' '.join(files).upper()}`",
                *(
                    f"{duration(run.cpu_seconds)}, {rounded(run.megabytes)} MB"
                    for run in (few, many)
                ),
                rounded(many.cpu_seconds / few.cpu_seconds),
                rounded(many.megabytes / few.megabytes),
            ]
        )
    return Table(
        "Reading and verifying a pack ten times as large",
        f"Easy complete puzzles from seed {SEED} in a `.json` pack, with right answers. "
        "CPU time of the whole process, with one job.",
        ["command", *(f"{size:,} puzzles" for size in sizes), "time ×", "memory ×"],
        rows,
    )


def _streams(folder: Path, quick: bool) -> Table:
    sizes, rows = (0.5, 1) if quick else (9, 93), []
    source, copy = folder / "stream.jsonl", folder / "copy.jsonl"
    for size in sizes:
        source.write_text("\n".join(["{}", *_lines(size)]), encoding="utf-8")
        for name in ("convert", "pick"):
            run = run_process(*HEXSOLVE, name, source, "-o", copy, "--force")
            memory = f"{rounded(run.megabytes)} MB"
            rows.append([f"`{name}`", f"{size} MB", duration(run.cpu_seconds), memory])
    return Table(
        "Streaming a `.jsonl` pack",
        "From one file to another. CPU time of the whole process.",
        ["command", "pack", "time", "memory"],
        rows,
    )


def _refusals(folder: Path, quick: bool) -> Table:
    rows = []
    path = folder / "oversized.json"
    for what, make in list(OVERSIZED.items())[-3 if quick else 0 :]:
        path.write_text(make(), encoding="utf-8")
        run = run_process(sys.executable, "-S", "-c", _EXPECT_REFUSAL, *HEXSOLVE, "show", path)
        rows.append([what, duration(run.cpu_seconds), f"{rounded(run.megabytes)} MB"])
    return Table(
        "Refusing a file that is bad, or past a limit",
        "`hexsolve show` on each file, which must end with status 2. "
        "CPU time of the whole process.",
        ["file", "time", "memory"],
        rows,
    )
