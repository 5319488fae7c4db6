"""Draw the record with which docs/guide/files.md opens."""

from pathlib import Path

from hexsolve import load, render

IMAGES = Path(__file__).parents[2] / "docs" / "images"
MOVES = ["0,0 RRWWBB", "-1,0 BBRRWW", "1,0 WWBBRR"]

if __name__ == "__main__":
    game = load({"players": ["red", "blue"], "moves": MOVES})
    render(game.board, IMAGES / "typed-game.svg", title="Sunday", coordinates=True)
