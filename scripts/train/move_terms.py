"""What multiplies each weight of cell_worth.py in a move's priority, for fitting them."""

from functools import cache

import numpy as np

from hexsolve.kernel.play.cell_worth import CellWorth
from hexsolve.kernel.play.move_picker import MovePicker
from hexsolve.kernel.play.position import SearchPosition

FITTED = 29
"""The terms of a role that are fitted. The last, for the history, keeps its value."""
PROBE = 400


@cache
def _probes(roles: int) -> list[CellWorth]:
    units = PROBE * np.eye(roles * (FITTED + 1), dtype=int).reshape(roles, FITTED + 1, roles, -1)
    return [CellWorth(unit.tolist()) for role in units for unit in role[:FITTED]]


class MoveTerms:
    """A priority is a plain sum, so a picker that has one weight alone shows what it multiplies."""

    def __init__(self, table: SearchPosition) -> None:
        self.pickers = [MovePicker(table, probe) for probe in _probes(2 * table.seats - 2)]

    def of(self, moves: list[int]) -> np.ndarray:
        """A row for each move."""
        listed = [dict(picker.listed()) for picker in self.pickers]
        return np.array([[priorities[move] for priorities in listed] for move in moves]) / PROBE
