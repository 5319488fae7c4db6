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
"""Those of the Park-Miller generator, which gives the same numbers compiled or not."""


class NaiveSolvers:
    """The naive solvers at one table."""

    def __init__(self, table: Completion, seed: int) -> None:
        self.table, self.state = table, seed % (MODULUS - 1) + 1
        self.solution, self.known = filled(table.left), False

    def know(self, solution: list[int]) -> None:
        """Name the moves of the only solution, so that a try can end at its first wrong tile."""
        self.solution, self.known = ints(solution), True

    def luck(self, solver: int, tries: int, enough: int) -> float:
        """Return a solver's share of wins in so many `tries`, or until it has won `enough`."""
        tried = wins = 0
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
                won = won or self.play(solver, 0)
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
            self.table.lay(move)
        return right

    def next_move(self, solver: int) -> int:
        held, move = self.held(), -1
        if solver == SOLID_FIRST:
            move = self.best_move(solver, held & ~enc.MULTICOLOUR_FACES)
        return move if move >= 0 else self.best_move(solver, held)

    def best_move(self, solver: int, held: int) -> int:
        table, best, top = self.table, -1, -1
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
                    score += self.below(NOISE)
                    if score > top:
                        best, top = enc.move_of(cell, face), score
        return best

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
