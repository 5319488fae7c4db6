"""How long a teacher waits for a booklet."""

import statistics
import tempfile
from pathlib import Path

from benchmarks.measure import HEXSOLVE, Table, duration, run_process
from hexsolve.game.puzzles import Pack
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.saving import save

CASES = (
    ("booklet with solutions", "a.pdf", ["--solutions"], "under 3 s"),
    (
        "the same, one a page, mono",
        "a.pdf",
        ["--solutions", "--per-page", "1", "--mono"],
        "under 3 s",
    ),
    ("puzzle page with hints", "a.html", [], "none"),
)


def mixed_pack(count: int) -> Pack:
    """As many of each kind, spread evenly over its shipped pack and so over the grades."""
    share = count // len(GENERATED_KINDS)
    packs = [load_pack(kind).puzzles for kind in GENERATED_KINDS]
    return Pack(tuple(pack[i * len(pack) // share] for pack in packs for i in range(share)))


def run(quick: bool) -> list[Table]:
    count, repeats = (8, 1) if quick else (100, 3)
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        save(mixed_pack(count), folder / "pack.json")
        for label, out, options, target in CASES:
            command = (*HEXSOLVE, "render", folder / "pack.json", "-o", folder / out, *options)
            runs = [run_process(*command) for _ in range(repeats)]
            seconds = duration(statistics.median(each.seconds for each in runs))
            memory = f"{max(each.megabytes for each in runs):.0f} MB"
            rows.append(
                [label, seconds, target, memory, f"{(folder / out).stat().st_size // 1000} kB"]
            )
    method = (
        f"`hexsolve render` on {count} puzzles, a quarter of each kind, taken evenly from the "
        f"shipped packs. The time is that of the whole process, the median of {repeats} runs."
    )
    return [
        Table("Booklets and pages", method, ["output", "time", "target", "memory", "size"], rows)
    ]
