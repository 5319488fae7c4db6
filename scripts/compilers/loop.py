"""The move-counting loop, cut down to what all three compilers take: functions on one flat array.

It counts games from the empty table, red against blue, each with plenty of both patterns and a
solid. The array holds the parts below, one after another.
"""

from typing import Final

CELLS: Final = 1024
FITS: Final = 0  # by needs: the faces that fit
TOUCHES: Final = 4096  # by needs: the colours touched
SIDE_NEEDS: Final = 8192  # by face * 6 + side
STEP: Final = 8288  # by side
HELD: Final = 8294  # by colour: the faces in hand
FILLED: Final = 8300  # by cell
NEEDS: Final = 9324  # by cell
FRONTIER: Final = 10348


def lay(state: list[int], cell: int, face: int, size: int) -> int:
    state[FILLED + cell] = 1
    for side in range(6):
        near = cell + state[STEP + side]
        if state[NEEDS + near] == 0:
            state[FRONTIER + size] = near
            size += 1
        state[NEEDS + near] += state[SIDE_NEEDS + face * 6 + side]
    return size


def lift(state: list[int], cell: int, face: int) -> None:
    state[FILLED + cell] = 0
    for side in range(6):
        state[NEEDS + cell + state[STEP + side]] -= state[SIDE_NEEDS + face * 6 + side]


def count(state: list[int], colour: int, size: int, depth: int, passed: int) -> int:
    total = 0
    moves = 0
    for index in range(size):
        cell = state[FRONTIER + index]
        needs = state[NEEDS + cell]
        if state[FILLED + cell] or (needs and not state[TOUCHES + needs] >> colour & 1):
            continue
        faces = state[FITS + needs] & state[HELD + colour] if needs else 0o7777
        face = 0
        while faces:
            if faces & 1:
                moves += 1
                if depth > 1:
                    solid = 1 << face & 0o70000
                    state[HELD + colour] ^= solid
                    total += count(state, 2 - colour, lay(state, cell, face, size), depth - 1, 0)
                    lift(state, cell, face)
                    state[HELD + colour] ^= solid
            faces >>= 1
            face += 1
    if moves == 0 and not passed:
        return count(state, 2 - colour, size, depth, 1)
    return total if depth > 1 else moves
