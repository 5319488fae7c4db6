"""The learned evaluation: the final scores that the network expects of a position."""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.accumulator import Accumulator
from hexsolve.kernel.play.network import network
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.values import FINE, HEXAGON

MOST_GAIN = 20 * HEXAGON * FINE


class Evaluation:
    def __init__(self, table: SearchPosition) -> None:
        self.table = table
        self.network = Accumulator(table, network(table.seats))
        self.final = [0, 0, 0]

    def value(self, seat: int) -> int:
        """The likely final value for the side of `seat`, in fine units."""
        self.predict()
        root, seats = self.table.root, self.table.seats
        one, two = enc.seat_after(root, 1, seats), enc.seat_after(root, seats - 1, seats)
        lead = self.final[root] - max(self.final[one], self.final[two])
        return lead if seat == root else -lead

    def predict(self) -> None:
        """Set `final`, by seat, to the likely final scores, but for a term that they share."""
        mover, seats = self.table.mover, self.table.seats
        for seat in range(seats):
            self.final[seat] = FINE * self.table.score(seat)
        if mover < 0:
            return
        self.network.run()
        for role in range(1, seats):
            gain = self.network.outputs[role - 1] * HEXAGON * FINE >> 8
            self.final[enc.seat_after(mover, role, seats)] += min(max(gain, -MOST_GAIN), MOST_GAIN)
