"""Draw the pictures of the guide to the model, into docs/images."""

import doctest
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from hexsolve import load, render

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"


def main() -> None:
    guide = (ROOT / "docs" / "guide" / "model.md").read_text(encoding="utf-8")
    names: dict[str, object] = {}
    with TemporaryDirectory() as scratch, chdir(scratch):
        exec(doctest.script_from_examples(guide), names)
    best = names["best"]
    render(best, IMAGES / "model.svg", title=f"{best.low} hexagons")
    record = load(ROOT / "examples" / "records" / "all-colours.json").board
    render(record, IMAGES / "record.svg", title=f"{record.count()} hexagons")


if __name__ == "__main__":
    main()
