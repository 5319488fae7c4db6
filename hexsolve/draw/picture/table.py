"""The table, with whatever is pointed out on it, fitted into a box."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from hexsolve.draw.picture import art
from hexsolve.draw.picture.art import CELL_WIDTH, ROW_HEIGHT, cell_centre, corner_point
from hexsolve.draw.picture.scene import Box, Group, Item, Paint, Shape, centred
from hexsolve.draw.picture.typeset import label, width_of
from hexsolve.draw.style import LIGHT_INKS, MONO_INKS, PAPER, Style
from hexsolve.game.board import Board
from hexsolve.game.grid import column_of
from hexsolve.game.hexes import ORIGIN, Cell, around, neighbour, neighbours
from hexsolve.game.labels import Labels
from hexsolve.game.tiles import Colour, Hexagon, Tile

EDGE = 0.12
"""Room for the outlines of the outermost cells, in tile radii."""


@dataclass(frozen=True)
class Diagram:
    """What to show. With `added` tiles, those of `board` fade into the background."""

    board: Board
    added: Sequence[Tile] = ()
    numbered: bool = False
    colour: Colour | None = None
    """If given, only the new hexagons of this colour stand out."""
    empty: Collection[Cell] = ()
    """The cells of an outline."""
    faint: Collection[Cell] = ()
    marks: Sequence[Hexagon] = ()
    threats: Sequence[Hexagon] = ()
    blocks: Sequence[Tile] = ()
    dead: Collection[Cell] = ()
    named: Collection[Cell] = ()
    """Cells that a caption speaks of, which show their coordinates in any case."""
    light: bool = False
    """Whether the tiles give way to the signs that are drawn over them."""
    under: Sequence[Item] = ()
    """These are drawn beneath the tiles, as `over` is on top of them."""
    over: Sequence[Item] = ()

    @cached_property
    def cells(self) -> list[Cell]:
        cells = [*self.board, *self.empty, *self.faint, *self.dead]
        cells += [tile.at for tile in (*self.added, *self.blocks)]
        return cells + [cell for threat in self.threats for cell in threat.cells] or [ORIGIN]

    @cached_property
    def extent(self) -> Box:
        return Box.around(map(cell_centre, self.cells)).grown(CELL_WIDTH / 2 + EDGE, 1 + EDGE)


def draw_table(diagram: Diagram, room: Box, style: Style, largest: float) -> Group:
    """Draw the diagram in the middle of `room`, with tiles of radius `largest` if they fit."""
    items = [*_ground(diagram, style), *diagram.under, *_tiles(diagram, style)]
    items += [*_signs(diagram, style), *diagram.over, *_coordinates(diagram, style)]
    return centred(items, diagram.extent, room, min(largest, diagram.extent.scale_to_fit(room)))


def draw_labels(diagram: Diagram, labels: Labels, table: Group, size: float, paint: Paint) -> Group:
    """Write the rows' letters and the columns' numbers along a `table` from `draw_table`.

    Each number stands just above the cells, so it is plain which cell is the first under it.
    """
    tops: dict[int, int] = {}
    rows = set()
    for cell in filter(labels.reach.holds, diagram.cells):
        column, r = column_of(cell), cell[1]
        tops[column] = min(r, tops.get(column, r))
        rows.add(r)
    radius, half_cell = table.scale, table.scale * CELL_WIDTH / 2
    items = []
    for column, r in sorted(tops.items()):
        peak = ROW_HEIGHT * r - 1
        shoulders = [ROW_HEIGHT * tops[c] - 0.5 for c in (column - 1, column + 1) if c in tops]
        y = radius * min([peak, *shoulders]) - size * 0.8
        items.append(label((column * half_cell, y), str(labels.number(column)), size, paint))
    x = (min(tops, default=0) - 1) * half_cell - size * 0.8
    items += [
        label((x, radius * ROW_HEIGHT * r), labels.letter(r), size, paint) for r in sorted(rows)
    ]
    return Group(items, table.at)


def holes(diagram: Diagram) -> list[Cell]:
    """Find the gaps in an outline that have a line on all six sides, and so look like cells."""
    inside = {*diagram.board, *diagram.empty}
    return [cell for cell in around(inside) if inside.issuperset(neighbours(cell))]


def _lattice(cells: Iterable[Cell]) -> list[list[tuple[float, float]]]:
    """List the sides of `cells`, each once, so that a dotted line stays dotted."""
    present = dict.fromkeys(cells)
    lines = []
    for cell in present:
        corners = art.hexagon(cell_centre(cell))
        lines.append(corners[:4])
        lines += [
            [corners[side], corners[side - 5]]
            for side in (3, 4, 5)
            if neighbour(cell, side) not in present
        ]
    return lines


def _ground(diagram: Diagram, style: Style) -> list[Item]:
    """Draw what lies under the tiles."""
    inks = LIGHT_INKS[style.inks] if diagram.light else style.inks
    items: list[Item] = []
    if diagram.faint:
        dots = (0.04, 0.085) if inks is MONO_INKS else None
        items.append(Shape(_lattice(diagram.faint), None, inks.grid, 0.03, dots, closed=False))
    if diagram.empty:
        items.append(Shape([art.hexagon(cell_centre(cell)) for cell in diagram.empty], inks.empty))
        items += [art.tint(mark.colour, corner_point(mark.cells), inks) for mark in diagram.marks]
        items.append(Shape(_lattice(diagram.empty), None, inks.quiet, 0.03, closed=False))
        items += [art.hole(cell_centre(cell), inks) for cell in holes(diagram)]
    return items + [art.cross(cell_centre(cell), inks) for cell in diagram.dead]


def _tiles(diagram: Diagram, style: Style) -> list[Item]:
    inks, faded = LIGHT_INKS[style.inks] if diagram.light else style.inks, bool(diagram.added)
    items: list[Item] = [
        art.tile(face, cell_centre(cell), inks, faded=faded) for cell, face in diagram.board.items()
    ]
    items += [art.tile(face, cell_centre(cell), inks) for cell, face in diagram.added]
    if diagram.added and not diagram.numbered:
        edges = [art.hexagon(cell_centre(tile.at), art.TILE_RADIUS) for tile in diagram.added]
        items.append(Shape(edges, None, inks.text, 0.1 if style.mono else 0.07))
    if diagram.light:
        return items
    hexagons = diagram.board.with_tiles(diagram.added).hexagons
    old = set(diagram.board.hexagons) if faded else set()
    old |= {made for made in hexagons if diagram.colour not in (None, made.colour)}
    if old and not (faded and inks is MONO_INKS):  # black outlines would hide the tiles that matter
        outlines = [art.hexagon(corner_point(made.cells), art.MADE_RADIUS) for made in sorted(old)]
        items.append(Shape(outlines, None, inks.faint, 0.06))
    return items + [
        art.made(corner_point(made.cells), inks) for made in hexagons if made not in old
    ]


def _signs(diagram: Diagram, style: Style) -> list[Item]:
    """Draw what lies over the tiles."""
    inks = style.inks
    items: list[Item] = [
        art.blocker(faces[0] if len(faces) == 1 else None, cell_centre(cell), inks)
        for cell, faces in _faces_by_cell(diagram.blocks).items()
    ]
    items += [art.wanted(mark.colour, corner_point(mark.cells), inks) for mark in diagram.marks]
    items += [art.threatened(corner_point(threat.cells), inks) for threat in diagram.threats]
    if diagram.numbered:
        items += [
            art.badge(str(number), inks.text, cell_centre(tile.at), 0.36)
            for number, tile in enumerate(diagram.added, 1)
        ]
    return items


def _faces_by_cell(tiles: Iterable[Tile]) -> Mapping[Cell, list[str]]:
    faces: dict[Cell, list[str]] = {}
    for tile in dict.fromkeys(tiles):
        faces.setdefault(tile.at, []).append(tile.face)
    return faces


def _coordinates(diagram: Diagram, style: Style) -> list[Item]:
    """Write each cell's name, on a tag if the cell shows something else too."""
    busy = {*diagram.board, *diagram.dead, *(t.at for t in (*diagram.added, *diagram.blocks))}
    busy.update(diagram.named)
    items: list[Item] = []
    for cell in sorted(set(diagram.cells if style.coordinates else diagram.named)):
        name = f"{cell[0]},{cell[1]}"
        size = min(12, 48 / width_of(name, 1))
        parts: list[Item] = [label((0, 0), name, size, style.inks.quiet)]
        x, y = cell_centre(cell)
        if cell in busy:
            tag = Box(0, 0, 0, 0).grown(width_of(name, size) / 2 + 2, 6)
            parts.insert(0, Shape([tag.corners], PAPER, style.inks.faint, 0.5))
            y += 0.6  # clear of the dot at a tile's centre
        items.append(Group(parts, (x, y), 0.03))
    return items
