"""The weights of the learned evaluation, and their layout. scripts/train/fit.py writes the files.

Each open cell has `UNITS` levels for each player. They are the clipped sum of eight rows of
weights: for its shape, for the shape of each neighbour, and for the kinds of tile in the hands. The
*head* takes the sum of all cells' levels, and the counts below, to how much more each rival will
still score than the mover.

    role  how many turns a player is after the mover, or after the viewer of a cell
"""

import json
import sys
import zlib
from array import array
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from math import exp, sqrt
from pathlib import Path

ONE = 256
"""An output counts in these parts of a hexagon."""
COUNTS = 25
"""The rows for one count, from 0 up."""
# Where each sort of the head's rows begins.
HAND_ROWS = 0
"""By role: the tiles of each pattern, and then all tiles."""
MARGIN_ROWS = HAND_ROWS + 9 * COUNTS
"""For each rival: the mover's lead over them, in two counts, as it may be negative."""
SOLID_ROWS = MARGIN_ROWS + 4 * COUNTS
"""By role: the gaps around its solid."""
HEAD_ROWS = SOLID_ROWS + 3 * 9
PHASES = 11
KINDS_ROWS = 8**3
FOLDER = Path(__file__).with_name("weights")
VIEWS = FOLDER / "views.bin"
ODDS = FOLDER / "odds.json"


@dataclass(frozen=True)
class Network:
    cells: "array[int]"
    """Rows by side and shape, then by the cell's own shape, then by the kinds that roles hold."""
    head: "array[int]"
    """`HEAD_ROWS` rows, the weights that mix the sums, and by phase those that read the outputs."""

    @classmethod
    def read(cls, path: Path) -> "Network":
        data = zlib.decompress(path.read_bytes())
        end = 4 + int.from_bytes(data[:4], "little")
        return cls(array("b", data[4:end]), _shorts(data[end:]))


def _shorts(data: bytes) -> "array[int]":
    numbers = array("h", data)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def weights_path(players: int) -> Path:
    return FOLDER / f"players{players}.bin"


@cache
def network(players: int) -> Network:
    return Network.read(weights_path(players))


@cache
def views(colours: tuple[int, ...]) -> "array[int]":
    """Seat after seat, what players with these colours see in each state: see `Shapes.view`.

    scripts/train/shapes.py writes the file, as working them out would slow every start.
    """
    every, pairs = _shorts(zlib.decompress(VIEWS.read_bytes())), list(permutations(range(3), 2))
    size = len(every) // len(pairs)
    places = map(pairs.index, zip(colours, (*colours[1:], colours[0]), strict=True))
    return sum((every[size * place : size * (place + 1)] for place in places), array("h"))


@cache
def _odds() -> dict[str, list[float]]:
    return dict(json.loads(ODDS.read_text()))


def chance(players: int, lead: float, left: int) -> float:
    """The chance of winning with an estimated `lead` in hexagons. Luck grows with what is left."""
    shift, spread, growth = _odds()[str(players)]
    return 1 / (1 + exp(-(lead + shift) / (spread + growth * sqrt(left))))
