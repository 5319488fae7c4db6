"""A position packed into arrays of integers, on which moves are made and taken back in place.

cell    an index into a flat grid, wide enough that the tiles left cannot reach its rim
colour  0, 1, 2 for red, white, blue
face    an index into `FACES`: 0-5 are RWB, 6-11 are RBW, and 12 + colour is a solid
faces   a set of faces, one bit each
move    cell * 16 + face
needs   two bits for each side of a cell: 0 if it is free, else 1 + the colour it must have
corner  2 * cell for a cell's north corner and 2 * cell + 1 for its south corner
"""

from array import array
from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from hexsolve.game.hexes import ORIGIN, STEPS, Cell
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, COVERS, FACES, Colour, Tile

RIM = 4
"""Spare cells beyond the reach of the tiles, for code that looks around a frontier cell."""


def ints(values: Iterable[int]) -> "array[int]":
    return array("i", values)


def filled(count: int, value: int = 0) -> "array[int]":
    return array("i", [value]) * count


SIDE_NEEDS = ints([("RWB".index(f[s]) + 1) << (s + 3) % 6 * 2 for f in FACES for s in range(6)])
"""By face * 6 + side: what a face adds to the needs of the neighbour across that side."""
COVERED = ints([COLOURS.index(c) if c else -1 for f in FACES for c in COVERS[f]])
"""By face * 6 + corner: the colour in which the face covers it, or -1."""


def faces_covering(corner: int, colour: Colour) -> int:
    return sum([1 << f for f, face in enumerate(FACES) if COVERS[face][corner] == colour])


@lru_cache(maxsize=4)
def random_keys(count: int, seed: int) -> "array[int]":
    return array("q", Random(seed).randbytes(8 * count))


@cache
def _tables_by_needs() -> "tuple[array[int], array[int]]":
    """For each value of needs: the faces that fit, and a bit for each colour touched."""
    fits, touches = [(1 << len(FACES)) - 1], [0]
    for side in range(6):
        having = [sum(1 << f for f, face in enumerate(FACES) if face[side] == c) for c in "RWB"]
        fits += [faces & mask for mask in having for faces in fits]
        touches += [seen | 1 << colour for colour in range(3) for seen in touches]
    return ints(fits), ints(touches)


class Table:
    def __init__(self, game: Game) -> None:
        reach = game.tiles_left.total + RIM
        qs, rs = zip(*(game.board or [ORIGIN]), strict=True)
        self.west: int = min(qs) - reach
        self.north: int = min(rs) - reach
        self.width: int = max(qs) + reach + 1 - self.west
        self.size = self.width * (max(rs) + reach + 1 - self.north)

        self.fits, self.touches = _tables_by_needs()
        self.side_needs, self.covered = SIDE_NEEDS, COVERED
        steps = [dr * self.width + dq for dq, dr in STEPS]
        self.step = ints(steps * 2)  # twice round, so that side + 5 needs no modulo
        # Corner k of a cell is 2 * cell + corner_step[k].
        self.corner_step = ints(
            [0, 2 * steps[0] + 1, 2 * steps[2], 1, 2 * steps[3], 2 * steps[5] + 1]
        )

        self.face = filled(self.size, -1)
        self.needs = filled(self.size)
        # Every cell that has a neighbour, empty or not, in the order in which it got its first.
        self.frontier = filled(6 * (len(game.board) + reach))
        self.frontier_size = 0
        self.cover = filled(self.size * 2 * 4)  # by corner * 4 + colour: the tiles that cover it
        self.made = filled(3)  # hexagons, by colour
        self.solid_at = filled(3, -1)
        self.tile_keys = random_keys(16 << self.size.bit_length(), 1)
        self.hand_keys = random_keys(9 << reach.bit_length(), 2)
        self.key = 0  # a Zobrist hash of the tiles and the hands

        self.seats = len(game.players)
        self.colour = ints([COLOURS.index(colour) for colour in game.players])
        # By seat * 3 + kind, the kinds being RWB, RBW and solid: how many, and which faces.
        self.hand = ints([n for hand in game.hands for n in hand.to_hand_json().values()])
        self.kind_faces = ints([f for c in self.colour for f in (0o77, 0o7700, 1 << 12 + c)])
        self.held = ints(
            [sum(1 << f for f in range(15) if hand.holds(FACES[f])) for hand in game.hands]
        )
        for at, face in game.board.items():
            self.put(self.cell_index(at), FACES.index(face))
        if not game.board:
            self.frontier[0] = self.cell_index(ORIGIN)
            self.frontier_size = 1

    def cell_index(self, at: Cell) -> int:
        return (at[1] - self.north) * self.width + at[0] - self.west

    def encode(self, tile: Tile) -> int:
        return self.cell_index(tile.at) * 16 + FACES.index(tile.face)

    def decode(self, move: int) -> Tile:
        row, column = divmod(move >> 4, self.width)
        return Tile((column + self.west, row + self.north), FACES[move & 15])

    def legal_faces(self, cell: int, seat: int) -> int:
        """The faces that `seat` may lay in a cell of `frontier`."""
        if self.face[cell] >= 0:
            return 0
        needs = self.needs[cell]
        if self.touches[needs] >> self.colour[seat] & 1:
            return self.fits[needs] & self.held[seat]
        return 0 if needs else self.held[seat] & 0o7777  # the first tile is multicolour

    def list_moves(self, seat: int, out: "array[int]", start: int) -> int:
        """Write the moves of `seat` to `out` from index `start`; return the index after them."""
        count = start
        for i in range(self.frontier_size):
            cell = self.frontier[i]
            faces = self.legal_faces(cell, seat)
            face = 0
            while faces:
                out[count] = cell * 16 + face
                count += faces & 1
                faces >>= 1
                face += 1
        return count

    def can_move(self, seat: int) -> bool:
        if self.held[seat]:
            for i in range(self.frontier_size - 1, -1, -1):
                if self.legal_faces(self.frontier[i], seat):
                    return True
        return False

    def next_mover(self, seat: int) -> int:
        """The first seat from `seat` on that can move, or -1 when the game is over."""
        for i in range(seat, seat + self.seats):
            if self.can_move(i % self.seats):
                return i % self.seats
        return -1

    def bonus(self, colour: int) -> int:
        cell = self.solid_at[colour]
        return 1 if cell >= 0 and self.needs[cell] == 0x555 * (colour + 1) else 0

    def put(self, cell: int, face: int) -> None:
        """Put a tile on the table, whoever holds it."""
        self.face[cell] = face
        self.key ^= self.tile_keys[cell * 16 + face]
        if face >= 12:
            self.solid_at[face - 12] = cell
        for k in range(6):
            near = cell + self.step[k]
            if self.needs[near] == 0:
                self.frontier[self.frontier_size] = near
                self.frontier_size += 1
            self.needs[near] += self.side_needs[face * 6 + k]
            colour = self.covered[face * 6 + k]
            if colour >= 0:
                slot = (2 * cell + self.corner_step[k]) * 4 + colour
                self.cover[slot] += 1
                if self.cover[slot] == 3:
                    self.made[colour] += 1

    def remove(self, cell: int) -> None:
        """Undo the latest `put`."""
        face = self.face[cell]
        self.face[cell] = -1
        self.key ^= self.tile_keys[cell * 16 + face]
        if face >= 12:
            self.solid_at[face - 12] = -1
        for k in range(6):
            near = cell + self.step[k]
            self.needs[near] -= self.side_needs[face * 6 + k]
            if self.needs[near] == 0:
                self.frontier_size -= 1
            colour = self.covered[face * 6 + k]
            if colour >= 0:
                slot = (2 * cell + self.corner_step[k]) * 4 + colour
                if self.cover[slot] == 3:
                    self.made[colour] -= 1
                self.cover[slot] -= 1

    def change_hand(self, seat: int, face: int, change: int) -> None:
        kind = seat * 3 + face // 6
        self.key ^= self.hand_keys[self.hand[kind] * 9 + kind]
        self.hand[kind] += change
        self.key ^= self.hand_keys[self.hand[kind] * 9 + kind]
        if self.hand[kind]:
            self.held[seat] |= self.kind_faces[kind]
        else:
            self.held[seat] &= ~self.kind_faces[kind]

    def lay(self, move: int, seat: int) -> None:
        self.put(move >> 4, move & 15)
        self.change_hand(seat, move & 15, -1)

    def lift(self, move: int, seat: int) -> None:
        """Undo the latest `lay`."""
        self.remove(move >> 4)
        self.change_hand(seat, move & 15, 1)

    def most_moves(self) -> int:
        """Room enough for `list_moves` in any position that can arise: a cell fits five faces."""
        return 5 * len(self.frontier) + 1

    def perft(self, seat: int, depth: int) -> int:
        """The number of move sequences of `depth` tiles, with `seat` next."""
        return self.count_lines(seat, depth, filled(self.most_moves() * depth), 0) if depth else 1

    def count_lines(self, seat: int, depth: int, stack: "array[int]", start: int) -> int:
        seat = self.next_mover(seat)
        if seat < 0:
            return 0
        end = self.list_moves(seat, stack, start)
        if depth == 1:
            return end - start
        total = 0
        for i in range(start, end):
            self.lay(stack[i], seat)
            total += self.count_lines(seat + 1, depth - 1, stack, end)
            self.lift(stack[i], seat)
        return total
