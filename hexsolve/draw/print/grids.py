"""Puzzles, or their solutions, so many to a page and with cells of one size."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median_low
from typing import NamedTuple

from hexsolve.draw.picture.art import CELL_WIDTH
from hexsolve.draw.picture.panels import Panel, puzzle_panel, question, solution_panel
from hexsolve.draw.picture.scene import Box, Item, Shape, Text
from hexsolve.draw.picture.typeset import flowed
from hexsolve.draw.picture.worked import worked_rows
from hexsolve.draw.print.edition import Edition, Numbered, ranges
from hexsolve.draw.print.paper import MM
from hexsolve.draw.style import Style
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import Puzzle

RADIUS_PER_MM = MM / CELL_WIDTH
"""Cells are measured in millimetres across, and drawn by their radius in points."""
LARGEST_CELL = 22
CRAMPED_CELL = 4.3
LEGIBLE_MOVE, LEGIBLE_CELL, SOLUTION_CELL = 5, 6.2, 12
"""In a solution: the least for one tile, the least for several, and the most worth the paper."""
GAP = 8 * MM
TEXT_SIZES = (8.5, 13)
LEAST_PANEL = 1.45 * 72
"""In a narrower box a heading has no room."""
SHAPES = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
"""The columns and rows for so many to an upright page."""
PUZZLE_DENSITIES = (4, 2, 1)

Aside = Callable[[int], str]
"""The words that lead from a puzzle's number to another page."""
MakePanel = Callable[[Puzzle, int, Box, Style, float, str], Panel]


def no_aside(number: int) -> str:
    return ""


class Page(NamedTuple):
    items: Sequence[Item]
    numbers: Sequence[int]
    """Of the puzzles that start on it."""


@dataclass(frozen=True)
class Grid:
    """`room` has the widest cell with which each puzzle fits its box; none is over `cell`."""

    puzzles: Numbered
    density: int
    body: Box
    make: MakePanel
    room: Sequence[float] = ()
    squeezed: bool = False
    cell: float = math.inf

    def holds(self, least: float) -> bool:
        return min(self.room) >= least and not self.squeezed

    @property
    def cells(self) -> dict[int, float]:
        """The width of each puzzle's cells, by its number."""
        return {
            n: min(self.cell, room) for (n, _), room in zip(self.puzzles, self.room, strict=True)
        }

    @property
    def boxes(self) -> list[Box]:
        columns, rows = SHAPES[self.density][:: 1 if self.body.width < self.body.height else -1]
        return self.body.split(columns, rows, GAP)

    def __len__(self) -> int:
        return math.ceil(len(self.puzzles) / self.density)

    def panels(self, style: Style, aside: Aside) -> Iterator[Panel]:
        boxes = self.boxes
        size = round(10.4 + math.sqrt(boxes[0].width * boxes[0].height) / 40) / 2
        size = min(max(size, TEXT_SIZES[0]), TEXT_SIZES[1])
        for place, (number, puzzle) in enumerate(self.puzzles):
            yield self.make(puzzle, number, boxes[place % self.density], style, size, aside(number))

    def pages(self, style: Style, aside: Aside = no_aside) -> Iterator[Page]:
        panels, cells = list(self.panels(style, aside)), self.cells
        for start in range(0, len(panels), self.density):
            numbers = [number for number, _ in self.puzzles[start : start + self.density]]
            items = [
                item
                for number, panel in zip(numbers, panels[start:], strict=False)
                for item in panel.draw(style, cells[number] * RADIUS_PER_MM)
            ]
            yield Page([*items, *self._dividers(len(numbers), style)], numbers)

    def _dividers(self, used: int, style: Style) -> list[Item]:
        lines = []
        for box in self.boxes[:used]:
            x, y = box.x - GAP / 2, box.y - GAP / 2
            lines += [[(x, box.y), (x, box.bottom)]] * (box.x > self.body.x)
            lines += [[(box.x, y), (box.right, y)]] * (box.y > self.body.y)
        return [Shape(lines, None, style.inks.faint, 0.6, closed=False)] if lines else []


def _densest(grid: Grid, counts: Sequence[int], least: float, style: Style, aside: Aside) -> Grid:
    """At the first of `counts` to a page that holds cells `least` wide, or else at the last."""
    for count in counts:
        grid = replace(grid, density=count)
        room, squeezed = [], grid.boxes[0].width < LEAST_PANEL
        for panel in grid.panels(style, aside):
            room.append(panel.largest_radius / RADIUS_PER_MM)
            squeezed |= panel.squeezed
            if count != counts[-1] and (squeezed or room[-1] < least):
                break
        grid = replace(grid, room=room, squeezed=squeezed)
        if grid.holds(least):
            break
    return grid


def densities(edition: Edition) -> Sequence[int]:
    """How many puzzles a page may take, most first. A cell that was asked for outranks a count."""
    if not edition.per_page:
        return PUZZLE_DENSITIES
    fewer = [n for n in PUZZLE_DENSITIES if n < edition.per_page and edition.cell]
    return [edition.per_page, *fewer]


def puzzle_grid(
    puzzles: Numbered,
    body: Box,
    style: Style,
    counts: Sequence[int],
    least: float,
    aside: Aside = no_aside,
) -> Grid:
    """A puzzle that is alone on its page and still too wide gives up its spare cells first."""

    def make(puzzle: Puzzle, n: int, box: Box, style: Style, size: float, words: str) -> Panel:
        panel = puzzle_panel(puzzle, n, box, style, size, words)
        alone = math.isclose(box.width * box.height, body.width * body.height)
        if alone and panel.largest_radius < least * RADIUS_PER_MM:
            return replace(panel, diagram=question(puzzle, snug=True))
        return panel

    return _densest(Grid(puzzles, 1, body, make), counts, least, style, aside)


def common_cell(rooms: Sequence[float], least: float, step: float) -> float:
    """`least`, and as many `step`s more as there is room for wherever there is room for `least`."""
    tightest = min((room for room in rooms if room >= least), default=least)
    return least + max(min(tightest, LARGEST_CELL) - least, 0) // step * step


def solution_pages(
    puzzles: Numbered, body: Box, edition: Edition, aside: Aside = no_aside
) -> list[Page]:
    style = edition.style
    if edition.frames is not None:
        return list(_worked_pages(puzzles, edition.frames, body, style, aside))
    one_tile = all(len(puzzle.solution or ()) <= 1 for _, puzzle in puzzles)
    enough = min((count for count in SHAPES if count >= max(len(puzzles), 4)), default=max(SHAPES))
    counts = [count for count in reversed(SHAPES) if count <= enough]
    least = LEGIBLE_MOVE if one_tile else LEGIBLE_CELL
    grid = _densest(Grid(puzzles, 1, body, solution_panel), counts, least, style, aside)
    return list(replace(grid, cell=min(SOLUTION_CELL, median_low(grid.room))).pages(style, aside))


def _worked_pages(
    puzzles: Numbered, frames: Mapping[int, Sequence[Frame]], body: Box, style: Style, aside: Aside
) -> Iterator[Page]:
    """A page that opens within a solution says whose it is."""
    size = TEXT_SIZES[0]
    room = body.between(body.y + size * 1.5, body.bottom)
    rows = [
        (number, place, row)
        for number, puzzle in puzzles
        for place, row in enumerate(
            worked_rows(puzzle, number, frames[number], room, style, size, aside(number))
        )
    ]
    for page in flowed([row for _, _, row in rows], room):
        held, rows = rows[: len(page.items)], rows[len(page.items) :]
        number, place, _ = held[0]
        words = style.say("solutions.continued", number=number) * bool(place)
        head = Text((body.x, body.y + size), words, size, style.inks.text, bold=True)
        yield Page([head, *page.items], [number for number, place, _ in held if not place])


def size_warnings(grids: Sequence[Grid], edition: Edition, least: float | None) -> Iterator[str]:
    """Of cells under the `least` width, or else too small to read."""
    cells = {number: cell for grid in grids for number, cell in grid.cells.items()}
    asked = edition.per_page or 1
    if edition.per_page and any(grid.density < asked for grid in grids):
        yield f"cells of {edition.cell:g} mm leave no room for {asked} puzzles on every page"
    if small := [number for number, cell in cells.items() if cell < (least or CRAMPED_CELL)]:
        which = f"puzzle{'s' * (len(small) > 1)} {ranges(small)}"
        how = f"under {least:g} mm wide" if least else "hard to read"
        shared = asked > 1 and not edition.cell
        cause = f"at {asked} a page" if shared else "even alone on a page"
        advice = "leave out --per-page" if shared else "a larger --paper gives them room"
        narrowest = math.floor(min(cells.values()) * 10) / 10
        yield f"{cause}, the cells of {which} are {how}, shrunk as far as {narrowest} mm; {advice}"
