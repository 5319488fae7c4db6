"""One node count that signs every search of the kernel: python -m scripts.audit.signature

A change that should alter no search must leave it as it is. One that does alter a search updates
that search's count in this package, which has a file for each folder of the kernel.
"""

from scripts.audit.signature import complete, maximum, play

EXPECTED = play.EXPECTED | maximum.EXPECTED | complete.EXPECTED


def main() -> None:
    counts = {search: search() for search in EXPECTED}
    for search, nodes in counts.items():
        note = "" if nodes == EXPECTED[search] else f"  (expected {EXPECTED[search]})"
        print(f"{search.__name__:18}{nodes:>9}{note}")
    print(f"{'signature':18}{sum(counts.values()):>9}")
    raise SystemExit(counts != EXPECTED)


if __name__ == "__main__":
    main()
