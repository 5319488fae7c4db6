"""How games and puzzles display themselves in a notebook."""

from hexsolve.draw.picture.positions import game_scene, puzzles_scene
from hexsolve.draw.picture.svg import scene_svg
from hexsolve.draw.style import Style
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.rules import Game


def notebook_svg(value: Game | Puzzle) -> str:
    """Cells are named, since the next thing typed is likely to be one. No solver is run."""
    style = Style(coordinates=True)
    if isinstance(value, Game):
        return scene_svg(game_scene(value, value.title, style))
    return scene_svg(puzzles_scene([(1, value)], None, style, solved=False))
