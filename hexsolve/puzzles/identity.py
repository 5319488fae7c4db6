"""When two puzzles are the same, and the short id that follows from it.

A puzzle has 72 images under turning, mirroring and recolouring. Its canonical form is the least of
them, shifted to the origin. The bare shape is compared first, which nearly always leaves one way to
turn the puzzle, so only six images are ever written out.
"""

from collections.abc import Iterator
from functools import cache
from hashlib import sha256

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.symmetry import SYMMETRIES, Symmetry
from hexsolve.game.tiles import FACES, Face
from hexsolve.puzzles.kind import kind_of, view_of

ID_LENGTH = 7
ID_LETTERS = "23456789abcdefghjkmnpqrstvwxyz"
"""No letter or digit that is easily taken for another."""

_MOTIONS = [motion for motion in SYMMETRIES if motion.letters == "RWB"]
_AXES = [motion.cell((1, 0)) + motion.cell((0, 1)) for motion in _MOTIONS]
_RECOLOURINGS = sorted({symmetry.letters for symmetry in SYMMETRIES})


def fingerprint(puzzle: Puzzle) -> bytes:
    """A digest that is equal for two puzzles exactly when they are the same puzzle."""
    return sha256(canonical_form(puzzle).encode()).digest()


def puzzle_id(puzzle: Puzzle) -> str:
    """An id such as `f-7kq2m9x`: the kind's initial, and the start of the fingerprint."""
    number = int.from_bytes(fingerprint(puzzle), "big")
    base = len(ID_LETTERS)
    letters = (ID_LETTERS[number // base**place % base] for place in range(ID_LENGTH))
    return f"{puzzle.kind[0]}-{''.join(letters)}"


def canonical_form(puzzle: Puzzle) -> str:
    return _least_image(puzzle)[0]


def canonical_symmetry(puzzle: Puzzle) -> Symmetry:
    """A symmetry that takes the puzzle to its canonical image."""
    return _least_image(puzzle)[1]


def images(board: Board) -> Iterator[list[tuple[Cell, Face]]]:
    """The tiles of each of a table's 72 images, shifted anyhow."""
    for motion, axes in zip(_MOTIONS, _AXES, strict=True):
        cells, _ = _placed(list(board), axes)
        for letters in _RECOLOURINGS:
            under = _faces_under(motion.turns, motion.mirror, letters)
            yield [(at, under[face]) for at, (_, face) in zip(cells, board.items(), strict=True)]


def _least_image(puzzle: Puzzle) -> tuple[str, Symmetry]:
    cells = [*puzzle.board, *(view_of(puzzle).outline or ())]
    placings = [_placed(cells, axes) for axes in _AXES]
    shapes = [sorted(placed) for placed, _ in placings]
    least = min(shapes)
    faces = [puzzle.board.get(cell) for cell in cells]
    found = []
    for motion, (placed, shift), shape in zip(_MOTIONS, placings, shapes, strict=True):
        if shape == least:
            in_order = [face for _, face in sorted(zip(placed, faces, strict=True))]
            for letters in _RECOLOURINGS:
                image = _faces_under(motion.turns, motion.mirror, letters)
                table = "".join([image[face] for face in in_order])
                found.append((table, Symmetry(motion.turns, motion.mirror, letters, shift)))
    table = min(table for table, _ in found)
    task_under = kind_of(puzzle).image
    tasks = {task_under(puzzle, symmetry): symmetry for other, symmetry in found if other == table}
    task = min(tasks)
    return f"{puzzle.kind} {least} {table} {task}", tasks[task]


def _placed(cells: list[Cell], axes: tuple[int, ...]) -> tuple[list[Cell], Cell]:
    """The cells along new axes with the least of them at the origin, and the shift that takes."""
    qq, qr, rq, rr = axes
    moved = [(q * qq + r * rq, q * qr + r * rr) for q, r in cells]
    q0, r0 = min(moved, default=(0, 0))
    return [(q - q0, r - r0) for q, r in moved], (-q0, -r0)


@cache
def _faces_under(turns: int, mirror: bool, letters: str) -> dict[Face | None, str]:
    symmetry = Symmetry(turns, mirror, letters)
    return {None: "-"} | {face: symmetry.face(face) for face in FACES}
