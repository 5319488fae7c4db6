"""A depth-first search for a legal line that reaches a target, with free turns as its guide.

It goes on only from positions in which free turns could reach the target, and tries the tiles of
that plan first. So it finds lines that need exact care, and refutes those that only the order of
turns forbids.
"""

from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel import machine
from hexsolve.kernel.maximum.turn_free_proof import TurnFreeProof
from hexsolve.kernel.table import filled
from hexsolve.support.budget import Budget


class GuidedSearch(TurnFreeProof):
    def __init__(self, game: Game, colour: Colour) -> None:
        TurnFreeProof.__init__(self, game, colour)
        self.first_seat, self.opening = game.turn, not game.board
        self.moves = filled(self.most_moves() * (game.tiles_left.total + 1))
        self.line: list[int] = []

    def reaches(self, target: int, budget: Budget) -> bool | None:
        """Whether legal play can give `target` hexagons, as `line` then does; None if the budget
        ran out. What was refuted is remembered for the next call with the same target."""
        self.begin(target, budget)
        self.line = []
        token = machine.release_gil()
        found = self.play_on(self.first_seat, self.opening, 0)  # free turns need a first tile
        machine.acquire_gil(token)
        self.end()
        return None if self.stopped and not found else found

    def play_on(self, seat: int, on_plan: bool, start: int) -> bool:
        if self.made[self.mine] >= self.target:
            return True
        seat = self.next_mover(seat)
        key = self.key ^ seat + 1  # the key itself stands for the position with free turns
        if seat < 0 or self.is_refuted(key):
            return False
        if not (self.within_reach() and (on_plan or self.search(-1))):
            return False
        end = self.list_moves(seat, self.moves, start)
        planned = start
        for i in range(start, end):
            if self.is_planned(self.moves[i], seat):
                self.moves[i], self.moves[planned] = self.moves[planned], self.moves[i]
                planned += 1
        for i in range(start, end):
            move = self.moves[i]
            self.enter(move, seat)
            found = self.play_on(seat + 1, self.is_planned(move, seat), end)
            self.leave(move, seat)
            if found:
                self.note_first(move)
            if found or self.stopped:
                return found
        self.refute(key)
        return False

    def note_first(self, move: int) -> None:
        self.line.insert(0, move)
