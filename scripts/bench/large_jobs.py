"""How generation scales with cores and with the count. These are wall-clock times."""

import tempfile
from pathlib import Path
from statistics import median

from scripts.bench.measure import (
    HEXSOLVE,
    Contradiction,
    Run,
    Table,
    duration,
    rounded,
    run_process,
)

SEED = 2024
PAIRS = 3


def run(quick: bool) -> list[Table]:
    with tempfile.TemporaryDirectory() as name:
        return [jobs(Path(name), quick), streams(Path(name), quick)]


def generated(path: Path, options: str, count: int, jobs: str = "--jobs 1") -> Run:
    words = f"generate {options} --count {count} --seed {SEED} {jobs} --force -o".split()
    return run_process(*HEXSOLVE, *words, path)


def jobs(folder: Path, quick: bool) -> Table:
    rows = []
    one, two = folder / "one.jsonl", folder / "two.jsonl"
    for options, count in (("--kind complete", 60), ("--kind fill", 200)):
        count = 4 if quick else count
        pairs = [
            (generated(one, options, count).seconds, generated(two, options, count, "").seconds)
            for _ in range(1 if quick else PAIRS)
        ]
        if one.read_bytes() != two.read_bytes():
            raise Contradiction(f"generate {options} gives other bytes on every core")
        rows.append(speed_up(f"`generate {options} --count {count}`", pairs))
    generated(one, "--kind fill --difficulty medium", 4 if quick else 1500, "")
    audits = [
        (
            run_process(*HEXSOLVE, "verify", one, "--jobs", "1"),
            run_process(*HEXSOLVE, "verify", one),
        )
        for _ in range(1 if quick else PAIRS)
    ]
    if any(alone.output != together.output for alone, together in audits):
        raise Contradiction("verify says something else on every core")
    pairs = [(alone.seconds, together.seconds) for alone, together in audits]
    rows.append(speed_up("`verify` of 1,500 fill puzzles", pairs))
    return Table(
        "The default, every core, against one job",
        f"Whole commands, with starting the workers; the medians of {PAIRS} runs of each, taken in "
        "turn. The two outputs are compared byte for byte.",
        ["command", "one job", "default", "speed-up", "each pair"],
        rows,
    )


def speed_up(name: str, pairs: list[tuple[float, float]]) -> list[str]:
    one, two = map(median, zip(*pairs, strict=True))
    each = ", ".join(rounded(alone / together) for alone, together in pairs)
    return [name, duration(one), duration(two), rounded(one / two), each]


def streams(folder: Path, quick: bool) -> Table:
    count = 20 if quick else 500
    small, large = folder / "small.jsonl", folder / "large.jsonl"
    options = "--difficulty easy --solver search"
    made = generated(small, options, count), generated(large, options, 10 * count)
    audited = [
        run_process(*HEXSOLVE, "verify", path, "--solver", "search", "--jobs", "1")
        for path in (small, large)
    ]
    return Table(
        f"{10 * count:,} streamed puzzles against {count:,}",
        f"Whole commands on a `.jsonl` pack made with `{options}`.",
        ["command", f"{count:,}", f"{10 * count:,}", "time", "memory"],
        [
            [
                f"`{name}`",
                *(
                    f"{duration(each.seconds)}, {rounded(each.megabytes)} MB"
                    for each in (few, many)
                ),
                f"{rounded(many.seconds / few.seconds)} times",
                f"{rounded(many.megabytes / few.megabytes)} times",
            ]
            for name, (few, many) in (("generate", made), ("verify", audited))
        ],
    )
