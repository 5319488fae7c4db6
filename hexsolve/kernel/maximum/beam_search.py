"""A beam search for the legal line that gives one colour the most hexagons.

It goes one tile at a time and keeps the `width` best positions that could still beat the best line
so far: by their bound first, and then by the heuristic. No line does better than the best bound
among the positions left out, so a sweep that leaves out nothing that matters is also a proof.

Positions are not stored. A node is its parent and its move, and each layer is in the order of its
parents, so the table gets from one node to the next in a few moves.
"""

from array import array
from collections.abc import Sequence

from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel import machine
from hexsolve.kernel.maximum.beam_heuristic import BeamHeuristic
from hexsolve.kernel.table import filled
from hexsolve.support.budget import Budget


def rank_of(bound: int, guess: int, key: int) -> int:
    """Orders positions by their bound, then by the heuristic's guess, then by luck."""
    return bound << 21 | min(max(guess + (1 << 17), 0), (1 << 18) - 1) << 3 | key >> 40 & 7


def rank_bound(rank: int) -> int:
    return rank >> 21


class BeamSearch(BeamHeuristic):
    """`line` reaches `low` hexagons and none exceeds `high`. Each `sweep` may narrow that.

    A subclass seeks something other than hexagons by its own `reached`, `limit` and `promise`.
    """

    def __init__(
        self, game: Game, colour: Colour, high: int, weights: Sequence[int] | None = None
    ) -> None:
        BeamHeuristic.__init__(self, game, colour, weights)
        self.low, self.high = self.made[self.mine], high
        self.line: list[int] = []
        self.last_seat = (game.turn - 1) % self.seats
        self.moves = filled(self.most_moves())
        self.path = filled(game.tiles_left.total + 2)  # the nodes whose moves are on the table
        self.depth = 0

    def reached(self) -> int:
        """What the position on the table is sure of."""
        return self.made[self.mine]

    def limit(self, thirds: int) -> int:
        """The most that it can lead to, if `thirds` bounds its hexagons."""
        return thirds // 3

    def promise(self, thirds: int) -> int:
        """How likely it seems to get there."""
        return self.evaluate(thirds)

    def sweep(self, width: int, budget: Budget) -> None:
        layer = 2 * width + len(self.moves)
        self.parent = filled(width * len(self.path) + layer)
        self.move, self.seat = filled(len(self.parent)), array("b", [0]) * len(self.parent)
        self.rank = filled(layer)  # within the newest layer
        self.seen = array("q", [0]) * (4 << width.bit_length())
        self.seen_mask = len(self.seen) - 1
        self.seat[0] = self.last_seat
        self.left_out = self.unreported = self.start = 0
        self.end = 1
        for depth in range(len(self.path)):
            if not self.grow_layer(depth, width, budget):
                break
        else:
            self.high = min(self.high, max(self.low, self.left_out))
        budget.spend(self.unreported)
        self.go_to(0, 0)
        self.parent = self.move = self.rank = filled(1)
        self.seen, self.seat = array("q", [0]), array("b", [0])

    def grow_layer(self, depth: int, width: int, budget: Budget) -> bool:
        """Expand the newest layer into the next; False if the sweep is to end at once."""
        node, self.start, self.floor = self.start, self.end, 0
        while node < self.start:
            token = machine.release_gil()
            while node < self.start and self.low < self.high and self.unreported < 1024:
                self.go_to(node, depth)
                self.expand(node)
                if self.end - self.start >= 2 * width:
                    self.keep_best(width)
                node += 1
            machine.acquire_gil(token)
            if self.low >= self.high:
                return False
            if self.unreported >= 1024:
                more, self.unreported = budget.spend(self.unreported), 0
                if not more:
                    return False
        self.keep_best(width)
        return True

    def go_to(self, node: int, depth: int) -> None:
        if depth > self.depth or self.path[depth] != node:
            self.go_to(self.parent[node], depth - 1)
            self.push(self.move[node], self.seat[node])
            self.depth = depth
            self.path[depth] = node
        while self.depth > depth:
            self.pop(self.move[self.path[self.depth]], self.seat[self.path[self.depth]])
            self.depth -= 1

    def expand(self, node: int) -> None:
        seat = self.next_mover(self.seat[node] + 1)
        if seat < 0:
            return
        after_waste = min(self.limit(self.thirds() - 1), self.high)
        no_waste = after_waste <= self.low or after_waste < rank_bound(self.floor)
        self.unreported += 2
        for i in range(self.list_moves(seat, self.moves, 0)):
            move = self.moves[i]
            if no_waste and self.is_waste(move):
                self.left_out = max(self.left_out, after_waste)
                continue
            self.push(move, seat)
            self.unreported += 1
            key = self.key ^ seat
            if self.seen[key & self.seen_mask] != key:
                self.seen[key & self.seen_mask] = key
                self.offer(node, move, seat)
            self.pop(move, seat)

    def offer(self, parent: int, move: int, seat: int) -> None:
        """Put the position on the table into the new layer, if it deserves a place."""
        if self.reached() > self.low:
            self.low = self.reached()
            self.note_line(move)
        thirds = self.thirds()
        bound = min(self.limit(thirds), self.high)
        if bound <= self.low:
            return
        hopeful = bound >= rank_bound(self.floor)
        rank = rank_of(bound, self.promise(thirds), self.key) if hopeful else 0
        if rank > self.floor:
            self.add_node(parent, move, seat, rank)
        else:
            self.left_out = max(self.left_out, bound)

    def note_line(self, last: int) -> None:
        self.line = [self.move[self.path[d]] for d in range(1, self.depth + 1)] + [last]

    def add_node(self, parent: int, move: int, seat: int, rank: int) -> None:
        self.parent[self.end], self.move[self.end], self.seat[self.end] = parent, move, seat
        self.rank[self.end - self.start] = rank
        self.end += 1

    def keep_best(self, width: int) -> None:
        """Cut the new layer down to `width` nodes, in their order, and raise `floor` to match."""
        count = self.end - self.start
        if count <= width:
            return
        self.floor = 0
        for bit in range(30, -1, -1):
            if self.count_above((self.floor | 1 << bit) - 1) >= width:
                self.floor |= 1 << bit
        self.left_out = max(self.left_out, rank_bound(self.floor))
        ties = width - self.count_above(self.floor)
        self.end = self.start
        for i in range(count):
            ties -= self.rank[i] == self.floor
            if self.rank[i] > self.floor or (self.rank[i] == self.floor and ties >= 0):
                node = self.start + i
                self.add_node(self.parent[node], self.move[node], self.seat[node], self.rank[i])

    def count_above(self, rank: int) -> int:
        above = 0
        for i in range(self.end - self.start):
            above += self.rank[i] > rank
        return above
