"""Adding to a random table until its best layout stands alone.

A random table nearly always has several best layouts. If one of them is worth finding, tiles are
added to the table, each chosen to spoil as many of the others as it can while sparing that one.
Every such tile changes the puzzle, so it is solved afresh each time. Few tables lead anywhere,
which is why this runs in the kernel.
"""

from random import Random

from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN
from hexsolve.game.puzzles import Goal
from hexsolve.game.tiles import BOX, FACES, KINDS, Colour, Face, Supply, Tile
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.table import filled
from hexsolve.support.budget import Budget

LAYOUTS = 5
"""How many best layouts are looked at together."""
SPOILERS = 6
"""How many tiles may be added to a random table."""
SPOILERS_TRIED = 3
"""How many are tried for each that is added."""


class Draft:
    """A table on its way to being a puzzle for a tray of `size` tiles.

    In an `easy` one a greedy solver can find the solution. In any other it cannot, and two of the
    tray's tiles share a hexagon. In all, every tile scores and the goal is over half the tray.
    """

    def __init__(self, rng: Random, size: int, room: int, budget: Budget, easy: bool) -> None:
        self.rng, self.budget, self.easy = rng, budget, easy
        self.table = Completion(Board([Tile(ORIGIN, FACES[0])]), Supply(size), Goal(None, 0), room)
        self.dead_ends = filled(1 << size)
        self.wanted: list[int] = []
        self.rivals: list[list[int]] = []

    def below(self, count: int) -> int:
        return int(self.rng.random() * count)

    def scatter(self, tiles: int, crosswise_chance: float, first: Face) -> None:
        """Start again from a random table. Odd faces cover other corners than even ones."""
        table = self.table
        table.undo(0)
        table.put(table.encode(Tile(ORIGIN, first)))
        while tiles > 1:
            # The older of two cells, which keeps the table compact.
            size = table.frontier_size
            cell = table.frontier[min(self.below(size), self.below(size))]
            faces = table.allowed[cell] & enc.MULTICOLOUR_FACES if table.face[cell] < 0 else 0
            if faces:
                face = self.below(enc.FIRST_SOLID)
                while not faces >> face & 1:
                    face = self.below(enc.FIRST_SOLID)
                if face % 2 == 0 or self.rng.random() < crosswise_chance:
                    table.put(enc.move_of(cell, face))
                    tiles -= 1

    def unique_puzzle(
        self, tray: Supply, colour: Colour | None
    ) -> tuple[Board, Goal, tuple[Tile, ...]] | None:
        """A table, a goal and their one solution. What this adds to the draft is undone."""
        table, start = self.table, self.table.trail_size
        puzzle = None
        if self.solve(tray, colour, LAYOUTS):
            for _ in range(SPOILERS):
                if not (self.rivals and self.spoil(tray, colour)):
                    break
            goal = Goal(colour, table.goal)
            if not self.rivals and self.needs_solid(tray, goal):
                board = Board(sorted(table.tiles(table.moves_since(0))))
                puzzle = board, goal, table.tiles(self.wanted)
        table.undo(start)
        return puzzle

    def needs_solid(self, tray: Supply, goal: Goal) -> bool:
        """False if the goal can be reached with a solid left over that fits nowhere."""
        if tray.multicolour == tray.total:
            return True
        self.table.pose(Supply(tray.RWB, tray.RBW), goal)
        return self.table.search(1, self.budget)

    def spoil(self, tray: Supply, colour: Colour | None) -> bool:
        """Add a tile that leaves a layout worth finding, with no more rivals than now."""
        start = self.table.trail_size
        for move in self.spoilers()[:SPOILERS_TRIED]:
            self.table.put(move)
            if self.solve(tray, colour, len(self.rivals) + 1):
                return True
            self.table.undo(start)
        return False

    def solve(self, tray: Supply, colour: Colour | None, most: int) -> bool:
        """Set `wanted` and `rivals`, if a best layout is worth finding and at `most` are seen."""
        table = self.table
        for kind in range(len(KINDS)):
            if table.on_table[kind] + tray[kind] > BOX[kind]:
                return False
        table.pose(tray, Goal(colour, 0))
        for goal in range(table.count(), table.left // 2, -1):
            table.goal = goal
            table.search(min(most + 1, LAYOUTS), self.budget)
            if not self.budget.spend(1) or len(table.found) > most:
                return False
            if table.found:
                return self.choose(table.found)
        return False

    def choose(self, layouts: list[list[int]]) -> bool:
        for layout in layouts:
            for i in range(1 << len(layout)):
                self.dead_ends[i] = 0
            if self.greedy_finds(layout, 0) == self.easy and self.all_score(layout):
                self.wanted = layout
                self.rivals = [other for other in layouts if other is not layout]
                return True
        return False

    def greedy_finds(self, layout: list[int], laid: int) -> bool:
        """Whether `layout` can be finished so that each tile makes as many hexagons as any could.

        `laid` has a bit for each of its tiles that is down.
        """
        table = self.table
        if table.left == 0 or self.dead_ends[laid]:
            return table.left == 0
        most, start = self.best_gain(), table.trail_size
        for i in range(len(layout)):
            move, cell = layout[i], enc.move_cell(layout[i])
            if not laid >> i & 1 and table.touching[cell] and table.gain(move) == most:
                table.lay(move)
                done = self.greedy_finds(layout, laid | 1 << i)
                table.undo(start)
                if done:
                    return True
        self.dead_ends[laid] = 1
        return False

    def best_gain(self) -> int:
        table, most = self.table, 0
        for i in range(table.frontier_size):
            cell = table.frontier[i]
            if table.face[cell] < 0 and table.touching[cell] > 1:
                for face in range(enc.FACE_COUNT):
                    if table.allowed[cell] >> face & 1 and table.tray[table.kind[face]]:
                        most = max(most, table.gain(enc.move_of(cell, face)))
        return most

    def all_score(self, layout: list[int]) -> bool:
        """Whether each tile is in a hexagon and, unless `easy`, some two are in the same one."""
        table, start = self.table, self.table.trail_size
        for move in layout:
            table.lay(move)
        parts = [table.gain(move) for move in layout]
        table.undo(start)
        return min(parts) > 0 and (self.easy or sum(parts) > table.goal)

    def spoilers(self) -> list[int]:
        """The moves that would spoil rivals and spare `wanted`; those that spoil most first."""
        table = self.table
        spared = self.still_allowed(self.wanted)
        beside_rivals = [self.still_allowed(rival) for rival in self.rivals]
        ranked = []
        for i in range(table.frontier_size):
            faces = spared[i]
            for face in range(enc.FIRST_SOLID):
                if faces >> face & 1:
                    spoilt = 0
                    for allowed in beside_rivals:
                        spoilt += not allowed[i] >> face & 1
                    if spoilt:
                        move = enc.move_of(table.frontier[i], face)
                        ranked.append((-spoilt, self.rng.random(), move))
        return [move for _, _, move in sorted(ranked)]

    def still_allowed(self, layout: list[int]) -> list[int]:
        """For each cell of the frontier, the faces that would fit there once `layout` is laid."""
        table, start, cells = self.table, self.table.trail_size, self.table.frontier_size
        for move in layout:
            table.lay(move)
        allowed = []
        for i in range(cells):
            cell = table.frontier[i]
            allowed.append(table.allowed[cell] if table.face[cell] < 0 else 0)
        table.undo(start)
        return allowed
