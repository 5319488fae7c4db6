"""Draw the pictures of the guides to the model and the records, into docs/images."""

import doctest
from pathlib import Path

from hexsolve import load, render
from hexsolve.game.board import Board

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"


def main() -> None:
    guide = (ROOT / "docs" / "guide" / "model.md").read_text(encoding="utf-8")
    names: dict[str, object] = {}
    exec(doctest.script_from_examples(guide), names)
    best = names["best"]
    render(Board(best.tiles), IMAGES / "model.svg", title=f"{best.low} hexagons")
    record = load(ROOT / "examples" / "records" / "all-colours.json").board
    render(record, IMAGES / "record.svg", title=f"{record.count()} hexagons")


if __name__ == "__main__":
    main()
