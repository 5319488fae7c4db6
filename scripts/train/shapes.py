"""The states of cells as a network sees them: from one player's place, and turned one way.

    python -m scripts.train.shapes    writes the views again, after a change to the states

    shape  a state, less the sides that are taken: its faces, colours, started and ready corners
    view   the shapes once the colours are renamed, so that the viewer is red and the next white

Shapes are numbered in the order of red's corners. So a cell turned to its highest number always has
the viewer's best hexagon at the same corner, and a weight learned in one direction serves all six.
"""

import struct
import zlib
from array import array
from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations

from hexsolve.game.tiles import FACES
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.cell_states import cell_states
from hexsolve.kernel.play.network import VIEWS

Shape = tuple[int, int, int, int]


class Shapes:
    def __init__(self) -> None:
        states = cell_states()
        examples = {found[:4]: state for state, found in enumerate(states.found)}
        ready, started = list(states.ready), list(states.started)

        def order(shape: Shape) -> tuple[object, ...]:
            red = enc.colour_slot(examples[shape], 0)
            return ready[red], started[red], ready[red + 1], started[red + 1], shape

        self.shapes = sorted(examples, key=order)
        self.count = len(self.shapes)
        self._numbers = {shape: number for number, shape in enumerate(self.shapes)}
        self.of_state = [self._numbers[found[:4]] for found in states.found]
        step = self.moved(lambda face: face[1:] + face[0], (0, 1, 2), (5, 0, 1, 2, 3, 4))
        self.turned = [list(range(self.count))]
        """By sixths of a turn anticlockwise, and shape: the shape that it becomes."""
        for _ in range(5):
            self.turned.append([step[shape] for shape in self.turned[-1]])
        turns = list(zip(*self.turned, strict=True))
        self._highest = list(map(max, turns))
        self._turn = list(map(tuple.index, turns, self._highest))

    def moved(
        self, face_after: Callable[[str], str], colours: Sequence[int], corners: Sequence[int]
    ) -> list[int]:
        """By shape, what it becomes when each face, colour and corner goes where it is told."""
        faces = [FACES.index(face_after(face)) for face in FACES]
        fitting = {fits: _bits_moved(fits, faces) for fits in {each[0] for each in self.shapes}}
        touching = [_bits_moved(bits, colours) for bits in range(8)]
        cornering = [_bits_moved(bits, corners) for bits in range(64)]
        return [
            self._numbers[fitting[fits], touching[touched], cornering[started], cornering[ready]]
            for fits, touched, started, ready in self.shapes
        ]

    def recoloured(self, viewer: int, second: int) -> list[int]:
        """By state, its shape once those two colours are renamed red and white."""
        order = (viewer, second, 3 - viewer - second)
        letters = str.maketrans("".join("RWB"[colour] for colour in order), "RWB")
        colours = [order.index(colour) for colour in range(3)]
        moved = self.moved(lambda face: face.translate(letters), colours, range(6))
        return [moved[shape] for shape in self.of_state]

    def view(self, seen: Sequence[int]) -> "array[int]":
        """From the shape `seen` for each state, eight numbers a state: that shape after each turn,
        the highest of those, and the turn that gives it."""
        view = array("h", [0]) * (8 * len(seen))
        for place, by_shape in enumerate([*self.turned, self._highest, self._turn]):
            view[place::8] = array("h", [by_shape[shape] for shape in seen])
        return view


def _bits_moved(bits: int, places: Sequence[int]) -> int:
    return sum(1 << place for bit, place in enumerate(places) if bits >> bit & 1)


shapes = cache(Shapes)


def all_views() -> bytes:
    """What `network.views` reads: a view for each viewer and next player."""
    views = (shapes().view(shapes().recoloured(*pair)) for pair in permutations(range(3), 2))
    return b"".join(struct.pack(f"<{len(view)}h", *view) for view in views)


if __name__ == "__main__":
    VIEWS.write_bytes(zlib.compress(all_views(), 9))
