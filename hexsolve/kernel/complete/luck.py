"""Naive solvers, and how often they reach the goal with no insight.

Each lays, in turn, the tile that does most for the hexagons still wanted, with a little noise.

greedy       scores 1 for closing a hexagon, 0.5 for a second tile and 0.2 for starting one
closing      is greedy, but scores nothing for starting a hexagon
careful      is greedy, but ignores the hexagons that can no longer be made
solid first  lays the solid in its best hollow, and is then greedy
taking back  is greedy; if it fails, it goes back to one of its tiles, and goes on without it
"""

from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.table import filled, ints

SOLVERS = ("careful", "taking back", "closing", "solid first", "greedy")
"""Usually the luckiest comes first."""
CAREFUL, TAKING_BACK, CLOSING, SOLID_FIRST, GREEDY = 0, 1, 2, 3, 4
CLOSE, CONTINUE, START, NOISE = 1000, 500, 200, 300
"""Scores, in thousandths."""
MULTIPLIER, MODULUS = 48271, 2**31 - 1
"""The constants of the Park-Miller generator, which gives the same numbers compiled or not."""
KEPT = 4
"""Tries mostly begin alike, so the scored moves are kept for the first so many tiles."""


class NaiveSolvers:
    """The naive solvers at one table."""

    def __init__(self, table: Completion, seed: int) -> None:
        self.table, self.state = table, seed % (MODULUS - 1) + 1
        self.solution, self.known = filled(table.left), False
        self.size, self.row = table.left, len(self.table.frontier) * enc.FACE_COUNT
        # A row for each depth that is kept, and one for all deeper ones.
        self.moves, self.scores = filled((KEPT + 1) * self.row), filled((KEPT + 1) * self.row)
        self.ends = filled(KEPT + 1)
        self.scored_for = filled(KEPT + 1, -1)  # the faces held, or -1 if the row is out of date
        self.last_laid = filled(KEPT + 1, -1)

    def know(self, solution: list[int]) -> None:
        """Name the moves of the only solution, so that a try can end at its first wrong tile."""
        self.solution, self.known = ints(solution), True

    def luck(self, solver: int, tries: int, enough: int) -> float:
        """Return a solver's share of wins in so many `tries`, or until it has won `enough`."""
        tried = wins = 0
        self.forget(0)
        while tried < tries and wins < enough:
            tried += 1
            wins += self.succeeds(solver)
        return float(wins) / tried

    def luckiest(self, tries: int, limit: float) -> float:
        """Return the luck of the luckiest solver. Once it is over `limit`, it is only rough.

        Taking back wins whenever greed does, and with no solid, solid first is the same as greed.
        """
        most, enough = 0.0, int(tries * limit) + 1
        for solver in range(GREEDY if self.held() > enc.MULTICOLOUR_FACES else SOLID_FIRST):
            if most <= limit:
                most = max(most, self.luck(solver, tries, enough))
        return most

    def below(self, count: int) -> int:
        self.state = self.state * MULTIPLIER % MODULUS
        return self.state % count

    def held(self) -> int:
        faces = 0
        for kind in range(enc.SOLID + 3):
            if self.table.tray[kind]:
                faces |= self.table.of_kind[kind]
        return faces

    def succeeds(self, solver: int) -> bool:
        table = self.table
        start, won = table.trail_size, False
        if solver != TAKING_BACK or table.left == 1:
            won = self.play(solver, 0)
        # The last tile is the best there is, so one of the others is taken back.
        elif self.play(solver, 2 + self.below(table.left - 1)):
            trail_size, move = table.trail_size, self.next_move(solver)
            if move >= 0:
                won = self.lay(move) and self.play(solver, 0)
                table.undo(trail_size)
                table.ban(move)
                depth = self.depth()
                self.forget(depth)
                won = won or self.play(solver, 0)
                self.forget(depth)
        table.undo(start)
        return won

    def play(self, solver: int, left: int) -> bool:
        """Lay tiles until so many are `left`, and say whether the try has not failed by then."""
        table = self.table
        while table.left > left:
            move = self.next_move(solver)
            if move < 0 or not self.lay(move):
                return False
        short = max(table.goal - table.made, table.short[0], table.short[1], table.short[2])
        return left > 0 or short <= 0

    def lay(self, move: int) -> bool:
        """Lay a tile, unless it is known to be wrong."""
        right = not self.known
        for i in range(len(self.solution)):
            right |= self.solution[i] == move
        if right:
            depth = self.depth()
            if self.last_laid[depth] != move:
                self.last_laid[depth] = move
                self.forget(depth + 1)
            self.table.lay(move)
        return right

    def depth(self) -> int:
        return min(self.size - self.table.left, KEPT)

    def forget(self, depth: int) -> None:
        """Drop the scored moves from this depth on."""
        for i in range(depth, KEPT):
            self.scored_for[i] = -1

    def next_move(self, solver: int) -> int:
        held, move = self.held(), -1
        if solver == SOLID_FIRST:
            move = self.best_move(solver, held & ~enc.MULTICOLOUR_FACES)
        return move if move >= 0 else self.best_move(solver, held)

    def best_move(self, solver: int, held: int) -> int:
        depth, best, top = self.depth(), -1, -1
        if depth == KEPT or self.scored_for[depth] != held:
            self.ends[depth] = self.score_moves(solver, held, depth * self.row)
            self.scored_for[depth] = held
        for i in range(depth * self.row, self.ends[depth]):
            if self.scores[i] + NOISE > top:
                score = self.scores[i] + self.below(NOISE)
                if score > top:
                    best, top = self.moves[i], score
        return best

    def score_moves(self, solver: int, held: int, end: int) -> int:
        """List from `end` on the moves that noise could make the best, and return the new end."""
        table, top = self.table, -1
        wanted = table.scoring
        for colour in range(3):
            if table.by_colours and table.short[colour] <= 0:
                wanted &= ~(1 << colour)
        for i in range(table.frontier_size):
            cell = table.frontier[i]
            faces = table.allowed[cell] & held if table.face[cell] < 0 else 0
            while faces:
                face = machine.lowest_bit(faces)
                faces &= faces - 1
                score = 0
                for k in range(6):
                    colour = table.covered[face * 6 + k]
                    if colour >= 0 and wanted >> colour & 1:
                        score += self.score(solver, cell, k, colour, held)
                if score + NOISE > top:
                    self.moves[end], self.scores[end] = enc.move_of(cell, face), score
                    end, top = end + 1, max(top, score)
        return end

    def score(self, solver: int, cell: int, k: int, colour: int, held: int) -> int:
        """Return what the solver thinks it worth to cover corner `k` of `cell` in `colour`."""
        table, lacking = self.table, 1
        for side in range(2):
            near, corner = cell + table.step[k + 5 + side], (k + 2 + 2 * side) % 6
            if table.face[near] < 0:
                lacking += 1
            elif table.covered[table.face[near] * 6 + corner] != colour:
                return 0
        if solver == CAREFUL and not 0 < table.lacking(cell, k, colour, held) <= table.left:
            return 0
        if lacking == 3:
            return 0 if solver == CLOSING else START
        return CLOSE if lacking == 1 else CONTINUE
