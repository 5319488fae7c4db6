"""One position under search: what is proved and what is guessed about each of its moves.

Work may be cut short at any node. Whatever was learned by then stays, so a caller can spend one
budget on guesses, the next on proofs, and read off the state of things at any time.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from math import exp
from random import Random

from hexsolve.game.hexes import ORIGIN
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.kernel.encoding import MOST_DEPTH
from hexsolve.kernel.play.estimator import Estimator
from hexsolve.kernel.play.position import OutOfEffort, SearchPosition
from hexsolve.kernel.play.prover import Prover
from hexsolve.kernel.play.values import FINE, HEXAGON, INFINITE
from hexsolve.support.budget import Budget
from hexsolve.support.chance import shuffled
from hexsolve.support.errors import SolverFault

WIN = 1
DRAW = 0


@dataclass(eq=False)
class Option:
    """A legal move. Its value is proved to lie from `low` to `high`; `guess` is in finer units."""

    tile: Tile
    move: int
    low: int = -INFINITE
    high: int = INFINITE
    guess: int = -INFINITE


def bracket(options: Sequence[Option]) -> tuple[int, int]:
    """The proved range of the value of the best of `options`."""
    return max(option.low for option in options), max(option.high for option in options)


class Engine:
    def __init__(self, game: Game, rng: Random | None = None, threads: int = 1) -> None:
        """`rng`, if given, chooses among moves that look equally good."""
        self.game, self.threads = game, threads
        self._table = table = SearchPosition(game, Budget())
        self._estimator = Estimator(table)
        self.options = sorted(
            (Option(table.decode(move), move) for move in table.moves()), key=lambda o: o.tile
        )
        """Best first by the latest guesses."""
        if rng is not None:
            self.options = shuffled(rng, self.options)
        self.depth = 0
        self._opening = not game.board
        self.deepen(1, self.options)  # outside any budget, so that there is always an answer

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self._table)

    @cached_property
    def _counter(self) -> Estimator:
        return Estimator(self._table, guessing=False)

    @property
    def nodes(self) -> int:
        return self._table.nodes

    def option(self, tile: Tile) -> Option:
        tile = Tile(ORIGIN, tile.face) if self._opening else tile  # one cell stands for all
        return next(option for option in self.options if option.tile == tile)

    def best(self) -> Option:
        """The best guess among the moves that may be best; a proved win or draw comes first."""
        low = bracket(self.options)[0]
        if low >= DRAW or low == bracket(self.options)[1]:
            return next(option for option in self.options if option.low == low)
        return next(option for option in self.options if option.high > low)

    @contextmanager
    def spending(self, budget: Budget) -> Iterator[None]:
        """Charge the searches in a `with` block to `budget`, and leave it when that runs out."""
        self._table.budget = budget
        if budget.exhausted:
            self._table.halt()
        try:
            yield
        except OutOfEffort:
            pass
        finally:
            self._table.rewind()
            self._table.report()
            self._table.budget = Budget()

    def deepen(self, depth: int, valued: Sequence[Option] = (), top: int = 1) -> None:
        """Look up to `depth` tiles ahead. Only the `top` moves and `valued` get a true guess: for
        the rest it is enough to know that they are no better."""
        for ahead in range(self.depth + 1, min(depth, self._table.left, MOST_DEPTH) + 1):
            guesses, best = {}, -INFINITE
            for option in self.options:
                if option in valued or best == -INFINITE:
                    guess = self._estimator.after(option.move, ahead, -INFINITE, INFINITE)
                elif (guess := self._estimator.after(option.move, ahead, best, best + 1)) > best:
                    guess = self._estimator.after(option.move, ahead, guess - 1, INFINITE)
                guesses[option] = guess
                best = sorted([*guesses.values(), *[-INFINITE] * top])[-top]
            for option, guess in guesses.items():
                option.guess = guess
            self.options = sorted(self.options, key=lambda option: -option.guess)
            self.depth = ahead

    def stands_out(self, option: Option, depth: int) -> bool:
        """Whether `option` alone is best for the score as it stands `depth` tiles on."""
        lead = self._counter.after(option.move, depth, -INFINITE, INFINITE)
        return all(
            self._counter.after(other.move, depth, lead - 1, lead) < lead
            for other in self.options
            if other is not option
        )

    def reaches(self, options: Sequence[Option], target: int) -> bool:
        """Prove whether any of `options` is worth `target` or more."""
        if bracket(options)[0] >= target:
            return True
        for option in options:
            if option.high >= target:
                bound = self._prover.after(option.move, target)
                if bound >= target:
                    option.low = bound
                    return True
                option.high = bound
        return False

    def prove_outcome(self, options: Sequence[Option]) -> None:
        """Prove whether the best of `options` wins, draws or loses."""
        for target in (WIN, DRAW) if self.likely(options[0]) >= WIN else (DRAW, WIN):
            self.reaches(options, target)

    def prove_value(self, options: Sequence[Option]) -> None:
        """Close in on the value of the best of `options` from its guess."""
        target = self.likely(options[0])
        low, high = bracket(options)
        while low < high:
            target = min(max(target, low + 1), high)
            self.reaches(options, target)
            low, high = bracket(options)

    def likely(self, option: Option) -> int:
        """The guess in whole hexagons, with the bonuses as they stand, within what is proved."""
        bonus = (self._table.lead(self._table.root) + 1) % HEXAGON - 1
        hexagons = round((option.guess / FINE - bonus) / HEXAGON)
        return min(max(HEXAGON * hexagons + bonus, option.low), option.high)

    def chance(self, option: Option, low: int, high: int) -> float:
        """That the mover wins after `option`, given a proved range. A draw is half a win."""
        if low >= WIN or (self._table.seats == 2 and (low == high or high < DRAW)):
            return 1.0 if low >= WIN else 0.5 if low == DRAW else 0.0
        margin = min(max(option.guess / FINE, low), high) / HEXAGON
        return round(min(max(1 / (1 + exp(-margin)), 0.01), 0.99), 2)

    def proved_line(self, option: Option) -> list[Tile]:
        """Best play to the end of the game, from a move whose value is proved."""
        table, line = self._table, [option.move]
        while (mover := table.advance(line[-1])) >= 0:
            line.append(self._move_reaching(option.low if mover == table.root else -option.low))
        table.rewind()
        return [table.decode(move) for move in line]

    def _move_reaching(self, target: int) -> int:
        self._prover.search(target)
        hint = self._prover.proved_move()
        for move in sorted(self._table.moves(), key=lambda move: move != hint):
            if self._prover.after(move, target) >= target:
                return move
        raise SolverFault("no move keeps a value that was proved")

    def expected_line(self, option: Option) -> list[Tile]:
        """The play that the guess for a move rests on, as far as it is remembered."""
        table, line = self._table, [option.move]
        table.advance(option.move)
        while len(line) < self.depth and (move := self._estimator.expected_move()) in table.moves():
            line.append(move)
            table.advance(move)
        table.rewind()
        return [table.decode(move) for move in line]
