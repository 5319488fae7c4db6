"""The shortest way to the next tile of a fill puzzle.

Each deduction knows its support: the set of deductions that it rests on, itself included. The one
with the smallest support is always made next, as in Dijkstra's search, so the first tile or dead
end to turn up has a short argument, and deductions that lead nowhere are left out of it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from hexsolve.game.hexes import OPPOSITE
from hexsolve.game.tiles import KIND_OF, Supply
from hexsolve.puzzles.kinds.fill.grid import (
    FACE_OF,
    KIND_MASK,
    FillGrid,
    Options,
    Share,
    across,
    bits,
    is_open,
)
from hexsolve.support.budget import Budget

TRIALS_COMPARED = 12
"""Of the trials that fail, only so many that get furthest are compared for length."""
ANOTHER_TRIAL = 4
STEPS_PER_FACE = 0.15
"""The steps expected after a trial that does not settle all: once, and for each spare face."""


class Lay(NamedTuple):
    """One face is left for `cell`. In a trial, the first is the tile that is supposed."""

    cell: int
    bit: int


class Beside(NamedTuple):
    """What `cell` may show across its `side` rules faces out for the cell `near`."""

    cell: int
    side: int
    near: int


class Needing(NamedTuple):
    """These `cells` take nothing but tiles of the `share`: all of them, or more than there are."""

    share: Share
    cells: tuple[int, ...]


class Stuck(NamedTuple):
    """No face is left for `cell`."""

    cell: int


class Supposition(NamedTuple):
    """Laying a tile leads along the `trail` to a dead end."""

    trail: list[Inference]


Inference = Lay | Beside | Needing | Stuck | Supposition
Support = int
"""A bit for each step."""


def next_tile(grid: FillGrid, options: Options, tray: Supply, budget: Budget) -> list[Inference]:
    """The deductions that end in laying a tile, by the easiest technique; none if there is none.

    Each trial costs the budget one step.
    """
    reasoner, cells = _Reasoner(grid, options, tray), range(len(options))
    support = reasoner.follow(cells, counting=False) or reasoner.follow(cells)
    while not support and (cell := reasoner.rule_out_by_trial(budget)) is not None:
        support = reasoner.follow([cell])
    return reasoner.deductions(support)


class _Reasoner:
    def __init__(self, grid: FillGrid, options: Options, tray: Supply) -> None:
        self.grid, self.options, self.tray = grid, options.copy(), tray
        self.why: list[list[tuple[int, Support]]] = [[(~faces, 0)] for faces in options]
        """For each cell, sets of faces that are ruled out, the smallest support first."""
        self.trail: list[tuple[Support, Inference]] = []
        self.steps = 0
        self.supposed: dict[int, Support] = {}

    def deductions(self, support: Support) -> list[Inference]:
        return [deduction for own, deduction in self.trail if own & support]

    def follow(
        self, changed: Iterable[int], *, counting: bool = True, most: float = inf
    ) -> Support:
        """Deduce until a tile can be laid or, in a trial, to a dead end. 0 means neither came."""
        queue: list[tuple[int, int, Support, Inference]] = []
        order, seen = count(), set()
        while True:
            for support, deduction in self._openings(changed, counting):
                if (deduction, support) not in seen:
                    seen.add((deduction, support))
                    heappush(queue, (support.bit_count(), next(order), support, deduction))
            if not queue or queue[0][0] >= most:
                return 0
            *_, support, deduction = heappop(queue)
            support = self._record(deduction, support)
            match deduction:
                case Lay() if self.supposed:
                    changed = self._lay(deduction, support)
                case Beside(cell) if cell in self.supposed:
                    changed = []  # laying its tile has done more
                case Beside(cell, side, near):
                    changed = self._cross_out([near], self._unmatched(cell, side, support), support)
                case Needing(share, cells) if len(cells) == share.tiles:
                    rest = [cell for cell in range(len(self.options)) if cell not in cells]
                    changed = self._cross_out(rest, share.mask, support)
                case _:
                    return support

    def _openings(
        self, changed: Iterable[int], counting: bool
    ) -> Iterator[tuple[Support, Inference]]:
        """The deductions that the `changed` cells allow, each with what it rests on."""
        options = self.options
        for cell in changed:
            if not (faces := options[cell]):
                yield self._grounds(cell, -1), Stuck(cell)
            elif not is_open(faces):
                yield self._grounds(cell, ~faces), Lay(cell, faces)
            else:
                for side, near in self.grid.links[cell]:
                    if gone := options[near] & ~across(faces)[side]:
                        matching = across(gone)[OPPOSITE[side]]
                        yield self._grounds(cell, matching), Beside(cell, side, near)
        for share in self.grid.shares if counting and all(options) else ():
            cells = tuple(cell for cell, faces in enumerate(options) if not faces & ~share.mask)
            spare = sum(1 for faces in options if faces & share.mask) - len(cells)
            if len(cells) > share.tiles or (spare and len(cells) == share.tiles):
                support = 0
                for cell in cells:
                    support |= self._grounds(cell, ~share.mask)
                yield support, Needing(share, cells)

    def _grounds(self, cell: int, faces: int) -> Support:
        """What it takes to rule `faces` out of `cell`."""
        grounds = 0
        for gone, support in self.why[cell]:
            if gone & faces:
                grounds, faces = grounds | support, faces & ~gone
        return grounds

    def _unmatched(self, cell: int, side: int, support: Support) -> int:
        """The faces that cannot lie across `side`, for a reader who knows only `support`."""
        faces = -1
        for gone, grounds in self.why[cell]:
            if not grounds & ~support:
                faces &= ~gone
        return ~across(faces)[side]

    def _record(self, deduction: Inference, support: Support, steps: int = 1) -> Support:
        own = (1 << steps) - 1 << self.steps
        self.steps += steps
        self.trail.append((own, deduction))
        return support | own

    def _cross_out(self, cells: Iterable[int], faces: int, support: Support) -> list[int]:
        """Return the cells that lose something by it."""
        changed = []
        for cell in cells:
            if cell not in self.supposed:
                why = [*self.why[cell], (faces, support)]
                self.why[cell] = sorted(why, key=lambda each: each[1].bit_count())
                if self.options[cell] & faces:
                    self.options[cell] &= ~faces
                    changed.append(cell)
        return changed

    def _lay(self, lay: Lay, support: Support) -> list[int]:
        """Suppose a tile. The reader sees at once what it shows, and what is left in the tray."""
        cell, face = lay.cell, FACE_OF[lay.bit]
        if cell in self.supposed or not self.options[cell]:
            return []
        self.supposed[cell], self.tray = support, self.tray.without(face)
        self.options[cell], self.why[cell] = lay.bit, [(~lay.bit, support)]
        changed = []
        for side, near in self.grid.links[cell]:
            changed += self._cross_out([near], ~across(lay.bit)[side], support)
        if not self.tray.holds(face):
            kind = KIND_MASK[KIND_OF[face]]
            for other, grounds in self.supposed.items():
                support |= grounds if self.options[other] & kind else 0
            changed += self._cross_out(range(len(self.options)), kind, support)
        return changed

    def rule_out_by_trial(self, budget: Budget) -> int | None:
        """Make the trial that gets furthest in the fewest steps. Return its cell, if any fails."""
        if not budget.spend():
            return None
        best: tuple[_Reasoner, Support, Lay] | None = None
        least = inf
        for still_to_do, lay in sorted(self._failing(budget))[:TRIALS_COMPARED]:
            trial = copy(self)
            trial.options, trial.why, trial.trail = self.options.copy(), self.why.copy(), []
            trial.supposed = {}
            changed = trial._lay(lay, trial._record(lay, 0))
            support = trial.follow(changed, most=least - still_to_do - 1)
            if support and support.bit_count() + still_to_do < least:
                best, least = (trial, support, lay), support.bit_count() + still_to_do
        if best is None:
            return None
        trial, support, lay = best
        within, known = trial.deductions(support), support & (1 << self.steps) - 1
        self._cross_out([lay.cell], lay.bit, self._record(Supposition(within), known, len(within)))
        return lay.cell

    def _failing(self, budget: Budget) -> Iterator[tuple[float, Lay]]:
        """Each tile that leads to a dead end, with the steps expected once it is ruled out."""
        for cell in range(len(self.options)):
            for bit in () if budget.exhausted else bits(self.grid.refuted(self.options, cell)):
                after = self.options.copy()
                after[cell] &= ~bit
                self.grid.settle(after, [cell])
                spare = sum(map(int.bit_count, after)) - len(after)
                yield (ANOTHER_TRIAL + STEPS_PER_FACE * spare if spare else 0), Lay(cell, bit)
