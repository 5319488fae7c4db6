"""A fill puzzle worked through, tile by tile, with what each step rests on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, neighbours
from hexsolve.game.lessons import shaded_cells
from hexsolve.game.steps import Sketch, Step
from hexsolve.game.tiles import KINDS, Colour, Tile, TileKind
from hexsolve.puzzles.kind import Solution
from hexsolve.puzzles.kinds.fill.grid import FillGrid, is_open
from hexsolve.puzzles.kinds.fill.pencil import Pencil
from hexsolve.puzzles.kinds.fill.puzzle import Fill
from hexsolve.puzzles.kinds.fill.reasoning import Lay, next_tile
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import listing, phrase, plural

CODES = ("fit", "cross-out", "count", "trial", "choice")
"""A step's technique: those of the ladder in order, and a tile that is offered without proof."""


def explain(puzzle: Fill, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    return _with_key(list(steps_to(puzzle.after(laid), solution, budget)))


def steps_to(puzzle: Fill, solution: Solution, budget: Budget) -> Iterator[Step]:
    explainer = Explainer(puzzle)
    while explainer.rest.cells:
        first = len(explainer.steps)
        explainer.lay_next(solution, budget)
        yield from explainer.steps[first:]


def _with_key(steps: list[Step]) -> list[Step]:
    """Mark the first step of the hardest technique as the one that unlocks the puzzle."""
    hardest = max(steps, key=lambda step: CODES.index(step.technique), default=None)
    return [
        replace(step, key=step is hardest and step.technique not in ("fit", "choice"))
        for step in steps
    ]


def _with_look(steps: list[Step]) -> list[Step]:
    """Let the first hint point at the hardest of the steps that lead to one tile."""
    hardest = max(steps, key=lambda step: CODES.index(step.technique), default=None)
    return [replace(step, look=_look(step)) if step is hardest else step for step in steps]


def _look(step: Step) -> str:
    cells = shaded_cells(step.sketch.shaded + step.sketch.numbered)
    if step.technique == "cross-out":
        return phrase("Look at {cells}: which colours can meet between them?", cells=cells)
    if step.technique == "count":
        return phrase("Count each sort of tile in the tray, and look at {cells}.", cells=cells)
    return phrase("Try each tile that fits {cell}: one soon leads to a dead end.", cell=cells)


class Explainer:
    """What is left of a puzzle, and the steps so far."""

    def __init__(self, rest: Fill) -> None:
        self.rest = rest
        self.steps: list[Step] = []
        grid, fitting = FillGrid.of(rest)
        self.pencil = Pencil(grid, fitting.copy(), fitting, rest.tray)
        self.sources: defaultdict[Cell, set[int]] = defaultdict(set)
        """The numbers of the steps that have narrowed each cell."""
        self.chosen = False

    def lay_next(self, solution: Solution, budget: Budget) -> None:
        pencil = self.pencil
        for cell, faces in enumerate(pencil.fitting):
            if not is_open(faces):
                return self._lay(_only_fit(self.rest, *pencil.tiles(cell)))
        way = (
            [] if budget.exhausted else next_tile(pencil.grid, pencil.options, pencil.tray, budget)
        )
        if not way:
            return self._lay(self._choice(solution))
        *deductions, lay = way
        assert isinstance(lay, Lay)
        steps = _with_look([step for step in map(pencil.step, deductions) if step.rules_out])
        [tile] = pencil.tiles(lay.cell)
        # A step that says "that leaves only one possible tile" goes on to lay it.
        last = steps[-1] if steps else None
        if last and last.technique != "count" and last.cells[-1] == tile.at:
            laying = Step.laying(last.technique, steps.pop().message, tile)
            last = replace(last, message=laying.message, tile=tile)
        else:
            last = None
        for step in steps:
            self._add(step)
        return self._lay(last or self._last(tile))

    def _choice(self, solution: Solution) -> Step:
        self.chosen = True
        sizes = [faces.bit_count() for faces in self.pencil.options]
        at = self.pencil.grid.cells[sizes.index(min(sizes))]
        reason = phrase(
            "No simple reason settles any cell now, so try a tile in {cell}.",
            cell=shaded_cells([at]),
        )
        tile = Tile(at, dict(solution)[at])
        return Step.laying("choice", reason, tile, sketch=Sketch(shaded=(at,)))

    def _last(self, tile: Tile) -> Step:
        """The step that lays `tile`, under the technique that last narrowed its cell."""
        narrowing = [self.steps[number - 1] for number in sorted(self.sources[tile.at])]
        technique = next((step.technique for step in narrowing[::-1] if not step.tile), CODES[1])
        reason = phrase("Only one way to fill {cell} is left.", cell=shaded_cells([tile.at]))
        return Step.laying(technique, reason, tile, (tile.at,), sketch=Sketch(shaded=(tile.at,)))

    def _add(self, step: Step) -> None:
        """Add `step`, citing those that it rests on. After a choice, it rules out nothing."""
        what_if = tuple(
            replace(then, because=self._cited(then, supposed=True)) for then in step.what_if
        )
        because = sorted({*self._cited(step), *(n for then in what_if for n in then.because)})
        rules_out = () if self.chosen else step.rules_out
        self.steps.append(
            replace(step, because=tuple(because), what_if=what_if, rules_out=rules_out)
        )
        for tile in step.rules_out:
            self.sources[tile.at].add(len(self.steps))

    def _cited(self, step: Step, *, supposed: bool = False) -> tuple[int, ...]:
        cells = {*step.cells, *([step.tile.at] if step.tile else [])}
        cited = {number for cell in cells for number in self.sources[cell]}
        if step.technique == "count" or supposed:
            cited.update(self._laying(KINDS))
        return tuple(sorted(cited))

    def _laying(self, kinds: Sequence[TileKind]) -> list[int]:
        return [n for n, step in enumerate(self.steps, 1) if step.tile and step.tile.kind in kinds]

    def _lay(self, step: Step) -> None:
        assert step.tile
        tile, before = step.tile, self.pencil
        self._add(step)
        self.sources[tile.at].clear()
        self.rest = self.rest.after((tile,))
        grid, fitting = FillGrid.of(self.rest)
        options = fitting.copy()
        for cell, at in enumerate(grid.cells):
            options[cell] &= before.options[before.grid.index[at]]
            if at in neighbours(tile.at):
                self.sources[at].add(len(self.steps))
            if not self.rest.tray.holds(tile.face):
                self.sources[at].update(self._laying([tile.kind]))
        self.pencil = Pencil(grid, options, fitting, self.rest.tray)


def _only_fit(rest: Fill, tile: Tile) -> Step:
    marks, cell = [mark for mark in rest.marks if tile.at in mark.cells], shaded_cells([tile.at])
    others = [Tile(tile.at, face) for face in rest.board.fits(tile.at) if face != tile.face]
    by_tray = any(all(Board([other]).covering(mark) for mark in marks) for other in others)
    beside = tuple(near for near in neighbours(tile.at) if near in rest.board)
    clues: list[str] = []
    if beside:
        clues.append(plural("the tile beside it", "the tiles beside it", len(beside)))
    clues += dict.fromkeys(_mark_name(mark.colour) for mark in marks)
    if not clues:
        reason = phrase("Only one sort of tile is left in the tray for {cell}.", cell=cell)
    elif by_tray:
        reason = phrase(
            "Of the tiles left in the tray, only one sort fits {cell}, given {clues}, "
            "and only one way round.",
            cell=cell,
            clues=listing(clues),
        )
    else:
        reason = phrase(
            "Only one tile fits {cell}, given {clues}, and only one way round.",
            cell=cell,
            clues=listing(clues),
        )
    return Step.laying(
        "fit",
        reason,
        tile,
        beside,
        marks[0] if marks else None,
        look=phrase("Look at {things}.", things=cell),
        sketch=Sketch(shaded=(tile.at,)),
        rules_out=tuple(others),
        routine=True,
    )


def _mark_name(colour: Colour) -> str:
    if colour == "red":
        return phrase("the red mark")
    return phrase("the white mark") if colour == "white" else phrase("the blue mark")
