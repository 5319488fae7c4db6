"""A worked solution: a strip of small boards, one for each step, with its words underneath."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from hexsolve.draw.picture import art
from hexsolve.draw.picture.panels import answer, heading, written_answer
from hexsolve.draw.picture.scene import Box, Group, Item, Shape
from hexsolve.draw.picture.sketches import INSET, TAG, TAG_TEXT, cells_of, sketched
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import RADIUS, Strip
from hexsolve.draw.picture.typeset import SMALL, Band, Column, label, plain, width_of
from hexsolve.draw.style import MONO_INKS, Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, around
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Supply
from hexsolve.puzzles.kind import kind_of, view_of
from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase

# In multiples of the size of the text:
LEAST_RADIUS = 1.15
ROOMY_RADIUS = 1.45
LARGEST_RADIUS = 1.9
LEAST_WIDTH = 12
GAP = 1.3
TRAY_RADIUS = 0.85
TALLEST, TALLEST_OF_A_GAME = 0.29, 0.4
"""A board takes at most this much of a page's height."""
SHARED = 0.42
"""Two solutions with rows of this much of a page's height fit on one."""
NEAR = 2
"""Of a game's table, the tiles this many cells from what the steps speak of are drawn."""
MOST_CHOSEN = 8


def worked_rows(
    puzzle: Puzzle,
    number: int | None,
    frames: Sequence[Frame],
    room: Box,
    style: Style,
    size: float,
    aside: str = "",
    *,
    most: float | None = None,
) -> list[Band]:
    """Set rows of boards as wide as `room`, for pages of its height. The first has the heading.

    Given the `most` height to take, draw only the steps that matter most, and then the solution.
    """
    check_stop()
    kind = kind_of(puzzle)
    idea = kind.ideas().get(puzzle.idea or "")
    title = plain(puzzle.title or "") or (idea.name if idea else kind.title())
    head = Column(0, 0, room.width)
    head.add(heading(puzzle, number, title, room.width, style, size, aside))
    if most is None:
        head.write(kind.task(puzzle), size, style.inks.text)
    head.y += size / 2
    groups = [list(range(len(frames)))] if most is None else _by_importance(puzzle, frames)
    while len(groups) > 1 and sum(map(len, groups)) > MOST_CHOSEN:
        groups.pop()
    limit = (most or math.inf) - head.y
    while True:
        chosen = [frames[place] for place in sorted(chain(*groups))]
        rows = _best_rows(puzzle, chosen, room, limit, style, size)
        if len(groups) <= 1 or _height(rows) <= limit:
            rows[0] = head.band.above(rows[0])
            return [*rows[:-1], rows[-1]._replace(gap=size * GAP * 1.4)]
        groups.pop()


def _height(rows: Sequence[Band]) -> float:
    return sum(row.height + row.gap for row in rows) - rows[-1].gap


def _best_rows(
    puzzle: Puzzle, frames: Sequence[Frame], room: Box, limit: float, style: Style, size: float
) -> list[Band]:
    """Draw boards as large as `limit` allows, unless small ones let two solutions share a page."""
    tallest = room.height * (TALLEST_OF_A_GAME if view_of(puzzle).game else TALLEST)
    rows = partial(_rows, puzzle, frames, room.width, tallest, style, size)
    if limit == math.inf or style.inks is MONO_INKS:
        return rows(ROOMY_RADIUS)
    compact = rows(LEAST_RADIUS)
    if not room.height * SHARED < _height(compact) <= limit:
        return compact
    roomy = rows(ROOMY_RADIUS)
    return roomy if _height(roomy) <= limit else compact


def _by_importance(puzzle: Puzzle, frames: Sequence[Frame]) -> list[list[int]]:
    """Group the places of the frames that stand or fall together, the key step's first.

    A what-if needs its supposition, its dead end and its conclusion, but not the steps between.
    """
    groups, between, tried = [], [], []
    for place, frame in enumerate(frames):
        if frame.number[-1].isalpha():
            tried.append(place)
        else:
            groups.append([*tried[:1], *tried[1:][-1:], place])
            between += [tried[1:-1]] if frame.key and tried[1:-1] else []
            tried = []
    one_move = view_of(puzzle).game is not None
    if len(groups) > 1 and frames[-1].tiles and not (frames[-1].key or one_move):
        groups.pop()  # the solution shows those tiles

    def rank(group: list[int]) -> tuple[bool, bool, bool]:
        last = frames[group[-1]]
        decisive = last.tiles if one_move else last.key
        return not decisive, bool(last.run), bool(last.tiles)

    # The last deduction says what the key step leads to, and the first sets the scene.
    groups = sorted([*groups[-1:], *groups[:-1]], key=rank)
    return [*groups[:3], *between, *groups[3:]]


def _rows(
    puzzle: Puzzle,
    frames: Sequence[Frame],
    width: float,
    tallest: float,
    style: Style,
    size: float,
    least: float,
) -> list[Band]:
    """Set as many boards to a row as leave tiles the `least` radius, and end with the answer."""
    table, gap = step_table(puzzle, frames), size * GAP
    largest = min(size * LARGEST_RADIUS, tallest / table.extent.height)
    narrowest = max(size * LEAST_WIDTH, table.extent.width * min(size * least, largest))
    columns = max(1, int((width + gap) / (narrowest + gap)))
    if view_of(puzzle).game:
        columns = min(columns, max(len(frames), 1))
    boxes = Box(0, 0, width, 0).split(columns, 1, gap)
    width = boxes[0].width
    radius = min(largest, width / table.extent.width)
    steps = [_step(puzzle, frame, table, width, radius, style, size) for frame in frames]
    written = Column(0, 0, width)
    written.write(written_answer(puzzle), size * 0.92, style.inks.text, bold=True)
    if not (steps and view_of(puzzle).game):  # a single move has been drawn by its last step
        steps.append(_solution(puzzle, table, width, radius, style, size))
    steps[-1] = steps[-1].above(written.band)
    rows = [steps[start : start + columns] for start in range(0, len(steps), columns)]
    return [
        Band(
            [Group(step.items, (box.x, 0)) for step, box in zip(row, boxes, strict=False)],
            max(step.height for step in row),
            gap,
        )
        for row in rows
    ]


def step_table(puzzle: Puzzle, frames: Sequence[Frame]) -> Diagram:
    """Return the table before the first step, with room for every step, so that none moves it."""
    view, board = view_of(puzzle), puzzle.board
    spoken_of = {cell for frame in frames for cell in cells_of(frame)}
    spoken_of.update(tile.at for tile in puzzle.solution or ())
    if view.game:
        near: set[Cell] = spoken_of.union(*(threat.cells for threat in view.threats))
        for _ in range(NEAR):
            near.update(around(near))
        board = Board(tile for tile in board.tiles if tile.at in near)
    faint = sorted(spoken_of - {*board, *(view.outline or ())})
    return Diagram(board, empty=view.outline or (), faint=faint, threats=view.threats)


def step_board(
    puzzle: Puzzle, frame: Frame, table: Diagram, room: Box, style: Style, size: float
) -> Group:
    """Draw what one step shows on its `table`, with letters that suit text of that `size`."""
    inks, radius = style.inks, table.extent.scale_to_fit(room)
    # A tile that is laid in a shaded cell is drawn small, so that the shade shows around it.
    inset = [tile for tile in frame.tiles if tile.at in frame.sketch.shaded]
    whole = [tile for tile in frame.tiles if tile not in inset]
    board = table.board.with_tiles((*frame.laid, *whole))
    under, over = sketched(frame, board, inks, max(TAG, size * SMALL / TAG_TEXT / radius))
    laid = []
    for tile in frame.tiles:
        drawn = [art.tile(tile.face, art.MIDDLE, inks), art.chosen(art.MIDDLE, inks)]
        laid.append(Group(drawn, art.cell_centre(tile.at), INSET if tile in inset else 1))
    signs = [sign for sign in over if (sign.name or "").startswith(("tag", "number"))]
    over = [*over[: len(over) - len(signs)], *laid, *signs]
    marks = [mark for mark in view_of(puzzle).marks if mark not in board.hexagons]
    diagram = replace(table, board=board, marks=marks, light=True, under=under, over=over)
    return draw_table(diagram, room, style, radius)


def _step(
    puzzle: Puzzle,
    frame: Frame,
    table: Diagram,
    width: float,
    radius: float,
    style: Style,
    size: float,
) -> Band:
    column = _opened(frame.number, width, style, size, dashed=frame.number[-1].isalpha())
    if not view_of(puzzle).game:
        used = (*frame.laid, *frame.tiles, *frame.supposed)
        left = puzzle.tray.minus(Supply.of(tile.face for tile in used))
        indent = width_of(frame.number, size * 1.1, True) + size
        column.items += _tray(left, Box(indent, 0, width - indent, column.y), style, size)
    room = Box(0, column.y, width, table.extent.height * radius)
    column.items.append(step_board(puzzle, frame, table, room, style, size))
    column.y = room.bottom + size * 0.2
    column.write(frame.words, size * 0.92, style.inks.text)
    return column.band


def _solution(
    puzzle: Puzzle, table: Diagram, width: float, radius: float, style: Style, size: float
) -> Band:
    column = _opened(phrase("Solution"), width, style, size)
    room = Box(0, column.y, width, table.extent.height * radius)
    diagram = replace(answer(puzzle, puzzle.solution or ()), board=table.board)
    column.items.append(draw_table(diagram, room, style, radius))
    column.y = room.bottom + size * 0.2
    return column.band


def _opened(name: str, width: float, style: Style, size: float, *, dashed: bool = False) -> Column:
    column, inks = Column(0, size * 2.2, width), style.inks
    rule = Shape([[(0, 0), (width, 0)]], None, inks.faint, 0.6, (2, 2) if dashed else None, False)
    column.items += [rule, label((0, size * 1.15), name, size * 1.1, inks.text, True, "start")]
    return column


def _tray(left: Supply, room: Box, style: Style, size: float) -> list[Item]:
    """Set the tiles to the right: each one where there is room for that, and else their counts."""
    scale = size * TRAY_RADIUS / RADIUS
    for singly in (True, False):
        strip = Strip(style)
        strip.supply(Supply(*(max(count, 0) for count in left)), singly, arrows=False)
        if strip.width * scale <= room.width:
            return [
                Group(strip.items, (room.right - strip.width * scale, room.centre[1] + 1), scale)
            ]
    return []
