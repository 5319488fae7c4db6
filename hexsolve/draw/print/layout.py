"""Puzzles, or their solutions, so many to a page and with cells of one size."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median_low
from typing import NamedTuple

from hexsolve.draw.picture.art import CELL_WIDTH
from hexsolve.draw.picture.panels import Panel, solution_panel
from hexsolve.draw.picture.scene import Box, Item, Shape
from hexsolve.draw.picture.typeset import flowed
from hexsolve.draw.picture.worked import Worked
from hexsolve.draw.print.edition import Edition, Numbered, ranges
from hexsolve.draw.print.paper import MM
from hexsolve.draw.style import Style
from hexsolve.game.puzzles import Puzzle
from hexsolve.support.interrupts import check_stop
from hexsolve.support.phrases import phrase, plural

RADIUS_PER_MM = MM / CELL_WIDTH
"""Cells are measured in millimetres across, and drawn by their radius in points."""
LARGEST_CELL = 22
CRAMPED_CELL = 4.3
LEGIBLE_MOVE, LEGIBLE_CELL, SOLUTION_CELL = 5, 6.2, 12
"""A solution's cells have a least width for one tile, a least for several, and a most."""
GAP = 6 * MM
TEXT_SIZES = (8.5, 13)
LEAST_PANEL = 1.4 * 72
"""In a narrower box a heading has no room."""
MOST_SPARE = 0.08
"""A row that is alone is given at most this much of a page more than it needs."""
SHAPES = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
"""An upright page has these columns and rows for so many puzzles."""
PUZZLE_DENSITIES = (4, 2, 1)

Aside = Callable[[int], str]
"""An aside is the words that lead from a puzzle's number to another page."""
MakePanel = Callable[[Puzzle, int, Box, Style, float, str], Panel]


def no_aside(number: int) -> str:
    return ""


class FilledPage(NamedTuple):
    items: Sequence[Item]
    numbers: Sequence[int]
    """These are the puzzles that start on it."""
    bottom: float


@dataclass(frozen=True)
class PagePlan:
    """The puzzles of one page. Its rows are as tall as their puzzles need, and share the rest."""

    puzzles: Numbered
    density: int
    body: Box
    make: MakePanel
    style: Style
    room: float = 0
    """This is the widest cell with which they all fit."""
    squeezed: bool = False
    cell: float = math.inf

    @property
    def numbers(self) -> list[int]:
        return [number for number, _ in self.puzzles]

    @property
    def _shape(self) -> tuple[int, int]:
        columns, rows = SHAPES[self.density]
        return (columns, rows) if self.body.width <= self.body.height else (rows, columns)

    def _rows(self, aside: Aside) -> list[list[Panel]]:
        check_stop()
        box, columns = self.body.split(*self._shape, GAP)[0], self._shape[0]
        size = round(10.4 + math.sqrt(box.width * box.height) / 40) / 2
        size = min(max(size, TEXT_SIZES[0]), TEXT_SIZES[0] if self.style.press else TEXT_SIZES[1])
        panels = [self.make(each, n, box, self.style, size, aside(n)) for n, each in self.puzzles]
        return [panels[start : start + columns] for start in range(0, len(panels), columns)]

    def _heights(self, rows: Sequence[Sequence[Panel]], radius: float) -> tuple[list[float], float]:
        """Return what each row needs, and what is left of the page."""
        heights = [max(panel.height(radius) for panel in row) for row in rows]
        return heights, self.body.height - sum(heights) - GAP * (len(rows) - 1)

    def measured(self, aside: Aside) -> "PagePlan":
        rows = self._rows(aside)
        panels = [panel for row in rows for panel in row]
        low, high = 0.0, min(panel.widest for panel in panels)
        while high - low > high / 1000 and high > 1e-9:
            middle = (low + high) / 2
            low, high = (middle, high) if self._heights(rows, middle)[1] >= 0 else (low, middle)
        squeezed = panels[0].width < LEAST_PANEL or any(panel.squeezed for panel in panels)
        return replace(self, room=max(low, high / 2) / RADIUS_PER_MM, squeezed=squeezed)

    def draw(self, aside: Aside = no_aside) -> FilledPage:
        rows, radius = self._rows(aside), min(self.cell, self.room) * RADIUS_PER_MM
        heights, left = self._heights(rows, radius)
        spare = left / len(rows) if len(rows) > 1 else min(left, self.body.height * MOST_SPARE)
        items: list[Item] = []
        lines, y = [], self.body.y
        for row, height in zip(rows, heights, strict=True):
            boxes = self.body.between(y, y + height + spare).split(self._shape[0], 1, GAP)
            for panel, box in zip(row, boxes, strict=False):
                items += panel.draw(box, self.style, radius)
                if box.x > self.body.x:
                    lines.append([(box.x - GAP / 2, box.y), (box.x - GAP / 2, box.bottom)])
                if box.y > self.body.y:
                    lines.append([(box.x, y - GAP / 2), (box.right, y - GAP / 2)])
            y += height + spare + GAP
        if lines:
            items.append(Shape(lines, None, self.style.inks.faint, 0.6, closed=False))
        return FilledPage(items, self.numbers, y - GAP)


def planned(
    puzzles: Numbered,
    body: Box,
    make: MakePanel,
    style: Style,
    counts: Sequence[int],
    least: float,
    aside: Aside = no_aside,
) -> list[PagePlan]:
    """Give each page the first of `counts` puzzles that leaves cells `least` wide, or the last."""
    plans, start = [], 0
    while start < len(puzzles):
        # The last puzzles take the roomiest layout that holds them all.
        most = min((n for n in counts if n >= len(puzzles) - start), default=counts[0])
        for count in (n for n in counts if n <= most):
            plan = PagePlan(puzzles[start : start + count], count, body, make, style).measured(
                aside
            )
            if plan.room >= least and not plan.squeezed:
                break
        plans.append(plan)
        start += count
    return plans


def densities(edition: Edition) -> Sequence[int]:
    """List how many puzzles a page may take. A cell that was asked for outranks a count."""
    if not edition.per_page:
        return PUZZLE_DENSITIES
    fewer = [n for n in PUZZLE_DENSITIES if n < edition.per_page and edition.cell]
    return [edition.per_page, *fewer]


def common_cell(plans: Sequence[PagePlan], least: float, step: float) -> float:
    """Return `least`, and as many `step`s more as fit every page that has room for `least`."""
    tightest = min((plan.room for plan in plans if plan.room >= least), default=least)
    return least + max(min(tightest, LARGEST_CELL) - least, 0) // step * step


def solution_pages(
    puzzles: Numbered, body: Box, edition: Edition, aside: Aside = no_aside, share: float = 1
) -> list[FilledPage]:
    """Worked solutions take about that `share` of a page each, or less."""
    if edition.worked:
        return list(_worked_pages(puzzles, body, edition, aside, share))
    one_tile = all(len(puzzle.solution or ()) <= 1 for _, puzzle in puzzles)
    least, counts = LEGIBLE_MOVE if one_tile else LEGIBLE_CELL, sorted(SHAPES, reverse=True)
    plans = planned(puzzles, body, solution_panel, edition.style, counts, least, aside)
    cell = min(SOLUTION_CELL, median_low(plan.room for plan in plans))
    return [replace(plan, cell=cell).draw(aside) for plan in plans]


def _worked_pages(
    puzzles: Numbered, body: Box, edition: Edition, aside: Aside, share: float
) -> Iterator[FilledPage]:
    """Give a page the solutions that fit it with small boards, and then enlarge those to fill it.

    If they may take only a `share` of a page on average, the first ones are cut to half a page.
    """
    body = body.between(body.y, body.bottom - GAP / 2)  # to keep clear of the page number
    halved = 2 * math.ceil((1 - share) * len(puzzles))
    pages: list[list[Worked]] = []
    left = 0.0
    for place, (n, puzzle) in enumerate(puzzles):
        whole = Worked(puzzle, n, edition.frames[n], body, edition.style, TEXT_SIZES[0], aside(n))
        half = (body.height - GAP) / 2
        worked = whole.abridged(half if place < halved else body.height)
        if place < halved and worked.least_height > half:
            worked = whole.abridged(body.height)
        if worked.least_height > left:
            pages.append([])
            left = body.height
        pages[-1].append(worked)
        left -= worked.least_height + GAP
    for solutions in pages:
        yield from _filled_with(solutions, body)


def _filled_with(solutions: Sequence[Worked], body: Box) -> Iterator[FilledPage]:
    """Fill one page. Only on very small paper does a solution run over to more."""
    room = body.height - GAP * (len(solutions) - 1) - 1e-6
    growth = room / sum(each.least_height for each in solutions)
    rows = []
    for each in solutions:
        *others, last = each.rows(each.least_height * growth)
        rows += [*others, last._replace(gap=GAP)]
    left = body.height + GAP - sum(row.height + row.gap for row in rows)
    spare = min(max(left, 0) / len(rows), body.height * MOST_SPARE / 2)
    numbers = [each.number or 0 for each in solutions]
    for page in flowed([row._replace(gap=row.gap + spare) for row in rows], body):
        yield FilledPage(page.items, numbers, page.y - GAP - spare)
        numbers = []


def size_warnings(
    plans: Sequence[PagePlan], edition: Edition, least: float | None
) -> Iterator[str]:
    """Warn of cells under the `least` width, or else of those too small to read."""
    asked = edition.per_page or 1
    if any(len(plan.puzzles) < asked for plan in plans[:-1]) and edition.cell:
        yield phrase(
            "cells of {mm} mm leave no room for {count} puzzles on every page",
            mm=format(edition.cell, "g"),
            count=asked,
        )
    small = [n for plan in plans if plan.room < (least or CRAMPED_CELL) for n in plan.numbers]
    if small:
        yield plural(
            "the cells of puzzle {numbers} had to be shrunk to {mm} mm; {advice}",
            "the cells of puzzles {numbers} had to be shrunk, as far as {mm} mm; {advice}",
            len(small),
            numbers=ranges(small),
            mm=math.floor(min(plan.room for plan in plans) * 10) / 10,
            advice=phrase("leave out --per-page")
            if asked > 1 and not edition.cell
            else phrase("a larger --paper gives them room"),
        )
