"""A worked solution: a strip of small boards, one for each step, with its words underneath."""

from collections.abc import Sequence
from dataclasses import replace

from hexsolve.draw.picture import art
from hexsolve.draw.picture.panels import heading
from hexsolve.draw.picture.scene import Box, Group, Item, Shape
from hexsolve.draw.picture.sketches import TAG, TAG_TEXT, cells_of, sketched
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import RADIUS, Strip
from hexsolve.draw.picture.typeset import SMALL, Block, Column, label, width_of
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, around
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Supply
from hexsolve.puzzles.kind import kind_of, view_of
from hexsolve.support.phrases import spoken

# In multiples of the size of the text:
LEAST_RADIUS = 1.3
LARGEST_RADIUS = 2.1
LEAST_WIDTH = 12.5
GAP = 1.5
TRAY_RADIUS = 1.05
TALLEST = 0.32
"""The most that a board takes of a page's height, so that two rows fit."""
NEAR = 2
"""Of a game's table, the tiles this many cells from what the steps speak of are drawn."""


def worked_rows(
    puzzle: Puzzle,
    number: int | None,
    frames: Sequence[Frame],
    room: Box,
    style: Style,
    size: float,
    aside: str = "",
) -> list[Block]:
    """Rows of boards as wide as `room`, for pages of its height. The first has the heading."""
    head = Column(0, 0, room.width)
    head.items, head.y = heading(puzzle, number, Box(0, 0, room.width, 0), style, size, aside)
    task = kind_of(puzzle).task(puzzle, style.say) if frames else style.say("no_solution")
    head.write(task, size, style.inks.text)
    head.y += size * 0.6
    if not frames:
        return [Block(head.items, head.y, size)]
    table = _table(puzzle, frames)
    extent, gap = table.extent, size * GAP
    largest = min(size * LARGEST_RADIUS, room.height * TALLEST / extent.height)
    narrowest = max(size * LEAST_WIDTH, extent.width * min(size * LEAST_RADIUS, largest))
    columns = max(1, int((room.width + gap) / (narrowest + gap)))
    boxes = Box(0, 0, room.width, 0).split(columns, 1, gap)
    radius = min(largest, boxes[0].width / extent.width)
    rows = []
    for start in range(0, len(frames), columns):
        drawn = [
            _frame(puzzle, frame, table, box, radius, style, size)
            for frame, box in zip(frames[start:], boxes, strict=False)
        ]
        items = [item for column in drawn for item in column.items]
        rows.append(Block(items, max(column.y for column in drawn), gap))
    rows[0] = Block([*head.items, Group(rows[0].items, (0, head.y))], head.y + rows[0].height, gap)
    rows[-1] = rows[-1]._replace(gap=gap * 1.5)
    return rows


def _table(puzzle: Puzzle, frames: Sequence[Frame]) -> Diagram:
    """The table before the first step, with room for every step, so that none of them moves it."""
    view, board = view_of(puzzle), puzzle.board
    spoken_of = {cell for frame in frames for cell in cells_of(frame)}
    if view.game:
        near: set[Cell] = spoken_of.union(*(threat.cells for threat in view.threats))
        for _ in range(NEAR):
            near.update(around(near))
        board = Board(tile for tile in board.tiles if tile.at in near)
    faint = sorted(spoken_of - {*board, *(view.outline or ())})
    return Diagram(board, empty=view.outline or (), faint=faint, threats=view.threats)


def _frame(
    puzzle: Puzzle, frame: Frame, table: Diagram, box: Box, radius: float, style: Style, size: float
) -> Column:
    inks, view = style.inks, view_of(puzzle)
    laid = (*frame.laid, *filter(None, [frame.tile]))
    board = table.board.with_tiles(laid)
    under, over = sketched(frame, board, inks, max(TAG, size * SMALL / TAG_TEXT / radius))
    if frame.tile:
        over.insert(0, art.chosen(art.cell_centre(frame.tile.at), inks))
    marks = [mark for mark in view.marks if mark not in board.hexagons]
    diagram = replace(table, board=board, marks=marks, under=under, over=over)

    column = Column(box.x, size * 2.7, box.width)
    dash = (2, 2) if frame.number[-1].isalpha() else None
    rule = Shape([[(box.x, 0), (box.right, 0)]], None, inks.faint, 0.6, dash, closed=False)
    name = label((box.x, size * 1.4), frame.number, size * 1.15, inks.text, True, "start")
    column.items += [rule, name]
    if not view.game:
        left = puzzle.tray.minus(Supply.of(tile.face for tile in (*laid, *frame.supposed)))
        indent = width_of(name.text, name.size, True) + size
        column.items += _tray(
            left, Box(box.x + indent, 0, box.width - indent, column.y), style, size
        )
    room = box.between(column.y, column.y + table.extent.height * radius)
    column.items.append(draw_table(diagram, room, style, radius))
    column.y = room.bottom + size * 0.3
    column.write(spoken(frame.words, style.lang, drawn=True), size * 0.94, inks.text)
    return column


def _tray(left: Supply, room: Box, style: Style, size: float) -> list[Item]:
    """Set to the right: each tile where there is room for that, and else their counts."""
    scale = size * TRAY_RADIUS / RADIUS
    for singly in (True, False):
        strip = Strip(style)
        strip.supply(Supply(*(max(count, 0) for count in left)), singly, arrows=False)
        if strip.width * scale <= room.width:
            break
    scale = min(scale, room.width / max(strip.width, 1))
    return [Group(strip.items, (room.right - strip.width * scale, room.centre[1] + 1), scale)]
