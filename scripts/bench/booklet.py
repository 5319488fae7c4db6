"""How long an author waits for a book, and a teacher for a booklet or a page."""

import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from hexsolve import render, save
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.loading import load_pack
from scripts.bench.measure import HEXSOLVE, Table, duration, rounded, run_process

REPEATS = 3
BOOK = ["--book", "--paper", "6x9"]
CASES: tuple[tuple[str, str, list[str]], ...] = (
    ("6 x 9 book", "a.pdf", BOOK),
    ("the same in mono", "a.pdf", [*BOOK, "--mono"]),
    ("the same in colour, with worked solutions", "a.pdf", [*BOOK, "--worked"]),
    ("A4 booklet with solutions", "a.pdf", ["--solutions"]),
    ("puzzle page with hints", "a.html", []),
)


def spread(kind: str, count: int) -> list[Puzzle]:
    puzzles = load_pack(kind).puzzles
    return [puzzles[place * len(puzzles) // count] for place in range(count)]


def mixed_pack(count: int) -> Pack:
    """As many of each kind, spread evenly over its shipped pack and so over the grades."""
    share = count // len(GENERATED_KINDS)
    puzzles = tuple(
        replace(puzzle, id=f"{kind}-{number}")
        for kind in GENERATED_KINDS
        for number, puzzle in enumerate(spread(kind, share))
    )
    return Pack(puzzles)


def run(quick: bool) -> list[Table]:
    count = 8 if quick else 120
    rows = []
    with tempfile.TemporaryDirectory() as name:
        pack = Path(name, "pack.json")
        save(mixed_pack(count), pack)
        for label, out, options in CASES:
            repeats = 1 if quick or out == "a.html" or "--worked" in options else REPEATS
            path = Path(name, out)
            runs = [
                run_process(*HEXSOLVE, "render", pack, "-o", path, "--force", *options)
                for _ in range(repeats)
            ]
            seconds = duration(statistics.median(each.cpu_seconds for each in runs))
            memory = f"{rounded(max(each.megabytes for each in runs))} MB"
            pages = pages_in(path) or ""
            rows.append(
                [label, pages, seconds, memory, f"{rounded(path.stat().st_size / 1000)} kB"]
            )
    method = (
        f"`hexsolve render` on {count} puzzles, a quarter of each kind, taken evenly from the "
        "shipped packs. The time is "
        f"the CPU time of the whole process: the median of {REPEATS} runs, or one run for worked "
        "solutions and the page."
    )
    columns = ["output", "pages", "time", "memory", "size"]
    return [Table("Books and pages", method, columns, rows), paper_spent(count if quick else 100)]


def paper_spent(count: int) -> Table:
    rows = []
    with tempfile.TemporaryDirectory() as name:
        for kind in GENERATED_KINDS:
            path, warnings = Path(name, "book.pdf"), list[str]()
            puzzles = spread(kind, count)
            render(puzzles, path, book=True, paper="6x9", worked=True, warn=warnings.append)
            shrunk = any("shrunk" in warning for warning in warnings)
            rows.append([kind, pages_in(path), "some are smaller" if shrunk else "12 mm or more"])
    method = (
        f"A 6 x 9 book of {count} puzzles with worked solutions, by KDP's rules. The puzzles are "
        "taken evenly from the shipped pack, so some come twice if it has fewer."
    )
    return Table("Paper", method, ["kind", "pages", "cells"], rows)


def pages_in(path: Path) -> int:
    return path.read_bytes().count(b"/Type /Page\n")
