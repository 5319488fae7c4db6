"""The shortest way to the next tile of a fill puzzle, picked out of the trail that `grid` leaves.

The easiest technique that settles any cell goes first. Most deductions lead nowhere, so the trail
is read backwards from a settled cell, keeping only those on which that cell rests.
"""

from itertools import groupby

from hexsolve.game.hexes import OPPOSITE
from hexsolve.puzzles.kinds.fill.grid import (
    Beside,
    Deduction,
    Grid,
    Needing,
    Options,
    Technique,
    Trail,
    Trial,
    across,
    bits,
    is_open,
)
from hexsolve.support.budget import Budget

EVERY_FACE = -1
Wanted = dict[int, int]
"""For some cells, faces that an argument takes to be crossed out."""


def next_cell(grid: Grid, options: Options, budget: Budget) -> tuple[int, Trail] | None:
    """A cell that can be settled, and the deductions that do it; None if the ladder is stuck."""
    options = options.copy()
    trail: Trail = []
    for technique in (Technique.CROSS_OUT, Technique.COUNT):
        grid.settle(options, list(range(len(options))), technique, trail)
        if found := _shortest(options, trail):
            return found
    while trial := _best_trial(grid, options, trail, budget):
        trail.append(Deduction({trial.cell: trial.bit}, trial))
        options[trial.cell] &= ~trial.bit
        grid.settle(options, [trial.cell], trail=trail)
        if found := _shortest(options, trail):
            return found
    return None


def _shortest(options: Options, trail: Trail) -> tuple[int, Trail] | None:
    ways = [
        (cell, _grounds(trail, {cell: ~faces}))
        for cell, faces in enumerate(options)
        if not is_open(faces)
    ]
    return min(ways, key=lambda way: _length(way[1]), default=None)


def _length(trail: Trail) -> int:
    return sum(1 + (len(each.trail) if isinstance(each, Trial) else 0) for _, each in trail)


def _best_trial(grid: Grid, options: Options, trail: Trail, budget: Budget) -> Trial | None:
    """The shortest that fails, in the cells with fewest faces left, where a failure tells most."""
    by_size = sorted((faces.bit_count(), cell) for cell, faces in enumerate(options))
    for _, cells in groupby(by_size, key=lambda pair: pair[0]):
        failing = []
        for _, cell in cells:
            for bit in bits(options[cell]) if budget.spend() else ():
                then: Trail = []
                if not grid.survives(options, cell, bit, then):
                    needed = _grounds(then[:-1], _at_dead_end(then[-1]))
                    failing.append(Trial(cell, bit, [*needed, then[-1]]))
        if failing:
            return min(failing, key=lambda trial: len(trial.trail))
    return None


def _at_dead_end(deduction: Deduction) -> Wanted:
    """Too few tiles, or a cell that has lost every face."""
    wanted = dict.fromkeys(deduction.gone, EVERY_FACE)
    _add_premises(deduction, wanted)
    return wanted


def _grounds(trail: Trail, wanted: Wanted) -> Trail:
    """The deductions that cross out the `wanted` faces, and those behind them. `wanted` grows."""
    grounds = []
    for deduction in reversed(trail):
        if any(faces & wanted.get(cell, 0) for cell, faces in deduction.gone.items()):
            grounds.append(deduction)
            _add_premises(deduction, wanted)
    return grounds[::-1]


def _add_premises(deduction: Deduction, wanted: Wanted) -> None:
    """Add what had to be crossed out before the deduction could take the `wanted` faces."""
    premises: Wanted
    match deduction.cause:
        case Beside(cell, side):
            [(near, gone)] = deduction.gone.items()
            premises = {cell: across(gone & wanted[near])[OPPOSITE[side]]}
        case Needing(share, cells):
            premises = dict.fromkeys(cells, ~share.mask)
        case Trial(cell, _, then):
            premises = _at_dead_end(then[-1])
            _grounds(then[:-1], premises)
            premises.pop(cell, None)  # the supposed tile stands for all that is known of its cell
    for cell, faces in premises.items():
        wanted[cell] = wanted.get(cell, 0) | faces
