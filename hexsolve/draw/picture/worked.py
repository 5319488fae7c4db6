"""A worked solution: a strip of small boards, one for each step, with its words underneath."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from hexsolve.draw.picture import art
from hexsolve.draw.picture.panels import answer, heading, written_answer
from hexsolve.draw.picture.scene import Box, Group, Item, Shape
from hexsolve.draw.picture.sketches import INSET, TAG, TAG_TEXT, cells_of, sketched
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import RADIUS, Strip
from hexsolve.draw.picture.typeset import SMALL, Band, Column, label, plain, width_of
from hexsolve.draw.style import MONO_INKS, Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, around, pieces
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import Supply
from hexsolve.puzzles.kind import kind_of, view_of
from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase

# In multiples of the size of the text:
LEAST_RADIUS = 1.1
ROOMY_RADIUS = 1.45
LARGEST_RADIUS = 2.2
LEAST_WIDTH = 12
GAP = 1.3
NAME_HEIGHT = 2.2
TRAY_RADIUS = 0.85
CAPTION = 0.95

TALLEST = 0.4
"""A board takes at most this much of a page's height."""
NEAR = 2
"""A game's tiles are drawn only this many cells from what the steps speak of."""
MOST_CHOSEN = 8


class _Grid(NamedTuple):
    """One way to set the boards of a solution."""

    columns: int
    radius: float
    """This is the largest radius of a tile that the columns have room for."""
    words: float
    """This is the height of all but the boards."""
    boards: float
    """This is the height of the boards, in tile radii."""

    def radius_within(self, height: float) -> float:
        return min(self.radius, (height - self.words) / self.boards)


@dataclass(frozen=True)
class Worked:
    """The steps of one puzzle, to be set on pages of the size of `room`."""

    puzzle: Puzzle
    number: int | None
    frames: Sequence[Frame]
    room: Box
    style: Style
    size: float
    aside: str = ""
    with_task: bool = True

    def abridged(self, height: float) -> "Worked":
        """Keep as many of the steps that matter most as fit `height`, and the key step always."""
        check_stop()
        groups = _by_importance(self.puzzle, self.frames)
        while True:
            frames = [self.frames[place] for place in sorted(chain(*groups))]
            shorter = replace(self, frames=frames, with_task=False)
            if len(groups) <= 1 or (len(frames) <= MOST_CHOSEN and shorter.least_height <= height):
                return shorter
            groups.pop()

    @cached_property
    def least_height(self) -> float:
        """Return the height with the smallest boards that can be read."""
        return min(grid.words + grid.boards * self._least_radius for grid in self._legible_grids)

    def rows(self, height: float | None = None) -> list[Band]:
        """Set rows of boards, as large as `height` allows. The first row has the heading."""
        check_stop()
        if height is None:
            roomy = min(self.size * ROOMY_RADIUS, self._grids[-1].radius)
            grid = next(grid for grid in self._grids if grid.radius >= roomy)
            radius = grid.radius
        else:
            room = max(height, self.least_height)
            grid = max(self._legible_grids, key=lambda grid: grid.radius_within(room))
            radius = grid.radius_within(room)
        boxes, gap = self._boxes(grid.columns), self.size * GAP
        steps = self._steps(boxes[0].width, radius)
        rows = [
            Band(
                [Group(step.items, (box.x, 0)) for step, box in zip(row, boxes, strict=False)],
                max(step.height for step in row),
                gap,
            )
            for row in _in_rows(steps, grid.columns)
        ]
        return [self._head.above(rows[0]), *rows[1:]]

    @cached_property
    def _head(self) -> Band:
        puzzle, size, kind = self.puzzle, self.size, kind_of(self.puzzle)
        idea = kind.ideas().get(puzzle.idea or "")
        title = plain(puzzle.title or "") or (idea.name if idea else kind.title())
        head = Column(0, 0, self.room.width)
        head.add(heading(puzzle, self.number, title, head.width, self.style, size, self.aside))
        if self.with_task:
            head.write(kind.task(puzzle), size, self.style.inks.text)
        return Band(head.items, head.y + size / 2)

    @cached_property
    def _table(self) -> Diagram:
        return step_table(self.puzzle, self.frames)

    @property
    def _ends_with_solution(self) -> bool:
        """The one move that solves a puzzle from a game has been drawn by its last step."""
        return not (self.frames and view_of(self.puzzle).game)

    def _boxes(self, columns: int) -> list[Box]:
        return Box(0, 0, self.room.width, 0).split(columns, 1, self.size * GAP)

    @cached_property
    def _grids(self) -> list[_Grid]:
        """List the ways to set the boards, from the most columns down to one."""
        size, extent, grids = self.size, self._table.extent, []
        largest = min(size * LARGEST_RADIUS, self.room.height * TALLEST / extent.height)
        most = int((self.room.width / size + GAP) / (LEAST_WIDTH + GAP))
        if view_of(self.puzzle).game:
            most = min(most, len(self.frames))
        for columns in range(max(most, 1), 0, -1):
            width = self._boxes(columns)[0].width
            rows = _in_rows(self._captions(width), columns)
            words = sum(max(caption.height for caption in row) for row in rows)
            words += self._head.height + size * (len(rows) * (NAME_HEIGHT + GAP) - GAP)
            radius = min(largest, width / extent.width)
            grids.append(_Grid(columns, radius, words, len(rows) * extent.height))
        return grids

    @property
    def _least_radius(self) -> float:
        """Without colour or greys, tiles have to be larger to be read."""
        least = ROOMY_RADIUS if self.style.inks is MONO_INKS else LEAST_RADIUS
        return min(self.size * least, self._grids[-1].radius)

    @property
    def _legible_grids(self) -> list[_Grid]:
        return [grid for grid in self._grids if grid.radius >= self._least_radius]

    def _captions(self, width: float) -> list[Band]:
        """Set the words under each board. The last has the answer as a pupil would write it."""
        size, ink, captions = self.size * CAPTION, self.style.inks.text, []
        for frame in self.frames:
            captions.append(Column(0, self.size / 5, width))
            captions[-1].write(frame.words, size, ink)
        if self._ends_with_solution:
            captions.append(Column(0, self.size / 5, width))
        captions[-1].write(written_answer(self.puzzle), size, ink, bold=True)
        return [caption.band for caption in captions]

    def _steps(self, width: float, radius: float) -> list[Band]:
        puzzle, table, style, size = self.puzzle, self._table, self.style, self.size
        room = Box(0, size * NAME_HEIGHT, width, table.extent.height * radius)
        boards = [
            [*self._over(frame, width), step_board(puzzle, frame, table, room, style, size)]
            for frame in self.frames
        ]
        if self._ends_with_solution:
            diagram = replace(answer(puzzle, puzzle.solution or ()), board=table.board)
            name = _name(phrase("Solution"), width, style, size)
            boards.append([*name, draw_table(diagram, room, style, radius)])
        return [
            Band(board, room.bottom).above(caption)
            for board, caption in zip(boards, self._captions(width), strict=True)
        ]

    def _over(self, frame: Frame, width: float) -> list[Item]:
        """Set a step's number, and the tiles that are left to lay."""
        style, size = self.style, self.size
        items = _name(frame.number, width, style, size, dashed=frame.number[-1].isalpha())
        if not view_of(self.puzzle).game:
            used = (*frame.laid, *frame.tiles, *frame.supposed)
            left = self.puzzle.tray.minus(Supply.of(tile.face for tile in used))
            indent = width_of(frame.number, size * 1.1, True) + size
            items += _tray(left, Box(indent, 0, width - indent, size * NAME_HEIGHT), style, size)
        return items


def _in_rows(bands: Sequence[Band], columns: int) -> list[Sequence[Band]]:
    return [bands[start : start + columns] for start in range(0, len(bands), columns)]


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
    if len(groups) > 1 and one_move and not (frames[0].sketch.pale or frames[0].tiles):
        groups.pop(0)  # it only lists the moves

    def rank(group: list[int]) -> tuple[bool, bool, bool]:
        last = frames[group[-1]]
        decisive = last.tiles if one_move else last.key
        return not decisive, bool(last.run), bool(last.tiles)

    # The last deduction says what the key step leads to, and the first sets the scene.
    groups = sorted([*groups[-1:], *groups[:-1]], key=rank)
    return [*groups[:3], *between, *groups[3:]]


def step_table(puzzle: Puzzle, frames: Sequence[Frame]) -> Diagram:
    """Return the table before the first step, with room for every step, so that none moves it."""
    view, board = view_of(puzzle), puzzle.board
    spoken_of = {cell for frame in frames for cell in cells_of(frame)}
    spoken_of.update(tile.at for tile in puzzle.solution or ())
    if view.game:
        board = _part_of(board, spoken_of.union(*(threat.cells for threat in view.threats)))
    faint = sorted(spoken_of - {*board, *(view.outline or ())})
    return Diagram(board, empty=view.outline or (), faint=faint, threats=view.threats)


def _part_of(board: Board, cells: set[Cell]) -> Board:
    """Cut out the part of a table that lies around `cells`, unless they are far apart."""
    near = cells.union(cell for cell in around(cells, NEAR) if cell in board)
    parts = [part for part in pieces(near) if cells.intersection(part)]
    return Board(tile for tile in board.tiles if tile.at in parts[0]) if len(parts) == 1 else board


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


def _name(
    name: str, width: float, style: Style, size: float, *, dashed: bool = False
) -> list[Item]:
    inks = style.inks
    rule = Shape([[(0, 0), (width, 0)]], None, inks.faint, 0.6, (2, 2) if dashed else None, False)
    return [rule, label((0, size * 1.15), name, size * 1.1, inks.text, True, "start")]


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
