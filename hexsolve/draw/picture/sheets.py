"""Pictures that stand alone: puzzles, their solutions or their steps, and a bare table."""

import math
from collections.abc import Mapping, Sequence

from hexsolve.draw.picture.panels import answer, puzzle_panel, question, solution_panel
from hexsolve.draw.picture.scene import MARGIN, Box, Scene, with_margin
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.typeset import Column, plain
from hexsolve.draw.picture.worked import Worked
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import COLOURS, Tile
from hexsolve.game.wording import counted_hexagons

TEXT = 14
RADIUS = 30
LEAST_WIDTH = 440
MOST_SIDE = 1400
STRIP_WIDTH = 900


def puzzles_scene(
    puzzles: Sequence[tuple[int, Puzzle]], title: str | None, style: Style, solved: bool
) -> Scene:
    """Draw puzzles, or their solutions, in boxes of one size. One that is alone has no number."""
    make = solution_panel if solved else puzzle_panel
    extents = [(answer(p, p.solution or ()) if solved else question(p)).extent for _, p in puzzles]
    radius = min(RADIUS, *(MOST_SIDE / max(each.width, each.height) for each in extents))
    width = max(LEAST_WIDTH, *(each.width * radius + 5 * TEXT for each in extents))
    panels = [
        make(puzzle, number if len(puzzles) > 1 else None, Box(0, 0, width, MOST_SIDE), style, TEXT)
        for number, puzzle in puzzles
    ]
    height = max(panel.height(radius) for panel in panels) + TEXT
    columns = math.ceil(math.sqrt(len(puzzles)))
    rows, gap = math.ceil(len(puzzles) / columns), 2 * MARGIN
    column = _titled(title, columns * (width + gap) - gap, style)
    sheet = Box(0, column.y, column.width, rows * (height + gap) - gap)
    for panel, box in zip(panels, sheet.split(columns, rows, gap), strict=False):
        column.items += panel.draw(box, style, radius)
    return _scene(column, sheet.bottom, title or puzzles[0][1].title or puzzles[0][1].id)


def worked_scene(
    puzzles: Sequence[tuple[int, Puzzle]],
    frames: Mapping[int, Sequence[Frame]],
    title: str | None,
    style: Style,
) -> Scene:
    """Draw every step of each solution, one puzzle under another. `frames` is by number."""
    column, room = _titled(title, STRIP_WIDTH, style), Box(0, 0, STRIP_WIDTH, MOST_SIDE)
    for number, puzzle in puzzles:
        shown = number if len(puzzles) > 1 else None
        for row in Worked(puzzle, shown, frames[number], room, style, TEXT).rows():
            column.add(row)
        column.y += TEXT / 2
    return _scene(column, column.y - 1.5 * TEXT, title or puzzles[0][1].title or puzzles[0][1].id)


def table_scene(board: Board, added: Sequence[Tile], title: str | None, style: Style) -> Scene:
    """Draw a bare table with a count of its hexagons. The tiles `added` to it stand out."""
    given = Board(tile for tile in board.tiles if tile not in added)
    faint = list(board.frontier) if style.coordinates else []
    diagram = Diagram(given, added, faint=faint if board else [ORIGIN])
    extent = diagram.extent
    radius = min(RADIUS, MOST_SIDE / max(extent.width, extent.height))
    counts = [counted_hexagons(n, colour) for colour in COLOURS if (n := board.count(colour))]
    line = ", ".join(counts) or counted_hexagons(0)
    column = Column(0, 0, max(LEAST_WIDTH, extent.width * radius))
    column.write(plain(title or "") or line, TEXT * 1.3, style.inks.text, bold=True, most=2)
    column.write(line if title else "", TEXT, style.inks.quiet)
    room = Box(0, column.y + TEXT / 2, column.width, extent.height * radius)
    column.items.append(draw_table(diagram, room, style, radius))
    return _scene(column, room.bottom, title or line)


def _titled(title: str | None, width: float, style: Style) -> Column:
    column = Column(0, 0, width)
    column.write(plain(title or ""), TEXT * 2, style.inks.text, bold=True, most=2)
    if column.items:
        column.y += TEXT
    return column


def _scene(column: Column, height: float, title: str) -> Scene:
    return with_margin(column.items, column.width, height, plain(title))
