"""What an open cell is worth to a player when moves are ordered.

Proofs and estimates each have their own weights. Several moves usually succeed, and the prover
wants the one with the smallest proof: scripts/train/proof_costs.py fits for that. The estimator
wants the best one: scripts/train/likely_moves.py fits that to the evaluation.

There is a row of weights for each *role*: the mover's side and then the other, and with three
players the same two again for when a rival of the root moves. A row has a weight for each *deed*
and *trait*. A deed is what a tile of the player's can do in the cell, and its traits are:

    0  there is such a tile
    1  every pattern that is held has one; or the solid adds to two hexagons
    2  the opponent cannot lay there
    3  every such tile adds to a hexagon of the opponent's
    4  the number of such faces; or of the hexagons that the solid completes

A move's priority is a plain sum over the cells that it changes. So a reply keeps its place in the
order whatever is laid elsewhere, and lines that differ only in the order of idle moves transpose.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Literal

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.cell_states import cell_states
from hexsolve.kernel.play.network import FOLDER
from hexsolve.kernel.table import ints, zeros

WEIGHTS = FOLDER / "order.json"
SCORES, WOULD_SCORE, CONTINUES, FITS, IS_SOLID = 0, 1, 2, 3, 4
"""The deeds. A tile would score if it were of a pattern that is not held."""
TRAITS = 5
HEXAGON_MADE, SOLID_LAID, LAST_OF_PATTERN, LARGER_PILE, HISTORY = 25, 26, 27, 28, 29
"""The rest of a row: a hexagon that the move completes; and for the mover, laying the solid or the
last tile of a pattern, each tile by which that pattern's pile is the larger, and a full history."""
TERMS = 30
COLUMNS = 3 * 3 * 8
"""For one role."""


class CellWorth:
    """Few of the worths are ever asked for, so each is worked out when it first is."""

    def __init__(self, roles: Sequence[Sequence[int]]) -> None:
        self.states = cell_states()
        self.weights = ints(chain(*roles))
        self.known = zeros("h", len(roles) * COLUMNS * self.states.count)  # by column + state

    def weight(self, role: int, term: int) -> int:
        return self.weights[TERMS * role + term]

    def column(self, role: int, colour: int, opponent: int, kinds: int) -> int:
        """The column for a player of that colour, who holds those kinds of tile."""
        return (((role * 3 + colour) * 3 + opponent) * 8 + kinds) * self.states.count

    def work_out(self, column: int, state: int) -> int:
        """Threads may do this at once, as they write the same number. It is never 0."""
        role, worth = column // (COLUMNS * self.states.count), 0
        for deed in range(IS_SOLID + 1):
            faces = self.faces(column, state, deed)
            for trait in range(TRAITS if faces else 0):
                amount = self.amount(column, state, faces, trait)
                worth += self.weight(role, TRAITS * deed + trait) * amount
        self.known[column + state] = worth | 1
        return worth | 1

    def faces(self, column: int, state: int, deed: int) -> int:
        """The faces with which the player does that `deed` in the cell."""
        player = column // self.states.count
        colour = player // 24 % 3
        slot = enc.colour_slot(state, colour)
        legal = self.states.legal[slot]
        if deed == IS_SOLID:
            return legal & (player >> enc.SOLID & 1) << enc.solid_face(colour)
        held = legal & ((player & 1) * enc.RWB_FACES | (player >> 1 & 1) * enc.RBW_FACES)
        scoring = self.states.covering_any[colour * 64 + self.states.ready[slot]]
        if deed == FITS:
            return held
        if deed == SCORES:
            return held & scoring
        if held & scoring:
            return 0
        if deed == WOULD_SCORE:
            return legal & scoring & enc.MULTICOLOUR_FACES
        return held & self.states.covering_any[colour * 64 + self.states.started[slot]]

    def amount(self, column: int, state: int, faces: int, trait: int) -> int:
        player = column // self.states.count
        own, opponent = enc.colour_slot(state, player // 24 % 3), player // 8 % 3
        theirs = enc.colour_slot(state, opponent)
        if trait == 0:
            return 1
        if trait == 2:
            return self.states.legal[theirs] == 0
        if trait == 3:
            return (
                faces & ~self.states.covering_any[opponent * 64 + self.states.started[theirs]] == 0
            )
        if faces > enc.MULTICOLOUR_FACES:
            if trait == 1:
                return bit_count(self.states.started[own]) >= 2
            return bit_count(self.states.ready[own])
        return enc.patterns_of(faces) == player & 3 if trait == 1 else bit_count(faces)


def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@cache
def cell_worth(search: Literal["proofs", "estimates"], players: int) -> CellWorth:
    return CellWorth(json.loads(WEIGHTS.read_text())[search][str(players)])
