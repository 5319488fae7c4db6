"""A position packed into arrays of integers, on which moves are made and taken back in place.

The grid is wide enough that the tiles left cannot reach its rim.
"""

import mmap
from array import array
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import Literal

from hexsolve.game.hexes import ORIGIN, STEPS, Cell
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, FACES, Tile
from hexsolve.kernel import encoding as enc

RIM = 4
"""Spare cells beyond the reach of the tiles, for code that looks around a frontier cell."""


def ints(values: Iterable[int]) -> "array[int]":
    return array("i", values)


def filled(count: int, value: int = 0) -> "array[int]":
    return array("i", [value]) * count


def zeros(code: Literal["B", "h", "i", "q"], count: int) -> memoryview:
    """Room for `count` numbers of a type, which takes memory only as it is used."""
    return memoryview(mmap.mmap(-1, count * array(code).itemsize, access=mmap.ACCESS_COPY)).cast(
        code
    )


@lru_cache(maxsize=16)
def random_keys(count: int, seed: int) -> "array[int]":
    return array("q", Random(seed).randbytes(8 * count))


class Grid:
    """The numbers of the cells and moves of one position."""

    def __init__(self, game: Game) -> None:
        reach = game.tiles_left.total + RIM
        qs, rs = zip(*(game.board or [ORIGIN]), strict=True)
        self.west: int = min(qs) - reach
        self.north: int = min(rs) - reach
        self.width: int = max(qs) + reach + 1 - self.west
        self.size = self.width * (max(rs) + reach + 1 - self.north)
        steps = [dr * self.width + dq for dq, dr in STEPS]
        self.step = ints(steps * 2)  # twice round, so that side + 5 needs no modulo

    def cell_index(self, at: Cell) -> int:
        return (at[1] - self.north) * self.width + at[0] - self.west

    def encode(self, tile: Tile) -> int:
        return enc.move_of(self.cell_index(tile.at), FACES.index(tile.face))

    def decode(self, move: int) -> Tile:
        row, column = divmod(enc.move_cell(move), self.width)
        return Tile((column + self.west, row + self.north), FACES[enc.move_face(move)])


class Table(Grid):
    def __init__(self, game: Game) -> None:
        Grid.__init__(self, game)
        reach = game.tiles_left.total + RIM
        self.fits, self.touches = enc.tables_by_needs()
        self.side_needs, self.covered = enc.SIDE_NEEDS, enc.COVERED
        steps = list(self.step)
        # Corner k of a cell is corner_of(cell, 0) + corner_step[k].
        self.corner_step = ints(
            [0, 2 * steps[0] + 1, 2 * steps[2], 1, 2 * steps[3], 2 * steps[5] + 1]
        )

        self.face = filled(self.size, -1)
        self.needs = filled(self.size)
        # Every cell that has a neighbour, empty or not, in the order in which it got its first.
        self.frontier = filled(6 * (len(game.board) + reach))
        self.frontier_size = 0
        self.cover = filled(self.size * 2 * 4)  # by `cover_slot`: the tiles that cover it
        self.made = filled(3)  # hexagons, by colour
        self.solid_at = filled(3, -1)
        self.tile_keys = random_keys(16 << self.size.bit_length(), 1)
        self.hand_keys = random_keys(9 << reach.bit_length(), 2)
        self.key = 0  # a Zobrist hash of the tiles and the hands

        self.seats = len(game.players)
        self.colour = ints([COLOURS.index(colour) for colour in game.players])
        # By `hand_slot`: how many, and which faces.
        self.hand = ints([n for hand in game.hands for n in hand.to_hand_json().values()])
        solids = [1 << enc.solid_face(colour) for colour in self.colour]
        self.kind_faces = ints([f for s in solids for f in (enc.RWB_FACES, enc.RBW_FACES, s)])
        self.held = ints(
            [sum(1 << f for f, face in enumerate(FACES) if hand.holds(face)) for hand in game.hands]
        )
        for at, face in game.board.items():
            self.put(self.cell_index(at), FACES.index(face))
        if not game.board:
            self.frontier[0] = self.cell_index(ORIGIN)
            self.frontier_size = 1

    def legal_faces(self, cell: int, seat: int) -> int:
        """The faces that `seat` may lay in a cell of `frontier`."""
        if self.face[cell] >= 0:
            return 0
        needs = self.needs[cell]
        if self.touches[needs] >> self.colour[seat] & 1:
            return self.fits[needs] & self.held[seat]
        return 0 if needs else self.held[seat] & enc.MULTICOLOUR_FACES  # the first tile

    def list_moves(self, seat: int, out: "array[int]", start: int) -> int:
        """Write the moves of `seat` to `out` from index `start`; return the index after them."""
        count = start
        for i in range(self.frontier_size):
            cell = self.frontier[i]
            faces = self.legal_faces(cell, seat)
            face = 0
            while faces:
                out[count] = enc.move_of(cell, face)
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
        return 1 if cell >= 0 and self.needs[cell] == enc.ringed_needs(colour) else 0

    def put(self, cell: int, face: int) -> None:
        """Put a tile on the table, whoever holds it."""
        self.face[cell] = face
        self.key ^= self.tile_keys[enc.move_of(cell, face)]
        if face >= enc.FIRST_SOLID:
            self.solid_at[face - enc.FIRST_SOLID] = cell
        for k in range(6):
            near = cell + self.step[k]
            if self.needs[near] == 0:
                self.frontier[self.frontier_size] = near
                self.frontier_size += 1
            self.needs[near] += self.side_needs[face * 6 + k]
            colour = self.covered[face * 6 + k]
            if colour >= 0:
                slot = enc.cover_slot(enc.corner_of(cell, 0) + self.corner_step[k], colour)
                self.cover[slot] += 1
                if self.cover[slot] == 3:
                    self.made[colour] += 1

    def remove(self, cell: int) -> None:
        """Undo the latest `put`."""
        face = self.face[cell]
        self.face[cell] = -1
        self.key ^= self.tile_keys[enc.move_of(cell, face)]
        if face >= enc.FIRST_SOLID:
            self.solid_at[face - enc.FIRST_SOLID] = -1
        for k in range(6):
            near = cell + self.step[k]
            self.needs[near] -= self.side_needs[face * 6 + k]
            if self.needs[near] == 0:
                self.frontier_size -= 1
            colour = self.covered[face * 6 + k]
            if colour >= 0:
                slot = enc.cover_slot(enc.corner_of(cell, 0) + self.corner_step[k], colour)
                if self.cover[slot] == 3:
                    self.made[colour] -= 1
                self.cover[slot] -= 1

    def change_hand(self, seat: int, face: int, change: int) -> None:
        kind = enc.hand_slot(seat, enc.face_kind(face))
        self.key ^= self.hand_keys[self.hand[kind] * 9 + kind]
        self.hand[kind] += change
        self.key ^= self.hand_keys[self.hand[kind] * 9 + kind]
        if self.hand[kind]:
            self.held[seat] |= self.kind_faces[kind]
        else:
            self.held[seat] &= ~self.kind_faces[kind]

    def lay(self, move: int, seat: int) -> None:
        self.put(enc.move_cell(move), enc.move_face(move))
        self.change_hand(seat, enc.move_face(move), -1)

    def lift(self, move: int, seat: int) -> None:
        """Undo the latest `lay`."""
        self.remove(enc.move_cell(move))
        self.change_hand(seat, enc.move_face(move), 1)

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
