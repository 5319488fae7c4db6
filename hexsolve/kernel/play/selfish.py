"""The max-n search: three players who each play for themselves, among their few likeliest moves."""

from hexsolve.kernel.play.cell_worth import cell_worth
from hexsolve.kernel.play.evaluation import Evaluation
from hexsolve.kernel.play.move_picker import MovePicker
from hexsolve.kernel.table import filled

EVALUATED = 12
"""How many moves of a position the evaluation is asked about."""
FOLLOWED = 3
"""How many of those are searched further."""


class SelfishSearch:
    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        self.table = self.evaluation.table
        self.picker = MovePicker(self.table, cell_worth("estimates", 3), selfish=True)
        self.finals = filled(3 * (self.table.ply + self.table.left + 1))  # by ply and seat

    def final(self) -> list[int]:
        """By seat, the scores that the latest `after` expects, but for a term that they share."""
        return [self.finals[3 * self.table.ply + 3 + seat] for seat in range(3)]

    def after(self, move: int, depth: int) -> int:
        """What `move` is worth to its player, looking `depth` tiles ahead, the move included."""
        seat = self.table.mover
        mover = self.table.advance(move)
        row = 3 * self.table.ply
        if mover < 0 or depth <= 1:
            self.evaluation.predict()
            for each in range(3):
                self.finals[row + each] = self.evaluation.final[each]
        else:
            self.search(depth - 1)
        self.table.retreat()
        return self.lead(seat)

    def lead(self, seat: int) -> int:
        """What the move of the latest `after` is worth to `seat`."""
        row = 3 * self.table.ply + 3
        one, two = self.finals[row + (seat + 1) % 3], self.finals[row + (seat + 2) % 3]
        # The leading rival matters most, but the other may yet overtake.
        return self.finals[row + seat] - (3 * max(one, two) + min(one, two) >> 2)

    def search(self, depth: int) -> None:
        self.evaluation.network.update()
        self.picker.add_all(0)
        first = self.picker.first()
        end = min(self.picker.end(), first + EVALUATED)
        if depth > 1:
            for i in range(first, end):
                self.picker.prioritize(i, self.after(self.picker.pick(i), 1))
            self.picker.ends[self.table.ply] = end
            end = min(end, first + FOLLOWED)
        row, best = 3 * self.table.ply, 0
        for i in range(first, end):
            worth = self.after(self.picker.pick(i), depth)
            if self.table.stopped:
                return
            if i == first or worth > best:
                best = worth
                for each in range(3):
                    self.finals[row + each] = self.finals[row + 3 + each]
