"""The weights of the learned evaluation, and how they are laid out.

Each feature of a position adds its row of weights to `UNITS` hidden units. Those above zero,
weighted for the phase of the game, give how much more each rival will still score than the mover.
scripts/train/fit_evaluation.py writes the files.
"""

import json
from array import array
from functools import cache
from math import exp, sqrt
from pathlib import Path

MOST_COUNTED = 24
# Where each sort of row begins. A *gap* is an empty cell of a started hexagon, in one of 8 classes.
CELL_ROWS = 0
"""An open cell: its status for each role, and the patterns that fit."""
STARTED_ROWS = CELL_ROWS + 64 * 4
"""A hexagon that lacks two tiles of its player's: the role, and the two gaps in clockwise order."""
READY_ROWS = STARTED_ROWS + 3 * 8 * 8
"""One that lacks one: the role, the gap, and its open neighbours on the frontier, up to two."""
HAND_ROWS = READY_ROWS + 3 * 8 * 3
"""A role, a pattern and how many are held."""
SOLID_ROWS = HAND_ROWS + 3 * 2 * (MOST_COUNTED + 1)
"""A role, and the gaps around its solid; or if that is in hand, how good its best cell is."""
ROWS = SOLID_ROWS + 3 * 16

UNITS = 16
"""Four to a 64-bit word, so that a row is added in four sums."""
OUTPUT_SHIFT = 10
PHASES = 11


class Network:
    """`rows` are by feature. `outputs` are by phase and rival: a weight a unit, and a constant."""

    def __init__(self, rows: list[list[int]], outputs: list[list[int]], odds: list[float]) -> None:
        self.rows = array(
            "q",
            [
                row[i] + (row[i + 1] << 16) + (row[i + 2] << 32) + (row[i + 3] << 48)
                for row in rows
                for i in range(0, UNITS, 4)
            ],
        )
        self.outputs = array("i", [weight for output in outputs for weight in output])
        self.odds = odds

    def chance(self, lead: float, left: int) -> float:
        """Of winning, with an estimated `lead` in hexagons. The luck of the rest grows with it."""
        shift, spread, growth = self.odds
        return 1 / (1 + exp(-(lead + shift) / (spread + growth * sqrt(left))))


def weights_path(players: int) -> Path:
    return Path(__file__).with_name(f"weights{players}.json")


@cache
def network(players: int) -> Network:
    return Network(**json.loads(weights_path(players).read_text()))
