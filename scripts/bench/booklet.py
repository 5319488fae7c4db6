"""How long an author waits for a book, and a teacher for a booklet or a page."""

import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from hexsolve import save
from hexsolve.game.puzzles import Pack
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.loading import load_pack
from scripts.bench.measure import HEXSOLVE, Table, duration, rounded, run_process

REPEATS = 3
BOOK = ["--book", "--paper", "6x9"]
CASES = (
    ("6 x 9 book", "a.pdf", BOOK),
    ("the same in mono", "a.pdf", [*BOOK, "--mono"]),
    ("the same in colour, with worked solutions", "a.pdf", [*BOOK, "--worked"]),
    ("A4 booklet with solutions", "a.pdf", ["--solutions"]),
    ("puzzle page with hints", "a.html", []),
)


def mixed_pack(count: int) -> Pack:
    """As many of each kind, spread evenly over its shipped pack and so over the grades."""
    share = count // len(GENERATED_KINDS)
    packs = [load_pack(kind).puzzles for kind in GENERATED_KINDS]
    return Pack(
        replace(pack[i * len(pack) // share], id=f"{pack[0].kind}-{i}")
        for pack in packs
        for i in range(share)
    )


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
                run_process(*HEXSOLVE, "render", pack, "-o", path, *options) for _ in range(repeats)
            ]
            seconds = duration(statistics.median(each.cpu_seconds for each in runs))
            memory = f"{rounded(max(each.megabytes for each in runs))} MB"
            pages = path.read_bytes().count(b"/Type /Page\n") or ""
            rows.append(
                [label, pages, seconds, memory, f"{rounded(path.stat().st_size / 1000)} kB"]
            )
    method = (
        f"`hexsolve render` on {count} puzzles, a quarter of each kind, taken evenly from the "
        "shipped packs; the duel pack has fewer than that, so a few duels come twice. The time is "
        f"the CPU time of the whole process: the median of {REPEATS} runs, or one run where every "
        "puzzle is solved and explained."
    )
    return [Table("Books and pages", method, ["output", "pages", "time", "memory", "size"], rows)]
