"""Draw the pictures of the guide's pages on the rules and on best play into docs/images."""

from pathlib import Path

from hexsolve import load, render
from hexsolve.game.board import Board
from hexsolve.game.tiles import Tile

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"
RED_HEXAGON = [Tile((0, 0), "RRWWBB"), Tile((1, -1), "BBRRWW"), Tile((1, 0), "WWBBRR")]


def main() -> None:
    render(Board(RED_HEXAGON), IMAGES / "hexagon.svg", coordinates=True)
    render(load(ROOT / "examples" / "endgame.json"), IMAGES / "endgame.svg")


if __name__ == "__main__":
    main()
