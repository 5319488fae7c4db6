"""The raw material of fill puzzles: symmetric outlines, and random ways to tile them.

A round, solid outline can be tiled in very few ways, so these have arms and holes.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from hexsolve.game.hexes import ORIGIN, Cell, around, neighbours, pieces
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import KIND_OF, PATTERNS, Face, Supply
from hexsolve.puzzles.kinds.fill.grid import BIT, FillGrid, Technique, faces_in, is_open
from hexsolve.puzzles.outlines import Outline, centred
from hexsolve.support.chance import choose, shuffled

_MIRROR, _EDGE_MIRROR = Symmetry(mirror=True), Symmetry(mirror=True, shift=(1, 0))
_ABOUT_CORNER = Symmetry(2, shift=(0, -1))
DESIGNS = (
    (_MIRROR,),
    (_MIRROR, Symmetry(3)),
    (_MIRROR, Symmetry(3)),
    (_EDGE_MIRROR, Symmetry(3, shift=(1, 0))),
    (_EDGE_MIRROR, Symmetry(3, shift=(1, 0))),
    (_MIRROR, Symmetry(2)),
    (_MIRROR, _ABOUT_CORNER),
    (Symmetry(2),),
    (_ABOUT_CORNER,),
)
"""The motions that keep an outline in place. Those with two mirrors count twice."""
PULL = (1, 1, 4, 6, 6, 6, 6)
"""How strongly an empty cell attracts an outline's growth, by the cells that it touches."""
HOLE_CHANCE = 0.2
SOLID_CHANCE = 0.06
"""How often a solid is tried first where one fits."""

_MIDDLE = [ORIGIN, *around([ORIGIN])]


@lru_cache(maxsize=4096)
def orbit(cell: Cell, motions: tuple[Symmetry, ...]) -> tuple[Cell, ...]:
    """Every cell to which the motions take `cell`, in order."""
    cells = [cell]
    for each in cells:
        cells += {motion.cell(each) for motion in motions}.difference(cells)
    return tuple(sorted(cells))


def symmetric_outline(rng: Random, size: int) -> Outline | None:
    """One piece of `size` cells that each touch two others; None if it did not grow into one."""
    design = choose(rng, DESIGNS)
    cells: set[Cell] = set()
    seen: set[Cell] = set()
    touching = Counter({choose(rng, _MIDDLE): 0})
    while len(cells) < size:
        if not (frontier := [cell for cell in touching if cell not in seen]):
            return None
        new = orbit(choose(rng, [c for c in frontier for _ in range(PULL[touching[c]])]), design)
        seen.update(new)
        if not cells or (rng.random() > HOLE_CHANCE and len(cells) + len(new) <= size):
            cells.update(new)
            touching.update(near for cell in new for near in neighbours(cell))
    sturdy = len(cells) == size and all(touching[cell] > 1 for cell in cells)
    return centred(cells) if sturdy and len(pieces(cells)) == 1 else None


def symmetries(outline: Outline) -> list[Symmetry]:
    """The turns and mirrors that map the outline onto itself, but for doing nothing."""
    return [motion for motion in _motions_onto(outline) if motion.turns or motion.mirror]


def _motions_onto(outline: Outline) -> Iterator[Symmetry]:
    for mirror in (False, True):
        for turns in range(6):
            q, r = min(map(Symmetry(turns, mirror).cell, outline))
            motion = Symmetry(turns, mirror, shift=(outline[0][0] - q, outline[0][1] - r))
            if tuple(sorted(map(motion.cell, outline))) == outline:
                yield motion


@lru_cache(maxsize=64)
def _orbits(outline: Outline) -> list[list[tuple[Cell, ...]]]:
    """For each symmetry of the outline, the sets of cells that it moves among themselves."""
    groups: list[tuple[Symmetry, ...]] = [(motion,) for motion in symmetries(outline)] or [()]
    return [sorted({orbit(cell, motions) for cell in outline}) for motions in groups]


def symmetric_part(rng: Random, outline: Outline, size: int) -> list[Cell]:
    """Up to so many cells, which a mirror or a turn of the outline keeps in place if it has any."""
    part: list[Cell] = []
    for cells in shuffled(rng, choose(rng, _orbits(outline))):
        if len(part) + len(cells) <= size:
            part += cells
    return part


def tiling(rng: Random, outline: Sequence[Cell], box: Supply) -> dict[Cell, Face] | None:
    """Matching tiles out of `box` in every cell; None if a choice led to a dead end."""
    grid = FillGrid(outline, box)
    options = grid.options({}, ())
    if not grid.start(options, Technique.CROSS_OUT):
        return None
    while open_cells := [cell for cell, faces in enumerate(options) if is_open(faces)]:
        cell = choose(rng, open_cells)
        solid_first = rng.random() < SOLID_CHANCE
        faces = shuffled(rng, faces_in(options[cell]))
        for face in sorted(faces, key=lambda face: (KIND_OF[face] in PATTERNS) == solid_first):
            chosen = options.copy()
            chosen[cell] = BIT[face]
            if grid.settle(chosen, [cell], Technique.CROSS_OUT):
                options = chosen
                break
        else:
            return None
    return dict(grid.tiles(options))
