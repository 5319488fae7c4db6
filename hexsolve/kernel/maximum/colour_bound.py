"""A quick upper bound on one colour's hexagons, kept up as moves are made and taken back.

It is the count behind the ceiling, loosened until it takes well under a microsecond. A *site* is a
live started hexagon: a *one* lacks one tile and a *two* lacks two. The tiles left pay for the ones,
then the twos, then fresh hexagons at three each. The bound is in thirds of a hexagon, so that a
tile to spare still shows.

An empty cell of a site can take just two faces, one of each pattern. Where such cells touch, the
pattern of one settles that of the other, and a chain of them that cannot be settled loses a site.
"""

from array import array

from hexsolve.game.hexes import corner_numbers
from hexsolve.game.rules import Game
from hexsolve.game.threats import is_live
from hexsolve.game.tiles import COLOURS, Colour
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.table import Table, filled, ints

_SPACED = [some for some in range(64) if not some & (some << 1 | some >> 5)]
_APART = [max(some.bit_count() for some in _SPACED if some & ring == some) for ring in range(64)]
"""For each set of a cell's six corners: the most of them of which no two are neighbours."""


def patterns_of(faces: int) -> int:
    return (faces & enc.RWB_FACES != 0) << enc.RWB | (faces & enc.RBW_FACES != 0) << enc.RBW


def worth(tiles: int, ones: int, twos: int) -> int:
    """What `tiles` can pay for, the cheapest first, in thirds of a hexagon."""
    if tiles <= ones:
        return 3 * tiles
    tiles -= ones
    if tiles <= 2 * twos:
        return 3 * (ones + (tiles >> 1)) + (tiles & 1)
    return 3 * (ones + twos) + tiles - 2 * twos


class ColourBound(Table):
    def __init__(self, game: Game, colour: Colour) -> None:
        Table.__init__(self, game)
        self.mine = COLOURS.index(colour)
        self.my_seat, self.my_solid = game.seat(colour), 1 << enc.solid_face(self.mine)
        self.rival_colours = sum([1 << COLOURS.index(rival) for rival in game.rivals(colour)])
        self.apart, self.count = ints(_APART), ints([some.bit_count() for some in range(64)])
        # For a north corner and then a south one: the step to each cell, and its number there.
        self.corner_cells = ints([0, self.step[5], self.step[0], 0, self.step[2], self.step[3]])
        self.corner_numbers = ints([0, 2, 4, 3, 5, 1])
        # By 2 * k + pattern: the face that covers corner k in my colour. By k: both of them.
        covers = [enc.COVERED[6 * f : 6 * f + 6].index(self.mine) for f in range(enc.FIRST_SOLID)]
        faces = sorted(range(enc.FIRST_SOLID), key=covers.__getitem__)
        self.own_corner, self.covering_face = ints(covers), ints(faces)
        self.covering = ints([1 << faces[2 * k] | 1 << faces[2 * k + 1] for k in range(6)])

        self.corners_of = filled(1 << enc.FIRST_SOLID)  # by faces: the corners that they cover so
        for face in range(enc.FIRST_SOLID):
            for fewer in range(1 << face):
                self.corners_of[fewer | 1 << face] = (
                    self.corners_of[fewer] | 1 << self.own_corner[face]
                )

        cells = [self.frontier[i] for i in range(self.frontier_size)]
        self.frontier_size = 0
        for cell in cells:  # most of them are filled, and need not be looked at again
            self.frontier[self.frontier_size] = cell
            self.frontier_size += self.face[cell] < 0 and self.fits[self.needs[cell]] != 0

        # The hexagons that are live now, and then each corner that a move starts in my colour.
        started = [
            self.corner_at(self.cell_index(hexagon.cells[0]), corner_numbers(hexagon.cells)[0])
            for hexagon in game.board.started(colour)
            if is_live(game.board, hexagon, game.tiles_left)
        ]
        room = len(started) + game.tiles_left.total + 6
        self.started = ints(sorted(started)) + filled(room - len(started))
        self.started_size = len(started)
        self.given_up = filled(2 * self.size)  # by corner: a search may rule a hexagon out

        # What `thirds` leaves behind. A cell's entries count only if it has the latest stamp.
        self.stamp: int = 0
        self.cell_stamp: array[int] = array("q", [0]) * self.size
        self.cell_site, self.cell_corner = filled(self.size), filled(self.size)
        self.cell_patterns, self.cell_guess = filled(self.size), filled(self.size)
        self.site_cost, self.site_clashes = filled(room), filled(room)
        self.open_cells, self.queue = filled(2 * room), filled(2 * room)

    def push(self, move: int, seat: int) -> None:
        self.lay(move, seat)
        for k in range(6):
            if self.covered[enc.move_face(move) * 6 + k] == self.mine:
                corner = self.corner_at(enc.move_cell(move), k)
                if self.covers(corner) == 1:
                    self.started[self.started_size] = corner
                    self.started_size += 1

    def pop(self, move: int, seat: int) -> None:
        self.lift(move, seat)
        while self.started_size and not self.covers(self.started[self.started_size - 1]):
            self.started_size -= 1

    def corner_at(self, cell: int, k: int) -> int:
        return enc.corner_of(cell, 0) + self.corner_step[k]

    def cell_at(self, corner: int, i: int) -> int:
        return enc.corner_cell(corner) + self.corner_cells[3 * enc.corner_south(corner) + i]

    def number_at(self, corner: int, i: int) -> int:
        return self.corner_numbers[3 * enc.corner_south(corner) + i]

    def covers(self, corner: int) -> int:
        """How many tiles cover `corner` in my colour."""
        return self.cover[enc.cover_slot(corner, self.mine)]

    def holds_solid(self) -> bool:
        return self.hand[enc.hand_slot(self.my_seat, enc.SOLID)] > 0

    def cost(self, corner: int) -> int:
        """The multicolour tiles that a hexagon lacks, or 4 if they cannot make it."""
        empty = 0
        for i in range(3):
            cell = self.cell_at(corner, i)
            if self.face[cell] < 0:
                if not self.covering_faces(cell, self.number_at(corner, i)):
                    return 4
                empty += 1
        return 4 if empty + self.covers(corner) < 3 or self.given_up[corner] else empty

    def covering_faces(self, cell: int, k: int) -> int:
        return self.fits[self.needs[cell]] & self.covering[k] & self.supply

    def is_waste(self, move: int) -> bool:
        """Whether `move` spends a multicolour tile that can never be in a hexagon of mine.

        Such a move lowers `thirds` by at least one, which often settles it without making it.
        """
        self.count_supply()
        if enc.move_face(move) >= enc.FIRST_SOLID:
            return False
        corner = self.corner_at(enc.move_cell(move), self.own_corner[enc.move_face(move)])
        for i in range(3 * self.holds_solid()):
            cell = self.cell_at(corner, i)
            if cell != enc.move_cell(move) and self.takes_solid(cell):
                return False
        return self.cost(corner) > 3

    def takes_solid(self, cell: int) -> bool:
        return self.face[cell] < 0 and self.fits[self.needs[cell]] & self.my_solid != 0

    def bound(self) -> int:
        """No layout of the tiles left gives me more hexagons than this."""
        return self.thirds() // 3

    def thirds(self) -> int:
        """Three times a bound on my hexagons at the end, plus up to two tiles to spare."""
        self.count_supply()
        self.list_sites()
        self.find_clashes()
        self.count_shortage()
        if self.holds_solid():
            return 3 * self.made[self.mine] + self.worth_with_solid()
        return self.thirds_without(0)

    def thirds_without(self, spent: int) -> int:
        """Right after `thirds`, with my solid out of hand: the bound with `spent` tiles fewer."""
        lost = min(self.twos, (self.shortage + 1) >> 1)  # a site wants at most two tiles
        tiles = self.rwb + self.rbw - spent
        return 3 * self.made[self.mine] + worth(tiles, self.ones, self.twos - lost)

    def count_supply(self) -> None:
        self.supply = self.rwb = self.rbw = 0
        for seat in range(self.seats):
            self.supply |= self.held[seat]
            self.rwb += self.hand[enc.hand_slot(seat, enc.RWB)]
            self.rbw += self.hand[enc.hand_slot(seat, enc.RBW)]

    def worth_with_solid(self) -> int:
        """The best of the solid's places: on its own, or in a cell of a started hexagon."""
        best = worth(self.rwb + self.rbw, self.ones, self.twos + 3)
        for j in range(self.started_size):
            for i in range(3 if self.covers(self.started[j]) < 3 else 0):
                cell = self.cell_at(self.started[j], i)
                if self.takes_solid(cell):
                    best = self.best_with_solid_in(cell, best)
        return best

    def best_with_solid_in(self, cell: int, best: int) -> int:
        ones, twos = self.ones, self.twos
        if self.is_open(cell):  # that site is counted again below
            ones -= self.site_cost[self.cell_site[cell]] == 1
            twos -= self.site_cost[self.cell_site[cell]] == 2
        tiles, needs = self.rwb + self.rbw, self.needs[cell]
        sides = (needs | needs >> 1) & enc.ringed_needs(0)
        if sides & sides - 1 == 0 and worth(tiles, ones + 1, twos + 2) <= best:
            return best  # as it is for most cells with one neighbour
        self.look_around(cell)
        ones += self.count[self.lacking_one]
        rest = worth(tiles, ones, twos + self.apart[self.lacking_two])
        return max(best, 3 * self.count[self.lacking_none] + rest)

    def look_around(self, cell: int) -> None:
        """Sort the corners of `cell` that can be hexagons by the tiles that they lack next door."""
        possible, empty = 63, 0
        for k in range(6):  # the neighbour across side k is at corners k and k + 1
            near = cell + self.step[k]
            corners = 65 * self.open_corners(near) >> k
            possible &= 65 * (60 | corners >> 4 & 1 | corners >> 2 & 2) << k >> 6
            possible &= ~(self.given_up[self.corner_at(cell, k)] << k)
            empty |= (self.face[near] < 0) << k
        before = empty << 1 | empty >> 5
        self.lacking_none = possible & ~(empty | before)
        self.lacking_one, self.lacking_two = possible & (empty ^ before), possible & empty & before

    def open_corners(self, cell: int) -> int:
        """The corners that the tile in `cell` covers in my colour, or a multicolour one could."""
        laid = self.face[cell] >= 0
        faces = (
            laid << (self.face[cell] & 15) | (not laid) * self.fits[self.needs[cell]] & self.supply
        )
        return self.corners_of[faces & enc.MULTICOLOUR_FACES] | 63 * (
            laid & (faces == self.my_solid)
        )

    def list_sites(self) -> None:
        self.stamp += 1
        self.ones = self.sites = self.open_size = 0
        # Neighbouring twos around my solid share a cell. They are counted apart, not listed.
        solid = self.solid_at[self.mine]
        ring = 0
        if solid >= 0:
            self.look_around(solid)
            ring = self.lacking_two
            ring &= ring << 1 | ring >> 5 | ring >> 1 | ring << 5
        self.ring, self.twos = ring, self.apart[ring]
        for i in range(self.started_size):
            corner = self.started[i]
            if self.covers(corner) < 3:
                cost = self.cost(corner)
                if cost < 3 and not (ring and self.is_among(corner, solid, ring)):
                    self.add_site(corner, cost)

    def is_among(self, corner: int, cell: int, ring: int) -> bool:
        for k in range(6):
            if self.corner_at(cell, k) == corner:
                return ring >> k & 1 == 1
        return False

    def add_site(self, corner: int, cost: int) -> None:
        self.site_cost[self.sites] = cost
        self.site_clashes[self.sites] = 0
        self.ones += cost == 1
        self.twos += cost == 2
        for i in range(3):
            cell = self.cell_at(corner, i)
            if self.face[cell] < 0:
                faces = self.covering_faces(cell, self.number_at(corner, i))
                self.cell_stamp[cell] = self.stamp
                self.cell_site[cell] = self.sites
                self.cell_corner[cell] = self.number_at(corner, i)
                self.cell_patterns[cell] = patterns_of(faces)
                self.cell_guess[cell] = -1
                self.open_cells[self.open_size] = cell
                self.open_size += 1
        self.sites += 1

    def is_open(self, cell: int) -> bool:
        """Whether `cell` is an empty cell of a site that is in no clash."""
        return self.cell_stamp[cell] == self.stamp and not self.site_clashes[self.cell_site[cell]]

    def find_clashes(self) -> None:
        """Drop the dearest site of each clash. No site is in two, so each loss is a real one."""
        self.clashes = self.links = self.rival_links = 0
        for i in range(self.open_size):
            cell = self.open_cells[i]
            if self.cell_guess[cell] < 0 and self.is_open(cell):
                dearest = 0
                for j in range(self.clashing_chain(cell)):
                    site = self.cell_site[self.queue[j]]
                    self.site_clashes[site] = 1
                    dearest = max(dearest, self.site_cost[site])
                self.ones -= dearest == 1
                self.twos -= dearest == 2
                self.clashes += dearest > 0

    def clashing_chain(self, first: int) -> int:
        """Guess RWB in `first` and follow what that settles; RBW would flip every cell.

        If neither works, return how many cells of `queue` are to blame, and otherwise 0.
        """
        self.queue[0] = first
        self.cell_guess[first] = 0
        possible = self.cell_patterns[first]
        head, size = 0, 1
        while head < size:
            cell = self.queue[head]
            head += 1
            k = self.cell_corner[cell]
            face = self.covering_face[2 * k + self.cell_guess[cell]]
            for side in range(k + 1, k + 5):
                near = cell + self.step[side]
                if not self.is_open(near):
                    continue
                needs = self.side_needs[face * 6 + side % 6]
                self.links += 1
                self.rival_links += self.touches[needs] & self.rival_colours != 0
                pattern = ~self.fits[needs] >> self.covering_face[2 * self.cell_corner[near]] & 1
                if self.cell_guess[near] < 0:
                    self.cell_guess[near] = pattern
                    self.queue[size] = near
                    size += 1
                    patterns = self.cell_patterns[near]
                    possible &= patterns >> 1 | patterns << 1 if pattern else patterns
                if not possible or self.cell_guess[near] != pattern:
                    return size
        return 0

    def count_shortage(self) -> None:
        """How many more tiles of one pattern the sites insist on than there are."""
        rwb = rbw = 0
        for i in range(self.open_size):
            cell = self.open_cells[i]
            if self.is_open(cell):
                rwb += self.cell_patterns[cell] == 1 << enc.RWB
                rbw += self.cell_patterns[cell] == 1 << enc.RBW
        self.shortage = max(0, rwb - self.rwb) + max(0, rbw - self.rbw)
