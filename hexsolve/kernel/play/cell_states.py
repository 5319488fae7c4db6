"""The states of an empty cell: a finite automaton that each new neighbour moves on by one step.

A state keeps only what can still matter: the faces that fit, the colours touched, and which corners
are started or ready. So a move costs six look-ups, all that a search asks of a cell costs one, and
tables that differ only where nobody can play any more have the same states.

    started  of a cell's corners: those that a neighbour covers, and a fitting face could too
    ready    those of them that both neighbours cover, so that a tile there scores
"""

from array import array
from functools import cache

from hexsolve.game.tiles import FACES
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.table import filled, ints, random_keys


class CellStates:
    def __init__(self) -> None:
        self.covering, self.matching = enc.COVERING, enc.MATCHING
        # By face * 6 + side: the touch that a face gives the neighbour across that side.
        self.touch = ints([_touch(face, side) for face in range(15) for side in range(6)])
        self.shown = ints(["RWB".index(letter) for face in FACES for letter in face])  # its colour
        # By colour * 64 + a set of corners: the faces that cover one of them in that colour.
        self.covering_any = filled(3 * 64)
        for colour in range(3):
            for k in range(6):
                for corners in range(1 << k):
                    faces = self.covering_any[colour * 64 + corners] | self.covering[colour * 6 + k]
                    self.covering_any[colour * 64 + corners + (1 << k)] = faces

        self.found = found = self.explore()
        self.count = len(found)
        self.keys = random_keys(self.count, 3)
        self.fits = filled(self.count)
        self.tally = array("q", [0]) * self.count
        # Two bits a colour: 1 if the cell touches it, 2 if it has a started corner, 3 a ready one.
        self.status = filled(self.count)
        self.solid_gains = filled(self.count)
        # By `colour_slot`: the faces that the colour's player may lay, and the colour's corners.
        self.legal = filled(enc.colour_slot(self.count, 0))
        self.started = filled(len(self.legal))
        self.ready = filled(len(self.legal))
        for state, (fits, touched, started, ready, _) in enumerate(found):
            self.fits[state] = fits
            for colour in range(3):
                if touched >> colour & 1:
                    self.describe(state, colour, started, ready)

    def explore(self) -> list[tuple[int, int, int, int, int]]:
        """Fill `after`, and return each state's faces, colours, started and ready corners, and
        taken sides. Those only serve to leave out states that no table can have."""
        found = [
            (enc.ALL_FACES, 0, 0, 0, 0),
            (0, 0, 0, 0, 63),
            (enc.MULTICOLOUR_FACES, 7, 0, 0, 63),
        ]
        numbers: dict[int, int] = {}
        after = array("h")
        for fits, touched, started, ready, taken in found:
            row = array("h", [enc.CLOSED]) * enc.TOUCHES
            for side in range(6):
                for colour in range(0 if taken >> side & 1 else 3):
                    faces = fits & self.matching[enc.solid_face(colour) * 6 + (side + 3) % 6]
                    if not faces:
                        continue
                    coverable, colours = self.corners_of(faces), touched | 1 << colour
                    settled = faces & faces - 1 == 0 and faces < enc.MULTICOLOUR_FACES
                    sides = 0 if settled else taken | 1 << side
                    # Neighbours match each other, so at a corner that we can cover they agree.
                    beside = (taken >> (side + 5) % 6 & 1) + 2 * (taken >> (side + 1) % 6 & 1)
                    known = (_corners(side, beside) | _corners(side, 3) & started) & coverable
                    for ends in range(1, 4):
                        covered = _corners(side, ends)
                        if covered & ready == 0 and (covered ^ started) & known == 0:
                            once = (started | covered) & coverable
                            twice = (ready | started & covered) & coverable
                            name = (((sides * 64 + once) * 64 + twice) * 8 + colours << 15) + faces
                            if name not in numbers:
                                numbers[name] = len(found)
                                found.append((faces, colours, once, twice, sides))
                            row[enc.touch_of(side, colour, ends)] = numbers[name]
            after += row
        self.after = after  # by state * TOUCHES + touch
        return found

    def corners_of(self, faces: int) -> int:
        """The corners that one of `faces` covers."""
        corners = 0
        for slot in range(18):
            corners |= (faces & self.covering[slot] != 0) << slot % 6
        return corners

    def describe(self, state: int, colour: int, started: int, ready: int) -> None:
        slot, fits = enc.colour_slot(state, colour), self.fits[state]
        starts = readies = 0
        for k in range(6):
            if started >> k & 1 and fits & self.covering[colour * 6 + k]:
                self.started[slot] |= 1 << k
                self.ready[slot] |= ready & 1 << k
                starts += 1
                readies += ready >> k & 1
        self.legal[slot] = fits
        self.status[state] |= 1 + (starts > 0) + (readies > 0) << 2 * colour
        completing = fits & self.covering_any[colour * 64 + self.ready[slot]]
        patterns = enc.patterns_of(completing)
        if patterns:
            self.tally[state] += enc.tally_of(1, colour, patterns)
        if fits >> enc.solid_face(colour) & 1:
            self.tally[state] += enc.tally_of(readies - (patterns > 0), colour, enc.SOLID_ALONE)
            adds, neighbours = min(starts, 3), min(starts + readies, 6)
            self.solid_gains[state] |= enc.solid_gains_of(adds, neighbours, colour)


def _corners(side: int, ends: int) -> int:
    return (ends << side | ends << side >> 6) & 63


def _touch(face: int, side: int) -> int:
    before, after = enc.COVERED[face * 6 + side], enc.COVERED[face * 6 + (side + 1) % 6]
    return enc.touch_of((side + 3) % 6, max(before, after), (after >= 0) + 2 * (before >= 0))


cell_states = cache(CellStates)
