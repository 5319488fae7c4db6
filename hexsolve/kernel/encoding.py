"""How the kernel packs things into integers: every field has its name and its accessor here.

cell    an index into a flat grid
colour  0, 1, 2 for red, white, blue
face    an index into `FACES`: 0-5 are RWB, 6-11 are RBW, and 12 + colour is a solid
faces   a set of faces, one bit each
move    a cell and a face
needs   two bits for each side of a cell: 0 if it is free, else 1 + the colour it must have
corner  a cell's north or south corner, which names each corner of the grid once
state   what matters about an empty cell: see play/cell_states.py
touch   what a tile shows a neighbour: the side, its colour, and which of its ends are covered
tally   how many hexagons of each colour lack one tile, by the kinds of tile that complete them
choice  a move and its priority, so that the greatest choice is the move to try first
entry   a move, a depth and two bounds, as the transposition table keeps them

Use it as `enc`, imported in the module and cimported in its .pxd file. The build turns the whole
numbers and the accessors into C constants and inline functions, so they cost nothing.
"""

from array import array
from collections.abc import Iterable
from functools import cache

from hexsolve.game.hexes import OPPOSITE
from hexsolve.game.tiles import COLOURS, COVERS, FACES, Face, faces_beside, faces_covering

Word = int
"""A number that takes 64 bits in C. A plain `int` takes 32."""

FACE_COUNT = 15
FIRST_SOLID = 12
RWB_FACES = 0o77
RBW_FACES = 0o7700
MULTICOLOUR_FACES = 0o7777
ALL_FACES = 0o77777
RWB, RBW, SOLID = 0, 1, 2
"""The kinds of tile in a hand."""
FRESH, CLOSED, OPENING = 0, 1, 2
"""The states of a cell with no neighbour, of one that is filled or dead, and of the first."""
TOUCHES = 64
SOLID_ALONE = 0
"""In a tally, in place of the `patterns_of` the faces that complete a hexagon."""
TALLY_TILES = 58
"""With more tiles than this in a game, a count of the whole table's tally could overflow."""
OLD_STATE, OLD_KEY, OLD_TALLY, OLD_FRONTIER, OLD_MOVER = 6, 7, 8, 9, 10
OLD_MADE, OLD_GAPS, OLD_TOUCHING = 11, 14, 17
FRAME = 20
"""The words that one move leaves in the trail. The first six are its neighbours' old states."""
MOST_DEPTH = 63
BOUND_BIAS = 0x8000


def move_of(cell: int, face: int) -> int:
    return cell * 16 + face


def move_cell(move: int) -> int:
    return move >> 4


def move_face(move: int) -> int:
    return move & 15


def face_kind(face: int) -> int:
    return face // 6


def solid_face(colour: int) -> int:
    return FIRST_SOLID + colour


def hand_slot(seat: int, kind: int) -> int:
    return seat * 3 + kind


def seat_after(seat: int, turns: int, seats: int) -> int:
    return seat + turns - seats * (seat + turns >= seats)


def side_need(side: int, colour: int) -> int:
    return colour + 1 << 2 * side


def ringed_needs(colour: int) -> int:
    """The needs of a cell whose six neighbours all show it one colour."""
    return 0x555 * (colour + 1)


def corner_of(cell: int, south: int) -> int:
    return 2 * cell + south


def corner_cell(corner: int) -> int:
    return corner >> 1


def corner_south(corner: int) -> int:
    return corner & 1


def cover_slot(corner: int, colour: int) -> int:
    return corner * 4 + colour


def turned(k: int, steps: int) -> int:
    """The side or corner so many steps clockwise of `k`, up to six."""
    return k + steps - 6 * (k + steps >= 6)


def solid_gains(gains: int, colour: int) -> int:
    """One colour's part. From bit 0, a bit for each hexagon that its solid would add to in a
    cell; from bit 3, one for each neighbour that its ring may have there."""
    return gains >> 10 * colour & 0o777


def solid_gains_of(adds: int, neighbours: int, colour: int) -> int:
    return ((1 << adds) - 1 | (1 << neighbours) - 1 << 3) << 10 * colour


def patterns_of(faces: int) -> int:
    return (faces & RWB_FACES != 0) + 2 * (faces & RBW_FACES != 0)


def kinds_of(faces: int) -> int:
    """A bit for each kind."""
    return patterns_of(faces) + 4 * (faces > MULTICOLOUR_FACES)


def colour_slot(state: int, colour: int) -> int:
    return state * 4 + colour


def touch_of(side: int, colour: int, ends: int) -> int:
    """`ends` has 1 for the corner before the side and 2 for the corner after it."""
    return side * 9 + colour * 3 + ends - 1


def tally_of(count: Word, colour: int, patterns: int) -> Word:
    return count << 5 * (colour * 4 + patterns)


def tally_mask(patterns: int, solid: int) -> int:
    """Of one colour's four counts, those that these patterns or its solid complete."""
    return 31 * (0x8020 * (patterns & 1) | 0x8400 * (patterns >> 1) | 0x8421 * solid)


def tally_count(tally: Word, colour: int, mask: int) -> int:
    """The product adds up the counts."""
    return (tally >> 20 * colour & mask) * 0x8421 >> 15 & 31


def choice_of(move: int, priority: Word) -> Word:
    return priority * 0x40000000 + move


def choice_move(choice: Word) -> int:
    return choice & 0x3FFFFFFF


def choice_priority(choice: Word) -> int:
    return choice >> 30


def entry_of(move: Word, depth: int, low: Word, high: Word) -> Word:
    """A move is only ever a hint, so a huge table may cut it short."""
    bounds = high + BOUND_BIAS << 22 | low + BOUND_BIAS << 6
    return (move & 0x1FFFFFF) << 38 | bounds | (depth if depth < MOST_DEPTH else MOST_DEPTH)


def entry_depth(entry: Word) -> int:
    return entry & MOST_DEPTH


def entry_low(entry: Word) -> int:
    return (entry >> 6 & 0xFFFF) - BOUND_BIAS


def entry_high(entry: Word) -> int:
    return (entry >> 22 & 0xFFFF) - BOUND_BIAS


def entry_move(entry: Word) -> int:
    return entry >> 38


def face_set(faces: Iterable[Face]) -> int:
    return sum(1 << FACES.index(face) for face in faces)


SIDE_NEEDS = array(
    "i", [side_need(OPPOSITE[s], "RWB".index(face[s])) for face in FACES for s in range(6)]
)
"""By face * 6 + side: what a face adds to the needs of the neighbour across that side."""
MATCHING = array("i", [face_set(faces_beside(face, s)) for face in FACES for s in range(6)])
"""By face * 6 + side: the faces that match it across that side."""
COVERED = array("i", [COLOURS.index(c) if c else -1 for face in FACES for c in COVERS[face]])
"""By face * 6 + corner: the colour in which the face covers it, or -1."""
COVERING = array("i", [face_set(faces_covering(c, k)) for c in COLOURS for k in range(6)])
"""By colour * 6 + corner: the faces that cover it in that colour."""


@cache
def tables_by_needs() -> "tuple[array[int], array[int]]":
    """For each value of needs: the faces that fit, and a bit for each colour touched."""
    fits, touches = [ALL_FACES], [0]
    for side in range(6):
        showing = [MATCHING[solid_face(colour) * 6 + OPPOSITE[side]] for colour in range(3)]
        fits += [faces & mask for mask in showing for faces in fits]
        touches += [seen | 1 << colour for colour in range(3) for seen in touches]
    return array("i", fits), array("i", touches)
