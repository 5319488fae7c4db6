"""The techniques that look at tiles: why some hexagons cannot all be made, and what they force."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from hexsolve.game.hexes import Cell, neighbours
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import FACES_OF, KINDS, Face, Supply, Tile, faces_beside
from hexsolve.kernel import encoding as enc
from hexsolve.puzzles.kinds.complete.plans import Hexagons, covering, faces_in, mask_of
from hexsolve.puzzles.kinds.complete.puzzle import Complete

MOST_FORCED = 3
"""How many tiles a what-if may follow."""
_OF_KIND = [mask_of(FACES_OF[kind]) for kind in KINDS]


@dataclass(frozen=True)
class Deduction:
    """One use of a technique: all that its words and its picture are made of."""

    technique: str
    hexagons: Hexagons = ()
    """The hexagons that it speaks of. If it `refutes`, they cannot all be made."""
    cells: tuple[Cell, ...] = ()
    pale: tuple[Tile, ...] = ()
    """Tiles that are only thought of."""
    face: Face | None = None
    """A face of the kind of tile that it speaks of."""
    plan: Hexagons = ()
    """The plan that it is about: one that it rules out, or the one that must be made."""
    tile: Tile | None = None
    """The tile that it lays."""
    what_if: tuple[Deduction, ...] = ()
    refutes: bool = False

    def under(self, symmetry: Symmetry) -> Deduction:
        return replace(
            self,
            hexagons=tuple(map(symmetry.hexagon, self.hexagons)),
            cells=tuple(map(symmetry.cell, self.cells)),
            pale=tuple(map(symmetry.tile, self.pale)),
            face=self.face and symmetry.face(self.face),
            plan=tuple(map(symmetry.hexagon, self.plan)),
            tile=self.tile and symmetry.tile(self.tile),
            what_if=tuple(step.under(symmetry) for step in self.what_if),
        )


@lru_cache(maxsize=16)  # each technique in turn asks for the same
def fitting(puzzle: Complete, hexagons: Hexagons) -> dict[Cell, int]:
    """Return the faces that serve the hexagons in each empty cell, and match the tiles around."""
    board, known = puzzle.board, enc.MULTICOLOUR_FACES | _held(puzzle)
    serving = covering(board, hexagons)
    return {cell: faces & known & mask_of(board.fits(cell)) for cell, faces in serving.items()}


def options(puzzle: Complete, hexagons: Hexagons) -> dict[Cell, int]:
    """Return the `fitting` faces that are in the tray."""
    held = _held(puzzle)
    return {cell: faces & held for cell, faces in fitting(puzzle, hexagons).items()}


def _held(puzzle: Complete) -> int:
    return sum(faces for faces, count in zip(_OF_KIND, puzzle.tray, strict=True) if count)


def _tiles(cell: Cell, faces: int) -> tuple[Tile, ...]:
    return tuple(Tile(cell, face) for face in faces_in(faces))


def unfillable(puzzle: Complete, hexagons: Hexagons) -> Deduction | None:
    """Find a cell that no tile can fill: `dead` if none fits, `pattern` if the tray has none."""
    held = _held(puzzle)
    for cell, faces in sorted(fitting(puzzle, hexagons).items(), key=lambda each: each[1] > 0):
        if not faces:
            return Deduction("dead", hexagons, (cell,), refutes=True)
        if not faces & held:
            pale = _tiles(cell, faces)[:1]
            return Deduction("pattern", hexagons, (cell,), pale, pale[0].face, refutes=True)
    return None


def mismatch(puzzle: Complete, hexagons: Hexagons) -> Deduction | None:
    """Find two cells side by side in which no two of the possible tiles match."""
    for (here, mine), (there, theirs) in combinations(options(puzzle, hexagons).items(), 2):
        if there in neighbours(here):
            side = neighbours(here).index(there)
            if not any(mask_of(faces_beside(face, side)) & theirs for face in faces_in(mine)):
                pale = _tiles(here, mine) + _tiles(there, theirs)
                return Deduction("exclusion", hexagons, (here, there), pale, refutes=True)
    return None


def shortage(puzzle: Complete, hexagons: Hexagons) -> Deduction | None:
    """Find a kind of tile that too many cells need, or that too few can use."""
    possible = options(puzzle, hexagons)
    for of_kind, count in zip(_OF_KIND, puzzle.tray, strict=True):
        cells = tuple(cell for cell, faces in possible.items() if not faces & ~of_kind)
        if len(cells) > count > 0:
            pale = tuple(tile for cell in cells for tile in _tiles(cell, possible[cell]))
            return Deduction("ration", hexagons, cells, pale, faces_in(of_kind)[0], refutes=True)
    for of_kind, count in zip(_OF_KIND, puzzle.tray, strict=True):
        cells = tuple(cell for cell, faces in possible.items() if faces & of_kind)
        if len(cells) < count and len(possible) == puzzle.tray.total:
            return Deduction("no-spare", hexagons, cells, (), faces_in(of_kind)[0], refutes=True)
    return None


def only_fits(
    puzzle: Complete, plan: Hexagons, banned: Collection[Tile] = ()
) -> Iterator[Deduction]:
    """Yield a step for each cell beside the table where one tile is left, shared cells first."""
    found = []
    for cell, faces in options(puzzle, plan).items():
        tiles = [tile for tile in _tiles(cell, faces) if tile not in banned]
        if len(tiles) == 1 and any(near in puzzle.board for near in neighbours(cell)):
            served = tuple(hexagon for hexagon in plan if cell in hexagon.cells)
            found.append(Deduction("fit", served, (cell,), plan=plan, tile=tiles[0]))
    yield from sorted(found, key=lambda step: -len(step.hexagons))


def _at_a_glance(puzzle: Complete, hexagons: Hexagons) -> Deduction | None:
    return unfillable(puzzle, hexagons) or mismatch(puzzle, hexagons) or shortage(puzzle, hexagons)


def _can_fill(cells: list[tuple[Cell, int]], tray: Supply) -> bool:
    """Say whether each cell can have one of its faces. It only saves looking for a dead end."""
    if not cells:
        return True
    (cell, faces), *others = cells
    for face in filter(tray.holds, faces_in(faces)):
        beside = {near: faces_beside(face, side) for side, near in enumerate(neighbours(cell))}
        rest = [(at, each & mask_of(beside[at]) if at in beside else each) for at, each in others]
        if _can_fill(rest, tray.without(face)):
            return True
    return False


def dead_end(puzzle: Complete, hexagons: Hexagons) -> tuple[Deduction, ...] | None:
    """Return the fewest tiles that the hexagons force before they fail, and then the failure."""
    if _can_fill(list(options(puzzle, hexagons).items()), puzzle.tray):
        return None
    lines: list[tuple[Complete, tuple[Deduction, ...]]] = [(puzzle, ())]
    seen = set()
    for now, steps in lines:
        if failure := _at_a_glance(now, hexagons):
            return (*steps, _smallest(_at_a_glance, now, failure))
        for step in only_fits(now, hexagons):
            laid = frozenset(each.tile for each in (*steps, step))
            if step.tile and laid not in seen and len(steps) < MOST_FORCED:
                seen.add(laid)
                lines.append((now.after([step.tile]), (*steps, step)))
    return None


def what_if(puzzle: Complete, hexagons: Hexagons) -> Deduction | None:
    """Suppose that the hexagons are made, and follow the tiles that they force to a dead end."""
    if steps := dead_end(puzzle, hexagons):
        suppose = Deduction("suppose", hexagons)
        return Deduction("what-if", hexagons, what_if=(suppose, *steps), refutes=True)
    return None


def wrong_tile(puzzle: Complete, plan: Hexagons, banned: Collection[Tile]) -> Deduction | None:
    """Find the tile for a plan that must be made which comes soonest to a dead end."""
    found = []
    for cell, faces in options(puzzle, plan).items():
        for tile in _tiles(cell, faces):
            if tile not in banned and (steps := dead_end(puzzle.after([tile]), plan)):
                served = tuple(hexagon for hexagon in plan if cell in hexagon.cells)
                suppose = Deduction("suppose", served, tile=tile)
                line = (suppose, *steps)
                found.append(Deduction("what-if", served, (cell,), (tile,), None, plan, None, line))
    return min(found, key=lambda step: len(step.what_if), default=None)


def refutation(puzzle: Complete, plan: Hexagons) -> Deduction | None:
    """Return the simplest reason why a plan fails, for as few of its hexagons as it takes."""
    for technique in (unfillable, mismatch, shortage, what_if):
        if found := technique(puzzle, plan):
            return replace(_smallest(technique, puzzle, found), plan=plan)
    return None


def _smallest(
    technique: Callable[[Complete, Hexagons], Deduction | None], puzzle: Complete, found: Deduction
) -> Deduction:
    for hexagon in found.hexagons:
        others = tuple(other for other in found.hexagons if other != hexagon)
        found = technique(puzzle, others) or found
    return found
