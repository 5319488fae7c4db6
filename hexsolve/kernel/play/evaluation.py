"""The learned evaluation: a small network, in integers, from a position's features to its end."""

from hexsolve.kernel.play.features import Features
from hexsolve.kernel.play.network import OUTPUT_SHIFT, PHASES, UNITS, Network, network
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.values import FINE, HEXAGON

ZERO = 0x4000
"""A unit's 16 bits hold this more than its value, so that none borrows from the next."""
MOST_GAIN = 20 * HEXAGON * FINE


def phase(left: int) -> int:
    return left >> 1 if left < 12 else min(6 + (left - 12 >> 3), PHASES - 1)


class Evaluation:
    def __init__(self, table: SearchPosition, weights: Network | None = None) -> None:
        self.table = table
        self.features = Features(table)
        weights = weights or network(table.seats)
        self.rows, self.outputs = weights.rows, weights.outputs
        self.sums = [0, 0, 0, 0]
        self.final = [0, 0, 0]

    def value(self, seat: int) -> int:
        """The likely final value for the side of `seat`, in fine units."""
        self.predict()
        root, seats = self.table.root, self.table.seats
        lead = self.final[root] - max(
            self.final[(root + 1) % seats], self.final[(root + seats - 1) % seats]
        )
        return lead if seat == root else -lead

    def predict(self) -> None:
        """Set `final`, by seat, to the likely final scores, but for a term that they share."""
        seats = self.table.seats
        for seat in range(seats):
            self.final[seat] = FINE * self.table.score(seat)
        if self.table.mover < 0:
            return
        zero = ZERO << 16 | ZERO
        one = two = three = four = zero << 32 | zero
        for i in range(self.features.find()):
            row = 4 * self.features.rows[i]
            one += self.rows[row]
            two += self.rows[row + 1]
            three += self.rows[row + 2]
            four += self.rows[row + 3]
        self.sums[0], self.sums[1], self.sums[2], self.sums[3] = one, two, three, four
        for role in range(1, seats):
            first = (phase(self.table.left) * (seats - 1) + role - 1) * (UNITS + 1)
            gain = self.outputs[first + UNITS]
            for unit in range(16):  # UNITS, as a number so that the loop unrolls
                level = (self.sums[unit >> 2] >> 16 * (unit & 3) & 0xFFFF) - ZERO
                gain += max(level, 0) * self.outputs[first + unit]
            gain = min(max(gain >> OUTPUT_SHIFT, -MOST_GAIN), MOST_GAIN)
            self.final[self.features.seat[role]] += gain
