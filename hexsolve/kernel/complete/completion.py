"""Every way to lay a tray so as to reach a goal, on a table with no edge.

The search takes the most promising tile that touches the table and either lays it or bans it.
Every layout in one piece can be built outwards from the table, so each is met exactly once, even
if its tiles hang only on each other.

What makes it quick is the count. A hexagon that lacks n tiles pays each of them a share of 1/n,
so the tray cannot make more than its tiles would earn in the best-paid cells. Hexagons that no
tile has started are counted in two ways, and the lower total stands: at a third for each tile,
or as the most that so many tiles can make on their own.

Cells, faces and moves are packed as `encoding` says.
"""

from itertools import combinations

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.hexes import STEPS, Cell, distance, pieces
from hexsolve.game.patches import most_hexagons
from hexsolve.game.tiles import COLOURS, FACES, FACES_OF, KIND_OF, KINDS, Supply, Tile
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.table import filled, ints
from hexsolve.support.budget import Budget

WHOLE = 6
"""Shares are in sixths of a hexagon."""
PAYS = 6 * WHOLE + 1
"""How many different amounts a tile can earn."""
EITHER = 5
"""After the five kinds in a tally: a multicolour tile of whichever pattern earns more."""
ALL_COLOURS = 0b111
NODES_PER_SPEND = 64

_PLACE = {face: place for place, face in enumerate(FACES)}
_KIND = ints([KINDS.index(KIND_OF[face]) for face in FACES])
_OF_KIND = ints([enc.face_set(FACES_OF[kind]) for kind in KINDS])


def tally_row(kind: int, fresh: int) -> int:
    """The row for a kind's pay from started hexagons alone, or with `fresh` ones too."""
    return 2 * kind + fresh


class Completion:
    """A table, a tray and a goal. Tiles are laid and banned in place; `undo` takes both back."""

    def __init__(self, board: Board, tray: Supply, goal: Goal, room: int = 0) -> None:
        """`room` is for further tiles that are to be `put` on the table as given ones."""
        reach = tray.total + room + 2
        qs, rs = zip(*board, strict=True)
        self.west, self.north = min(qs) - reach, min(rs) - reach
        self.width = max(qs) + reach + 1 - self.west
        size = self.width * (max(rs) + reach + 1 - self.north)
        self.step = ints([dr * self.width + dq for dq, dr in STEPS] * 2)
        self.kind, self.of_kind, self.matching = _KIND, _OF_KIND, enc.MATCHING
        self.covered, self.covering = enc.COVERED, enc.COVERING

        self.face = filled(size, -1)
        self.allowed = filled(size, enc.ALL_FACES)  # the faces that fit and are not banned
        self.touching = filled(size)
        tiles = len(board) + reach
        self.frontier = filled(6 * tiles)  # every cell that has a neighbour, empty or not
        self.frontier_size = 0
        # Pairs for `undo`: a cell and what it allowed, or -1 and a move. A ban removes a face.
        self.trail = filled(2 * tiles * (7 + 6 * enc.FACE_COUNT))
        self.trail_size = 0
        self.on_table = filled(len(KINDS))

        self.on_their_own = ints([most_hexagons(n) for n in range(2 * tray.total + 1)])
        self.shares = filled(2 * 6)
        self.tally = filled(2 * (EITHER + 1) * PAYS)
        self.best_pay = filled(2 * (EITHER + 1))

        for at, face in sorted(board.items()):
            self.put(enc.move_of(self.cell_at(at), _PLACE[face]))
        self.board, self.in_pieces = board, False
        self.tray = filled(len(KINDS))
        self.short = filled(len(COLOURS))  # what a goal by colours still lacks of each
        self.pose(tray, goal)
        self.promising = -1
        self.nodes = self.limit = 0
        self.found: list[list[int]] = []
        self.budget = Budget()

    def pose(self, tray: Supply, goal: Goal) -> None:
        """Take all tiles on the table as given, and set a task with no more tiles than at first."""
        self.given, self.left, self.made, self.goal = self.trail_size, 0, 0, goal.hexagons
        self.scoring = 1 << COLOURS.index(goal.colour) if goal.colour else ALL_COLOURS
        self.by_colours = bool(goal.colours)
        asked = dict(goal.colours)
        for colour in range(len(COLOURS)):
            self.short[colour] = asked.get(COLOURS[colour], 0)
        self.twin_solids = False
        for kind in range(len(KINDS)):
            self.tray[kind] = tray[kind]
            self.left += self.tray[kind]
            self.twin_solids |= kind >= enc.SOLID and self.tray[kind] + self.on_table[kind] > 1
        # Each solid but one can join two patches a second time, which is as good as a further tile.
        self.spare = max(0, self.left - self.tray[enc.RWB] - self.tray[enc.RBW] - 1)

    def cell_at(self, at: Cell) -> int:
        cell: int = (at[1] - self.north) * self.width + at[0] - self.west
        return cell

    def encode(self, tile: Tile) -> int:
        return enc.move_of(self.cell_at(tile.at), _PLACE[tile.face])

    def decode(self, move: int) -> Tile:
        row, column = divmod(enc.move_cell(move), self.width)
        return Tile((column + self.west, row + self.north), FACES[enc.move_face(move)])

    def tiles(self, moves: list[int]) -> tuple[Tile, ...]:
        return tuple([self.decode(move) for move in moves])

    def moves_since(self, trail_size: int) -> list[int]:
        moves = []
        for i in range(trail_size, self.trail_size, 2):
            if self.trail[i] < 0:
                moves.append(self.trail[i + 1])
        return moves

    def remember(self, first: int, second: int) -> None:
        self.trail[self.trail_size] = first
        self.trail[self.trail_size + 1] = second
        self.trail_size += 2

    def put(self, move: int) -> None:
        cell, face = enc.move_cell(move), enc.move_face(move)
        self.face[cell] = face
        self.on_table[self.kind[face]] += 1
        self.remember(-1, move)
        for side in range(6):
            near = cell + self.step[side]
            self.remember(near, self.allowed[near])
            self.allowed[near] &= self.matching[face * 6 + side]
            self.touching[near] += 1
            if self.touching[near] == 1:
                self.frontier[self.frontier_size] = near
                self.frontier_size += 1

    def lay(self, move: int) -> None:
        self.put(move)
        self.tray[self.kind[enc.move_face(move)]] -= 1
        self.left -= 1
        self.score(move, 1)

    def ban(self, move: int) -> None:
        cell = enc.move_cell(move)
        self.remember(cell, self.allowed[cell])
        self.allowed[cell] &= ~(1 << enc.move_face(move))

    def undo(self, trail_size: int) -> None:
        """Go back to the moment at which the trail had this size."""
        while self.trail_size > trail_size:
            self.trail_size -= 2
            cell, value = self.trail[self.trail_size], self.trail[self.trail_size + 1]
            if cell >= 0:
                self.allowed[cell] = value
                continue
            self.score(value, -1)
            self.left += 1
            self.tray[self.kind[enc.move_face(value)]] += 1
            self.on_table[self.kind[enc.move_face(value)]] -= 1
            self.face[enc.move_cell(value)] = -1
            for side in range(6):
                near = enc.move_cell(value) + self.step[side]
                self.touching[near] -= 1
                if self.touching[near] == 0:
                    self.frontier_size -= 1

    def score(self, move: int, sign: int) -> None:
        """Count the hexagons of which `move` is the third tile, or with a `sign` of -1 uncount."""
        for k in range(6):
            colour = self.covered[enc.move_face(move) * 6 + k]
            if colour >= 0 and self.lacking(enc.move_cell(move), k, colour, 0) == 1:
                self.made += sign
                self.short[colour] -= sign

    def gain(self, move: int) -> int:
        """The hexagons of the goal of which `move`, laid or not, is the third tile."""
        count = 0
        for k in range(6):
            colour = self.covered[enc.move_face(move) * 6 + k]
            if colour >= 0 and self.lacking(enc.move_cell(move), k, colour, 0) == 1:
                count += 1
        return count

    def lacking(self, cell: int, k: int, colour: int, held: int) -> int:
        """How many tiles corner `k` of the empty `cell` lacks; 0 if it is of no use to the goal."""
        if not self.scoring >> colour & 1:
            return 0
        count = 1
        for i in range(2):
            near, corner = cell + self.step[k + 5 + i], (k + 2 + 2 * i) % 6
            if self.face[near] >= 0:
                if self.covered[self.face[near] * 6 + corner] != colour:
                    return 0
            elif self.allowed[near] & held & self.covering[colour * 6 + corner]:
                count += 1
            else:
                return 0
        return count

    def earnings(self, cell: int, face: int, held: int) -> None:
        """Fill `shares`: for each corner what it pays if started, and then what it pays at all."""
        for k in range(6):
            colour = self.covered[face * 6 + k]
            lacks = self.lacking(cell, k, colour, held) if colour >= 0 else 0
            share = WHOLE // lacks if 0 < lacks <= self.left else 0
            self.shares[k] = share if lacks < 3 else 0
            self.shares[6 + k] = share

    def pay(self, start: int) -> int:
        """The most that six shares pay together: two corners side by side need twin solids."""
        even = self.shares[start] + self.shares[start + 2] + self.shares[start + 4]
        odd = self.shares[start + 1] + self.shares[start + 3] + self.shares[start + 5]
        if self.twin_solids or even == 0 or odd == 0:
            return even + odd
        most = max(even, odd)
        for k in range(3):
            most = max(most, self.shares[start + k] + self.shares[start + k + 3])
        return most

    def count(self) -> int:
        """A bound on the new hexagons, laid and to come. Also finds the `promising` move."""
        held = 0
        for kind in range(EITHER):
            if self.tray[kind]:
                held |= self.of_kind[kind]
        for i in range(2 * (EITHER + 1) * PAYS):
            self.tally[i] = 0
        self.promising, top = -1, -1
        for i in range(self.frontier_size):
            cell = self.frontier[i]
            if self.face[cell] < 0 and self.allowed[cell] & held:
                top = self.tally_cell(cell, held, top)
        started = self.earned(0) + WHOLE * self.on_their_own[self.left + self.spare]
        return self.made + min(started, self.earned(1)) // WHOLE

    def within_reach(self) -> bool:
        """Whether the bound allows the goal: for each colour that is short, and for all."""
        if not self.by_colours:
            return self.count() >= self.goal
        colours, total, enough = 0, 0, True
        for colour in range(3):
            if enough and self.short[colour] > 0:
                self.scoring = 1 << colour
                colours, total = colours | self.scoring, total + self.short[colour]
                enough = self.count() - self.made >= self.short[colour]
        if enough and colours != self.scoring:
            self.scoring = colours
            enough = self.count() - self.made >= total
        self.scoring = ALL_COLOURS
        return enough

    def tally_cell(self, cell: int, held: int, top: int) -> int:
        """Tally the best pay in `cell` of each kind; return the top promise so far."""
        faces = self.allowed[cell] & held
        if top >= 0:  # with some move in hand, one that earns no more than a far cell is no news
            faces &= self.continuing(cell)
            if not faces:
                return top
        for i in range(2 * (EITHER + 1)):
            self.best_pay[i] = 0
        for face in range(enc.FACE_COUNT):
            if faces >> face & 1:
                self.earnings(cell, face, held)
                started, at_all = self.pay(0), self.pay(6)
                i = tally_row(self.kind[face], 0)
                self.best_pay[i] = max(self.best_pay[i], started)
                self.best_pay[i + 1] = max(self.best_pay[i + 1], at_all)
                if started * PAYS + at_all > top:
                    self.promising, top = enc.move_of(cell, face), started * PAYS + at_all
        for i in range(2):
            rwb, rbw = self.best_pay[tally_row(enc.RWB, i)], self.best_pay[tally_row(enc.RBW, i)]
            self.best_pay[tally_row(EITHER, i)] = max(rwb, rbw)
        for i in range(2 * (EITHER + 1)):
            self.tally[i * PAYS + self.best_pay[i]] += 1
        return top

    def continuing(self, cell: int) -> int:
        """The faces that in `cell` would cover a corner as a neighbour does, in a goal colour."""
        faces = 0
        for side in range(6):
            face = self.face[cell + self.step[side]]
            if face >= 0:
                for i in range(2):
                    colour = self.covered[face * 6 + (side + 4 - i) % 6]
                    if colour >= 0 and self.scoring >> colour & 1:
                        faces |= self.covering[colour * 6 + (side + i) % 6]
        return faces

    def earned(self, fresh: int) -> int:
        """What the tray earns at best: from started hexagons, or with `fresh` ones too."""
        third = fresh * WHOLE // 3
        colours = (self.scoring & 1) + (self.scoring >> 1 & 1) + (self.scoring >> 2)
        far = third * colours  # in a cell that touches nothing
        total = self.top(enc.RWB, fresh, self.tray[enc.RWB], far)
        total += self.top(enc.RBW, fresh, self.tray[enc.RBW], far)
        total = min(total, self.top(EITHER, fresh, self.tray[enc.RWB] + self.tray[enc.RBW], far))
        for colour in range(3):
            far = third * (self.scoring >> colour & 1) * (6 if self.twin_solids else 3)
            total += self.top(enc.SOLID + colour, fresh, self.tray[enc.SOLID + colour], far)
        return total

    def top(self, kind: int, fresh: int, tiles: int, floor: int) -> int:
        """The sum of the `tiles` best pays in a row of the tally, none being below `floor`."""
        row, total, pay = tally_row(kind, fresh), 0, PAYS - 1
        while tiles and pay > floor:
            taken = min(tiles, self.tally[row * PAYS + pay])
            total += taken * pay
            tiles -= taken
            pay -= 1
        return total + tiles * floor

    def can_join(self) -> bool:
        """Whether the tiles left might bridge the widest gap between the pieces of the table."""
        parts = pieces([tile.at for tile in self.tiles(self.moves_since(0))])
        gaps: list[list[int]] = [[] for _ in parts]
        for i, j in combinations(range(len(parts)), 2):
            gap = min([distance(a, b) for a in parts[i] for b in parts[j]]) - 1
            gaps[i].append(gap)
            gaps[j].append(gap)
        return all([min(row, default=0) <= self.left for row in gaps])  # noqa: C419

    def search(self, limit: int, budget: Budget) -> bool:
        """Put up to `limit` solutions in `found`, and say whether the search ran to its end."""
        self.found, self.limit, self.budget = [], limit, budget
        self.nodes, self.in_pieces = 0, len(self.board.pieces()) > 1
        start = self.trail_size
        finished = not budget.exhausted and self.explore()
        self.undo(start)
        return finished

    def explore(self) -> bool:
        if self.in_pieces and not self.can_join():
            return True
        if self.left == 0:
            if self.made >= self.goal and max(self.short[0], self.short[1], self.short[2]) <= 0:
                self.found.append(self.moves_since(self.given))
            return len(self.found) < self.limit
        while self.within_reach() and self.promising >= 0:
            self.nodes += 1
            if self.nodes % NODES_PER_SPEND == 0 and not self.budget.spend(NODES_PER_SPEND):
                return False
            move, start = self.promising, self.trail_size
            self.lay(move)
            if not self.explore():
                return False
            self.undo(start)
            self.ban(move)
        return True
