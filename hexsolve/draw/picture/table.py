"""The table, with whatever is pointed out on it, fitted into a box."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from hexsolve.draw.picture import art
from hexsolve.draw.picture.art import CELL_WIDTH, ROW_HEIGHT, cell_centre, corner_point
from hexsolve.draw.picture.scene import Box, Group, Item, Shape, centred
from hexsolve.draw.picture.typeset import label, width_of
from hexsolve.draw.style import PAPER, Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, Cell, around, neighbour, neighbours
from hexsolve.game.tiles import Colour, Hexagon, Tile

EDGE = 0.12
"""Room for the outlines of the outermost cells, in tile radii."""
MOST_GRID_CELLS = 4000
"""A finer grid would be a grey smudge."""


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
    grid: int = 0
    """If not 0, faint cells fill the box, and reach at least this far past the tiles."""
    marks: Sequence[Hexagon] = ()
    threats: Sequence[Hexagon] = ()
    blocks: Sequence[Tile] = ()
    dead: Collection[Cell] = ()
    named: Collection[Cell] = ()
    """Cells that a caption speaks of, which show their coordinates in any case."""
    under: Sequence[Item] = ()
    """Drawn beneath the tiles, as `over` is on top of them."""
    over: Sequence[Item] = ()

    @property
    def extent(self) -> Box:
        cells = [*self.board, *self.empty, *self.faint, *self.dead]
        cells += [tile.at for tile in (*self.added, *self.blocks)]
        cells += [cell for threat in self.threats for cell in threat.cells]
        centres = Box.around(map(cell_centre, cells or [ORIGIN]))
        return centres.grown(
            CELL_WIDTH * (self.grid + 0.5) + EDGE, ROW_HEIGHT * self.grid + 1 + EDGE
        )


def draw_table(diagram: Diagram, room: Box, style: Style, largest: float) -> Group:
    """The diagram in the middle of `room`, with tiles of radius `largest` if they fit."""
    extent = diagram.extent
    radius = min(largest, extent.scale_to_fit(room))
    faint = diagram.faint
    if diagram.grid:
        spare = (room.width / radius - extent.width, room.height / radius - extent.height)
        faint = _cells_within(extent.grown(spare[0] / 2, spare[1] / 2))
    items = [*_ground(diagram, faint, style), *diagram.under, *_tiles(diagram, style)]
    items += [*_signs(diagram, style), *diagram.over, *_coordinates(diagram, faint, style)]
    return centred(items, extent, room, radius)


def _cells_within(box: Box) -> list[Cell]:
    inner = box.grown(-CELL_WIDTH / 2, -1)
    if inner.width * inner.height > MOST_GRID_CELLS * CELL_WIDTH * ROW_HEIGHT:
        return []

    def steps(low: float, high: float) -> range:
        return range(math.ceil(low), math.floor(high) + 1)

    return [
        (q, r)
        for r in steps(inner.y / ROW_HEIGHT, inner.bottom / ROW_HEIGHT)
        for q in steps(inner.x / CELL_WIDTH - r / 2, inner.right / CELL_WIDTH - r / 2)
    ]


def holes(diagram: Diagram) -> list[Cell]:
    """The gaps in an outline that have a line on all six sides, and so look like cells."""
    inside = {*diagram.board, *diagram.empty}
    return [cell for cell in around(inside) if inside.issuperset(neighbours(cell))]


def _lattice(cells: Iterable[Cell]) -> list[list[tuple[float, float]]]:
    """The sides of `cells`, each once, so that a dotted line stays dotted."""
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


def _ground(diagram: Diagram, faint: Collection[Cell], style: Style) -> list[Item]:
    """What lies under the tiles."""
    inks = style.inks
    items: list[Item] = []
    if faint:
        dots = (0.04, 0.085) if style.mono else None
        items.append(Shape(_lattice(faint), None, inks.grid, 0.03, dots, closed=False))
    if diagram.empty:
        items.append(Shape([art.hexagon(cell_centre(cell)) for cell in diagram.empty], inks.empty))
        items += [art.tint(mark.colour, corner_point(mark.cells), inks) for mark in diagram.marks]
        items.append(Shape(_lattice(diagram.empty), None, inks.quiet, 0.03, closed=False))
        items += [art.hole(cell_centre(cell), inks) for cell in holes(diagram)]
    return items + [art.cross(cell_centre(cell), inks) for cell in diagram.dead]


def _tiles(diagram: Diagram, style: Style) -> list[Item]:
    inks, faded = style.inks, bool(diagram.added)
    items: list[Item] = [
        art.tile(face, cell_centre(cell), inks, faded=faded) for cell, face in diagram.board.items()
    ]
    items += [art.tile(face, cell_centre(cell), inks) for cell, face in diagram.added]
    if diagram.added and not diagram.numbered:
        edges = [art.hexagon(cell_centre(tile.at), art.TILE_RADIUS) for tile in diagram.added]
        items.append(Shape(edges, None, inks.text, 0.1 if style.mono else 0.07))
    hexagons = diagram.board.with_tiles(diagram.added).hexagons
    old = set(diagram.board.hexagons) if faded else set()
    old |= {made for made in hexagons if diagram.colour not in (None, made.colour)}
    if old and not (faded and style.mono):  # black outlines would hide the tiles that matter
        outlines = [art.hexagon(corner_point(made.cells), art.MADE_RADIUS) for made in sorted(old)]
        items.append(Shape(outlines, None, inks.faint, 0.06))
    return items + [
        art.made(corner_point(made.cells), inks) for made in hexagons if made not in old
    ]


def _signs(diagram: Diagram, style: Style) -> list[Item]:
    """What lies over the tiles."""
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


def _coordinates(diagram: Diagram, faint: Collection[Cell], style: Style) -> list[Item]:
    """Each cell's name, on a tag if the cell shows something else too."""
    busy = {*diagram.board, *diagram.dead, *(t.at for t in (*diagram.added, *diagram.blocks))}
    busy.update(diagram.named)
    items: list[Item] = []
    for cell in sorted({*busy, *faint, *diagram.empty} if style.coordinates else {*diagram.named}):
        name = f"{cell[0]},{cell[1]}"
        size = min(12, 48 / width_of(name, 1))
        parts: list[Item] = [label((0, 0), name, size, style.inks.quiet)]
        x, y = cell_centre(cell)
        if cell in busy:
            tag = Box(0, 0, 0, 0).grown(width_of(name, size) / 2 + 2, 6)
            parts.insert(0, Shape([tag.corners], PAPER, style.inks.faint, 0.5))
            y += 0 if cell in diagram.board else 0.6
        items.append(Group(parts, (x, y), 0.03))
    return items
