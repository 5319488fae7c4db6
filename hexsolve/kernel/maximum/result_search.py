"""The beam search for a player's best result: a line on which they win, or else share the win.

Rivals never lose a hexagon, so a position can do no better than the bound on the player's hexagons
against the rivals' scores as they stand. Only a finished game reaches anything, as a rival may yet
be forced to score.
"""

from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.maximum.beam_search import BeamSearch

LOSS, DRAW, WIN = 0, 1, 2
RIVAL_POINT = 96
"""What each unit of the best rival's `score` takes from the heuristic."""


class ResultSearch(BeamSearch):
    """`line` ends the game with the result `low`, and none does better than `high`."""

    def __init__(self, game: Game, colour: Colour, most: int) -> None:
        """No line gives `colour` more than `most` hexagons."""
        BeamSearch.__init__(self, game, colour, WIN)
        self.most = most
        self.bonus_worth = 2 if game.scoring == "points" else 1
        self.low, self.high = LOSS, self.limit(self.thirds())

    def reached(self) -> int:
        if self.next_mover(0) >= 0:
            return LOSS
        return self.against_rivals(self.score(self.mine))

    def limit(self, thirds: int) -> int:
        return self.hope_with(min(thirds // 3, self.most))

    def promise(self, thirds: int) -> int:
        return self.evaluate(thirds) - RIVAL_POINT * self.best_rival()

    def result_with(self, hexagons: int) -> int:
        """The best that so many hexagons could bring, with the bonus if it is still possible."""
        return self.hope_with(hexagons)

    def hope_with(self, hexagons: int) -> int:
        """`result_with` for the search itself, which runs without the GIL."""
        result = self.against_rivals(2 * hexagons)
        with_bonus = self.against_rivals(2 * hexagons + self.bonus_worth)
        return with_bonus if with_bonus > result and self.may_get_bonus() else result

    def against_rivals(self, score: int) -> int:
        rival = self.best_rival()
        return WIN if score > rival else DRAW if score == rival else LOSS

    def score(self, colour: int) -> int:
        """A hexagon counts 2, so that a bonus of 1 only breaks a tie."""
        return 2 * self.made[colour] + self.bonus_worth * self.bonus(colour)

    def best_rival(self) -> int:
        best = 0
        for seat in range(self.seats):
            if seat != self.my_seat:
                best = max(best, self.score(self.colour[seat]))
        return best

    def may_get_bonus(self) -> bool:
        """Whether there are tiles for the ring of my solid. Call it after `thirds`."""
        tiles = self.rwb + self.rbw
        if self.solid_at[self.mine] >= 0:
            return self.ring_gaps(self.solid_at[self.mine]) <= tiles
        if not self.holds_solid():
            return False
        for i in range(self.frontier_size):
            if self.takes_solid(self.frontier[i]) and self.ring_gaps(self.frontier[i]) <= tiles:
                return True
        return tiles >= 6

    def ring_gaps(self, cell: int) -> int:
        """The tiles that my solid would lack around `cell`; more than any box if one fits none."""
        gaps = 0
        for k in range(6):
            near = cell + self.step[k]
            if self.face[near] < 0:
                matching = self.fits[self.side_needs[enc.solid_face(self.mine) * 6 + k]]
                gaps += 1 if self.fits[self.needs[near]] & matching & self.supply else 1 << 20
        return gaps
