"""A block puzzle as constraints."""

from hexsolve.model.layout import Layout
from hexsolve.model.moves import blocks_model
from hexsolve.puzzles.kinds.block import Block


def block_model(puzzle: Block) -> Layout:
    return blocks_model(puzzle.game, [puzzle.threat])
