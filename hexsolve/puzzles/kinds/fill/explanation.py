"""A fill puzzle worked through, tile by tile, with what each step rests on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, neighbours
from hexsolve.game.lessons import shaded_cells
from hexsolve.game.steps import Sketch, Step
from hexsolve.game.tiles import KINDS, Tile, TileKind
from hexsolve.puzzles.kind import Solution
from hexsolve.puzzles.kinds.fill import KIND, Fill
from hexsolve.puzzles.kinds.fill.grid import Grid, is_open
from hexsolve.puzzles.kinds.fill.pencil import Marks
from hexsolve.puzzles.kinds.fill.reasoning import next_cell
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import keyed, listing

CODES = ("fit", "cross-out", "count", "trial", "choice")
"""A step's technique: those of the ladder in order, and a tile that is offered without proof."""


def explain(puzzle: Fill, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    explainer = Explainer(KIND.rest(puzzle, laid))
    while explainer.rest.cells:
        explainer.lay_next(solution, budget)
    return explainer.steps


class Explainer:
    """What is left of a puzzle, and the steps that have been told."""

    def __init__(self, rest: Fill) -> None:
        self.rest = rest
        self.steps: list[Step] = []
        self.marks = Marks(*Grid.of(rest), rest.tray)
        self.sources: defaultdict[Cell, set[int]] = defaultdict(set)
        """The numbers of the steps that have narrowed each cell."""
        self.chosen = False

    def lay_next(self, solution: Solution, budget: Budget) -> None:
        grid, options = self.marks.grid, self.marks.options
        for plain, faces in ((True, Grid.of(self.rest)[1]), (False, options)):
            if settled := [cell for cell, left in enumerate(faces) if not is_open(left)]:
                [tile] = self.marks.tiles(settled[0])
                return self._lay(_only_fit(self.rest, tile) if plain else self._last(tile))
        if budget.exhausted or not (found := next_cell(grid, options, budget)):
            at = grid.cells[min(range(len(options)), key=lambda cell: options[cell].bit_count())]
            reason = keyed("fill.choice", cell=shaded_cells([at]))
            self.chosen = True
            tile = Tile(at, dict(solution)[at])
            return self._lay(Step.laying("choice", reason, tile, sketch=Sketch(shaded=(at,))))
        for deduction in found[1]:
            self._tell(self.marks.told(deduction))
        return self._lay(self._last(*self.marks.tiles(found[0])))

    def _last(self, tile: Tile) -> Step:
        """It takes the technique of the last step that narrowed the cell."""
        narrowing = [self.steps[number - 1] for number in sorted(self.sources[tile.at])]
        technique = next((step.technique for step in narrowing[::-1] if not step.tile), CODES[1])
        reason = keyed("fill.last", cell=shaded_cells([tile.at]))
        return Step.laying(technique, reason, tile, (tile.at,), sketch=Sketch(shaded=(tile.at,)))

    def _tell(self, step: Step) -> None:
        """After a choice, nothing is shown to be in no solution: another choice may have one."""
        what_if = tuple(replace(then, because=self._cited(then)) for then in step.what_if)
        because = sorted({*self._cited(step), *(n for then in what_if for n in then.because)})
        rules_out = () if self.chosen else step.rules_out
        self.steps.append(
            replace(step, because=tuple(because), what_if=what_if, rules_out=rules_out)
        )
        for tile in step.rules_out:
            self.sources[tile.at].add(len(self.steps))

    def _cited(self, step: Step) -> tuple[int, ...]:
        cells = {*step.cells, *([step.tile.at] if step.tile else [])}
        cited = {number for cell in cells for number in self.sources[cell]}
        if step.technique == "count":
            cited.update(self._laying(KINDS))
        return tuple(sorted(cited))

    def _laying(self, kinds: Sequence[TileKind]) -> list[int]:
        return [n for n, step in enumerate(self.steps, 1) if step.tile and step.tile.kind in kinds]

    def _lay(self, step: Step) -> None:
        assert step.tile
        tile, before = step.tile, self.marks
        self._tell(step)
        self.sources[tile.at].clear()
        self.rest = KIND.rest(self.rest, (tile,))
        grid, options = Grid.of(self.rest)
        for cell, at in enumerate(grid.cells):
            options[cell] &= before.options[before.grid.index[at]]
            if at in neighbours(tile.at):
                self.sources[at].add(len(self.steps))
            if not self.rest.tray.holds(tile.face):
                self.sources[at].update(self._laying([tile.kind]))
        self.marks = Marks(grid, options, self.rest.tray)


def _only_fit(rest: Fill, tile: Tile) -> Step:
    marks = [mark for mark in rest.marks if tile.at in mark.cells]
    others = [Tile(tile.at, face) for face in rest.board.fits(tile.at) if face != tile.face]
    by_tray = any(all(Board([other]).covering(mark) for mark in marks) for other in others)
    beside = tuple(near for near in neighbours(tile.at) if near in rest.board)
    clues = [keyed("fill.beside", n=len(beside))] if beside else []
    clues += dict.fromkeys(keyed(f"fill.mark.{mark.colour}") for mark in marks)
    given = keyed("fill.given", clues=listing(clues)) if clues else ""
    reason = keyed("fill.fit" + ".tray" * by_tray, cell=shaded_cells([tile.at]), given=given)
    return Step.laying(
        "fit",
        reason,
        tile,
        beside,
        marks[0] if marks else None,
        look=keyed("step.look", things=shaded_cells([tile.at])),
        sketch=Sketch(shaded=(tile.at,)),
        rules_out=tuple(others),
    )
