"""Draw each idea of complete puzzles from its starter lesson, into docs/images/techniques."""

from itertools import takewhile

from hexsolve.draw.picture.png import scene_png
from hexsolve.draw.picture.sheets import worked_scene
from hexsolve.draw.style import Style
from hexsolve.game.lessons import frames
from hexsolve.puzzles.kinds.complete import KIND, Complete
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.budget import Budget
from scripts.docs.puzzle_pictures import IMAGES, shrink

FOLDER = IMAGES / "techniques"
WHOLE_METHOD = "s26"
"""The lesson whose every step is drawn."""


def draw(name: str, lesson: Complete, *, whole: bool) -> None:
    """Draw the steps before the tiles: all, or only the first, the key step and the last."""
    every = list(frames(KIND.solver.explain(lesson, lesson.solution or (), (), Budget())))
    key = next(frame.number for frame in every if frame.key)
    reasons = list(takewhile(lambda frame: not frame.tiles, every))
    numbers = {"1", key, reasons[-1].number}
    shown = [frame for frame in reasons if whole or frame.number.rstrip("abcde") in numbers]
    path = FOLDER / f"{name}.png"
    path.write_bytes(scene_png(worked_scene([(1, lesson)], {1: shown}, None, Style())))
    shrink(path)


def main() -> None:
    lessons = [lesson for lesson in load_pack("starter") if isinstance(lesson, Complete)]
    FOLDER.mkdir(exist_ok=True)
    for idea in KIND.ideas():
        lesson = next(each for each in lessons if each.idea == idea and each.tray.total > 1)
        if idea == "count":
            lesson = next(each for each in lessons if each.id == WHOLE_METHOD)
        draw(idea, lesson, whole=lesson.id == WHOLE_METHOD)


if __name__ == "__main__":
    main()
