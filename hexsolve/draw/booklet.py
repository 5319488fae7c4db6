"""The pages of a booklet and of its key, in points."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hexsolve.draw import art
from hexsolve.draw.panels import Panel, puzzle_panel, solution_panel
from hexsolve.draw.rules_page import rules_page
from hexsolve.draw.scene import Box, Group, Item, Scene, Shape, Text
from hexsolve.draw.style import Style
from hexsolve.draw.typeset import Column, shortened
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import BOX, FACES_OF, KINDS

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
MARGIN = 14 * MM
GUTTER = 9 * MM
FOOTER = 7 * MM
LARGEST_RADIUS = 13 * MM
"""A whole box of tiles this large still fits on one sheet."""
PENCIL_RADIUS = 4.5 * MM
"""In a smaller cell it is hard to draw a tile."""
SOLUTIONS_PER_PAGE = 6
SOLUTION_RADIUS = 8 * MM
MOST_BOXES = 3

Numbered = tuple[int, Puzzle]
MakePanel = Callable[[Puzzle, int, Box, Style, float], Panel]


class Layout(NamedTuple):
    columns: int
    rows: int
    text_size: float


LAYOUTS = {1: Layout(1, 1, 13), 2: Layout(1, 2, 11), 4: Layout(2, 2, 9.5), 6: Layout(2, 3, 8.5)}


class _Sheet(NamedTuple):
    items: Sequence[Item]
    bookmark: str = ""


@dataclass(frozen=True)
class Booklet:
    puzzles: Sequence[Numbered]
    title: str
    style: Style
    paper: str = "a4"

    def pages(self, per_page: int | None, rules: bool, tiles: bool, solutions: bool) -> list[Scene]:
        """Without `per_page`, as many to a page as leave room for a pencil, up to four."""
        sheets = []
        if rules:
            kinds = {puzzle.kind for _, puzzle in self.puzzles}
            items = rules_page(self.title, kinds, self._body, self.style)
            sheets.append(_Sheet(items, self.style.say("rules")))
        per_page = per_page or next((n for n in (4, 2) if self._radius(n) >= PENCIL_RADIUS), 1)
        radius = self._radius(1) if per_page == 1 else LARGEST_RADIUS
        sheets += self._sheets(puzzle_panel, per_page, radius, "puzzles")
        if tiles:
            sheets.append(self._cut_outs(self._radius(1)))
        if solutions:
            sheets += self._solutions()
        return self._bound(sheets)

    def key(self) -> list[Scene]:
        return self._bound(list(self._solutions()))

    @property
    def _body(self) -> Box:
        page = Box(0, 0, *PAPERS[self.paper]).grown(-MARGIN, -MARGIN)
        return page.between(page.y, page.bottom - FOOTER)

    def _panels(self, make: MakePanel, per_page: int, body: Box) -> list[Panel]:
        columns, rows, size = LAYOUTS[per_page]
        boxes = body.split(columns, rows, GUTTER)
        return [
            make(puzzle, number, boxes[place % per_page], self.style, size)
            for place, (number, puzzle) in enumerate(self.puzzles)
        ]

    def _radius(self, per_page: int) -> float:
        """The largest size of tile at which every puzzle fits."""
        panels = self._panels(puzzle_panel, per_page, self._body)
        return min(LARGEST_RADIUS, *(panel.largest_radius for panel in panels))

    def _solutions(self) -> Iterator[_Sheet]:
        head = self._head("solutions")
        body = self._body.between(head.y, self._body.bottom)
        for sheet in self._sheets(
            solution_panel, SOLUTIONS_PER_PAGE, SOLUTION_RADIUS, "solutions", body
        ):
            yield sheet._replace(items=[*head.items, *sheet.items])

    def _head(self, key: str) -> Column:
        head = Column(self._body.x, self._body.y, self._body.width)
        head.write(self.style.say(key), 18, self.style.inks.text, bold=True)
        head.write(self.style.say(f"{key}.text"), 9.5, self.style.inks.quiet)
        head.y += GUTTER / 2
        return head

    def _sheets(
        self, make: MakePanel, per_page: int, radius: float, key: str, body: Box | None = None
    ) -> Iterator[_Sheet]:
        body = body or self._body
        panels = self._panels(make, per_page, body)
        for start in range(0, len(panels), per_page):
            shown = panels[start : start + per_page]
            items = [item for panel in shown for item in panel.draw(self.style, radius)]
            ends = dict.fromkeys(self.puzzles[start + i][0] for i in (0, len(shown) - 1))
            bookmark = f"{self.style.say(key)} {'–'.join(map(str, ends))}"
            yield _Sheet([*items, *self._dividers(body, per_page, len(shown))], bookmark)

    def _dividers(self, body: Box, per_page: int, used: int) -> list[Item]:
        columns, rows, _ = LAYOUTS[per_page]
        lines = []
        for place, box in enumerate(body.split(columns, rows, GUTTER)[:used]):
            x, y = box.x - GUTTER / 2, box.y - GUTTER / 2
            lines += [[(x, box.y), (x, box.bottom)]] * bool(place % columns)
            lines += [[(box.x, y), (box.right, y)]] * (place >= columns)
        return [Shape(lines, None, self.style.inks.faint, 0.6, closed=False)] if lines else []

    def _cut_outs(self, radius: float) -> _Sheet:
        """Whole boxes, as many as fit. Tiles touch only at corners, so every cut is straight."""
        head = self._head("cut_out")
        room = self._body.between(head.y, self._body.bottom)
        step = radius * art.CELL_WIDTH
        columns = int(room.width / step)
        left = room.centre[0] - step * (columns - 1) / 2
        faces = [FACES_OF[kind][0] for kind in KINDS for _ in range(BOX.held(kind))]
        centres = [
            (left + step * column, room.y + radius * (1 + 2 * row + column % 2))
            for row, column in (divmod(place, columns) for place in range(len(faces)))
        ]
        inks = self.style.inks
        box = [art.tile(face, at, inks, radius) for face, at in zip(faces, centres, strict=True)]
        height = max(y for _, y in centres) + radius - room.y + GUTTER
        copies = max(1, min(MOST_BOXES, int((room.height + GUTTER) / height)))
        tiles = [Group(box, (0, height * copy)) for copy in range(copies)]
        return _Sheet([*head.items, *tiles], self.style.say("cut_out"))

    def _bound(self, sheets: Sequence[_Sheet]) -> list[Scene]:
        """The sheets as pages, with the title and the page number at the foot."""
        body, ink, size = self._body, self.style.inks.quiet, 8
        y = body.bottom + FOOTER
        title = Text((body.x, y), shortened(self.title, size, body.width * 0.85), size, ink)
        return [
            Scene(
                *PAPERS[self.paper],
                [
                    *items,
                    title,
                    Text((body.right, y), f"{n} / {len(sheets)}", size, ink, anchor="end"),
                ],
                bookmark,
            )
            for n, (items, bookmark) in enumerate(sheets, 1)
        ]
