"""The ladder of `grid`, climbed one deduction at a time and put into words.

The easiest technique that does anything always goes first. Most deductions lead nowhere, so each is
kept as a note, and told only when a tile is laid that rests on it.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import groupby, islice
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, cell_name, neighbours
from hexsolve.game.tiles import COLOUR_OF, KINDS, Face, Hexagon, Tile, TileKind, kind_name
from hexsolve.game.wording import cells_named, counted, listed
from hexsolve.puzzles.kind import Solution, Stage, Step, caption
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.kinds.fill.grid import (
    BIT,
    FACE_OF,
    KIND_MASK,
    Grid,
    Share,
    Technique,
    across,
    faces_in,
    is_open,
)
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault
from hexsolve.support.language import Say

CODES = ("fit", "cross-out", "count", "trial", "choice")
"""A step's technique: those of the ladder in order, and a tile that is offered without proof."""
FACES_NAMED = 4
"""More faces than this are counted rather than listed."""
TRIALS_COMPARED = 12
"""The shortest of this many trials is the one that is told."""


class Note(NamedTuple):
    """A deduction that crossed faces out of `narrowed` by looking at `seen`."""

    technique: Technique
    message: str
    narrowed: frozenset[int]
    seen: frozenset[int]


def explain(puzzle: Fill, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    explainer = Explainer(puzzle)
    for tile in laid:
        explainer.lay(explainer.grid.index[tile.at], BIT[tile.face])
    steps: list[Step] = []
    while explainer.empty:
        if (cell := explainer.settled_cell()) is not None:
            steps += explainer.conclude(cell)
        elif budget.exhausted or not (
            explainer.cross_out() or explainer.count() or explainer.try_out(budget)
        ):
            steps.append(explainer.choose(solution))
    return steps


class Explainer:
    """A puzzle part done: the tiles laid, the pencil marks, and the notes not yet told."""

    def __init__(self, puzzle: Fill) -> None:
        self.puzzle = puzzle
        self.grid, self.options = Grid.of(puzzle)
        self.board = puzzle.board
        self.tray = puzzle.tray
        self.empty = list(range(len(self.options)))
        self.notes: list[Note] = []

    def lay(self, cell: int, bit: int) -> Tile:
        tile = Tile(self.grid.cells[cell], FACE_OF[bit])
        self.board = self.board.with_tiles([tile])
        self.tray = self.tray.without(tile.face)
        self.empty.remove(cell)
        self.options[cell] = bit
        for side, near in self.grid.links[cell]:
            self.options[near] &= across(bit)[side]
        if not self.tray.holds(tile.face):
            for other in self.empty:
                self.options[other] &= ~KIND_MASK[tile.kind]
        return tile

    def settled_cell(self) -> int | None:
        """A cell with one face left; best of all, one for which that is plain to see."""
        settled = [cell for cell in self.empty if not is_open(self.options[cell])]
        return min(settled, key=lambda cell: len(self._grounds([cell])), default=None)

    # The techniques. Each makes one deduction, or says that it has none.

    def cross_out(self) -> bool:
        found = [
            (left.bit_count(), self.options[cell].bit_count(), near, cell, side, left)
            for cell in self.empty
            for side, near in self.grid.links[cell]
            if (left := self.options[near] & across(self.options[cell])[side]) != self.options[near]
        ]
        if not found:
            return False
        _, _, near, cell, side, left = min(found)
        colours = dict.fromkeys(COLOUR_OF[face[side]] for face in faces_in(self.options[cell]))
        message = (
            f"Whatever goes in {self._name(cell)} shows {listed(colours, 'or')} to "
            f"{self._name(near)}, which leaves {_faces(left)} for {self._name(near)}."
        )
        self._note(Technique.CROSS_OUT, message, {near: left}, [cell])
        return True

    def count(self) -> bool:
        for share, needing, tiles in self._demands():
            narrowed = {
                cell: self.options[cell] & ~share.mask
                for cell in self.empty
                if self.options[cell] & share.mask and cell not in needing
            }
            if narrowed and needing and len(needing) == tiles:
                message = self._counting(share, needing)
                self._note(Technique.COUNT, message, narrowed, needing)
                return True
        return False

    def try_out(self, budget: Budget) -> bool:
        trials = [
            (self._refutation(cell, BIT[face]), cell, face)
            for cell, face in islice(self._failing_trials(budget), TRIALS_COMPARED)
        ]
        if not trials:
            return False
        (story, seen), cell, face = min(trials, key=lambda trial: len(trial[0][0]))
        left = self.options[cell] & ~BIT[face]
        message = (
            f"Try {face} in {self._name(cell)}. {story} "
            f"So that is wrong, which leaves {_faces(left)} for {self._name(cell)}."
        )
        self._note(Technique.TRIAL, message, {cell: left}, seen)
        return True

    def choose(self, solution: Solution) -> Step:
        cell = min(self.empty, key=lambda cell: self.options[cell].bit_count())
        face = dict(solution)[self.grid.cells[cell]]
        message = (
            f"No simple reason settles any cell now. One way on is {face} in {self._name(cell)}."
        )
        return Step("choice", message, self.lay(cell, BIT[face]))

    # Counting

    def _demands(self) -> Iterator[tuple[Share, list[int], int]]:
        """For some kinds of tile: the cells that take nothing else, and how many the tray has."""
        for share in self.grid.shares:
            if all(map(self.tray.held, share.kinds)):
                needing = [cell for cell in self.empty if not self.options[cell] & ~share.mask]
                yield share, needing, sum(map(self.tray.held, share.kinds))

    def _counting(self, share: Share, needing: list[int]) -> str:
        """The same count can be told from either side, and the shorter list is easier to check."""
        rest = [cell for cell in self.empty if cell not in needing]
        others = [kind for kind in KINDS if self.tray.held(kind) and kind not in share.kinds]
        if len(rest) < len(needing):
            return (
                f"The tray holds {self._held(others)}, and only {self._names(rest)} "
                f"can take {'it, so it goes' if len(rest) == 1 else 'them, so they go'} there."
            )
        return (
            f"The tray holds {self._held(share.kinds)}, and {self._names(needing)} "
            f"can take nothing else, so no other cell gets {'it' if len(needing) == 1 else 'any'}."
        )

    def _held(self, kinds: Iterable[TileKind]) -> str:
        return listed([counted(self.tray.held(kind), kind_name(kind)) for kind in kinds])

    # Trials

    def _failing_trials(self, budget: Budget) -> Iterator[tuple[int, Face]]:
        """Those in the cells with fewest faces left, where a failure tells most."""
        by_size = sorted((self.options[cell].bit_count(), cell) for cell in self.empty)
        for _, cells in groupby(by_size, key=lambda pair: pair[0]):
            failing = [
                (cell, face)
                for _, cell in cells
                if budget.spend()
                for face in faces_in(self.grid.refuted(self.options, cell))
            ]
            if failing:
                yield from failing
                return

    def _refutation(self, cell: int, bit: int) -> tuple[str, frozenset[int]]:
        """What follows from a face that fails, and the cells that this involves."""
        explainer = copy(self)
        explainer.options, explainer.empty, explainer.notes = (
            self.options.copy(),
            self.empty.copy(),
            [],
        )
        explainer.lay(cell, bit)
        forced = []
        while not (dead_end := explainer._dead_end()):
            if (settled := explainer.settled_cell()) is not None:
                forced.append(explainer.lay(settled, explainer.options[settled]))
            elif not (explainer.cross_out() or explainer.count()):
                raise SolverFault("a trial that fails could not be followed to its end")
        ending, cells = dead_end
        crossed = ", after crossing out," if explainer._grounds(cells) else ""
        seen = {*cells, *(self.grid.index[tile.at] for tile in forced)}
        seen.update(*(note.seen | note.narrowed for note in explainer.notes))
        story = f"That forces {listed(forced)}. " if forced else ""
        return f"{story}Then{crossed} {ending}.", frozenset(seen)

    def _dead_end(self) -> tuple[str, list[int]] | None:
        for cell in self.empty:
            if not self.options[cell]:
                return f"no face is left for {self._name(cell)}", [cell]
        for share, needing, tiles in self._demands():
            if len(needing) > tiles:
                rest = [cell for cell in self.empty if cell not in needing]
                others = [k for k in KINDS if self.tray.held(k) and k not in share.kinds]
                if not rest:
                    return f"no cell can take the {self._held(others)} left", needing
                return f"{self._names(needing)} must share {self._held(share.kinds)}", needing
        return None

    # Telling

    def _note(
        self, technique: Technique, message: str, narrowed: dict[int, int], seen: Iterable[int]
    ) -> None:
        for cell, left in narrowed.items():
            self.options[cell] = left
        self.notes.append(Note(technique, message, frozenset(narrowed), frozenset(seen)))

    def _grounds(self, cells: Iterable[int]) -> list[Note]:
        """The untold notes on which the options of `cells` rest, oldest first."""
        wanted = set(cells)
        grounds = []
        for note in reversed(self.notes):
            if note.narrowed & wanted:
                grounds.append(note)
                wanted |= note.seen | (note.narrowed if len(note.narrowed) == 1 else set())
        return grounds[::-1]

    def conclude(self, cell: int) -> list[Step]:
        """Lay the one face left in `cell`, and tell why."""
        at, face = self.grid.cells[cell], FACE_OF[self.options[cell]]
        marks = [mark for mark in self.puzzle.marks if at in mark.cells]
        fitting = [
            other
            for other in self.board.fits(at)
            if all(Board([Tile(at, other)]).covering(mark) for mark in marks)
        ]
        plain = [other for other in fitting if self.tray.holds(other)] == [face]
        grounds = [] if plain else self._grounds([cell])
        self.notes = [note for note in self.notes if note not in grounds]
        steps = [
            Step(CODES[note.technique], note.message, None, self._cells(note.seen | note.narrowed))
            for note in grounds
        ]
        beside = tuple(near for near in neighbours(at) if near in self.board)
        tile = self.lay(cell, self.options[cell])
        if plain:
            message = _only_fit(tile, beside, marks, in_tray=len(fitting) > 1)
            return [Step("fit", message, tile, beside, marks[0] if marks else None)]
        hardest = max((note.technique for note in grounds), default=Technique.CROSS_OUT)
        message = f"Only {face} is left for {cell_name(at)}: lay it."
        return [*steps, Step(CODES[hardest], message, tile, steps[-1].cells if steps else beside)]

    def _cells(self, cells: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(self.grid.cells[cell] for cell in sorted(cells))

    def _name(self, cell: int) -> str:
        return cell_name(self.grid.cells[cell])

    def _names(self, cells: Iterable[int]) -> str:
        return cells_named(self._cells(cells))


def _faces(mask: int) -> str:
    faces = faces_in(mask)
    return listed(faces, "or") if 0 < len(faces) <= FACES_NAMED else counted(len(faces), "face")


def _only_fit(tile: Tile, beside: tuple[Cell, ...], marks: list[Hexagon], *, in_tray: bool) -> str:
    clues = [f"the {'tile' if len(beside) == 1 else 'tiles'} beside it"] if beside else []
    clues += dict.fromkeys(f"the {mark.colour} mark" for mark in marks)
    among = "Of the tiles left in the tray, only" if in_tray else "Only"
    reason = f", given {listed(clues)}" if clues else ""
    return f"{among} {tile.face} fits {cell_name(tile.at)}{reason}: lay it."


def stages(puzzle: Fill, step: Step, tile: Tile, say: Say) -> list[Stage]:
    cells = [at for at in step.cells if at in puzzle.cells]
    return [{"cell": tile.at, "cells": cells, "text": caption(step, puzzle.kind, say)}]
