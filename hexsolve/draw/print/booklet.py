"""The pages of a booklet and of its key, in points."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hexsolve.draw.picture import art
from hexsolve.draw.picture.panels import Panel, puzzle_panel, solution_panel
from hexsolve.draw.picture.scene import Box, Group, Item, Scene, Shape, Text
from hexsolve.draw.picture.typeset import Column, plain, shortened
from hexsolve.draw.print.rules_page import rules_page
from hexsolve.draw.style import Style
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import BOX, FACES_OF, KINDS
from hexsolve.puzzles.kind import view_of

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
MARGIN = 14 * MM
GUTTER = 9 * MM
FOOTER = 7 * MM
LARGEST_RADIUS = 13 * MM
"""A whole box of tiles this large still fits on one sheet."""
PENCIL_RADIUS = 4.5 * MM
"""In a smaller cell it is hard to draw a tile."""
LEGIBLE_RADIUS = 3.2 * MM
CRAMPED_RADIUS = 2.5 * MM
PUZZLE_DENSITIES = (4, 2, 1)
SOLUTION_DENSITIES = (6, 4, 2)
SOLUTION_RADIUS = 8 * MM
MOST_BOXES = 3

MakePanel = Callable[[Puzzle, int, Box, Style, float], Panel]


class Layout(NamedTuple):
    columns: int
    rows: int
    text_size: float


LAYOUTS = {1: Layout(1, 1, 13), 2: Layout(1, 2, 11), 4: Layout(2, 2, 9.5), 6: Layout(2, 3, 8.5)}


def _family(puzzle: Puzzle) -> str:
    """The tables of games are far larger, and would shrink the other puzzles to their size."""
    return "game" if view_of(puzzle).game else "tray"


class _Page(NamedTuple):
    puzzles: Sequence[tuple[int, Puzzle]]
    panels: Sequence[Panel]
    density: int
    body: Box


class _Sheet(NamedTuple):
    items: Sequence[Item]
    bookmark: str = ""


@dataclass(frozen=True)
class Booklet:
    puzzles: Sequence[tuple[int, Puzzle]]
    title: str | None
    style: Style
    paper: str = "a4"

    @property
    def name(self) -> str:
        return plain(self.title or "") or self.style.say("untitled")

    def pages(self, per_page: int | None, rules: bool, tiles: bool, solutions: bool) -> list[Scene]:
        """Without `per_page`, each page takes as many puzzles as leave room for a pencil."""
        sheets = []
        if rules:
            kinds = {puzzle.kind for _, puzzle in self.puzzles}
            items = rules_page(self.name, kinds, self._body, self.style)
            sheets.append(_Sheet(items, self.style.say("rules")))
        sizes = self._sizes()
        cut_out = list(sizes)[:1]
        densities = (per_page,) if per_page else PUZZLE_DENSITIES
        for page in self._paginate(puzzle_panel, densities, PENCIL_RADIUS, self._body):
            alone = [_family(puzzle) for _, puzzle in page.puzzles if page.density == 1]
            cut_out += alone
            sheets.append(
                self._sheet(page, sizes[alone[0]] if alone else LARGEST_RADIUS, "puzzles")
            )
        if tiles:
            titles = {"tray": "cut_out", "game": "cut_out.game" if len(sizes) > 1 else "cut_out"}
            sheets += [self._cut_outs(sizes[each], titles[each]) for each in dict.fromkeys(cut_out)]
        if solutions:
            sheets += self._solutions()
        return self._bound(sheets)

    def cramped(self, per_page: int) -> list[int]:
        """The numbers of the puzzles whose tiles are too small to read at `per_page`."""
        return [
            number
            for page in self._paginate(puzzle_panel, [per_page], 0, self._body)
            for (number, _), panel in zip(page.puzzles, page.panels, strict=True)
            if panel.largest_radius < CRAMPED_RADIUS
        ]

    def key(self) -> list[Scene]:
        return self._bound(list(self._solutions()))

    @property
    def _body(self) -> Box:
        page = Box(0, 0, *PAPERS[self.paper]).grown(-MARGIN, -MARGIN)
        return page.between(page.y, page.bottom - FOOTER)

    def _sizes(self) -> dict[str, float]:
        """For each family, the largest radius of tile at which every puzzle fits a page alone."""
        sizes: dict[str, float] = {}
        for number, puzzle in self.puzzles:
            panel = puzzle_panel(puzzle, number, self._body, self.style, LAYOUTS[1].text_size)
            family = _family(puzzle)
            sizes[family] = min(sizes.get(family, LARGEST_RADIUS), panel.largest_radius)
        return dict(sorted(sizes.items(), key=lambda item: -item[1]))

    def _paginate(
        self, make: MakePanel, densities: Sequence[int], least: float, body: Box
    ) -> Iterator[_Page]:
        """Each page at the first of `densities` that keeps its tiles above the `least` radius.

        The last puzzles take the roomiest of them that holds them all.
        """
        start = 0
        while (left := len(self.puzzles) - start) > 0:
            most = min((density for density in densities if density >= left), default=left)
            for density in (density for density in densities if density <= most):
                columns, rows, size = LAYOUTS[density]
                puzzles = self.puzzles[start : start + density]
                boxes = zip(puzzles, body.split(columns, rows, GUTTER), strict=False)
                panels = [make(puzzle, n, box, self.style, size) for (n, puzzle), box in boxes]
                if all(panel.largest_radius >= least for panel in panels):
                    break
            yield _Page(puzzles, panels, density, body)
            start += density

    def _sheet(self, page: _Page, radius: float, key: str) -> _Sheet:
        items = [item for panel in page.panels for item in panel.draw(self.style, radius)]
        items += self._dividers(page.body, page.density, len(page.panels))
        ends = dict.fromkeys(str(page.puzzles[end][0]) for end in (0, -1))
        return _Sheet(items, f"{self.style.say(key)} {'–'.join(ends)}")

    def _solutions(self) -> Iterator[_Sheet]:
        head = self._head("solutions", "solutions.text")
        body = self._body.between(head.y, self._body.bottom)
        for page in self._paginate(solution_panel, SOLUTION_DENSITIES, LEGIBLE_RADIUS, body):
            sheet = self._sheet(page, SOLUTION_RADIUS, "solutions")
            yield sheet._replace(items=[*head.items, *sheet.items])

    def _head(self, title: str, text: str) -> Column:
        head = Column(self._body.x, self._body.y, self._body.width)
        head.write(self.style.say(title), 18, self.style.inks.text, bold=True)
        head.write(self.style.say(text), 9.5, self.style.inks.quiet)
        head.y += GUTTER / 2
        return head

    def _dividers(self, body: Box, per_page: int, used: int) -> list[Item]:
        columns, rows, _ = LAYOUTS[per_page]
        lines = []
        for place, box in enumerate(body.split(columns, rows, GUTTER)[:used]):
            x, y = box.x - GUTTER / 2, box.y - GUTTER / 2
            lines += [[(x, box.y), (x, box.bottom)]] * bool(place % columns)
            lines += [[(box.x, y), (box.right, y)]] * (place >= columns)
        return [Shape(lines, None, self.style.inks.faint, 0.6, closed=False)] if lines else []

    def _cut_outs(self, radius: float, title: str) -> _Sheet:
        """Whole boxes, as many as fit. Tiles touch only at corners, so every cut is straight."""
        head = self._head(title, "cut_out.text")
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
        return _Sheet([*head.items, *tiles], self.style.say(title))

    def _bound(self, sheets: Sequence[_Sheet]) -> list[Scene]:
        """The sheets as pages, with the title and the page number at the foot."""
        body, ink, size = self._body, self.style.inks.quiet, 8
        y = body.bottom + FOOTER
        # A plain str, as no warning is due when a footer is cut.
        title = Text((body.x, y), str(shortened(self.name, size, body.width * 0.85)), size, ink)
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
