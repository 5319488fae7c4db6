"""Solving, rating and explaining block puzzles.

The grade counts the things that hide the block: none for easy, up to all three for expert.
"""

from typing import NamedTuple

from hexsolve.game.hexes import Cell, cell_name, neighbours
from hexsolve.game.lessons import numbered_cell, shaded_cells
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.ratings import rating
from hexsolve.game.steps import Sketch, Step
from hexsolve.game.threats import move_scores
from hexsolve.game.tiles import KIND_OF, Tile
from hexsolve.game.wording import kind_words, player_name, player_title
from hexsolve.puzzles.kind import Solution, Solutions
from hexsolve.puzzles.kinds.block.puzzle import Block, scoring_replies, threatened
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import listing, phrase, plural, pointing, sentences

CROWD = 3
"""This many other moves beside the threatened cell make the block hard to pick out."""
DECOY_EFFORT = 8
_TYPICAL_EFFORT = {"easy": 30, "medium": 40, "hard": 50, "expert": 60}


class Obstacles(NamedTuple):
    """The things that make a block hard to find."""

    crowd: bool
    """Several other moves go beside the threatened cell and fail."""
    hand: bool
    """A tile still fits after the block: it works because the rival does not hold one."""
    distraction: bool
    """Another move scores more, another threat is open, or there are two cells to block from."""


def solutions(puzzle: Block, limit: int, budget: Budget) -> Solutions:
    blocks = [(move,) for move in _moves_beside(puzzle) if not _replies_to(puzzle, move)]
    return Solutions(tuple(blocks[:limit]), len(blocks) <= limit)


def rate(puzzle: Block, solution: Solution, budget: Budget) -> int:
    """The effort is the moves to look through, and above all those beside the threat."""
    difficulty = DIFFICULTIES[sum(obstacles(puzzle, solution[0]))]
    effort = len(puzzle.game.legal_moves()) + DECOY_EFFORT * len(_moves_beside(puzzle))
    return rating(difficulty, effort, _TYPICAL_EFFORT[difficulty])


def obstacles(puzzle: Block, block: Tile) -> Obstacles:
    decoys = [move for move in _moves_beside(puzzle) if move != block]
    scores = move_scores(puzzle.game)
    return Obstacles(
        crowd=len(decoys) >= CROWD,
        hand=bool(puzzle.board.with_tiles([block]).fits(_last_cell(puzzle))),
        distraction=max(scores.values()) > scores[block]
        or any(decoy.at != block.at for decoy in decoys)
        or len(threatened(puzzle.game)) > 1,
    )


def _last_cell(puzzle: Block) -> Cell:
    return next(cell for cell in puzzle.threat.cells if cell not in puzzle.board)


def _moves_beside(puzzle: Block) -> list[Tile]:
    """The legal moves next to the threatened cell. No other changes what fits there."""
    beside = neighbours(_last_cell(puzzle))
    return [move for move in puzzle.game.legal_moves() if move.at in beside]


def _replies_to(puzzle: Block, move: Tile) -> list[Tile]:
    return scoring_replies(puzzle, puzzle.board.with_tiles([move]))


def explain(puzzle: Block, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    if laid:
        return []
    steps = [_threat(puzzle)]
    for move in _moves_beside(puzzle):
        if replies := _replies_to(puzzle, move):
            steps.append(_decoy(puzzle, move, replies[0]))
    return [*steps, _block(puzzle, solution[0], tuple(range(1, len(steps) + 1)))]


def _threat(puzzle: Block) -> Step:
    """The first step. It marks only cells to block from, as the first hint shades all it marks."""
    cell, moves = _last_cell(puzzle), _moves_beside(puzzle)
    replies, rival = scoring_replies(puzzle, puzzle.board), player_title(puzzle.threat.colour)
    places = tuple(dict.fromkeys(move.at for move in moves))
    typed = phrase(
        "{rival} threatens to complete the hexagon with {faces} in {cell}.",
        rival=rival,
        faces=listing([reply.face for reply in replies], "or"),
        cell=cell_name(cell),
    )
    drawn = plural(
        "{rival} threatens to complete the hexagon with the pale tile.",
        "{rival} threatens to complete the hexagon with one of the small tiles.",
        len(replies),
        rival=rival,
    )
    next_door = plural(
        "Any tile in that cell completes it, so {player} must block from next door, "
        "and has {n} move there, in {places}.",
        "Any tile in that cell completes it, so {player} must block from next door, "
        "and has {n} moves there, in {places}.",
        len(moves),
        player=player_name(puzzle.mover),
        places=shaded_cells(places),
    )
    look = phrase(
        "A tile in the hexagon's last cell would finish it, so block from next door. "
        "Look at {cells}.",
        cells=shaded_cells(places),
    )
    return Step(
        "threat",
        sentences(pointing(typed, drawn), next_door),
        cells=(cell, *places),
        hexagon=puzzle.threat,
        look=look,
        sketch=Sketch(shaded=places, pale=tuple(replies)),
        rules_out=tuple(move for move in puzzle.game.legal_moves() if move not in moves),
    )


def _decoy(puzzle: Block, move: Tile, reply: Tile) -> Step:
    message = phrase(
        "After {move}, {rival} still scores with {reply}.",
        move=pointing(move, phrase("the pale tile in cell {n}", n=2)),
        rival=player_name(puzzle.threat.colour),
        reply=pointing(reply.face, phrase("the pale tile in cell {n}", n=1)),
    )
    return Step(
        "decoy",
        message,
        cells=(move.at,),
        hexagon=puzzle.threat,
        sketch=Sketch(numbered=(reply.at, move.at), pale=(reply, move)),
        rules_out=(move,),
        because=(1,),
    )


def _block(puzzle: Block, block: Tile, because: tuple[int, ...]) -> Step:
    cell = _last_cell(puzzle)
    names = {"at": shaded_cells([block.at]), "cell": numbered_cell(cell, 1)}
    if kinds := dict.fromkeys(KIND_OF[face] for face in puzzle.board.with_tile(block).fits(cell)):
        reason = phrase(
            "With the right tile in {at}, only the {sorts} fits {cell}, and {rival} holds none.",
            sorts=listing(map(kind_words, kinds), "or"),
            rival=player_name(puzzle.threat.colour),
            **names,
        )
    else:
        reason = phrase(
            "The right tile in {at} leaves {cell} with sides that no tile at all can match.",
            **names,
        )
    sketch = Sketch(shaded=(block.at,), numbered=(cell,))
    return Step.laying(
        "block", reason, block, (cell,), puzzle.threat, sketch=sketch, because=because, key=True
    )
