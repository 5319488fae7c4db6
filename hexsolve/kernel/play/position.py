"""A position for searching: the state of each cell, kept up move by move, and a count of nodes.

    open  a cell that some tile left fits
    side  the player for whom the search is made is one side, and all rivals are the other

A search runs without the GIL, so it cannot raise. It sets `stopped` and returns, and its caller
then calls `check`.
"""

from array import array
from collections.abc import Callable

from hexsolve.game.hexes import ORIGIN
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, FACES
from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.play.cell_states import cell_states
from hexsolve.kernel.play.values import HEXAGON, NEVER, UNLAID
from hexsolve.kernel.table import Grid, filled, random_keys
from hexsolve.support.budget import Budget

NODES_BETWEEN_REPORTS = 1024


class OutOfEffort(Exception):
    """The budget ran out in the middle of a search. `rewind` puts the table back."""


class SearchPosition(Grid):
    def __init__(self, game: Game, budget: Budget) -> None:
        Grid.__init__(self, game)
        self.spend: Callable[[int], bool] = budget.spend
        self.error: BaseException | None = None
        self.stopped = False
        self.nodes = self.reported = 0
        self.due = NODES_BETWEEN_REPORTS

        self.states = cell_states()
        self.seats = len(game.players)
        self.bonus_worth = HEXAGON if game.scoring == "points" else 1
        # By seat. A missing third player has the colour that is left, and no tiles.
        self.colour = [COLOURS.index(c) for c in dict.fromkeys(game.players + COLOURS)]
        hands = [count for hand in game.hands for count in hand.to_hand_json().values()]
        self.hand = [*hands, 0, 0, 0][:9]  # by `hand_slot`
        self.held = [0, 0, 0]  # the faces
        self.gaps = [NEVER, NEVER, NEVER]  # the empty cells around the solid
        self.solid_at = [0, 0, 0]
        self.made = [0, 0, 0]  # hexagons
        self.supply = 0  # the faces that anybody holds
        self.tally = 0
        self.oversized = len(game.board) + game.tiles_left.total > enc.TALLY_TILES

        self.ply = 0
        self.left = game.tiles_left.total
        self.path = filled(self.left + 1)  # by ply: the move made there
        self.trail = array("q", [0]) * (enc.FRAME * (self.left + 1))
        self.state = filled(self.size)
        self.face = filled(self.size, -1)
        # The cells that were open at the root, and those that have got a neighbour since.
        self.frontier = filled(6 * (len(game.board) + self.left) + 2)
        self.frontier_size = 0
        # The cells that touch each colour, or did, at `colour_slot(place, colour)`.
        self.touching = filled(enc.colour_slot(len(self.frontier), 0))
        self.touching_size = [0, 0, 0]
        self.playable, self.playable_faces = filled(len(self.frontier)), filled(len(self.frontier))

        # The key is a sum: of each cell's key times its state's, and of terms for the rest.
        self.cell_keys = random_keys(1 << self.size.bit_length(), 4)
        keys = list(random_keys(16, 5))
        self.hand_keys, self.made_keys, self.ring_keys = keys[:9], keys[9:12], keys[12:15]
        self.key = 0
        if self.seats == 2:
            self.made_keys[2] = 0
        self.made_keys[0] = -self.made_keys[1] - self.made_keys[2]  # so only the leads count
        self.set_up(game)

    def set_up(self, game: Game) -> None:
        for seat in range(self.seats):
            for face in (0, 6, enc.solid_face(self.colour[seat])):
                self.change_hand(seat, face, 0)
            if self.hand[enc.hand_slot(seat, enc.SOLID)]:
                self.gaps[seat] = UNLAID
        for at, letters in game.board.items():
            self.put(self.cell_index(at), FACES.index(letters))
        self.count_gaps()
        cells = sorted([self.frontier[i] for i in range(self.frontier_size)])
        if not game.board:
            cells = [self.cell_index(ORIGIN)]
            self.state[cells[0]] = enc.OPENING
        self.frontier_size, self.touching_size = 0, [0, 0, 0]
        for cell in cells:
            if self.open_faces(cell):
                self.frontier[self.frontier_size] = cell
                self.frontier_size += 1
                for colour in range(3):
                    self.note_touch(cell, colour, enc.FRESH, self.state[cell])
        self.room = 5 * (self.frontier_size + 5 * self.left) + 12  # for the moves of any position
        self.root = self.mover = self.next_mover(game.turn)

    def put(self, cell: int, face: int) -> None:
        """Put a tile on the table, whoever holds it, and note the old states in the trail."""
        frame, old = enc.FRAME * self.ply, self.state[cell]
        self.trail[frame + enc.OLD_STATE] = old
        self.state[cell] = enc.CLOSED
        self.face[cell] = face
        if self.states.tally[old]:
            for seat in range(3):
                made = self.completed(old, face, self.colour[seat])
                self.made[seat] += made
                self.key += made * self.made_keys[seat]
        if face >= enc.FIRST_SOLID:
            for seat in range(self.seats):
                if face == enc.solid_face(self.colour[seat]):
                    self.solid_at[seat], self.gaps[seat] = cell, 6
        key = self.cell_keys[cell] * (self.states.keys[enc.CLOSED] - self.states.keys[old])
        tally = self.tally - self.states.tally[old]
        size = self.frontier_size
        for k in range(6):
            near = cell + self.step[k]
            old = self.state[near]
            new = self.states.after[old * enc.TOUCHES + self.states.touch[face * 6 + k]]
            self.trail[frame + k] = old
            self.state[near] = new
            key += self.cell_keys[near] * (self.states.keys[new] - self.states.keys[old])
            tally += self.states.tally[new] - self.states.tally[old]
            self.frontier[size] = near
            size += old == enc.FRESH
            self.note_touch(near, self.states.shown[face * 6 + k], old, new)
        self.key = machine.wrapped(self.key + key)
        self.tally, self.frontier_size = machine.wrapped(tally), size

    def note_touch(self, cell: int, colour: int, old: int, new: int) -> None:
        """List a cell as touching `colour` if it does so in its `new` state, and did not."""
        self.touching[enc.colour_slot(self.touching_size[colour], colour)] = cell
        touches = self.states.status[new] >> 2 * colour & 3 != 0
        self.touching_size[colour] += touches & (self.states.status[old] >> 2 * colour & 3 == 0)

    def completed(self, state: int, face: int, colour: int) -> int:
        """How many hexagons of `colour` a face completes in a cell of that state."""
        corners = self.states.ready[enc.colour_slot(state, colour)]
        if face < enc.FIRST_SOLID:
            return self.states.covering_any[colour * 64 + corners] >> face & 1
        count = 0
        while corners:
            corners &= corners - 1
            count += 1
        return count

    def change_hand(self, seat: int, face: int, change: int) -> None:
        kind = enc.face_kind(face)
        faces = 1 << face if kind == enc.SOLID else enc.RWB_FACES << 6 * kind
        self.hand[enc.hand_slot(seat, kind)] += change
        if self.hand[enc.hand_slot(seat, kind)]:
            self.held[seat] |= faces
        else:
            self.held[seat] &= ~faces
        self.supply = self.held[0] | self.held[1] | self.held[2]

    def count_gaps(self) -> None:
        for seat in range(self.seats):
            if 0 < self.gaps[seat] < UNLAID:
                gaps = 0
                for k in range(6):
                    cell = self.solid_at[seat] + self.step[k]
                    if self.face[cell] < 0:
                        gaps += 1 if self.open_faces(cell) else NEVER
                self.gaps[seat] = min(gaps, NEVER)

    def advance(self, move: int) -> int:
        """Make a move, and return the seat that moves next, or -1 if the game is over."""
        self.nodes += 1
        if self.nodes >= self.due:
            self.report()
        frame, seat, face = enc.FRAME * self.ply, self.mover, enc.move_face(move)
        self.trail[frame + enc.OLD_KEY] = self.key
        self.trail[frame + enc.OLD_TALLY] = self.tally
        self.trail[frame + enc.OLD_FRONTIER] = self.frontier_size
        self.trail[frame + enc.OLD_MOVER] = seat
        for each in range(3):
            self.trail[frame + enc.OLD_MADE + each] = self.made[each]
            self.trail[frame + enc.OLD_GAPS + each] = self.gaps[each]
            self.trail[frame + enc.OLD_TOUCHING + each] = self.touching_size[each]
        self.path[self.ply] = move
        self.key += self.hand_keys[enc.hand_slot(seat, enc.face_kind(face))]
        self.put(enc.move_cell(move), face)
        self.change_hand(seat, face, -1)
        self.count_gaps()
        self.ply += 1
        self.left -= 1
        self.mover = self.next_mover(seat + 1)
        return self.mover

    def retreat(self) -> None:
        self.ply -= 1
        self.left += 1
        frame, cell = enc.FRAME * self.ply, enc.move_cell(self.path[self.ply])
        for k in range(6):
            self.state[cell + self.step[k]] = self.trail[frame + k]
        self.state[cell] = self.trail[frame + enc.OLD_STATE]
        self.key = self.trail[frame + enc.OLD_KEY]
        self.tally = self.trail[frame + enc.OLD_TALLY]
        self.frontier_size = self.trail[frame + enc.OLD_FRONTIER]
        self.mover = self.trail[frame + enc.OLD_MOVER]
        for each in range(3):
            self.made[each] = self.trail[frame + enc.OLD_MADE + each]
            self.gaps[each] = self.trail[frame + enc.OLD_GAPS + each]
            self.touching_size[each] = self.trail[frame + enc.OLD_TOUCHING + each]
        self.change_hand(self.mover, self.face[cell], 1)
        self.face[cell] = -1

    def rewind(self) -> None:
        while self.ply:
            self.retreat()

    def open_states(self) -> list[int]:
        return [self.state[self.frontier[i]] for i in range(self.frontier_size)]

    def line(self) -> list[int]:
        return [self.path[ply] for ply in range(self.ply)]

    def report(self) -> None:
        """Charge the nodes made so far to the budget, and stop if it allows no more."""
        fresh, self.reported = self.nodes - self.reported, self.nodes
        self.due = self.nodes + NODES_BETWEEN_REPORTS
        try:
            if not self.spend(fresh):
                self.stopped = True
        except BaseException as error:  # Ctrl-C, above all
            self.error, self.stopped = error, True

    def check(self) -> None:
        """Raise whatever stopped the search, if anything did, and be ready for the next."""
        if self.stopped:
            error, self.error, self.stopped = self.error, None, False
            raise error or OutOfEffort

    def next_mover(self, first: int) -> int:
        for turn in range(first, first + self.seats):
            seat = turn if turn < self.seats else turn - self.seats
            colour = self.colour[seat]
            for i in range(self.touching_size[colour] - 1 if self.held[seat] else -1, -1, -1):
                if self.legal_faces(self.touching[enc.colour_slot(i, colour)], seat):
                    return seat
        return -1

    def open_faces(self, cell: int) -> int:
        return self.states.fits[self.state[cell]] & self.supply

    def legal_faces(self, cell: int, seat: int) -> int:
        slot = enc.colour_slot(self.state[cell], self.colour[seat])
        return self.states.legal[slot] & self.held[seat]

    def find_playable(self, seat: int) -> int:
        """List in `playable` the cells where `seat` has a move, and count them.

        There is no branch, as none could be foreseen: most of the listed cells have closed since.
        """
        colour, held, count = self.colour[seat], self.held[seat], 0
        for i in range(self.touching_size[colour]):
            cell = self.touching[enc.colour_slot(i, colour)]
            faces = self.states.legal[enc.colour_slot(self.state[cell], colour)] & held
            self.playable[count], self.playable_faces[count] = cell, faces
            count += faces != 0
        return count

    def moves(self) -> list[int]:
        moves = []
        for i in range(self.frontier_size if self.mover >= 0 else 0):
            faces = self.legal_faces(self.frontier[i], self.mover)
            while faces:
                moves.append(enc.move_of(self.frontier[i], machine.lowest_bit(faces)))
                faces &= faces - 1
        return moves

    def position_key(self) -> int:
        """The same for positions with the same cell states, hands, leads, rings and mover."""
        key = self.key + self.mover
        for seat in range(self.seats):
            if self.gaps[seat] < UNLAID:
                where = self.cell_keys[self.solid_at[seat]] if self.gaps[seat] else 0
                key += self.ring_keys[seat] * (self.gaps[seat] + 1) + where
        return machine.wrapped(key)

    def key_after(self, move: int) -> int:
        """The `position_key` after a move, unless somebody passes then or a ring changes."""
        cell, face, seat = enc.move_cell(move), enc.move_face(move), self.mover
        old = self.state[cell]
        key = self.position_key() + self.hand_keys[enc.hand_slot(seat, enc.face_kind(face))]
        key += 1 if seat + 1 < self.seats else -seat
        key += self.cell_keys[cell] * (self.states.keys[enc.CLOSED] - self.states.keys[old])
        for each in range(3 if self.states.tally[old] else 0):
            key += self.completed(old, face, self.colour[each]) * self.made_keys[each]
        for k in range(6):
            near = cell + self.step[k]
            old = self.state[near]
            new = self.states.after[old * enc.TOUCHES + self.states.touch[face * 6 + k]]
            key += self.cell_keys[near] * (self.states.keys[new] - self.states.keys[old])
        return machine.wrapped(key)

    def local_key(self, cell: int) -> int:
        """The same for any cells with the same states in and around them."""
        key = self.state[cell] * self.cell_keys[6]
        for k in range(6):
            key += self.state[cell + self.step[k]] * self.cell_keys[k]
        return machine.wrapped(key)

    def moves_key(self) -> int:
        """The same only where each player has laid the same tiles, and the mover is the same."""
        key = self.mover
        for ply in range(self.ply):
            face = enc.move_face(self.path[ply]) * 3 + self.trail[enc.FRAME * ply + enc.OLD_MOVER]
            key += self.cell_keys[enc.move_cell(self.path[ply])] * self.states.keys[face]
        return machine.wrapped(key)

    def allied(self, seat: int, other: int) -> bool:
        return (seat == self.root) == (other == self.root)

    def score(self, seat: int) -> int:
        return HEXAGON * self.made[seat] + self.bonus_worth * (self.gaps[seat] == 0)

    def lead(self, seat: int) -> int:
        """The value for the side of `seat` if the game ended here."""
        rival = 0
        for other in range(self.seats):
            if other != self.root:
                rival = max(rival, self.score(other))
        lead = self.score(self.root) - rival
        return lead if seat == self.root else -lead
