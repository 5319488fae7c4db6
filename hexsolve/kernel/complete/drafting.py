"""Building a puzzle backwards: first its solution, then a table on which nothing else works.

Two tables are kept. `table` holds the given tiles. `solved` holds them and the solution too, so a
tile that fits `solved` can be given without harming the solution.

1. `plant` a few tiles of the solution that share hexagons.
2. `grow` the given tiles around them, which closes those hexagons.
3. `extend` the solution with tiles that close others.
4. `settle`: give more tiles, each spoiling as many rival layouts as it can, until none is left.

Few drafts get to the end, which is why this runs in the kernel.
"""

from random import Random

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.hexes import ORIGIN
from hexsolve.game.tiles import FACES, KINDS, Colour, Supply, Tile
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.complete.first_look import FirstLook
from hexsolve.kernel.table import filled, ints
from hexsolve.support.budget import Budget

KIND_COUNT = len(KINDS)
LAYOUTS = 6
"""How many layouts are looked at together."""
MOVES_TRIED = 12
"""How many tiles are tried, for each that `settle` gives."""
BAITS_TRIED = 60
POINT = 1024
"""A merit is a number of points, and less than one at random to break ties."""
NODES = 100_000
"""The search effort of all the drafts on one table."""
DECOYS = 4
"""By how many the hexagons to look at may outnumber the tray."""
DRAWS = 60
"""How many random moves are drawn in search of one that suits."""


class Draft:
    """Puzzles in the making, for trays of `size` tiles and tables of up to `room`."""

    def __init__(
        self, rng: Random, size: int, room: int, colour: Colour | None, box: Supply
    ) -> None:
        self.random, self.box, self.budget = rng.random, ints(box), Budget(NODES)
        self.size, self.room, self.colour = size, room, colour
        first, goal = Board([Tile(ORIGIN, FACES[0])]), Goal(colour, 0)
        self.table = Completion(first, Supply(size), goal, room)
        self.solved = Completion(first, Supply(size), goal, room)
        self.origin = enc.move_cell(self.table.encode(Tile(ORIGIN, FACES[0])))
        self.look = FirstLook(self.table, size)
        self.merits = filled(enc.move_of(len(self.table.frontier), 0))
        """Of each move that might be given, with its cell's place in the frontier for the cell."""
        self.no_merits = filled(len(self.merits))
        self.wanted: list[int] = []
        self.given = 0
        self.tray = Supply()

    def below(self, count: int) -> int:
        chance: float = self.random()
        return int(chance * count)

    def free_faces(self, cell: int) -> int:
        """The faces that fit `cell` of the solved table, and of which the box has one more."""
        solved = self.solved
        faces = solved.allowed[cell] if solved.face[cell] < 0 else 0
        for kind in range(KIND_COUNT):
            if solved.on_table[kind] >= self.box[kind]:
                faces &= ~solved.of_kind[kind]
        return faces

    def random_move(self, cell: int, faces: int) -> int:
        """One of `faces` that is free in `cell`, or -1."""
        faces &= self.free_faces(cell)
        if not faces:
            return -1
        face = self.below(enc.FACE_COUNT)
        while not faces >> face & 1:
            face = self.below(enc.FACE_COUNT)
        return enc.move_of(cell, face)

    def want(self, gain: int, faces: int) -> bool:
        """Add a tile to the solution that closes a hexagon, or without `gain` continues one."""
        solved = self.solved
        start = self.below(solved.frontier_size)
        for i in range(solved.frontier_size):
            cell = solved.frontier[(start + i) % solved.frontier_size]
            if solved.face[cell] < 0 and solved.touching[cell] > gain:
                move = self.random_move(cell, faces & solved.continuing(cell))
                if move >= 0 and min(solved.gain(move), 1) == gain:
                    solved.put(move)
                    self.wanted.append(move)
                    return True
        return False

    def give(self, move: int) -> None:
        self.table.put(move)
        self.solved.put(move)
        self.given += 1

    def plant(self, tiles: int, first: int) -> bool:
        """Start again from one of the faces `first`: given, or the first of `tiles` wanted ones."""
        self.table.undo(0)
        self.solved.undo(0)
        self.wanted, self.given = [], 0
        move = self.random_move(self.origin, first)
        if move < 0:
            return False
        if tiles:
            self.wanted.append(move)
            self.solved.put(move)
        else:
            self.give(move)
        while len(self.wanted) < tiles:
            if not self.want(0, enc.MULTICOLOUR_FACES):
                return False
        return True

    def open_hexagons(self) -> list[int]:
        """The cells in which a tile would close a hexagon of the solved table."""
        solved, cells = self.solved, []
        for i in range(solved.frontier_size):
            cell = solved.frontier[i]
            if solved.touching[cell] > 1:
                move = self.random_move(cell, enc.MULTICOLOUR_FACES)
                if move >= 0 and solved.gain(move):
                    cells.append(cell)
        return cells

    def distance(self, cell: int, other: int) -> int:
        dq: int = cell % self.table.width - other % self.table.width
        dr: int = cell // self.table.width - other // self.table.width
        return max(abs(dq), abs(dr), abs(dq + dr))

    def enclose(self, least: int) -> bool:
        """Give tiles, in one piece, that close the planted hexagons, if there are `least`."""
        table, targets = self.table, self.open_hexagons()
        if len(targets) < least:
            return False
        for target in targets:
            while table.face[target] < 0:
                cell, nearest = target, self.room * DRAWS
                for i in range(table.frontier_size):
                    near = table.frontier[i]
                    if self.free_faces(near) & enc.MULTICOLOUR_FACES:
                        far = 4 * self.distance(near, target) + self.below(5)
                        if far < nearest:
                            cell, nearest = near, far
                move = self.random_move(cell, enc.MULTICOLOUR_FACES)
                if move < 0 or self.given == self.room:
                    return False
                self.give(move)
        return True

    def grow(self, tiles: int, eager: float, faces: int) -> None:
        """Give `faces` until there are `tiles`; the more `eager`, the more leave a gap to close."""
        table = self.table
        for _ in range(DRAWS * tiles):
            if self.given >= tiles:
                break
            # The older of two cells, which keeps the table compact.
            size = table.frontier_size
            cell = table.frontier[min(self.below(size), self.below(size))]
            move = self.random_move(cell, faces)
            if move >= 0:
                face = enc.move_face(move)
                pairs = table.continuing(cell) >> face & 1 and not table.gain(move)
                chance: float = self.random()
                if chance < (eager if pairs else 1 - eager):
                    self.give(move)

    def extend(self, pairs: int, solid: int) -> bool:
        """Fill the tray: `pairs` of tiles that close one hexagon, then tiles that close one each.

        One of them has a face in `solid`, unless that is empty.
        """
        if solid and not self.want(1, solid):
            return False
        for _ in range(pairs):
            if not self.want(0, enc.MULTICOLOUR_FACES):
                return False
        while len(self.wanted) < self.size:
            if not self.want(1, enc.MULTICOLOUR_FACES):
                return False
        kinds = [0] * KIND_COUNT
        for move in self.wanted:
            kinds[self.table.kind[enc.move_face(move)]] += 1
        self.tray = Supply(*kinds)
        return True

    def settle(self, trap: bool, late: bool) -> tuple[Board, Goal, tuple[Tile, ...]] | None:
        """A table and a goal whose one solution is the wanted one. With `trap`, greed misses it.

        The bait for greed is given before the rivals are spoilt, or if `late` after.
        """
        table = self.table
        if self.cluttered() or not self.pose() or (late and not self.stand_alone(False)):
            return None
        if trap and self.look.greed_finds(self.wanted):
            self.rank_baits()
            if not self.give_best(True, late):
                return None
        if not self.stand_alone(trap) or self.look.greed_finds(self.wanted) == trap:
            return None
        board = Board(sorted(table.tiles(table.moves_since(0))))
        return board, Goal(self.colour, table.goal), table.tiles(self.wanted)

    def cluttered(self) -> bool:
        """With any colour, a person looks at first only at the hexagons that lack one tile."""
        if self.colour is None:
            return self.look.started(1) >= self.size + DECOYS
        return self.look.started(2) > self.size + DECOYS

    def stand_alone(self, trap: bool) -> bool:
        """Give spoilers until the wanted layout is the only one."""
        table = self.table
        while table.search(LAYOUTS, self.budget) or len(table.found) == LAYOUTS:
            if len(table.found) == 1:
                return True
            self.rank_spoilers(table.found)
            if not self.give_best(trap, False):
                break
        return False

    def pose(self) -> bool:
        """Set the goal to what the wanted tiles make, and say whether each is in a hexagon."""
        table, start = self.table, self.table.trail_size
        table.pose(self.tray, Goal(self.colour, 0))
        for move in self.wanted:
            table.lay(move)
        table.goal, scores = table.made, True
        for move in self.wanted:
            scores = scores and table.gain(move) > 0
        table.undo(start)
        return scores

    def give_best(self, trap: bool, few_rivals: bool) -> bool:
        """Give the move of most merit that leaves a trap, and few rivals, if those are wanted."""
        table, start, moves = (
            self.table,
            self.table.trail_size,
            enc.move_of(self.table.frontier_size, 0),
        )
        for _ in range(BAITS_TRIED if few_rivals else MOVES_TRIED):
            best = 0
            for i in range(moves):
                if self.merits[i] > self.merits[best]:
                    best = i
            if not self.merits[best] or self.given == self.room:
                break
            self.merits[best] = 0
            move = enc.move_of(table.frontier[enc.move_cell(best)], enc.move_face(best))
            table.put(move)
            suits = not self.cluttered() and self.pose()
            suits = suits and not (trap and self.look.greed_finds(self.wanted))
            if suits and (not few_rivals or table.search(LAYOUTS, self.budget)):
                self.solved.put(move)
                self.given += 1
                return True
            table.undo(start)
        return False

    def rank_baits(self) -> None:
        """Merit, at random, for the moves that would leave a hexagon one tile short."""
        table = self.table
        self.merits[:] = self.no_merits
        for i in range(table.frontier_size):
            self.credit(i, table.continuing(table.frontier[i]))

    def rank_spoilers(self, layouts: list[list[int]]) -> None:
        """Merit for each of `layouts` that a move would spoil. None spoils the wanted one."""
        table, start, cells = self.table, self.table.trail_size, self.table.frontier_size
        self.merits[:] = self.no_merits
        for layout in layouts:
            for move in layout:
                table.lay(move)
            for i in range(cells):
                cell = table.frontier[i]
                self.credit(i, ~table.allowed[cell] if table.face[cell] < 0 else enc.ALL_FACES)
            table.undo(start)

    def credit(self, place: int, faces: int) -> None:
        """A point for those of `faces` that could be given at this `place` in the frontier."""
        faces &= self.free_faces(self.table.frontier[place]) if faces else 0
        for face in range(enc.FIRST_SOLID):
            if faces >> face & 1:
                i = enc.move_of(place, face)
                self.merits[i] += POINT + (0 if self.merits[i] else self.below(POINT))
