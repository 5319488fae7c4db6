"""A proof that a number of hexagons is out of reach, from who holds which tiles.

Let the players move in any order and pass at will. What is left of the rules is that each tile
needs a *support*: an earlier neighbour on a side of its owner's colour. Whatever is impossible even
then is impossible in the game.

With no turns to keep, the hexagons can be made in any order and a tile that scores nothing can wait
until another one needs it. So the search works backwards. It takes one started hexagon and either
gives it up or fills its cells; a tile that lacks a support gets one laid beside it, and so on until
the chain reaches the table. The idle moves that swamp a search through turns never come up.

Each failure is a lemma for the rest of the search: a hexagon that was given up, or a move that was
tried first, is in no solution from there. So no set of tiles is tried in a second order. A legal
move stays legal, so a solution that holds a failed move could have begun with it. The lemmas are
proved, not assumed, so a remembered failure does not depend on the path.
"""

from array import array

from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.maximum.rival_room import RivalRoom
from hexsolve.kernel.table import filled
from hexsolve.support.budget import Budget

KEYS = 1 << 19
"""The size of the transposition table, which holds refuted positions at 8 bytes each."""
EVERY_SEAT = 0b111
NO_FRESH = 99
"""More contacts than any hexagon has."""


class TurnFreeProof(RivalRoom):
    """For a table that has at least one tile."""

    def __init__(self, game: Game, colour: Colour) -> None:
        RivalRoom.__init__(self, game, colour)
        depths = game.tiles_left.total + 1
        self.laid = self.trail_size = self.plans = 0
        self.target = -1
        self.laid_as = filled(self.size)  # by cell: 0 for the board, then 1, 2, ...
        self.laid_by = filled(self.size)  # by cell: the seat
        # By tiles laid: whether a tile can be spared, and the `contacts` a fresh hexagon must have.
        self.may_waste, self.least_contacts = filled(depths), filled(depths)
        self.banned = filled(3 * self.size)  # by cell * 3 + seat: faces that are in no solution
        self.trail = filled(6 * len(self.frontier) * depths)  # to undo bans: slots and old faces
        self.planned = filled(enc.move_of(self.size, 0), -1)  # by move: its plan * 3 + its seat

    def allows(self, target: int, budget: Budget) -> bool | None:
        """Whether free turns could give `target` hexagons; None if the budget ran out."""
        self.begin(target, budget)
        found = self.within_reach() and self.search(-1)
        self.end()
        return None if self.stopped else found

    def begin(self, target: int, budget: Budget) -> None:
        if target != self.target:
            self.refuted = array("q", [0]) * KEYS
        self.target, self.budget = target, budget
        self.unreported, self.stopped = 0, False
        self.error: BaseException | None = None

    def report(self) -> None:
        """Charge the budget. A search may run without the GIL, so it cannot raise."""
        try:
            self.stopped = not self.budget.spend(self.unreported)
        except BaseException as error:  # Ctrl-C, above all
            self.error, self.stopped = error, True
        self.unreported = 0

    def end(self) -> None:
        if self.error:
            raise self.error
        self.budget.spend(self.unreported)

    def within_reach(self) -> bool:
        """Whether the bounds allow the target; if so, note what they leave room for."""
        self.unreported += 1
        if self.unreported >= 1024 and not self.stopped:
            self.report()
        slack = self.thirds() - 3 * self.target
        if self.stopped or slack < 0:
            return False
        self.may_waste[self.laid], self.least_contacts[self.laid] = slack > 0, 0
        if self.holds_solid():
            return True
        self.may_waste[self.laid] = self.thirds_without(1) >= 3 * self.target
        if self.may_waste[self.laid] or self.thirds_without(6) >= 3 * (self.target - 2):
            return True
        # Every tile is needed, and at most one more hexagon can be started.
        homeless = self.homeless() if self.is_plain() else 0
        if self.thirds_without(3) >= 3 * (self.target - 1):
            self.least_contacts[self.laid] = homeless
            return True
        self.least_contacts[self.laid] = NO_FRESH
        return homeless == 0

    def is_refuted(self, key: int) -> bool:
        return self.refuted[key & KEYS - 1] == key

    def refute(self, key: int) -> None:
        self.refuted[key & KEYS - 1] = key

    def is_planned(self, move: int, seat: int) -> bool:
        """Whether the latest solution that was found has `seat` lay `move`."""
        return self.planned[move] == self.plans * 3 + seat

    def enter(self, move: int, seat: int) -> None:
        self.push(move, seat)
        self.laid += 1
        self.laid_as[enc.move_cell(move)], self.laid_by[enc.move_cell(move)] = self.laid, seat

    def leave(self, move: int, seat: int) -> None:
        self.laid -= 1
        self.pop(move, seat)

    def search(self, corner: int) -> bool:
        """Go on from a table where every tile has its support, finishing `corner` first."""
        if self.made[self.mine] >= self.target:
            self.plans += 1
            return True
        if self.is_refuted(self.key):
            return False
        if corner >= 0 and self.covers(corner) < 3:
            return self.fill(corner)
        found = self.decide(self.next_corner())
        if not (found or self.stopped):
            self.refute(self.key)
        return found

    def decide(self, corner: int) -> bool:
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
            if (best < 0 or self.covers(corner) > self.covers(best)) and self.is_undecided(corner):
                best = corner
        return best

    def is_undecided(self, corner: int) -> bool:
        if self.covers(corner) == 3 or self.given_up[corner]:
            return False
        empty = 0
        for i in range(3):
            cell = self.cell_at(corner, i)
            fitting = self.fits[self.needs[cell]] & self.supply & self.wanted(corner, i)
            empty += self.face[cell] < 0 and fitting != 0
        return empty + self.covers(corner) == 3

    def wanted(self, corner: int, i: int) -> int:
        return self.covering[self.number_at(corner, i)] | self.my_solid

    def fill(self, corner: int) -> bool:
        for i in range(3):
            cell = self.cell_at(corner, i)
            if self.face[cell] < 0:
                return self.try_faces(cell, self.wanted(corner, i), EVERY_SEAT, self.laid, corner)
        return False

    def start_afresh(self) -> bool:
        """Every started hexagon is decided, so the next one begins with some legal move."""
        mark = self.trail_size
        found = False
        for i in range(self.frontier_size):
            cell = self.frontier[i]
            for seat in range(self.seats):
                slot = cell * 3 + seat
                faces = self.legal_faces(cell, seat) & ~self.banned[slot]
                if faces and not found:
                    found = self.try_faces(cell, faces, 1 << seat, self.laid, -1)
                    self.trail[self.trail_size] = slot
                    self.trail[self.trail_size + 1] = self.banned[slot]
                    self.trail_size += 2
                    self.banned[slot] |= faces
        while self.trail_size > mark:
            self.trail_size -= 2
            self.banned[self.trail[self.trail_size]] = self.trail[self.trail_size + 1]
        return found

    def try_faces(self, cell: int, faces: int, seats: int, rooted: int, corner: int) -> bool:
        """Lay each of `faces` as a link of the chain that began after `rooted` tiles."""
        faces &= self.fits[self.needs[cell]]
        for face in range(enc.FACE_COUNT):
            move = enc.move_of(cell, face)
            if not (faces >> face & 1 and self.is_affordable(move, self.laid > rooted)):
                continue
            for seat in range(self.seats):
                if seats >> seat & (self.held[seat] & ~self.banned[cell * 3 + seat]) >> face & 1:
                    self.enter(move, seat)
                    found = self.within_reach() and self.support(cell, seat, rooted, corner)
                    self.leave(move, seat)
                    if found:
                        self.planned[move] = self.plans * 3 + seat
                    if found or self.stopped:
                        return found
        return False

    def is_affordable(self, move: int, in_chain: bool) -> bool:
        """False if what `within_reach` noted rules `move` out, which saves making it."""
        if self.may_waste[self.laid] or enc.move_face(move) >= enc.FIRST_SOLID:
            return True
        corner = self.corner_at(enc.move_cell(move), self.own_corner[enc.move_face(move)])
        least = 0 if self.covers(corner) else self.least_contacts[self.laid]
        if least == NO_FRESH or self.is_waste(move):
            return False
        # In a chain, one contact is taken: it supports the link before.
        return least == 0 or self.contacts(corner) >= least + in_chain

    def support(self, cell: int, seat: int, rooted: int, corner: int) -> bool:
        free_sides = 0
        for side in range(6):
            if self.shows(cell, side, seat):
                near = cell + self.step[side]
                if self.face[near] < 0:
                    free_sides |= 1 << side
                elif self.laid_as[near] <= rooted:
                    return self.search(corner)
        for side in range(6):
            near = cell + self.step[side]
            worth_trying = free_sides >> side & 1 and not self.is_short_cut(near, rooted)
            if worth_trying and self.try_faces(near, enc.ALL_FACES, EVERY_SEAT, rooted, corner):
                return True
        return False

    def is_short_cut(self, cell: int, rooted: int) -> bool:
        """Whether a tile in `cell` would support a link before the last. The shorter chain that
        leaves out the links between is tried anyway, and they can be laid after it."""
        for side in range(6):
            near = cell + self.step[side]
            earlier_link = self.face[near] >= 0 and rooted < self.laid_as[near] < self.laid
            if earlier_link and self.shows(near, (side + 3) % 6, self.laid_by[near]):
                return True
        return False

    def shows(self, cell: int, side: int, seat: int) -> bool:
        """Whether a side of the tile in `cell` has the colour of `seat`."""
        needs = self.side_needs[self.face[cell] * 6 + side]
        return self.touches[needs] >> self.colour[seat] & 1 == 1
