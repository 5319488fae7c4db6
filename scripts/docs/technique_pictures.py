"""Draw each technique for complete puzzles from its starter lesson, into docs/images/techniques."""

from hexsolve.draw.picture.png import scene_png
from hexsolve.draw.picture.positions import worked_scene
from hexsolve.draw.style import Style
from hexsolve.game.lessons import frames
from hexsolve.puzzles.kind import kind_named
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import spoken
from scripts.docs.puzzle_pictures import IMAGES, shrink

LATER = ("dead", "pattern", "cost", "twice", "solid", "ring", "exclusion", "ration", "no-spare")
LESSONS = {"fit": 1, "count": 2} | {
    name: n for n, name in enumerate([*LATER, "trap", "what-if"], 15)
}
FEWEST_FRAMES = 4


def main() -> None:
    starter, folder = load_pack("starter"), IMAGES / "techniques"
    explain = kind_named("complete").solver.explain
    folder.mkdir(exist_ok=True)
    for technique, number in LESSONS.items():
        puzzle = starter.find(f"s{number}")
        steps = explain(puzzle, puzzle.solution or (), (), Budget())
        until = [step.technique for step in steps].index(technique) + 1
        shown = max(FEWEST_FRAMES, len(list(frames(steps[:until]))))
        drawn = [f._replace(words=spoken(f.words, drawn=True)) for f in frames(steps)]
        scene = worked_scene([(1, puzzle)], {1: drawn[:shown]}, None, Style())
        (folder / f"{technique}.png").write_bytes(scene_png(scene))
        shrink(folder / f"{technique}.png")


if __name__ == "__main__":
    main()
