"""Draw the pictures of the guide's pages on the rules and on how to win into docs/images."""

from pathlib import Path

from hexsolve import render
from hexsolve.draw.picture.scene import Box, Scene
from hexsolve.draw.picture.svg import scene_svg
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.typeset import Column
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.primer import primer
from hexsolve.game.reasons import Reason
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile, is_solid

IMAGES = Path(__file__).parents[2] / "docs" / "images"
RED_HEXAGON = [Tile((0, 0), "RRWWBB"), Tile((1, -1), "BBRRWW"), Tile((1, 0), "WWBBRR")]
RADIUS = 27
MARGIN = 14
LEAST_WIDTH = 150


def reason_scene(game: Game, why: Reason, title: str) -> Scene:
    """The start of a reason's two lines, side by side, with their tiles numbered."""
    style, items = Style(), []
    better, played = why.better[: 3 if why.idea == "initiative" else 1], why.played[:2]
    cells = [tile.at for tile in (*better, *played)] + [*why.cells]
    extent = Diagram(game.board, faint=cells).extent
    width, height = max(extent.width * RADIUS, LEAST_WIDTH), extent.height * RADIUS
    panels = (("Yes", style.inks.remedy, better), ("No", style.inks.alarm, played))
    for place, (heading, paint, line) in enumerate(panels):
        end = game.board.with_tiles(line)
        marks = [each for each in why.hexagons if end.covering(each) == 2]
        dead = [cell for cell in end.frontier if _is_blocked(end, cell, why)]
        marks = [each for each in marks if not {*each.cells} & {*dead}]
        diagram = Diagram(game.board, line, numbered=True, faint=cells, marks=marks, dead=dead)
        column = Column(MARGIN + place * (width + 2 * MARGIN), MARGIN / 2, width)
        column.centre(heading, 16, paint, bold=True)
        room = Box(column.x, column.y, width, height)
        items += [*column.items, draw_table(diagram, room, style, RADIUS)]
    return Scene(2 * width + 4 * MARGIN, room.bottom + MARGIN, items, title)


def _is_blocked(board: Board, cell: Cell, why: Reason) -> bool:
    """Whether `cell` is a gap or a spot that no multicolour tile fits."""
    is_gap = any(board.completed_by(Tile(cell, letter * 6)) for letter in "RB")
    return (is_gap or cell in why.cells) and all(map(is_solid, board.fits(cell)))


def main() -> None:
    render(Board(RED_HEXAGON), IMAGES / "hexagon.svg", coordinates=True)
    (IMAGES / "ideas").mkdir(exist_ok=True)
    for idea in primer():
        svg = scene_svg(reason_scene(idea.game, idea.reason, idea.title))
        (IMAGES / "ideas" / f"{idea.name}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
