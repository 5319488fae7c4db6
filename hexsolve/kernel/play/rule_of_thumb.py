"""How good a move looks by a rule of thumb that counts tiles and live hexagons.

It gives the moves their first order, without loading a network.
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.values import FINE, HEXAGON

# What a player's prospects are taken to be worth, where a hexagon is HEXAGON * FINE = 96.
TILE_WORTH = 22
"""A multicolour tile in hand."""
SOLID_WORTH = 160
"""A solid in hand."""
READY_WORTH = 62
"""A hexagon that lacks one tile, which its player holds."""
TURN_WORTH = 20
"""Added once if there is such a hexagon and its player is to move."""
STARTED_WORTH = 42
"""A live hexagon that lacks two tiles."""
SPARE_WORTH = 20
"""Such a hexagon beyond those that the player has tiles enough for: it allows for blocks."""


def rough_value(table: SearchPosition, move: int) -> int:
    """The likely value of a move of the root, in fine units."""
    if table.advance(move) < 0:
        value = FINE * table.lead(table.root)
    else:
        rival = 0
        for other in range(table.seats):
            if other != table.root:
                rival = max(rival, _prospects(table, other))
        value = _prospects(table, table.root) - rival
    table.retreat()
    return value


def _prospects(table: SearchPosition, seat: int) -> int:
    """The player's likely final score."""
    states, colour, held = table.states, table.colour[seat], table.held[seat]
    ready = started = 0
    for i in range(table.frontier_size):
        cell = table.frontier[i]
        slot, faces = enc.colour_slot(table.state[cell], colour), table.open_faces(cell) & held
        ready += faces & states.covering_any[colour * 64 + states.ready[slot]] != 0
        for k in range(6 if states.started[slot] else 0):
            if states.started[slot] >> k & 1 and faces & states.covering[colour * 6 + k]:
                covers = states.covering[colour * 6 + enc.turned(k, 4)]
                started += table.open_faces(cell + table.step[k]) & held & covers != 0
    tiles = table.hand[enc.hand_slot(seat, enc.RWB)] + table.hand[enc.hand_slot(seat, enc.RBW)]
    solids = table.hand[enc.hand_slot(seat, enc.SOLID)]
    turns = tiles + solids
    ready = min(ready, turns)
    in_reach = min(started, (turns - ready) >> 1)
    spare = min(started - in_reach, turns - ready - in_reach)
    worth = TILE_WORTH * tiles + SOLID_WORTH * solids
    worth += READY_WORTH * ready + STARTED_WORTH * in_reach + SPARE_WORTH * spare
    if ready and seat == table.mover:
        worth += TURN_WORTH
    return FINE * table.score(seat) + min(worth, FINE * HEXAGON * (turns + solids))
