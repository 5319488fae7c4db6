"""One puzzle, or its solution, in a box: heading, task, table and tray."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Item
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import CAPTION_SIZE, Strip, draw_strip, hands_strip, tray_strip
from hexsolve.draw.picture.typeset import SMALL, Column, label, plain, shortened, width_of
from hexsolve.draw.style import Style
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


def grid_reach(puzzle: Puzzle, snug: bool = False) -> int:
    """How far the grid goes past the given tiles, alike on every side.

    It ends a ring beyond the solution, unless it is `snug` or the tray could not reach that ring.
    """
    if puzzle.solution is None:
        return max(LEAST_GRID, min(puzzle.tray.total, UNSOLVED_GRID))
    given, solved = Diagram(puzzle.board).extent, Diagram(puzzle.board, puzzle.solution).extent
    across = max(given.x - solved.x, solved.right - given.right) / art.CELL_WIDTH
    down = max(given.y - solved.y, solved.bottom - given.bottom) / art.ROW_HEIGHT
    needed = min(math.ceil(round(max(across, down), 3)), puzzle.tray.total)
    return max(1, needed) if snug else max(LEAST_GRID, min(needed + 1, puzzle.tray.total))


def question(puzzle: Puzzle, snug: bool = False) -> Diagram:
    view = view_of(puzzle)
    diagram = Diagram(puzzle.board, marks=view.marks, threats=view.threats)
    if view.game:
        return replace(diagram, faint=list(puzzle.board.frontier) or [ORIGIN])
    if view.outline is None:
        return replace(diagram, grid=grid_reach(puzzle, snug))
    return replace(diagram, empty=view.outline)


def answer(puzzle: Puzzle, solution: Sequence[Tile]) -> Diagram:
    view = view_of(puzzle)
    colour = view.goal.colour if view.goal else None
    return Diagram(puzzle.board, sorted(solution), colour=colour, threats=view.threats)


def _strip(puzzle: Puzzle, width: float, style: Style, size: float) -> tuple[Strip, bool]:
    """In the first form whose words are no smaller than small print; and whether neither is."""
    view = view_of(puzzle)
    for narrow in (False, True):
        if view.game:
            strip = hands_strip(view.game, style, narrow=narrow)
        else:
            strip = tray_strip(puzzle.tray, style, view.goal, narrow=narrow)
        if CAPTION_SIZE * width / strip.width >= size * SMALL:
            return strip, False
    return strip, True


@dataclass(frozen=True)
class Panel:
    """A panel with all but its table drawn, so that the room left for that is known."""

    items: Sequence[Item]
    diagram: Diagram
    room: Box
    squeezed: bool = False
    """Whether its tray had to be drawn with words smaller than small print."""

    @property
    def largest_radius(self) -> float:
        return self.diagram.extent.scale_to_fit(self.room)

    def draw(self, style: Style, radius: float) -> list[Item]:
        return [*self.items, draw_table(self.diagram, self.room, style, radius)]


def puzzle_panel(
    puzzle: Puzzle, number: int | None, box: Box, style: Style, size: float, aside: str = ""
) -> Panel:
    """`size` is that of the text; everything but the table is in proportion to it."""
    items, top = heading(puzzle, number, box, style, size, aside)
    words = Column(box.x, top, box.width)
    words.write(kind_of(puzzle).task(puzzle, style.say), size, style.inks.text)
    lines = max(2, int(box.height * NOTE_SHARE / size))
    words.write(plain(puzzle.note or ""), size * 0.88, style.inks.quiet, most=lines)
    strip, squeezed = _strip(puzzle, box.width, style, size)
    tray, bottom = draw_strip(strip, box, size * TRAY_RADIUS)
    room = box.between(words.y + size / 2, max(bottom - size / 2, words.y + size))
    return Panel([*items, *words.items, *tray], question(puzzle), room, squeezed)


def solution_panel(
    puzzle: Puzzle, number: int | None, box: Box, style: Style, size: float, aside: str = ""
) -> Panel:
    """With an `aside`, which says where the puzzle is, that takes the place of its title."""
    if aside:
        puzzle = replace(puzzle, title=aside, difficulty=None)
    items, top = heading(puzzle, number, box, style, size, modest=bool(aside))
    words = Column(box.x, top, box.width)
    if puzzle.solution is None:
        words.write(style.say("no_solution"), size, style.inks.text)
    diagram = answer(puzzle, puzzle.solution or ())
    room = box.between(words.y, max(box.bottom, words.y + size))
    return Panel([*items, *words.items], diagram, room)


def heading(
    puzzle: Puzzle,
    number: int | None,
    box: Box,
    style: Style,
    size: float,
    aside: str = "",
    *,
    modest: bool = False,
) -> tuple[list[Item], float]:
    """The number, the title, and under it the grade, the id and an `aside`; and where they end."""
    inks, small = style.inks, size * SMALL
    items: list[Item] = []
    x = box.x
    if number is not None:
        radius = size * 1.45
        items.append(art.number_plate(number, (x + radius * 0.87, box.y + radius), radius, inks))
        x += radius * 2.2
    name = plain(puzzle.id) if style.ids else ""
    alone = not (name or aside or puzzle.difficulty) and number is not None
    words = Column(x, box.y + size * (0.7 * alone + 0.2 * modest), box.right - x)
    title = plain(puzzle.title or "") or kind_of(puzzle).title(style.say)
    words.write(title, size * (1 if modest else 1.25), inks.text, bold=not modest, most=2)
    y = words.y + size * (-0.1 if alone else 0.6)
    if puzzle.difficulty:
        items += art.pips(DIFFICULTIES.index(puzzle.difficulty) + 1, (x, y), small, inks)
        x += small * (art.PIP_STEP * len(DIFFICULTIES) + 1 / 3)
        grade = style.say(f"grade.{puzzle.difficulty}") + " · " * bool(name)
        items.append(label((x, y), grade, small, inks.quiet, anchor="start"))
        x += width_of(grade, small)
    name = shortened(name, small, box.right - x)
    items.append(label((x, y), name, small, inks.quiet, anchor="start"))
    if aside:
        y += small * 1.3 * (x + width_of(f"{name}  {aside}", small) > box.right)
        items.append(label((box.right, y), aside, small, inks.quiet, anchor="end"))
    return [*items, *words.items], y + size * 1.15
