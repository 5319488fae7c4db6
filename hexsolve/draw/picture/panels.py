"""One puzzle, or its solution, as a panel: heading, task, table and tray."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hexsolve.draw.picture import art, trays
from hexsolve.draw.picture.scene import Box, Group, Item
from hexsolve.draw.picture.table import Diagram, draw_labels, draw_table
from hexsolve.draw.picture.typeset import (
    NO_BAND,
    SMALL,
    Band,
    Column,
    label,
    plain,
    shortened,
    width_of,
)
from hexsolve.draw.style import Style
from hexsolve.game.grid import grid_holding
from hexsolve.game.hexes import ORIGIN, around
from hexsolve.game.labels import Labels, labels_for, short_face
from hexsolve.game.puzzles import DIFFICULTIES, Puzzle
from hexsolve.game.tiles import Tile
from hexsolve.game.wording import grade_name
from hexsolve.puzzles.kind import kind_of, view_of
from hexsolve.support.phrases import phrase

NOTE_SHARE = 0.2
"""A note may take this much of a panel's height."""
UNSOLVED_REACH = 4
"""Where no solution was found, the grid goes so far, if the tray could."""
# In multiples of the size of the text:
TRAY_RADIUS = 1.3
LABEL_ROOM = 1.15
LEAST_HEADING = 17


def question(puzzle: Puzzle) -> Diagram:
    view, board, tiles = view_of(puzzle), puzzle.board, puzzle.tray.total
    diagram = Diagram(board, marks=view.marks, threats=view.threats)
    if view.game:
        return replace(diagram, faint=list(board.frontier) or [ORIGIN])
    if view.outline is not None:
        return replace(diagram, empty=view.outline)
    if puzzle.solution is None:
        needed = around(board, min(tiles, UNSOLVED_REACH))
    else:
        needed = [tile.at for tile in puzzle.solution]
    return replace(diagram, faint=grid_holding(board, tiles, needed))


def answer(puzzle: Puzzle, solution: Sequence[Tile]) -> Diagram:
    view = view_of(puzzle)
    colour = view.goal.colour if view.goal else None
    return Diagram(puzzle.board, sorted(solution), colour=colour, threats=view.threats)


def written_answer(puzzle: Puzzle) -> str:
    """Write the solution as a pupil would, row by row: `C4 RRW, D5 BBR`."""
    if puzzle.solution is None:
        return phrase("No solution is known.")
    labels = labels_for(puzzle, view_of(puzzle))
    tiles = sorted(puzzle.solution, key=lambda tile: tile.at[::-1])
    return ", ".join(f"{labels.label(at)}\u00a0{short_face(face)}" for at, face in tiles)


@dataclass(frozen=True)
class Panel:
    """All but the table is drawn, so that the room needed for any size of tile is known."""

    width: float
    size: float
    """This is the size of its text."""
    head: Band
    diagram: Diagram
    foot: Band = NO_BAND
    tray_below: Band = NO_BAND
    tray_beside: Band | None = None
    """The tray stands beside the table if that leaves room, and else below it."""
    labels: Labels | None = None
    squeezed: bool = False
    """Whether its tray had to be drawn with words smaller than small print."""

    @property
    def _margin(self) -> float:
        return self.size * LABEL_ROOM if self.labels else 0

    @property
    def widest(self) -> float:
        """Return the largest radius of a tile that the width allows."""
        return (self.width - self._margin) / self.diagram.extent.width

    def _beside(self, radius: float) -> Band | None:
        spare = (self.widest - radius) * self.diagram.extent.width
        fits = self.tray_beside and spare >= self.size * trays.COLUMN_WIDTH
        if fits and self.tray_beside:
            table = self._margin + self.diagram.extent.height * radius
            if self.tray_beside.height <= table + self.tray_below.height:
                return self.tray_beside
        return None

    def height(self, radius: float) -> float:
        table = self._margin + self.diagram.extent.height * radius
        beside = self._beside(radius)
        middle = max(table, beside.height) if beside else table + self.tray_below.height
        return self.head.height + middle + self.foot.height

    def draw(self, box: Box, style: Style, radius: float) -> list[Item]:
        beside, margin = self._beside(radius), self._margin
        foot = self.foot if beside else self.tray_below.above(self.foot)
        room = box.between(box.y + self.head.height, box.bottom - foot.height)
        items: list[Item] = [
            Group(self.head.items, (box.x, box.y)),
            Group(foot.items, (box.x, room.bottom)),
        ]
        if beside:
            room = room._replace(width=room.width - self.size * trays.COLUMN_WIDTH)
            items.append(Group(beside.items, (room.right, room.centre[1] - beside.height / 2)))
        inner = Box(room.x + margin, room.y + margin, room.width - margin, room.height - margin)
        table = draw_table(self.diagram, inner._replace(height=max(inner.height, 1)), style, radius)
        items.append(table)
        if self.labels:
            size = min(self.size * 0.83, table.scale * 0.85)
            items.append(draw_labels(self.diagram, self.labels, table, size, style.inks.quiet))
        return items


def puzzle_panel(
    puzzle: Puzzle,
    number: int | None,
    box: Box,
    style: Style,
    size: float,
    aside: str = "",
    *,
    titled: bool = True,
) -> Panel:
    """A puzzle's panel. Unless it is `titled`, the task stands in for a missing title."""
    view, kind, inks = view_of(puzzle), kind_of(puzzle), style.inks
    words, width = Column(0, 0, box.width), box.width
    if view.goal:
        goal, scale = trays.goal_strip(view.goal, style), size * 1.05 / trays.RADIUS
        if width - goal.width * scale >= size * LEAST_HEADING:
            width -= goal.width * scale + size
            words.items.append(Group(goal.items, (width + size, size * 1.3), scale))
    title, task = (
        plain(puzzle.title or "") or (kind.title() if titled else ""),
        kind.task(puzzle),
    )
    words.add(heading(puzzle, number, title or task, width, style, size, aside, bold=bool(title)))
    if width < box.width:  # the task goes under the goal's signs
        words.y = max(words.y, size * 2.4)
    if title:
        words.write(task, size, inks.text)
    lines = max(2, int(box.height * NOTE_SHARE / size))
    words.write(plain(puzzle.note or ""), size * 0.88, inks.quiet, most=lines)
    words.y += size / 4
    below, squeezed = _tray_below(puzzle, box.width, style, size)
    return Panel(
        box.width,
        size,
        words.band,
        question(puzzle),
        tray_below=below,
        tray_beside=None if view.game else trays.tray_column(puzzle.tray, style, size),
        labels=labels_for(puzzle, view),
        squeezed=squeezed,
    )


def _tray_below(puzzle: Puzzle, width: float, style: Style, size: float) -> tuple[Band, bool]:
    """Take the first form whose words are no smaller than small print, and say if neither is."""
    game = view_of(puzzle).game
    for narrow in (False, True):
        if game:
            strip = trays.hands_strip(game, style, narrow=narrow)
        else:
            strip = trays.tray_strip(puzzle.tray, style, narrow=narrow)
        squeezed = trays.CAPTION_SIZE * width < size * SMALL * strip.width
        if not squeezed:
            break
    items, top = trays.draw_strip(strip, Box(0, 0, width, 0), size * TRAY_RADIUS)
    height = size / 2 - top
    return Band([Group(items, (0, height))], height), squeezed


def solution_panel(
    puzzle: Puzzle, number: int | None, box: Box, style: Style, size: float, aside: str = ""
) -> Panel:
    """An `aside`, which says where the puzzle is, takes the place of its title and grade."""
    title = aside or plain(puzzle.title or "") or kind_of(puzzle).title()
    shown = replace(puzzle, difficulty=None) if aside else puzzle
    head = heading(shown, number, title, box.width, style, size, bold=not aside)
    foot = Column(0, size / 4, box.width)
    foot.centre(written_answer(puzzle), size * 0.9, style.inks.text)
    return Panel(box.width, size, head, answer(puzzle, puzzle.solution or ()), foot.band)


def heading(
    puzzle: Puzzle,
    number: int | None,
    title: str,
    width: float,
    style: Style,
    size: float,
    aside: str = "",
    *,
    bold: bool = True,
) -> Band:
    """Set the number and a title, and under that the grade, the id and an `aside`."""
    inks, small, radius = style.inks, size * SMALL, size * 1.4
    items: list[Item] = []
    x = 0.0
    if number is not None:
        items.append(art.number_plate(number, (radius * 0.87, radius), radius, inks))
        x = radius * 2.2
    name = plain(puzzle.id) if style.ids else ""
    facts = [grade_name(puzzle.difficulty) if puzzle.difficulty else "", name, aside]
    words = Column(x, 0 if any(facts) or number is None else size * 0.7, width - x)
    if bold:
        words.write(title, size * 1.2, inks.text, bold=True, most=2)
    else:
        words.write(title, size * 1.05, inks.text)
    y = words.y + size * 0.55
    if puzzle.difficulty:
        items += art.pips(DIFFICULTIES.index(puzzle.difficulty) + 1, (x, y), small, inks)
        x += small * (art.PIP_STEP * len(DIFFICULTIES) + 1 / 3)
    lines = [" · ".join(filter(None, facts))]
    if aside and x + width_of(lines[0], small) > width:
        lines = [" · ".join(filter(None, facts[:2])), aside]
    for line in filter(None, lines):
        text = shortened(line, small, width - x)
        items.append(label((x, y), text, small, inks.quiet, anchor="start"))
        x, y = words.x, y + small * 1.3
    return Band([*items, *words.items], max(y - size * 0.3, 2 * radius if number else 0))
