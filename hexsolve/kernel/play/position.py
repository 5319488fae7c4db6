"""A table for searching: it keeps its open cells and near hexagons in view, and counts nodes.

Most of the cells around a late table are filled or dead. Each move copies the few that are still
open to a list of its own, so taking the move back costs nothing.

    open     an empty cell next to the table that some tile left fits
    started  of a cell's corners: those that a neighbour covers
    ready    of a cell's corners: those that both neighbours cover, so a tile there may score
    side     the player for whom the search is made is one side, and all rivals are the other
"""

from array import array
from functools import cache

from hexsolve.game.rules import Game
from hexsolve.game.tiles import COVERS, FACES
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.values import HEXAGON
from hexsolve.kernel.table import Table, filled, ints
from hexsolve.support.budget import Budget

NODES_BETWEEN_REPORTS = 512
LOWEST_BIT = ints((byte & -byte).bit_length() - 1 for byte in range(256))


class OutOfEffort(Exception):
    """The budget ran out in the middle of a search. `rewind` puts the table back."""


@cache
def _corner_tables() -> "tuple[array[int], array[int]]":
    """The `covering` and `side_marks` of a `SearchPosition`."""
    covering = []
    for colour in range(3):
        sets = [0]
        for k in range(6):
            sets += [others | enc.COVERING[colour * 6 + k] for others in sets]
        covering += sets
    side_marks = [
        (1 << (s + 4) % 6 if COVERS[face][s] else 0)
        | (64 << (s + 3) % 6 if COVERS[face][(s + 1) % 6] else 0)
        for face in FACES
        for s in range(6)
    ]
    return ints(covering), ints(side_marks)


class SearchPosition(Table):
    def __init__(self, game: Game, budget: Budget) -> None:
        super().__init__(game)
        self.budget = budget
        self.bonus_worth = HEXAGON if game.scoring == "points" else 1
        self.nodes = self.reported = 0
        self.due = NODES_BETWEEN_REPORTS
        self.lowest = LOWEST_BIT
        # By colour * 64 + a set of corners: the faces that cover one of them in that colour.
        # By face * 6 + side: what a face adds to the marks of the neighbour across that side.
        self.covering, self.side_marks = _corner_tables()
        # Bit k: the neighbour before corner k covers it. Bit 6 + k: the one after it does.
        self.marks = filled(self.size)
        for at, face in game.board.items():
            self.mark(self.cell_index(at), FACES.index(face), 1)

        self.ply = 0
        self.left = game.tiles_left.total
        plies = self.left + 2
        self.path = filled(plies)  # by ply: the move made there
        self.movers = filled(plies)  # by ply: the seat to move, or -1 when the game is over
        self.supply = filled(plies)  # by ply: the faces that anybody holds
        self.seen = filled(plies)  # by ply: the size of the frontier
        # The open cells of a ply are open[opens[ply] : opens[ply + 1]].
        self.open = filled(plies * len(self.frontier))
        self.opens = filled(plies)
        self.listed = filled(len(self.frontier))
        self.listed_faces = filled(len(self.frontier))
        self.survey(0, 0, game.turn)
        self.root = self.movers[0]

    def mark(self, cell: int, face: int, change: int) -> None:
        for k in range(6):
            self.marks[cell + self.step[k]] += change * self.side_marks[face * 6 + k]

    def survey(self, earlier: int, fresh: int, seat: int) -> None:
        """List the open cells, of those from `open[earlier]` and `frontier[fresh]` on."""
        ply = self.ply
        supply = self.held[0] | self.held[1] | self.held[self.seats - 1]
        start = self.opens[ply]
        end = start
        for i in range(earlier, start):
            cell = self.open[i]
            self.open[end] = cell
            end += (self.face[cell] < 0) & (self.fits[self.needs[cell]] & supply != 0)
        for i in range(fresh, self.frontier_size):
            cell = self.frontier[i]
            self.open[end] = cell
            end += (self.face[cell] < 0) & (self.fits[self.needs[cell]] & supply != 0)
        self.opens[ply + 1] = end
        self.supply[ply] = supply
        self.seen[ply] = self.frontier_size
        self.movers[ply] = self.next_mover(seat)

    def list_ready(self) -> int:
        """Write the open cells that have a ready corner to `listed`, and count them."""
        count = 0
        for i in range(self.opens[self.ply], self.opens[self.ply + 1]):
            cell = self.open[i]
            self.listed[count] = cell
            count += self.marks[cell] & self.marks[cell] >> 6 != 0
        return count

    def list_playable(self, seat: int) -> int:
        """Write the cells where `seat` may lay to `listed` and their faces to `listed_faces`."""
        count = 0
        colour, held = self.colour[seat], self.held[seat]
        for i in range(self.opens[self.ply], self.opens[self.ply + 1]):
            cell = self.open[i]
            needs = self.needs[cell]
            faces = self.fits[needs] & held & -(self.touches[needs] >> colour & 1)
            if needs == 0:
                faces = self.legal_faces(cell, seat)
            self.listed[count] = cell
            self.listed_faces[count] = faces
            count += faces != 0
        return count

    def advance(self, move: int) -> int:
        """Make a move, and return the seat that moves next."""
        self.nodes += 1
        if self.nodes >= self.due and not self.report():
            raise OutOfEffort
        ply = self.ply
        self.lay(move, self.movers[ply])
        self.mark(enc.move_cell(move), enc.move_face(move), 1)
        self.path[ply] = move
        self.ply += 1
        self.left -= 1
        self.survey(self.opens[ply], self.seen[ply], self.movers[ply] + 1)
        return self.movers[ply + 1]

    def retreat(self) -> None:
        self.ply -= 1
        self.left += 1
        move = self.path[self.ply]
        self.mark(enc.move_cell(move), enc.move_face(move), -1)
        self.lift(move, self.movers[self.ply])

    def rewind(self) -> None:
        while self.ply:
            self.retreat()

    def report(self) -> bool:
        """Charge the nodes made so far to the budget, and say whether it allows more."""
        fresh, self.reported = self.nodes - self.reported, self.nodes
        self.due = self.nodes + NODES_BETWEEN_REPORTS
        return self.budget.spend(fresh)

    def halt(self) -> None:
        """Have the very next node consult the budget."""
        self.due = 0

    def mover(self) -> int:
        return self.movers[self.ply]

    def moves(self) -> list[int]:
        out = filled(self.most_moves())
        count = self.list_moves(self.mover(), out, 0) if self.mover() >= 0 else 0
        return list(out[:count])

    def position_key(self) -> int:
        return self.key ^ self.movers[self.ply]

    def key_after(self, move: int) -> int:
        """The `position_key` after a move, if nobody then has to pass."""
        seat = self.movers[self.ply]
        kind = enc.hand_slot(seat, enc.face_kind(enc.move_face(move)))
        slot = self.hand[kind] * 9 + kind
        key = self.key ^ self.tile_keys[move] ^ self.hand_keys[slot] ^ self.hand_keys[slot - 9]
        return key ^ (seat + 1) % self.seats

    def continuing(self, cell: int, colour: int) -> int:
        """The faces that, if they fit the cell, add to a started hexagon of `colour`."""
        marks = self.marks[cell]
        return self.covering[colour * 64 + ((marks | marks >> 6) & 63)]

    def completing(self, cell: int, colour: int) -> int:
        """The faces that, if they fit the cell, complete a hexagon of `colour`."""
        marks = self.marks[cell]
        return self.covering[colour * 64 + (marks & marks >> 6)]

    def is_open(self, cell: int) -> bool:
        """Whether a cell, next to the table or not, is empty and fits some tile left."""
        return self.face[cell] < 0 and self.fits[self.needs[cell]] & self.supply[self.ply] != 0

    def allied(self, seat: int, other: int) -> bool:
        return (seat == self.root) == (other == self.root)

    def score(self, seat: int) -> int:
        colour = self.colour[seat]
        return HEXAGON * self.made[colour] + self.bonus_worth * self.bonus(colour)

    def lead(self, seat: int) -> int:
        """The value for the side of `seat` if the game ended here."""
        rival = 0
        for other in range(self.seats):
            if other != self.root:
                rival = max(rival, self.score(other))
        lead = self.score(self.root) - rival
        return lead if seat == self.root else -lead
