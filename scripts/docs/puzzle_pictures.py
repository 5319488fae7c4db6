"""Draw the pictures of the guide's pages on puzzles and classes into docs/images."""

from pathlib import Path

from PIL import Image

from hexsolve import Pack, render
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
    starter = load_pack("starter")
    kinds = [load_pack("fill").find(30), load_pack("block").find(1)]
    render(Pack(tuple(kinds)), IMAGES / "kinds.png", ids=False)
    render(starter.find("s9"), IMAGES / "fill-steps.png", worked=True, ids=False)
    render(Pack(starter.puzzles[:2]), IMAGES / "lesson.png", mono=True, title="Monday's puzzles")
    for name in ("kinds", "fill-steps", "lesson"):
        shrink(IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
