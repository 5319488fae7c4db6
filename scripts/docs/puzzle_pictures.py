"""Draw the pictures of the guide's pages on puzzles and classes into docs/images."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from hexsolve import generate, render
from hexsolve.puzzles.loading import load_pack

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WIDTH = 1100
COLOURS = 64


def shrink(path: Path) -> None:
    with Image.open(path) as image:
        image.thumbnail((WIDTH, image.height))
        small = image.convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True)


def main() -> None:
    fill = load_pack("fill")
    render([fill.find(45), load_pack("block").find(1)], IMAGES / "kinds.png", ids=False)
    render(fill.find(21), IMAGES / "fill-steps.png", worked=True, ids=False)
    outlined = [
        replace(next(generate("fill", "medium", seed=3, outline=name)), title=name.title())
        for name in ("star", "heart", "ring", "tree")
    ]
    render(outlined, IMAGES / "outlines.png", ids=False)
    lesson = load_pack("starter").puzzles[:2]
    render(lesson, IMAGES / "lesson.png", mono=True, title="Monday's puzzles")
    for name in ("kinds", "fill-steps", "outlines", "lesson"):
        shrink(IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
