"""The reader's pencil marks, and the words and picture for each deduction that narrows them.

A face is crossed out here only by the clues or by a step that has been told, so whatever a step
says of a cell can be checked from what went before.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from hexsolve.game.hexes import Cell
from hexsolve.game.lessons import MOST_SMALL, numbered_cell, shaded_cells
from hexsolve.game.steps import Sketch, Step
from hexsolve.game.tiles import COLOUR_OF, KINDS, Supply, Tile, TileKind
from hexsolve.game.wording import counted_tiles, kind_words
from hexsolve.puzzles.kinds.fill.grid import (
    Beside,
    Deduction,
    Grid,
    Needing,
    Options,
    Trial,
    across,
    faces_in,
)
from hexsolve.support.phrases import keyed, listing, pointing

FACES_NAMED = 4
"""More faces than this are counted rather than listed."""


@dataclass
class Marks:
    grid: Grid
    options: Options
    tray: Supply
    supposed: list[int] | None = None
    """Within a trial, the cells in which it has laid a tile out of the tray."""

    def tiles(self, cell: int, faces: int | None = None) -> tuple[Tile, ...]:
        """Those that `cell` may still take, or those with these `faces`."""
        faces = self.options[cell] if faces is None else faces
        return tuple(Tile(self.grid.cells[cell], face) for face in faces_in(faces))

    def told(self, deduction: Deduction) -> Step:
        """Make the deduction, and say it."""
        match deduction.cause:
            case Beside(cell, side):
                [near] = deduction.gone
                return self._beside(cell, side, near)
            case Needing() as needing:
                return self._count(needing) if deduction.gone else self._too_few(needing)
            case Trial() as trial:
                return self._trial(trial)

    def _cross_out(self, cell: int, faces: int) -> tuple[Tile, ...]:
        gone = self.tiles(cell, self.options[cell] & faces)
        self.options[cell] &= ~faces
        return gone

    def _suppose(self, cell: int) -> Tile | None:
        """Within a trial, lay the one face left in `cell`, if the tray has a tile for it."""
        left = self.tiles(cell)
        if self.supposed is None or len(left) != 1 or not self.tray.holds(left[0].face):
            return None
        self.supposed.append(cell)
        self.tray = self.tray.without(left[0].face)
        return left[0]

    def _shown(self, cell: int) -> tuple[Tile, ...]:
        """What is drawn of the faces left. The only one would give a hint's tile away."""
        left = self.tiles(cell)
        secret = len(left) == 1 and (self.supposed is None or cell in self.supposed)
        return () if secret or len(left) > MOST_SMALL else left

    def _leaves(self, cause: str, cell: int, name: str) -> str:
        count, shown = self.options[cell].bit_count(), self._shown(cell)
        ways = keyed("fill.ways", n=count)
        typed = (
            listing([tile.face for tile in shown], "or") if 0 < len(shown) <= FACES_NAMED else ways
        )
        drawn = keyed("fill.small", n=count) if shown else ways
        return keyed("fill.leaves", cause=cause, faces=pointing(typed, drawn), cell=name)

    def _beside(self, cell: int, side: int, near: int) -> Step:
        cells = self._cells([cell, near])
        names = [numbered_cell(at, number) for number, at in enumerate(cells, 1)]
        colours = dict.fromkeys(COLOUR_OF[tile.face[side]] for tile in self.tiles(cell))
        cause = keyed(
            "fill.shows" + ".supposed" * (cell in (self.supposed or ())),
            cell=names[0],
            colours=listing((keyed(f"fill.some.{colour}") for colour in colours), "or"),
            near=names[1],
        )
        before = self._shown(near)
        gone = self._cross_out(near, ~across(self.options[cell])[side])
        message: str
        if tile := self._suppose(near):
            message = keyed("fill.forces", cause=cause, face=_pale(tile))
        elif self.options[near]:
            message = self._leaves(cause, near, names[1])
        else:
            message = keyed("fill.dead_end", cause=cause, cell=names[1])
        pale = self._shown(cell) + (self._shown(near) if self.options[near] else before)
        sketch = Sketch(numbered=cells, pale=pale)
        return Step("cross-out", message, tile, cells, sketch=sketch, rules_out=gone)

    def _trial(self, trial: Trial) -> Step:
        cells = self._cells([trial.cell])
        name = numbered_cell(cells[0], 1)
        within = Marks(self.grid, self.options.copy(), self.tray, [])
        within.options[trial.cell] = trial.bit
        tile = within._suppose(trial.cell)
        assert tile
        message = keyed("fill.suppose", face=_pale(tile), cell=name)
        first = Step("trial", message, tile, cells, sketch=Sketch(numbered=cells))
        what_if = (first, *map(within.told, trial.trail))
        gone = self._cross_out(trial.cell, trial.bit)
        wrong = self._leaves(keyed("fill.wrong"), trial.cell, name)
        sketch = Sketch(numbered=cells, pale=self._shown(trial.cell))
        return Step("trial", wrong, None, cells, sketch=sketch, rules_out=gone, what_if=what_if)

    # A count can be told of the cells that need some tiles, or of the rest, which alone can take
    # the other tiles. The shorter list is the easier to check.

    def _sides(self, needing: Needing) -> tuple[list[int], list[int]]:
        empty = [cell for cell in range(len(self.options)) if cell not in (self.supposed or ())]
        return [c for c in empty if c in needing.cells], [
            c for c in empty if c not in needing.cells
        ]

    def _count(self, needing: Needing) -> Step:
        (cells, rest), kinds = self._sides(needing), needing.share.kinds
        if len(rest) < len(cells):
            message = self._counting("fill.count.others", _others(kinds), rest)
        elif cells:
            message = self._counting("fill.count", kinds, cells)
        else:
            message = keyed("fill.count.none", sorts=listing(map(kind_words, kinds), "or"))
        gone = tuple(tile for cell in rest for tile in self._cross_out(cell, needing.share.mask))
        return replace(self._counted(message, cells, rest), rules_out=gone)

    def _too_few(self, needing: Needing) -> Step:
        (cells, rest), kinds = self._sides(needing), needing.share.kinds
        if len(rest) < len(cells):
            key = "fill.short.others" if rest else "fill.short.nowhere"
            message = self._counting(key, _others(kinds), rest)
        else:
            key = "fill.short" if any(map(self.tray.held, kinds)) else "fill.short.none"
            message = self._counting(key, kinds, cells)
        return self._counted(message, cells, rest)

    def _counting(self, key: str, kinds: Sequence[TileKind], cells: list[int]) -> str:
        held = [counted_tiles(self.tray.held(kind), kind) for kind in kinds if self.tray.held(kind)]
        return keyed(
            key,
            tiles=listing(held),
            sorts=listing(map(kind_words, kinds), "or"),
            cells=shaded_cells(self._cells(cells)),
            n=len(cells),
        )

    def _counted(self, message: str, cells: list[int], rest: list[int]) -> Step:
        sketch = Sketch(shaded=self._cells(rest if len(rest) < len(cells) else cells))
        return Step("count", message, None, self._cells(cells), sketch=sketch)

    def _cells(self, cells: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(self.grid.cells[cell] for cell in cells)


def _others(kinds: Sequence[TileKind]) -> list[TileKind]:
    return [kind for kind in KINDS if kind not in kinds]


def _pale(tile: Tile) -> str:
    return pointing(tile.face, keyed("fill.pale"))
