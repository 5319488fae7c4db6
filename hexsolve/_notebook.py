"""Games and puzzles display themselves in a notebook. Importing this module arranges it."""

from hexsolve.game.puzzles import Puzzle
from hexsolve.game.rules import Game


def notebook_svg(value: Game | Puzzle) -> str:
    """Draw `value` with its cells named, since the next thing typed is likely to be one."""
    from hexsolve.draw.picture.positions import game_scene
    from hexsolve.draw.picture.sheets import puzzles_scene
    from hexsolve.draw.picture.svg import scene_svg
    from hexsolve.draw.style import Style

    style = Style(coordinates=True)
    if isinstance(value, Game):
        return scene_svg(game_scene(value, value.title, style))
    return scene_svg(puzzles_scene([(1, value)], None, style, solved=False))


for displayed in (Game, Puzzle):
    displayed._repr_svg_ = notebook_svg  # type: ignore[union-attr]
