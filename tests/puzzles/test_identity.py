import re
from dataclasses import replace

import pytest

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.symmetry import SYMMETRIES
from hexsolve.game.tiles import Hexagon, Supply, Tile
from hexsolve.puzzles.identity import canonical_symmetry, fingerprint, puzzle_id
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.kinds.block import Block
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.duel import Duel
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.loading import load_pack

LONE = Complete(Board([Tile((0, 0), "RRWWBB")]), Supply(RWB=2), Goal("red", 1))


def image(puzzle, change):
    if isinstance(puzzle, Block):
        return Block(change.game(puzzle.game), change.hexagon(puzzle.threat))
    if isinstance(puzzle, Duel):
        return Duel(change.game(puzzle.game))
    board, tray = Board(map(change.tile, puzzle.board.tiles[::-1])), change.supply(puzzle.tray)
    if isinstance(puzzle, Fill):
        marks = tuple(map(change.hexagon, puzzle.marks[::-1]))
        return Fill(board, tuple(map(change.cell, puzzle.cells)), tray, marks)
    return Complete(board, tray, puzzle.goal.under(change))


@pytest.mark.parametrize("kind", GENERATED_KINDS)
def test_every_image_has_the_id_of_the_puzzle(kind):
    puzzle = load_pack(kind).puzzles[-1]
    assert re.fullmatch(kind[0] + "-[2-9a-z]{7}", puzzle.id)
    for number, change in enumerate(SYMMETRIES):
        assert puzzle_id(image(puzzle, replace(change, shift=(number, -3)))) == puzzle.id


def test_a_symmetrical_table_is_told_apart_by_its_task():
    assert len({fingerprint(image(LONE, change)) for change in SYMMETRIES}) == 1
    others = [
        replace(LONE, tray=Supply(RBW=2)),
        replace(LONE, tray=Supply(RWB=2, R=1)),
        replace(LONE, tray=Supply(RWB=2, W=1)),
        replace(LONE, goal=Goal("red", 2)),
        replace(LONE, goal=Goal(None, 1)),
    ]
    assert len(set(map(fingerprint, [LONE, *others]))) == 1 + len(others)
    assert fingerprint(replace(LONE, goal=Goal("blue", 1), title="Other")) == fingerprint(LONE)


def test_marks_hands_and_the_mover_are_part_of_a_puzzle():
    fill = load_pack("fill").puzzles[-1]
    colour, cells = fill.marks[0]
    recoloured = Hexagon("red" if colour != "red" else "blue", cells)
    assert puzzle_id(replace(fill, marks=(recoloured, *fill.marks[1:]))) != fill.id
    game = load_pack("block").puzzles[0].game
    reseated = replace(
        game,
        players=game.players[1:] + game.players[:1],
        hands=game.hands[1:] + game.hands[:1],
        turn=(game.turn - 1) % len(game.players),
    )
    richer = replace(game, hands=(game.hands[0].plus(Supply(RWB=1)), *game.hands[1:]))
    assert puzzle_id(Duel(reseated)) == puzzle_id(Duel(game))
    assert puzzle_id(Duel(richer)) != puzzle_id(Duel(game))
    assert puzzle_id(Duel(game.position(game.rivals(game.to_move)[0]))) != puzzle_id(Duel(game))


def test_the_canonical_symmetry_takes_all_images_to_one():
    puzzle = load_pack("complete").puzzles[-1]
    images = [image(puzzle, change) for change in SYMMETRIES[::7]]
    assert len({image(each, canonical_symmetry(each)) for each in images}) == 1


def test_ids_never_change():
    assert puzzle_id(LONE) == "c-7hczx3h"
