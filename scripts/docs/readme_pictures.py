"""Draw the pictures of the README and the French page, with the calls that a user would make."""

from pathlib import Path

from hexsolve.analysis.analyze import analyze
from hexsolve.formats.reading import load_game
from hexsolve.publish.render import render
from hexsolve.puzzles.loading import load_pack

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    render(analyze(load_game(ROOT / "examples" / "middle.json")), IMAGES / "analysis.png")
    medium = next(puzzle for puzzle in load_pack("complete") if puzzle.difficulty == "medium")
    render(medium, IMAGES / "puzzle.png")
    render(load_pack("starter").puzzles[1], IMAGES / "defi.png", lang="fr")


if __name__ == "__main__":
    main()
