"""A proof that a number of hexagons is out of reach, from who holds which tiles.

Let the players move in any order and pass at will. What is left of the rules is that each tile
needs a *support*: an earlier neighbour on a side of its owner's colour. Whatever is impossible even
then is impossible in the game.

With no turns to keep, the hexagons can be made in any order and a tile that scores nothing can wait
until another one needs it. So the search works backwards. It takes one started hexagon and either
gives it up or fills its cells; a tile that lacks a support gets one laid beside it, and so on until
the chain reaches the table. The idle moves that swamp a search through turns never come up.
"""

from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.maximum.colour_bound import ColourBound
from hexsolve.kernel.table import filled
from hexsolve.support.budget import Budget


class TurnFreeProof(ColourBound):
    """For a table that has at least one tile."""

    def __init__(self, game: Game, colour: Colour) -> None:
        ColourBound.__init__(self, game, colour)
        self.laid = 0
        self.slack = filled(game.tiles_left.total + 1)  # thirds to spare, by tiles laid
        self.laid_as = filled(self.size)  # by cell: 0 for the board, then 1, 2, ...

    def allows(self, target: int, budget: Budget) -> bool | None:
        """Whether free turns could give `target` hexagons; None if the budget ran out."""
        self.target, self.budget = target, budget
        self.unreported, self.stopped = 0, False
        found = self.within_reach() and self.search(-1)
        budget.spend(self.unreported)
        return None if self.stopped else found

    def within_reach(self) -> bool:
        self.unreported += 1
        if self.unreported >= 1024:
            self.stopped = not self.budget.spend(self.unreported)
            self.unreported = 0
        self.slack[self.laid] = self.thirds() - 3 * self.target
        return not self.stopped and self.slack[self.laid] >= 0

    def search(self, corner: int) -> bool:
        """Go on from a table where every tile has its support, finishing `corner` first."""
        if self.made[self.mine] >= self.target:
            return True
        if corner >= 0 and self.covers(corner) < 3:
            return self.fill(corner)
        corner = self.next_corner()
        if corner < 0:
            return self.start_afresh()
        if self.fill(corner):
            return True
        self.given_up[corner] = 1
        found = self.within_reach() and self.search(-1)
        self.given_up[corner] = 0
        return found

    def next_corner(self) -> int:
        """An undecided hexagon, if possible one that lacks a single tile; or -1."""
        self.count_supply()
        best = -1
        for i in range(self.started_size):
            corner = self.started[i]
            if self.is_undecided(corner) and (best < 0 or self.covers(corner) > self.covers(best)):
                best = corner
        return best

    def is_undecided(self, corner: int) -> bool:
        empty = 0
        for i in range(3):
            cell = self.cell_at(corner, i)
            fitting = self.fits[self.needs[cell]] & self.supply & self.wanted(corner, i)
            empty += self.face[cell] < 0 and fitting != 0
        return empty > 0 and empty + self.covers(corner) == 3 and not self.given_up[corner]

    def wanted(self, corner: int, i: int) -> int:
        return self.covering[self.number_at(corner, i)] | self.my_solid

    def fill(self, corner: int) -> bool:
        for i in range(3):
            cell = self.cell_at(corner, i)
            if self.face[cell] < 0:
                return self.try_cell(cell, self.wanted(corner, i), self.laid, corner)
        return False

    def start_afresh(self) -> bool:
        """Every started hexagon is decided, so the next one begins with some legal move."""
        for i in range(self.frontier_size):
            cell = self.frontier[i]
            for seat in range(self.seats):
                if self.try_faces(cell, self.legal_faces(cell, seat), seat, self.laid, -1):
                    return True
        return False

    def try_cell(self, cell: int, faces: int, rooted: int, corner: int) -> bool:
        faces &= self.fits[self.needs[cell]]
        for seat in range(self.seats):
            if self.try_faces(cell, faces & self.held[seat], seat, rooted, corner):
                return True
        return False

    def try_faces(self, cell: int, faces: int, seat: int, rooted: int, corner: int) -> bool:
        """Lay each of `faces` as a link of the chain that began after `rooted` tiles."""
        found = False
        move = enc.move_of(cell, 0)
        while faces and not found:
            if faces & 1 and (self.slack[self.laid] > 0 or not self.is_waste(move)):
                self.push(move, seat)
                self.laid += 1
                self.laid_as[cell] = self.laid
                found = self.within_reach() and self.support(cell, seat, rooted, corner)
                self.laid -= 1
                self.pop(move, seat)
            faces >>= 1
            move += 1
        return found

    def support(self, cell: int, seat: int, rooted: int, corner: int) -> bool:
        free_sides = 0
        for side in range(6):
            if self.touches[self.side_needs[self.face[cell] * 6 + side]] >> self.colour[seat] & 1:
                near = cell + self.step[side]
                if self.face[near] < 0:
                    free_sides |= 1 << side
                elif self.laid_as[near] <= rooted:
                    return self.search(corner)
        for side in range(6):
            if free_sides >> side & 1 and self.try_cell(cell + self.step[side], -1, rooted, corner):
                return True
        return False
