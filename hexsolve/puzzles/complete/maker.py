"""Making a puzzle by changing a random table until its best layout stands alone.

A random table nearly always has several best layouts. The maker picks one worth finding and adds
the given tile that spoils most of the others while sparing that one. When no best layout is worth
finding, or the grade is not the one asked for, it moves a given tile and looks again.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from hexsolve.budget import Budget
from hexsolve.game.board import Board
from hexsolve.game.casual import choose, shuffled
from hexsolve.game.hexes import OPPOSITE, ORIGIN, STEPS, pieces
from hexsolve.game.puzzles import Complete, Difficulty, Goal
from hexsolve.game.tiles import (
    BOX,
    COLOURS,
    FACES,
    LETTER,
    Colour,
    Face,
    Supply,
    Tile,
    faces_fitting,
    is_solid,
)
from hexsolve.kernel.completion import Completion
from hexsolve.puzzles.complete.reasoning import grade
from hexsolve.puzzles.complete.search import best_layouts, greedy_finds
from hexsolve.puzzles.kind import Sizes, Solution

CHANGES = 60
"""How often one attempt changes its table."""
RIVALS = 8
"""How many best layouts are looked at together."""
NODES = 40_000
"""The search effort of one attempt."""
SPARE_TILES = 4
"""How many given tiles may be added to the table first grown."""
GIVEN_SOLID_CHANCE = 0.25
CROSSWISE_CHANCE = 0.4
"""Of keeping a tile that covers the other three corners, and so spoils its neighbours' hexagons."""

_MULTICOLOUR = FACES[:12]


class Style(NamedTuple):
    """The chances that a puzzle counts one colour only, and that its tray holds a solid."""

    one_colour: float
    solid: float
    sizes: Sizes


_STYLES: dict[Difficulty, Style] = {
    "easy": Style(0.8, 0.25, Sizes(range(1, 9), (2, 3), "a tray holds 1 to 8 tiles", 300)),
    "medium": Style(
        0.6,
        0.4,
        Sizes(range(3, 9), (3, 4, 4), "it takes three tiles to lead a greedy solver astray", 300),
    ),
    "hard": Style(
        0.0, 0.4, Sizes(range(4, 9), (4, 5), "fewer than four tiles leave too few cases", 300)
    ),
    "expert": Style(
        0.0, 0.4, Sizes(range(5, 9), (6,), "fewer than five tiles leave too few cases", 300)
    ),
}


def sizes(difficulty: Difficulty) -> Sizes:
    return _STYLES[difficulty].sizes


def attempt(rng: Random, difficulty: Difficulty, size: int) -> Complete | None:
    colour, tray = _task(rng, difficulty, size)
    givens = 2 * size + 1 + choose(rng, range(3))
    board = _grown(rng, _first_tile(rng, tray), givens)
    budget = Budget(NODES)
    for _ in range(CHANGES):
        table = best_layouts(board, tray, colour, RIVALS, budget)
        if budget.exhausted:
            break
        wanted = table and _worth_finding(table, board, colour, difficulty)
        if table and wanted and len(table.found) == 1:
            puzzle = Complete(board, tray, Goal(colour, table.goal))
            in_box = BOX.covers(tray.plus(Supply.of(board.values())))
            if in_box and grade(puzzle, wanted, budget) == difficulty:
                return replace(puzzle, board=Board(sorted(board.tiles)), solution=wanted)
        elif table and wanted and len(board) < givens + SPARE_TILES:  # noqa: SIM102
            if spoiler := _spoiler(rng, board, wanted, table.found):
                board = board.with_tile(spoiler)
                continue
        board = _grown(rng, _thinned(rng, board, givens - 1), givens)
    return None


def _task(rng: Random, difficulty: Difficulty, size: int) -> tuple[Colour | None, Supply]:
    style, easy = _STYLES[difficulty], difficulty == "easy"
    colour = choose(rng, COLOURS) if rng.random() < style.one_colour else None
    # Without its solid, one colour gains a hexagon at a time, and greed is hardly ever punished.
    solid = rng.random() < style.solid or bool(colour and not easy)
    least = 0 if easy else 1
    rwb = choose(rng, range(least, size - solid - least + 1))
    return colour, Supply.hand(colour or choose(rng, COLOURS), rwb, size - solid - rwb, int(solid))


def _first_tile(rng: Random, tray: Supply) -> Board:
    solids = [LETTER[colour] * 6 for colour in COLOURS if not tray.held(LETTER[colour])]
    faces = solids if rng.random() < GIVEN_SOLID_CHANCE else _MULTICOLOUR
    return Board([Tile(ORIGIN, choose(rng, faces))])


def _grown(rng: Random, board: Board, tiles: int) -> Board:
    """`board` with random tiles added; a cell on the outside always takes one."""
    while len(board) < tiles:
        at = choose(rng, list(board.frontier))
        if faces := [face for face in faces_fitting(board.frontier[at]) if not is_solid(face)]:
            face = choose(rng, faces)
            if face[0] == face[1] or rng.random() < CROSSWISE_CHANCE:
                board = board.with_tile(Tile(at, face))
    return board


def _thinned(rng: Random, board: Board, tiles: int) -> Board:
    """`board` with random tiles taken away, but still in one piece."""
    cells = list(board)
    while len(cells) > tiles:
        rests = ([at for at in cells if at != gone] for gone in shuffled(rng, cells))
        cells = next(rest for rest in rests if len(pieces(rest)) == 1)
    return Board(Tile(at, board[at]) for at in cells)


def _worth_finding(
    table: Completion, board: Board, colour: Colour | None, difficulty: Difficulty
) -> Solution | None:
    """The first best layout in which every tile scores, and which suits the difficulty."""
    easy = difficulty == "easy"
    for layout in table.found:
        if 2 * table.goal > len(layout) and greedy_finds(table, board, layout) == easy:
            after = board.with_tiles(layout)
            made = [
                [
                    hexagon
                    for hexagon in after.completed_by(tile)
                    if colour in (None, hexagon.colour)
                ]
                for tile in layout
            ]
            shared = sum(map(len, made)) > table.goal
            if all(made) and (easy or shared):
                return layout
    return None


def _spoiler(rng: Random, board: Board, wanted: Solution, layouts: list[Solution]) -> Tile | None:
    """The tile to add to `board` that rules out most of `layouts` but not `wanted`."""
    spoilt = Counter(tile for layout in layouts for tile in _clashing(layout))
    harmful = _clashing(wanted)
    options = [
        tile
        for at, needs in board.frontier.items()
        for face in faces_fitting(needs)
        if (tile := Tile(at, face)) in spoilt and tile not in harmful
    ]
    return max(shuffled(rng, options), key=spoilt.__getitem__, default=None)


def _clashing(layout: Solution) -> set[tuple[tuple[int, int], Face]]:
    """The multicolour tiles that cannot share the table with `layout`."""
    return {
        ((q + dq, r + dr), other) for (q, r), face in layout for (dq, dr), other in _clashes(face)
    }


@cache
def _clashes(face: Face) -> list[Tile]:
    return [Tile(ORIGIN, other) for other in _MULTICOLOUR] + [
        Tile(step, other)
        for side, step in enumerate(STEPS)
        for other in _MULTICOLOUR
        if other[OPPOSITE[side]] != face[side]
    ]
