"""The reader's pencil marks, and the words and picture for each deduction that narrows them.

A face is crossed out here only by the clues or by an earlier step, so whatever a step
says of a cell can be checked from what went before.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from hexsolve.game.hexes import Cell
from hexsolve.game.lessons import MOST_SMALL, numbered_cell, shaded_cells
from hexsolve.game.steps import Sketch, Step
from hexsolve.game.tiles import KINDS, Supply, Tile, TileKind
from hexsolve.game.wording import counted_tiles, kind_words
from hexsolve.puzzles.kinds.fill.grid import BIT, KIND_MASK, FillGrid, Options, across, faces_in
from hexsolve.puzzles.kinds.fill.reasoning import Beside, Inference, Lay, Needing, Supposition
from hexsolve.support.phrases import listing, phrase, phrase_in, plural, pointing, sentences

FACES_NAMED = 4
"""More faces than this are counted rather than listed."""


@dataclass
class Pencil:
    grid: FillGrid
    options: Options
    fitting: Options
    """What the tiles, the marks and the tray allow in each cell, without any deduction."""
    tray: Supply
    supposed: list[int] = field(default_factory=list)
    """Within a trial, the cells in which it has laid a tile out of the tray."""

    def tiles(self, cell: int, faces: int | None = None) -> tuple[Tile, ...]:
        """The tiles that `cell` may still take, or those with these `faces`."""
        faces = self.options[cell] if faces is None else faces
        return tuple(Tile(self.grid.cells[cell], face) for face in faces_in(faces))

    def step(self, deduction: Inference) -> Step:
        """Make a deduction that crosses faces out, and say it."""
        if isinstance(deduction, Beside):
            return self._beside(*deduction)
        if isinstance(deduction, Needing):
            return self._count(deduction)
        assert isinstance(deduction, Supposition)
        return self._trial(deduction.trail)

    def _cross_out(self, cell: int, faces: int) -> tuple[Tile, ...]:
        gone = self.tiles(cell, self.options[cell] & faces)
        self.options[cell] &= ~faces
        return gone

    def _small(self, cell: int) -> tuple[Tile, ...]:
        """What is drawn of the faces left. A single one would look like a tile that is laid."""
        left = self.tiles(cell)
        return left if 1 < len(left) <= MOST_SMALL else ()

    def _leaving(self, cell: int, name: str) -> str:
        count, small = self.options[cell].bit_count(), self._small(cell)
        if not count:
            return phrase("Nothing that is left for {cell} matches that: a dead end.", cell=name)
        typed = drawn = plural("only one possible tile", "{n} possible tiles", count)
        if small:
            drawn = plural("the small tile", "the {n} small tiles", count)
        if small and count <= FACES_NAMED:
            typed = listing([tile.face for tile in small], "or")
        return phrase("That leaves {faces} for {cell}.", faces=pointing(typed, drawn), cell=name)

    def _beside(self, cell: int, side: int, near: int, *, laying: bool = False) -> Step:
        cells = self._cells([cell, near])
        first, second = numbered_cell(cells[0], 1), numbered_cell(cells[1], 2)
        shown = {tile.face[side] for tile in self.tiles(cell)}
        some = {
            "R": phrase_in("some", "red"),
            "W": phrase_in("some", "white"),
            "B": phrase_in("some", "blue"),
        }
        cause = phrase(
            "Whatever goes in {cell} shows {colours} to {near}.",
            cell=first,
            colours=listing([word for letter, word in some.items() if letter in shown], "or"),
            near=second,
        )
        before = self._small(near)
        gone = self._cross_out(near, ~across(self.options[cell])[side])
        pale = self._small(cell) + (self._small(near) if self.options[near] else before)
        tile = self._suppose(near) if laying and len(self.tiles(near)) == 1 else None
        effect: str
        if tile:
            effect = phrase("That leaves only {face} for {cell}.", face=_pale(tile), cell=second)
        else:
            effect = self._leaving(near, second)
        message, sketch = sentences(cause, effect), Sketch(numbered=cells, pale=pale)
        return Step("cross-out", message, tile, cells, sketch=sketch, rules_out=gone)

    def _trial(self, trail: Sequence[Inference]) -> Step:
        first = trail[0]
        assert isinstance(first, Lay)
        within = Pencil(self.grid, self.options.copy(), self.fitting.copy(), self.tray)
        within.options[first.cell] = first.bit
        what_if = tuple(within._to_dead_end(trail))
        cells = self._cells([first.cell])
        gone = self._cross_out(first.cell, first.bit)
        message = sentences(
            phrase("So that tile is wrong."), self._leaving(first.cell, numbered_cell(cells[0], 1))
        )
        sketch = Sketch(numbered=cells, pale=self._small(first.cell))
        return Step("trial", message, None, cells, sketch=sketch, rules_out=gone, what_if=what_if)

    def _to_dead_end(self, trail: Sequence[Inference]) -> Iterator[Step]:
        for deduction in trail:
            before = self.options.copy()
            match deduction:
                case Lay(cell) if cell not in self.supposed:
                    yield self._forced(cell)
                case Needing(share, cells) if len(cells) > share.tiles:
                    yield self._too_few(deduction)
                    return
                case Beside(cell, side, near) if self.options[near] & ~across(before[cell])[side]:
                    yield self._beside(cell, side, near, laying=True)
                    if not self.options[near]:
                        return
                case Needing() if (step := self._count(deduction)).rules_out:
                    yield step
            if not all(self.options):
                cell = self.options.index(0)
                yield self._stuck(cell, self.tiles(cell, before[cell]))
                return

    def _suppose(self, cell: int) -> Tile:
        """Lay the one face left in `cell`. What it shows, and what it uses up, need no step."""
        [tile] = self.tiles(cell)
        self.supposed.append(cell)
        self.tray = self.tray.without(tile.face)
        allowed = dict.fromkeys(
            self._empty(), -1 if self.tray.holds(tile.face) else ~KIND_MASK[tile.kind]
        )
        for side, near in self.grid.links[cell]:
            if near in allowed:
                allowed[near] &= across(BIT[tile.face])[side]
        for other, faces in allowed.items():
            self.options[other] &= faces
            self.fitting[other] &= faces
        return tile

    def _empty(self) -> list[int]:
        return [cell for cell in range(len(self.options)) if cell not in self.supposed]

    def _forced(self, cell: int) -> Step:
        first, plain = not self.supposed, self.fitting[cell] == self.options[cell]
        tile = self._suppose(cell)
        face, name = _pale(tile), numbered_cell(tile.at, 1)
        if first:
            message = phrase("Suppose that {face} goes in {cell}.", face=face, cell=name)
        elif plain:
            message = phrase("Then only {face} fits {cell}.", face=face, cell=name)
        else:
            message = phrase("Then only {face} is left for {cell}.", face=face, cell=name)
        sketch = Sketch(numbered=(tile.at,))
        return Step("trial" if first else "fit", message, tile, (tile.at,), sketch=sketch)

    def _stuck(self, cell: int, last: tuple[Tile, ...]) -> Step:
        cells = self._cells([cell])
        name, sketch = shaded_cells(cells), Sketch(shaded=cells)
        message = phrase("Now no tile left in the tray fits {cell}: a dead end.", cell=name)
        if self.fitting[cell]:  # what still fits was ruled out before
            message = phrase("Now every tile is ruled out for {cell}: a dead end.", cell=name)
            if 1 < len(last) <= MOST_SMALL:
                drawn = phrase(
                    "The small tiles were all that was left, and none will do: a dead end."
                )
                message, sketch = pointing(message, drawn), sketch._replace(pale=last)
        return Step("fit", message, None, cells, sketch=sketch, rules_out=last)

    # A count can speak of the cells that need some tiles, or of the rest, which alone can take
    # the other tiles. The shorter list is the easier to check.

    def _sides(self, needing: Needing) -> tuple[list[int], list[int]]:
        cells = [cell for cell in self._empty() if cell in needing.cells]
        return cells, [cell for cell in self._empty() if cell not in cells]

    def _count(self, needing: Needing) -> Step:
        (cells, rest), kinds = self._sides(needing), needing.share.kinds
        if len(rest) < len(cells):
            message = plural(
                "The tray holds {tiles}, and only {cells} can take it, so it goes there.",
                "The tray holds {tiles}, and only {cells} can take them, so they go there.",
                len(rest),
                **self._blanks(_others(kinds), rest),
            )
        else:
            message = plural(
                "The tray holds {tiles}, and {cells} can take nothing else, "
                "so no other cell gets it.",
                "The tray holds {tiles}, and {cells} can take nothing else, "
                "so no other cell gets any.",
                len(cells),
                **self._blanks(kinds, cells),
            )
        gone = tuple(tile for cell in rest for tile in self._cross_out(cell, needing.share.mask))
        return replace(self._counted(message, cells, rest), rules_out=gone)

    def _too_few(self, needing: Needing) -> Step:
        (cells, rest), kinds = self._sides(needing), needing.share.kinds
        if len(rest) >= len(cells):
            message = phrase(
                "Now {cells} all need the {sorts}, and the tray holds just {tiles}: a dead end.",
                sorts=listing([kind_words(kind) for kind in kinds if self.tray.held(kind)], "or"),
                **self._blanks(kinds, cells),
            )
        elif rest:
            message = plural(
                "The tray still holds {tiles}, and only {cells} can take one: a dead end.",
                "The tray still holds {tiles}, and only {cells} can take any: a dead end.",
                len(rest),
                **self._blanks(_others(kinds), rest),
            )
        else:
            message = phrase(
                "The tray still holds {tiles}, and no cell can take one: a dead end.",
                **self._blanks(_others(kinds), rest),
            )
        return self._counted(message, cells, rest)

    def _blanks(self, kinds: Sequence[TileKind], cells: list[int]) -> dict[str, str]:
        held = [counted_tiles(self.tray.held(kind), kind) for kind in kinds if self.tray.held(kind)]
        return {"tiles": listing(held), "cells": shaded_cells(self._cells(cells))}

    def _counted(self, message: str, cells: list[int], rest: list[int]) -> Step:
        sketch = Sketch(shaded=self._cells(rest if len(rest) < len(cells) else cells))
        return Step("count", message, None, self._cells(cells), sketch=sketch)

    def _cells(self, cells: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(self.grid.cells[cell] for cell in cells)


def _pale(tile: Tile) -> str:
    return pointing(tile.face, phrase("the pale tile"))


def _others(kinds: Sequence[TileKind]) -> list[TileKind]:
    return [kind for kind in KINDS if kind not in kinds]
