"""One puzzle, or its solution, in a box: heading, task, table and tray."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Disc, Item
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import Strip, draw_strip, hands_strip, tray_strip
from hexsolve.draw.picture.typeset import Column, label, plain, shortened, width_of
from hexsolve.draw.style import PAPER, Style
from hexsolve.game.hexes import ORIGIN
from hexsolve.game.puzzles import DIFFICULTIES, Puzzle
from hexsolve.game.tiles import Tile
from hexsolve.puzzles.kind import kind_of, view_of

LEAST_GRID = 2
UNSOLVED_GRID = 4
NOTE_SHARE = 0.16
"""Of a panel's height, the most that a note may take."""
TRAY_RADIUS = 1.35
"""Of a tray's tiles, in multiples of the size of the text."""


def grid_reach(puzzle: Puzzle) -> int:
    """How far the grid goes past the given tiles, alike on every side.

    It ends a ring beyond the solution, unless the tray could not reach that ring anyway.
    """
    if puzzle.solution is None:
        return max(LEAST_GRID, min(puzzle.tray.total, UNSOLVED_GRID))
    given, solved = Diagram(puzzle.board).extent, Diagram(puzzle.board, puzzle.solution).extent
    across = max(given.x - solved.x, solved.right - given.right) / art.CELL_WIDTH
    down = max(given.y - solved.y, solved.bottom - given.bottom) / art.ROW_HEIGHT
    beyond = math.ceil(round(max(across, down), 3)) + 1
    return max(LEAST_GRID, min(beyond, puzzle.tray.total))


def question(puzzle: Puzzle) -> Diagram:
    view = view_of(puzzle)
    diagram = Diagram(puzzle.board, marks=view.marks, threats=view.threats)
    if view.game:
        return replace(diagram, faint=list(puzzle.board.frontier) or [ORIGIN])
    if view.outline is None:
        return replace(diagram, grid=grid_reach(puzzle))
    return replace(diagram, empty=view.outline)


def answer(puzzle: Puzzle, solution: Sequence[Tile]) -> Diagram:
    view = view_of(puzzle)
    colour = view.goal.colour if view.goal else None
    return Diagram(puzzle.board, sorted(solution), colour=colour, threats=view.threats)


def _strip(puzzle: Puzzle, style: Style) -> Strip:
    view = view_of(puzzle)
    return hands_strip(view.game, style) if view.game else tray_strip(puzzle.tray, style, view.goal)


@dataclass(frozen=True)
class Panel:
    """A panel with all but its table drawn, so that the room left for that is known."""

    items: Sequence[Item]
    diagram: Diagram
    room: Box

    @property
    def largest_radius(self) -> float:
        return self.diagram.extent.scale_to_fit(self.room)

    def draw(self, style: Style, radius: float) -> list[Item]:
        return [*self.items, draw_table(self.diagram, self.room, style, radius)]


def puzzle_panel(puzzle: Puzzle, number: int | None, box: Box, style: Style, size: float) -> Panel:
    """`size` is that of the text; everything but the table is in proportion to it."""
    items, top = _heading(puzzle, number, box, style, size)
    words = Column(box.x, top, box.width)
    words.write(kind_of(puzzle).task(puzzle, style.say), size, style.inks.text)
    lines = max(2, int(box.height * NOTE_SHARE / size))
    words.write(plain(puzzle.note or ""), size * 0.88, style.inks.quiet, most=lines)
    tray, bottom = draw_strip(_strip(puzzle, style), box, size * TRAY_RADIUS)
    room = box.between(words.y + size / 2, bottom - size / 2)
    return Panel([*items, *words.items, *tray], question(puzzle), room)


def solution_panel(
    puzzle: Puzzle, number: int | None, box: Box, style: Style, size: float
) -> Panel:
    items, top = _heading(puzzle, number, box, style, size)
    words = Column(box.x, top, box.width)
    if puzzle.solution is None:
        words.write(style.say("no_solution"), size, style.inks.text)
    diagram = answer(puzzle, puzzle.solution or ())
    return Panel([*items, *words.items], diagram, box.between(words.y, box.bottom))


def _heading(
    puzzle: Puzzle, number: int | None, box: Box, style: Style, size: float
) -> tuple[list[Item], float]:
    """The number, the title, and under it the grade and id; and where they end."""
    inks = style.inks
    items: list[Item] = []
    x = box.x
    if number is not None:
        radius = size * 1.45
        items.append(art.number_plate(number, (x + radius * 0.87, box.y + radius), radius, inks))
        x += radius * 2.2
    words = Column(x, box.y, box.right - x)
    title = plain(puzzle.title or "") or kind_of(puzzle).title(style.say)
    words.write(title, size * 1.25, inks.text, bold=True, most=2)
    small, y = size * 0.85, words.y + size * 0.6
    if puzzle.difficulty:
        rank = DIFFICULTIES.index(puzzle.difficulty)
        for step in range(len(DIFFICULTIES)):
            paint = inks.quiet if step <= rank else PAPER
            items.append(Disc((x + small * 0.35, y), small * 0.3, paint, inks.quiet, small / 12))
            x += small * 0.85
        grade = style.say(f"grade.{puzzle.difficulty}") + (" · " if puzzle.id else "")
        items.append(label((x + small / 3, y), grade, small, inks.quiet, anchor="start"))
        x += small / 3 + width_of(grade, small)
    name = shortened(plain(puzzle.id), small, box.right - x)
    items.append(label((x, y), name, small, inks.quiet, anchor="start"))
    return [*items, *words.items], y + size * 1.15
