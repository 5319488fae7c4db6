"""What a table looks like before any thought: how much there is to see, and what greed makes."""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.table import filled


class FirstLook:
    """At a table with a tray of `size` tiles."""

    def __init__(self, table: Completion, size: int) -> None:
        self.table, self.size = table, size
        self.dead_ends = filled(1 << size)

    def started(self, most_lacking: int) -> int:
        """How many hexagons of the goal lack one tile, or if `most_lacking` allows it two."""
        table, halves = self.table, 0
        for i in range(table.frontier_size):
            cell = table.frontier[i]
            for k in range(6 if table.face[cell] < 0 else 0):
                lacking, colours = 1, table.scoring
                for side in range(2):
                    face = table.face[cell + table.step[k + 5 + side]]
                    if face < 0:
                        lacking += 1
                    else:
                        colour = table.covered[face * 6 + (k + 2 + 2 * side) % 6]
                        colours &= 1 << colour if colour >= 0 else 0
                if colours and lacking <= most_lacking:
                    halves += 2 // lacking  # it is met once from each of its empty cells
        return halves // 2

    def greed_finds(self, layout: list[int]) -> bool:
        """Whether `layout` can be laid so that each tile makes as many hexagons as any could."""
        for i in range(1 << self.size):
            self.dead_ends[i] = 0
        return self.finishes(layout, 0)

    def finishes(self, layout: list[int], laid: int) -> bool:
        """`laid` has a bit for each of its tiles that is down."""
        table = self.table
        if table.left == 0 or self.dead_ends[laid]:
            return table.left == 0
        most, start = self.best_gain(), table.trail_size
        for i in range(self.size):
            move = layout[i]
            ready = not laid >> i & 1 and table.touching[enc.move_cell(move)]
            if ready and table.gain(move) == most:
                table.lay(move)
                done = self.finishes(layout, laid | 1 << i)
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
                faces = table.allowed[cell] & table.continuing(cell)
                for face in range(enc.FACE_COUNT):
                    if faces >> face & 1 and table.tray[table.kind[face]]:
                        most = max(most, table.gain(enc.move_of(cell, face)))
        return most
