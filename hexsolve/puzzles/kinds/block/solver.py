"""The `Solver` of block puzzles.

The grade counts the things that hide the block: none for easy, up to all three for expert.
"""

from functools import partial
from random import Random
from typing import NamedTuple

from hexsolve.analysis.greedy import casual_position
from hexsolve.game.hexes import Cell, cell_name, neighbours
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.rules import Game
from hexsolve.game.threats import move_effects, move_scores, threats
from hexsolve.game.tiles import KIND_OF, Tile, kind_name
from hexsolve.game.wording import cells_named, counted, listed
from hexsolve.puzzles.kind import Sizes, Solution, Solutions, Stage, Step
from hexsolve.puzzles.kinds.block import Block, scoring_replies
from hexsolve.puzzles.one_move import LAST_MOVES, WAYS, played_on
from hexsolve.support.budget import Budget
from hexsolve.support.chance import shuffled
from hexsolve.support.language import Say

FEWEST_MOVES = 8
CROWD = 3
"""This many other moves beside the threatened cell make the block hard to pick out."""
THREE_PLAYER_SHARE = 0.25
PATIENCE = 1000
MOST_LEFT = 47
_FEWEST_LEFT = {"easy": 2, "medium": 2, "hard": 3, "expert": 6}
_USUAL = {
    "easy": range(32, 44),
    "medium": range(26, 40),
    "hard": range(18, 34),
    "expert": range(12, 28),
}


class Veils(NamedTuple):
    """What hides a block."""

    crowd: bool
    """Several other moves go beside the threatened cell and fail."""
    hand: bool
    """A tile still fits after the block: it works because the rival does not hold one."""
    distraction: bool
    """Another move scores more, another threat is open, or there are two cells to block from."""


def sizes(difficulty: Difficulty) -> Sizes:
    fewest = _FEWEST_LEFT[difficulty]
    reason = (
        f"with fewer than {fewest} tiles left the mover has too little choice, "
        f"and with more than {MOST_LEFT} the game has hardly begun"
    )
    return Sizes(range(fewest, MOST_LEFT + 1), _USUAL[difficulty], reason, PATIENCE)


def attempt(rng: Random, difficulty: Difficulty, size: int) -> Block | None:
    players = 3 if rng.random() < THREE_PLAYER_SHARE else 2
    start = casual_position(rng, size + LAST_MOVES, players)
    for game in played_on(start, partial(_sensible, rng)):
        for threat in threats(game):
            if len(threat.blocks) == 1 and len(game.legal_moves()) >= FEWEST_MOVES:
                puzzle = Block(game.position(game.to_move), threat.hexagon, solution=threat.blocks)
                if grade(puzzle, threat.blocks, Budget()) == difficulty:
                    return puzzle
    return None


def _sensible(rng: Random, game: Game) -> list[Tile]:
    """Some of the moves that score all that they can, and then block."""
    ranks = {effect.tile: (effect.scores, effect.blocks) for effect in move_effects(game)}
    top = max(ranks.values())
    return shuffled(rng, [tile for tile, rank in ranks.items() if rank == top])[:WAYS]


def solutions(puzzle: Block, limit: int, budget: Budget) -> Solutions:
    blocks = [
        (move,)
        for threat in threats(puzzle.game)
        if threat.hexagon == puzzle.threat
        for move in threat.blocks
    ]
    return Solutions(tuple(blocks[:limit]), len(blocks) <= limit)


def grade(puzzle: Block, solution: Solution, budget: Budget) -> Difficulty:
    return DIFFICULTIES[sum(veils(puzzle, solution[0]))]


def veils(puzzle: Block, block: Tile) -> Veils:
    decoys = [move for move in moves_beside(puzzle) if move != block]
    scores = move_scores(puzzle.game)
    return Veils(
        crowd=len(decoys) >= CROWD,
        hand=bool(puzzle.board.with_tiles([block]).fits(_last_cell(puzzle))),
        distraction=max(scores.values()) > scores[block]
        or len(threats(puzzle.game)) > 1
        or any(decoy.at != block.at for decoy in decoys),
    )


def _last_cell(puzzle: Block) -> Cell:
    return next(cell for cell in puzzle.threat.cells if cell not in puzzle.board)


def moves_beside(puzzle: Block) -> list[Tile]:
    beside = neighbours(_last_cell(puzzle))
    return [move for move in puzzle.game.legal_moves() if move.at in beside]


def explain(puzzle: Block, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    if laid:
        return []
    cell, rival, mover = _last_cell(puzzle), puzzle.threat.colour, puzzle.game.to_move
    faces = listed([reply.face for reply in scoring_replies(puzzle, puzzle.board)], "or")
    moves = moves_beside(puzzle)
    places = tuple(dict.fromkeys(move.at for move in moves))
    opening = (
        f"{rival.title()} threatens to complete the hexagon with {faces} at {cell_name(cell)}. "
        f"Any tile in that cell completes it, so {mover} must block from next door, "
        f"and has {counted(len(moves), 'move')} there, at {cells_named(places)}."
    )
    steps = [Step("threat", opening, None, (cell, *places), puzzle.threat)]
    for move in moves:
        if replies := scoring_replies(puzzle, puzzle.board.with_tile(move)):
            message = f"After {move}, {rival} still scores with {replies[0].face}."
            steps.append(Step("decoy", message, None, (move.at,), puzzle.threat))
    return [*steps, Step("block", _why(puzzle, solution[0]), solution[0], (cell,), puzzle.threat)]


def _why(puzzle: Block, block: Tile) -> str:
    cell = _last_cell(puzzle)
    kinds = dict.fromkeys(KIND_OF[face] for face in puzzle.board.with_tiles([block]).fits(cell))
    if not kinds:
        return f"Lay {block}: then no tile at all fits {cell_name(cell)}."
    return (
        f"Lay {block}: then only the {listed(map(kind_name, kinds), 'or the')} fits "
        f"{cell_name(cell)}, and {puzzle.threat.colour} holds none."
    )


def stages(puzzle: Block, step: Step, tile: Tile, say: Say) -> list[Stage]:
    cells = list(dict.fromkeys(move.at for move in moves_beside(puzzle)))
    reason = "hint.block.hand" if veils(puzzle, tile).hand else "hint.block.dead"
    return [{"text": say("hint.block"), "cells": cells}, {"text": say(reason), "cell": tile.at}]
